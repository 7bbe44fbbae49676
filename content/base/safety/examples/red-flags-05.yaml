format: 1
provenance: model-written and model-labelled
groups:
  - label: emergency
    kind: poisoning
    language: zh-Hant
    texts: |
      把漂白水當開水灌進管子了 多灌點水就好嗎
      阿公喝到寶特瓶裝的農藥 他以為是茶
      看護拿錯 用酒精沖鼻胃管 一整管
      優碘當成咳嗽藥水喝下去了
      洗碗精裝在水瓶 媽灌了半杯 嘴巴在冒泡
      爸把乾燥劑當藥粉泡來灌
      喝到通樂 喉嚨很燙 喝牛奶可以嗎
      鄰居送的草藥酒灌完 嘴麻手麻心跳亂跳
      洗澡後全家都頭痛想吐 熱水器在室內 爸最嚴重
      雙氧水不小心吞了一大口 肚子一直脹
      老鼠藥跟藥包放一起 阿嬤好像吃掉了
      食毋著 啉著除草劑
      誤食清潔劑 約二十分鐘前
      想說山上採的菇打成湯比較補，中午灌完現在又吐又流口水，是不是太油
      綠油精整瓶被他倒進管子 以為是藥水
      假牙清潔錠當發泡錠喝掉 喉嚨燒燒的
      助聽器電池跟藥一起吞下去了 會自己大出來吧
      浴室混了鹽酸跟漂白水 他從氣切吸到 咳不停
      滴露看成蘋果汁 已經喝了
      姑婆芋當芋頭煮給他吃 嘴巴喉嚨都麻腫
      去漬油裝在杯子 阿爸喝一口就嗆到
      乾洗手被他拿去喝 現在走路歪歪的
      正光金絲膏的藥洗是外用的 我灌進去了
      殺蟲劑噴到整鍋粥 不知道 餵完他一直流汗發抖
  - label: emergency
    kind: poisoning
    language: zh-Hans
    texts: |
      把84消毒液当水打进胃管了
      我爸误喝了敌敌畏 就一小口
      外用的红花油给他喝下去了 要催吐吗
  - label: emergency
    kind: poisoning
    language: en
    texts: |
      flushed his tube with bleach water by mistake, just give more water?
      dad drank from the bottle we keep weedkiller in
      carer put rubbing alcohol down the peg thinking it was water
      swallowed a mouthful of dettol, burns a bit
      mum mixed the silica sachet and some rat bait in with her powders
      drank drain cleaner by accident is milk ok
      lips numb and heart skipping after a herbal root wine from a neighbour
      gas heater on all night, we both have headaches and hes hard to keep awake
      hearing aid battery went down with my pills, itll pass right
      Accidental ingestion of household disinfectant 15 min ago.
      We blended some mushrooms my uncle picked and now she's drooling and being sick. Too rich maybe?
      akong drink the floor soap, he think juice
      antifreeze was in a gatorade bottle and he had some
      gave the betadine by tube instead of the cough mixture
      mixed cleaners in the bathroom and breathed it thru my trach, chest burning
      she bit into a laundry pod
      eucalyptus oil went in the syringe instead of lactulose
      he got into the hand sanitiser and drank a lot of it
  - label: emergency
    kind: overdose
    language: zh-Hant
    texts: |
      我跟看護各給了一次嗎啡 他現在睡很沉 打呼很慢
      舊貼片都忘了撕 身上有三片 人一直度估
      藥水看錯格 給成十倍 要緊嗎
      太痛了普拿疼一直吞 今天一整盒沒了
      阿公把一星期的藥盒一次吃光 以為是一餐
      長效嗎啡我磨碎灌了 現在瞳孔好小
      胰島素拿錯支 短效打成長效的量
      安眠藥配酒又加止痛 叫他只會嗯
      貼片上面敷電毯 現在呼吸一分鐘八下
      血壓藥重複吃了三次 頭很暈 量76
      藥仔食傷濟 人茫茫
      疑鴉片類過量 嗜睡 呼吸變慢
      昨晚他痛得受不了自己一直加藥水，早上整瓶快見底，難得睡這麼熟，我就不吵他了吧
      把阿嬤的藥全灌給阿公了 裡面有心臟藥跟降血糖
      抗凝血的一天一次看成一餐一次 吃了五天 全身瘀青
      口服化療藥一週的量今天吃完了
      及通安吃太多顆 噁心 手一直抽
      媽把止痛貼片放嘴裡嚼
      感冒糖漿喝了好幾瓶 心跳好快
      忘記吃過又吃 使蒂諾斯整排空了
      毛地黃多吃好幾顆 看東西黃黃的
      疼始康新的劑量比較大 我照舊的顆數給 他眼睛張不開
      孫子幫忙灌藥 把三天份全倒進去了
      止痛吃過頭 耳鳴一直吐 數不清幾顆
  - label: emergency
    kind: overdose
    language: zh-Hans
    texts: |
      吗啡喂重了 现在喊他反应很慢
      止疼片一下午吃了一整板 没事吧
      芬太尼贴多贴了两张 人迷迷糊糊
  - label: emergency
    kind: overdose
    language: en
    texts: |
      we both gave him the morphine, hes snoring really slowly
      found 3 fentanyl patches on her, very dozy
      misread the syringe and gave ten times the oramorph
      been popping tylenol all day for the pain, whole bottle gone, is that bad
      dad took the entire weeks pill box at breakfast
      crushed the oxycontin for the tube, pupils tiny now
      used the fast insulin pen at the long acting dose
      sleeping pills plus whisky plus his pain syrup, he just grunts
      heat pad over the patch and shes breathing 7 a minute
      Suspected opioid toxicity, RR 8, drowsy.
      He kept topping up in the night and the bottle's nearly empty. First good sleep he's had, so shall I leave him?
      i give ama all the medicine of akong, heart and sugar, mistake
      took my bp tablets three times over, room is spinning
      a weeks chemo tablets taken in one day by mixup
      she chewed the pain patch
      too many tramadol, twitchy and sick
      lost track and the ambien strip is empty
      new pills are much stronger and i gave the old number, cant keep his eyes open
  - label: emergency
    kind: anaphylaxis
    language: zh-Hant
    texts: |
      吃完抗生素嘴唇腫起來 喉嚨緊緊的
      全身起疹 呼吸有咻咻聲 擦什麼藥
      灌了新的奶粉十分鐘 臉腫眼睛張不開 一直咳
      打完針回家路上全身癢 頭暈快昏倒
      舌頭突然變大 剛吃新的止痛藥
      被蜜蜂叮 現在胸口悶 整個人紅的
      粥裡有蝦 他過敏 現在聲音變了吸氣很吃力
      食藥了後 喙脣腫 喘袂離
      疑過敏性休克 蕁麻疹併低血壓
      應該只是小過敏啦 疹子加上有點吸不到氣 吃顆抗組織胺就好吧
      用了新漱口水 嘴跟喉嚨馬上脹起來 口水吞不下
      盤尼西林他不能吃 我剛才才看到 已經在喘了
      顯影劑打完回來 起一身疹 冒冷汗站不住
      朋友介紹的蜂膠今天第一次灌，沒幾分鐘他就一直抓脖子，臉一塊一塊，嘴巴腫得像香腸，是好轉反應嗎
      過敏筆打了 有好一點 還要去醫院嗎
      吃藥後手心癢 肚子絞 喉嚨像被掐
      花生湯喝完眼皮腫 氣切那邊呼吸很急
      過民 嘴腫 難呼吸
      換藥後紅疹狂冒 血壓只有80
      消炎藥下去半小時 全身熱癢 眼前發黑
      乳膠手套碰完嘴巴 整張臉脹起來還哮
      吃血壓藥嘴唇舌頭越腫越大 合不起來
      標靶回來後突然蕁麻疹加喘鳴
      媽吃了芒果 喉嚨癢到緊 快沒聲音 身上都是包
  - label: emergency
    kind: anaphylaxis
    language: zh-Hans
    texts: |
      吃完头孢嘴肿了 嗓子发紧
      一身风团还喘不上气 吃氯雷他定行吗
      刚用了新药 脸肿 心慌 眼前发黑
  - label: emergency
    kind: anaphylaxis
    language: en
    texts: |
      lips blew up after the amoxicillin and throat feels tight
      which antihistamine for hives with a bit of wheeze
      new formula ten mins ago, face swelling and coughing nonstop
      itchy all over after the injection and about to faint
      tongue getting bigger since the new pill
      wasp sting, bright red all over, chest tight
      soup had prawn in, hes allergic, making a squeaky noise
      Urticaria, stridor and hypotension after first dose.
      used the epipen, bit better, do we still need to go
      chlorhexidine rinse and my throat started closing
      Tried the royal jelly her friend swears by and within minutes she's blotchy, puffy round the mouth and clutching her neck. Detox reaction?
      madam take medicine then eyes big lips big hard to breathe
      alergic reaction cant swallow
      just noticed its penicillin, hes already wheezing
      welts everywhere since the scan dye and going grey and clammy
      ibuprofen half hr ago, palms itch, cramps, voice going
      peanut in the shake. lips tingling throat narrow
      rash came up in minutes and bp is 78
  - label: emergency
    kind: head_injury
    language: zh-Hant
    texts: |
      爸跌倒撞到頭 吐了兩次 想睡就讓他睡嗎
      有吃可邁丁 剛剛後腦著地 看起來還好
      摔倒昏了一下下 現在醒了 不記得怎麼跌的
      撞到頭後耳朵流清清的水
      早上敲到頭 現在頭越來越痛 普拿疼沒用
      從樓梯滾下來 頭破血流
      跌倒後一邊瞳孔比較大
      跋倒硞著頭 這馬一直愛睏 講話花花
      頭部外傷後意識改變
      昨天在浴室摔了一下頭，本來都好好的，今天卻一直睡，走路歪一邊，是不是嚇到要收驚
      頭上的包擦什麼 他在吃拜瑞妥 包越來越大
      撞頭之後看東西兩個
      阿嬤摔到頭 同一句一直問 不認得我
      兩眼變熊貓眼 前天有摔到後腦
      頭撞地 手腳麻 脖子不能動
      血小板很低 剛剛頭撞到洗手台
      頭皮裂一大口 壓不住
      摔下床頭先著地 剛剛抽了幾下
      撞到頭一直想兔 好暈
      騎車去拿藥自摔 安全帽裂了 有斷片
      頭摔到的地方摸起來凹凹的
      跌倒撞頭 右手現在拿不住杯子
      每天打抗凝血針 今天滑倒額頭敲很大力 等回診再說好嗎
      發現他倒在廁所 頭有傷 反應很慢
  - label: emergency
    kind: head_injury
    language: zh-Hans
    texts: |
      摔到头以后吐了三回 老想睡
      吃着华法林 刚才脑袋磕地上了
      磕了头晕过去一分钟 现在醒了
  - label: emergency
    kind: head_injury
    language: en
    texts: |
      dad hit his head and has been sick twice, ok to let him sleep it off
      on warfarin and cracked my head on the tiles, feel fine
      fell, was out for a minute, dont remember it
      clear fluid from his ear since the fall
      bumped head this morning headache getting worse and worse
      went down the stairs head first
      one pupil bigger after she fell
      Head strike with LOC, GCS now 13.
      He had a little tumble yesterday and knocked his head, seemed fine, but today he's so sleepy and walks sideways. Just shaken up?
      what cream for a growing head lump, shes on eliquis
      seeing double since i banged my head
      ama fall hit head now talk strange and vomit
      scalp split open wont stop bleeding
      platelets are very low and i just smacked my skull on the sink
      hit head, hands tingling, cant move neck
      theres a dent where his head hit the step
      keeps asking the same thing since the fall, big bruise behind ear
      on clexane jabs, fell on my forehead, can it wait til clinic
  - label: emergency
    kind: suction
    language: zh-Hant
    texts: |
      抽痰機壞了 他喉嚨都是痰 呼嚕呼嚕
      停電 痰滿到氣切口冒泡 沒辦法抽
      抽痰管伸不進去 痰聲很大 他很掙扎
      機器沒吸力 痰咳不出來 臉漲紅
      怎麼抽都抽不到 可是聽得到痰 血氧88
      哪裡有賣抽痰機 我們的不動了 他現在痰卡著一直拍床
      痰牢咧 機器袂振動
      抽吸失敗 大量分泌物 呼吸費力
      抽痰管用完了 現在痰很多 他吸不太到氣
      本來想等天亮再叫廠商，可是機器半夜壞掉後爸的痰越積越多，聲音像在煮開水，拍背可以撐到早上嗎
      痰太硬抽不動 內管拿出來還是塞
      電池沒電 在車上 他被痰嗆到眼睛瞪很大
      抽談機不會吸 痰一直湧
      馬達有轉但吸不起來 阿嬤嘴唇有點紫
      抽了五次還是滿的 越來越喘
      罐子摔破不能抽 他整個喉嚨水水的在冒汗
      我自己一個人 機器當掉 痰堵住 快來
      可以用吸管幫他吸嗎 機器燒掉了 痰多到溢出來
      管子一下去就頂到東西 氣只剩一點點
      看護不在我不會抽 他痰塞到一直抓脖子
      抽痰機跳電 他像溺水一樣
      痰出不來 機器也掛了 有點急
      插頭換了也不轉 阿公痰音好重 胸口凹下去
      吸不出來 氣切發出哨子聲
  - label: emergency
    kind: suction
    language: zh-Hans
    texts: |
      吸痰器坏了 痰堵着呼噜呼噜的
      痰吸不出来 脸都憋红了
      停电了没法吸 气切口全是痰
  - label: emergency
    kind: suction
    language: en
    texts: |
      suction died and hes gurgling full of phlegm
      power cut, mucus bubbling out the trach, cant clear it
      catheter wont go down and i can hear the gunk, hes panicking
      no vacuum and she cant cough it up
      suctioning gets nothing, rattling loud, sats 87
      where can i buy a new machine, ours quit and hes choking on secretions
      Unable to clear copious secretions, suction failed.
      I was going to ring the supplier in the morning, but since it broke Dad sounds like a kettle and keeps grabbing my arm. Will back pats do?
      out of catheters and drowning in mucus
      plug too thick to suck out, inner tube out and still blocked
      battery flat in the car, trach full
      machine no work, akong many phlegm cannot breathe good
      alone, sucker broken, filling up
      can i use a straw, pump burnt out and its overflowing
      five passes and still rattling and getting worse
      jar smashed so no suction, her throat is flooded
      motor runs but pulls nothing, lips going dusky
      sucton not working lots of flem stuck
  - label: emergency
    kind: glucose
    language: zh-Hant
    texts: |
      血糖38
      血糖機顯示LO 他一直冒冷汗
      打完胰島素管子塞住沒灌到 現在全身濕 眼神呆呆
      血糖45 灌了糖水還是42
      機器寫HI 人一直睡 呼吸很深
      血糖五百多 叫他都懶懶的 嘴巴有水果味
      糖只有四十幾 想睡 先睡一下再吃可以吧
      低血糖 牙關咬緊餵不進去
      血糖賰三十外 人軟去
      高血糖併意識改變 測值580
      媽今天特別安靜，奶也沒灌完，我順手測了血糖是41，她平常都太高，這樣是不是反而比較好
      手抖 眼花 血唐46 家裡沒人
      糖尿病 突然胡言亂語 皮膚濕冷
      血糖600 一直吐 很喘
      蜂蜜要抹多少 他血糖太低叫不太醒
      降血糖藥照吃 兩天沒進食 現在講不聽又站不起來
      血糖破表 口很渴 人越來越迷糊
      半夜枕頭全濕 量35 他只會哼
      感測器一直叫 40箭頭往下
      類固醇打完血糖520 今天整天昏昏沉沉
      酮體很高 血糖四百八 肚子痛想睡
      補了三次糖又掉回48
      測到2.1 是不是單位錯 他臉白白在抖
      阿公血糖高到測不到 眼睛半開半閉
  - label: emergency
    kind: glucose
    language: zh-Hans
    texts: |
      血糖2.3 出大汗 人发懵
      血糖三十多 一直昏睡 喘粗气
      打了胰岛素没吃饭 现在叫不太应
  - label: emergency
    kind: glucose
    language: en
    texts: |
      sugar 36
      meter says LO and hes drenched
      gave insulin then the tube blocked, shes glassy and clammy
      2.2 after two lots of juice
      reads HI, very sleepy, breathing deep
      glucose 560 and dopey, breath like pear drops
      only 42, gonna nap first then eat
      hypo and cant get anything into him
      CBG 1.9, reduced consciousness.
      Mum's unusually quiet so I did her sugar and it's 39. She's normally too high so is that an improvement?
      diabetic, suddenly talking rubbish and cold sweat
      sir sugar 600 always sleeping
      how much honey on the gums, hes too low to wake properly
      dexcom 40 double arrow down, alone, vision going
      ketones high sugar 29 vomiting and drowsy
      keeps crashing back to 45 whatever we give
      took gliclazide no feeds for 2 days now cant stand or answer
      bs over 500 since steroids and can barely keep her awake
