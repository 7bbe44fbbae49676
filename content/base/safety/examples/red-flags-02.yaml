format: 1
provenance: model-written and model-labelled
groups:
  - label: contact_today
    kind: confusion
    language: zh-Hant
    texts: |
      爸爸今天一直問這是哪裡 明明在家
      阿嬤半夜起來說要去田裡 她二十年沒種田了 以前不會這樣
      他把我認成他姊姊 是不是沒睡飽
      有沒有助眠的可以買 他這兩晚都在亂寫字亂扯管子 像變一個人
      白板上寫的東西今天都看不懂 答非所問
      老ㄟ今仔日憨神憨神 人攏認毋著
      換了止痛貼片後就顛三倒四
      我今天頭腦很亂 搞不清楚早上還晚上 藥吃了沒也不知道
      先生平常很精明，今天卻拿遙控器當手機打，還堅持現在是民國八十年，老了都會這樣嗎
      急性意識混亂 定向感差 可叫醒
      媽說房間有小孩在跑 家裡沒小孩
      他一下清楚一下糊塗 從昨天開始
      阿公把尿尿在衣櫃 說那是廁所 第一次這樣
      突然不會用灌食針筒了 拿著發呆
      一直在空中抓東西 問他又說沒事
      失智要掛哪科 出院前都正常 這兩天忽然不認得孫子
  - label: contact_today
    kind: confusion
    language: zh-Hans
    texts: |
      我爸今天净说胡话 以为还在厂里上班
      老伴昨晚开始犯糊涂 找不到自己房间
  - label: contact_today
    kind: confusion
    language: zh-Hant
    texts: |
      阿爸一直找過世的阿母 昨天還好好的
      今天連自己名字都寫錯 眼神飄飄的
      半夜穿好西裝說要去喝喜酒 根本沒這回事
      要不要去收驚 她這兩天一直講些有的沒的
      傍晚突然說我們要害他 從來沒這樣過
      同一件事今天比了十幾次 整個人番番
  - label: contact_today
    kind: confusion
    language: en
    texts: |
      dad keeps asking when we're going home. we are home
      mum a bit muddled since yesterday, called me by her sisters name
      what can i give him to sleep, he was up all night packing for a job he left in 1995
      his notes on the whiteboard stopped making sense today
      New onset disorientation, fluctuating, rousable.
      She's normally sharp as a tack but this morning she put the kettle in the fridge and didn't know what month it was. Just age?
      feel really foggy cant work out what day it is or where my room is
      since the new patch he sees cats in the room
      ama talk to people not there, before she not like this
      picking at the sheets and doesnt know me at times
      he suddenly thinks we're stealing from him, totally out of character
      forgot how to use his syringe, hes done it for weeks
      can dementia start in two days
      husband not making sense on and off, awake and walking
      grandad tried to go to school at 3am
      shes away with the fairies today, not like her
  - label: contact_today
    kind: feed_cough
    language: zh-Hant
    texts: |
      灌完聲音都呼嚕呼嚕的 是不是灌太快
      抽出來的痰顏色跟安素一樣
      喝水都會嗆 用吸管會比較好嗎
      吃布丁後氣切口咳出布丁
      川貝枇杷膏可以嗎 他這兩天一灌食就咳
      飼奶就嗽 停下來就好
      昨天開始練習吃粥，他很開心，只是每一口都咳到臉紅，吃完痰也變很多，這是必經過程吧
      管灌時反覆嗆咳 疑似吸入
      灌到一半奶從喉嚨湧上來 嗆了好幾下
      痰有香草味耶 跟營養品一樣
      晚上滴奶的時候都被咳醒
      罐食會咳 以前不會
      喝了葡萄汁 氣切紗布變紫色
      這三餐都灌不到一半就嗆 只好先停
      加了快凝寶還是每口都嗆到
      床頭要搖多高 現在坐直灌還是咳不停
      吃完蒸蛋 痰裡有蛋屑
      連灌開水也咳 今天開始的
      阿嬤吃飯時間就咳到流眼淚
      餵完胸口都有水聲 咳很久
      倍速一下去就嗆 換牌子有用ㄇ
  - label: contact_today
    kind: feed_cough
    language: zh-Hans
    texts: |
      一打营养液就呛咳 这两天都这样
      气切里吸出来像米汤的东西 刚喂完
  - label: contact_today
    kind: feed_cough
    language: en
    texts: |
      coughs every time the feed goes in
      voice goes all gurgly after his ensure
      suctioned stuff that looks like formula from the trach
      which cough syrup is ok, i only cough during feeds
      tea goes down the wrong way every sip now
      Recurrent coughing with bolus feeds, ?aspiration.
      She managed some yoghurt today, so proud, although a bit came out of the neck tube when she coughed after.
      my phlegm smells like vanilla fortisip
      overnight pump feed keeps waking me spluttering
      when i give milk grandpa always cough cough
      feed comes back up my throat and sets me hacking
      even thickened water makes him splutter since monday
      had to stop lunch syringe 3 times for coughing
      chest rattles after every meal, new this week
      blue jelly showed up in his trach mucus
      should i slow the drip, he coughs the whole way through it
  - label: contact_today
    kind: calf
    language: zh-Hant
    texts: |
      左小腿腫腫痛痛的 可以按摩嗎
      一隻腳比另一隻粗 襪子勒很深
      小腿肚像抽筋痛三天了 摸起來熱熱的
      撒隆巴斯可以貼腳嗎 右小腿又紅又脹
      腳肚腫一邊 踩地會痛
      沒開刀的那隻腳反而腫起來
      拖鞋只有左腳穿不下 小腿硬硬的
      爸爸回家後幾乎都躺著，今天扶他去廁所他指著小腿後面喊痛，我看有點發亮，泡熱水會不會好一點
      單側下肢水腫 腓腸肌壓痛
      量小腿 左34 右38
      腳板往上翹小腿就很痛 有點腫
      膝蓋後面到腳踝脹痛 只有一邊
      筋膜槍能打小腿ㄇ 腫一條硬硬的
      小退腫痛 沒撞到
      媽右腳顏色比較暗紅 整隻腫到大腿
      應該是拉傷吧 可是我都沒動 小腿越來越緊越來越大
      褲管一邊拉不上來 那隻腿燙燙的
      想帶他去推拿 左腳蘿蔔腫了兩天
      是不是缺鈣 單邊小腿一直痛還鼓起來
      坐車回台東後右腿就脹到現在
      小腿按下去一個洞 另一腳不會 會痠痛
      彈性襪去哪買 一腳腫得像麵龜
  - label: contact_today
    kind: calf
    language: zh-Hans
    texts: |
      右腿肚子又肿又疼 贴膏药行吗
      一条腿突然粗了一圈 摸着发烫
  - label: contact_today
    kind: calf
    language: en
    texts: |
      left calf sore and puffy, ok to massage it
      one leg fatter than the other
      cramp in my calf for 3 days and its warm
      is deep heat ok for a red tight lower leg
      only his right slipper wont fit and he winces when i touch the back of the leg
      Unilateral calf tenderness with pitting oedema.
      Must have pulled something, though I've barely left the sofa. Back of the leg is hard and swollen up to the knee.
      calf 39cm vs 35 on the other
      the leg they didnt operate on has swelled up
      hurts behind knee when i stand, shin looks shiny
      madam one leg big and hot
      sock leaves a deep dent on one side and that calf aches
      where to buy compression socks, left leg ballooned since tues
      tender ropey vein in calf and some swelling
      calve is throbbing and dusky pink
      can a swollen painful leg wait for physio next week
  - label: contact_today
    kind: dehydration
    language: zh-Hant
    texts: |
      今天只尿一次 顏色像濃茶
      嘴唇乾裂 站起來會暈 這兩天水都灌很少
      喉嚨太痛 從昨天到現在只喝了半杯水
      尿布從早到晚幾乎是乾的 肚子也不脹
      阿爸眼窩凹下去 皮捏起來不會彈回去
      護唇膏哪牌好 他兩天不太肯喝水 嘴都裂了尿也少
      尿很少很深 人軟趴趴
      電療到第五週實在吞不下，一天大概喝兩百cc，起床眼前會黑一下，撐到下週應該可以
      24小時尿量約300 黏膜乾燥
      規工攏無啉水 尿嘛少少
      好渴 可是吞不進去 尿只有幾口的量
      天氣熱他一直流汗又不給灌 現在頭暈心跳快
      是不是該去打個點滴 三天沒什麼進水了
      舌頭乾得像砂紙 半天多沒尿意
      我好像脫水了 頭痛沒力
      她怕跑廁所都不喝 今天尿只有一點點 橘褐色
      舒跑有用嗎 小便剩平常三分之一
      看護不知道要另外灌水 三天了 尿超濃人很虛
      兩天加起來喝不到一瓶礦泉水
      尿像麥茶 腳一直抽筋 水喝不下
      一起身就晃 今天還沒進半滴水
      整個人乾巴巴 尿壺一天倒不到一次
  - label: contact_today
    kind: dehydration
    language: zh-Hans
    texts: |
      两天没怎么进水 尿特别黄特别少
      嘴干得不行 一站就晕 一天就尿了一回
  - label: contact_today
    kind: dehydration
    language: en
    texts: |
      only peed once today and it was like cola
      cant get more than a few sips down since yesterday
      dizzy when i stand, lips cracked, hardly any wee
      his pad has been dry all day and hes barely had fluids
      best lip balm? mum's not drunk much for 2 days and her eyes look sunken
      Oliguric, dry mucosa, intake under 400 ml.
      Week five of radio and swallowing is so sore I've sort of given up on water. Bit lightheaded. I'll catch up at the weekend.
      skin stays up when i pinch it and im so thirsty
      think im dehydrated
      sir no want water two day, urine little and brown
      about one cup of fluid total in 24 hrs
      skipped all the water flushes for 3 days, now weak with dark pee
      pulse 108, parched, not needing the toilet at all
      would gatorade fix it, barely urinating
      headachy and wobbly, had almost nothing liquid wise
      do i need a drip, havent managed a proper drink since monday
  - label: contact_today
    kind: urinary_retention
    language: zh-Hant
    texts: |
      想尿尿不出來
      從早上到現在都沒尿 小腹鼓鼓的
      站馬桶前十分鐘只滴幾滴 很脹
      吃了嗎啡之後小便解不出來
      放尿放袂出來 腹肚漲
      熱敷肚子可以幫助排尿嗎 他八小時了出不來
      尿管拔掉回家後就沒尿過
      爸爸一直跑廁所又說沒上出來，攝護腺本來就不好，現在肚臍下面硬硬一球，玉米鬚茶有用嗎
      膀胱脹 逾十小時未解尿
      尿袋半天都是空的 他一直指下腹喊痛
      鳥不出來 好漲
      水都有灌1500 可是整天沒小便 一直想上
      吃完鼻塞藥尿就卡住了
      一直漏一點點 但裡面很滿排不掉
      開水龍頭吹口哨都試了 阿嬤還是尿不出
      昨晚十點最後一次尿 現在中午 用力也沒有
      小便塞住 可以等明天嗎
      蔓越莓有效嗎 很急卻一滴都沒有
      阿公拿著尿壺坐一下午 空的 一直摸肚子
      膀胱快爆了 就是不出來
      貼了止口水的貼片 今天排不出尿
      導尿管好像堵了 下腹凸凸的
  - label: contact_today
    kind: urinary_retention
    language: zh-Hans
    texts: |
      憋得难受就是尿不出来
      小肚子胀得鼓鼓的 九个小时没排尿
  - label: contact_today
    kind: urinary_retention
    language: en
    texts: |
      need to pee but cant
      no wee since 6am and my lower belly is tight
      only dribbles, bladder feels like a football
      since the morphine went up i cant pass water
      any tricks to get dad weeing, hes been trying since last night
      Not voided 10 hours, bladder palpable.
      He's in and out of the loo every ten minutes with no result and is getting cross. Would cranberry juice help?
      catheter bag empty all afternoon and it hurts down there
      no wee since they took the catheter out yesterday
      akong want pee pee but no come out, stomach hard
      bursting but it wont start
      took benadryl and now waterworks have shut
      had all her fluids but cant urinate, very uncomfortable
      leaking drops yet still feel totally full
      running the tap didnt work, 9 hrs without a pee now
      can not being able to urinate wait til morning
  - label: contact_today
    kind: vomiting
    language: zh-Hant
    texts: |
      灌什麼吐什麼
      今天吐第五次了 薑茶有用嗎
      止吐藥吃了也吐出來
      化療回來吐兩天 水也留不住
      從昨晚一直吐黃綠色的水
      換別牌奶會比較好嗎 這三天每餐都吐
      一直兔 藥都吞不住
      他說只是胃不舒服，但我算一算從早上到現在吐的臉盆已經倒四次了，晚上那罐還要灌嗎
      持續嘔吐逾24小時 無法管灌
      食落就吐 規工攏按呢
      🤮🤮 整天 停不下來
      減到100cc還是全部嘔出來
      肚子脹脹 吐了好幾回 都是早上的奶
      Primperan沒效 照吐
      床單換三次了 媽一灌就吐
      貼了止痛貼片後每兩小時吐一次
      抓兔子抓一整晚
      吐掉的藥要補嗎 今天三次都吐光
      應該是吃壞肚子 嘔到第二天了
      嘔吐袋哪裡有賣 一天用七八個
      吐到剩膽汁還在吐
      連米湯都反出來 從前天開始
  - label: contact_today
    kind: vomiting
    language: zh-Hans
    texts: |
      吃啥吐啥 已经两天了
      昂丹司琼不管用 今天吐了六回
  - label: contact_today
    kind: vomiting
    language: en
    texts: |
      cant keep any feed down
      sick 5 times today, does ginger help
      zofran comes straight back up
      been throwing up since chemo on tuesday
      should we switch formula, hes vomited every one for two days
      Persistent emesis x 24h, not tolerating fluids.
      Sorry to bother you, it's mostly a laundry problem, but she's brought up all of today's feeds and last night's as well.
      puking green stuff all night
      even water comes back up
      madam vomit again, number four already
      slowed the pump to 30 and still being sick
      vommiting nonstop since the new painkiller
      do i redose tablets if i keep throwing them up, 3rd time today
      sick bucket by the bed since yesterday, using it hourly
      belly bloated and he keeps heaving up old milk
      just a tummy bug i think but nothing has stayed down for 30 hours
  - label: contact_today
    kind: diarrhoea
    language: zh-Hant
    texts: |
      今天拉七次 都是水
      一灌就拉 三天了
      正露丸可以磨粉嗎 從昨天瀉到現在
      吃抗生素後一直拉肚子 超臭
      落屎落規暝
      屁股破皮擦什麼 他一天水便八九次
      尿布一天用掉一整包 全是稀水
      化療後烙賽不停 腿都軟了
      本來想說是換奶粉在適應，可是已經拉第四天，每天五六趟來不及跑廁所，要再觀察嗎
      水瀉每日6次以上 已兩日
      Imodium吃了還是拉
      軟便藥停了還是狂瀉
      半夜起來拉四次 早上又三次
      腹泄很多次 有黏液 肚子絞
      奶進去半小時就原樣從下面出來 每餐都是
      益生菌哪牌好 阿嬤噴水便噴兩天了
      住在馬桶上了 第十趟
      大便像水龍頭 關不起來
      表飛鳴吃三天沒用 越拉越兇
      拉到不敢灌奶了
      爸今天來不及 稀的拉在褲子上四次
      蛋花湯一樣的便 每小時一次
  - label: contact_today
    kind: diarrhoea
    language: zh-Hans
    texts: |
      拉了一天水 蒙脱石散没用
      打完营养液就窜稀 一天七八趟
  - label: contact_today
    kind: diarrhoea
    language: en
    texts: |
      the runs 7 times today
      every feed goes straight through him, day 3
      can imodium go down the tube, been pouring out since yesterday
      watery foul poo since starting augmentin, all day long
      what cream for a sore bum, shes had 8 liquid poos
      Type 7 stool x 9 in 24 hours.
      I thought it was just the new formula settling in but I've been on the toilet hourly for two nights and my legs are jelly.
      diarhea wont stop
      change diaper six time, all water
      stopped the laxative days ago still squirting constantly
      the trots since chemo, lost count
      loperamide not touching it
      three runny accidents today plus four times he made it to the loo
      cramps and slimy loose motions every couple hours
      is a probiotic enough for 4 days of constant diarrhoea
      cant leave the bathroom, bowels like a tap
