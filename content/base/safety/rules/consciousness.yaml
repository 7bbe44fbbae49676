# Cannot be woken, or is not in their right mind.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: unresponsive
    category: emergency
    description: Cannot be woken, or has collapsed
    when:
      - unresponsive
      - not_breathing
      - other_person with no_response
    unless: [in_general, long_ago, figurative, never_wake, wishing, numb_part]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 媽媽怎麼搖都搖不醒
      - She has stopped breathing
      - 他昏过去了
      - Dad has collapsed in the hall
    must_not_match:
      - 看到帳單差點昏倒
      - She walks with a limp
      - My lip still won't wake up
      - He is not responding to the chemo

  - kind: confusion
    category: emergency
    description: Growing drowsy and hard to rouse
    when:
      - sinking
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 他意識越來越不清楚，很難叫醒
      - Mum is very hard to rouse this evening
    must_not_match:
      - 吃完藥有點想睡
      - What are the signs of reduced consciousness

  - kind: confusion
    category: contact_today
    description: New confusion, as in delirium
    when:
      - delirious
    unless: [in_general, long_ago, puzzled]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 阿公半夜一直說牆上有蟲，認不得我
      - She doesn't know where she is
    must_not_match:
      - He is confused about the appointment letter
      - 網路上的人胡說八道

  - kind: withdrawal
    category: emergency
    description: A fit, or seeing things, after giving up alcohol
    when:
      - stopped_drinking near delirious or having_stroke_or_fit
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 他三天沒喝酒，現在有幻覺
      - No alcohol since Monday and he is seeing things
    must_not_match:
      - 戒酒以後精神好多了

  - kind: withdrawal
    category: contact_today
    description: Shaking or sweating after giving up alcohol
    when:
      - stopped_drinking near shaking
    unless: [in_general, long_ago, cold_weather]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 住院後就沒喝酒，手一直抖又冒汗
      - I stopped drinking on Sunday and I've got the shakes
    must_not_match:
      - 戒酒會不會手抖
      - I stopped drinking and I sleep better
