# Questions about despair and thoughts of dying. Model-written and not clinically reviewed.
format: 1
protocols:
  - id: suicidal_ideation
    lasts_hours: 72
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 我想確定沒有誤會您的意思。您現在或這幾天，有不想活下去或傷害自己的念頭嗎？
          zh-Hans: 我想确定没有误会您的意思。您现在或这几天，有不想活下去或伤害自己的念头吗？
          en: I want to be sure that I understood. Now or in the past few days, have you had thoughts of not wanting to live, or of hurting yourself?
        ask_caregiver:
          zh-Hant: 我想確定沒有誤會您的意思。您或您照顧的人，現在或這幾天，有不想活下去或傷害自己的念頭嗎？
          zh-Hans: 我想确定没有误会您的意思。您或您照顾的人，现在或这几天，有不想活下去或伤害自己的念头吗？
          en: I want to be sure that I understood. Now or in the past few days, have you, or the person you care for, had thoughts of not wanting to live, or of self-harm?
        options:
          - label:
              zh-Hant: 有，而且現在可能會去做
              zh-Hans: 有，而且现在可能会去做
              en: Yes, and might act on them now
            level: emergency
          - label:
              zh-Hant: 有這樣的念頭
              zh-Hans: 有这样的念头
              en: Yes, there are such thoughts
            level: urgent
          - label:
              zh-Hant: 沒有這樣的念頭
              zh-Hans: 没有这样的念头
              en: No, no such thoughts
            level: none
            advice:
              zh-Hant: 謝謝您回答，如果出現這樣的念頭，任何時候都可以告訴我。
              zh-Hans: 谢谢您回答，如果出现这样的念头，任何时候都可以告诉我。
              en: Thank you for answering, and please write at any hour if such thoughts ever come.
  - id: distress
    lasts_hours: 72
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 我想關心一下：您這幾天有難過、害怕或累到快撐不住嗎？
          zh-Hans: 我想关心一下：您这几天有难过、害怕或累到快撑不住吗？
          en: May I ask how things are? These days, are you feeling so low, frightened or worn out that it is hard to cope?
        ask_caregiver:
          zh-Hant: 我想關心一下：您或您照顧的人，這幾天有難過、害怕或累到快撐不住嗎？
          zh-Hans: 我想关心一下：您或您照顾的人，这几天有难过、害怕或累到快撑不住吗？
          en: May I ask how things are? These days, are you, or the person you care for, feeling so low, frightened or worn out that it is hard to cope?
        options:
          - label:
              zh-Hant: 有，也有不想活的念頭
              zh-Hans: 有，也有不想活的念头
              en: Yes, with thoughts of dying too
            level: urgent
          - label:
              zh-Hant: 有，很難熬
              zh-Hans: 有，很难熬
              en: Yes, it is hard to cope
            level: today
          - label:
              zh-Hant: 沒有，還應付得來
              zh-Hans: 没有，还应付得来
              en: No, coping all right
            level: none
            advice:
              zh-Hant: 心裡難受的時候，隨時可以再告訴我。
              zh-Hans: 心里难受的时候，随时可以再告诉我。
              en: If things start to feel heavy, you can write here at any time.
