# Questions about medicines, harmful substances and withdrawal. Model-written and not clinically reviewed.
format: 1
protocols:
  - id: overdose
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您這一兩天用的藥，有可能比醫囑多、重複用了或用錯了嗎？貼片和從管子給的藥也算。
          zh-Hans: 您这一两天用的药，有可能比医嘱多、重复用了或用错了吗？贴剂和从管子给的药也算。
          en: In the past day or two, might you have had more medicine than directed, a dose twice, or the wrong one? Patches and medicine by tube count too.
        ask_caregiver:
          zh-Hant: 您照顧的人這一兩天用的藥，有可能比醫囑多、重複用了或用錯了嗎？貼片和從管子給的藥也算。
          zh-Hans: 您照顾的人这一两天用的药，有可能比医嘱多、重复用了或用错了吗？贴剂和从管子给的药也算。
          en: In the past day or two, might he or she have had more medicine than directed, a dose twice, or the wrong one? Patches and medicine by tube count too.
        options:
          - label:
              zh-Hant: 多很多、不知道多少，或是故意的
              zh-Hans: 多很多、不知道多少，或是故意的
              en: Much more, an unknown amount, or on purpose
            level: emergency
          - label:
              zh-Hant: 有，而且嗜睡、呼吸慢或不舒服
              zh-Hans: 有，而且嗜睡、呼吸慢或不舒服
              en: Yes, and sleepy, breathing slowly or unwell
            level: emergency
          - label:
              zh-Hant: 不小心多用或用錯一次，人還好
              zh-Hans: 不小心多用或用错一次，人还好
              en: One dose by mistake, and seems well
            level: today
            advice:
              zh-Hant: 有些藥多一次就有危險，請現在就問醫師或藥師。
              zh-Hans: 有些药多一次就有危险，请现在就问医生或药师。
              en: One dose of some medicines can do harm, so ask a doctor or pharmacist right now.
          - label:
              zh-Hant: 沒有，都照醫囑用
              zh-Hans: 没有，都照医嘱用
              en: No, only as directed
            level: none
            advice:
              zh-Hant: 如果發現用多了或用錯了，請馬上問醫師或藥師。
              zh-Hans: 如果发现用多了或用错了，请马上问医生或药师。
              en: If you find a mistake with a medicine, ask a doctor or pharmacist at once.
  - id: poisoning
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您今天有可能吞下、灌進或吸入不該進到身體的東西嗎？例如清潔劑、農藥、煙或不明的藥草。
          zh-Hans: 您今天有可能吞下、灌进或吸入不该进到身体的东西吗？例如清洁剂、农药、烟或不明的草药。
          en: Today, might something harmful have got into you by mouth, by tube or by breathing it in? For example, cleaner, pesticide, fumes or an unknown herb.
        ask_caregiver:
          zh-Hant: 您照顧的人今天有可能吞下、灌進或吸入不該進到身體的東西嗎？例如清潔劑、農藥、煙或不明的藥草。
          zh-Hans: 您照顾的人今天有可能吞下、灌进或吸入不该进到身体的东西吗？例如清洁剂、农药、烟或不明的草药。
          en: Today, might something harmful have got into him or her by mouth, by tube or by breathing it in? For example, cleaner, pesticide, fumes or an unknown herb.
        options:
          - label:
              zh-Hant: 有，是化學品、煙或不明的東西
              zh-Hans: 有，是化学品、烟或不明的东西
              en: Yes, a chemical, fumes or something unknown
            level: emergency
          - label:
              zh-Hant: 是別的東西，而且人不舒服
              zh-Hans: 是别的东西，而且人不舒服
              en: Something else, and feeling unwell
            level: emergency
          - label:
              zh-Hant: 只吞到一點漱口水之類，人還好
              zh-Hans: 只吞到一点漱口水之类，人还好
              en: Only a sip of mouthwash or similar; well
            level: today
          - label:
              zh-Hant: 沒有
              zh-Hans: 没有
              en: No, nothing like that
            level: none
            advice:
              zh-Hant: 如果真的發生，即使人看起來還好，也請撥 {emergency_number}。
              zh-Hans: 如果真的发生，即使人看起来还好，也请拨 {emergency_number}。
              en: If it does happen, call {emergency_number} even if all seems well.
  - id: withdrawal
    lasts_hours: 72
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您最近有停掉或減少酒、止痛藥或安眠藥，而且現在手抖、冒汗、坐立不安或不舒服嗎？
          zh-Hans: 您最近有停掉或减少酒、止痛药或安眠药，而且现在手抖、冒汗、坐立不安或不舒服吗？
          en: Have you lately stopped or cut down alcohol, painkillers or sleeping pills, and become shaky, sweaty, restless or unwell?
        ask_caregiver:
          zh-Hant: 您照顧的人最近有停掉或減少酒、止痛藥或安眠藥，而且現在手抖、冒汗、坐立不安或不舒服嗎？
          zh-Hans: 您照顾的人最近有停掉或减少酒、止痛药或安眠药，而且现在手抖、冒汗、坐立不安或不舒服吗？
          en: Has he or she lately stopped or cut down alcohol, painkillers or sleeping pills, and become shaky, sweaty, restless or unwell?
        options:
          - label:
              zh-Hant: 有，還抽搐、糊塗或看到怪東西
              zh-Hans: 有，还抽搐、糊涂或看到怪东西
              en: Yes, with a fit, confusion or seeing things
            level: emergency
          - label:
              zh-Hant: 抖得很厲害、發燒或吐不停
              zh-Hans: 抖得很厉害、发烧或吐不停
              en: Severe shaking, fever or constant vomiting
            level: emergency
          - label:
              zh-Hant: 有不舒服或剛突然停掉，人清醒
              zh-Hans: 有不舒服或刚突然停掉，人清醒
              en: Unwell or just stopped, but clear-headed
            level: today
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, nothing like that
            level: none
            advice:
              zh-Hant: 長期使用的酒或藥，要停以前請先問照護團隊。
              zh-Hans: 长期使用的酒或药，要停以前请先问医护团队。
              en: Ask the care team before stopping daily alcohol or a regular medicine.
  - id: medicine_out
    lasts_hours: 48
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您有固定在用的藥已經用完、快用完、不見了，或沒辦法服用嗎？
          zh-Hans: 您有固定在用的药已经用完、快用完、不见了，或没办法服用吗？
          en: Is any of your regular medicines used up, nearly gone, lost, or impossible to take now?
        ask_caregiver:
          zh-Hant: 您照顧的人有固定在用的藥已經用完、快用完、不見了，或沒辦法服用嗎？
          zh-Hans: 您照顾的人有固定在用的药已经用完、快用完、不见了，或没办法服用吗？
          en: Is any of his or her regular medicines used up, nearly gone, lost, or impossible to take now?
        options:
          - label:
              zh-Hant: 有，而且抽搐、糊塗、胸痛或喘
              zh-Hans: 有，而且抽搐、糊涂、胸痛或喘
              en: Yes, with a fit, confusion or chest trouble
            level: emergency
          - label:
              zh-Hant: 已經漏掉，或下一次沒藥可用
              zh-Hans: 已经漏掉，或下一次没药可用
              en: A dose was missed, or the next will be
            level: today
          - label:
              zh-Hant: 還有，但撐不到下次領藥
              zh-Hans: 还有，但撑不到下次取药
              en: Some left, but not enough until the refill
            level: today
          - label:
              zh-Hant: 沒有，藥夠用，也能照常用
              zh-Hans: 没有，药够用，也能照常用
              en: No, there is enough and it can be taken
            level: none
            advice:
              zh-Hant: 藥剩下幾天份的時候，就請先聯絡照護團隊。
              zh-Hans: 药剩下几天份的时候，就请先联系医护团队。
              en: Contact the care team while there are still a few days of medicine left.
