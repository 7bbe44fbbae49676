# Fever. Around chemotherapy, even a slight one can be the only sign of sepsis.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: fever
    category: emergency
    description: A temperature of 37.5 °C (99.5 °F) or more around chemotherapy
    when:
      - temperature then a_number from 37.5 to 43
      - temperature then a_number from 99.5 to 109
      - a_number from 37.5 to 43 then fever
      - a_number from 99.5 to 109 then fever
    given: [chemotherapy]
    on_record: [chemoradiation, chemotherapy]
    unless: [in_general, long_ago, how_high, other_temperature]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm, normal_reading]
    must_match:
      - on_record: [chemoradiation]
        text: 耳溫三十七度八
      - 打完顺铂第九天，烧到39
      - earlier:
          - Second cycle of chemo was on Friday
        text: thermometer says 100.2
    must_not_match:
      - on_record: [chemoradiation]
        text: 耳溫37.4
      - 耳溫37.8
      - on_record: [chemoradiation]
        text: 體溫36.6 血氧100
      - 化療期間體溫超過38度要去急診嗎

  - kind: fever
    category: emergency
    description: A number that can hardly be anything but a fever, around chemotherapy
    when:
      - degrees from 37.5 to 39.9
      - degrees from 100.1 to 106
      - a_number from 38.1 to 38.9
      - a_number from 39.1 to 39.9
      - a_number from 101.1 to 101.9
      - a_number from 102.1 to 102.9
    given: [chemotherapy]
    on_record: [chemoradiation, chemotherapy]
    unless: [in_general, long_ago, not_body_heat, how_high, weight]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - on_record: [chemoradiation]
        text: 剛剛量是38.7
      - Had cisplatin last week and it says 39C
    must_not_match:
      - on_record: [chemoradiation]
        text: 牛奶加熱到38度可以嗎
      - on_record: [chemoradiation]
        text: Should he sit at 40 degrees
      - on_record: [chemoradiation]
        text: 她只剩38.5公斤

  - kind: fever
    category: emergency
    description: A fever that was not measured, or shaking chills, around chemotherapy
    when:
      - has_fever
      - fever with newly or suddenly or worsening
      - fever with chemotherapy
    given: [chemotherapy]
    on_record: [chemoradiation, chemotherapy]
    unless: [in_general, long_ago, other_temperature, how_high, visitor]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm, normal_reading]
    must_match:
      - on_record: [chemoradiation]
        text: 他全身發燙又畏寒
      - Feeling feverish a week after cisplatin
    must_not_match:
      - 明天開始化療
      - on_record: [chemoradiation]
        text: No sickness or fever so far
      - 化療會發燒嗎

  - kind: fever
    category: emergency
    description: A fever was just reported, and it turns out that chemotherapy was recent
    when:
      - recent_chemotherapy
    following: [fever]
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    must_match:
      - earlier:
          - 體溫38.3
        text: 對了 他上週有打化療
      - earlier:
          - I have a fever
        text: I had chemo six days ago
    must_not_match:
      - 上週有打化療
      - earlier:
          - 體溫38.3
        text: 他沒有打化療

  - kind: fever
    category: contact_today
    description: A temperature of 38 °C (100.4 °F) or more, or a fever not measured
    when:
      - temperature then a_number from 38 to 43
      - temperature then a_number from 100.4 to 109
      - a_number from 38 to 43 then fever
      - a_number from 100.4 to 109 then fever
      - has_fever
      - fever with newly or suddenly or worsening
    unless: [in_general, long_ago, other_temperature, how_high, past_week, visitor]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm, normal_reading]
    must_match:
      - 額溫量到38度半
      - 我在发烧
      - Temp is 101 tonight
    must_not_match:
      - 水的溫度40可以嗎
      - 好像發燒，量了36.8度
      - I checked my temperature 40 minutes ago

  - kind: fever
    category: contact_today
    description: A number of degrees that can hardly be anything but a fever
    when:
      - degrees from 38 to 39.9
      - degrees from 100.4 to 106
    unless: [in_general, long_ago, not_body_heat, how_high, past_week, visitor]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 他三十八度六
      - It was 38.4C an hour ago
    must_not_match:
      - 今天外面39度
      - 肩膀可以抬到100度

  - kind: fever
    category: contact_today
    description: Under 36 °C around chemotherapy
    when:
      - temperature then a_number from 33 to 35.9
    given: [chemotherapy]
    on_record: [chemoradiation, chemotherapy]
    unless: [in_general, long_ago, other_temperature, how_high]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - on_record: [chemoradiation]
        text: 體溫只有35.2
    must_not_match:
      - on_record: [chemoradiation]
        text: 體溫36.0

  - category: emergency
    description: Fever with a neck too stiff to bend, or with light that hurts, as in meningitis
    when:
      - meningism near fever
      - meningism near degrees from 38 to 43
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    must_match:
      - 燒到39度，頭痛到不敢看光，很畏光
      - He has a fever and light hurts his eyes
    must_not_match:
      - 開完刀脖子硬到不能低頭
