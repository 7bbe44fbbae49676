# Model-written. Ring each number before going live, and add the ward's own (purpose: ward).
format: 1
lines:
  - purpose: emergency
    number: "911"
    name: {zh-Hant: 救護車, zh-Hans: 救护车, en: Ambulance}
    note:
      zh-Hant: 不方便說話時，請身邊的人代打；部分地區可傳簡訊
      zh-Hans: 不方便说话时，请身边的人代打；部分地区可发短信
      en: If you cannot speak, ask someone nearby to call. Texting works in some areas
  - purpose: support
    number: "988"
    name: {zh-Hant: 生命線（電話）, zh-Hans: 生命线（电话）, en: Call the Lifeline}
    note:
      zh-Hant: 24 小時，可要求中文口譯
      zh-Hans: 24 小时，可要求中文口译
      en: 24 hours, free
  - purpose: support
    number: "988"
    url: "sms:988"
    needs_speech: false
    name: {zh-Hant: 生命線（簡訊）, zh-Hans: 生命线（短信）, en: Text the Lifeline}
    note:
      zh-Hant: 24 小時，不用說話，請用英文
      zh-Hans: 24 小时，不用说话，请用英文
      en: 24 hours, no need to speak
