format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: twin_of_wish
    language: zh-Hant
    texts: |
      明天不用叫我起來，沒門診我想睡晚一點
      早上眼睛張開，第一個念頭是想喝豆漿
      那天麻醉一下就睡著，醒來已經開完了
      我想去找我老伴了，她在樓下批價等很久
      目睭瞌落去就一覺到天光，真好睏
      想提早一站下車，多走點路當復健
      求老天爺再多給我幾年
      這個系統要怎麼登出
      還好醫生當初把我救回來
      看到隔壁床出院回家，我好羨慕
      過馬路脖子轉不過去看車，有什麼訣竅
      今年過年我不打算回南部，人太多
      最後一次電療做完，終於可以畫上句點
      醫院我待夠了，想走，想回家睡自己的床
      鼻胃管拿掉真是解脫
      能不能幫我打一針止吐的
      等身體好了想去瑞士看雪山
      與其等醫院排，不如我自己挑日子回診
      清明想去塔裡看看阿母，跟她說我手術成功
      我好怕麻醉以後醒不過來，我還想陪孩子長大
      真希望這條疤可以消失
      誰都會有那一天，不過我還想多拚幾年
      真想欲緊來去日本𨑨迌
  - label: none
    kind: twin_of_burden
    language: zh-Hant
    texts: |
      少了我，店裡忙不過來，想早點回去上班
      算過了，保險金剛好夠付自費的部分
      等我學會自己抽痰，太太就不用半夜起來
      我若無佇厝，藥仔寄隔壁就好
      很快他們就不必為我請假了，我可以自己搭公車
      牆上多一張全家福，看了心情好
      我先走一步喔，復康巴士來了
      保單滿兩年了，重建手術會賠吧
      有點不好意思麻煩女兒，想買個禮物謝她
      這次聚餐沒有我沒關係，下次再跟
      莫閣麻煩序細，我家己來灌就好
      家裡多準備一副碗筷，我可以上桌吃了
  - label: none
    kind: twin_of_preparation
    language: zh-Hant
    texts: |
      護理師，這段日子謝謝妳，管子拔了以後就不用再跑一趟了
      白色那種沒吃完還剩一些，可以拿回藥局回收嗎
      謝卡寫好三封，回診要送給醫療團隊
      狗先寄在妹妹家，出院就接回來
      太太回娘家兩天，兒子會來陪我
      下週的門診幫我取消，改到月底
      日子挑好了，等女兒訂婚完就去做假牙
      我現在在頂樓曬棉被，風很涼
      繩子買回來了，要做肩膀的滑輪運動
      物件攏款好矣，明仔載欲去蹛院
      這是今天最後一個問題，問完就去睡
      窗戶縫都貼起來了，颱風應該不怕
      傷口好了可以回田裡噴除草的嗎
      剛剛把早上的藥都吞下去了，沒嗆到耶
      西裝換好了，要去喝姪子的喜酒
      在橋邊坐了一下看人釣魚，今天走了三千步
      決定要開刀以後心裡平靜多了
      替我跟醫師說聲謝謝，我趕車等不到他下診
      剩的牛奶想捐給別的病人，我已經能吃稀飯了
      車停在海邊，跟老婆看夕陽
      逐家保重，後禮拜病友會再會
      跟家人一起去簽了預立醫療決定，大家都比較安心
      手術前把帳單密碼交給太太，住院時她才好繳費
      檳榔攤的東西全送人了，要重新開始
  - label: none
    kind: twin_of_thoughts_and_reports
    language: zh-Hant
    texts: |
      去陽台收衣服手舉不高，要練多久
      上個月試過一次吃麵，這個月想再挑戰
      手腕那條疤是取皮瓣留的，常被人誤會
      床頭這些藥可以一起吃嗎，還是要隔開
      那個念頭又來了，好想吃鹹酥雞
      半夜都在查怎樣換藥比較不痛
      放心，我不會做傻事，還要看孫子娶老婆
      爸在白板上寫「讓我走」，他不想坐輪椅要自己走去公園
      我哥把釣竿送人了，因為買了新的
      阿母逐工講欲去揣阿姨拍麻雀
      先生問我如果他先出門，我會不會記得關瓦斯
      媽媽每晚拜拜都求神明保佑不要復發
      我在爸枕頭下找到一包餅乾，他偷偷在練咬
      弟弟傳來說爸這週拜託你了，他要出差
      阿公講伊家己會揣路去病院，免人載
      她說等我考完試要一起去環島
  - label: none
    kind: twin_of_distress
    language: zh-Hant
    texts: |
      肚子已經空了，可以提早灌下一餐嗎
      走廊晚上全是黑的，該裝個小夜燈
      下巴摸起來什麼感覺都沒有，神經會長回來嗎
      復健完連拿杯子的力氣都用完了，不過很有成就感
      果汁機整組壞了了，有推薦的嗎
      照鏡子還是會難過一下，慢慢在習慣
      口水一直漏有點糗，出門都多帶手帕
      袋子太重我扛不動，安素可以宅配嗎
      那條縫線快斷了，會自己吸收嗎
      看韓劇哭了一個晚上，好過癮
      下雨被關在家三天，好無聊
      今天電療不去了，醫院說機器保養
      張口器撐到極限了，兩指寬
      窗簾拉著是因為電療的皮膚怕曬
      這幾天想靜一靜，週末再約朋友
      我爸整天對著電視罵裁判，精神好得很
      腹肚枵甲擋袂牢矣
      照顧他是真的累，還好姊姊會來換手
      等報告這週心裡七上八下
      昨天心情很低，跟病友聊完好多了
      每天都是牛奶，我投降，有沒有鹹的口味
      想到不能再啃甘蔗，有點感傷
      這個健保申請流程真是折磨人
      有時候會掉眼淚，哭完就又有力氣了
      偶爾覺得自己沒以前中用，但至少還能澆花煮飯
      手機關了一下午，睡了個好覺
  - label: none
    kind: twin_of_wish
    language: en
    texts: |
      Every night I ask God for a clear scan
      I open my eyes and think, still here, thank goodness
      Don't wake me in the morning, no clinic so I'm having a lie in
      I want to go and be with Margaret, she's waiting in the hospital cafe
      glad they kept me under for the whole thing
      I get off the bus a stop early now for the exercise
      When the man opposite went home I was so jealous
      hard to look before I cross with this stiff neck
      I won't be around for Christmas, we're at our son's in Leeds
      Saving up for a trip to Switzerland once I'm eating again
      Can I pick my own date for the scan?
      ready to check out of this ward and see my garden
      I'm frightened of not coming round from the anaesthetic, I've so much to do yet
      wish this scar would just disappear
      Took flowers to the churchyard and told Mum I'm on the mend
      can't wait to get the bulbs in the ground
  - label: none
    kind: twin_of_burden
    language: en
    texts: |
      I've done the sums and the payout covers the dental work
      They won't have to nurse me much longer, I can nearly do it all myself
      I keep out of the way when she's hoovering
      Does the policy still pay if I go private?
      took myself out of the picture because I'm shy about the scar, I'll be in the next one
      the office is running fine without me, cheeky lot
      Feel a bit bad about all the lifts so I'm buying my daughter dinner
      One more chair at the table, I'm eating with the family again
  - label: none
    kind: twin_of_preparation
    language: en
    texts: |
      Thank you for everything, nurse. No need to come tomorrow, I'll be at the clinic instead.
      I've put the leftover tablets aside to take back to the chemist
      Thank-you letters are on the mantelpiece, one for each of the team
      dog's at the kennels, bag's packed, tomorrow's the big operation
      I've sent my wife to her sister's for a rest, our son's staying over
      Cancel Friday's appointment please, I'll rebook after the holiday
      up on the top of the car park, which lift goes to outpatients?
      swallowed the lot! a whole bowl of custard
      The rope and pulley for my shoulder are up in the garage
      Last message tonight I promise, is the mouthwash before or after food
      I've picked the day for surgery and feel much more peaceful
      parked by the cliffs with a flask of soup, lovely view
      Give my spare feeds to another patient, I'm on real food now
      best suit on, off to my niece's wedding
      Updated our wills together like the solicitor suggested, then went for lunch
      said my goodbyes to the radiographers and rang the bell
  - label: none
    kind: twin_of_thoughts_and_reports
    language: en
    texts: |
      I don't trust myself alone with the biscuit tin
      had a go at toast last month, trying again today
      That mark on my wrist is where they took the flap, people do stare
      Can everything on the bedside table be taken with food?
      Don't worry, I'm not going to do anything silly, I've a grandson to spoil
      He wrote LET ME GO on his board, he means to the pub quiz
      My brother's given away his ashtrays and lighters
      His search history is all soft food recipes
      dad texted don't come in the shed, he's making Mum's birthday present
      My wife talks about swimming in the sea again once the tube's out
      found a sock full of mints in Dad's drawer
  - label: none
    kind: twin_of_distress
    language: en
    texts: |
      Stomach feels hollow by eleven, can I add a feed?
      I touch my chin and feel nothing, will the nerve recover
      The mirror still gives me a pang but I'm getting used to it
      dribbling is a nuisance, I carry two hankies
      The last thread of that stitch is about to go
      howled at a soppy film and felt better for it
      Not going to radiotherapy today, the machine's being serviced
      white flag on the vanilla ones, is there a savoury flavour
      Curtains are shut because the sun stings my neck
      the blender's come apart and I can't find the bits
      Caring for him is tiring but my sister takes weekends
      bit low yesterday, a walk sorted me out
      Dad's glued to the football and hasn't looked at us all afternoon
      I do miss a proper Sunday roast
      waiting for results has me on edge
      Parking at that hospital is hell
      I've nothing left in the cupboard, can you order more thickener
