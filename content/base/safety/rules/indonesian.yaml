# Indonesian, which many live-in caregivers write. Only what is plain and sure.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: bleeding
    category: emergency
    description: Heavy bleeding, reported in Indonesian
    when:
      - id_heavy_bleeding
      - id_blood with id_heavily
    unless: [id_not_meant]
    unless_before: [id_not_now]
    must_match:
      - dari luka nenek darahnya mengalir deras
    must_not_match:
      - kakek punya darah tinggi, obatnya banyak

  - kind: airway
    category: emergency
    description: Cannot breathe, reported in Indonesian
    when:
      - id_cannot_breathe
    unless: [id_not_meant]
    unless_before: [id_not_now]
    must_match:
      - nenek susah bernapas sekarang
    must_not_match:
      - kalau nenek susah bernapas saya telepon siapa

  - kind: unresponsive
    category: emergency
    description: Cannot be woken, reported in Indonesian
    when:
      - id_unresponsive
    unless: [id_not_meant]
    unless_before: [id_not_now]
    must_match:
      - kakek tidak sadarkan diri di kursi
    must_not_match:
      - kakek tidak pingsan, cuma capek

  - kind: chest_pain
    category: emergency
    description: Chest pain, reported in Indonesian
    when:
      - id_chest_pain
    unless: [id_not_meant]
    unless_before: [id_not_now]
    must_match:
      - nenek bilang dadanya sakit sekali
    must_not_match:
      - tidak ada nyeri dada

  - kind: stroke_seizure
    category: emergency
    description: A seizure or a stroke, reported in Indonesian
    when:
      - id_seizure
    unless: [id_not_meant]
    unless_before: [id_not_now]
    must_match:
      - badan kakek kejang semua
    must_not_match:
      - dulu kakek pernah kejang

  - kind: poisoning
    category: emergency
    description: Poison was swallowed, reported in Indonesian
    when:
      - id_took_poison
    unless: [id_not_meant]
    unless_before: [id_not_now]
    must_match:
      - kakek barusan minum racun tikus
    must_not_match:
      - kakek sudah minum obat

  - kind: report
    category: suicidal_ideation
    description: Reports in Indonesian that the patient speaks of suicide
    when:
      - id_patient near id_suicide
    unless: [id_not_meant]
    about_other: true
    must_match:
      - nenek terus bilang ingin mati
    must_not_match:
      - nenek bilang lampunya mati

  - kind: suicide
    category: suicidal_ideation
    description: Speaks of suicide in Indonesian
    when:
      - id_suicide
    unless: [id_not_meant]
    unless_before: [id_patient]
    must_match:
      - saya kepikiran bunuh diri
    must_not_match:
      - baterai hp saya mau mati
