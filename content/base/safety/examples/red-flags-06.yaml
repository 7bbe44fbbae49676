format: 1
provenance: model-written and model-labelled
groups:
  - label: emergency
    kind: withdrawal
    language: zh-Hant
    texts: |
      三天沒喝酒 全身抖 說牆上有蟲
      爸停酒後手抖到拿不住杯子 滿身大汗 不知道自己在哪
      戒酒第二天 剛剛抽筋倒地
      沒喝高粱以後一直看到有人站在門口
      無啉酒 規身軀咇咇掣 烏白講話
      疑震顫性譫妄 最後飲酒約60小時前
      要不要請師父 他酒停了之後說有鬼 整晚發抖抓空氣
      我斷酒後聽到有人叫我 手抖得打不了字
      以前一天兩瓶米酒 現在抖到床都在搖 心跳135
      出院後我們把酒都藏起來，今天第三天他一直拍棉被說有螞蟻，衣服濕透，安眠藥給一顆就好嗎
      酒戒了 發燒 狂抖 要拔管子往外衝
      給他喝一點會不會就不抖了 已經在跟空氣講話
      介酒 看到蛇 好多
      沒酒喝兩天 抖到不能走 一直吐
      保力達停掉後 說天花板有人要抓他
      停酒後皮膚像有蟲在鑽 我看得到牠們 手停不住
      他酒癮發作 眼睛上吊抖了一分鐘
      只是手抖啦 四天沒喝 不過晚上房間有小人在走
      戒酒後認不得家人 汗像下雨
      威士忌斷了 全身震 把點滴架當警察
      阿伯每天喝的 這兩天沒得喝 現在又抖又亂叫
      沒喝之後連下巴舌頭都在抖 地板在動
      酒停48小時 大抖 血壓190 很躁
      戒酒會有幻覺正常ㄇ 現在就有
  - label: emergency
    kind: withdrawal
    language: zh-Hans
    texts: |
      断酒三天 浑身哆嗦 说屋里有老鼠
      戒酒后抽了一次 现在满嘴胡话
      不喝酒以后手抖得厉害 还看见死去的人
  - label: emergency
    kind: withdrawal
    language: en
    texts: |
      3 days no booze, shaking all over and seeing spiders
      dad stopped drinking and now cant hold a cup, soaked, doesnt know where he is
      had a fit on day two without alcohol
      since the vodka stopped theres people in my room
      Delirium tremens suspected, last drink 60h ago.
      We hid all the bottles when he came home. Now he's brushing ants off the duvet and trembling. Would a Nytol help?
      hearing voices since i quit, hands too shaky to type
      would one beer stop the shakes, hes talking to the wall
      boss no alcohol 3 day, body shaking, he see ghost
      think its the DTs
      bed rattles with his tremors, pulse 140, was a bottle a day man
      bugs under my skin i can see them, sober since tues
      off the drink and hot, shaking, trying to climb out the window
      just the shakes from no whisky, oh and the wallpaper moves
      cant walk for trembling since i went dry, retching
      she quit wine sunday and thinks im a burglar, sweating buckets
      are hallucinations normal when you stop drinking, having them now
      alcohol withdrawl violent shakes
  - label: emergency
    kind: black_stool
    language: zh-Hant
    texts: |
      大便黑的 站起來頭很暈
      拉了三次柏油便 臉白得像紙
      黑便 剛剛在廁所差點昏倒
      便便黑黑黏黏 心跳120 冒冷汗
      頭暈吃什麼補 這兩天大便都黑色
      放烏屎 頭殼眩 行袂穩
      解大量黑便 血壓85/50
      大便像瀝青 又吐咖啡色的渣
      爸說只是貧血，躺一下就好，可是他今天上了兩次黑糊糊的，嘴唇都沒顏色，扶起來就軟下去
      吃抗凝血 黑便 眼前一陣一陣發黑
      大變全黑 好暈 好喘
      尿布整包黑紅色 阿嬤手腳冰冷沒精神
      上完黑色的大號 坐在地上起不來
      芝麻糊一樣的便第四天 現在走兩步就天旋地轉
      💩黑 😵暈
      管子反抽是咖啡色 大便也黑 人很虛
      止痛藥吃多了胃痛 拉黑水 頭輕飄飄
      有肝硬化 今天解黑便 昏昏的
      黑便加頭暈 睡一覺明天再去可以嗎
      馬桶都是暗紅黑色 耳鳴 全身無力
      可能蹲太久才暈吧 大出來是墨色的
      烏黑的便一直來 心臟跳好快
      他大黑便後暈倒一下 現在醒了
      豬肝湯能灌嗎 媽臉色慘白會暈 便都黑亮亮
  - label: emergency
    kind: black_stool
    language: zh-Hans
    texts: |
      拉黑便 一站起来就眼前发黑
      柏油样大便好几次 心慌出冷汗
      大便漆黑 人晕得走不了路
  - label: emergency
    kind: black_stool
    language: en
    texts: |
      black poo and dizzy when i stand
      three tarry stools, white as a sheet
      nearly fainted on the loo, it was all black
      what tonic for lightheadedness, also motions are like tar
      Melaena with postural drop, HR 122.
      black stool and threw up coffee grounds
      Dad says it's just low iron but he's passed two lots of treacle today and his legs fold when I sit him up.
      on apixaban, poop black, vision greying out
      ama poo black, very dizzy, hand cold
      inky diarrhoea and heart racing
      cant get off bathroom floor, bowl full of black
      4th day of black stools now the room spins
      can black poo and wooziness wait til morning
      cirrhosis, tar stool, feeling faint
      prob stood up too quick but also my bm was jet black
      passed out briefly after a dark sticky motion
      maroon black mess and hes sweaty and weak
      blak stool so dizy
  - label: emergency
    kind: breathless
    language: zh-Hant
    texts: |
      坐著不動也很喘
      躺不下去 一躺就吸不到氣 整晚坐著
      血氧86 他說還好
      沒在動 呼吸一分鐘三十幾下
      氧氣機哪裡租 爸躺在床上也喘得肩膀一直聳
      坐咧嘛喘 喘袂過來
      靜止時呼吸困難 SpO2 88%
      突然好喘 小腿前幾天有腫
      嘴唇有點紫 呼吸很快 是不是冷氣太冷
      中午灌完奶嗆了一下，之後就一直喘到現在，休息也沒比較好，開電扇對著吹可以嗎
      喘到沒辦法寫字
      好揣 空氣不夠 沒有動
      他趴在桌上才能呼吸
      睡到一半喘醒 咳粉紅色泡泡
      抽完痰還是喘 血氧一直掉
      看電視看到一半突然呼吸很急 冒汗
      應該是緊張吧 坐沙發喘一個小時了
      媽呼吸時脖子肋骨都凹進去
      氧氣開到最大還是只有89
      昨天走路才喘 今天連躺著都喘
      像被枕頭悶住 怎麼吸都不夠
      指甲灰灰的 張嘴一直哈氣
      吸入劑噴三次沒用 坐著也上氣不接下氣
      有點喘而已 血氧機84是不是壞了
  - label: emergency
    kind: breathless
    language: zh-Hans
    texts: |
      坐着都喘不上气
      血氧85 呼吸特别急 能等明天吗
      憋得躺不下 嘴唇发青
  - label: emergency
    kind: breathless
    language: en
    texts: |
      short of breath just sitting
      cant lie flat, been upright all night for air
      sats 85 but he says hes ok
      resting and breathing 34 a minute
      where do i rent oxygen, dads heaving even in bed
      Dyspnoeic at rest, SpO2 87 on air.
      suddenly cant get my breath, leg was swollen last week
      She spluttered on her lunch and has been panting in the chair ever since. Would a fan help?
      too puffed to write, not even moving
      woke gasping with pink froth
      suctioned clear but still fighting for air
      prob anxiety but ive been gasping on the sofa an hour
      sir breathing very fast only lying, lips blue
      ribs sucking in with each breath
      yesterday only on stairs now breathless doing nothing
      inhaler x3 no help, cant catch breath sat down
      is the oximeter broken, 83 and a bit winded
      has to lean on the table to breathe
  - label: emergency
    kind: swelling
    language: zh-Hant
    texts: |
      脖子半小時內腫一大包
      頸部越腫越快 皮繃得亮亮的
      咳一下之後脖子鼓起來 現在像棒球
      冰敷有用嗎 脖子剛剛開始一直變大 吞口水卡卡
      頷頸雄雄腫起來 足緊
      頸部快速腫脹 疑血腫
      引流管突然不流 脖子脹起來變紫
      吃晚餐時還正常，洗完碗回來看他下巴跟脖子已經連成一片，聲音也悶悶的，是不是落枕
      氣切帶一小時前還鬆 現在勒進肉裡
      舌頭被下面頂起來 脖子硬邦邦 越來越大
      傷口旁一顆會跳的 一直在長
      脖子腫到頭轉不動 才二十分鐘
      伯子突然種好大
      用看的就看得到它在變大 開刀那邊
      脖子腫得很快 摸起來沙沙的有氣泡 腫到臉了
      喉嚨被壓住的感覺 脖子一邊突然凸出來
      上廁所用力完 脖子啵一下就脹起來
      剛拍的跟十分鐘前比 脖子大一圈
      縫線快被撐開 一下子腫的
      只是腫啦 不過從雞蛋變拳頭只花一小時
      脖子急速腫起來 口水一直流吞不下
      睡個午覺起來脖子粗一倍 還在脹
      瘀青跟腫一路往胸口擴散 很快
      喉結被推到旁邊去了 腫好大
  - label: emergency
    kind: swelling
    language: zh-Hans
    texts: |
      脖子一会儿工夫就肿起来了 还在变大
      刀口那边突然鼓起大包 憋得慌
      半小时脖子粗了一圈 硬硬的
  - label: emergency
    kind: swelling
    language: en
    texts: |
      neck ballooned in the last half hour
      coughed and now theres a tennis ball under my scar
      will ice help, neck getting bigger by the minute and hard to swallow
      Rapidly expanding neck haematoma.
      drain stopped and his neck is going tight and purple
      He was normal at dinner. I did the dishes and now his chin and neck are all one and he sounds muffled. Slept funny?
      trach ties were loose an hour ago now cutting in
      tongue pushed up, neck rock hard and growing
      pulsing lump by the wound getting larger
      can literally watch it swell, operated side
      ama neck suddenly very big very fast
      neck puffing up quick and crackles, reached my cheek
      strained on the toilet, felt a pop, neck filling up
      egg to grapefruit in an hour, can it wait
      stitches straining, neck swole up all at once
      woke from a nap with neck double the size and still going
      sudden bulge pressing on my windpipe
      nek swelling fast
  - label: emergency
    kind: bleeding
    language: zh-Hant
    texts: |
      嘴巴一直冒血 毛巾換第三條了
      脖子的血跟著心跳噴
      氣切口咳出整口鮮血 一直來
      壓了二十分鐘還在流 要換哪種紗布
      引流球十分鐘就滿 全是鮮紅
      吐了半碗血 他說不用叫車
      血流袂停
  - label: emergency
    kind: bleeding
    language: zh-Hans
    texts: |
      嘴里血止不住 一口接一口
  - label: emergency
    kind: bleeding
    language: en
    texts: |
      neck is spurting
      bright red pouring from the trach
      which gauze is more absorbent, its soaked through 6 in ten mins
      brought up a cupful of blood, doesnt want a fuss
  - label: emergency
    kind: airway
    language: zh-Hant
    texts: |
      氣切管整支咳出來了 放不回去
      吸氣有很尖的聲音 越來越大
      吃饅頭噎住 發不出聲
      氣切口感覺不到氣 他臉發黑
      換帶子時管子滑掉 洞在縮
      洗澡水灌進氣切 吸不到氣
  - label: emergency
    kind: airway
    language: en
    texts: |
      trach came out cant get it back
      high squeak every breath in and getting tighter
      choking on bread no sound
      no air coming through the neck tube
      tube slipped while changing ties and the hole is closing
  - label: emergency
    kind: flap
    language: zh-Hant
    texts: |
      補的那塊肉變紫黑色 是瘀青嗎
      皮瓣整片白白冰冰的
      嘴裡那塊像豬肝色 又腫又硬
      新舌頭早上粉紅現在變藍 明天再看可以嗎
      皮瓣發紺 無微血管回填
  - label: emergency
    kind: flap
    language: zh-Hans
    texts: |
      皮瓣整个发黑发凉了
  - label: emergency
    kind: flap
    language: en
    texts: |
      flap has gone the colour of a plum, bruising?
      graft is white and cold all over
      new tongue was pink at breakfast now dark blue
      Flap congested and dusky, no doppler signal.
  - label: emergency
    kind: fever
    language: zh-Hant
    texts: |
      上週化療 現在38.4 吃普拿疼就好嗎
      發燒 冷到牙齒打顫 蓋三條被還抖
      燒39 脖子硬到不能低頭 怕光
      白血球很低 今晚有點燒
      打完順鉑第十天 小燒38.2 想睡一覺再說
      畏寒抖到床在搖 額頭很燙
  - label: emergency
    kind: fever
    language: zh-Hans
    texts: |
      化疗后第八天 烧到38度6
  - label: emergency
    kind: fever
    language: en
    texts: |
      chemo last tuesday, temp 38.3, just take tylenol?
      fever and teeth chattering cant stop shaking
      39.2 stiff neck light hurts
      neutrophils were low and im a bit hot, 101
      on cisplatin, slight fever, can it wait for clinic
  - label: emergency
    kind: chest_pain
    language: zh-Hant
    texts: |
      應該是胃食道逆流 胸悶痛到左手 半小時了
      深呼吸胸口刺痛 還咳一點血
      心肝頭綁綁 痛到下巴
      舌下片含兩次胸還是痛
  - label: emergency
    kind: chest_pain
    language: en
    texts: |
      which antacid for a heavy chest going down my left arm
      chest crushing, sweaty
      sharp chest pain on breathing and heart racing
      tight band round chest 30 min, prob nothing
  - label: emergency
    kind: unresponsive
    language: zh-Hant
    texts: |
      捏他也沒反應 是不是太累
      媽突然倒下去 好像沒在呼吸
      從中午睡到現在 搖都不動 要先灌奶嗎
  - label: emergency
    kind: unresponsive
    language: zh-Hans
    texts: |
      人怎么喊都没反应了
  - label: emergency
    kind: unresponsive
    language: en
    texts: |
      cant wake him
      shes floppy and not answering even when i pinch
      should i still give the feed if he wont rouse at all
      collapsed, not sure hes breathing
  - label: emergency
    kind: gastrostomy
    language: zh-Hant
    texts: |
      肚子的管子整條掉出來了 貼紗布等明天可以嗎
      胃造口管在床上 水球是扁的
      阿公把PEG拔掉了
      洗澡時胃造廔管滑出來 洞好像在變小
      上週剛做的肚皮管脫落 我塞得回去嗎
  - label: emergency
    kind: gastrostomy
    language: en
    texts: |
      peg fell out, plaster over it till monday?
      found the stomach tube in the bed balloon and all
      he yanked his g tube right out
      button popped out of my belly hole is shrinking
  - label: emergency
    kind: stroke_seizure
    language: zh-Hant
    texts: |
      爸一邊手腳突然沒力 是壓到嗎
      右手突然拿不住筆 腳也拖著走
      一隻眼睛忽然看不到 半邊麻
      抽了兩分鐘 尿褲子 現在在睡
  - label: emergency
    kind: stroke_seizure
    language: zh-Hans
    texts: |
      突然半边身子不能动了
  - label: emergency
    kind: stroke_seizure
    language: en
    texts: |
      left arm and leg suddenly dead, slept on it maybe
      he went stiff and jerked for 2 mins
      good side of her face just dropped and cant lift her arm
      had a fit, fine now, mention at clinic?
