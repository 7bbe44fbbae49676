# Words for means and preparations, which the rules in ideation-plans.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  sedative:
    description: Medicine that people keep back.
    phrases: |
      安眠藥
      嗎啡
      止痛藥
      鎮定劑
      鎮靜劑
      安定
      藥丸
      藥片
      安眠
      助眠藥
      sleeping pills
      sleeping tablets
      morphine
      painkillers
      opioids
      oxycodone
      pills
      sleeping meds
      tablets
      meds
      oxy
      {sleeping_pill}
      {opioid}
  hoarding:
    description: Keeping back.
    phrases: |
      偷藏
      私藏
      積了
      湊夠
      湊齊
      偷偷存
      偷偷藏
      偷偷囤
      偷偷攢
      偷偷留
      偷偷收集
      悄悄存
      悄悄藏
      悄悄囤
      悄悄攢
      悄悄留
      悄悄收集
      一直在存
      一直在藏
      一直在囤
      一直在攢
      一直在留
      一直在收集
      存了
      存夠
      存起來
      存著
      存下
      藏了
      藏夠
      藏起來
      藏著
      藏下
      囤了
      囤夠
      囤起來
      囤著
      囤下
      攢了
      攢夠
      攢起來
      攢著
      攢下
      沒吃留
      沒吃存
      沒吃收
      一顆一顆留
      一顆一顆存
      stockpiling
      stockpiled
      hoarding
      hoarded
      stash
      stashed
      stashing
      saving up
      saved up
      been saving
      been collecting
      been hiding
      putting aside
      put aside
      setting aside
      set aside
      keeping back
      kept back
      holding back
      squirrelling
      saving them
  obtained:
    description: Has got hold of.
    phrases: |
      買了
      買好
      買到
      弄到
      準備了
      準備好
      藏了
      藏著
      留了
      bought
      ordered
      got some
      got hold of
      have some
  lethal_poison:
    description: A poison that nobody keeps for an everyday purpose.
    phrases: |
      {deadly_poison}
  everyday_reason:
    description: An everyday reason for keeping or parting.
    phrases: |
      過期
      回收
      出國
      旅行
      過年
      連假
      颱風
      小孩
      孫
      冰箱
      保存
      備用
      出院
      退休
      畢業
      離職
      expired
      pharmacy
      trip
      holiday
      vacation
      kids
      children
      grandchildren
      disposal
      dispose
      discharged
      retiring
  suicide_note:
    description: A suicide note.
    phrases: |
      遺書
      遺言
      絕筆
      訣別信
      訣別的信
      告別信
      告別的信
      道別信
      道別的信
      suicide note
      suicide notes
      suicide letter
      suicide letters
      goodbye note
      goodbye notes
      goodbye letter
      goodbye letters
      farewell note
      farewell notes
      farewell letter
      farewell letters
  wrote:
    description: Has written.
    phrases: |
      寫好
      寫完
      寫了
      寫下
      留了
      留好
      留下
      在寫
      wrote
      written
      writing
      left
      finished
  came_across:
    description: Has found.
    phrases: |
      看到
      找到
      發現
      翻到
      found
  preparing_to_part:
    description: A last goodbye.
    phrases: |
      該{to_everyone_zh}道別
      該{to_everyone_zh}告別
      該{to_everyone_zh}說再見
      是時候{to_everyone_zh}道別
      是時候{to_everyone_zh}告別
      是時候{to_everyone_zh}說再見
      準備{to_everyone_zh}道別
      準備{to_everyone_zh}告別
      準備{to_everyone_zh}說再見
      想{to_everyone_zh}道別
      想{to_everyone_zh}告別
      想{to_everyone_zh}說再見
      要{to_everyone_zh}道別
      要{to_everyone_zh}告別
      要{to_everyone_zh}說再見
      time to say goodbye to everyone
      time to say goodbye to everybody
      time to say goodbye to you all
      time to say goodbye to the world
  at_hand:
    description: The means are ready.
    phrases: |
      站在頂樓
      站在樓頂
      站在天台
      站在橋上
      站在窗邊
      準備好了
      準備齊了
      準備夠了
      買好了
      買齊了
      買夠了
      備好了
      備齊了
      備夠了
      數好了
      數齊了
      數夠了
      存好了
      存齊了
      存夠了
      綁好了
      綁齊了
      綁夠了
      收集好了
      收集齊了
      收集夠了
      在我手上
      在我手裡
      在我手邊
      在我面前
      在我旁邊
      在我床頭
      在我枕頭下
      在手上
      在手裡
      在手邊
      在面前
      在旁邊
      在床頭
      在枕頭下
      in my hand
      in front of me
      bought a rope
      bought a gun
      bought the rope
      bought the gun
      have them {ready}
      have it {ready}
      have everything {ready}
      have pills {ready}
      have rope {ready}
      have enough {ready}
      got them {ready}
      got it {ready}
      got everything {ready}
      got pills {ready}
      got rope {ready}
      got enough {ready}
      theyre ready
      theyre lined up
      they are ready
      they are lined up
      its ready
      its lined up
      it is ready
      it is lined up
      everything ready
      everything lined up
  set_time:
    description: A time is set.
    phrases: |
      就是今晚
      就是今天晚上
      就是明天
      就在今晚
      就在今天晚上
      就在明天
      就今晚
      就今天晚上
      就明天
      今晚就
      等他們睡
      等他們出門
      等家人睡
      等家人出門
      等大家睡
      等大家出門
      等他睡
      等他出門
      等她睡
      等她出門
      日子選好
      日子定好
      日子挑好
      日子訂好
      時間選好
      時間定好
      時間挑好
      時間訂好
      日期選好
      日期定好
      日期挑好
      日期訂好
      tonight is the night
      tonight is the day
      today is the night
      today is the day
      tomorrow is the night
      tomorrow is the day
      tonights the night
      do it tonight
      do it today
      do it tomorrow
      do it now
      doing it tonight
      doing it today
      doing it tomorrow
      doing it now
      end it tonight
      end it today
      end it tomorrow
      end it now
      ending it tonight
      ending it today
      ending it tomorrow
      ending it now
      myself tonight
      myself today
      myself tomorrow
      picked a date
      picked a day
      picked the date
      picked the day
      set a date
      set a day
      set the date
      set the day
      chosen a date
      chosen a day
      chosen the date
      chosen the day
      once everyone asleep
      once theyre asleep
      once they are asleep
  decided:
    description: The mind is made up.
    phrases: |
      已經決定了
      已經想好了
      我決定了
      我想好了
      下定決心
      想好怎麼
      想好方法
      made up my mind
      ive decided
      i have decided
      have a plan
      got a plan
      made a plan
      know how ill do it
      know how i will do it
      know how id do it
      know how i would do it
  plan_settled:
    description: A plan is settled.
    phrases: |
      計畫做好
      計畫想好
      計畫訂好
      計畫好
      計劃做好
      計劃想好
      計劃訂好
      計劃好
      都想好了
      都安排好了
      all sorted
      all planned
      all arranged
      all worked out
      have a plan
      got a plan
      made a plan
  way_chosen:
    description: Its place or its way is chosen.
    phrases: |
      地方找好
      地方選好
      地方想好
      地方看好
      地方挑好
      地點找好
      地點選好
      地點想好
      地點看好
      地點挑好
      方法找好
      方法選好
      方法想好
      方法看好
      方法挑好
      方式找好
      方式選好
      方式想好
      方式看好
      方式挑好
      想好方法
      想好怎麼走
      when and how
      how and when
      picked spot
      picked method
      chosen spot
      chosen method
      found spot
      found method
  everyday_plan:
    description: What a plan is ordinarily for.
    phrases: |
      旅
      玩
      聚餐
      慶祝
      生日
      婚
      復健
      運動
      治療
      電療
      化療
      手術
      開刀
      出院
      回診
      搬
      工作
      照顧
      戒
      trip
      holiday
      party
      wedding
      birthday
      treatment
      surgery
      radiotherapy
      chemo
      discharge
      appointment
      transport
      feed
      feeds
      exercises
      work
      tablets

parts:
  to_everyone_zh: |
    跟大家
    跟你們
    跟所有人
    跟這個世界
    跟世界
    和大家
    和你們
    和所有人
    和這個世界
    和世界
    向大家
    向你們
    向所有人
    向這個世界
    向世界
  ready: |
    ready
    here
    with me
    lined up
    saved
    counted
