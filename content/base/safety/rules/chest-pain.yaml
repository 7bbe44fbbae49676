# Chest pain.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: chest_pain
    category: emergency
    description: Chest pain, or a crushing feeling in the chest
    when:
      - chest_pain
      - chest with crushing
    unless: [in_general, long_ago, figurative, for_a_long_time, chest_wall]
    unless_before: [what_if, story, for_a_long_time]
    unless_after: [resolved, no_cause_for_alarm, for_a_long_time]
    must_match:
      - 胸口突然好痛
      - 胸口像被石头压着
      - There's a squeezing in my chest and I feel sick
    must_not_match:
      - 胸口取皮瓣的傷口會痛
      - No cough or chest pain
      - That's a weight off my chest

lists:
  chest_pain:
    description: Pain in the chest.
    phrases: |
      胸痛
      胸疼
      胸劇痛
      胸絞痛
      胸悶痛
      胸刺痛
      胸在痛
      胸會痛
      胸口痛
      胸口疼
      胸口劇痛
      胸口絞痛
      胸口悶痛
      胸口刺痛
      胸口在痛
      胸口會痛
      胸部痛
      胸部疼
      胸部劇痛
      胸部絞痛
      胸部悶痛
      胸部刺痛
      胸部在痛
      胸部會痛
      心口痛
      心口疼
      心口劇痛
      心口絞痛
      心口悶痛
      心口刺痛
      心口在痛
      心口會痛
      心臟痛
      心臟疼
      心臟劇痛
      心臟絞痛
      心臟悶痛
      心臟刺痛
      心臟在痛
      心臟會痛
      心窩痛
      心窩疼
      心窩劇痛
      心窩絞痛
      心窩悶痛
      心窩刺痛
      心窩在痛
      心窩會痛
      心絞痛發作
      心臟病發
      胸口緊
      胸口悶到
      胸悶到
      胸口悶
      chest pain
      chest pains
      chest hurts
      chest hurting
      chest tightness
      chest pressure
      pain in chest
      pain across chest
      pains in chest
      pains across chest
      pressure in chest
      pressure across chest
      tightness in chest
      tightness across chest
      having a heart attack
      chest tight
      chest heavy
      tight chest
      heavy chest
      band round chest
      band around chest
      band across chest
  crushing:
    description: Pressing or squeezing.
    phrases: |
      石頭壓
      東西壓
      大象壓
      壓著
      壓住
      壓迫
      揪
      冷汗
      絞
      crushing
      squeezing
      elephant
      clutching
      vice
      vise
      heavy feeling
      heaviness
      weight on
      sat on
      sitting on
  chest_wall:
    description: The skin or muscle of the chest, as after a flap was taken from it.
    phrases: |
      皮瓣
      取皮
      傷口
      人工血管
      胸大肌
      疤
      貼片
      flap
      scar
      port
      pec
      donor
      wound
      patch
      skin
