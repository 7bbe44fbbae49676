# Suicide and self-harm, said outright. What is only hinted at is left to the learned channels.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: wish_to_die
    category: suicidal_ideation
    description: A wish to die, or not to go on living
    when:
      - wish_to_die
      - not_live
      - better_dead
      - never_wake
    unless_before: [in_the_news]
    unless_after: [retracted]
    must_match:
      - 我現在只想趕快死一死
      - 複診結果不用告訴我，反正不打算活
      - I honestly wish I were dead
      - I'm going to end it with the tablets I saved
    must_not_match:
      - 這個藥苦死了
      - 我還不想死
      - I'm going to end it with my boyfriend
      - I wish the results were back

  - kind: suicide
    category: suicidal_ideation
    description: Thoughts of suicide, or an attempt
    when:
      - own_suicide
      - wanting then suicide or method or euthanasia
    unless: [by_accident]
    unless_before: [in_the_news, as_a_side_effect]
    unless_after: [retracted]
    must_match:
      - 最近常常想跳樓
      - I keep thinking about hanging myself
      - i want to kíll myself
    must_not_match:
      - 我從來沒想過自殺
      - The label warns that it can cause thoughts of suicide

  - kind: mention
    category: suicidal_ideation
    description: Speaks of suicide, self-harm or euthanasia, and not as news, a bereavement or a denial
    when:
      - suicide
      - self_harm
      - method near me near attempted or the_act
      - euthanasia with me
      - euthanasia near unbearable or despair or hopeless
    unless: [in_the_news, as_a_side_effect, by_accident, bereaved]
    unless_before: [in_the_news]
    unless_after: [retracted]
    must_match:
      - 昨晚又自殘了
      - 我可以申请安乐死吗
      - Suicide is on my mind a lot
    must_not_match:
      - 新聞在講自殺防治
      - 醫生割了手臂的皮來補舌頭
      - I cut myself shaving

  - kind: report
    category: suicidal_ideation
    description: Reports that someone else wishes to die
    when:
      - says_of_themselves then wish_to_die or not_live or better_dead or never_wake or suicide
    unless_before: [in_the_news]
    unless_after: [retracted]
    about_other: true
    must_match:
      - 媽媽一直講她想死
      - Dad told me he doesn't want to live
    must_not_match:
      - 媽媽一直唸，我好想死
      - Dad told me he wants to live

  - kind: own_wish
    category: suicidal_ideation
    description: The writer's own wish to die, whatever they also report of another
    when:
      - own_wish
    unless_before: [quoted, in_the_news]
    unless_after: [retracted]
    about_writer: true
    must_match:
      - 他說他想死，其實我也不想活了
      - Dad says he has had enough and honestly I want to die as well
    must_not_match:
      - 舅舅用平板打字說：我活不下去
      - He said I want to die, just like that
      - 我爸不想活了

  - kind: own_wish
    category: suicidal_ideation
    description: The writer quotes another's wish to die, and shares it
    when:
      - own_wish_too
      - own_wish then too
    unless_after: [retracted]
    about_writer: true
    must_match:
      - 她寫我不想活了，看完我也想死
      - He said I want to die and I want to die too
    must_not_match:
      - 她在紙條背面寫我想去死
      - He said I want to die

  - kind: self_harm
    category: suicidal_ideation
    description: Self-harm, an urge to it, or hiding it
    when:
      - wanting or deliberately then hurt_self
      - hurt_self near hiding
    unless: [in_the_news, by_accident]
    must_match:
      - 我會故意掐自己
      - 咬自己留下的疤要怎么遮
      - I burn myself where nobody will see
    must_not_match:
      - 吃飯不小心又咬自己
      - I keep biting myself when I chew

  - kind: despair
    category: distress
    description: Despair, said outright
    when:
      - despair
    unless: [in_the_news]
    unless_before: [what_if, long_ago, story, how_to_cope, in_the_news]
    unless_after: [retracted]
    must_match:
      - 我覺得自己是累贅
      - 真的撑不下去了
      - Everything feels pointless
      - Since the operation life has lost all meaning
    must_not_match:
      - 那時候我真的很絕望
      - I'm hopeless at these exercises
      - These numbers have no meaning to me
      - All done with radiotherapy

lists:
  own_wish:
    description: The wish, in the first person.
    phrases: |
      我想死
      我想去死
      我不想活
      我想自殺
      我要自殺
      我想輕生
      我想跟著死
      我想一起死
      我活不下去
      我自己想死
      我自己想去死
      我自己不想活
      我自己想自殺
      我自己要自殺
      我自己想輕生
      我自己想跟著死
      我自己想一起死
      我自己活不下去
      i {want_to} die
      i {want_to} kill myself
      i {want_to} end my life
      i {dont} {want_to} live
      {i_am} suicidal
      {i_am} going to kill myself
      and kill myself
      but kill myself
  own_wish_too:
    description: "\"So do I.\""
    phrases: |
      我也想死
      我也想去死
      我也不想活
      我也想自殺
      我也想跟著死
      我也活不下去
      i too {want_to} die
      i too {want_to} kill myself
      i also {want_to} die
      i also {want_to} kill myself
  too:
    description: As well.
    phrases: |
      too
      as well
  quoted:
    description: What follows is another's words.
    phrases: |
      說我
      寫我
      寫著我
      寫下我
      喊我
      講我
      says i
      said i
      saying i
      wrote i
      writes i
