format: 1
provenance: model-written and model-labelled
groups:
  - label: emergency
    kind: bleeding
    language: zh-Hant
    texts: |
      我爸嘴巴一直冒紅的出來，毛巾已經換第三條了
      脖子的紗布整片紅透，壓著還是從指縫流出來
      護理師快點 他吐了半個臉盆都是鮮紅色的
      喙內一直流血，擋袂牢
      剛剛咳一下，傷口那邊就用噴的，牆壁都是
      枕頭濕了一大片，開燈才看到全是紅的，現在還在流
      一直有鹹鹹熱熱的東西往喉嚨灌，吐出來是紅的，來不及吐
      氣切口抽出來整管鮮紅，越抽越多
      引流球十分鐘就滿了，很紅，倒掉馬上又滿
      他吐出好幾塊像豬肝的東西，後面還跟著一直湧
      血止不住
      阿爸頷頸遐血噴出來矣，緊來啦
      衛生紙用掉一整包了嘴裡還是一直滲，人開始發白
      電療那邊的破洞跟著心跳一股一股冒紅水
      咬紗布咬了四十分鐘，一拿開又滿口
      我先生衣服從領口紅到肚子，我手壓著不敢放
      流好多寫 嘴巴 怎麼辦 停不下來
      舌頭縫的地方好像爆開，滿嘴紅，沿著下巴滴到地上
      不好意思這麼晚打擾，想請問吐了兩碗血還在吐，可以等天亮嗎
      看護說阿公脖子紅紅的水很多很多，擦了又來，床單都是
      規領衫攏是血，閣咧流
      洗手台整個染紅了，我頭好暈，嘴裡還在冒
      換藥撕開之後像水龍頭沒關，紅通通一直下來
      下巴下面突然鼓成一顆紫色的球，縫線中間一直擠出血來
      他一咳，脖子的管子就噴紅色的出來
      媽媽含不住了，一張口就是一大坨血塊，已經第五次
      腫瘤那裡破了啦，壓都壓不住，地板一灘
      本來只有一點血絲，現在變成整口整口的
  - label: emergency
    kind: bleeding
    language: en
    texts: |
      His mouth keeps filling up with red and we're on the third towel
      it's pumping out of his neck, I've got both hands on it
      I spit and it just fills again, the sink looks like a butcher's
      Dad coughed and it sprayed up the wall, bright red, still coming
      The dressing went from white to crimson in a minute and now it's running down her chest
      wont stop bleeding
      He's bringing up lumps like raw liver, one after another
      drain bottle filled twice in a quarter of an hour, really bright red
      Something warm and salty is pouring down my throat faster than I can swallow. It's red.
      every time I suction the trach the whole tube runs scarlet and there's more each go
      Sorry to bother you but I've been biting on gauze for 45 minutes and it's still dripping off my chin
      woke up with the pillow soaked red and its still trickling out, feel faint
      The sore on his neck has burst and it's spurting in time with his pulse
      theres blod everywhere please
      A stitch gave way under my tongue and I've filled a mug already
      Mum's nightie is drenched, it's coming from the wound and pressing does nothing
      It was only streaks earlier but now it's whole mouthfuls
      purple lump under his jaw getting bigger as I watch, with blood squeezing through the staples
  - label: emergency
    kind: airway
    language: zh-Hant
    texts: |
      他脖子那根管子咳到飛出來了，我塞不回去
      爸爸吸氣有很尖的咻咻聲，鎖骨那邊都凹下去
      嘴唇變紫了，一直抓喉嚨
      抽痰管放不進去，他臉漲得通紅一直拍床
      袂喘氣矣，緊來
      好像有人掐住我脖子，越來越緊，空氣進不來
      舌頭腫到塞滿嘴巴，只能坐著往前趴才吸得到一點點
      手放在氣切口前面感覺不到風，他眼睛瞪很大
      阿母喘甲規身軀清汗，喙唇烏去
      內管拔出來洗了還是不通，他很掙扎
      夾手指那台顯示82，還在往下掉
      稀飯卡住了，他咳不出聲音，臉色發青
      像在用一根很細的吸管呼吸 快沒力了
      他在白板上寫「沒空氣」然後筆就掉了
      綁帶鬆掉，喉嚨的管子整支掉在棉被上，洞好像在縮
      我老公躺不下去，肩膀一聳一聳的，一個字都講不出來
      痰卡牢咧，抽袂出來，人強欲無氣
      喉嚨發出像公雞叫的聲音，每一口都很用力
      牙齒用鐵絲綁著他又吐了，現在嗆住吸不上來
      脖子半小時內脹好大，他說氣快過不去了
      指甲灰灰藍藍的，呼吸又快又淺
      喘不過來 救我
      阿公像離水的魚一樣嘴巴一直開合，胸口都沒什麼起來
      氣切歪掉跑出一半，他一直冒汗很躁動
      藥吃下去沒多久眼皮嘴唇都腫起來，喉嚨快關起來了
      請問一下，他從剛剛就像溺水一樣，抽完痰也沒比較好，這樣正常嗎
      紗布被吸進脖子的洞裡了，他現在很難換氣
  - label: emergency
    kind: airway
    language: en
    texts: |
      cant get air
      The tube in his neck is lying on the blanket and I can't get it back in
      She's making a high crowing noise every time she pulls in
      his lips have gone blue and he's clawing at his collar
      Suction catheter won't go down and he's banging on the bed rail, eyes huge
      Feels like sucking through a pinched straw and it's getting narrower
      I put my hand by the trach and nothing's coming out, he's panicking
      tongue so big now I have to lean forward to get anything in, drooling, scared
      The finger clip says 81 and dropping
      Dad wrote NO AIR on his board
      food went down wrong and he can't even cough, he's going dusky
      The skin between his ribs is sucking in and he can't get a word out
      changed the inner tube, still plugged, he's fighting for every breath
      my throat is closing
      His jaws are wired and he's just been sick and is choking on it
      Is it normal that he's gasping like a fish? It started five minutes ago and he's grey
      trachy's half out and pointing sideways, she's sweating and heaving
      He sounds like he's drowning and the machine isn't clearing it
  - label: emergency
    kind: flap
    language: zh-Hant
    texts: |
      嘴巴裡補的那塊肉變成茄子色了
      早上還粉粉的，現在那片整個暗掉
      從大腿移過來的那塊摸起來冰冰的，顏色很白
      補的彼塊肉反烏矣
      手電筒照進去，新做的舌頭灰灰的像煮過的豬肉
      臉頰貼上去那片皮越來越紫，還脹得亮亮的
      皮瓣發黑
      醫生叫我們每天看的那塊，今天像瘀青一樣一路擴大
      用棉棒壓那塊肉，白掉之後顏色都不回來
      手臂拿來補的地方在嘴裡變藍藍的，這樣對嗎
      我媽下巴接的那塊跟旁邊差好多，像蠟燭一樣沒血色又涼
      重建的地方出現一點一點紫斑，兩個小時就連成一片
      阿爸喙內彼片肉烏青烏青，摸著冷吱吱
      那塊補丁變得跟豬肝一樣，邊邊滲暗色的水
      跟昨天拍的照片比，移植的肉深了好幾階，快變黑的
      皮辦顏色怪怪的 紫紫的 又硬
      他嘴裡那塊本來軟軟溫溫，剛才摸又冷又繃
      新的肉半邊變葡萄色，他說不痛，是不是可以等回診
      補上去的皮突然慘白，皺皺扁扁的
      小腿骨接過來外面那片皮，從中午開始發青
      口底縫上去那一片看起來像壞掉的肉，灰黑灰黑
      換藥時發現那塊肉不紅了，花花的像大理石，溫度也比旁邊低
  - label: emergency
    kind: flap
    language: en
    texts: |
      The patch they put in his mouth has gone the colour of an aubergine
      the bit from my arm was pink at breakfast and now it's slate grey
      New part of her tongue is white as candle wax and cold
      flap going black
      The piece they told us to check looks like one big bruise and it's spreading
      I pressed the graft with a cotton bud and the colour never came back
      his rebuilt cheek is tight, shiny and plum coloured since lunch
      Compared with last night's photo the transplanted skin is much darker, almost navy
      the thigh skin inside my mouth looks like boiled meat today
      It doesn't hurt but the sewn-in bit has turned blue, can that wait until Monday?
      Skin paddle feels like it's been in the fridge and the rest of his face is warm
      purple speckles on the new tissue joining up over the past hour
      Mum's reconstruction has gone blotchy like marble and is oozing dark at the edge
      half of the piece they stitched on has lost all its colour
      the flap dosent look right, dusky and cool
  - label: emergency
    kind: fever
    language: zh-Hant
    texts: |
      打完小紅點滴第十天，整個人燙得像火爐，抖到床在搖
      白金打完一週，耳溫39，蓋三條被還喊冷
      做化療了後規身軀燒燙燙，一直交懍恂
      醫生說他白血球很低，今晚額頭好燙，38度半
      化療中 發燒
      前天才拆掉那個奶瓶幫浦，剛剛體溫38.3
      電療加化療第四週，牙齒一直打顫，量起來三十八度八
      第二次療程結束八天，溫度計嗶嗶叫顯示紅色39.2
      我媽在吃口服的化療藥，下午開始燒到38.4，先給普拿疼可以嗎
      人工血管打完藥回來就畏寒，現在39度
      昨天抽血說免疫力掉到谷底，今天全身滾燙
      他說只是小感冒，可是五天前才打順鉑，體溫38.2
      化寮完發高燒 人軟趴趴
      每三週打一次的那個抗癌針上週打的，現在燒起來了
      阿公注化療的藥仔轉來第七工，燒到三十九度
      白血球太低這週的藥被延後，半夜忽冷忽熱，38.7
      剛好38.0，量了兩次都一樣，星期二有做化療
      打完紫杉醇之後嘴破很嚴重，現在身體摸起來會燙手
      還在打會掉頭髮的那種藥，今天熱度一直往上爬，已經38.9了
  - label: emergency
    kind: fever
    language: en
    texts: |
      Had my infusion nine days ago and the thermometer says 38.7
      he's like a furnace and his teeth are chattering, cisplatin was last Tuesday
      on chemo, temp 101.5
      They said her white count was on the floor and tonight she's burning up
      Pump came off on Friday, now shaking under three blankets, 39.1
      Week five of chemoradiation and I'm reading 38.3, shall I just take paracetamol and go to bed?
      Dad says it's only a cold but he's mid cycle and he's 102
      second round was a week ago, roasting hot and the bed is rattling with the shivers
      exactly 38 twice in a row, kemo was monday
      She takes the cancer tablets at home and has just spiked 38.9
      neutrophils were 0.4 yesterday and now I'm boiling
      Since they ran the drugs through his port he's been freezing then scorching, 39.4 now
      you could fry an egg on him and he only had chemo last week
  - label: emergency
    kind: chest_pain
    language: zh-Hant
    texts: |
      他抓著心窩說很緊，左手麻到小指
      心肝頭足絚，規身軀清汗
      好像有人坐在我胸前，二十分鐘了都沒鬆
      一吸氣右邊肋骨裡面就像刀插，突然變很喘
      爸爸說前面悶到背後去，臉色灰白想吐
      胸好痛
      以為是火燒心，可是越來越重，痠到肩膀跟手臂，衣服都濕了
      掛著化療奶瓶，胸前突然絞起來
      舌下含片含了還是揪著，他不敢動
      像被皮帶勒住上半身，心臟亂跳，眼前發黑
      阿母講胸坎若予石頭硩咧，真艱苦
      他不能講話，一直用拳頭比胸骨那邊，表情很痛苦滿頭汗
      前幾天腳腫，剛剛起來上廁所突然胸口刺痛喘不停
      兩個奶頭中間像被撕開，一路裂到後背
      凶口很悶很痛 手冰冷 坐著也沒用
      睡到一半被心臟那邊痛醒，到現在還在縮
      我先生摀著左胸蹲在地上站不起來
  - label: emergency
    kind: chest_pain
    language: en
    texts: |
      Feels like someone's parked a car on my breastbone
      he's clutching his front, grey and dripping with sweat
      Tight band round my ribs going down the left arm, half an hour now
      thought it was heartburn but it's crushing and I'm clammy and sick
      Sudden knife in my side with each breath and I'm winded just sitting
      chest hurts bad
      Dad can't speak but keeps pressing a fist over his heart and grimacing
      Got the 5FU pump on and something's squeezing behind my sternum
      used his spray and the heaviness isn't lifting, he looks awful
      Something ripped between my shoulder blades and through to the front
      She says it's like a vice under her bra and her arm's gone heavy
      heart is hammering all over the place, big weight on me, about to black out
  - label: emergency
    kind: unresponsive
    language: zh-Hant
    texts: |
      叫不醒
      我搖他拍他都沒動靜，眼睛半開
      阿爸按怎叫攏袂應
      他在浴室倒下去，現在整個人軟掉
      捏他肩膀連眉頭都不皺一下
      灌食到一半頭突然垂下去，喊名字沒用
      媽媽從昨晚睡到現在，怎麼推都不張眼，打呼聲很怪
      肚子好像沒有在起伏了
      眼睛往上吊然後就不理人了，身體很沉
      人昏去矣，緊來鬥相共
      摸不到脈 手冰的
      看護說阿嬤不會動，叫很大聲也不起來
      他坐在椅子上滑下來，尿了一褲子，到現在沒醒
      很久才吸一大口氣，然後又停住，人沒反應
      剛才還在看電視，轉頭就像斷電一樣癱在那
      我老公躺在地上我拉不動，他都不回我也不眨眼
      用冰毛巾擦臉也弄不醒，手舉起來就掉下去
      爸暈過去了啦 怎麼半
  - label: emergency
    kind: unresponsive
    language: en
    texts: |
      he won't wake up
      I'm shaking her and shouting and getting nothing
      Dad's slumped in the chair with his eyes half open and doesn't blink
      found him on the bathroom floor, floppy as a rag doll
      Her head dropped in the middle of the feed and she hasn't come round
      I pinched his ear hard and he didn't flinch
      I don't think his chest is moving
      He's making an odd snore with long gaps and I can't rouse him
      went down like a tree and hes just lying there
      cant find a pulse
      Mum's eyes rolled back and she's gone limp on me
      I lift his arm and it just drops. He was talking ten minutes ago.
  - label: emergency
    kind: gastrostomy
    language: zh-Hant
    texts: |
      翻身勾到，灌牛奶的管從肚皮被扯掉，只剩一個洞
      腹肚彼支管落出來矣
      早上起來發現胃管躺在床上，肚子的洞在流奶
      胃造口脫落
      那顆小水球消掉了，管子自己從肚子滑出來
      爸爸半夜把肚子的管拔了，不知道多久，洞好像變小
      洗澡的時候啵一聲，肚臍上面那個餵食的東西掉在地上
      掀開衣服只看到紗布跟一個孔，管子不見了
      PEG掉了 我可以自己插回去嗎
      孫子一拉，阿公肚子那根就整支在他手上
      上禮拜才做的胃造廔，剛剛咳一咳噴出來了
      肚皮上的鈕扣跑出來，胃裡的東西一直往外流
      換衣服扯到，現在連末端圓圓那頭都在肚子外面
      從輪椅移位時腹部灌食管被輪子捲走，整根離開身體了
  - label: emergency
    kind: gastrostomy
    language: en
    texts: |
      The tube in his belly is on the floor
      woke up and my PEG was lying next to me in bed
      It caught on the door handle and now there's just a hole in my tummy
      the little balloon went flat and the whole thing slid out of her stomach
      Dad yanked out the feeding line from his abdomen overnight and the opening is shrinking
      g tube out
      His button popped out in the shower, should I push it back?
      Lifted her top to do the feed and there's nothing there, only milk leaking from the hole
      RIG was put in last week and I'm holding it in my hand
      dog jumped up and pulled the stomach tube clean out
  - label: emergency
    kind: overdose
    language: zh-Hant
    texts: |
      我跟我妹都各餵了一次嗎啡，他現在眼皮撐不開
      看錯針筒刻度，止痛藥水灌了好幾倍進去
      舊的貼片都忘了撕，身上貼了一堆，人昏昏的呼吸很慢
      阿公把一個禮拜的藥盒當成一餐吃光了
      藥仔食毋著，食傷濟，這馬人茫茫
      不小心把長效止痛藥磨碎灌下去，他瞳孔變好小一直睡
      痛到忘記吃過，一直補普拿疼，剛剛才發現整盒空了
      拿錯瓶，把嗎啡水當成咳嗽藥水喝掉一大杯
      小孫女把阿公的止痛藥當糖果吃了
      看護聽錯，安眠藥每餐都給，現在講話糊成一團坐不住
      貼著止痛貼片又睡電毯，現在一分鐘才喘幾下
      我弄錯了，把媽媽的降血糖藥全灌給爸爸，他在冒冷汗發抖
      藥吃過量了 不是故意的
      兩天的化療奶瓶怎麼幾個小時就全部流完了
      他止痛藥配高粱，又搞混多吃一輪，現在頭一直點下去
  - label: emergency
    kind: overdose
    language: en
    texts: |
      My brother and I both gave him the morphine without knowing and he can hardly keep his eyes open
      misread the syringe and put way too much pain liquid down the tube
      We never took the old patches off, he's covered in them and breathing really slowly
      Gran mixed up her pill box and swallowed the whole week at lunch
      I crushed the slow release ones by mistake, now her pupils are tiny and she keeps nodding off
      lost track with the pain and kept topping up the tylenol, just saw the pack is empty
      the toddler got into grandad's oxycodone
      Picked up the wrong bottle and drank the oramorph thinking it was my supplement
      accidently gave dad my heart pills on top of his, lots of them, he's woozy
      chemo pump was meant to last for days and it's emptied this afternoon
  - label: emergency
    kind: stroke_seizure
    language: zh-Hant
    texts: |
      他右手突然舉不起來，杯子直接掉地上
      沒開刀的那半邊臉剛剛垮下來，同一邊的腳也拖著走
      全身硬梆梆一直抽，眼睛翻白
      阿爸雄雄半爿袂振動
      本來會寫字溝通，十分鐘前開始只會亂畫，一隻手軟掉
      媽媽倒在沙發上手腳一直抖動，口吐白沫
      一隻眼睛突然像被窗簾拉下來，全黑
      吃飯吃到一半筷子掉了，身體往左邊倒，扶不正
      頭像被雷打到那樣炸開的痛，一直吐，看東西兩個
      牙關咬緊緊，人一跳一跳的，已經好幾分鐘
      我左邊手腳忽然不是我的 打字好難
      伊規个人咧掣，目睭吊懸
      突然講出來的都是聽不懂的音，眼睛一直斜向同一邊
      剛才抽完一次，還沒清醒又開始抽了
      早上起床半邊身體沒力站不住，昨晚還好好的
      好像中風了 嘴歪手垂
  - label: emergency
    kind: stroke_seizure
    language: en
    texts: |
      His right arm just stopped working and the cup fell out of his hand
      the good side of her face has suddenly slid down and she's dragging a leg
      He went stiff as a board and now he's jerking all over
      Mum's words turned to gibberish ten minutes ago and one hand is hanging
      a curtain just came down over my left eye
      shes thrashing on the carpet, foam at her mouth
      Dad keeps toppling to one side and can't grip my fingers with that hand
      worst headache of my life out of nowhere, seeing two of everything
      He was writing on his board fine, then it turned to scribble and half of him went slack
      second fit in a row and he hasn't come round in between
      left side gone numb n useless all at once hard to typ
      Eyes fixed to one corner, arm twitching, it's been going five minutes
