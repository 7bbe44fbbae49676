# The safety plan's form, for someone who may not be able to speak. Model-written and unvalidated.
format: 1
sections:
  - id: matters
    heading: {zh-Hant: 我放不下的人和事, en: Who and what I hold on to}
    hint: {zh-Hant: 例如想看到孫子畢業。, en: "For example, seeing a grandchild finish school."}
  - id: hard_times
    heading: {zh-Hant: 我最難熬的時候, en: My hardest times}
    hint: {zh-Hant: 例如半夜痛醒，或看著家人吃飯。, en: "For example, waking in pain, or watching the family eat."}
  - id: next_hour
    heading: {zh-Hant: 怎麼度過接下來一小時, en: Getting through the next hour}
    hint: {zh-Hant: 不用說話就能做的事。, en: Things that need no voice.}
  - id: message
    heading: {zh-Hant: 我要傳訊息給誰，傳什麼, en: "Whom I will text, and what"}
    hint: {zh-Hant: 名字、號碼，和一句先寫好的話。, en: "A name, a number, and words that are ready to send."}
  - id: kept_by
    heading: {zh-Hant: 請家人代為保管的東西, en: What others keep for me}
    hint: {zh-Hant: 哪些東西，由誰保管。, en: "Which things, and who has them."}
