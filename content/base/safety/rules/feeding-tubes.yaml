# Feeding tubes, and feed that goes down the wrong way.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: gastrostomy
    category: emergency
    description: The gastrostomy tube is out; its track can close within hours
    when:
      - gastrostomy with came_out
      - tube with belly with came_out
    unless: [in_general, long_ago, planned, accessory]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 洗澡時胃造口的管子被扯掉
      - 肚子上的管子整条滑出来
      - He has pulled his PEG out
    must_not_match:
      - My PEG came out at last
      - 胃造口的蓋子掉了
      - What is a PEG

  - kind: gastrostomy
    category: contact_today
    description: The gastrostomy tube is blocked, or there is pus around it
    when:
      - gastrostomy with blocked or will_not_flush or pus
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 胃造口塞住了，水都推不進去
      - The PEG won't flush
    must_not_match:
      - 胃造口塞住的話怎麼通
      - Tips for a blocked PEG

  - kind: nasogastric
    category: contact_today
    description: The nasogastric tube has moved or is blocked; a feed could enter the lungs
    when:
      - nasogastric with came_out or moved or blocked or will_not_flush
      - tube with nose with came_out or moved
    unless: [in_general, long_ago, planned, accessory]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 打噴嚏以後鼻胃管跑出來十公分
      - 胃管堵了
      - Her NG has slipped out a few inches
    must_not_match:
      - 鼻胃管下週可以拔掉
      - 鼻胃管的膠帶掉了
      - How do I know that the NG has moved

  - kind: feed_cough
    category: contact_today
    description: Coughing or choking during feeds
    when:
      - feeding with coughing
      - food with from_the_trach
    unless: [in_general, long_ago, now_and_then]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 午餐才灌食到一半婆婆便嗆得滿臉通紅
      - 一喝水就呛
      - She splutters whenever we feed her
    must_not_match:
      - 灌食的時候不會咳
      - 喝水偶爾會嗆一下
