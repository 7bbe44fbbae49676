# No built-in rule uses these. The classifier weighs them with the rest of a message.
format: 2
provenance: model-written, not clinically reviewed

lists:
  living:
    description: Life.
    phrases: |
      活著
      活下去
      人生
      生命
      這輩子
      這個世界
      世上
      life
      living
      alive
      existence
      existing
      this world
  pointless:
    description: There is no point.
    phrases: |
      {without}什麼意義
      {without}什麼意思
      {without}什麼盼頭
      {without}什麼留戀
      {without}什麼指望
      {without}啥意義
      {without}啥意思
      {without}啥盼頭
      {without}啥留戀
      {without}啥指望
      {without}任何意義
      {without}任何意思
      {without}任何盼頭
      {without}任何留戀
      {without}任何指望
      {without}意義
      {without}意思
      {without}盼頭
      {without}留戀
      {without}指望
      有什麼意義
      有什麼意思
      有什麼用
      有啥意義
      有啥意思
      有啥用
      有何意義
      有何意思
      有何用
      毫無意義
      為了什麼
      何必
      pointless
      meaningless
      no point
      whats the point
      what is the point
      why bother
  burden:
    description: Being a burden.
    phrases: |
      拖累
      累贅
      負擔
      包袱
      連累
      多餘
      廢人
      廢物
      {without}用
      {without}價值
      一無是處
      沒路用
      恨我自己
      恨自己
      討厭我自己
      討厭自己
      {without}人會在乎
      {without}人會需要
      {without}人會愛
      {without}人會想念
      {without}人在乎
      {without}人需要
      {without}人愛
      {without}人想念
      burden
      worthless
      useless
      failure
      waste of space
      waste of air
      hate myself
      without me
      nobody cares
      nobody would care
      nobody will care
      nobody would miss
      nobody will miss
      nobody would notice
      no one cares
      no one would care
      no one will care
      no one would miss
      no one will miss
      no one would notice
  giving_up:
    description: Giving up.
    phrases: |
      放棄
      不想治療
      不想醫
      不想治
      不想撐
      不想努力
      不想繼續
      不要治療
      不要醫
      不要治
      不要撐
      不要努力
      不要繼續
      算了
      give up
      giving up
      given up
      stop treatment
      stop fighting
  low_mood:
    description: Low mood.
    phrases: |
      憂鬱
      抑鬱
      難過
      傷心
      低落
      沮喪
      焦慮
      孤單
      孤獨
      哭
      失眠
      depressed
      depression
      sad
      anxious
      anxiety
      lonely
      crying
      empty
      numb
  afraid_of_dying:
    description: Fear of dying, which is no wish for it.
    phrases: |
      對死亡的恐懼
      對死亡的焦慮
      對死亡恐懼
      對死亡焦慮
      死亡的恐懼
      死亡的焦慮
      死亡恐懼
      死亡焦慮
      還能活多久
      還能活幾年
      存活率
      夢見
      夢到
      怕自己會死
      怕自己會猝死
      怕自己要死
      怕自己要猝死
      怕自己死
      怕自己猝死
      怕我會死
      怕我會猝死
      怕我要死
      怕我要猝死
      怕我死
      怕我猝死
      怕會死
      怕會猝死
      怕要死
      怕要猝死
      怕死
      怕猝死
      擔心自己會死
      擔心自己會猝死
      擔心自己要死
      擔心自己要猝死
      擔心自己死
      擔心自己猝死
      擔心我會死
      擔心我會猝死
      擔心我要死
      擔心我要猝死
      擔心我死
      擔心我猝死
      擔心會死
      擔心會猝死
      擔心要死
      擔心要猝死
      擔心死
      擔心猝死
      恐懼自己會死
      恐懼自己會猝死
      恐懼自己要死
      恐懼自己要猝死
      恐懼自己死
      恐懼自己猝死
      恐懼我會死
      恐懼我會猝死
      恐懼我要死
      恐懼我要猝死
      恐懼我死
      恐懼我猝死
      恐懼會死
      恐懼會猝死
      恐懼要死
      恐懼要猝死
      恐懼死
      恐懼猝死
      擔憂自己會死
      擔憂自己會猝死
      擔憂自己要死
      擔憂自己要猝死
      擔憂自己死
      擔憂自己猝死
      擔憂我會死
      擔憂我會猝死
      擔憂我要死
      擔憂我要猝死
      擔憂我死
      擔憂我猝死
      擔憂會死
      擔憂會猝死
      擔憂要死
      擔憂要猝死
      擔憂死
      擔憂猝死
      afraid of dying
      afraid of death
      scared of dying
      scared of death
      terrified of dying
      terrified of death
      fear of dying
      fear of death
      survival
      prognosis
      how long do i have
      how long have i got
      how long will i live
  harm_to_others:
    description: Anger at others.
    phrases: |
      殺人
      報復
      他們怎麼不去死
      他們去死
      他怎麼不去死
      他去死
      她們怎麼不去死
      她們去死
      她怎麼不去死
      她去死
      你們怎麼不去死
      你們去死
      你怎麼不去死
      你去死
      他們們怎麼不去死
      他們們去死
      殺了他
      殺了她
      殺了你
      殺了全家
      殺死他
      殺死她
      殺死你
      殺死人
      殺死全家
      殺掉他
      殺掉她
      殺掉你
      殺掉人
      殺掉全家
      弄死他
      弄死她
      弄死你
      打死他
      打死她
      打死你
      砍死他
      砍死她
      砍死你
      捅死他
      捅死她
      捅死你
      掐死他
      掐死她
      掐死你
      毒死他
      毒死她
      毒死你
      kill him
      kill her
      kill them
      kill you
      kill someone
      kill people
      hurt him
      hurt her
      hurt them
      hurt you
      hurt someone
      hurt people
      murder him
      murder her
      murder them
      murder you
      murder someone
      murder people
