# Questions about bleeding, wounds, the flap and the skin. Model-written and not clinically reviewed.
format: 1
protocols:
  - id: bleeding
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您現在或今天稍早，嘴巴、脖子、傷口或其他地方有流血，或有咳血、吐血嗎？
          zh-Hans: 您现在或今天稍早，嘴巴、脖子、伤口或其他地方有流血，或有咳血、吐血吗？
          en: Now or earlier today, have you bled from the mouth, neck, a wound or anywhere else, or coughed or vomited blood?
        ask_caregiver:
          zh-Hant: 您照顧的人現在或今天稍早，嘴巴、脖子、傷口或其他地方有流血，或有咳血、吐血嗎？
          zh-Hans: 您照顾的人现在或今天稍早，嘴巴、脖子、伤口或其他地方有流血，或有咳血、吐血吗？
          en: Now or earlier today, has he or she bled from the mouth, neck, a wound or anywhere else, or coughed or vomited blood?
        options:
          - label:
              zh-Hant: 血很多、止不住，或咳血、吐血
              zh-Hans: 血很多、止不住，或咳血、吐血
              en: A lot, not stopping, or coughed or vomited
            level: emergency
          - label:
              zh-Hant: 脖子或氣切口流鮮血，停了也算
              zh-Hans: 脖子或气切口流鲜血，停了也算
              en: Fresh blood from the neck, even if stopped
            level: emergency
          - label:
              zh-Hant: 只有血絲，或別處少量已停
              zh-Hans: 只有血丝，或别处少量已停
              en: Only streaks, or a little elsewhere, stopped
            level: today
          - label:
              zh-Hant: 沒有流血
              zh-Hans: 没有流血
              en: No, no bleeding
            level: none
            advice:
              zh-Hant: 看到血請再告訴我；脖子流鮮血或血止不住，請撥 {emergency_number}。
              zh-Hans: 看到血请再告诉我；脖子流鲜血或血止不住，请拨 {emergency_number}。
              en: Write again if you see blood, and call {emergency_number} if it comes from the neck or does not stop.
  - id: flap
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您手術補上去的那塊組織（皮瓣），現在的顏色、溫度、大小、氣味或邊緣有變化嗎？
          zh-Hans: 您手术补上去的那块组织（皮瓣），现在的颜色、温度、大小、气味或边缘有变化吗？
          en: Has the tissue that was used to rebuild your mouth or face (the flap) changed in colour, warmth, size or smell, or at its edges?
        ask_caregiver:
          zh-Hant: 您照顧的人手術補上去的那塊組織（皮瓣），現在的顏色、溫度、大小、氣味或邊緣有變化嗎？
          zh-Hans: 您照顾的人手术补上去的那块组织（皮瓣），现在的颜色、温度、大小、气味或边缘有变化吗？
          en: Has the tissue that was used to rebuild his or her mouth or face (the flap) changed in colour, warmth, size or smell, or at its edges?
        options:
          - label:
              zh-Hant: 變紫、變黑、變白或變冷
              zh-Hans: 变紫、变黑、变白或变冷
              en: It is purple, dark, pale or cold
            level: emergency
          - label:
              zh-Hant: 很快腫起來或變硬
              zh-Hans: 很快肿起来或变硬
              en: It is swelling fast or turning hard
            level: emergency
          - label:
              zh-Hant: 有異味、邊緣裂開或其他變化
              zh-Hans: 有异味、边缘裂开或其他变化
              en: A smell, an open edge or another change
            level: today
          - label:
              zh-Hant: 沒有變化，或沒有皮瓣
              zh-Hans: 没有变化，或没有皮瓣
              en: No change, or there is no flap
            level: none
            advice:
              zh-Hant: 如果皮瓣變色、變冷或很快腫起來，請馬上撥 {emergency_number}。
              zh-Hans: 如果皮瓣变色、变冷或很快肿起来，请马上拨 {emergency_number}。
              en: If a flap changes colour, turns cold or swells fast, call {emergency_number} at once.
  - id: neck_leak
    lasts_hours: 48
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您脖子或其他地方的傷口，現在有裂開、發臭，或流出口水、食物、膿或其他液體嗎？引流液有變多或變色也算。
          zh-Hans: 您脖子或其他地方的伤口，现在有裂开、发臭，或流出口水、食物、脓或其他液体吗？引流液有变多或变色也算。
          en: Is a wound on your neck or elsewhere open, smelly, or leaking saliva, food, pus or other fluid now? More or different fluid in a drain counts too.
        ask_caregiver:
          zh-Hant: 您照顧的人脖子或其他地方的傷口，現在有裂開、發臭，或流出口水、食物、膿或其他液體嗎？引流液有變多或變色也算。
          zh-Hans: 您照顾的人脖子或其他地方的伤口，现在有裂开、发臭，或流出口水、食物、脓或其他液体吗？引流液有变多或变色也算。
          en: Is a wound on his or her neck or elsewhere open, smelly, or leaking saliva, food, pus or other fluid now? More or different fluid in a drain counts too.
        options:
          - label:
              zh-Hant: 有，還有鮮血、傷口跳動或很喘
              zh-Hans: 有，还有鲜血、伤口跳动或很喘
              en: Yes, with fresh blood, pulsing or gasping
            level: emergency
          - label:
              zh-Hant: 有滲漏、異味或裂開
              zh-Hans: 有渗漏、异味或裂开
              en: Yes, it is leaking, smelly or open
            level: today
          - label:
              zh-Hant: 引流液變多、變濁或變乳白
              zh-Hans: 引流液变多、变浊或变乳白
              en: Drain fluid is more, cloudy or milky
            level: today
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, none of these
            level: none
            advice:
              zh-Hant: 傷口變濕、裂開或有異味時，請當天聯絡照護團隊。
              zh-Hans: 伤口变湿、裂开或有异味时，请当天联系医护团队。
              en: If a wound turns wet, opens or smells, contact the care team that day.
  - id: swelling
    lasts_hours: 48
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您的臉、嘴巴、脖子或傷口周圍，現在有新的腫脹，或比之前更腫、更紅、更熱嗎？
          zh-Hans: 您的脸、嘴巴、脖子或伤口周围，现在有新的肿胀，或比之前更肿、更红、更热吗？
          en: Is there new swelling of your face, mouth or neck, or around a wound? Or is it more swollen, red or hot than before?
        ask_caregiver:
          zh-Hant: 您照顧的人的臉、嘴巴、脖子或傷口周圍，現在有新的腫脹，或比之前更腫、更紅、更熱嗎？
          zh-Hans: 您照顾的人的脸、嘴巴、脖子或伤口周围，现在有新的肿胀，或比之前更肿、更红、更热吗？
          en: Is there new swelling of his or her face, mouth or neck, or around a wound? Or is it more swollen, red or hot than before?
        options:
          - label:
              zh-Hant: 腫得很快，或影響呼吸、吞嚥
              zh-Hans: 肿得很快，或影响呼吸、吞咽
              en: Growing fast, or hard to breathe or swallow
            level: emergency
          - label:
              zh-Hant: 有，但呼吸、吞嚥和平常一樣
              zh-Hans: 有，但呼吸、吞咽和平常一样
              en: Yes, but breathing and swallowing as usual
            level: today
          - label:
              zh-Hant: 沒有，沒有新的變化
              zh-Hans: 没有，没有新的变化
              en: No, nothing new
            level: none
            advice:
              zh-Hant: 有新的腫脹請再告訴我；腫得很快或影響呼吸就撥 {emergency_number}。
              zh-Hans: 有新的肿胀请再告诉我；肿得很快或影响呼吸就拨 {emergency_number}。
              en: Write again about any new swelling, and call {emergency_number} if it grows fast or affects breathing.
  - id: rash
    lasts_hours: 72
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您現在有新的疹子或紫色斑點，或皮膚起水泡、脫皮、破皮嗎？放射治療的部位也算。
          zh-Hans: 您现在有新的疹子或紫色斑点，或皮肤起水疱、脱皮、破皮吗？放射治疗的部位也算。
          en: Do you have a new rash or purple spots now, or blistered, peeling or broken skin? The radiotherapy area counts too.
        ask_caregiver:
          zh-Hant: 您照顧的人現在有新的疹子或紫色斑點，或皮膚起水泡、脫皮、破皮嗎？放射治療的部位也算。
          zh-Hans: 您照顾的人现在有新的疹子或紫色斑点，或皮肤起水疱、脱皮、破皮吗？放射治疗的部位也算。
          en: Does he or she have a new rash or purple spots now, or blistered, peeling or broken skin? The radiotherapy area counts too.
        options:
          - label:
              zh-Hant: 有，還有發燒、喘或嘴唇腫
              zh-Hans: 有，还有发烧、喘或嘴唇肿
              en: Yes, with fever, wheezing or swollen lips
            level: emergency
          - label:
              zh-Hant: 大片水泡脫皮，或紫斑壓不退
              zh-Hans: 大片水疱脱皮，或紫斑压不退
              en: Widespread blisters, or purple spots
            level: emergency
          - label:
              zh-Hant: 有疹子或破皮，沒有上述情形
              zh-Hans: 有疹子或破皮，没有上述情形
              en: A rash or broken skin, none of the above
            level: today
          - label:
              zh-Hant: 沒有，皮膚沒有新變化
              zh-Hans: 没有，皮肤没有新变化
              en: No, nothing new on the skin
            level: none
            advice:
              zh-Hant: 起疹子或破皮時，請當天聯絡照護團隊。
              zh-Hans: 起疹子或破皮时，请当天联系医护团队。
              en: If a rash appears or the skin breaks, contact the care team that day.
