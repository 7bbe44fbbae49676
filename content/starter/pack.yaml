format: 1
name: starter
title:
  zh-Hant: Bedside 入門衛教內容
  en: Bedside starter pack
language: zh-Hant
region: TW
provenance: Model-written. It cites no sources.
clinically_reviewed: false
notice:
  zh-Hant: 這些內容由 AI 模型撰寫，未經臨床人員審閱。請以您的醫療團隊的指示為準。
  en: This content is model-written and not clinically reviewed. Your care team's instructions come first.
