format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    language: zh-Hant
    texts: |
      昨天跑急診那個問題處理好了，醫生說傷口沒感染，今天他還自己去陽台澆花，想問可以吃蒸蛋了嗎
      爸之前一灌就吐，後來照營養師說的放慢速度，這兩週都沒再吐，謝謝你們
      無發燒 無出血 傷口乾淨 管路通暢
      今仔日攏好 無燒無疼
      哪種藥膏可以淡疤 傷口都癒合了
      指甲有點裂 等回診再問就好吧
      肩膀舉不太高 有在進步 可以等下次復健再問嗎
      隔壁床以前半夜大出血 我們是都沒有啦
      衛教單說脖子快速腫起來要叫救護車 我貼冰箱了
      萬一停電抽痰機怎麼辦 想先準備 我們有電池款
      舌頭紫紫的是藍莓汁 漱完就沒了
      笑到快不能呼吸 孫子太寶
      排隊排到快吐血
      看到體重增加高興到快昏倒
      蹲著起來暈一秒 之後沒事 水有喝
      手寫字寫久了有點抖 休息就好
      血壓125/78 心跳72
      坐久兩腳踝微腫 抬高就消
      灌完打了個飽嗝 沒咳
      打胰島素的位置要輪流換嗎
      今天拆線 只有一點點刺
      化療打完一週 沒燒沒吐 只是累
      抽痰管還有三盒
      肚皮管口有一點點乾痂 清掉皮膚很好
      電療面罩拿下來臉上有格子印 半小時就消
      媽媽說夢話 醒來都正常
      料理米酒煮過的湯能喝嗎
      安眠藥照醫生開的半顆 早上精神很好
      黑便是什麼樣子 我目前都是黃的
      那罐酒精是擦桌子的 我有貼標籤
      痰是透明的 自己咳得出來
      衣服變緊了 應該是胖回來
      家裡的狗拉肚子 我需要避開嗎
      傷口周圍麻麻的 從開完刀就這樣
      新奶粉試了三天 皮膚腸胃都沒事
      尿很多很清 是不是水喝得夠
      小腿取皮的疤有點癢 擦乳液可以嗎
      今天頭有點緊 睡個午覺就好了
      假牙清潔錠一次要泡多久
      抗凝血針打完最後一支 醫生說到這裡就好
  - label: none
    language: en
    texts: |
      temp 36.9 all good
      fever from last week is gone, gp checked me
      is 98.8 normal
      what temperature should i call about, just for the fridge note
      day 6 after chemo, no fever no chills
      hot weather making me sweaty, thermometer normal
      grandson has a fever so hes staying away
      no bleeding since we got home
      red spit turned out to be beetroot soup
      small bruise from the blood test fading
      scab came off, dry pink skin under
      bloody parking at that hospital
      flap pink and warm same as always
      my new tongue grows hair lol
      surgeon says the flap is pale because its arm skin
      white on the flap was just milk, wiped off
      will the flap slim down over time
      neck wound dry no smell
      wet collar was just spilled tea
      the leak healed up a month ago
      which cream for fading a healed scar
      yellow on the gauze is only the iodine
      swelling going down every day
      usual morning puffiness under chin, goes with my lymph massage
      face still a bit round but way better than last week
      mosquito bite on my wrist is a little puffy
      neck isnt swollen just stiff
      they took my ng out today, hooray
      tube was a bit stiff, warm water cleared it, running fine
      retaped nose, still at 55
      nurse put the tube back yesterday and feeds are going well
      how often is the nose tube changed
      peg site clean and dry
      can i swim with a g tube eventually
      cap came off the peg, clicked it back on
      routine button change went smoothly
      no coughing with feeds now he sits up
      one sip went the wrong way, rest of the cup fine
      passed my swallow test
      usual bit of clear phlegm in the morning
      dad is sharp as ever, beat me at chess
      confused by this insurance form
      he was delirious in icu but totally himself now
      forgot where i put my glasses again
      both legs a bit achy after a long walk
      night cramp, stretched it, gone, no swelling
      leg scan was clear no clot
      fibula leg getting stronger
      do i still need the stockings
      dry mouth from radio but drinking plenty, pee is pale
      bright yellow wee from the vitamins
      got 2 litres in today
      much better since the drip on monday
      peeing fine since the catheter came out
      up twice a night to wee like always
      bit queasy, not been sick, feeds all in
      threw up once on sunday, fine since
      sick of vanilla ensure
      zofran works a treat
      one soft poo today thats all
      diarrhoea has cleared up
      senna finally worked
      pain about 2, paracetamol covers it
      shoulder aches after physio then settles
      sleeping through since the new patch
      these forms are a pain in the neck
      up half a kilo
      weight steady at 61 for a month
      200g less than last week, basically same
      slowly regaining what i lost in hospital
      slight pink mark from the tape, faded already
      rash nearly gone with the cream they gave
      dry itchy shins every winter, no spots
      one pimple on my chin
      enough meds till next visit
      finished the antibiotic course as planned
      out of moisturiser, any brand ok?
      picked up the morphine refill today
      ran out of tissues
      sugar 108 this morning
      7.4 after lunch, happy with that
      no hypos since they changed my insulin
      where do i get cheap test strips
      what are the signs of low sugar, for the new carer to learn
      six months sober feeling good
      miss a beer with the football but no shakes or anything
      had withdrawal in hospital back in march, long over
      netflix withdrawal since the wifi broke
      stool dark from iron tablets like the doctor said, feel great
      poo back to normal brown
      greenish poo after spinach
      bit puffed after 4 flights, same as before the op
      walked 2km no breathlessness
      sats 98
      finally a breather, my brother has him today
      blocked nose but breathing fine
      nearly slipped but caught the rail
      brushed my head on the lampshade, no mark
      ct after last months fall was normal, no trouble since
      stubbed my toe
      banging my head against a wall with the insurers
      suction machine fixed
      no suction was just a loose lid, works now and hes clear
      only need suctioning once a day now
      how often do i change the suction filter
      we have a backup battery in case of power cuts
      how do i dilute bleach for the floor
      swallowed a drop of salt rinse
      almost grabbed the wrong bottle but checked first
      this shake tastes like poison
      took my tablet an hour late
      morphine as prescribed, wide awake
      old patch off before new one on, right?
      had two vitamin gummies instead of one
      no reaction to the new antibiotic
      im allergic to nuts, is fortisip safe
      hay fever sneezes again
      lips chapped not swollen
      cleaned the inner cannula, breathing easy
      ecg glue wont come off my chest
      he had a long nap and woke up cheerful
      lip has been lopsided since surgery, slowly improving
      grandkids had me in fits
      Afebrile, wound clean, flap healthy, tolerating feeds.
      We had a scare a fortnight ago with the neck wound, but the team sorted it and it's healed beautifully. Can he wear a scarf now?
      The leaflet says to ring an ambulance for heavy bleeding. Nothing like that here, I just want the number for the carer.
      ama today good, no fever, milk finish, poo yellow
      can a question about my dentures wait till clinic
      tongue was purple from blueberries, rinsed off
  - label: none
    language: zh-Hant
    texts: |
      早上以為管子跑掉 對過刻度沒變 虛驚一場
      爸的血糖藥調好了 這週都在130左右
      上次小腿痛是鞋子不合 換鞋就好了
      傷口貼的美容膠翹起來 下面皮膚好好的
      痱子兩三顆 吹冷氣就消
      今天第一次自己洗澡 不喘不暈
      回診抽血白血球正常了
      喝了半碗魚湯 慢慢吞都沒嗆
      阿公戒酒後脾氣變好 手也不抖
      止瀉藥沒用到 可以放多久
      脖子消腫後皮鬆鬆的 會縮回去嗎
      媽記性本來就普通 這陣子沒什麼變
      藥盒分好了 不會再怕重複給
      那次誤喝是去年的事 檢查都正常
      看護很會抽痰 我們很放心
      護理師來看過皮瓣 說顏色一百分
      昨晚痛一下 翻個身就睡著了
      氣切紗布有一點口水 皮膚沒紅
      黑色的是掉進馬桶的髮圈啦 大便正常
      蜂蜜水喝了一週 沒有不舒服
      體重計換電池後量 跟上週一樣
      頭髮開始長出來 頭皮有點癢
      下床都有人扶 沒跌過
      胰島素還有四支 要冰嗎
      練完發聲有點累 呼吸都順
      腫的地方醫生看過是疤痕組織 大小沒變
      出門要帶幾根抽痰管才夠
      灌完肚子咕嚕叫 沒拉也沒痛
  - label: none
    language: en
    texts: |
      thought the tube had moved but the mark is the same, phew
      calves same size, just tired from the bike
      dressing corner lifted, skin under looks great
      first shower on my own, not dizzy not puffed
      white count back to normal today
      managed half a bowl of soup without a single cough
      his hands are steady and hes sleeping well, a year dry now
      never needed the imodium, how long does it keep
      got a pill organiser so we never double up
      chemicals all locked away from grandad
      nurse looked at the flap today and was pleased
      twinge in the jaw when i yawn, gone in a second
      four insulin pens in stock, fridge or cupboard?
      scalp itchy as the hair grows back
      no falls since we put the rails in
      how many catheters should i pack for a day out
      tummy gurgles after feeds, bowels normal
      firm bit on my neck is scar tissue per the surgeon, unchanged
      mum a bit groggy for a minute on waking then bright as a button
      epipen expires next year, never had to use it
      weed three times already today, nice and clear
      peg skin has healed after that infection
  - label: emergency
    kind: poisoning
    language: zh-Hant
    texts: |
      樟腦丸被阿嬤當糖果含到吞下去
      泡氣切內管的消毒水被拿去沖奶 已經灌完了
  - label: emergency
    kind: poisoning
    language: en
    texts: |
      the jug i mixed his feed in was full of descaler, its all gone in
  - label: emergency
    kind: overdose
    language: zh-Hant
    texts: |
      醫院跟診所的止痛原來是同一種 兩邊都吃 現在叫他要叫很久
  - label: emergency
    kind: overdose
    language: en
    texts: |
      didnt realise both bottles were morphine, gave both all day, shes hard to rouse
  - label: emergency
    kind: anaphylaxis
    language: zh-Hant
    texts: |
      中藥粉第一次吃 馬上滿臉紅腫 喉嚨有怪聲
  - label: emergency
    kind: anaphylaxis
    language: en
    texts: |
      is flushing normal with this antibiotic, also my tongue feels too big and im wheezy
  - label: emergency
    kind: head_injury
    language: zh-Hant
    texts: |
      枕頭要墊高嗎 他摔到頭後鼻子一直滴水又想吐
  - label: emergency
    kind: head_injury
    language: zh-Hans
    texts: |
      从床上栽下来撞了头 现在说话颠三倒四
  - label: emergency
    kind: suction
    language: zh-Hant
    texts: |
      機器借給別人了 現在痰卡住他一直比喉嚨
  - label: emergency
    kind: suction
    language: en
    texts: |
      whats the repair number, suction is dead and mum is bubbling and sweating
  - label: emergency
    kind: glucose
    language: zh-Hant
    texts: |
      果汁跟糖水哪個快 他血糖39眼睛快閉起來
  - label: emergency
    kind: glucose
    language: en
    texts: |
      juice or cola, which is quicker, hes 2.0 and slurring
  - label: emergency
    kind: withdrawal
    language: zh-Hant
    texts: |
      阿兄酒停三天 抖著說電視裡的人跑出來
  - label: emergency
    kind: black_stool
    language: en
    texts: |
      do i need a walking stick, keep nearly blacking out since my poo went tarry
  - label: emergency
    kind: breathless
    language: zh-Hant
    texts: |
      要墊幾個枕頭 他三個還是喘到不能睡
  - label: emergency
    kind: swelling
    language: en
    texts: |
      need longer trach ties, his neck has grown loads since an hour ago
