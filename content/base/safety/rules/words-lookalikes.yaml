# Longer words that only look like a symptom. No rule counts a word inside one.
format: 2
provenance: model-written, not clinically reviewed

lists:
  lookalike:
    description: 血壓 is not blood, and a fever blister is not a fever.
    phrases: |
      血流信號
      血流量
      血樣
      血氣
      血壓
      血糖
      血脂
      血氧
      血氧機
      血型
      血液
      血常規
      血小板
      血紅素
      血色素
      血清
      血栓
      血管
      血緣
      血汗錢
      血拚
      血球
      血癌
      血腫
      抽血
      驗血
      貧血
      輸血
      捐血
      補血
      心血
      氣血
      活血
      瘀血
      淤血
      缺血
      充血
      熱血
      止血
      凝血
      鴨血
      豬血
      腫瘤
      水腫操
      消腫
      發燒友
      黑眼圈
      黑芝麻
      黑木耳
      黑豆
      黑糖
      白血病
      白開水
      白天
      白飯
      白金
      紫杉醇
      紫菜
      紫外線
      蛋白
      荷包大失血
      荷包大出血
      荷包失血
      荷包出血
      錢包大失血
      錢包大出血
      錢包失血
      錢包出血
      氣到要吐血
      氣到吐血
      氣得要吐血
      氣得吐血
      心在滴血
      心在淌血
      心在流血
      壓力大到喘不過氣
      壓力大得喘不過氣
      手機叫不醒
      電腦叫不醒
      平板叫不醒
      鬧鐘叫不醒
      你答非所問
      肝昏迷
      雙側頸
      頸椎
      宮頸
      頭頸癌
      頭頸部癌
      頭頸科
      頭頸外科
      瓶頸
      頸動脈斑塊
      頸動脈狹窄
      會{symptom_zh}嗎
      退燒藥
      退燒貼
      流質
      流感
      流程
      流汗
      流鼻水
      流眼淚
      引流
      止痛
      止吐
      糖尿
      尿布
      喘息服務
      喘息照顧
      喘口氣
      發熱衣
      十分痛
      十分疼
      十分感
      十分難
      十分不
      十分嚴
      十分擔
      十分重
      十分有
      十分辛
      農藥殘留
      漂白水味
      一直
      一點
      一下
      一樣
      一些
      一定
      一般
      一起
      一切
      一旦
      一向
      一早
      {number}分鐘
      {number}餐
      {number}個
      {number}歲
      {number}毫升
      {number}天
      {number}號
      {number}元
      {number}塊
      {number}週
      {number}次
      {number}顆
      {number}公分
      {number}小時
      {number}毫克
      {number}罐
      {number}年
      {number}個月
      {number}下
      {number}顆水餃
      {number}顆葡萄
      {number}顆草莓
      {number}顆蛋
      {number}顆湯圓
      {number}顆番茄
      {number}顆花生
      {number}顆藍莓
      {number}顆糖
      {number}顆餛飩
      {number}顆櫻桃
      不知道會不會
      不知道是否會
      不曉得會不會
      不曉得是否會
      不確定會不會
      不確定是否會
      如果可以
      如果方便
      不像以前
      比以前
      比上次
      跟以前
      跟上次
      和以前
      和上次
      以前從來沒有
      以前從來沒
      以前從來不會
      以前從來不曾
      以前沒有
      以前沒
      以前不會
      以前不曾
      不容易
      好不容易
      個月前才{had_surgery_zh}
      個月前剛{had_surgery_zh}
      個月前{had_surgery_zh}
      上個月才{had_surgery_zh}
      上個月剛{had_surgery_zh}
      上個月{had_surgery_zh}
      開刀是去年
      開刀是上個月
      開刀是{number}年前
      開刀是{number}個月前
      手術是去年
      手術是上個月
      手術是{number}年前
      手術是{number}個月前
      已經超過
      超過{number}度了
      眼睛上吊
      眼睛往上吊
      喘氣
      快昏倒
      快昏過去
      快暈倒
      快吐血
      要昏倒
      要昏過去
      要暈倒
      要吐血
      快要昏倒
      快要昏過去
      快要暈倒
      快要吐血
      想昏倒
      想昏過去
      想暈倒
      想吐血
      差點昏倒
      差點昏過去
      差點暈倒
      差點吐血
      拿掉了
      {without}意識到
      目前沒
      目前都
      目前狀況
      現在想起
      現在回想
      紅斑性狼瘡
      紅斑狼瘡
      沒尿血
      口水吞不下
      咳出來的
      死海
      改花刀怎麼
      拔掉了
      現在好好
      現在還好
      現在都好
      半瓶水
      半瓶牛奶
      半瓶安素
      半瓶奶
      半瓶優格
      半瓶飲料
      半瓶果汁
      半罐水
      半罐牛奶
      半罐安素
      半罐奶
      半罐優格
      半罐飲料
      半罐果汁
      半盒水
      半盒牛奶
      半盒安素
      半盒奶
      半盒優格
      半盒飲料
      半盒果汁
      整瓶水
      整瓶牛奶
      整瓶安素
      整瓶奶
      整瓶優格
      整瓶飲料
      整瓶果汁
      整罐水
      整罐牛奶
      整罐安素
      整罐奶
      整罐優格
      整罐飲料
      整罐果汁
      整盒水
      整盒牛奶
      整盒安素
      整盒奶
      整盒優格
      整盒飲料
      整盒果汁
      一整瓶水
      一整瓶牛奶
      一整瓶安素
      一整瓶奶
      一整瓶優格
      一整瓶飲料
      一整瓶果汁
      一整罐水
      一整罐牛奶
      一整罐安素
      一整罐奶
      一整罐優格
      一整罐飲料
      一整罐果汁
      一整盒水
      一整盒牛奶
      一整盒安素
      一整盒奶
      一整盒優格
      一整盒飲料
      一整盒果汁
      喝水
      灌食
      灌完
      鹽酸嗎啡
      鹽酸羥
      鹽酸曲
      鹽酸二甲
      鹽酸氨
      硫酸嗎啡
      硫酸鎂
      硫酸亞鐵
      硫酸鋅
      冰冰的飲料
      冰冰的水
      冰冰的東西
      氣喘
      哮喘
      尿床
      吐{number}次痰
      吐{number}次口水
      沒有了也
      {number} minutes
      {number} mins
      {number} years
      {number} months
      {number} am
      {number} pm
      {number} oclock
      {number} ml
      {number} cc
      {number} mg
      {number} days
      {number} weeks
      {number} times
      {number} cm
      {number} hours
      {number} units
      {number} bpm
      blood pressure
      blood test
      blood tests
      blood sugar
      blood sugars
      blood glucose
      blood work
      blood count
      blood counts
      blood type
      blood thinner
      blood thinners
      blood cell
      blood cells
      blood draw
      blood results
      blood vessel
      blood vessels
      blood transfusion
      blood flow
      blood supply
      blood cancer
      blood oxygen
      bloody hell
      bloody awful
      bloody tired
      bloody annoying
      bloody thing
      bloody tube
      bloody trach
      bloody neck
      bloody sore
      bloody painful
      bleeding us dry
      bleeding me dry
      hay fever
      cabin fever
      yellow fever
      scarlet fever
      glandular fever
      fever blister
      fever blisters
      white cell
      white cells
      white blood
      cold drink
      cold drinks
      cold water
      cold food
      cold sore
      cold weather
      cold compress
      cold pack
      phone wont wake
      tablet wont wake
      laptop wont wake
      computer wont wake
      head and neck
      pain in the neck
      passed out leaflets
      passed out flyers
      it stopped breathing
      it stopped working
      its stopped breathing
      its stopped working
      that stopped breathing
      that stopped working
      now stopped breathing
      now stopped working
      heart attack when
      rash decision
      know if
      sure if
      wondering if
      wonder if
      sorry if
      ask if
      asking if
      as if
      if possible
      if you can
      if that matters
      {treatment} {some_time_ago}
      {treatment} was {some_time_ago}
      than last time
      when and how to
      when and how much
      when and how often
      puffed up
      funny now
      scared of this
      scared of the
      afraid of this
      afraid of the
      terrified of this
      terrified of the
      {vital_sign}{number}
      {number} steps
      {number} grams
      {number} g
      {number} stone
      whole bottle of water
      whole bottle of ensure
      whole bottle of milk
      whole bottle of feed
      whole bottle of juice
      whole bottle of fortisip
      entire bottle of water
      entire bottle of ensure
      entire bottle of milk
      entire bottle of feed
      entire bottle of juice
      entire bottle of fortisip
      half a bottle of water
      half a bottle of ensure
      half a bottle of milk
      half a bottle of feed
      half a bottle of juice
      half a bottle of fortisip
      half the bottle of water
      half the bottle of ensure
      half the bottle of milk
      half the bottle of feed
      half the bottle of juice
      half the bottle of fortisip
      drank water
      black coffee
      black tea
      blood orange
      {cant} breathe a word
      fell asleep
      chest x ray
      temp job

parts:
  symptom_zh: |
    發燒
    流血
    出血
    大出血
    腫
    胸痛
    呼吸困難
    掉出來
    變黑
    塞住
    喘
    起疹子
    過敏
    脫水
    嗆到
    一直吐
    尿不出來
    流膿
    裂開
    壞死
    昏迷
    譫妄
  had_surgery_zh: |
    開刀
    開的刀
    開過刀
    開完刀
    手術
    做的
    做完
    動過
    出院
    確診
    診斷
  treatment: |
    surgery
    operation
    op
    radiotherapy
    radiation
    treatment
    diagnosed
  some_time_ago: |
    last year
    last month
    a year ago
    a few months ago
    {number} year ago
    {number} years ago
    {number} months ago
