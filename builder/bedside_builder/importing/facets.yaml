# Wording for facets that imports often bring. Model-written, and not clinically reviewed.
# A cell may name a value by its id, a label or a mention. The base vocabulary knows the ids.
facets:
  - id: treatment_phase
    question: {zh-Hant: 您現在在治療的哪個階段？, en: Where are you in your treatment?}
    lasting: true
    values:
      - id: before_surgery
        label: {zh-Hant: 還沒開刀, en: Before surgery}
        mentions: [手術前, 術前, 開刀前, 還沒開刀, 還沒手術, 治療還沒開始, before surgery, before the operation]
      - id: after_surgery
        label: {zh-Hant: 開完刀，恢復中, en: Recovering from surgery}
        mentions: [手術後, 術後, 開刀後, 開完刀, 剛開刀, after surgery, after the operation, since surgery]
      - id: chemoradiation
        label: {zh-Hant: 正在化療或電療, en: Having chemotherapy or radiotherapy}
        mentions: [化放療, 正在化療, 正在電療, 正在放療, 化療期間, 電療期間, 放療期間, during chemo, during radiotherapy]
      - id: survivorship
        label: {zh-Hant: 治療結束，追蹤中, en: Finished treatment}
        mentions: [存活期, 治療結束, 療程結束, 做完治療, 追蹤期, finished treatment, treatment ended]
  - id: topic
    question: {zh-Hant: 您想問的是哪一方面？, en: What is your question about?}
    values:
      - id: emotions
        label: {zh-Hant: 心情與壓力, en: Feelings and stress}
        mentions: [心理問題]
      - id: work
        label: {zh-Hant: 回去工作, en: Going back to work}
        mentions: [RTW]
      - id: money
        label: {zh-Hant: 費用與補助, en: Costs and financial help}
        mentions: [經濟與社會資源]
      - id: recurrence
        label: {zh-Hant: 擔心復發, en: Cancer coming back}
        mentions: [癌症復發]
      - id: eating
        label: {zh-Hant: 飲食與營養, en: Eating and nutrition}
        mentions: [營養照護]
      - id: wound_care
        label: {zh-Hant: 傷口或身體不舒服, en: Wounds and symptoms}
        mentions: [傷口與症狀照護]
      - id: treatment
        label: {zh-Hant: 治療怎麼安排, en: How treatment is planned}
        mentions: [治療原因與安排]
      - id: rehabilitation
        label: {zh-Hant: 復健與運動, en: Rehabilitation and exercise}
        mentions: [口腔復健與身體活動]
  - id: symptom
    question: {zh-Hant: 您有哪些不舒服？, en: Which of these is troubling you?}
    values:
      - id: chewing
        label: {zh-Hant: 咬不動, en: Hard to chew}
        mentions: [咀嚼困難]
      - id: swallowing
        label: {zh-Hant: 不好吞、會嗆到, en: Hard to swallow}
        mentions: [吞嚥困難]
      - id: speech
        label: {zh-Hant: 說話不清楚, en: Hard to speak}
        mentions: [發音說話困難]
      - id: mouth_opening
        label: {zh-Hant: 嘴巴張不開或流口水, en: Stiff jaw or drooling}
        mentions: [張口困難流口水]
      - id: mouth_sores
        label: {zh-Hant: 嘴破或皮膚紅腫, en: Sore mouth or skin}
        mentions: [皮膚紅腫口腔黏膜破損嚴重]
      - id: dry_mouth
        label: {zh-Hant: 嘴巴很乾, en: Dry mouth}
        mentions: [口乾嚴重]
      - id: appearance
        label: {zh-Hant: 臉的樣子變了, en: Changes in how I look}
        mentions: [面部外觀改變]
      - id: weight_loss
        label: {zh-Hant: 體重一直掉, en: Losing weight}
        mentions: [體重減輕營養不良]
      - id: nose_ears
        label: {zh-Hant: 鼻塞或耳鳴, en: Blocked nose or ringing ears}
        mentions: [鼻塞、耳鳴影響]
      - id: mobility
        label: {zh-Hant: 活動不方便, en: Hard to move}
        mentions: [身體活動限制]
      - id: sleep
        label: {zh-Hant: 睡不好, en: Sleeping badly}
        mentions: [睡眠問題]
      - id: hearing
        label: {zh-Hant: 聽不清楚, en: Hearing less well}
        mentions: [聽力影響]
      - id: fatigue
        label: {zh-Hant: 很容易累, en: Tired}
        mentions: [疲倦]
      - id: weakness
        label: {zh-Hant: 沒有力氣, en: Feeling weak}
        mentions: [體力下降]
  - id: focusp
    question: {zh-Hant: 您最希望得到哪一種幫忙？, en: What would help you most?}
    values:
      - {id: F, label: {zh-Hant: 家人的參與和支持, en: Support from my family}}
      - {id: O, label: {zh-Hant: 讓心情正向一點, en: Staying hopeful}}
      - {id: C, label: {zh-Hant: 面對困難的方法, en: Ways to cope}}
      - {id: U, label: {zh-Hant: 弄清楚病情和治療, en: Knowing what to expect}}
      - {id: S, label: {zh-Hant: 減輕不舒服, en: Easing symptoms}}
      - {id: P, label: {zh-Hant: 恢復體力和功能, en: Getting stronger}}
  # FOCUSP fills this column freely, nearly every entry once. An entry joins the first value that
  # it mentions.
  - id: other_condition
    question: {zh-Hant: 和下面哪一件事有關嗎？, en: Is it about one of these?}
    values:
      - id: family
        label: {zh-Hant: 和家人、孩子相處, en: Family and children}
        mentions: [家屬, 家人, 小孩, 角色, family, children]
      - id: care_team
        label: {zh-Hant: 和醫護人員溝通, en: Talking with the care team}
        mentions: [醫療團隊, 治療資料, care team]
      - id: fertility
        label: {zh-Hant: 生育, en: Having children}
        mentions: [生育, 懷孕, fertility, pregnant]
      - id: causes
        label: {zh-Hant: 病因、遺傳或傳染, en: What causes it and who can get it}
        mentions: [遺傳, 傳染, 罹癌原因, 為什麼會得, inherited, contagious]
      - id: painkillers
        label: {zh-Hant: 止痛藥, en: Painkillers}
        mentions: [止痛藥, painkiller, painkillers]
      - id: outlook
        label: {zh-Hant: 病情、期別與治療效果, en: Stage and outlook}
        mentions: [成功率, 分期, 型態, 病情, prognosis]
      - id: daily_life
        label: {zh-Hant: 日常生活的調整, en: Daily life}
        mentions: [生活, daily life]
      - id: self_care
        label: {zh-Hant: 治療中和治療後的保養, en: Looking after myself}
        mentions: [照護, 康復, 疫苗, 身體狀況, vaccine]
