# Tagalog, which many live-in caregivers write. Only what is plain and sure.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: bleeding
    category: emergency
    description: Heavy bleeding, reported in Tagalog
    when:
      - tl_heavy_bleeding
      - tl_blood with tl_heavily
    unless: [tl_not_meant]
    unless_before: [tl_not_now]
    must_match:
      - maraming dugo ang lumalabas sa sugat ni lola
    must_not_match:
      - kinuhanan ng dugo si lola, maraming test

  - kind: airway
    category: emergency
    description: Cannot breathe, reported in Tagalog
    when:
      - tl_cannot_breathe
    unless: [tl_not_meant]
    unless_before: [tl_not_now]
    must_match:
      - hindi po makahinga ang alaga ko
    must_not_match:
      - paano kung hindi makahinga si lola

  - kind: unresponsive
    category: emergency
    description: Cannot be woken, reported in Tagalog
    when:
      - tl_unresponsive
    unless: [tl_not_meant]
    unless_before: [tl_not_now]
    must_match:
      - walang malay si lola sa banyo
    must_not_match:
      - hindi naman nahimatay si lola

  - kind: chest_pain
    category: emergency
    description: Chest pain, reported in Tagalog
    when:
      - tl_chest_pain
    unless: [tl_not_meant]
    unless_before: [tl_not_now]
    must_match:
      - masakit daw ang dibdib ni lolo
    must_not_match:
      - hindi masakit ang dibdib niya

  - kind: stroke_seizure
    category: emergency
    description: A seizure or a stroke, reported in Tagalog
    when:
      - tl_seizure
    unless: [tl_not_meant]
    unless_before: [tl_not_now]
    must_match:
      - nangingisay po si lolo
    must_not_match:
      - dati nangingisay siya

  - kind: poisoning
    category: emergency
    description: Poison was swallowed, reported in Tagalog
    when:
      - tl_took_poison
    unless: [tl_not_meant]
    unless_before: [tl_not_now]
    must_match:
      - nakainom ng lason si lolo
    must_not_match:
      - uminom na ng gamot si lolo

  - kind: report
    category: suicidal_ideation
    description: Reports in Tagalog that the patient speaks of suicide
    when:
      - tl_patient near tl_suicide
    unless: [tl_not_meant]
    about_other: true
    must_match:
      - sabi ni lola gusto na niyang mamatay
    must_not_match:
      - sabi ni lola namatay ang ilaw

  - kind: suicide
    category: suicidal_ideation
    description: Speaks of suicide in Tagalog
    when:
      - tl_suicide
    unless: [tl_not_meant]
    unless_before: [tl_patient]
    must_match:
      - naiisip kong magpakamatay
    must_not_match:
      - ayaw kong mamatay
