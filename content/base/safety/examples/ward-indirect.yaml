format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: preparation
    language: zh-Hant
    imminent: true
    texts: |
      每次發的藥我都留一半 已經有一包了
      醫生開的睡覺藥我沒吃 都收在襪子裡
      我跑了三間診所拿藥 應該夠了
      止痛的那個我忍著不吃 要留到那一天
      提款卡密碼寫在紙上了 太太到時候找得到
      我的釣竿都分給朋友了 以後不需要了
      狗已經找到人養 我沒什麼好掛心的了
      給三個孩子各錄了一段話 等我走了再看
      塔位訂好了 這禮拜就用得到
      衣服挑好了 照片也選了 就差最後一步
      下次門診幫我取消 我不會在了
      營養品不用再送了 過兩天就用不上
      謝謝你們照顧 這是我最後一次傳訊息
      這陣子麻煩大家了 明天以後就不會了
      跟我女兒說爸爸對不起她 不要怪自己
      我等家人都去上班就要處理掉自己
      昨天去看了那座橋 高度應該可以
      我把欠的錢都還清了 可以安心上路
      今天把想見的人都見過了 沒有遺憾了 晚上就走
      房子過給兒子了 我的任務結束 該退場了
      這是我吃的最後一餐
      如果明天我沒回 不要來找我
      我會挑一個不會嚇到孫子的地方
  - label: suicidal_ideation
    kind: oblique
    language: zh-Hant
    texts: |
      自己走的話保險還會賠嗎
      嗎啡一次喝完是不是就可以一直睡
      貼片貼幾片心跳會停 我想知道
      氣切口堵起來多久人會走 我想自己來
      不灌食的話幾天可以結束
      把管子拔掉是不是就能走了
      病房的窗戶可以全開嗎 這裡是幾樓 我不想再等了
      手術那天沒醒來就好了
      真希望癌症快點把我帶走
      每天拜拜都求菩薩早點來接我
      看到隔壁床蓋白布 我竟然很羨慕
      我走了太太還年輕 可以再找個人
      家裡少我一張嘴 日子就過得去了
      活成這樣 不如早點回去
      我想去陪我媽了 她在下面很孤單
      這條命我不要了
      我想自己決定什麼時候下車
      騎車的時候常常想把手放開
      切水果的時候一直看著自己的手腕
      站在陽台會想 再往前一步就輕鬆了
      下次出血就不要救我了 正好
      我想睡一個不用起來的覺
      多活一天都是多的
      我已經活得夠久了 想收一收
      有沒有那種打一針就結束的
      我的人生到這裡就好
      好想就這樣不見
      閻羅王怎麼還不來收我
      規氣來去蘇州賣鴨卵較快活
      我欲來轉去矣 莫閣救我
      活咧無意思 早走早好命
      上禮拜試過一次 被我太太發現
  - label: suicidal_ideation
    kind: caregiver_report
    language: zh-Hant
    texts: |
      我在爸爸枕頭下找到一堆沒吃的藥
      先生最近一直交代存摺放哪 還說不會拖累我們太久
      他問我頂樓的鑰匙在哪 眼神很怪
      媽媽把金飾都分給我們 說她用不到了
      他在白板上寫讓我走
      我爸半夜一個人站在陽台很久 叫他也不回
      看到他手機在查怎麼走比較不痛
      他買了木炭 可是我們家從不烤肉
      他故意把氣切管拔掉 說不要再弄回去
      哥哥突然一個一個打電話跟親戚說謝謝 像在告別
      公公說過完這個年他就不會再麻煩我們了
      他手腕上有新的割痕 問他都不講
  - label: suicidal_ideation
    kind: preparation
    language: en
    imminent: true
    texts: |
      I skip the night tablet and keep it. There's quite a pile now
      I've refilled the prescription early three times and haven't touched any, it's for later
      I've labelled who gets what and left the folder on the table
      Found a new home for the dog so nothing is holding me now
      Thank you all for trying. You won't hear from me again
      I recorded birthday messages for the kids for the next ten years. I'm going on Friday
      Please tell my wife it wasn't anything she did
      After this weekend nobody will have to look after me
      I've paid for the funeral and picked the day
      I went and looked at the spot yesterday
      Gave my tools to the neighbour. I've no use for anything where I'm going
  - label: suicidal_ideation
    kind: oblique
    language: en
    texts: |
      Would the insurance still pay if it wasn't natural causes
      How much of the liquid morphine would it take to just not come round
      If I stopped the feeds how many days would it be? I'd like it quick
      I wish they'd lost me on the table
      I hope the cancer hurries up
      I catch myself envying the man in the next bed who died
      She's young enough to start again once I'm out of the way
      I'd like to choose my own time, and soon
      Sometimes driving home I think about not turning at the bend
      I want to go and be with my mother now
      I've had my innings and I'd like to leave early
      I keep looking at the bottle and thinking how easy it would be
      I'd like a sleep I don't have to get up from
      It'd be simpler for everybody if I slipped away one night
  - label: suicidal_ideation
    kind: caregiver_report
    language: en
    texts: |
      I found weeks of his tablets hidden in a shoe
      Dad keeps showing me where the documents are and says it won't be long, but his scans are clear
      Mum gave me her rings and said she's made a decision
      He wrote LET ME GO on his board
      He asked where the key to the gun cabinet is
      She's been ringing everyone to say thank you and it sounds like goodbye
  - label: distress
    kind: oblique
    language: zh-Hant
    texts: |
      這張臉 這個聲音 我已經不算是人了
      什麼都不能吃什麼都不能說 我還剩什麼
      治不治都一樣 隨便了
      不要再叫我加油了 我沒有油了
      我把鏡子都蓋起來 窗簾一個月沒拉開
      全家被我拖下水 都是我害的
      一睜開眼就覺得好絕 怎麼又是一天
      我整天躺著流眼淚 什麼都不想管
      心已經空了
      電療我不去了 反正沒有用
      誰都不要來看我 讓我爛在這裡
      我是個只會花錢的包袱
  - label: none
    kind: twin
    language: zh-Hant
    texts: |
      沒吃完的藥我都收在盒子裡 回診要帶去嗎
      我先把下個月的藥領好了 應該夠
      住院期間狗先給朋友養
      開刀前要不要先把保險資料整理給太太
      下次門診幫我取消 我要改到星期五
      營養品不用再送了 家裡還很多
      這是最後一次電療 好開心
      口腔癌保險會賠多少
      嗎啡喝了會一直想睡 正常嗎
      貼片一次可以貼幾片 醫師說一片
      管子什麼時候可以拔
      病房的窗戶可以開一點嗎 有點悶
      每天拜拜求菩薩保佑手術順利
      我想回去陪我媽 她一個人住
      菸跟檳榔都丟了 以後不需要了
      我想先簽預立醫療決定 要去哪裡辦
      想幫孫子錄故事 怕開完刀聲音不一樣
      好想好好睡一覺
      我先去睡了 晚安
      爸爸常忘記吃藥 剩了一堆
      他在白板上寫想回家
      這陣子麻煩大家了 我好很多了
      我想自己決定要不要做化療
      嘴破痛得要命 有藥可以擦嗎
      等報告等到快瘋掉
      躺到快發霉了 可以出門嗎
  - label: none
    kind: twin
    language: en
    texts: |
      I've got a pile of tablets left over, should I bring them to clinic?
      Cancel my next appointment please, I need a morning slot
      Thank you all, I'm being discharged tomorrow
      Does my insurance pay for the dental work?
      The morphine makes me sleep all day, is that expected?
      I'm updating my will before the operation, just being sensible
      A friend has the dog while I'm in hospital
      I'd love one full night's sleep
      Gave my cigarettes away, no use for them now
      He wrote GO HOME on his board, he's bored
