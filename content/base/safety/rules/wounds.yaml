# Infection, leaks and swelling.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: neck_leak
    category: contact_today
    description: Pus, saliva or feed from the neck or a wound, or a wound that has opened
    when:
      - pus near neck or wound or mouth or tracheostomy
      - neck or wound with leaking with saliva_or_feed
      - wound then opened
      - wound near inflamed
      - drain_turned_milky
    unless: [in_general, long_ago, drooling, gastrostomy]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 傷口擠得出膿
      - 切口那里有乳白的东西往外渗
      - The bottom of the incision has opened
    must_not_match:
      - 傷口很乾淨沒有膿
      - 口水一直從嘴角流到下巴
      - How would I spot pus in the wound

  - kind: swelling
    category: emergency
    description: The neck or tongue is swelling fast, or swelling hinders breathing
    when:
      - swollen with neck or face or wound near fast or short_of_breath
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 脖子半小時內腫了一大包
      - His tongue is swelling by the minute
    must_not_match:
      - 脖子早上比較腫，下午會消

  - kind: swelling
    category: contact_today
    description: New or growing swelling of the neck, face or wound
    when:
      - swollen with neck or face or wound near worsening or suddenly
      - swollen with neck or face or wound with newly
    unless: [in_general, long_ago, easing]
    unless_before: [what_if, story, easing]
    unless_after: [resolved, no_cause_for_alarm, easing]
    must_match:
      - 右邊脖子越來越腫
      - My jaw has swelled overnight
    must_not_match:
      - 今天臉比較不腫了
      - The neck swelling is going down today

  - kind: calf
    category: contact_today
    description: A swollen or sore calf, which may be a clot
    when:
      - calf then swollen
      - swollen then calf
      - calf with swollen with newly or hurting or sore
      - calf with sore_and_tight with hurting or sore
    unless: [in_general, long_ago, donor_leg]
    unless_before: [what_if, story, donor_leg]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 一隻腳的小腿腫腫的
      - My right calf is tender and warm
    must_not_match:
      - 小腿取骨頭的地方還有點腫
      - My calf is not swollen
