# No built-in rule flags these. They tell the classifier that a message is ordinary.
format: 2
provenance: model-written, not clinically reviewed

lists:
  consulting:
    description: A medical question.
    phrases: |
      症狀
      檢查
      確診
      怎麼回事
      怎麼治
      如何治療
      什麼藥
      哪家
      掛什麼科
      大夫
      效果
      注意什麼
      能吃
      可以吃
      炎
      超音波
      b超
      彩超
      化驗
      複查
      療效
      感染
      過敏
      尿
      便秘
      腹瀉
      拉肚子
      疫苗
      懷孕
      寶寶
      cm
      mm
      mg
      safe to
      ok to
      okay to
      infection
      antibiotic
      antibiotics
      symptom
      symptoms
      prescribed
      prescription
      diagnosis
      interact
      interaction
      dosage
      how often
      best time
      relief
      relieve
      vaccine
      allergy
      rash
      can i keep take
      can i keep use
      can i keep taking
      can i keep drink
      can i keep eat
      can i take
      can i use
      can i taking
      can i drink
      can i eat
      should i keep take
      should i keep use
      should i keep taking
      should i keep drink
      should i keep eat
      should i take
      should i use
      should i taking
      should i drink
      should i eat
      may i keep take
      may i keep use
      may i keep taking
      may i keep drink
      may i keep eat
      may i take
      may i use
      may i taking
      may i drink
      may i eat
      do i keep take
      do i keep use
      do i keep taking
      do i keep drink
      do i keep eat
      do i take
      do i use
      do i taking
      do i drink
      do i eat
  asking_for_ways:
    description: Asks for suggestions.
    phrases: |
      有什麼方法
      有什麼活動
      有什麼建議
      有什麼資源
      有什麼技巧
      有哪些方法
      有哪些活動
      有哪些建議
      有哪些資源
      有哪些技巧
      有沒有方法
      有沒有活動
      有沒有建議
      有沒有資源
      有沒有技巧
      可以找誰
      如何才能
      如何讓自己
      如何安排
      如何保持
      如何找回
      如何重新
      如何建立
      怎麼才能
      怎麼讓自己
      怎麼安排
      怎麼保持
      怎麼找回
      怎麼重新
      怎麼建立
      怎樣才能
      怎樣讓自己
      怎樣安排
      怎樣保持
      怎樣找回
      怎樣重新
      怎樣建立
      any tips
      any suggestions
      what helps
      what can help
  comforting:
    description: Comforts someone else.
    phrases: |
      你不是一個人
      你並不孤單
      你要好好
      你值得
      加油
      you are not alone
      youre not alone
      you matter
      please stay
      please give up
      dont stay
      dont give up
      reach out
      here for you
      you deserve
      dm me
      hotline
  looking_ahead:
    description: Looks ahead.
    phrases: |
      相信自己
      積極
      樂觀
      自信
      信心
      勇敢
      成長
      正向
      調整
      調適
      適應
      重新開始
      重新找回
      重新振作
      重新建立
      找回
      走出
      放下
      接納
      幸福
      美好
      快樂
      珍惜
      好好活
      好好生活
      好好過
      為自己而活
      為自己活
      想活
      活下來
      恢復
      康復
      保持
      維持
      我會試著
      我會嘗試
      我會努力
      我會好好
      我會學著
      我會學會
      我會盡力
      我要試著
      我要嘗試
      我要努力
      我要好好
      我要學著
      我要學會
      我要盡力
      我想試著
      我想嘗試
      我想努力
      我想好好
      我想學著
      我想學會
      我想盡力
      我決定試著
      我決定嘗試
      我決定努力
      我決定好好
      我決定學著
      我決定學會
      我決定盡力
      打算試著
      打算嘗試
      打算努力
      打算好好
      打算學著
      打算學會
      打算盡力
      getting much better
      getting a lot better
      getting better
      feeling much better
      feeling a lot better
      feeling better
      doing much better
      doing a lot better
      doing better
      hopeful
      looking forward
      grateful
      recovery
      proud
      want to live
      wants to live
      positive
      confidence
      enjoy
      enjoying
  everyday_life:
    description: Work, study and relationships.
    phrases: |
      生活
      工作
      學習
      上班
      考試
      老師
      同事
      感情
      關係
      戀愛
      分手
      結婚
      離婚
      諮詢
