# Model-written. Ring each number before going live, and add the ward's own (purpose: ward).
format: 1
lines:
  - purpose: emergency
    number: "119"
    name: {zh-Hant: 救護車, zh-Hans: 救护车, en: Ambulance}
    note:
      zh-Hant: 不方便說話時，請身邊的人代打
      zh-Hans: 不方便说话时，请身边的人代打
      en: If you cannot speak, ask someone nearby to call
  - purpose: support
    number: "1925"
    name: {zh-Hant: 安心專線, zh-Hans: 安心专线, en: Mental health support line}
    note: {zh-Hant: 24 小時，免費, zh-Hans: 24 小时，免费, en: "24 hours, free"}
  - purpose: support
    number: "1995"
    name: {zh-Hant: 生命線, zh-Hans: 生命线, en: Lifeline}
    note: {zh-Hant: 24 小時, zh-Hans: 24 小时, en: 24 hours}
