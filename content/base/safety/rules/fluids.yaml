# Too little going in, or too much coming out.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: dehydration
    category: contact_today
    description: Little or dark urine, or unable to take any fluid
    when:
      - little_urine
      - no_fluids
    unless: [in_general, long_ago]
    unless_before: [what_if, story, full_bladder]
    unless_after: [resolved, no_cause_for_alarm, full_bladder]
    must_match:
      - 今天一整天尿很少，顏色像茶
      - 连水都喝不下去
      - He has hardly peed since yesterday
    must_not_match:
      - 尿量正常
      - 怎麼知道是不是尿太少
      - I can keep water down now

  - kind: urinary_retention
    category: contact_today
    description: Cannot pass urine
    when:
      - cannot_pass_urine
      - little_urine near full_bladder
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 膀胱很脹可是尿不出來
      - I can't pee and my bladder hurts
    must_not_match:
      - 如果尿不出來要去急診嗎
      - No trouble passing urine

  - kind: vomiting
    category: contact_today
    description: Vomiting three or more times in a day, or keeping nothing down
    when:
      - vomited with times at least 3
      - keeps_vomiting
    unless: [in_general, long_ago, past_week, spitting]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 從早上到現在吐了四次
      - 吃什么吐什么
      - I've been sick five times today
    must_not_match:
      - 昨天吐了一次
      - 一直吐口水
      - 止吐藥一天吃三次

  - kind: diarrhoea
    category: contact_today
    description: Diarrhoea four or more times in a day, or without end
    when:
      - loose_stool with times at least 4
      - constant_diarrhoea
    unless: [in_general, long_ago, past_week]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 今天水瀉七次了
      - Diarrhoea 6 times since breakfast
    must_not_match:
      - 灌完奶拉肚子一次
      - 下巴一天拉筋五次

  - kind: black_stool
    category: emergency
    description: Black or bloody stool with faintness, or vomit like coffee grounds
    when:
      - black_stool near faint
      - coffee_grounds
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 解黑便，站起來頭很暈
      - His vomit looks like coffee grounds
    must_not_match:
      - 大便是黃的，有點頭暈

  - kind: black_stool
    category: contact_today
    description: Black or bloody stool
    when:
      - black_stool
    unless: [in_general, long_ago, iron]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 看護說尿布裡是瀝青便
      - 这两天便血
      - My poo has turned black and sticky
    must_not_match:
      - 吃鐵劑以後大便變黑
      - No black stools
