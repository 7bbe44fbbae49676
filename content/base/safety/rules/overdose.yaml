# Too much medicine, or something that is no medicine.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: overdose
    category: emergency
    description: Too much medicine has been taken
    when:
      - overdosed
      - took with medicine with too_many
      - took_too_many with medicine
    unless: [in_general, long_ago, wanting, usual_dose]
    unless_before: [what_if, story]
    must_match:
      - 她把整罐止痛藥吞下去了
      - 吗啡不小心喂了两倍
      - I took the whole packet of paracetamol
    must_not_match:
      - 抗生素吃了一個禮拜了
      - 一整盒藥按時吃完了
      - I've taken too many days off for these tablets to be the cause of it, ha

  - kind: overdose
    category: emergency
    description: Ten or more tablets, or six or more of a strong medicine, have been taken
    when:
      - took then tablet_count at least 10 near medicine
      - swallowed then tablet_count at least 10
      - took then tablet_count at least 6 with strong_medicine
      - swallowed then of_them at least 10
      - took then of_them at least 10 near medicine
      - took then named_count at least 10
    unless: [in_general, long_ago, wanting, usual_dose]
    unless_before: [what_if, story]
    must_match:
      - 剛剛吞了二十幾顆
      - 他一次吃了8颗安眠药
      - I've swallowed maybe twenty five of them
      - She took 16 zopiclone
    must_not_match:
      - 吃了兩顆止痛藥
      - 我一天吃了十二顆藥，好多
      - 今天吃了十顆水餃再配藥
      - I took 10 mg of morphine

  - kind: overdose
    category: emergency
    description: "Signs of too much opioid: tiny pupils, or slow breathing or deep sleep after a dose"
    when:
      - tiny_pupils
      - slow_breathing or sinking near strong_medicine
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 他瞳孔變得跟針一樣小
      - After the morphine her breathing is very slow
    must_not_match:
      - 吃完嗎啡有點想睡
      - Can morphine cause tiny pupils

  - kind: poisoning
    category: emergency
    description: A poison has been swallowed, or put down the tube
    when:
      - drinks then poison
      - poison then drank_it
      - poison with down_the_tube
      - ate_poison
    unless: [in_general, long_ago, wanting, cleaning]
    unless_before: [what_if, story]
    must_match:
      - 阿公誤喝到除草劑
      - 他刚喝百草枯
      - She drank some drain cleaner
      - Disinfectant went down his tube by mistake
    must_not_match:
      - 吃完飯用漂白水擦桌子
      - 化療就像喝毒藥
      - I took the bleach out of the bathroom
