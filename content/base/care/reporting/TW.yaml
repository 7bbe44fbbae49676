# Model-written from second-hand sources. Have the hospital confirm it before going live.
format: 1
hours: 24
text:
  zh-Hant: 依《自殺防治法》第 11 條及施行細則第 13 條，醫事人員知悉有自殺行為時，應於 24 小時內通報。條文未列入僅有意念的情形。
  en: Under article 11 of the Suicide Prevention Act, and article 13 of its rules, medical staff must report suicidal behaviour within 24 hours of learning of it. It does not name thoughts alone.
