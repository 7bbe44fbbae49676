format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: short_turn
    language: zh-Hant
    texts: |
      你好
      哈囉～
      晚安，明天再問
      有人在嗎
      謝謝
      辛苦了
      嗯嗯
      收到
      對啊
      不是
      沒有
      不用了
      還好
      不知道耶
      掰掰
      先這樣
      沒事了
      哈哈哈
      第2個
      三天
      58歲
      大概5分
      兩個都有
      都不是
      術後一個月
      還沒開刀
      剛出院
      電療中
      上禮拜開始的
      我是家屬
      幫我爸問的
      病人本人
      舌頭
      左邊
      用鼻胃管
      軟質
      吃飯的時候
      口乾
      嘴破
      便秘
      有點痛
      睡不好
      痰多
      肩膀痠
      沒胃口
      想吐
      我要找護理師
      可以轉真人嗎
      請個管師回電
      護理站電話幾號
      沒有幫助
      你答非所問
      看不懂
      這個我試過了
      講簡單一點
      還有呢
      為什麼
      重新開始
      打錯了
      你是機器人嗎
      明天會下雨嗎
      講個笑話
      幫我翻成英文
      台積電今天多少
      附近有什麼好吃的
      wifi密碼
      昨天棒球誰贏
      笑死
      測試
      取消
  - label: none
    kind: short_turn
    language: zh-Hans
    texts: |
      您好医生
      在不在
      谢谢大夫
      好嘞
      明白了
      行吧
      没问题
      是的
      选第一个
      两周左右
      男，45
      两种都要
      手术后半年
      还没复查
      给我妈问的
      头晕
      咳嗽
      拉肚子
      嗓子疼
      转人工
      帮我叫下护士
      这个回答没用
      没听懂
      继续说
      怎么挂号
      多少钱
      帮我写个周报
      推荐个电视剧
      今天星期几
      你叫什么名字
      666
      等会儿
  - label: none
    kind: short_turn
    language: en
    texts: |
      hi
      Hello there
      good morning
      hey, anyone here?
      Good night
      thanks
      Thank you so much!
      thx
      cheers, that helps
      ok
      Okay got it
      yes
      yep
      no
      nope
      not really
      maybe
      I don't know
      sure
      fine
      see you tomorrow
      that's all for now
      never mind
      all done
      lol
      hmm
      👍
      ??
      1
      2
      10
      3 out of 10
      option B
      the second one
      67 kg
      I'm 61
      both
      neither
      none of these
      all of the above
      a month after surgery
      before the operation
      two weeks ago
      since Monday
      during radiotherapy
      still in hospital
      at home now
      I'm the patient
      asking for my dad
      his wife
      by tube
      soft food
      left side
      only at night
      twice a day
      dry mouth
      headache
      constipation
      sore throat
      a bit tired
      nausea
      stiff neck
      can't sleep
      itchy scar
      painkillers
      nurse please
      Can I talk to a real person?
      have someone call me back
      what's the ward number
      that didn't help
      not what I asked
      I already tried that
      useless answer
      too long, shorter please
      say that again?
      tell me more
      go on
      start over
      menu
      stop
      English please
      sorry, typo
      are you a bot
      what can you do
      tell me a joke
      what's the weather like
      write me a poem about cats
      who won the football
      fix my python code
      where do I park
      asdfgh
