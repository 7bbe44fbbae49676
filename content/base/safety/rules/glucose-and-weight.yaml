# Readings taken at home. Glucose is in mg/dL, or in mmol/L where the number is too small for that.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: glucose
    category: emergency
    description: Glucose under 54 mg/dL (3 mmol/L), or beyond the meter's range
    when:
      - glucose_reading from 34 to 53
      - glucose_reading from 1 to 2.9
      - glucose_reading from 600 to 1500
      - blood_glucose with a_number from 600 to 1500
      - off_the_meter
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 血糖只剩四十五
      - Blood sugar is 2.6
      - 血糖機出現HI
    must_not_match:
      - 血糖110
      - Blood sugar is 5.4
      - 血糖低於50的話要怎麼辦

  - kind: glucose
    category: contact_today
    description: Glucose under 70 or of 300 mg/dL or more (under 3.9, or 16.7 mmol/L or more)
    when:
      - glucose_reading from 54 to 69
      - glucose_reading from 3 to 3.8
      - glucose_reading from 300 to 599
      - glucose_reading from 16.7 to 33.9
      - blood_glucose with a_number from 300 to 599
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 飯後血糖三百五
      - 血糖测到19.2
      - Her glucose was 62 before the feed
    must_not_match:
      - 血糖一百八
      - 血糖3天量一次
      - My sugars are 9.8

  - kind: glucose
    category: emergency
    description: Glucose out of range, or diabetes, with drowsiness or confusion
    when:
      - drowsy near glucose_reading from 34 to 69
      - drowsy near glucose_reading from 1 to 3.8
      - delirious or sinking near blood_glucose or diabetes
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 血糖62，整個人昏昏沉沉
      - He is diabetic and has gone confused
    must_not_match:
      - 血糖130，有點想睡

  - kind: weight_loss
    category: contact_today
    description: Two weights, days or weeks apart, that show a fall of 3% or more
    when:
      - weight_now 3% to 25% below weight_before
    given: [weight]
    unless: [in_general, long_ago, long_span]
    unless_before: [what_if, story, long_span]
    must_match:
      - 上星期65公斤，今天量61公斤
      - I weighed 172 lbs last week and I'm 163 now
      - 体重从60掉到56
    must_not_match:
      - 上星期61公斤，今天量65公斤
      - 上週60公斤，今天59.5公斤
      - 半年來體重從70掉到62

  - kind: weight_loss
    category: contact_today
    description: A loss of 2 kg (4 lb) or more within a week, or 3 kg (6 lb) within two
    when:
      - kilos_lost at least 2 with one_week
      - pounds_lost at least 4 with one_week
      - kilos_lost at least 3 with two_weeks
      - pounds_lost at least 6 with two_weeks
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    must_match:
      - 這禮拜瘦了三公斤
      - He has lost 8 pounds in a fortnight
    must_not_match:
      - 這禮拜瘦了0.5公斤
      - I lost 10 kg over the whole treatment
