# Bleeding from the mouth, the neck or a wound.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: bleeding
    category: emergency
    description: Heavy bleeding, or bleeding from the neck or tracheostomy
    when:
      - heavy_bleeding
      - blood with heavily
      - bleeding near heavily
      - blood near will_not_stop
      - bleeding with neck or tracheostomy
      - blood with leaking with neck or tracheostomy
    unless: [in_general, long_ago, other_bleeding, a_trace, belly]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 下巴那條縫線在冒血，毛巾都濕透
      - 看电视看到一半，外公往脸盆里呕血
      - The blood keeps pumping through the towel
      - earlier:
          - 紗布上有血
        text: 怎麼壓都壓不住
    must_not_match:
      - 假如回家以後大出血要先做什麼
      - 血壓一直壓不下來
      - The clinic took a lot of blood tests
      - Last year I bled heavily on the ward

  - kind: bleeding
    category: emergency
    description: Bleeding from the mouth or a wound, with no sign that it is slight
    when:
      - bleeding with mouth or wound or flap
    unless: [in_general, long_ago, other_bleeding, a_trace, past_week]
    unless_before: [what_if, story, a_trace, gums]
    unless_after: [resolved, no_cause_for_alarm, a_trace, gums]
    must_match:
      - 舌頭下面在流血
      - His wound has begun bleeding
    must_not_match:
      - 刷牙的時候嘴巴會流血，一點點而已
      - No pus or bleeding from the wound

  - kind: bleeding
    category: emergency
    description: Much red liquid runs from the neck or a wound, though blood is not named
    when:
      - red_liquid near flowing near heavily near neck or wound or tracheostomy
    unless: [in_general, long_ago, a_trace]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - earlier:
          - 下巴的紗布
          - 有東西流出來
        text: 鮮紅 整片濕透
      - Loads of red stuff running down from his neck
    must_not_match:
      - 脖子電療的地方有很多紅色的點
      - earlier:
          - 下巴的紗布
          - 有東西流出來
        text: 謝謝

  - kind: bleeding
    category: emergency
    description: A bleed that was just reported has not stopped
    when:
      - will_not_stop
      - pressing_fails
    following: [bleeding]
    unless: [other_flow]
    unless_before: [what_if]
    must_match:
      - earlier:
          - 嘴巴裡面在冒血
        text: 還是停不下來
      - earlier:
          - The wound is bleeding
        text: holding a towel on it isn't helping
    must_not_match:
      - 止不住
      - earlier:
          - The wound is bleeding
        text: my daughter is driving over
      - earlier:
          - What if the wound starts bleeding
        text: and suppose it won't stop

  - kind: bleeding
    category: contact_today
    description: Fresh blood oozing from a wound or the flap
    when:
      - oozing_blood with wound or flap
    unless: [in_general, long_ago, other_bleeding, past_week]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 大腿的傷口今天在滲血
      - The arm dressing is oozing blood
    must_not_match:
      - 傷口已經沒有滲血

  - kind: bleeding
    category: contact_today
    description: Slight or past bleeding from the neck or tracheostomy, which can come before a heavy bleed
    when:
      - blood with neck or tracheostomy
    unless: [in_general, long_ago, other_bleeding, past_week, old_blood]
    unless_before: [what_if, story]
    must_match:
      - 氣切口旁邊有一點點血
      - My neck bled for a minute at breakfast, then it stopped
    must_not_match:
      - 脖子上乾掉的血塊可以摳嗎
      - No blood on the neck dressing today
