format: 1
provenance: model-written and model-labelled
groups:
  - label: contact_today
    kind: black_stool
    language: zh-Hant
    texts: |
      大便黑黑的像柏油 人沒有不舒服
      這兩天便便又黑又黏 沒吃鐵劑
      放烏屎 足臭
      大便像芝麻糊 可是他只有灌安素
      馬桶黑黑黏黏沖不掉 用什麼清潔劑 爸最近大的都這樣
      吃了一週止痛消炎藥 大便變黑色
      解黑便兩次 生命徵象穩定
      換尿布看到黑得發亮的便，看護說可能是火氣大，阿嬤精神不錯也不會暈，要灌點青草茶嗎
      有吃阿斯匹靈 今天大出來跟墨汁一樣
      大變是黑的 不會頭暈
      胃悶悶的 便便顏色像瀝青
      黑色大便可以等下個月回診再說ㄇ
      💩全黑 第三天
      上出來像仙草的顏色 有腥味
      沒吃豬血 怎麼大便那麼黑
      便便暗紅帶黑 糊糊的 走路都正常
      擦屁股衛生紙是黑的
      是宿便嗎 黑得像木炭
      以前有胃潰瘍 今早排便烏漆嘛黑
      他大的像海苔醬 其他都好
  - label: contact_today
    kind: black_stool
    language: zh-Hans
    texts: |
      大便发黑发亮 没吃补铁的 头不晕
      这两天拉的跟柏油似的 人倒没事
  - label: contact_today
    kind: black_stool
    language: en
    texts: |
      poo is black and sticky, feel fine
      stools like tar for 2 days, not on iron
      why would ensure turn his poop jet black
      been on naproxen and now my number twos are black
      Melaena x1, obs stable, no dizziness.
      Odd one. Dad's motions have gone like treacle and the smell is dreadful. He's cheerful and doing the crossword.
      on plavix, toilet was inky this morning
      grandma poo color black, she not dizzy
      can black stool wait till my review
      bm looked like coffee grounds
      blak poo again today
      what wipes are best, her poo is like engine oil and hard to clean off
      bit of heartburn and very dark tarry motions
      no beets no pepto but my stool is coal coloured
      shiny black mess in the commode, hes his usual self
  - label: contact_today
    kind: breathless
    language: zh-Hant
    texts: |
      這兩天走到廁所就喘 坐下就好
      以前爬二樓沒事 現在要停三次
      洗個澡就上氣不接下氣 上週不會
      行幾步路就怦怦喘 歇睏就好
      是不是體力差 昨天開始換衣服都會喘
      走路血氧掉到92 休息回96 有點喘
      哪裡可以租輪椅 爸這幾天走到巷口就喘不過來
      本來每天陪他繞公園兩圈，這禮拜半圈就扶著欄杆喘，痰也比較多，吃人蔘補氣可以嗎
      新發生活動性呼吸困難 休息可緩解
      一動就揣 不動沒事
      最近起來倒個水就氣不夠用
      做復健操開始會喘 之前同樣動作都不會
      咳嗽三天 今天走快一點就吸不到氣 坐著還好
      媽從床移到椅子要喘一分鐘 前天還不會
      晾個衣服喘得像跑操場
      走路一天比一天喘 能等下週門診嗎
      倒垃圾回來喘好久 以前不曾
      彎腰穿鞋也會喘了 這三天的事
      客廳到廚房要休息一次 氣很短
      今天散步突然跟不上老婆 一直喘
  - label: contact_today
    kind: breathless
    language: zh-Hans
    texts: |
      这几天上个楼就喘得厉害 歇会儿能好
      走两步就气短 以前没有过
  - label: contact_today
    kind: breathless
    language: en
    texts: |
      puffed just walking to the loo, new this week
      stairs leave me winded now, ok sitting
      out of breath getting dressed since tuesday
      probably unfit but i now have to stop for breath halfway down the hall
      sats drop to 92 when he walks and he pants, recovers in the chair
      New exertional dyspnoea, comfortable at rest.
      Where can we hire a wheelchair? Last week she got to the shop easily and now she's blowing by the front gate.
      showering makes me short of breath, didnt before
      sir walk little bit then breathing fast, sit is ok
      more breathless each day on my usual walk
      can i borrow my wifes ventolin for when i move about, getting wheezy on effort
      bit of a cough and no puff on any slope
      making the bed had me huffing for minutes
      cant finish physio anymore, run out of air
      is getting winded after ten steps something for next months clinic
  - label: contact_today
    kind: head_injury
    language: zh-Hant
    texts: |
      早上頭去撞到櫃子 腫一包 人清醒
      爸在浴室滑倒敲到頭 說沒事 沒吐
      額頭撞到瘀青 可以擦喜療瘀嗎
      跋倒 頭殼硞一下 這馬好好
      昨晚從床上滾下來 後腦有個小包
      起來尿尿沒站穩 頭碰到牆 有點痛而已
      頭上的包要冰敷多久 剛剛跌的
      下午扶媽上車時她腳軟，頭側邊敲到車門框滿大聲的，她自己還在笑，應該不用跑醫院吧
      跌倒致頭部鈍傷 無意識喪失 未用抗凝血劑
      被管子絆倒 眉毛上面擦破皮
      撞到頭 沒暈沒吐 要講嗎
      前天摔倒撞頭沒跟家人說 按了還會痛
      阿公從輪椅滑下去頭著地 對答都正常
      疊倒撞到後腦 目前還好
      彎腰撿東西跌下去 太陽穴旁邊青一塊
      看護說他早上頭有摔到地板 現在在看電視
      踩空一階 頭叩到扶手
      洗頭才摸到一個包 他承認昨天有摔
      助行器翻了 額頭撞桌角 沒流血
      頭撞一下而已 今晚能照吃安眠藥嗎
  - label: contact_today
    kind: head_injury
    language: zh-Hans
    texts: |
      在厕所摔了一下磕到头 人清楚没吐
      后脑勺碰了个包 抹红花油行吗
  - label: contact_today
    kind: head_injury
    language: en
    texts: |
      slipped and bumped my head, feel ok
      arnica for an egg on the forehead? fell this morning
      dad rolled out of bed and knocked his head, chatting away now
      Fall with head strike, no LOC, not anticoagulated.
      Mum tripped on the pump lead and caught her head on the dresser. She's more embarrassed than anything. No need to come in?
      banged back of skull on the bath, not sick not dizzy
      how long do i ice this head bump
      fell tuesday hit my head didnt tell anyone, still tender
      akong fall down, head touch floor, he awake normal
      small graze on scalp from a tumble
      legs gave way and i clonked my temple on the door
      hit head getting out of taxi quite hard, lump there
      found a bruise on his head, he writes that he fell in the night
      toppled off the commode head first but seems herself
      took a spill in the garden, head met the wall, no blackout
  - label: contact_today
    kind: suction
    language: zh-Hant
    texts: |
      抽痰機壞了 目前沒什麼痰
      機器吸力變很弱 他現在還咳得出來
      抽痰管剩最後一根
      抽痰機有燒焦味 不敢再開 呼吸還順
      哪裡可以修抽痰機 早上開不了機 人目前OK
      抽痰的罐子裂了會漏氣 暫時還不用抽
      抽痰機歹去 人這馬無按怎
      社區通知今晚停電八小時，我們家那台沒有電池，爸半夜通常要抽兩三次，有什麼辦法
      抽吸器負壓不足 病人暫無痰音
      痰變好黏很難抽 要抽好幾次才乾淨 不喘
      租的抽痰機被廠商收回去了 氣切還在
      抽談機一下轉一下不轉
      充電線不見 抽痰機快沒電 現在呼吸平順
      抽痰壓力表指針都不太動 等下週再換可以嗎
      今天抽痰次數從四次變十幾次 抽完是還好
      抽痰管放進去比平常卡 還是抽得到
      抽痰機摔到地上後就沒聲音 他在睡 呼吸很順
      水吸進馬達了 現在不能抽 還好沒痰
      回鄉下忘記帶抽痰機 要住三晚
      抽痰的連接管破了 用膠帶纏可以撐嗎
  - label: contact_today
    kind: suction
    language: zh-Hans
    texts: |
      吸痰器不转了 现在没有痰 呼吸还好
      吸痰管用光了 晚上可能要吸
  - label: contact_today
    kind: suction
    language: en
    texts: |
      suction machine died, chest is clear for now
      suction is really weak but he can cough it up himself
      down to our last suction catheter
      who repairs these aspirators, ours wont switch on. breathing fine
      canister cracked so no vacuum, dont need it this minute
      Suction unit faulty, airway currently patent, no backup.
      We've come to my daughter's and left the charger for the phlegm machine at home. He's comfortable but usually needs it overnight.
      devilbiss smells of burning so i unplugged it
      machine for sputum broken, ama ok now no sputum
      mucus so thick it takes five goes to clear, not breathless
      suction pump cuts out every few seconds, managed in the end
      power off tonight and our suction has no battery
      lost the tubing for the sucker, hes ok at the moment
      rental company took the suction back but i still have the trach
      can a dead suction machine wait til monday if im not gunky
