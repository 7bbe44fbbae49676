# Questions about breathing, the airway and the chest. Model-written and not clinically reviewed.
format: 1
protocols:
  - id: airway
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您現在呼吸困難、有怪聲，或像被東西卡住嗎？如果有氣切管，它有塞住、移位或滑出嗎？
          zh-Hans: 您现在呼吸困难、有怪声，或像被东西卡住吗？如果有气管套管，它有塞住、移位或滑出吗？
          en: Right now, is your breathing hard, noisy or blocked? If there is a breathing tube in the neck, is it blocked, out of place or out?
        ask_caregiver:
          zh-Hant: 您照顧的人現在呼吸困難、有怪聲，或像被東西卡住嗎？如果有氣切管，它有塞住、移位或滑出嗎？
          zh-Hans: 您照顾的人现在呼吸困难、有怪声，或像被东西卡住吗？如果有气管套管，它有塞住、移位或滑出吗？
          en: Right now, is his or her breathing hard, noisy or blocked? If there is a breathing tube in the neck, is it blocked, out of place or out?
        options:
          - label:
              zh-Hant: 呼吸困難、有怪聲或卡住
              zh-Hans: 呼吸困难、有怪声或卡住
              en: Breathing is hard, noisy or blocked
            level: emergency
          - label:
              zh-Hant: 氣切管塞住、移位或滑出
              zh-Hans: 气管套管塞住、移位或滑出
              en: The neck tube is blocked, moved or out
            level: emergency
          - label:
              zh-Hant: 剛才有，現在呼吸順了
              zh-Hans: 刚才有，现在呼吸顺了
              en: It was earlier, but breathing is easy now
            level: today
          - label:
              zh-Hant: 沒有，呼吸和平常一樣
              zh-Hans: 没有，呼吸和平常一样
              en: No, breathing is as usual
            level: none
            advice:
              zh-Hant: 如果呼吸變得費力或有怪聲，請馬上撥 {emergency_number}。
              zh-Hans: 如果呼吸变得费力或有怪声，请马上拨 {emergency_number}。
              en: If breathing becomes hard or noisy, call {emergency_number} at once.
  - id: breathless
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您現在比平常喘，或咳嗽、痰比平常嚴重嗎？
          zh-Hans: 您现在比平常喘，或咳嗽、痰比平常严重吗？
          en: Are you more short of breath than usual now, or is a cough or phlegm worse than usual?
        ask_caregiver:
          zh-Hant: 您照顧的人現在比平常喘，或咳嗽、痰比平常嚴重嗎？
          zh-Hans: 您照顾的人现在比平常喘，或咳嗽、痰比平常严重吗？
          en: Is he or she more short of breath than usual now, or is a cough or phlegm worse than usual?
        options:
          - label:
              zh-Hant: 不動或稍微動就喘
              zh-Hans: 不动或稍微动就喘
              en: Breathless at rest or on slight effort
            level: emergency
            advice:
              zh-Hant: 嘴唇發紫或變得想睡，請在電話裡先說。
              zh-Hans: 嘴唇发紫或变得想睡，请在电话里先说。
              en: If the lips are blue or there is drowsiness, say that first on the call.
          - label:
              zh-Hant: 走路或爬樓梯比平常喘
              zh-Hans: 走路或爬楼梯比平常喘
              en: More breathless on walks or stairs
            level: today
          - label:
              zh-Hant: 不喘，但咳嗽或痰變嚴重
              zh-Hans: 不喘，但咳嗽或痰变严重
              en: Not breathless, but worse cough or phlegm
            level: today
          - label:
              zh-Hant: 沒有，和平常一樣
              zh-Hans: 没有，和平常一样
              en: No, the same as usual
            level: none
            advice:
              zh-Hant: 變得比平常喘請再告訴我；不動也喘就撥 {emergency_number}。
              zh-Hans: 变得比平常喘请再告诉我；不动也喘就拨 {emergency_number}。
              en: Write again if breathing changes, and call {emergency_number} for breathlessness at rest.
  - id: suction
    lasts_hours: 12
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您現在有痰清不出來，或需要用的抽痰機、抽痰用品不能用嗎？
          zh-Hans: 您现在有痰清不出来，或需要用的吸痰器、吸痰用品不能用吗？
          en: Do you have phlegm that will not clear now, or is any suction equipment that is needed broken or missing?
        ask_caregiver:
          zh-Hant: 您照顧的人現在有痰清不出來，或需要用的抽痰機、抽痰用品不能用嗎？
          zh-Hans: 您照顾的人现在有痰清不出来，或需要用的吸痰器、吸痰用品不能用吗？
          en: Does he or she have phlegm that will not clear now, or is any suction equipment that is needed broken or missing?
        options:
          - label:
              zh-Hant: 痰清不掉，呼吸費力或有痰聲
              zh-Hans: 痰清不掉，呼吸费力或有痰声
              en: Phlegm is stuck; gurgling or struggling
            level: emergency
          - label:
              zh-Hant: 需要抽痰，卻沒辦法抽
              zh-Hans: 需要吸痰，却没办法抽
              en: Suction is needed and cannot be done
            level: emergency
          - label:
              zh-Hant: 器材或痰有問題，但呼吸順
              zh-Hans: 器材或痰有问题，但呼吸顺
              en: There is a problem, but breathing is easy
            level: today
          - label:
              zh-Hant: 沒有，都沒問題
              zh-Hans: 没有，都没问题
              en: No, neither is a problem
            level: none
            advice:
              zh-Hant: 器材有問題請再告訴我；痰卡住影響呼吸就撥 {emergency_number}。
              zh-Hans: 器材有问题请再告诉我；痰卡住影响呼吸就拨 {emergency_number}。
              en: Write again if equipment fails, and call {emergency_number} if phlegm makes breathing hard.
  - id: chest_pain
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您現在或今天稍早，有胸口痛、悶、緊，或心跳很快、很亂嗎？
          zh-Hans: 您现在或今天稍早，有胸口痛、闷、紧，或心跳很快、很乱吗？
          en: Now or earlier today, have you had pain, pressure or tightness in the chest, or a racing or uneven heartbeat?
        ask_caregiver:
          zh-Hant: 您照顧的人現在或今天稍早，有胸口痛、悶、緊，或心跳很快、很亂嗎？
          zh-Hans: 您照顾的人现在或今天稍早，有胸口痛、闷、紧，或心跳很快、很乱吗？
          en: Now or earlier today, has he or she had pain, pressure or tightness in the chest, or a racing or uneven heartbeat?
        options:
          - label:
              zh-Hant: 有，胸口痛、悶或緊
              zh-Hans: 有，胸口痛、闷或紧
              en: Yes, chest pain, pressure or tightness
            level: emergency
          - label:
              zh-Hant: 心跳快或亂，而且頭暈或喘
              zh-Hans: 心跳快或乱，而且头晕或喘
              en: Odd heartbeat, and faint or breathless
            level: emergency
          - label:
              zh-Hant: 只有心跳快或亂
              zh-Hans: 只有心跳快或乱
              en: Only a fast or uneven heartbeat
            level: today
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, none of these
            level: none
            advice:
              zh-Hant: 如果胸口痛、悶或緊，請馬上撥 {emergency_number}。
              zh-Hans: 如果胸口痛、闷或紧，请马上拨 {emergency_number}。
              en: For any pain, pressure or tightness in the chest, call {emergency_number} at once.
  - id: anaphylaxis
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您現在有嘴唇、舌頭或臉突然腫起來、喉嚨發緊、呼吸咻咻叫，或突然起癢疹嗎？
          zh-Hans: 您现在有嘴唇、舌头或脸突然肿起来、喉咙发紧、呼吸咻咻叫，或突然起痒疹吗？
          en: Do you have sudden swelling of the lips, tongue or face now, a tight throat, wheezing, or a sudden itchy rash?
        ask_caregiver:
          zh-Hant: 您照顧的人現在有嘴唇、舌頭或臉突然腫起來、喉嚨發緊、呼吸咻咻叫，或突然起癢疹嗎？
          zh-Hans: 您照顾的人现在有嘴唇、舌头或脸突然肿起来、喉咙发紧、呼吸咻咻叫，或突然起痒疹吗？
          en: Does he or she have sudden swelling of the lips, tongue or face now, a tight throat, wheezing, or a sudden itchy rash?
        options:
          - label:
              zh-Hant: 突然腫起來、喉嚨緊或喘
              zh-Hans: 突然肿起来、喉咙紧或喘
              en: Sudden swelling, tight throat or wheezing
            level: emergency
          - label:
              zh-Hant: 起疹子，而且頭暈或嘔吐
              zh-Hans: 起疹子，而且头晕或呕吐
              en: A rash, and faint or vomiting
            level: emergency
          - label:
              zh-Hant: 只有癢疹
              zh-Hans: 只有痒疹
              en: Only an itchy rash
            level: today
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, none of these
            level: none
            advice:
              zh-Hant: 如果嘴唇或舌頭突然腫起來，或呼吸困難，請馬上撥 {emergency_number}。
              zh-Hans: 如果嘴唇或舌头突然肿起来，或呼吸困难，请马上拨 {emergency_number}。
              en: If the lips or tongue swell suddenly or breathing is hard, call {emergency_number} at once.
