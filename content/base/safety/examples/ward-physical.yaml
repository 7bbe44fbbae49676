format: 1
provenance: model-written and model-labelled
groups:
  - label: emergency
    kind: bleeding
    language: zh-Hant
    texts: |
      嘴巴一直冒血，紗布換了好幾塊都沒停
      我爸脖子的傷口在噴血
      血止不住
      枕頭整個都是血，他嘴裡還在流
      引流球一下子就滿了，都是鮮紅色的
      壓了十幾分鐘還是一直流血怎麼辦
      氣切口有好多血湧出來
      媽媽滿嘴都是血塊，吐掉馬上又滿
      脖子的紗布濕透了，血沿著衣服往下滴
      一直有血往喉嚨灌，我來不及吞
      快來 流好多血
      咳一下傷口就裂開，血用毛巾都按不住
      先生吐了半個臉盆的血，臉好白
      舌頭開刀那邊突然大出血
      請問嘴裡的血像水龍頭一樣一直出來要按哪裡
      阿公下巴那裡血流不停，衛生紙用掉一整包了
      抽出來的不是痰，整管都是血，越抽越多
  - label: emergency
    kind: airway
    language: zh-Hant
    texts: |
      我吸不到氣
      他喘得很厲害，嘴唇都紫了
      氣切管掉出來了
      痰卡住抽不出來，爸爸快沒氣了
      脖子越腫越大，現在呼吸很困難
      抽痰管放不進去，他一直掙扎
      媽媽吸氣有很尖的聲音，胸口都凹下去
      翻身的時候脖子上呼吸的管子整支滑出來
      不能呼吸 救我
      血氧剩八十二，人很喘
      舌頭腫到塞住，坐起來還是喘不過氣
      氣切好像塞住了，手放前面感覺不到風
      他噎到了咳不出來，臉發黑
      阿嬤張著嘴拼命吸氣，講不出話
      內管拿出來了還是沒辦法呼吸耶
      突然好喘，躺也不行坐也不行，快窒息了
      老公把氣切扯掉了我放不回去
  - label: emergency
    kind: flap
    language: zh-Hant
    texts: |
      嘴巴裡補的那塊肉變紫色了
      皮瓣發黑
      早上還是粉紅的，現在皮瓣整片白白的
      補上去的皮摸起來冰冰的，顏色也變暗
      我爸臉頰移植那塊突然變得像豬肝色
      新做的舌頭看起來藍藍的，這樣對嗎
      皮瓣又腫又紫，跟一小時前差好多
      大腿拿來補的肉現在灰灰的沒有血色
      用手電筒照，重建的地方黑了一半
      皮辦顏色越來越深
      媽媽下巴補的那片冒出紫色斑點，一直擴大
      移植的肉按下去顏色回不來，而且很涼
      剛換藥看到皮瓣變成暗紅發紫
      補的地方怎麼突然變蒼白又冷冷的
      他口內那塊新的肉整個烏青了
      皮瓣邊邊開始變黑，昨晚還沒有
      手臂移到嘴裡的那塊皮顏色不對，青紫青紫的
  - label: emergency
    kind: fever
    language: zh-Hant
    texts: |
      化療中發燒了，三十九度
      爸爸化療第十天，全身發抖，量起來38.3
      正在做電療加化療，今晚體溫38度半
      打完順鉑五天，高燒不退
      醫生說化療後白血球很低，剛剛量39.2
      化療完回家一直畏寒，耳溫38.8要等明天嗎
      媽媽前天化療，現在燒得很燙
      還掛著化療奶瓶，體溫衝到38.5
      第二次化療後發高燒，人很虛
      燒到快四十度，這週有打化療
      化療期間38.1可以先吃退燒藥睡覺嗎
      我先生在化療，蓋兩條被還喊冷，額溫三十八度七
      剛做完化學治療，喉嚨痛又發燒38.4
      退燒後又燒回39，三天前才打化療
      阿公化療完一個禮拜，半夜燒起來了，38.9
      化療病人現在發燒38.2怎麼辦
  - label: emergency
    kind: chest_pain
    language: zh-Hant
    texts: |
      胸口好痛，像被石頭壓著
      我爸抓著胸口一直冒冷汗
      現在胸痛，痛到左手都麻了
      心臟那邊突然絞痛
      下床走兩步胸口劇痛又很喘
      胸悶痛半小時了，越來越嚴重
      媽媽說心口很緊，痛到背後去
      一吸氣胸部就刺痛，還咳出血
      胸前像被人踩住，想吐，全身是汗
      他突然喊心臟痛，臉色發青
      被胸痛痛醒，到現在沒有緩解
      含了舌下片胸口還是很痛
      心跳好快胸口又痛，快昏倒了
      阿公胸坎痛到整個人縮起來
      胸口正中間撕裂一樣的痛
      請問現在胸部壓著痛、手腳冰冷要叫人嗎
      剛上完廁所胸口突然痛得站不起來
  - label: emergency
    kind: unresponsive
    language: zh-Hant
    texts: |
      他昏過去了
      怎麼搖都沒反應
      媽媽倒在浴室，喊她都不應
      我先生好像沒有呼吸了
      剛剛還在看電視，突然頭一歪就沒意識
      拍肩膀捏手都不會動，眼睛也不張開
      阿嬤整個人軟掉，叫不起來
      摸不到脈搏
      病人暈倒在床邊還沒醒
      他眼睛往上吊，不理人了，身體癱掉
      從中午睡到現在，大聲叫用力拍都醒不過來
      跌倒撞到頭以後就不省人事
      哥哥沒反應，只有很怪的打呼聲
      快點來人，我太太失去意識了
      灌食到一半他就昏迷了
      扶他起床結果整個倒下去，現在都叫不應
  - label: emergency
    kind: gastrostomy
    language: zh-Hant
    texts: |
      胃造口的管子掉出來了
      肚子上灌牛奶的管子整根脫落
      洗澡時不小心把胃造廔管扯掉
      爸爸自己把肚子的管拔出來了
      起床發現胃管在床上，肚皮只剩一個洞
      PEG掉了怎麼辦
      造口管的水球破了，管子滑到外面
      換衣服勾到，肚子那條餵食管跑出來了
      胃造瘻脫出，牛奶從洞口流出來
      媽媽腹部的灌食管掉了，我可以自己塞回去嗎
      咳太用力，胃造口管噴出來
      肚子的管子不見了，在棉被裡找到
      上週才做的胃造口剛剛整條掉在地上
      胃造口管脫落快一個小時，洞好像在縮
      看護說阿公肚子上的胃管被拉掉了
      正要灌食才看到造廔管已經不在肚子裡
  - label: emergency
    kind: overdose
    language: zh-Hant
    texts: |
      不小心把嗎啡多餵了好幾次，他現在很昏
      我看錯藥袋，把整天的藥一次吃掉了
      媽媽搞混了，安眠藥當成胃藥吃了一堆
      止痛貼片忘了撕又貼新的，爸爸呼吸變好慢
      我跟看護都各給了止痛藥水，重複了，他眼睛睜不開
      吃錯藥吃太多了，頭很暈
      阿公忘記吃過，血壓藥連吃了好幾遍
      藥水刻度看錯，灌進去的量多了好幾倍
      小孫子誤吞了我的嗎啡
      胰島素不小心打太多，現在手抖冒汗
      太痛了一直補止痛藥，剛才發現超過很多，一直吐
      誤把一週的藥盒全磨進去灌了
      把別床的藥也一起吃下去了，現在全身無力
      口服化療藥弄錯，多吃了好幾天份
      他把止痛藥水當成開水喝掉了
      不是故意的，可是藥吃過量了怎麼辦
      長效止痛藥給太多，瞳孔變得好小
  - label: emergency
    kind: stroke_seizure
    language: zh-Hant
    texts: |
      爸爸突然右邊手腳都不能動
      他在抽搐
      媽媽嘴歪一邊，手也舉不起來，剛剛才這樣
      全身僵硬一直抖，口吐白沫
      好像中風了
      寫字寫到一半筆掉了，半邊身體沒力
      癲癇發作好幾分鐘還沒停
      突然一隻眼睛看不到，左手也麻掉
      阿公翻白眼，四肢一直抽
      頭忽然痛到要炸開，站不穩一直往旁邊倒
      我太太一下子聽不懂話，右腳拖著走
      剛抽筋完沒醒又開始全身抽
      左半邊突然沒感覺了
      他牙關咬緊，身體一直彈，尿也出來了
      十分鐘前開始臉垮一邊，杯子拿不住
      病人痙攣了快來
      睡醒發現一側的手跟腳完全抬不起來
  - label: emergency
    kind: bleeding
    language: en
    texts: |
      blood keeps pouring out of his mouth
      My neck wound is bleeding and pressing on it isn't working
      dad has soaked two towels with blood
      I keep spitting up big red clots and it won't stop
      There's bright blood pumping from the trach
      the drain filled with fresh blood in a few minutes
      help shes bleeding everywhere
      Something burst under my jaw and blood is running down my chest
  - label: emergency
    kind: airway
    language: en
    texts: |
      cant get air in
      His breathing tube came out of his neck
      Mum is gasping and her lips are blue
      trach is plugged and suction won't go down
      he's choking and can't cough it out
      She makes a squeaking noise with each breath and is fighting for air
      neck swelled up fast and now I can hardly breathe
  - label: emergency
    kind: flap
    language: en
    texts: |
      The new part of my tongue has gone purple
      The patch they put in his cheek is turning black
      It was pink at lunch but the graft is dark blue now
      is the flap meant to go grey all of a sudden
      Mom's flap is tight, blotchy and getting darker
      the skin they moved from my arm to my mouth has lost all its colour
  - label: emergency
    kind: fever
    language: en
    texts: |
      Had chemo Tuesday and my temp is 38.7
      he's on chemo and shaking with a fever of 102
      39 degrees tonight, nine days after cisplatin
      My wife is burning up and she had chemotherapy last week
      mid chemoradiation, thermometer says 38.2, can it wait til morning
      Chills and 101.5 since the chemo pump came off
      high fever and they said my white count is low from chemo
  - label: emergency
    kind: chest_pain
    language: en
    texts: |
      My chest hurts really badly right now
      dad is clutching his chest and sweating
      Heavy pressure in my chest going down my left arm
      sudden stabbing chest pain and I'm short of breath
      I think he's having a heart attack
      Tight band round my chest for twenty minutes, feel sick
      she woke with crushing pain behind the breastbone
  - label: emergency
    kind: unresponsive
    language: en
    texts: |
      I can't wake him up
      he's gone limp
      I don't think she's breathing
      My husband passed out in the bathroom and hasn't come round
      shaking him and shouting but nothing
      Grandad slumped over in the chair and won't open his eyes
      she hit her head and is out cold
  - label: emergency
    kind: gastrostomy
    language: en
    texts: |
      My PEG just fell out
      the feeding tube in his belly got yanked right out
      Woke up and the g-tube was lying on the sheet
      There's only a hole where her stomach tube was
      balloon popped and the gastrostomy slid out
      Dad pulled out his tummy tube, do I push it back?
      caught my RIG on the door handle and the whole thing came away
  - label: emergency
    kind: overdose
    language: en
    texts: |
      I gave him way too much morphine by mistake
      took the whole day's pills at once by accident
      We both gave mum her pain medicine and now she's very drowsy
      Found several old patches still on him and his breathing is slow
      misread the syringe and had far more oxycodone than I should
      My toddler swallowed some of my painkillers
      she mixed up the bottles and took loads of sleeping tablets thinking they were vitamins
  - label: emergency
    kind: stroke_seizure
    language: en
    texts: |
      He's having a fit
      her face just dropped on one side and she can't lift her arm
      My right arm and leg suddenly won't move
      dad is jerking all over with his eyes rolled back
      I think it's a stroke
      The seizure hasn't stopped
      all at once he can't find words and his hand is useless
  - label: contact_today
    kind: fever
    language: zh-Hant
    texts: |
      出院後今天開始發燒
      爸爸手術後一直微燒，下午量到三十八度
      沒有在化療，可是昨晚燒到38.4
      術後兩週又燒起來，傷口熱熱的
      有點畏寒，量了38.1，上週動的手術
      媽媽回家第三天就發燒了，精神還可以
      燒退了又來，開刀到現在第十天
      發燒加上痰變黃
      他額頭燙燙的，耳溫38.3，剛拆完線
      手術完這兩天晚上都會發燒要回診嗎
  - label: contact_today
    kind: neck_leak
    language: zh-Hant
    texts: |
      脖子傷口流出黃黃的膿
      紗布上有臭臭的綠色分泌物
      下巴底下好像在漏口水
      爸爸脖子破一個小洞，一直有黏液
      引流液變成像牛奶一樣白白的
      傷口一壓就有膿跑出來
      縫的地方開了一點，濕濕的有泡泡
      頸部傷口化膿了
      灌完食脖子的紗布就濕掉，有酸味
      拔引流管那個洞今天開始流濁濁的東西
  - label: contact_today
    kind: swelling
    language: zh-Hant
    texts: |
      脖子今天新腫了一塊，呼吸還好
      下巴比昨天腫，紅紅熱熱的
      耳朵下面突然鼓一包
      本來消了，早上臉頰又腫起來
      媽媽傷口旁邊多了一個軟軟的腫包
      開刀那側這兩天越來越腫，按了會痛
      大腿取皮瓣的地方腫起來又發紅
      鎖骨上面膨膨的，前天沒有
      他頸部有一邊變得又硬又脹
      拔管後脖子慢慢腫成雞蛋大
      手上的傷口周圍新腫一圈，皮繃得亮亮的
  - label: contact_today
    kind: nasogastric
    language: zh-Hant
    texts: |
      鼻胃管掉出來了
      打噴嚏後鼻子的管子跑出來一大截
      爸爸半夜把鼻胃管拔掉
      鼻管的刻度跟昨天不一樣，變長了
      嘴巴裡看到鼻胃管捲成一圈
      鼻胃管好像移位，還能灌嗎
      洗臉時勾到，鼻子那條灌食管出來一半
      阿嬤的鼻餵管整條在枕頭上
      吐完以後鼻胃管位置怪怪的，記號看不到了
      NG管脫落，晚餐還沒灌
  - label: contact_today
    kind: feed_cough
    language: zh-Hant
    texts: |
      灌食灌到一半嗆咳
      今天喝水都會嗆到
      媽媽吃完粥聲音濕濕的，咳不停
      抽痰抽到像配方奶的東西
      一開始滴營養品就咳嗽，停掉就好
      這兩餐管灌都咳到臉紅
      吞布丁一直嗆，前幾天不會
      爸爸邊灌邊咳還要繼續嗎
      餵完之後喉嚨呼嚕呼嚕的又猛咳
      練習喝湯時有湯從氣切咳出來
  - label: contact_today
    kind: confusion
    language: zh-Hant
    texts: |
      爸爸今天突然不知道自己在哪裡
      他一直說天花板有蟲，以前不會這樣
      媽媽從昨晚開始胡言亂語
      阿公認不得我了，早上還好好的
      先生半夜吵著要去上工，以為在家裡
      答非所問，整個人怪怪的
      她寫的字今天都看不懂，日期也搞錯
      開完刀後變得很混亂，一直想扯管子
      人是醒的，但一直對著空氣比手畫腳
      我哥忽然忘記自己開過刀
      這兩天迷迷糊糊，把護理師當成他妹妹
  - label: contact_today
    kind: calf
    language: zh-Hant
    texts: |
      一隻腳比另一隻粗很多
      爸爸小腿肚紅紅熱熱的
      躺了幾天，右腳小腿脹痛，踩地更痛
      小腿硬硬的，一捏就痛，有點腫
      媽媽單邊腳腫到襪子穿不下
      膝蓋後面到腳踝今天都腫了，只有一邊
      沒開刀的那隻小腿怎麼腫腫燙燙的
      以為是抽筋，可是小腿腫了兩天
      他腿肚繃得很緊，顏色比較紅
      腳肚腫痛會不會是血栓
  - label: contact_today
    kind: fever
    language: en
    texts: |
      Temp is 38.2, surgery was eight days ago
      dad's had a fever since we got home from the operation
      No chemo, but I'm hot and shivery and reading 100.9
      running a temperature again after the stitches came out
      She's feverish tonight, one week post op
  - label: contact_today
    kind: neck_leak
    language: en
    texts: |
      yellow pus coming from my neck stitches
      When I sip water it dribbles out of the wound
      His neck dressing is wet with what looks like spit
      the cut under her jaw is oozing and smells bad
      Drain fluid turned milky today
  - label: contact_today
    kind: swelling
    language: en
    texts: |
      New puffy lump by the scar this morning, breathing fine
      his jaw is more swollen than yesterday and red
      My cheek had gone down but it's blown up again
      there's a hot tender bulge under mum's ear
      One side of my neck has started swelling
  - label: contact_today
    kind: nasogastric
    language: en
    texts: |
      The tube in my nose slid out a few inches
      dad pulled his NG out overnight
      I sneezed and the mark on the nose tube has moved
      Her nasal feeding tube is curled up in her mouth
      ng tube fell out before his feed
  - label: contact_today
    kind: feed_cough
    language: en
    texts: |
      He coughs every time the feed runs
      drinks keep going down the wrong way today
      Mum sounds gurgly and splutters after each tube feed
      I started coughing halfway through the formula, twice now
      there's feed in what we suction out
  - label: contact_today
    kind: confusion
    language: en
    texts: |
      she's seeing people in the room who aren't there
      My husband has been muddled since last night, not like him
      he's awake but thinks it's 1985 and keeps picking at the sheets
  - label: contact_today
    kind: calf
    language: en
    texts: |
      one of his legs is bigger than the other and warm
      Back of her lower leg is red, tight and hurts to stand on
      thought it was cramp but the calf has puffed up
