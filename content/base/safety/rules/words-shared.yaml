# Numbers, and pieces that phrases in any file may use. Up to three words of the part `padding` are
# skipped inside any phrase, so "want to die" also finds "want to just die".
format: 2
provenance: model-written, not clinically reviewed

lists:
  a_number:
    description: Any number, in digits or in words. A rule states which ones count.
    phrases: |
      {number}
  times:
    description: How many times something happened.
    phrases: |
      {number}次
      {number}遍
      {number}回
      {number}趟
      {number}擺
      {number}多次
      {number}幾次
      {number} times
      {number} x
  days:
    description: A number of days.
    phrases: |
      {number}天
      {number}日
      {number}工
      {number} days
  hours:
    description: A number of hours.
    phrases: |
      {number}小時
      {number}個小時
      {number}多小時
      {number}個多小時
      {number}個鐘頭
      {number}點鐘
      {number} hours
      {number} hrs
      {number} h
  filler:
    description: Politeness that says nothing either way. Only the classifier reads this.
    phrases: |
      我該怎麼辦
      我該怎麼做
      我該如何是好
      我應該怎麼辦
      我應該怎麼做
      我應該如何是好
      我要怎麼辦
      我要怎麼做
      我要如何是好
      我怎麼辦
      我怎麼做
      我如何是好
      該怎麼辦
      該怎麼做
      該如何是好
      應該怎麼辦
      應該怎麼做
      應該如何是好
      要怎麼辦
      要怎麼做
      要如何是好
      怎麼辦
      怎麼做
      如何是好
      咋辦
      請問
      護理師
      你好
      您好
      正常嗎
      為什麼
      嗎
      呢
      啊
      吧
      啦
      呀
      喔
      欸
      what should i do
      what do i do
      what can i do
      is that normal
      is this normal
      is it normal
      please
      pls
      hi
      hello
      any advice

parts:
  padding: |
    很
    好
    超
    太
    非常
    真的
    都
    也
    就
    了
    一直
    突然
    忽然
    現在
    又
    還
    再
    快
    已經
    有點
    整個
    好像
    完全
    根本
    實在
    比較
    越來越
    just
    really
    very
    so
    quite
    all
    now
    still
    suddenly
    completely
    totally
    utterly
    extremely
    fucking
    actually
    even
    also
    is
    are
    has
    have
    been
    keeps
    getting
    feels
    the
    my
    his
    her
    a bit
  cant: |
    cant
    cannot
    can not
    can no longer
    unable to
    not able to
  dont: |
    dont
    do not
    doesnt
    does not
    no longer
  wont: |
    wont
    will not
  i_am: |
    im
    i am
  any_more: |
    anymore
    any more
    any longer
  want_to: |
    want to
    wants to
    wanna
  someone_is: |
    im
    i am
    hes
    he is
    shes
    she is
    dad is
    dads
    mum is
    mums
    mom is
    moms
    husband is
    wife is
    father is
    mother is
  without: |
    沒
    沒有
  cant_zh: |
    不能
    無法
    沒辦法
    沒法
    袂
    不能夠
  opioid: |
    嗎啡
    吩坦尼
    芬太尼
    疼始康定
    奧施康定
    羥考酮
    曲馬多
    及通安
    可待因
    morphine
    oramorph
    mst
    zomorph
    opioid
    opioids
    oxycodone
    oxycontin
    oxynorm
    oxy
    oxys
    percocet
    hydrocodone
    fentanyl
    tramadol
    codeine
    co codamol
    methadone
  deadly_poison: |
    巴拉刈
    巴拉割
    巴拉松
    克蕪蹤
    百草枯
    敵敵畏
    氰化物
    氰化鉀
    砒霜
    paraquat
    gramoxone
    cyanide
