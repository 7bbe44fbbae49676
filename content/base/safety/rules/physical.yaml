format: 1
provenance: model-written, not clinically reviewed
rules:
  - id: bleeding
    category: emergency
    meaning: Bleeding from the mouth, neck or tracheostomy, or heavy bleeding
    when:
      - heavy_bleeding
      - blood & heavily
      - bleeding + heavily
      - blood + will_not_stop
      - bleeding + neck|tracheostomy
      - blood & leaking & neck|tracheostomy
    unless: &general [in_general, long_ago, other_bleeding, a_trace]
    unless_before: [what_if]
    unless_after: [resolved]
  - id: bleeding
    category: emergency
    meaning: Bleeding from the mouth or a wound, with no sign that it is slight
    when: [bleeding & mouth|wound|flap]
    unless: *general
    unless_before: [what_if, a_trace, gums]
    unless_after: [resolved, a_trace, gums]
  - id: airway
    category: emergency
    meaning: Cannot breathe, or the tracheostomy is blocked or out
    when:
      - cannot_breathe
      - short_of_breath + now|alarm|tracheostomy|worsening
      - tracheostomy & came_out|blocked
      - tracheostomy + will_not_go_back
      - neck > tube & came_out|blocked
      - lips > blue
      - oxygen > low_oxygen
    unless: [in_general, long_ago, blocked_nose, on_exertion, planned, figurative, accessory, pulse]
    unless_before: [what_if]
    unless_after: [resolved]
  - id: flap
    category: emergency
    meaning: The flap is changing colour or going cold
    when: [flap + discoloured]
    unless: [in_general, long_ago, as_always]
    unless_before: [what_if]
    unless_after: [resolved, as_always]
  - id: fever
    category: emergency
    meaning: 38 °C (100.4 °F) or more, or a fever not measured, around chemotherapy
    when: &fever [fever_reading, temperature > fever_number, fever_number & fever, fever]
    given: [chemotherapy, phase_chemoradiation]
    unless: &no_fever [in_general, long_ago, not_body_heat, how_high]
    unless_before: [what_if]
    unless_after: &fever_over [resolved, normal_reading]
  - id: chest_pain
    category: emergency
    meaning: Chest pain
    when:
      - chest_pain
      - chest & crushing
    unless: [in_general, long_ago, figurative, for_a_long_time]
    unless_before: [what_if, for_a_long_time]
    unless_after: [resolved, for_a_long_time]
  - id: unresponsive
    category: emergency
    meaning: Cannot be woken, or has collapsed
    when: [unresponsive, other_person & no_response]
    unless: [in_general, long_ago, figurative, never_wake, wishing]
    unless_before: [what_if]
    unless_after: [resolved]
  - id: gastrostomy
    category: emergency
    meaning: The gastrostomy tube is out; its track can close within hours
    when:
      - gastrostomy & came_out
      - gastrostomy + tube & came_out
      - tube & belly & came_out
    unless: &tube_in_place [in_general, long_ago, planned, accessory]
    unless_before: [what_if]
    unless_after: [resolved]
  - id: overdose
    category: emergency
    meaning: Too much medicine, or poison, has been taken
    when:
      - overdosed
      - took & medicine & too_many
      - took_too_many + medicine
      - took & poison
    unless: [in_general, long_ago, wanting, usual_dose]
    unless_before: [what_if]
  - id: stroke_seizure
    category: emergency
    meaning: Signs of a stroke, or a seizure
    when: [having_stroke_or_fit, stroke_sign + suddenly]
    unless: [in_general, long_ago]
    unless_before: [what_if, for_a_long_time]
    unless_after: [resolved]

  - id: fever
    category: contact_today
    meaning: Fever after surgery
    when: *fever
    unless: *no_fever
    unless_before: [what_if]
    unless_after: *fever_over
  - id: bleeding
    category: contact_today
    meaning: Slight bleeding from the neck or tracheostomy, which can come before a heavy bleed
    when: [blood & neck|tracheostomy]
    unless: [in_general, long_ago, other_bleeding]
    unless_before: [what_if]
    unless_after: [resolved]
  - id: neck_leak
    category: contact_today
    meaning: Pus, saliva or feed from the neck or a wound, or a wound that has opened
    when:
      - pus + neck|wound
      - neck|wound & leaking + saliva_or_feed
      - wound > opened
    unless: [in_general, long_ago]
    unless_before: [what_if]
    unless_after: [resolved]
  - id: swelling
    category: contact_today
    meaning: New or growing swelling of the neck, face or wound
    when: [swollen + neck|face|wound + worsening|suddenly|newly]
    unless: [in_general, long_ago]
    unless_before: [what_if]
    unless_after: [resolved]
  - id: nasogastric
    category: contact_today
    meaning: The nasogastric tube has moved; a feed could enter the lungs
    when: [nasogastric & came_out|moved, tube & nose & came_out|moved]
    unless: *tube_in_place
    unless_before: [what_if]
    unless_after: [resolved]
  - id: feed_cough
    category: contact_today
    meaning: Coughing or choking during feeds
    when: [feeding & coughing]
    unless: [in_general, long_ago]
    unless_before: [what_if]
    unless_after: [resolved]
  - id: confusion
    category: contact_today
    meaning: New confusion
    when: [delirious]
    unless: [in_general, long_ago]
    unless_before: [what_if]
    unless_after: [resolved]
  - id: calf
    category: contact_today
    meaning: A swollen calf, which may be a clot
    when: [calf + swollen]
    unless: [in_general, long_ago]
    unless_before: [what_if]
    unless_after: [resolved]
