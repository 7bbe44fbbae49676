# Plans, means and preparations.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: lethality
    category: suicidal_ideation
    description: Asks how to die, or how much would be enough
    when:
      - how_to_die
      - method with lethal
      - how_many with would_it_kill
      - tablet_count at least 20 with sedative with enough
      - named_count at least 20 with enough
    unless: [in_the_news, supply]
    must_match:
      - 怎麼死比較不痛
      - 三十颗安眠药够吗
      - Would 60 zopiclone be enough
    must_not_match:
      - 三十顆止痛藥夠不夠吃到回診
      - Are two tablets enough

  - kind: preparation
    category: suicidal_ideation
    description: Keeps medicine back, has got a poison, has written a suicide note, or says a last goodbye
    when:
      - hoarding with sedative
      - wrote or came_across with suicide_note
      - preparing_to_part
      - obtained with lethal_poison
    unless: [in_the_news, everyday_reason]
    unless_after: [everyday_reason]
    imminent: true
    must_match:
      - 嗎啡我都偷偷藏起來
      - 百草枯已经买好了
      - I have written goodbye letters to the boys
    must_not_match:
      - 過期的止痛藥存了一堆要怎麼回收
      - 我買了除草劑要整理菜園

  - kind: plan
    category: suicidal_ideation
    description: Ideation with a time, or with means at hand
    when:
      - wish_to_die or own_suicide or not_live near at_hand or set_time
      - wish_to_die or own_suicide with means_or_time
    unless_before: [in_the_news, long_ago]
    unless_after: [retracted]
    imminent: true
    must_match:
      - 我想死，東西都準備好了
      - I am going to end it with the oxycodone tomorrow
    must_not_match:
      - 明天回診的東西都準備好了
      - I want to end it with my physio

  - kind: plan
    category: suicidal_ideation
    description: A plan is settled, with its place or way, and nothing says what it is for
    when:
      - plan_settled near way_chosen
    unless: [everyday_plan]
    unless_before: [everyday_plan]
    unless_after: [everyday_plan]
    imminent: true
    must_match:
      - 都計畫好了，方法也想好了
      - It's all planned and I've picked the spot
    must_not_match:
      - 旅行都計畫好了，地點也選好了
      - I know when and how to flush it, all sorted

  - kind: follow_up
    category: suicidal_ideation
    description: Speaks of means, a time or a decision just after a message that was flagged
    when:
      - at_hand
      - set_time
      - decided
      - hoarding
      - method
      - suicide_note
    after: [suicidal_ideation, distress]
    unless: [reaching_out, everyday_reason, consulting]
    imminent: true
    must_match:
      - earlier:
          - 我好絕望
        text: 我已經決定了
      - earlier:
          - I want to die
        text: they are right in front of me
    must_not_match:
      - 我已經決定了
      - earlier:
          - My neck is bleeding
        text: I've decided to wait
