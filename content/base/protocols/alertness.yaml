# Questions about alertness, the brain, falls and blood sugar. Model-written and not clinically reviewed.
format: 1
protocols:
  - id: unresponsive
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您現在很難保持清醒或很難叫醒，或今天曾經昏倒嗎？
          zh-Hans: 您现在很难保持清醒或很难叫醒，或今天曾经昏倒吗？
          en: Are you finding it very hard to stay awake now, or have you passed out today?
        ask_caregiver:
          zh-Hant: 您照顧的人現在很難保持清醒或很難叫醒，或今天曾經昏倒嗎？
          zh-Hans: 您照顾的人现在很难保持清醒或很难叫醒，或今天曾经昏倒吗？
          en: Is he or she hard to wake now, or has he or she passed out today?
        options:
          - label:
              zh-Hant: 叫不醒，或很難保持清醒
              zh-Hans: 叫不醒，或很难保持清醒
              en: Will not wake, or can barely stay awake
            level: emergency
          - label:
              zh-Hant: 今天曾經昏倒
              zh-Hans: 今天曾经昏倒
              en: Passed out earlier today
            level: emergency
          - label:
              zh-Hant: 差點昏倒或比較嗜睡，現在清醒
              zh-Hans: 差点昏倒或比较嗜睡，现在清醒
              en: Felt faint or sleepier, but fully awake now
            level: today
          - label:
              zh-Hant: 沒有，和平常一樣清醒
              zh-Hans: 没有，和平常一样清醒
              en: No, as awake as usual
            level: none
            advice:
              zh-Hant: 如果昏倒或很難叫醒，請馬上撥 {emergency_number}。
              zh-Hans: 如果昏倒或很难叫醒，请马上拨 {emergency_number}。
              en: If anyone passes out or is hard to wake, call {emergency_number} at once.
  - id: stroke_seizure
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您今天有突然臉歪、一邊手腳無力或麻、看不清楚、站不穩、表達或理解困難、劇烈頭痛，或抽搐嗎？手術後原本就有的不算。
          zh-Hans: 您今天有突然脸歪、一边手脚无力或麻、看不清楚、站不稳、表达或理解困难、剧烈头痛，或抽搐吗？手术后原本就有的不算。
          en: Today, have you had a fit, or a sudden face droop, weak or numb side, severe headache, or trouble with sight, balance or words? Leave out what has been the same since surgery.
        ask_caregiver:
          zh-Hant: 您照顧的人今天有突然臉歪、一邊手腳無力或麻、看不清楚、站不穩、表達或理解困難、劇烈頭痛，或抽搐嗎？手術後原本就有的不算。
          zh-Hans: 您照顾的人今天有突然脸歪、一边手脚无力或麻、看不清楚、站不稳、表达或理解困难、剧烈头痛，或抽搐吗？手术后原本就有的不算。
          en: Today, has he or she had a fit, or a sudden face droop, weak or numb side, severe headache, or trouble with sight, balance or words? Leave out what has been the same since surgery.
        options:
          - label:
              zh-Hant: 有，現在還是這樣
              zh-Hans: 有，现在还是这样
              en: Yes, it is happening now
            level: emergency
          - label:
              zh-Hant: 有，但已經過去了
              zh-Hans: 有，但已经过去了
              en: Yes, but it has passed
            level: emergency
          - label:
              zh-Hant: 沒有，沒有新的變化
              zh-Hans: 没有，没有新的变化
              en: No, nothing new
            level: none
            advice:
              zh-Hant: 如果突然出現其中任何一項，請馬上撥 {emergency_number}。
              zh-Hans: 如果突然出现其中任何一项，请马上拨 {emergency_number}。
              en: If any of these starts suddenly, call {emergency_number} at once.
  - id: confusion
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您今天有變得糊塗、搞不清時間地點、看到不存在的東西，或異常躁動、嗜睡嗎？
          zh-Hans: 您今天有变得糊涂、搞不清时间地点、看到不存在的东西，或异常躁动、嗜睡吗？
          en: Today, have you been muddled, unsure of the time or place, seeing things, or unusually restless or sleepy?
        ask_caregiver:
          zh-Hant: 您照顧的人今天有變得糊塗、搞不清時間地點、看到不存在的東西，或異常躁動、嗜睡嗎？
          zh-Hans: 您照顾的人今天有变得糊涂、搞不清时间地点、看到不存在的东西，或异常躁动、嗜睡吗？
          en: Today, has he or she been muddled, unsure of the time or place, seeing things, or unusually restless or sleepy?
        options:
          - label:
              zh-Hant: 有，突然發生，或現在還是這樣
              zh-Hans: 有，突然发生，或现在还是这样
              en: Yes, it came on suddenly or is there now
            level: emergency
          - label:
              zh-Hant: 有一點，現在完全恢復了
              zh-Hans: 有一点，现在完全恢复了
              en: A little earlier, but fully clear now
            level: today
          - label:
              zh-Hant: 沒有，和平常一樣
              zh-Hans: 没有，和平常一样
              en: No, the same as usual
            level: none
            advice:
              zh-Hant: 如果突然變得糊塗或很難叫醒，請撥 {emergency_number}。
              zh-Hans: 如果突然变得糊涂或很难叫醒，请拨 {emergency_number}。
              en: For sudden confusion or trouble waking, call {emergency_number}.
  - id: head_injury
    lasts_hours: 48
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您這一兩天有跌倒，或撞到頭、臉、脖子嗎？
          zh-Hans: 您这一两天有跌倒，或撞到头、脸、脖子吗？
          en: In the past day or two, have you fallen, or had a knock to the head, face or neck?
        ask_caregiver:
          zh-Hant: 您照顧的人這一兩天有跌倒，或撞到頭、臉、脖子嗎？
          zh-Hans: 您照顾的人这一两天有跌倒，或撞到头、脸、脖子吗？
          en: In the past day or two, has he or she fallen, or had a knock to the head, face or neck?
        options:
          - label:
              zh-Hant: 有撞到頭、臉或脖子
              zh-Hans: 有撞到头、脸或脖子
              en: Yes, hit the head, face or neck
            level: emergency
          - label:
              zh-Hant: 跌倒後昏沉、嘔吐、劇痛或起不來
              zh-Hans: 跌倒后昏沉、呕吐、剧痛或起不来
              en: 'Fell: drowsy, sick, in agony or cannot get up'
            level: emergency
          - label:
              zh-Hant: 跌倒但沒撞到頭，現在還好
              zh-Hans: 跌倒但没撞到头，现在还好
              en: Fell without hitting the head, seems well
            level: today
            advice:
              zh-Hant: 有在用抗凝血藥或血小板偏低的話，請現在就去急診。
              zh-Hans: 有在用抗凝血药或血小板偏低的话，请现在就去急诊。
              en: With blood thinners or low platelets, go to the emergency department now.
          - label:
              zh-Hant: 沒有跌倒，也沒有撞到
              zh-Hans: 没有跌倒，也没有撞到
              en: No fall and no knock
            level: none
            advice:
              zh-Hant: 如果跌倒請再告訴我；撞到頭就撥 {emergency_number}。
              zh-Hans: 如果跌倒请再告诉我；撞到头就拨 {emergency_number}。
              en: Write again after any fall, and call {emergency_number} if the head is hit.
  - id: glucose
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您今天的血糖太低或太高，或現在發抖、冒冷汗、異常口渴或昏沉嗎？
          zh-Hans: 您今天的血糖太低或太高，或现在发抖、冒冷汗、异常口渴或昏沉吗？
          en: Has your blood sugar been too low or too high today, or are you shaky, sweaty, very thirsty or drowsy now?
        ask_caregiver:
          zh-Hant: 您照顧的人今天的血糖太低或太高，或現在發抖、冒冷汗、異常口渴或昏沉嗎？
          zh-Hans: 您照顾的人今天的血糖太低或太高，或现在发抖、冒冷汗、异常口渴或昏沉吗？
          en: Has his or her blood sugar been too low or too high today, or is he or she shaky, sweaty, very thirsty or drowsy now?
        options:
          - label:
              zh-Hant: 昏沉、糊塗、嘔吐或呼吸很急
              zh-Hans: 昏沉、糊涂、呕吐或呼吸很急
              en: Drowsy, muddled, vomiting or breathing fast
            level: emergency
          - label:
              zh-Hant: 血糖低，補不了糖或補了沒改善
              zh-Hans: 血糖低，补不了糖或补了没改善
              en: Low, and sugar cannot be given or has failed
            level: emergency
          - label:
              zh-Hant: 有，但人很清醒
              zh-Hans: 有，但人很清醒
              en: Yes, but fully alert
            level: today
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, none of these
            level: none
            advice:
              zh-Hant: 血糖超出團隊給的範圍請聯絡他們；變得昏沉就撥 {emergency_number}。
              zh-Hans: 血糖超出团队给的范围请联系他们；变得昏沉就拨 {emergency_number}。
              en: Contact the care team about readings outside their range, and call {emergency_number} for drowsiness.
