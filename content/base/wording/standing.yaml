# What a patient is told of where an answer comes from. Model-written and not clinically reviewed.
format: 1
messages:
  standing.reviewed:
    zh-Hant: 這則內容已由本院人員審閱。
    zh-Hans: 这则内容已由本院人员审阅。
    en: Your hospital has reviewed this answer.
  standing.reworded:
    zh-Hant: 這是 AI 模型依本院審閱過的內容改寫的。
    zh-Hans: 这是 AI 模型依本院审阅过的内容改写的。
    en: A model reworded this from an answer that your hospital has reviewed.
  standing.mixed:
    zh-Hant: 部分內容不是本院撰寫的，會在該則回答下方註明。請以您的醫療團隊的指示為準。
    zh-Hans: 部分内容不是本院撰写的，会在该则回答下方注明。请以您的医疗团队的指示为准。
    en: Some answers do not come from your hospital, and say so. Your care team's instructions come first.
  standing.source:
    zh-Hant: 醫院提供的衛教內容
    zh-Hans: 医院提供的卫教内容
    en: Information provided by your hospital
