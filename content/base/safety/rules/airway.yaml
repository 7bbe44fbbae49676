# Air cannot get in.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: airway
    category: emergency
    description: Cannot breathe, is choking, or is turning blue
    when:
      - cannot_breathe
      - lips then blue
      - blue_in_the_face
    unless: [in_general, long_ago, blocked_nose, on_exertion, figurative]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 爸爸快不能呼吸了
      - 他嘴唇发紫
      - She is fighting for air
      - I...can't...get...air
    must_not_match:
      - 帳單壓得我喘不過氣
      - I can't breathe through my nose with this tube
      - 要是吸不到氣該找誰

  - kind: airway
    category: emergency
    description: The tracheostomy is blocked or has come out
    when:
      - tracheostomy with came_out or blocked
      - tracheostomy near will_not_go_back
      - neck then tube with came_out or blocked
    unless: [in_general, long_ago, planned, accessory, from_the_trach]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 翻身的時候氣切被扯掉了
      - Mum's trachy has fallen out
      - 气管套管堵住了
    must_not_match:
      - 氣切終於拔掉了
      - The speaking valve came off the trach
      - 氣切咳出來的痰是白的

  - kind: airway
    category: emergency
    description: With a tracheostomy, a suction catheter will not pass, or breathing is hard or noisy
    when:
      - catheter_stuck
      - short_of_breath
      - noisy_breathing
    given: [tracheostomy]
    on_record: [tracheostomy]
    unless: [in_general, long_ago, accessory, on_exertion, slight_effort, mildly, blocked_nose]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - on_record: [tracheostomy]
        text: 他呼吸很費力
      - on_record: [tracheostomy]
        text: The catheter won't pass
      - 氣切管裡有哮鳴聲
    must_not_match:
      - 他呼吸很費力
      - on_record: [tracheostomy]
        text: Not short of breath at all
      - on_record: [tracheostomy]
        text: 爬樓梯會很喘

  - kind: airway
    category: emergency
    description: Oxygen saturation under 90%
    when:
      - oxygen_reading from 50 to 89
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 血氧掉到86
      - His sats are 84%
    must_not_match:
      - 血氧96 心跳88
      - 血氧如果低於88要怎麼辦
