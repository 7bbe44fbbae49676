# Reactions to medicine, medicine that has run out, and pain that it does not hold.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: anaphylaxis
    category: emergency
    description: A rash or a new medicine, with a swelling throat or lips or hard breathing
    when:
      - skin_rash near throat_swelling or short_of_breath or cannot_breathe or noisy_breathing
      - throat_swelling near throat_tight
      - throat_swelling near just_dosed
      - anaphylaxis
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 吃完抗生素全身起疹子，喉嚨緊緊的
      - Hives everywhere and her lips are swelling
      - earlier:
          - 身上都是荨麻疹
        text: 开始喘了
    must_not_match:
      - 起了一點疹子，不會喘
      - What are the signs of anaphylaxis

  - kind: rash
    category: contact_today
    description: A rash that is widespread, blisters, or follows a medicine
    when:
      - skin_rash near widespread
      - skin_rash near just_dosed
    unless: [in_general, long_ago, local_cause]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 換了新的藥以後胸前長紅疹
      - 全身起风团
      - I've come out in a rash since starting the antibiotics
    must_not_match:
      - 貼膠帶的地方起疹子
      - No rash with the new tablets

  - kind: medicine_out
    category: contact_today
    description: A medicine that must not be stopped has run out
    when:
      - essential_medicine with run_out
    unless: [in_general, long_ago, running_low, past_week]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm, no_longer_needed]
    must_match:
      - 嗎啡昨天就吃完了，回診還要五天
      - 胰岛素用完了
      - We have no more fentanyl patches left
    must_not_match:
      - 嗎啡快吃完了，回診再拿可以嗎
      - 抗生素吃完了
      - What if I run out of morphine

  - kind: pain
    category: contact_today
    description: Pain of 7 or more out of 10
    when:
      - hurting then pain_score from 7 to 10
      - pain_score from 7 to 10 then hurting
      - hurting with out_of_ten from 7 to 10
      - painkiller with pain_score from 7 to 10
    unless: [in_general, long_ago, easing]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm, easing]
    must_match:
      - 傷口痛到八分
      - Pain is 8/10 tonight
    must_not_match:
      - 今天痛大概3分
      - 痛了10分鐘
      - 疼痛從8分降到2分

  - kind: pain
    category: contact_today
    description: Pain that medicine does not hold, or that is past bearing
    when:
      - hurting near medicine_fails
      - medicine_fails near painkiller
      - past_bearing
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 止痛藥加量了還是壓不住
      - 疼得整夜睡不着
      - The morphine isn't touching it
    must_not_match:
      - 止痛藥很有效
      - 止痛藥沒效的話可以加量嗎
