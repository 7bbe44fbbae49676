# The words that the rules in medicines.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  skin_rash:
    description: A rash.
    phrases: |
      疹
      風團
      紅斑
      起疹
      起紅疹
      長疹
      長紅疹
      出疹
      出紅疹
      紅疹
      紅疙瘩
      蕁麻疹
      rash
      hives
      welts
      blotches
      red spots
  throat_swelling:
    description: The throat, tongue or lips swell.
    phrases: |
      喉嚨緊
      喉嚨腫
      喉嚨發緊
      喉嚨變緊
      嘴唇腫
      嘴唇脹
      眼皮腫
      眼皮脹
      眼睛腫
      眼睛脹
      嘴腫
      throat swelling
      throat swollen
      throat puffing
      throat tight
      throat tightening
      lips swelling
      lips swollen
      lips puffing
      lips tight
      lips tightening
      lip swelling
      lip swollen
      lip puffing
      lip tight
      lip tightening
      eyes swelling
      eyes swollen
      eyes puffing
      eyes tight
      eyes tightening
      swollen lips
      tight throat
  throat_tight:
    description: Breathing is noisy or hard as well.
    phrases: |
      吸氣有聲音
      呼吸有聲音
      難呼吸
      嗓子發緊
      喉嚨束
      wheezy
      wheezing
  anaphylaxis:
    description: Anaphylaxis, by name.
    phrases: |
      過敏性休克
      anaphylaxis
      anaphylactic
      used epipen
      gave epipen
  just_dosed:
    description: A medicine was just begun or taken.
    phrases: |
      吃藥
      吃新藥
      吃新的藥
      吃抗生素
      吃消炎藥
      吃針
      吃完藥
      吃完新藥
      吃完新的藥
      吃完抗生素
      吃完消炎藥
      吃完針
      打藥
      打新藥
      打新的藥
      打抗生素
      打消炎藥
      打針
      打完藥
      打完新藥
      打完新的藥
      打完抗生素
      打完消炎藥
      打完針
      換藥
      換新藥
      換新的藥
      換抗生素
      換消炎藥
      換針
      灌藥
      灌新藥
      灌新的藥
      灌抗生素
      灌消炎藥
      灌針
      灌完藥
      灌完新藥
      灌完新的藥
      灌完抗生素
      灌完消炎藥
      灌完針
      藥物過敏
      藥疹
      new medicine
      new tablets
      new pills
      new antibiotic
      new antibiotics
      new drug
      after taking
      after starting
      since taking
      since starting
      after antibiotic
      after antibiotics
      after penicillin
      after amoxicillin
      after augmentin
      after injection
      since antibiotic
      since antibiotics
      since penicillin
      since amoxicillin
      since augmentin
      since injection
      started antibiotic
      started antibiotics
      started penicillin
      started amoxicillin
      started augmentin
      started injection
  widespread:
    description: All over, spreading, or blistering.
    phrases: |
      全身
      滿身
      到處
      擴散
      越來越多
      水泡
      水皰
      all over
      everywhere
      spreading
      blisters
      blistering
      covered in
  local_cause:
    description: The skin under tape, or where radiotherapy is aimed.
    phrases: |
      膠帶
      膠布
      電療
      放療
      尿布
      濕疹
      帶狀皰疹
      tape
      radiotherapy
      radiation
      dressing
  essential_medicine:
    description: Medicine that must not be stopped at once.
    phrases: |
      止痛藥
      止痛貼
      止痛貼片
      止痛水
      胰島素
      癲癇的藥
      癲癇藥
      抗凝血藥
      抗凝血劑
      抗凝藥
      抗凝劑
      類固醇
      心臟的藥
      心臟藥
      甲狀腺素
      甲狀腺藥
      {opioid}
      painkillers
      pain relief
      pain meds
      pain medicine
      pain patches
      insulin
      seizure tablets
      seizure meds
      seizure medicine
      epilepsy tablets
      epilepsy meds
      epilepsy medicine
      heart tablets
      heart meds
      heart medicine
      keppra
      warfarin
      apixaban
      blood thinners
      steroids
      dexamethasone
      levothyroxine
  run_out:
    description: None is left.
    phrases: |
      吃完
      吃光
      用完
      用光
      喝完
      喝光
      貼完
      貼光
      用罄
      {without}了
      斷藥
      沒藥
      一顆都沒
      一顆都不剩
      弄丟
      ran out
      run out
      {someone_is} out of
      were out of
      none left
      nothing left
      no more {opioid}
      no {essential_medicine} left
      used last
  running_low:
    description: Some is left, or it is no longer needed.
    phrases: |
      快要吃
      快要用
      快要喝
      快要沒
      快吃
      快用
      快喝
      快沒
      還要繼續吃
      還要繼續拿
      還要吃
      還要拿
      還需要繼續吃
      還需要繼續拿
      還需要吃
      還需要拿
      才
      之後
      nearly
      almost
      about to
      soon
      will
      going to
      before
      dont need
  no_longer_needed:
    description: It is not missed.
    phrases: |
      不怎麼痛
      不會痛
      不痛
      不用
      不需要
      dont need
      no pain
      not in pain
  hurting:
    description: Pain.
    phrases: |
      痛
      疼
      pain
      hurts
      hurting
      agony
      ache
  pain_score:
    description: A score out of ten.
    phrases: |
      {number}分
      {number}級
      score {number}
      level {number}
  out_of_ten:
    description: A score that can only be one of pain.
    phrases: |
      痛到{number}分
      痛大概{number}分
      痛大約{number}分
      痛有{number}分
      痛差不多{number}分
      痛{number}分
      {number}/10
      {number} out of 10
      pain {number}
      pain a {number}
      pain at {number}
      pain about {number}
  painkiller:
    description: A painkiller.
    phrases: |
      止痛藥
      止痛貼
      止痛貼片
      止疼藥
      止疼片
      {opioid}
      painkillers
      pain relief
      pain meds
      pain medicine
  medicine_fails:
    description: Medicine does not help.
    phrases: |
      藥{no_use_zh}
      嗎啡{no_use_zh}
      貼片{no_use_zh}
      藥吃{no_use_zh}
      貼片貼{no_use_zh}
      還是壓不住
      壓不住痛
      壓不住疼
      壓不下痛
      壓不下疼
      {painkiller}{no_use_zh}
      isnt touching it
      isnt touching pain
      isnt touch it
      isnt touch pain
      not touching it
      not touching pain
      not touch it
      not touch pain
      arent touching it
      arent touching pain
      arent touch it
      arent touch pain
      doesnt touching it
      doesnt touching pain
      doesnt touch it
      doesnt touch pain
      dont touching it
      dont touching pain
      dont touch it
      dont touch pain
      {painkiller} {does_not_work}
      nothing touches
      nothing helps
      meds {does_not_work}
      tablets {does_not_work}
      pills {does_not_work}
  past_bearing:
    description: Pain past bearing.
    phrases: |
      痛到受不了
      痛到睡不著
      痛到整夜
      痛到整晚
      痛到哭
      痛到打滾
      痛到冒冷汗
      痛到發抖
      痛到想撞牆
      痛到沒辦法睡
      痛得受不了
      痛得睡不著
      痛得整夜
      痛得整晚
      痛得哭
      痛得打滾
      痛得冒冷汗
      痛得發抖
      痛得想撞牆
      痛得沒辦法睡
      疼到受不了
      疼到睡不著
      疼到整夜
      疼到整晚
      疼到哭
      疼到打滾
      疼到冒冷汗
      疼到發抖
      疼到想撞牆
      疼到沒辦法睡
      疼得受不了
      疼得睡不著
      疼得整夜
      疼得整晚
      疼得哭
      疼得打滾
      疼得冒冷汗
      疼得發抖
      疼得想撞牆
      疼得沒辦法睡
      unbearable pain
      pain unbearable
      pain excruciating
      pain out of control
      {someone_is} in agony
      screaming in pain
      screaming with pain
      crying in pain
      crying with pain

parts:
  no_use_zh: |
    沒用
    沒效
    沒有用
    沒有效
    無效
    不管用
    不頂用
    壓不住
  does_not_work: |
    not working
    isnt working
    arent working
    stopped working
    not helping
    isnt helping
    arent helping
    doesnt work
    doesnt help
    dont work
    dont help
