# Model-written and unvalidated. The scales without words are those of protocols/check-in.yaml.
format: 1
measures:
  - id: pain
    label: {zh-Hant: 疼痛, en: Pain}
    about: pain
    range: [0, 10]
    unit: /10
    words: [pain, pains, pain score, pain level, painful, hurts, hurt, hurting, ache, aches, aching,
      sore, soreness, vas, nrs, 痛, 疼, 疼痛, 痛感, 痛度]
    units: {分: 1, 級: 1, "10": 1, out of 10: 1, out of ten: 1, outta 10: 1, of 10: 1, on 10: 1, 10分: 1}
    levels: {urgent: 9, today: 6}
    trend: {days: 15, alert: 3, watch: 2, reaching: 4}
  - id: weight
    label: {zh-Hant: 體重, en: Weight}
    about: weight_loss
    range: [25, 200]
    unit: " kg"
    worse: lower
    daily: true
    words: [weight, weigh, weighs, weighed, weighing, weighed in, weighed myself, wt, bw, scale, scales,
      體重, 體重計, 體重機, 磅秤, 秤, 稱, 秤重, 稱重]
    units: {kg: 1, kgs: 1, k: 1, kilo: 1, kilos: 1, kilograms: 1, 公斤: 1, 千克: 1, 斤: 0.5, 台斤: 0.6,
      lb: 0.4536, lbs: 0.4536, pounds: 0.4536, 磅: 0.4536}
    trend: {days: 31, alert: 5, watch: 3, percent: true}
    again: 2
  # Screening decides what a temperature means, since it knows about chemotherapy.
  - id: temperature
    label: {zh-Hant: 體溫, en: Temperature}
    about: fever
    range: [33, 43]
    unit: " °C"
    words: [temperature, temp, fever, 體溫, 耳溫, 額溫, 發燒, 燒]
    units: {度: 1, °: 1, °c: 1, c: 1, degrees: 1}
  - id: wound
    label: {zh-Hant: 傷口與皮瓣, en: Wound and flap}
    range: [0, 3]
  - id: breathing
    label: {zh-Hant: 呼吸, en: Breathing}
    range: [0, 2]
  - id: fever
    label: {zh-Hant: 發燒, en: Fever}
    range: [0, 2]
  - id: intake
    label: {zh-Hant: 進食量, en: Intake}
    range: [0, 3]
  - id: mood
    label: {zh-Hant: 情緒低落, en: Low mood}
    about: distress
    range: [0, 4]
    private: true
    trend: {days: 15, alert: 2, watch: 1, reaching: 2}
