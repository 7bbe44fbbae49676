# Questions about fever, pain, the legs, and a problem of unknown kind. Model-written and not clinically reviewed.
format: 1
protocols:
  - id: fever
    lasts_hours: 48
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您今天有發燒、發冷發抖，或覺得全身很不對勁嗎？體溫 37.5°C 以上或不到 36°C 都算，已經退了也算。
          zh-Hans: 您今天有发烧、发冷发抖，或觉得全身很不对劲吗？体温 37.5°C 以上或不到 36°C 都算，已经退了也算。
          en: Today, have you been feverish, shivery or generally unwell? A temperature of 37.5 °C or more, or under 36 °C, counts even if it has passed.
        ask_caregiver:
          zh-Hant: 您照顧的人今天有發燒、發冷發抖，或覺得全身很不對勁嗎？體溫 37.5°C 以上或不到 36°C 都算，已經退了也算。
          zh-Hans: 您照顾的人今天有发烧、发冷发抖，或觉得全身很不对劲吗？体温 37.5°C 以上或不到 36°C 都算，已经退了也算。
          en: Today, has he or she been feverish, shivery or generally unwell? A temperature of 37.5 °C or more, or under 36 °C, counts even if it has passed.
        options:
          - label:
              zh-Hant: 有，而且昏沉、很喘或抖個不停
              zh-Hans: 有，而且昏沉、很喘或抖个不停
              en: Yes, and drowsy, breathless or shaking hard
            level: emergency
          - label:
              zh-Hant: 有，但沒有上述情形
              zh-Hans: 有，但没有上述情形
              en: Yes, but none of the above
            level: today
            next: chemotherapy
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, none of these
            level: none
            advice:
              zh-Hant: 覺得發熱或發冷就量體溫；化療期間達 37.5°C 要馬上就醫。
              zh-Hans: 觉得发热或发冷就量体温；化疗期间达 37.5°C 要马上就医。
              en: Take the temperature if hot or shivery, and during chemotherapy get care at once at 37.5 °C or more.
      - id: chemotherapy
        ask:
          zh-Hant: 您最近六週內有做化療或用其他抗癌藥，或醫師說過白血球偏低嗎？口服的也算。
          zh-Hans: 您最近六周内有做化疗或用其他抗癌药，或医生说过白细胞偏低吗？口服的也算。
          en: In the past six weeks, have you had chemotherapy or another cancer medicine, tablets included, or a low white cell count?
        ask_caregiver:
          zh-Hant: 您照顧的人最近六週內有做化療或用其他抗癌藥，或醫師說過白血球偏低嗎？口服的也算。
          zh-Hans: 您照顾的人最近六周内有做化疗或用其他抗癌药，或医生说过白细胞偏低吗？口服的也算。
          en: In the past six weeks, has he or she had chemotherapy or another cancer medicine, tablets included, or a low white cell count?
        options:
          - label:
              zh-Hant: 有
              zh-Hans: 有
              en: 'Yes'
            level: emergency
          - label:
              zh-Hant: 都沒有
              zh-Hans: 都没有
              en: No, none of these
            level: none
            advice:
              zh-Hant: 今天仍請聯絡照護團隊；變得昏沉、很喘或抖個不停就撥 {emergency_number}。
              zh-Hans: 今天仍请联系医护团队；变得昏沉、很喘或抖个不停就拨 {emergency_number}。
              en: Still contact the care team today, and call {emergency_number} for drowsiness, breathlessness or hard shaking.
  - id: pain
    lasts_hours: 48
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您現在有新的疼痛、痛得比之前厲害，或用了止痛藥還是痛嗎？
          zh-Hans: 您现在有新的疼痛、痛得比之前厉害，或用了止痛药还是痛吗？
          en: Do you have pain now that is new, worse than before, or not eased by the usual pain relief?
        ask_caregiver:
          zh-Hant: 您照顧的人現在有新的疼痛、痛得比之前厲害，或用了止痛藥還是痛嗎？
          zh-Hans: 您照顾的人现在有新的疼痛、痛得比之前厉害，或用了止痛药还是痛吗？
          en: Does he or she have pain now that is new, worse than before, or not eased by the usual pain relief?
        options:
          - label:
              zh-Hant: 胸口痛，或突然劇烈疼痛
              zh-Hans: 胸口痛，或突然剧烈疼痛
              en: Chest pain, or sudden and severe pain
            level: emergency
          - label:
              zh-Hant: 有，但不是上面那種
              zh-Hans: 有，但不是上面那种
              en: Yes, but not like that
            level: today
            next: with
          - label:
              zh-Hant: 沒有，不痛或控制得住
              zh-Hans: 没有，不痛或控制得住
              en: No pain, or it is under control
            level: none
            advice:
              zh-Hant: 如果痛得更厲害，或影響睡眠、進食，請再告訴我。
              zh-Hans: 如果痛得更厉害，或影响睡眠、进食，请再告诉我。
              en: Write again if pain grows or gets in the way of sleep, meals or feeds.
      - id: with
        ask:
          zh-Hant: 您除了痛，還有很快腫起來、喘、手腳無力、肚子變硬，或痛到沒辦法休息、進食或灌食嗎？
          zh-Hans: 您除了痛，还有很快肿起来、喘、手脚无力、肚子变硬，或痛到没办法休息、进食或管饲吗？
          en: With the pain, do you have fast swelling, breathlessness, weak limbs or a hard belly? Or does it prevent rest, meals or feeds?
        ask_caregiver:
          zh-Hant: 您照顧的人除了痛，還有很快腫起來、喘、手腳無力、肚子變硬，或痛到沒辦法休息、進食或灌食嗎？
          zh-Hans: 您照顾的人除了痛，还有很快肿起来、喘、手脚无力、肚子变硬，或痛到没办法休息、进食或管饲吗？
          en: With the pain, does he or she have fast swelling, breathlessness, weak limbs or a hard belly? Or does it prevent rest, meals or feeds?
        options:
          - label:
              zh-Hant: 很快腫起來、喘、無力或肚子硬
              zh-Hans: 很快肿起来、喘、无力或肚子硬
              en: Swelling, breathless, weak or a hard belly
            level: emergency
          - label:
              zh-Hant: 痛到沒辦法休息、進食或灌食
              zh-Hans: 痛到没办法休息、进食或管饲
              en: Too painful to rest, eat or take feeds
            level: today
            advice:
              zh-Hant: 如果無法馬上聯絡到照護團隊，請去急診。
              zh-Hans: 如果无法马上联系到医护团队，请去急诊。
              en: If the care team cannot be reached at once, go to the emergency department.
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, none of these
            level: none
            advice:
              zh-Hant: 今天仍請聯絡照護團隊；痛得更厲害就再告訴我。
              zh-Hans: 今天仍请联系医护团队；痛得更厉害就再告诉我。
              en: Still contact the care team today, and write again if the pain grows.
  - id: calf
    lasts_hours: 48
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您現在有一邊的腿或手臂，新出現腫、痛、發熱、發冷或變色嗎？
          zh-Hans: 您现在有一边的腿或手臂，新出现肿、痛、发热、发冷或变色吗？
          en: Is one of your legs or arms newly swollen, painful, hot, cold or a different colour now?
        ask_caregiver:
          zh-Hant: 您照顧的人現在有一邊的腿或手臂，新出現腫、痛、發熱、發冷或變色嗎？
          zh-Hans: 您照顾的人现在有一边的腿或手臂，新出现肿、痛、发热、发冷或变色吗？
          en: Is one of his or her legs or arms newly swollen, painful, hot, cold or a different colour now?
        options:
          - label:
              zh-Hant: 有，而且喘、胸痛或咳血
              zh-Hans: 有，而且喘、胸痛或咳血
              en: Also breathless, chest pain or coughing blood
            level: emergency
          - label:
              zh-Hant: 手腳變得冰冷、發白或發紫
              zh-Hans: 手脚变得冰冷、发白或发紫
              en: The limb is cold and pale or blue
            level: emergency
          - label:
              zh-Hant: 有，但沒有上述情形
              zh-Hans: 有，但没有上述情形
              en: Yes, but none of the above
            level: today
          - label:
              zh-Hant: 沒有，沒有新的變化
              zh-Hans: 没有，没有新的变化
              en: No, nothing new
            level: none
            advice:
              zh-Hant: 如果一邊的腿或手臂腫痛，請當天聯絡照護團隊。
              zh-Hans: 如果一边的腿或手臂肿痛，请当天联系医护团队。
              en: If one leg or arm swells or hurts, contact the care team that day.
  - id: emergency
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您現在有呼吸困難、流血、胸痛、很難保持清醒，或其他突然、嚴重的狀況嗎？
          zh-Hans: 您现在有呼吸困难、流血、胸痛、很难保持清醒，或其他突然、严重的状况吗？
          en: Right now, do you have trouble breathing, bleeding, chest pain, trouble staying awake, or anything else sudden or severe?
        ask_caregiver:
          zh-Hant: 您照顧的人現在有呼吸困難、流血、胸痛、很難保持清醒，或其他突然、嚴重的狀況嗎？
          zh-Hans: 您照顾的人现在有呼吸困难、流血、胸痛、很难保持清醒，或其他突然、严重的状况吗？
          en: Right now, does he or she have trouble breathing, bleeding, chest pain, trouble staying awake, or anything else sudden or severe?
        options:
          - label:
              zh-Hant: 有，現在或剛才有
              zh-Hans: 有，现在或刚才有
              en: Yes, now or a moment ago
            level: emergency
          - label:
              zh-Hant: 沒那麼嚴重，但有新的不舒服
              zh-Hans: 没那么严重，但有新的不舒服
              en: Not that, but something new is wrong
            level: today
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, nothing like that
            level: none
            advice:
              zh-Hant: 有新的不舒服請再告訴我；突然或嚴重的狀況請撥 {emergency_number}。
              zh-Hans: 有新的不舒服请再告诉我；突然或严重的状况请拨 {emergency_number}。
              en: Write again if anything changes, and call {emergency_number} for anything sudden or severe.
  - id: contact_today
    lasts_hours: 24
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您今天有新的或變嚴重的不舒服，或傷口、管子、進食、用藥出了問題嗎？
          zh-Hans: 您今天有新的或变严重的不舒服，或伤口、管子、进食、用药出了问题吗？
          en: Today, do you have a new or worsening symptom, or trouble with a wound, a tube, feeding or medicines?
        ask_caregiver:
          zh-Hant: 您照顧的人今天有新的或變嚴重的不舒服，或傷口、管子、進食、用藥出了問題嗎？
          zh-Hans: 您照顾的人今天有新的或变严重的不舒服，或伤口、管子、进食、用药出了问题吗？
          en: Today, does he or she have a new or worsening symptom, or trouble with a wound, a tube, feeding or medicines?
        options:
          - label:
              zh-Hant: 有，很嚴重或惡化得很快
              zh-Hans: 有，很严重或恶化得很快
              en: Yes, it is severe or getting worse fast
            level: emergency
          - label:
              zh-Hant: 有，但不是很嚴重
              zh-Hans: 有，但不是很严重
              en: Yes, but it is not severe
            level: today
          - label:
              zh-Hant: 沒有，和平常一樣
              zh-Hans: 没有，和平常一样
              en: No, things are as usual
            level: none
            advice:
              zh-Hant: 有新的狀況或變嚴重時，請再告訴我，或聯絡照護團隊。
              zh-Hans: 有新的状况或变严重时，请再告诉我，或联系医护团队。
              en: If anything new appears or gets worse, write again or contact the care team.
