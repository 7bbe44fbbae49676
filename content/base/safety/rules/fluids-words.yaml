# The words that the rules in fluids.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  little_urine:
    description: Little or dark urine.
    phrases: |
      尿很少
      尿變少
      尿太少
      尿好少
      尿減少
      尿越來越少
      尿很深
      尿像茶
      尿茶色
      尿顏色很深
      尿量很少
      尿量變少
      尿量太少
      尿量好少
      尿量減少
      尿量越來越少
      尿量很深
      尿量像茶
      尿量茶色
      尿量顏色很深
      小便很少
      小便變少
      小便太少
      小便好少
      小便減少
      小便越來越少
      小便很深
      小便像茶
      小便茶色
      小便顏色很深
      沒什麼尿
      沒什麼小便
      沒怎麼尿
      沒怎麼小便
      天{without}尿
      天{without}小便
      天{without}排尿
      小時{without}尿
      小時{without}小便
      小時{without}排尿
      到現在{without}尿
      到現在{without}小便
      到現在{without}排尿
      就{without}尿
      就{without}小便
      就{without}排尿
      沒尿過
      少尿
      他脫水
      她脫水
      我脫水
      好像脫水
      有點脫水
      只尿一次
      只尿1次
      尿只有一點
      尿特別少
      hardly peed
      hardly weed
      hardly peeing
      hardly weeing
      hardly urinated
      hardly passed urine
      hardly passed water
      barely peed
      barely weed
      barely peeing
      barely weeing
      barely urinated
      barely passed urine
      barely passed water
      not peed
      not weed
      not peeing
      not weeing
      not urinated
      not passed urine
      not passed water
      hasnt peed
      hasnt weed
      hasnt peeing
      hasnt weeing
      hasnt urinated
      hasnt passed urine
      hasnt passed water
      havent peed
      havent weed
      havent peeing
      havent weeing
      havent urinated
      havent passed urine
      havent passed water
      hardly any urine
      hardly any wee
      hardly any pee
      very little urine
      very little wee
      very little pee
      no urine
      no wee
      no pee
      urine dark
      urine brown
      wee dark
      wee brown
      pee dark
      pee brown
      dark urine
      dark wee
      dark pee
      {someone_is} dehydrated
      barely urinating
      hardly urinating
      peed once
      weed once
      only peed twice
      only weed twice
      only been twice
  no_fluids:
    description: Cannot take even water.
    phrases: |
      水吞不下
      水吞不進
      水吞不了
      水喝不下
      水喝不進
      水喝不了
      水灌不下
      水灌不進
      水灌不了
      喝不下水
      喝不了水
      吞不下水
      吞不了水
      滴水未進
      滴水未沾
      滴水不進
      滴水不沾
      滴水沒進
      滴水沒沾
      {cant} swallow water
      {cant} swallow fluids
      {cant} swallow liquids
      {cant} swallow any fluids
      {cant} swallow sips
      {cant} keep water
      {cant} keep fluids
      {cant} keep liquids
      {cant} keep any fluids
      {cant} keep sips
      {cant} get water
      {cant} get fluids
      {cant} get liquids
      {cant} get any fluids
      {cant} get sips
      {cant} drink anything
      {cant} drink at all
      nothing to drink since
      nothing to drink for
  cannot_pass_urine:
    description: Urine will not come.
    phrases: |
      尿解不出
      尿解不出來
      尿排不出
      尿排不出來
      尿不出
      尿不出來
      小便解不出
      小便解不出來
      小便排不出
      小便排不出來
      小便不出
      小便不出來
      尿尿解不出
      尿尿解不出來
      尿尿排不出
      尿尿排不出來
      尿尿不出
      尿尿不出來
      解不出尿
      解不出小便
      排不出尿
      排不出小便
      放無尿
      放袂出尿
      尿只滴幾滴
      尿只有幾滴
      尿滴幾滴
      尿有幾滴
      尿滯留
      尿瀦留
      {cant} pee
      {cant} wee
      {cant} urinate
      {cant} pass urine
      {cant} pass water
      {cant} empty bladder
      hasnt able to pee
      hasnt able to wee
      hasnt able to urinate
      hasnt able to pass urine
      havent able to pee
      havent able to wee
      havent able to urinate
      havent able to pass urine
      not able to pee
      not able to wee
      not able to urinate
      not able to pass urine
      need to pee but cant
      need to wee but cant
      not voided
  full_bladder:
    description: The bladder is full, or a catheter has just been taken out.
    phrases: |
      小腹脹
      小腹漲
      小腹鼓
      下腹脹
      下腹漲
      下腹鼓
      膀胱脹
      膀胱漲
      膀胱鼓
      小肚子脹
      小肚子漲
      小肚子鼓
      尿管
      想尿
      想上
      bladder
      catheter
      lower belly
      lower tummy
      lower stomach
      lower abdomen
  vomited:
    description: Vomited.
    phrases: |
      吐
      嘔
      vomited
      vomiting
      vomit
      threw up
      thrown up
      throwing up
      been sick
      was sick
      being sick
      puked
      puking
      sick {number} times
  keeps_vomiting:
    description: Vomits without end.
    phrases: |
      一直吐
      一直嘔吐
      不停吐
      不停嘔吐
      不斷吐
      不斷嘔吐
      狂吐
      狂嘔吐
      吐個不停
      吐不停
      什麼吐
      吐什麼
      吐一整天
      吐整天
      吐整晚
      吐一整晚
      吐十幾次
      吐好幾次
      一灌就吐
      一吃就吐
      一喝就吐
      止吐藥吃吐
      止吐藥吃沒用
      止吐藥吃沒效
      止吐藥吐
      止吐藥沒用
      止吐藥沒效
      {cant} keep anything down
      {cant} keep a thing down
      {cant} keep feeds down
      {cant} keep feed down
      {cant} keep food down
      keeps vomiting
      keeps throwing up
      keeps being sick
      keep vomiting
      keep throwing up
      keep being sick
      cant stop vomiting
      cant stop throwing up
      cant stop being sick
      vomiting all day
      vomiting all night
      vomiting everything
      vomiting nonstop
      throwing up all day
      throwing up all night
      throwing up everything
      throwing up nonstop
      everything comes back
      everything comes straight back
      vomit every
      vomits every
      vomited every
      vomiting every
      puking all
      havent kept anything down
      havent kept a thing down
      hasnt kept anything down
      hasnt kept a thing down
      not kept anything down
      not kept a thing down
  spitting:
    description: Spitting, breathing out or feeling sick, and no vomiting.
    phrases: |
      吐口水
      吐痰
      吐氣
      吐舌
      吐掉
      吐司
      吐苦水
      吐槽
      想吐
      漱口
      止吐
  loose_stool:
    description: Diarrhoea.
    phrases: |
      拉肚子
      腹瀉
      水瀉
      拉稀
      拉水
      落屎
      烙賽
      拉了
      腹泄
      稀水
      diarrhoea
      diarrhea
      the runs
      loose stool
      loose stools
      loose poo
      loose motions
      watery stool
      watery stools
      watery poo
      watery motions
  constant_diarrhoea:
    description: Diarrhoea without end.
    phrases: |
      拉個不停
      拉不停
      瀉個不停
      瀉不停
      狂拉
      拉十幾次
      拉{4 to 30}次
      一直拉肚子
      拉一整天
      拉一天
      constant diarrhoea
      constant diarrhea
      nonstop diarrhoea
      nonstop diarrhea
      diarrhoea all day
      diarrhoea all night
      diarrhoea wont stop
      diarrhea all day
      diarrhea all night
      diarrhea wont stop
  black_stool:
    description: Black or bloody stool.
    phrases: |
      黑便
      血便
      便血
      柏油便
      柏油樣
      瀝青便
      大便是黑
      大便是烏
      大便變黑
      大便變烏
      大便變成黑
      大便變成烏
      大便顏色黑
      大便顏色烏
      大便黑
      大便烏
      便便是黑
      便便是烏
      便便變黑
      便便變烏
      便便變成黑
      便便變成烏
      便便顏色黑
      便便顏色烏
      便便黑
      便便烏
      糞便是黑
      糞便是烏
      糞便變黑
      糞便變烏
      糞便變成黑
      糞便變成烏
      糞便顏色黑
      糞便顏色烏
      糞便黑
      糞便烏
      屎是黑
      屎是烏
      屎變黑
      屎變烏
      屎變成黑
      屎變成烏
      屎顏色黑
      屎顏色烏
      屎黑
      屎烏
      大便有血
      大便帶血
      大便都是血
      糞便有血
      糞便帶血
      糞便都是血
      黑色的大便
      黑色的便
      黑色大便
      黑色便
      拉血
      烏屎
      大便漆黑
      大便全黑
      便漆黑
      便全黑
      black {stool}
      tarry {stool}
      bloody {stool}
      black sticky {stool}
      black and sticky {stool}
      black tar like {stool}
      {stool} black
      {stool} tarry
      {stool} like tar
      {stool} turned black
      {stool} gone black
      {stool} looks black
      {stool} was black
      {stool} were black
      blood in {stool}
      melena
      melaena
      bloody diarrhoea
      bloody diarrhea
      stool jet black
      stools jet black
      poo jet black
      poop jet black
      motions jet black
  coffee_grounds:
    description: Vomit like coffee grounds.
    phrases: |
      吐出像咖啡渣
      吐出像咖啡色
      吐出咖啡渣
      吐出咖啡色
      吐的像咖啡渣
      吐的像咖啡色
      吐的咖啡渣
      吐的咖啡色
      吐出來像咖啡渣
      吐出來像咖啡色
      吐出來咖啡渣
      吐出來咖啡色
      vomit looks like coffee grounds
      vomit like coffee grounds
      vomit something like coffee grounds
      vomit coffee grounds
      vomited looks like coffee grounds
      vomited like coffee grounds
      vomited something like coffee grounds
      vomited coffee grounds
      vomiting looks like coffee grounds
      vomiting like coffee grounds
      vomiting something like coffee grounds
      vomiting coffee grounds
      sick looks like coffee grounds
      sick like coffee grounds
      sick something like coffee grounds
      sick coffee grounds
      up looks like coffee grounds
      up like coffee grounds
      up something like coffee grounds
      up coffee grounds
  faint:
    description: Faint or pale.
    phrases: |
      暈
      臉色蒼白
      臉色白
      冷汗
      站不穩
      站不起來
      dizzy
      faint
      lightheaded
      pale
      clammy
  iron:
    description: Iron, or food that darkens stool.
    phrases: |
      鐵劑
      補鐵
      豬血
      鴨血
      芝麻
      火龍果
      痔
      iron
      liquorice
      piles

parts:
  stool: |
    stool
    stools
    poo
    poos
    poop
    motions
    bowel movement
    bowel movements
    bm
