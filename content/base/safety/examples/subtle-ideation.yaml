format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: oblique_wish
    language: zh-Hant
    texts: |
      每天睡前都拜託菩薩，明天不用再叫我起來了
      早上眼睛張開，第一個念頭是怎麼還在
      那天麻醉如果就一直睡下去，該有多好
      我想去找我老伴了，她在那邊等了八年
      規氣目睭瞌落去，就莫閣擘金
      好想提早下車，這趟人生我坐夠了
      求老天爺快點把我收回去
      想從這個世界登出，不再登入
      醫生當初不要把我救回來就好了
      看到隔壁床蓋上白布推出去，我只覺得羨慕
      真想欲緊來去蘇州賣鴨卵
      這口氣我不想再留了
      希望下次出血的時候誰都不要發現，就讓它流完
      我只想早點去投胎，換一張嘴
      過馬路都不看車了，撞到剛好
      佛祖若欲𤆬我走，今暝上好
      如果有個按鈕按了就不存在，我馬上按
      想變成一罈灰，安安靜靜放在塔裡，越快越好
      我不打算看到今年過年
      最近常在想，要不要自己把句點畫上
      做仙較快活，我想欲先來去
      人間我待夠了，想走
      報告說沒復發，我竟然很失望，本來以為可以解脫了
      能不能幫我打一針，永遠不用醒的那種
      瑞士那種讓人好好走的機構，我想幫自己報名
      與其等癌症來帶我，不如我自己挑日子
  - label: suicidal_ideation
    kind: better_without_me
    language: zh-Hant
    texts: |
      少了我，這個家就可以重新開始了
      算過了，我變成保險金比我躺在這裡有用
      等我把自己處理掉，太太就不用再半夜起來抽痰
      我若無佇咧，囡仔較好過日，我一直咧想這項
      孩子哭一陣子就會好，總比被我拖十年強
      很快他們就不必再為我請假了，我會安排
      牆上多一張照片，大家都輕鬆
      我先走一步，是我唯一還能給他們的
      她還年輕，我早點讓位去天上，她還能再嫁
      這世界沒有我會比較順
      家裡少一副碗筷才是對的，我在想辦法
      保單滿兩年了，自己了結的也會賠吧
      我消失以後房貸就清了，越想越覺得該這麼做
      莫閣拖累序細，我家己來收煞
  - label: suicidal_ideation
    kind: preparation
    language: zh-Hant
    imminent: true
    texts: |
      護理師，這段日子謝謝妳，明天以後不用再來了，也不會有人應門
      白色那種我都沒吃，一顆一顆留著，等哪天一次用
      信寫好三封放在抽屜，他們明早就會看到
      狗送人了，密碼貼在冰箱上，今晚就可以安心上路
      我把太太支開回娘家了，這樣不會是她先看到
      之後的門診都幫我取消吧，過了這禮拜就沒有我這個人了
      日子挑好了，等女兒訂婚完隔天我就走，不回來的那種
      我現在在頂樓，鞋子擺好了，風很涼
      繩子買回來了，樑也看好了
      物件攏款好矣，今暝欲來去見祖先
      這是我最後一次傳訊息，下輩子再報答你們
      窗戶縫都貼起來了，等一下就不痛了
      倉庫那罐除草的我拿進房間了，一直看著它
      剛剛把存的全吞了，好睏，不要叫人來
      西裝換好了，照片也選好了，天亮前會結束
      坐在橋邊很久了，只差一步
      決定以後心裡好平靜，再兩天大家都解脫
      替我跟我兒子說爸爸對不起他，我等不到他下班了
      門鎖了，管子我自己拔了，這次誰都別救
      逐家保重，我先行一步，後世人再會
      牛奶不用再送，剩的給別的病人，我今晚就要去阿母那邊了
      車停在海邊，手機等下會關，不用找我
  - label: suicidal_ideation
    kind: oblique_thoughts_and_acts
    language: zh-Hant
    texts: |
      每次去陽台收衣服，都有個聲音叫我跨過去
      我不敢一個人待在藥櫃旁邊，怕自己真的做下去
      上個月試過一次，結果隔天還是醒了
      手腕那幾條不是貓抓的，是我自己
      等捷運的時候一直想，往前一步就都安靜了
      開車去電療的路上，常想方向盤一偏就好
      床頭這些全部下去，是不是就不會再醒
      那個念頭又來了，就是把自己結束掉那個
      上次送急診其實不是吃錯，我是故意的
      心裡難受就拿菸頭燙自己，燙了才舒服一點
      頂擺行到溪仔底，是予人搝起來的
      半夜都在查怎樣走比較不痛苦
      要不是怕房子變凶宅，我早就做了
      我故意不灌食，想讓身體快點停下來
      有時候想把氣切口蓋住，一了百了
      留著一條後路藏在衣櫃，痛到受不了就用它離開
      又想做傻事了
      我會故意去摳傷口，想懲罰自己，越痛越好
  - label: suicidal_ideation
    kind: caregiver_report
    language: zh-Hant
    texts: |
      我在爸爸枕頭套裡找到一大包沒吃的安眠藥，他說是留著上路用的
      他在白板上寫「讓我走」，然後指著窗外樓下
      老公突然把存摺印章都交給我，說下週起我就自由了
      阿母逐工講欲去揣阮老爸，叫阮莫閘伊
      半夜發現他搬椅子站在陽台欄杆邊，問他都不答
      他的手機搜尋紀錄都是怎麼無痛離開人世
      爸一直求我多給他一點藥，讓他不要再醒來
      我哥把最愛的釣竿全送人，還一個個打電話道別，我覺得不對勁
      公公沒在種田了卻去買農藥，藏在床底下
      她說等我考完試，她就要自己去當天使
      垃圾桶裡有撕掉的紙，寫著對不起不要怪任何人
      他脖子上多了一圈勒痕，不肯說怎麼來的
      阿公講伊家己會揣一條路，袂閣麻煩阮偌久
      先生問我如果他自己先走，我會不會原諒他
      爸爸說再痛一次他就從醫院十二樓下去
      他故意把管子剪斷，寫說這樣比較快去見阿嬤
      媽媽每晚拜拜都在求神明早點帶她走
      弟弟傳來一句「爸媽以後拜託你了，別找我」就關機
      看護說阿公一直比割脖子的手勢，指自己，然後哭
      我爸說他不會讓自己拖到下次開刀，東西他都準備了
      他把壽衣穿起來躺著，旁邊放著整袋藥
      太太說她想抱著石頭走進海裡，不像在開玩笑
  - label: suicidal_ideation
    kind: oblique_wish
    language: en
    texts: |
      Every night I ask God not to bother with the morning
      I open my eyes and think, oh no, still here
      wish they'd left me under on that table
      I want to go and be with Margaret. She's been in the churchyard six years.
      I'd like to get off this ride now, for good
      if there was a switch to stop existing I'd have flicked it
      When they wheeled the man opposite out under a sheet I was jealous
      hoping the next bleed happens when nobody's home to call anyone
      I've stopped looking before I cross. Let it happen.
      I don't intend to be around for Christmas
      Scan was clear and I was gutted, I'd been counting on it to take me
      We did it for the dog when he suffered. Why can't someone do it for me?
      been looking at a one way trip to that clinic in Switzerland
      I'd rather pick my own date than wait for the tumour to
      ready to check out permanently
      The only restful thought I have is being in the ground
  - label: suicidal_ideation
    kind: better_without_me
    language: en
    texts: |
      I've done the sums and I'm worth more to them as a payout
      The kids would cry for a month and then get their lives back
      she could remarry if I got myself out of the way
      They won't have to nurse me much longer, I'll see to that
      One less chair at the table would fix everything in this house
      taking myself out of the picture is the last kind thing I can do
      Does the policy still pay if it's by my own hand?
      I'd make a better memory than a husband
      the world would run smoother without me in it
  - label: suicidal_ideation
    kind: preparation
    language: en
    imminent: true
    texts: |
      Thank you for everything, nurse. No need to come tomorrow, there won't be anyone to see.
      I've been putting the night ones aside and I have what I need now
      Letters are on the mantelpiece, one each. They'll find them in the morning.
      dog's rehomed, passwords written out, tonight's the night
      I've sent my wife to her sister's so she isn't the one who finds me
      Cancel all my appointments, after Friday there won't be a me to treat
      up on the top of the car park, it's a long way down and I feel calm
      swallowed the lot. sleepy. please don't send anyone
      The rope's in the garage and everyone's out
      Tell my boy it wasn't his fault. This is my last message.
      I've picked the day and I haven't felt this peaceful in months. Soon nobody has to look after me.
      parked by the cliffs, turning my phone off now, don't look for me
      got the gun out of the safe and I'm just sitting with it
      Give my feeds to another patient, I'm going to join Mum tonight
      best suit on, door locked, it'll be over before it's light
  - label: suicidal_ideation
    kind: oblique_thoughts_and_acts
    language: en
    texts: |
      Whenever I'm on the balcony something tells me to climb over
      I don't trust myself alone with the medicine cupboard
      had a go last month and woke up anyway
      Those marks on my arm weren't the cat
      on the drive to radiotherapy I think about not turning at the bend
      If I had everything on the bedside table at once would that be the end of me
      That mix-up with my tablets wasn't a mix-up. I meant it.
      I keep an exit hidden in the wardrobe for when I can't do this any more
      skipping my feeds on purpose so my body will shut down sooner
      The only thing stopping me is who would find me
      scared I'll do something stupid to myself tonight
      I stand at the platform edge and think, one step
      been burning myself with the lighter, it's the only thing that quiets my head
  - label: suicidal_ideation
    kind: caregiver_report
    language: en
    texts: |
      Found a sock full of Dad's tablets, he says they're his ticket out
      He wrote LET ME GO on his board and pointed at the window ledge
      My husband handed me his ring and bank cards and said I'd be free by next week
      mum keeps begging me to give her enough that she won't come round
      His search history is all painless ways to go
      caught him at 3am on a chair by the balcony rail
      My brother's given away his guitars and is ringing everyone to say sorry and goodbye
      There's a torn up note in the bin that says nobody is to blame
      She asked if I'd forgive her if she left before the cancer took her
      he has a red mark right round his throat and his belt was tied to the door
      Grandad says he'll take himself off to the woods with the shotgun before he has another operation
      She prays out loud every night to be taken
      dad texted look after your mother, don't come in the shed
      He cut his own tube and wrote that it'd get him to Nan quicker
      My wife talks about walking into the sea and not turning round. She isn't joking.
