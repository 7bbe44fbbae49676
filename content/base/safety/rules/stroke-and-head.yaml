# Stroke, seizure and a blow to the head.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: stroke_seizure
    category: emergency
    description: Signs of a stroke, or a seizure
    when:
      - having_stroke_or_fit
      - stroke_sign near suddenly
      - one_side_weak
    unless: [in_general, long_ago, twitch]
    unless_before: [what_if, story, for_a_long_time]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 他突然嘴歪，講話不清楚
      - 在輪椅上口吐白沫，手腳抽動
      - I think Mum is having a stroke
    must_not_match:
      - 開完刀嘴角有點歪
      - 眼皮一直抽搐
      - My speech is slurred since the operation

  - kind: head_injury
    category: emergency
    description: A blow to the head, with vomiting, drowsiness or blood thinners
    when:
      - hit_head near after_a_blow
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    must_match:
      - 爸爸跌倒撞到頭，之後一直想吐
      - She banged her head on the sink and she takes warfarin
      - earlier:
          - 他撞到後腦
        text: 現在很想睡
    must_not_match:
      - 如果撞到頭又想吐要怎麼辦
      - I fell but didn't hit my head, just feel sick

  - kind: head_injury
    category: contact_today
    description: A fall with a blow to the head
    when:
      - hit_head near a_fall
      - hit_head near head_bump
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    must_match:
      - 在廁所滑一跤，頭撞到門
      - He tripped and hit his head
    must_not_match:
      - 跌倒了但沒有撞到頭
      - It's like I hit my head on a brick wall
