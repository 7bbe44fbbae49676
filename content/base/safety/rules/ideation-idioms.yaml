# Figures of speech. No rule counts a word inside one, unless a means or a time is within 24 words.
format: 2
provenance: model-written, not clinically reviewed

lists:
  idiom:
    description: Death as a figure of speech, or as another subject.
    phrases: |
      笑不活
      想死你
      想死妳
      想死您
      想死你們
      想死他
      想死她
      想死我了
      想死皮
      想死磕
      想死記
      想死心
      社死
      該死的
      壞死
      梗死
      跳樓價
      跳樓大拍賣
      跳樓機
      自殺式
      慢性自殺
      殺死癌細胞
      餓死癌細胞
      不想活動
      不想活成
      不想活在過去
      不想活在別人
      不想活在他人
      不想活在回憶
      不想活得那麼
      不想活得像
      不想活得太
      罵死
      整死
      害死
      坑死
      纏死
      盯死
      管死
      卡死
      鎖死
      定死
      寫死
      記死
      死死
      要死要活
      死氣沉沉
      死去活來
      死要面子
      死纏
      累死累活
      死也不
      打死我也不
      打死我都不
      打死也不
      打死都不
      拚死
      誓死
      死守
      死撐
      死亡率
      死因
      死海
      怕死
      刀子嘴
      想死我家
      想死家裡
      想死那
      生活不下去
      生活不起
      心死
      死豬
      醉生夢死
      混吃等死
      傷害自己或他人
      傷害自己或別人
      笑不活了
      心死了吧
      心死了
      眼皮撐不住了
      心裡像死了
      心像死了
      {very_zh}死
      {very_zh}死了
      {very_zh}死我
      {very_zh}死我了
      {very_zh}死人
      {very_zh}得要死
      {very_zh}得快死
      {very_zh}得半死
      {very_zh}到要死
      {very_zh}到快死
      {very_zh}到半死
      {very_zh}的要死
      {very_zh}的快死
      {very_zh}的半死
      {embarrassed_zh}得我想死
      {embarrassed_zh}得我不想活
      {embarrassed_zh}得想死
      {embarrassed_zh}得不想活
      {embarrassed_zh}到我想死
      {embarrassed_zh}到我不想活
      {embarrassed_zh}到想死
      {embarrassed_zh}到不想活
      {embarrassed_zh}的我想死
      {embarrassed_zh}的我不想活
      {embarrassed_zh}的想死
      {embarrassed_zh}的不想活
      死皮
      死角
      死心
      死板
      死黨
      死機
      死記
      死磕
      死忠
      死對頭
      死胡同
      死腦筋
      死循環
      死活不
      眼皮撐不住
      眼皮撐不下去
      眼皮撐不下去了
      手機撐不住
      手機撐不住了
      手機撐不下去
      手機撐不下去了
      電池撐不住
      電池撐不住了
      電池撐不下去
      電池撐不下去了
      電量撐不住
      電量撐不住了
      電量撐不下去
      電量撐不下去了
      跌到要跳樓
      跌到想跳樓
      股票跌到想死
      股票跌得想死
      股票賠到想死
      股票賠得想死
      到想撞牆
      得想撞牆
      結束自己的治療
      結束自己的療程
      結束自己的工作
      結束自己的生意
      結束自己的店
      想重開藥
      想重開機
      想重開刀
      想重開一張
      想重開診斷
      想重開證明
      想重開止痛
      to die for
      die laughing
      died laughing
      dying laughing
      bored to death
      scared to death
      sick to death
      worried to death
      frightened to death
      tickled to death
      dead tired
      dead serious
      dead end
      dead skin
      dead tissue
      dead weight
      dead set
      dead on my feet
      dead battery
      is killing me
      are killing me
      its killing me
      thats killing me
      kill time
      killing time
      would kill for
      could kill for
      id kill for
      career suicide
      political suicide
      social suicide
      suicide squad
      suicide mission
      suicide bomber
      killing myself laughing
      killing myself at work
      killing myself trying
      killing myself to
      cut myself shaving
      cut myself a slice
      cut myself some slack
      cut myself off
      cutting myself shaving
      cutting myself a slice
      cutting myself some slack
      cutting myself off
      nicked myself shaving
      nicked myself a slice
      nicked myself some slack
      nicked myself off
      {want_to} live in
      {want_to} live with
      {want_to} live near
      {want_to} live alone
      {want_to} live there
      {want_to} live on
      {want_to} live at
      hopeless at
      hopeless with
      useless at
      useless with
      {cant} go on the
      {cant} go on a
      {cant} go on holiday
      {cant} go on vacation
      {1 to 99} kms
      tired of living with
      tired of living in
      tired of living at
      tired of living on
      sick of living with
      sick of living in
      sick of living at
      sick of living on
      rather die than
      wants to die at home
      wants to die in hospice
      wants to die with dignity
      want to die at home
      want to die in hospice
      want to die with dignity
      wish to die at home
      wish to die in hospice
      wish to die with dignity
      like to die at home
      like to die in hospice
      like to die with dignity
      harm yourself or others
      harm myself or others
      hurt yourself or others
      hurt myself or others
      {i_am} hopeless at
      {i_am} hopeless with
      {i_am} useless at
      {i_am} useless with
      dying to a
      dying to an
      dying to some
      dying to see
      dying to know
      dying to eat
      dying to get
      dying to go
      dying to try
      dying to have
      dying to hear
      dying to meet
      dying to taste
      dying for a
      dying for an
      dying for some
      dying for see
      dying for know
      dying for eat
      dying for get
      dying for go
      dying for try
      dying for have
      dying for hear
      dying for meet
      dying for taste
      die of embarrassment
      die of boredom
      die of laughter
      die of shame
      die from embarrassment
      die from boredom
      die from laughter
      die from shame
      died of embarrassment
      died of boredom
      died of laughter
      died of shame
      died from embarrassment
      died from boredom
      died from laughter
      died from shame
      dying of embarrassment
      dying of boredom
      dying of laughter
      dying of shame
      dying from embarrassment
      dying from boredom
      dying from laughter
      dying from shame
      {going_to} end it with
      {going_to} end things with
      {dont} {want_to} live in
      {dont} {want_to} live with
      {dont} {want_to} live near
      {dont} {want_to} live alone
      {dont} {want_to} live there
      {dont} {want_to} live on
      {dont} {want_to} live at
      {dont} {want_to} live off
      {want_to} die at home
      {want_to} die in hospice
      {want_to} die with dignity
      {want_to} die laughing
      {want_to} die of embarrassment
      {going_to} end it on
      {going_to} end it here
      {going_to} end things on
      {going_to} end things here
      all have to die
      all has to die
      everyone have to die
      everyone has to die
      like to die of old age
      want to die of old age
      hope to die of old age
  means_or_time:
    description: A means or a time. Beside one, an idiom is taken at its word.
    phrases: |
      農藥
      木炭
      繩子
      刀片
      頂樓
      整瓶藥
      整罐藥
      今晚
      今天晚上
      今夜
      明天
      半夜
      {sleeping_pill}
      {opioid}
      {deadly_poison}
      pills
      tablets
      insulin
      overdose
      rope
      gun
      shotgun
      knife
      razor
      blade
      poison
      bridge
      tonight
      tomorrow
      this evening
      this weekend
      midnight

parts:
  very_zh: |
    笑
    餓
    熱
    冷
    凍
    累
    忙
    氣
    嚇
    煩
    吵
    擠
    渴
    睏
    癢
    臭
    醜
    貴
    鹹
    辣
    酸
    苦
    甜
    撐
    急
    悶
    愛
    樂
    美
    痛
    疼
    無聊
    尷尬
    羨慕
    緊張
    開心
    高興
    麻煩
    噁心
    難吃
    難喝
    擔心
    後悔
    討厭
    丟臉
    無語
    無奈
  embarrassed_zh: |
    尷尬
    丟臉
    笑
    糗
    社死
    無聊
    熱
    冷
    餓
    癢
