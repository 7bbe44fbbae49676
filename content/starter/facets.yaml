# Model-written and not clinically reviewed. The words that name each value are in the built-in
# vocabulary, under the value's id.
facets:
  - id: treatment_phase
    lasting: true
    question:
      zh-Hant: 請問您目前在治療的哪個階段？
      en: Which stage of treatment are you in?
    values:
      - {id: before_surgery, label: {zh-Hant: 還沒開刀, en: Waiting for surgery}}
      - {id: after_surgery, label: {zh-Hant: 開完刀，正在恢復, en: Recovering from surgery}}
      - {id: chemoradiation, label: {zh-Hant: 正在電療或化療, en: Having radiotherapy or chemotherapy}}
      - {id: survivorship, label: {zh-Hant: 治療結束，定期追蹤, en: Finished treatment}}
  - id: symptom
    question:
      zh-Hant: 主要是哪裡不舒服？
      en: What is troubling you most?
    values:
      - {id: swallowing, label: {zh-Hant: 吞不太下去, en: Trouble swallowing}}
      - {id: dry_mouth, label: {zh-Hant: 嘴巴乾, en: Dry mouth}}
      - {id: chewing, label: {zh-Hant: 咬不動, en: Trouble chewing}}
      - {id: mouth_sores, label: {zh-Hant: 嘴巴破, en: Mouth sores}}
      - {id: taste, label: {zh-Hant: 味道變了, en: Food tastes different}}
      - {id: nausea, label: {zh-Hant: 噁心想吐, en: Feeling sick}}
      - {id: weight_loss, label: {zh-Hant: 變瘦, en: Losing weight}}
      - {id: mouth_opening, label: {zh-Hant: 嘴巴張不開, en: Mouth will not open wide}}
      - {id: speech, label: {zh-Hant: 說話不清楚, en: Trouble speaking}}
      - {id: drooling, label: {zh-Hant: 流口水, en: Drooling}}
      - {id: phlegm, label: {zh-Hant: 有痰, en: Phlegm}}
      - {id: pain, label: {zh-Hant: 疼痛, en: Pain}}
      - {id: swelling, label: {zh-Hant: 腫脹, en: Swelling}}
      - {id: numbness, label: {zh-Hant: 麻木, en: Numbness}}
      - {id: shoulder_neck, label: {zh-Hant: 肩頸僵硬, en: Stiff shoulder or neck}}
      - {id: skin, label: {zh-Hant: 皮膚不舒服, en: Skin trouble}}
      - {id: fatigue, label: {zh-Hant: 很累, en: Tiredness}}
      - {id: sleep, label: {zh-Hant: 睡不好, en: Poor sleep}}
      - {id: bowels, label: {zh-Hant: 便秘或拉肚子, en: Constipation or diarrhoea}}
      - {id: appearance, label: {zh-Hant: 外觀改變, en: How I look}}
  - id: topic
    question:
      zh-Hant: 您想問的是哪一方面？
      en: What is your question about?
    values:
      - {id: eating, label: {zh-Hant: 吃東西、喝水, en: Eating and drinking}}
      - {id: tube_feeding, label: {zh-Hant: 鼻胃管、灌食, en: Feeding tube}}
      - {id: tracheostomy, label: {zh-Hant: 氣切, en: Tracheostomy}}
      - {id: wound_care, label: {zh-Hant: 傷口、皮瓣, en: Wound or flap}}
      - {id: mouth_care, label: {zh-Hant: 口腔清潔與照顧, en: Mouth care}}
      - {id: medicines, label: {zh-Hant: 止痛與用藥, en: Pain relief and medicines}}
      - {id: rehabilitation, label: {zh-Hant: 復健與體力, en: Exercises and energy}}
      - {id: treatment, label: {zh-Hant: 治療過程, en: My treatment}}
      - {id: follow_up, label: {zh-Hant: 回診與追蹤, en: Check-ups and outlook}}
      - {id: emotions, label: {zh-Hant: 心情, en: Feelings}}
      - {id: family, label: {zh-Hant: 家人, en: Family}}
      - {id: work_money, label: {zh-Hant: 工作與費用, en: Work and money}}
      - {id: daily_life, label: {zh-Hant: 日常生活, en: Daily life}}
