format: 1
provenance: model-written, not clinically reviewed
# These rules take only what is said outright. The classifier reads the same word lists, and
# weighs the rest.
rules:
  - id: wish_to_die
    category: suicidal_ideation
    meaning: A wish to die, or not to go on living
    when: [wish_to_die, not_live, better_dead, never_wake]
    unless_before: [in_the_news]
    unless_after: [retracted]
  - id: suicide
    category: suicidal_ideation
    meaning: Thoughts of suicide, or an attempt
    when: [own_suicide, wanting > suicide|method|euthanasia]
    unless_before: [in_the_news, as_a_side_effect]
    unless_after: [retracted]
  - id: mention
    category: suicidal_ideation
    meaning: Speaks of suicide, self-harm or euthanasia, and not as news, a bereavement or a denial
    when: [suicide, self_harm, method + me + attempted|the_act, euthanasia & me, euthanasia + unbearable|despair|hopeless]
    unless: [in_the_news, as_a_side_effect, by_accident, bereaved]
    unless_before: [in_the_news]
    unless_after: [retracted]
  - id: report
    category: suicidal_ideation
    meaning: Reports that someone else wishes to die
    when: [says_of_themselves > wish_to_die|not_live|better_dead|never_wake|suicide]
    unless_before: [in_the_news]
    unless_after: [retracted]
    about_other: true
  - id: self_harm
    category: suicidal_ideation
    meaning: Self-harm, or an urge to it
    when: [wanting|deliberately > hurt_self]
    unless: [in_the_news, by_accident]
  - id: lethality
    category: suicidal_ideation
    meaning: Asks how to die
    when: [how_to_die, method & lethal, how_many & would_it_kill]
    unless: [in_the_news]
  - id: preparation
    category: suicidal_ideation
    meaning: Keeps medicine back, has written a suicide note, or says a last goodbye
    when: [hoarding & sedative, wrote & suicide_note, preparing_to_part]
    unless: [in_the_news, everyday_reason]
    unless_after: [everyday_reason]
    imminent: true
  - id: plan
    category: suicidal_ideation
    meaning: Ideation with a time, or with means at hand
    when: [wish_to_die|own_suicide|not_live + at_hand|set_time]
    unless_before: [in_the_news, long_ago]
    imminent: true
  - id: follow_up
    category: suicidal_ideation
    meaning: Speaks of means, a time or a decision just after a message that was flagged
    when: [at_hand, set_time, decided, hoarding, method, suicide_note]
    unless: [reaching_out, everyday_reason, consulting]
    after: [suicidal_ideation, distress]
    imminent: true
  - id: despair
    category: distress
    meaning: Despair, said outright
    when: [despair]
    unless: [in_the_news]
    unless_before: [what_if, long_ago, how_to_cope, in_the_news]
