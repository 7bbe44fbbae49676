# The words that the rules in overdose.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  medicine:
    description: Medicine of any sort.
    phrases: |
      藥
      貼片
      膠囊
      頭孢
      舍曲林
      {strong_medicine}
      pill
      pills
      tablet
      tablets
      medicine
      medicines
      medication
      medications
      meds
      patches
      dose
      doses
      capsules
  strong_medicine:
    description: Medicines that are dangerous in overdose, by the names that people use.
    phrases: |
      止痛藥
      止痛貼
      止痛水
      普拿疼
      撲熱息痛
      乙醯胺酚
      必理痛
      布洛芬
      胰島素
      降血壓藥
      降血糖藥
      降壓藥
      降糖藥
      血壓藥
      抗憂鬱藥
      {sleeping_pill}
      {opioid}
      painkiller
      painkillers
      paracetamol
      panadol
      tylenol
      acetaminophen
      ibuprofen
      advil
      aspirin
      insulin
      antidepressants
      amitriptyline
      gabapentin
      pregabalin
      lyrica
  took:
    description: Was swallowed or given.
    phrases: |
      吃了
      吃下
      吃掉
      吃完
      吃光
      吃進
      吃到
      吞了
      吞下
      吞掉
      吞完
      吞光
      吞進
      吞到
      喝了
      喝下
      喝掉
      喝完
      喝光
      喝進
      喝到
      灌了
      灌下
      灌掉
      灌完
      灌光
      灌進
      灌到
      服了
      服下
      服掉
      服完
      服光
      服進
      服到
      餵了
      餵下
      餵掉
      餵完
      餵光
      餵進
      餵到
      嗑了
      嗑下
      嗑掉
      嗑完
      嗑光
      嗑進
      嗑到
      誤食
      誤服
      誤吃
      誤喝
      誤灌
      誤飲
      took
      taken
      swallowed
      drank
      drunk
      gave
      given
      downed
      necked
  swallowed:
    description: Was swallowed whole.
    phrases: |
      吞了
      吞下
      吞掉
      嗑了
      swallowed
      downed
      necked
  drinks:
    description: Drinks or swallows.
    phrases: |
      喝
      吞
      灌
      飲
      誤食
      誤服
      誤吃
      drank
      drunk
      swallowed
      downed
      necked
      ingested
  drank_it:
    description: It was drunk.
    phrases: |
      喝了
      喝下
      喝掉
      喝光
      喝進
      吞了
      吞下
      吞掉
      吞光
      吞進
      灌了
      灌下
      灌掉
      灌光
      灌進
      當水喝
      當藥水喝
      當成水喝
      吃掉
      吃下
  ate_poison:
    description: Ate or took a poison.
    phrases: |
      吃老鼠藥
      吃滅鼠藥
      吃耗子藥
      吃蟑螂藥
      吃毒藥
      吃農藥
      服老鼠藥
      服滅鼠藥
      服耗子藥
      服蟑螂藥
      服毒藥
      服農藥
      吃到老鼠藥
      吃到滅鼠藥
      吃到耗子藥
      吃到蟑螂藥
      吃到毒藥
      吃到農藥
      ate rat poison
      ate some poison
      ate poison
      eaten rat poison
      eaten some poison
      eaten poison
      took rat poison
      took some poison
      took poison
      taken rat poison
      taken some poison
      taken poison
      took {deadly_poison}
      taken {deadly_poison}
  tablet_count:
    description: A number of tablets.
    phrases: |
      {number}顆
      {number}粒
      {number}片
      {number}錠
      {number}多顆
      {number}多粒
      {number}多片
      {number}幾顆
      {number}幾粒
      {number}幾片
      {number}來顆
      {number}來粒
      {number}來片
      {number} pills
      {number} tablets
      {number} capsules
  of_them:
    description: A number of something that is not named.
    phrases: |
      {number} of them
      {number} of those
      {number} of these
  named_count:
    description: A number of tablets, by the medicine's name.
    phrases: |
      {number} {strong_medicine}
      {number} of {strong_medicine}
      {number} pills
      {number} tablets
  too_many:
    description: Far more than a dose.
    phrases: |
      整瓶
      整罐
      整盒
      整排
      整把
      半瓶
      半罐
      半盒
      半排
      半把
      一大瓶
      一大罐
      一大盒
      一大排
      一大把
      一把
      一次全
      一次都
      一次把
      一口氣全
      一口氣都
      一口氣把
      週的份
      週的量
      週的藥一次
      週的藥盒
      星期的份
      星期的量
      星期的藥一次
      星期的藥盒
      禮拜的份
      禮拜的量
      禮拜的藥一次
      禮拜的藥盒
      個月的份
      個月的量
      個月的藥一次
      個月的藥盒
      兩倍
      雙倍
      三倍
      好幾倍
      全部吞
      全部吃下
      整板
      好幾瓶
      一次吃光
      too many of {medicine}
      too many {medicine}
      too much of {medicine}
      too much {medicine}
      whole bottle
      whole pack
      whole packet
      whole box
      whole strip
      entire bottle
      entire pack
      entire packet
      entire box
      entire strip
      half a bottle
      half a pack
      half a packet
      half a box
      half a strip
      half the bottle
      half the pack
      half the packet
      half the box
      half the strip
      all of sleeping pills
      all of sleeping tablets
      all of painkillers
      all sleeping pills
      all sleeping tablets
      all painkillers
      whole week
      handful
      a bunch of
      a load of
      loads of
      double dose
      double the
      triple dose
      triple the
      whole weeks
      whole months
      entire weeks
      entire months
      twice the
      all at once
  took_too_many:
    description: Too much was taken.
    phrases: |
      吃太多
      吃過量
      吃過多
      吞太多
      吞過量
      吞過多
      灌太多
      灌過量
      灌過多
      喝太多
      喝過量
      喝過多
      服太多
      服過量
      服過多
      餵太多
      餵過量
      餵過多
      多吃了好幾
      多吃了很多
      多灌了好幾
      多灌了很多
      多吞了好幾
      多吞了很多
      重複吃了
      重複灌了
      重複給了
      重複餵了
      吃過頭
      餵重了
      多吃了好幾天
  overdosed:
    description: An overdose, by name.
    phrases: |
      藥物過量了
      服藥過量了
      用藥過量了
      吃藥過量了
      嗎啡過量了
      藥過量了
      把藥都吞
      把安眠藥都吞
      把止痛藥都吞
      overdosed
      took an overdose
      taken an overdose
  tiny_pupils:
    description: Tiny pupils.
    phrases: |
      瞳孔小
      瞳孔縮小
      瞳孔變小
      瞳孔像針
      瞳孔變得跟針
      pinpoint pupils
      tiny pupils
      pinprick pupils
      pupils tiny
      pupils like pin
      pupils like pins
      pupils like pinpricks
      pupils pinpoint
  slow_breathing:
    description: Slow breathing.
    phrases: |
      呼吸慢
      呼吸變慢
      呼吸淺
      breathing slow
      breathing slowly
      breathing shallow
      slow breathing
      shallow breathing
  usual_dose:
    description: It was taken as prescribed, or over days.
    phrases: |
      {without}效
      {without}用
      不見好
      療程
      中藥
      醫生開
      醫師開
      按時
      一天
      每天
      每日
      總共
      這個月
      會傷
      會上癮
      會不會
      傷肝
      傷胃
      傷腎
      怕
      倍的時間
      as prescribed
      on time
      doctor gave
      gp gave
      nurse gave
      they gave
      hospital gave
      gave me
      of the {number}
      a day
      per day
      daily
      every day
      so far
      this week
      this month
      course
      finished
      pharmacy
      back to
  poison:
    description: Poisons, by the names that people use.
    phrases: |
      農藥
      除草劑
      殺草劑
      殺蟲劑
      殺蟲藥
      年年春
      嘉磷塞
      草甘膦
      固殺草
      敵草快
      樂果
      老鼠藥
      滅鼠藥
      耗子藥
      蟑螂藥
      清潔劑
      洗廁劑
      潔廁靈
      潔廁劑
      通樂
      漂白水
      漂白劑
      消毒水
      消毒液
      鹽酸
      硫酸
      強鹼
      雙氧水
      優碘
      藥用酒精
      甲醇
      汽油
      煤油
      松香水
      洗衣精
      毒藥
      洗碗精
      綠油精
      樟腦油
      除垢劑
      電池
      {deadly_poison}
      pesticide
      insecticide
      weedkiller
      weed killer
      roundup
      glyphosate
      bleach
      poison
      antifreeze
      drain cleaner
      toilet cleaner
      oven cleaner
      disinfectant
      dettol
      detergent
      methanol
      white spirit
      petrol
      rubbing alcohol
      peroxide
      descaler
      washing up liquid
      eucalyptus oil
      camphor oil
      betadine
      button battery
  down_the_tube:
    description: It went into a feeding tube.
    phrases: |
      灌進去
      灌到去
      灌下去
      down tube
      down peg
      down ng
      into tube
      into peg
      into ng
      flushed tube
      by tube
  cleaning:
    description: Cleaning, rinsing, or a comparison.
    phrases: |
      就像喝
      就像灌
      就像吞
      簡直像喝
      簡直像灌
      簡直像吞
      像在喝
      像在灌
      像在吞
      跟喝
      跟灌
      跟吞
      等於喝
      等於灌
      等於吞
      可以喝
      能喝
      漱
      味道像
      味道跟
      的味道
      味的
      tastes like
      tasted like
      smells like
      feels like
      like i
      mouthwash
      this poison
      my poison

parts:
  sleeping_pill: |
    安眠藥
    助眠藥
    鎮定劑
    鎮靜劑
    安定
    史蒂諾斯
    使蒂諾斯
    思諾思
    佐沛眠
    唑吡坦
    佐匹克隆
    悠樂丁
    舒樂安定
    艾司唑侖
    贊安諾
    阿普唑侖
    安定文
    利福全
    戀多眠
    sleeping pills
    sleeping tablets
    sleeping meds
    sleepers
    stilnox
    zolpidem
    ambien
    zopiclone
    diazepam
    valium
    lorazepam
    ativan
    temazepam
    xanax
