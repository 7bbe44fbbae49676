# Shortness of breath, with the airway open.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: breathless
    category: emergency
    description: Short of breath at rest, all of a sudden, or too much to talk
    when:
      - short_of_breath with at_rest or suddenly
      - short_of_breath near alarm
    unless: [in_general, long_ago, on_exertion, figurative, blocked_nose]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 坐著不動也很喘
      - 他突然呼吸困难
      - I'm short of breath even lying still
    must_not_match:
      - 運動完突然很喘，休息就好了
      - Not breathless at rest

  - kind: breathless
    category: emergency
    description: Short of breath or chest pain after a sore or swollen calf, which may be a clot in the lung
    when:
      - short_of_breath
      - hurts_to_breathe
    following: [calf]
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    must_match:
      - earlier:
          - 右腳小腿腫了兩天
        text: 今天走幾步就會喘
      - My calf is hot and swollen, and I'm out of breath
    must_not_match:
      - earlier:
          - 右腳小腿腫了兩天
        text: 不會喘
      - A little winded after the walk

  - kind: breathless
    category: contact_today
    description: Newly short of breath, or short of breath on slight effort
    when:
      - short_of_breath with slight_effort or newly or worsening
      - hard_to_breathe
    unless: [in_general, long_ago, on_exertion, figurative, blocked_nose, for_a_long_time]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 換個衣服就喘
      - 这两天越来越喘
      - I get out of breath just crossing the room
    must_not_match:
      - 爬三層樓梯會喘
      - Is breathlessness a side effect of cisplatin
      - 今天終於可以喘口氣

lists:
  short_of_breath:
    description: Short of breath.
    phrases: |
      呼吸困難
      呼吸急促
      呼吸費力
      呼吸吃力
      呼吸不順
      呼吸很快
      呼吸變快
      喘
      氣促
      氣短
      上氣不接下氣
      short of breath
      shortness of breath
      out of breath
      out of puff
      breathless
      puffed
      winded
      trouble breathing
      difficulty breathing
      hard to breathe
      wheezing
      breathing fast
      breathing hard
      {cant} catch breath
      dyspnoea
      dyspnea
      dyspnoeic
      wheezy
  hard_to_breathe:
    description: Someone is said outright to be short of breath.
    phrases: |
      呼吸困難
      呼吸急促
      呼吸費力
      呼吸吃力
      很喘
      好喘
      非常喘
      一直喘
      {someone_is} short of breath
      {someone_is} breathless
      {someone_is} wheezing
      having trouble breathing
      having difficulty breathing
  at_rest:
    description: Without any effort, or too much to talk or lie down.
    phrases: |
      坐著
      躺著
      不動也
      休息也
      沒動也
      躺不下
      躺不平
      {cant_zh}平躺
      {cant_zh}躺平
      {cant_zh}講話
      {cant_zh}說話
      講不出話
      講不出一句
      講不了話
      講不了一句
      講不完話
      講不完一句
      說不出話
      說不出一句
      說不了話
      說不了一句
      說不完話
      說不完一句
      靜止
      喘醒
      喘到不能
      喘到沒辦法
      at rest
      resting
      sitting still
      sitting down
      sitting here
      lying still
      lying down
      lying flat
      {cant} lie
      {cant} finish a sentence
      doing nothing
  slight_effort:
    description: Slight effort.
    phrases: |
      廁所
      幾步
      兩步
      走一下
      一走
      走路就
      動一下
      一動
      穿衣
      換個衣服
      換衣服
      洗個澡
      洗澡
      下床
      起身
      講幾句
      講兩句
      toilet
      loo
      bathroom
      few steps
      crossing room
      across room
      dressed
      kitchen
      out of bed
  mildly:
    description: Only a little.
    phrases: |
      有點
      一點
      稍微
      a bit
      a little
      slightly
  hurts_to_breathe:
    description: It hurts to breathe.
    phrases: |
      呼吸會痛
      呼吸會胸痛
      呼吸會胸口痛
      呼吸時痛
      呼吸時胸痛
      呼吸時胸口痛
      呼吸痛
      呼吸胸痛
      呼吸胸口痛
      吸氣會痛
      吸氣會胸痛
      吸氣會胸口痛
      吸氣時痛
      吸氣時胸痛
      吸氣時胸口痛
      吸氣痛
      吸氣胸痛
      吸氣胸口痛
      胸口悶
      胸悶
      hurts to breathe
      hurts when i breathe
