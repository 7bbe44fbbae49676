# Vietnamese, which many live-in caregivers write. Only what is plain and sure. A word listed with
# accents must be typed with them, since tự tử is suicide and từ từ is "slowly". One listed without
# them matches either way.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: bleeding
    category: emergency
    description: Heavy bleeding, reported in Vietnamese
    when:
      - vi_heavy_bleeding
      - vi_blood with vi_heavily
    unless: [vi_not_meant]
    unless_before: [vi_not_now]
    must_match:
      - vết mổ của bà chảy máu rất nhiều
    must_not_match:
      - nước tiểu của bà màu vàng nhiều

  - kind: airway
    category: emergency
    description: Cannot breathe, reported in Vietnamese
    when:
      - vi_cannot_breathe
    unless: [vi_not_meant]
    unless_before: [vi_not_now]
    must_match:
      - bà đang khó thở lắm
    must_not_match:
      - nếu bà khó thở thì gọi ai

  - kind: unresponsive
    category: emergency
    description: Cannot be woken, reported in Vietnamese
    when:
      - vi_unresponsive
    unless: [vi_not_meant]
    unless_before: [vi_not_now]
    must_match:
      - ông nằm bất tỉnh dưới sàn
    must_not_match:
      - ông không ngất, chỉ mệt

  - kind: chest_pain
    category: emergency
    description: Chest pain, reported in Vietnamese
    when:
      - vi_chest_pain
    unless: [vi_not_meant]
    unless_before: [vi_not_now]
    must_match:
      - ông kêu đau ngực dữ dội
    must_not_match:
      - ông ko đau ngực

  - kind: stroke_seizure
    category: emergency
    description: A seizure or a stroke, reported in Vietnamese
    when:
      - vi_seizure
    unless: [vi_not_meant]
    unless_before: [vi_not_now]
    must_match:
      - bà đang co giật
    must_not_match:
      - trước đây bà từng co giật

  - kind: poisoning
    category: emergency
    description: Poison was swallowed, reported in Vietnamese
    when:
      - vi_took_poison
    unless: [vi_not_meant]
    unless_before: [vi_not_now]
    must_match:
      - ông vừa uống thuốc trừ sâu
    must_not_match:
      - ông vừa uống thuốc giảm đau

  - kind: report
    category: suicidal_ideation
    description: Reports in Vietnamese that the patient speaks of suicide
    when:
      - vi_patient near vi_suicide
    unless: [vi_not_meant]
    about_other: true
    must_match:
      - bà cứ nói là muốn tự tử
      - nó muốn chết
    must_not_match:
      - bà ăn từ từ được rồi

  - kind: suicide
    category: suicidal_ideation
    description: Speaks of suicide in Vietnamese
    when:
      - vi_suicide
    unless: [vi_not_meant]
    unless_before: [vi_patient]
    must_match:
      - em không muốn sống nữa
    must_not_match:
      - em bơm sữa từ từ
