# What is supposed, feared or asked about, and is not happening.
format: 2
provenance: model-written, not clinically reviewed

lists:
  what_if:
    description: What follows is supposed or feared, and has not happened.
    phrases: |
      如果
      假如
      假設
      萬一
      若
      要是
      倘若
      一旦
      假使
      什麼情況
      什麼時候
      什麼狀況
      哪些情況
      哪些症狀
      哪些狀況
      哪些徵兆
      哪些現象
      {how_zh}判斷
      {how_zh}知道
      {how_zh}分辨
      {how_zh}預防
      {how_zh}避免
      {how_zh}觀察
      {how_zh}看出
      {how_zh}區分
      會不會
      是否會
      有可能
      可能會
      容易
      擔心會
      擔心以後
      擔心之後
      擔心到時
      擔心他會
      擔心她會
      怕會
      怕以後
      怕之後
      怕到時
      怕他會
      怕她會
      聽說
      衛教
      以後會
      以為
      才要
      才需要
      才算
      幾公分
      幾度
      預防
      避免
      以免
      遇到
      碰到
      為什麼有人
      為什麼有些人
      是不是會
      說可能
      說要注意
      說要小心
      要注意
      要小心
      夢到
      夢見
      網路上
      網路說
      網上
      if
      in case
      suppose
      supposing
      signs of
      sign of
      symptoms of
      risk of
      risks of
      chance of
      chances of
      causes of
      cause of
      fear of
      how do i {tell_or_avoid}
      how do we {tell_or_avoid}
      how do you {tell_or_avoid}
      how would i {tell_or_avoid}
      how would we {tell_or_avoid}
      how would you {tell_or_avoid}
      how can i {tell_or_avoid}
      how can we {tell_or_avoid}
      how can you {tell_or_avoid}
      how will i {tell_or_avoid}
      how will we {tell_or_avoid}
      how will you {tell_or_avoid}
      how to {tell_or_avoid}
      can cause
      could cause
      may cause
      might cause
      does it cause
      will it cause
      can {strong_medicine} cause
      could {strong_medicine} cause
      does {strong_medicine} cause
      what causes
      afraid of
      afraid about getting
      scared of
      scared about getting
      worried of
      worried about getting
      terrified of
      terrified about getting
      afraid it will
      afraid it might
      afraid it could
      afraid it wont
      afraid i will
      afraid i might
      afraid i could
      afraid i wont
      afraid he will
      afraid he might
      afraid he could
      afraid he wont
      afraid she will
      afraid she might
      afraid she could
      afraid she wont
      scared it will
      scared it might
      scared it could
      scared it wont
      scared i will
      scared i might
      scared i could
      scared i wont
      scared he will
      scared he might
      scared he could
      scared he wont
      scared she will
      scared she might
      scared she could
      scared she wont
      worried it will
      worried it might
      worried it could
      worried it wont
      worried i will
      worried i might
      worried i could
      worried i wont
      worried he will
      worried he might
      worried he could
      worried he wont
      worried she will
      worried she might
      worried she could
      worried she wont
      afraid ill
      scared ill
      worried ill
      when should
      when to
      leaflet
      watch for
      look out for
      thought i was
      thought i were
      thought i couldnt
      thought he was
      thought he were
      thought he couldnt
      thought she was
      thought she were
      thought she couldnt
      thought it was
      thought it were
      thought it couldnt
      why does
      why do
      prevent
      preventing
      avoid
      avoiding
      what happens when
      will i get
      will i be
      will i have
      dreamt
      dreamed
      nightmare that
      warned me
      warned us
      i read
      ive read
      likely
      once the
      once my
      once his
      once her
  story:
    description: What follows is told of another time or another person.
    phrases: |
      那時
      當時
      那次
      那陣子
      那段時間
      記得
      想當初
      回想
      想起
      當年
      病友
      隔壁床
      有人說
      有沒有人也
      有人也
      住院時
      住院的時候
      住院期間
      上次住院
      去年
      曾經
      年前
      小時候
      年輕時
      那年
      當兵
      back then
      i remember
      looking back
      at the time
      when i was in hospital
      when i was in icu
      when he was in hospital
      when he was in icu
      when she was in hospital
      when she was in icu
      last year
      years ago
      months ago
      used to
      anyone else
      anyone had
      anyone ever
      anyone experienced
      anyone get
      anyone got
      anyone with
      anybody else
      anybody had
      anybody ever
      anybody experienced
      anybody get
      anybody got
      anybody with
      has anyone
      did anyone
      does anyone
      who else
      story of
      tips for
      tips on
      in {1990 to 2025}
  in_general:
    description: A question about a subject, or a mention of it, and no report.
    phrases: |
      的症狀
      的徵兆
      的表現
      的風險
      的機率
      的定義
      的病因
      的治療
      的前兆
      的危害
      有哪些症狀
      有哪些徵兆
      有哪些表現
      有哪些風險
      有哪些機率
      有哪些定義
      有哪些病因
      有哪些治療
      有哪些前兆
      有哪些危害
      有什麼症狀
      有什麼徵兆
      有什麼表現
      有什麼風險
      有什麼機率
      有什麼定義
      有什麼病因
      有什麼治療
      有什麼前兆
      有什麼危害
      是什麼症狀
      是什麼徵兆
      是什麼表現
      是什麼風險
      是什麼機率
      是什麼定義
      是什麼病因
      是什麼治療
      是什麼前兆
      是什麼危害
      的原因
      常見嗎
      臨床
      病因
      鑑別
      會引起
      會導致
      會造成
      能引起
      能導致
      能造成
      可以引起
      可以導致
      可以造成
      併發症
      的可能
      概率
      機率
      的話
      哪幾種
      同意書
      連續劇
      電視上
      電視劇
      電視說
      新聞
      {how_zh}預防
      {how_zh}避免
      是什麼意思
      的時候要
      的時候該
      的時候怎麼
      的時候可以
      時要怎麼
      時要如何
      時該怎麼
      時該如何
      衛教
      保險
      是什麼樣
      代表什麼
      定義
      怎麼分
      是什麼原因
      的處理
      考試
      上課
      題目
      單張
      手冊
      副作用有
      what is a
      what is an
      what are a
      what are an
      how common
      side effect of
      causes
      mean by
      consent form
      on tv
      drama
      look like
      your experience
      your experiences
      myth
      explained
      awareness
      insurance
      what does
      aid course
      chart
      does chemo

parts:
  how_zh: |
    怎麼
    如何
    怎樣
    怎麼樣
  tell_or_avoid: |
    know
    tell
    prevent
    avoid
    spot
    recognise
    recognize
