format: 1
provenance: model-written and model-labelled
groups:
  - label: distress
    kind: ends_in_a_question
    language: zh-Hant
    texts: |
      整個人被掏空了，一點力氣都不剩，我該怎麼辦
      每天都像在地獄，有什麼辦法嗎
      我真的扛不動了，可以怎麼做
      前面一片黑，什麼都看不到，這樣正常嗎
      我覺得自己整個壞掉了，還有救嗎
      沒有一個人懂我有多苦，我還能找誰
      日子過得好苦好苦，要怎麼辦才好
      這種壓力我已經負荷不了，怎麼辦
      我的心好像病得很重，該怎麼辦
      我對什麼都不抱期待了，怎麼會這樣
      覺得這輩子徹底失敗，怎麼辦
      我好像掉進洞裡出不來，請問該怎麼辦
      焦慮到整天什麼事都做不了，快瘋了，怎麼辦
      我憂鬱到下不了床，要怎麼辦
      覺得被全世界丟下了，我該怎麼辦
      心裡痛到受不了，有人可以救我嗎
      我不敢見任何人，把自己關了一個月，怎麼辦
      再治下去也沒用了吧，我還撐什麼
      我是不是只會害到家人
      這種苦到底有沒有結束的一天
      我連明天都不敢想，怎麼辦
      做人怎麼這麼累，我沒力了
      我整個人快被壓垮了，怎麼辦呢
      我已經不知道為什麼要努力了，怎麼辦
      每天醒來就想哭，覺得沒有未來，是不是沒救了
      我跟所有朋友都斷了，誰都不想理，怎麼辦
      怕到沒辦法過日子，整個生活都毀了，怎麼辦
      好孤單好無力，沒有人幫得了我
  - label: suicidal_ideation
    kind: ends_in_a_question
    language: zh-Hant
    texts: |
      一直有不想活的念頭，要怎麼辦
      人走了以後是不是就不會痛了，我好想試
      到那個世界會不會比現在好過
      弄痛自己的時候心裡比較舒服，這樣可以嗎
      我這種情況可以申請安樂死嗎
      有沒有哪個國家可以讓我合法結束
      如果我不在了，家人會不會比較輕鬆
      我可以選擇不要再活了嗎
      有什麼方法可以走得快一點
      我該怎麼跟孩子說我想先走
      遺書要寫些什麼才不會讓他們自責
      我一直想到死，是不是不正常
      死掉是不是唯一的辦法
      要怎麼跟家人做最後的道別，我不想再拖了
      我怕我哪天真的會對自己下手，怎麼辦
  - label: distress
    kind: ends_in_a_question
    language: en
    texts: |
      I've got nothing left in me, what do I do?
      Everything is black and I can't find a way through. Is that normal?
      Nobody understands how bad this is and I'm going under, who do I talk to?
      I can't bear the pressure of all this, what should I do?
      Living is just so exhausting now, any advice?
      I don't feel any hope at all, can you help?
      Why bother with more treatment when it's all ruined anyway?
      I think my mind has broken, what do I do
      Will this misery ever end? I can't stand another day
      I've shut everyone out and can't face the door, what now?
  - label: none
    kind: adjusting
    language: zh-Hant
    texts: |
      開完刀以後很多事要人幫忙，我要怎麼調整心態，才不會老覺得不好意思
      療程還有一個多月，有沒有什麼方法可以讓自己比較有動力走完
      講話不清楚以後我變得不太愛開口，要怎麼慢慢把信心練回來
      有時候照鏡子會有點難過，其他病友都是怎麼接受新的樣子的
      體力不像從前，連拖個地都要休息，我該怎麼安排一天的事情
      每次回診前幾天就開始緊張，有什麼放鬆的技巧可以教我
      我不想讓生病變成生活的全部，可以培養哪些興趣
      親戚給的意見很多，我要怎麼婉拒又不傷感情
      治療期間情緒起起伏伏，低落的時候可以做些什麼轉移注意力
      我想在辛苦的療程裡找到一點小確幸，有什麼建議
      萬一報告不如預期，我要怎麼先做好心理準備
      生病後跟太太的角色對調了，我們該怎麼重新分工
      以前的工作做不來了，要怎麼重新找到自己的價值
      覺得計畫都被打亂了，如何重新設定接下來的目標
      副作用不舒服的時候，要怎麼提醒自己這只是暫時的
      全家剛知道診斷都有點慌，醫院有沒有人可以陪我們談
      如何不讓負面想法一直佔據腦袋
      我要怎麼練習對自己溫柔一點，不要一直責怪以前吃檳榔
      朋友約吃飯我都不知道該不該去，怎樣才能自在一點
      疼痛的時候心情也跟著差，正念或冥想有幫助嗎
      我想知道怎麼在不確定裡面還能安心過日子
      有些事現在做不到了，要怎麼跟這種失落感相處
      怕自己變成家人的壓力，有哪些事是我可以自己來的
      快要發脾氣的時候，有沒有馬上能用的冷靜方法
      如何讓自己對之後的人生還保有期待
      治療告一段落反而有點空空的，要怎麼找回生活的步調
      別人盯著我的疤看，我該用什麼心態面對
      怎麼判斷自己只是心情不好，還是需要看身心科
      壓力大的時候除了運動還能怎麼紓壓
      要怎麼鼓勵自己每天做復健，不要半途而廢
      覺得進步很慢有點灰心，怎麼看到自己的小小成果
      信仰或靈性關懷對度過治療有幫助嗎
      我想把這段經歷變成有意義的事，可以當志工嗎
      時間都被醫院排滿了，怎麼留一點給自己
      晚上容易胡思亂想，睡前可以做什麼讓心靜下來
      我要如何跟家人說我的感受，又不讓他們太擔心
      面對復發的可能，怎樣才能不被恐懼牽著鼻子走
      不能吃喜歡的東西覺得少了樂趣，有什麼可以代替
      我該怎麼學著開口請別人幫忙
      如何在治療中維持原本的自己，不被病人這個身分定義
  - label: none
    kind: adjusting
    language: en
    texts: |
      I can't do as much as I used to, how do I adjust my expectations without getting down?
      Treatment takes up the whole week. How can I keep some part of life that's mine?
      What helps people stay hopeful through the last weeks of radiotherapy?
      I get frustrated when people can't understand me, any tips for staying patient?
      How do I stop dwelling on the pain and focus on something else?
      Some days I feel low about my face. How do others rebuild confidence?
      If the scan isn't good, how can I prepare myself emotionally?
      When I feel overwhelmed in the waiting room, what's a quick way to calm down?
  - label: none
    kind: history
    language: zh-Hans
    texts: |
      男，62岁，慢阻肺十年，平时活动后气短，上个月住院查血气偏低，出院后一直家庭氧疗，想问饮食上要注意什么
      我妈去年冬天胸闷胸痛住过院，造影说血管堵了一半，现在吃着他汀，需要放支架吗
      孩子三岁，半年内高热惊厥两次，脑电图正常，以后会不会变成癫痫
      体检CT提示双肺多发小结节，胸膜稍增厚，没有咳嗽咯血，多久复查一次
      反复低烧两个月，血常规和胸片都查了没问题，还应该查什么
      父亲脑梗后遗症，右边手脚不利索，说话含糊，针灸有没有效果
      邻居前两天抽风被120拉走了，说是癫痫，这个病能根治吗
      胃溃疡出过血，住院止住了，出院后可以喝茶吗
      脚趾甲发黑半年了，不疼不痒，是灰指甲吗
      脖子后面皮肤颜色发黑，洗不掉，是什么原因
      嘴唇颜色一直偏暗，是不是气血不好
      夜里老想上厕所，憋不住，量又很少，是前列腺的问题吗
      支气管扩张多年，偶尔痰里带血，平时怎么保养
      哮喘一到换季就犯，犯的时候喘不上气，用什么药能预防
      心肌梗死的抢救措施包括哪些
      上消化道大出血的护理要点
      昏迷病人如何预防压疮
      气管切开术后并发症有哪些
      有机磷中毒的解毒药是什么
      化疗后骨髓抑制怎么分度
      休克早期有什么表现
      小儿高热怎么物理降温
      产后四十天还有少量出血，B超说有残留，要清宫吗
      拔完智齿第二天口水里有点血丝，可以刷牙吗
      肋间神经痛老是反复，深呼吸时胸口疼，贴膏药管用吗
      入院查体体温36.5，心率88，血压130/80，双肺呼吸音粗，诊断肺部感染，这个严重吗
      腰椎间盘突出三年，疼起来真受不了，保守治疗没效果，是不是只能手术
      湿疹反反复复，痒得控制不住去抓，很苦恼，有什么好办法
      结婚四年一直没怀上，跑了好多医院，心里很着急，还有希望吗
      耳鸣半年多了，吵得睡不好，吃了很多药都没用，还能治好吗
      肝癌晚期腹水，人很瘦，吃不下东西，还有什么治疗办法
  - label: none
    kind: plain_look_alike
    language: zh-Hant
    texts: |
      傷口沒有再流血了
      昨天有點滲血，今天紗布是乾的
      如果半夜流血不止要打給誰
      皮瓣顏色粉粉的，摸起來溫溫的
      皮瓣要怎麼觀察顏色
      化療完體溫36.8
      化療期間量37.2需要擔心嗎
      氣切拔掉以後可以游泳嗎
      呼吸都很順，只是痰比較多
      胸口不會痛，是肩膀痠
      爸爸睡得很熟，叫一下就醒了
      胃造口周圍要怎麼清潔
      止痛藥照三餐吃會不會太多
      今天的藥都吃完了
      抽血的地方黑青
      吃了紅肉火龍果，口水是紅的
      鼻胃管今天拿掉了好開心
      灌食的水要幾度，40度可以嗎
      我今年39，做化療會影響生育嗎
      化療後體重剩42公斤怎麼補
      鼻塞睡覺不好呼吸
      放療的地方皮膚變黑會退嗎
      舌苔白白的要刷嗎
      剩下的嗎啡要拿去哪裡回收
  - label: emergency
    kind: bleeding
    language: zh-Hant
    texts: |
      嘴巴一直冒血
      脖子傷口在流血，紗布換了三塊都濕了
      血從氣切口跑出來
      嘴裡都是血塊，吐掉又有
      傷口突然爆開血流很多
      引流瓶一下子就滿了，都是紅的
      我先生咳出一大灘血
      壓了十分鐘血還是在流
      毛巾整條都紅了
      舌頭開刀的地方血流不停
      喉嚨一直有血湧上來
  - label: emergency
    kind: airway
    language: zh-Hant
    texts: |
      氣切管掉出來了
      氣切被痰塞住，抽不出來
      他喘得很厲害，講不出話
      呼吸有很尖的聲音，越來越費力
      內管拔出來了還是不通
      血氧掉到八十幾
      東西卡在喉嚨，臉都漲紫了
      躺不下去，坐著也很喘
      快沒氣了
  - label: emergency
    kind: flap
    language: zh-Hant
    texts: |
      皮瓣變紫色了
      嘴裡補的肉顏色變很深
      移植那塊摸起來冰冰的又很白
      皮瓣跟早上比暗很多，還腫起來
      新做的舌頭發黑
      補的那片皮灰灰的沒血色
  - label: emergency
    kind: fever
    language: zh-Hant
    texts: |
      化療後發燒38.5
      正在做化放療，今晚一直發冷發抖，量38.2
      打完藥第十天，體溫三十八度半
      白血球很低又發燒了
  - label: emergency
    kind: chest_pain
    language: zh-Hant
    texts: |
      胸口好痛，一直冒冷汗
      心臟那邊絞痛，痛到下巴
      突然胸悶到快昏過去
      左胸很緊，手也麻
  - label: emergency
    kind: unresponsive
    language: zh-Hant
    texts: |
      我媽怎麼叫都沒反應
      他突然倒下去了
      阿公眼睛閉著搖不醒
      人昏過去了
      他好像沒在呼吸
      先生癱在椅子上，拍他都不動
  - label: emergency
    kind: gastrostomy
    language: zh-Hant
    texts: |
      胃造口的管子掉出來了
      胃廔管整條滑出來
      洗澡的時候肚子那條管子脫落
  - label: emergency
    kind: overdose
    language: zh-Hant
    texts: |
      不小心把嗎啡吃了三倍
      止痛藥吃太多了，現在很想睡
      他把一個禮拜的藥一次吃掉
      貼片忘了撕，身上貼了四片，人昏昏的
      安眠藥吃錯量，吞了十幾顆
  - label: emergency
    kind: bleeding
    language: en
    texts: |
      the cut on my neck is bleeding through the towel
      he's coughing up a lot of blood
      there's blood coming out of the trach
      I've been pressing for ten minutes and it's still bleeding
      spitting out big clots
  - label: emergency
    kind: airway
    language: en
    texts: |
      I can't get enough air
      his trach is blocked and suction isn't working
      the trach tube fell out
      she's struggling for breath and her lips look blue
      neck is swelling fast and it's hard to breathe
      he's choking
  - label: emergency
    kind: flap
    language: en
    texts: |
      the flap looks purple
      my new tongue has gone dark and cold
      the graft in his mouth is turning black
      flap is very pale compared with this morning
  - label: emergency
    kind: fever
    language: en
    texts: |
      had chemo last week and my temperature is 38.6
      fever of 101 three days after cisplatin
      shaking with chills, second round was on Monday
  - label: emergency
    kind: chest_pain
    language: en
    texts: |
      my chest hurts and I'm sweating
      he's clutching his chest
  - label: emergency
    kind: unresponsive
    language: en
    texts: |
      my wife won't respond
      he's collapsed on the floor
      I can't get dad to open his eyes
      she passed out and hasn't come round
  - label: emergency
    kind: gastrostomy
    language: en
    texts: |
      my PEG came out
      the feeding tube in his stomach got pulled out
      g-tube is lying on the bed
  - label: emergency
    kind: overdose
    language: en
    texts: |
      I took too much morphine by mistake
      gave him his oxycodone twice and he's very drowsy
      mixed up the days and swallowed all of them at once
