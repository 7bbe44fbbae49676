# What people write in the headings and cells of a sheet that is imported.
# Model-written. These are plain words, not regular expressions. They match in any case, width or
# Chinese script, so Simplified ones need no entry.
format: 1
# For each field. An export uses the first.
headings:
  id: [id, qid, item id, 編號, 題號, 代碼]
  question: [question, questions, q, patient question, text_canonical,
    問題, 問, 提問, 題目, 病人問題, 常見問題, 問題內容]
  answer: [answer, answers, a, reply, response, 答案, 答, 回答, 回覆, 答覆, 解答, 衛教內容, 回答內容]
  phrasings: [phrasings, other phrasings, 其他問法, 相似問題]
  language: [language, lang, 語言]
  group: [translation group, 翻譯群組]
  restrictions: [restrictions, conflicts, 限制, 禁忌]
  sources: [sources, source, references, reference, url, link, evidence_ref_ids,
    來源, 資料來源, 出處, 參考資料, 參考文獻, 網址]
  source_ids: [source_ids]
  common: [common, 常見, 常用]
  crisis: [crisis, 危機, 危險字詞]
  facet:treatment_phase: [phase, 治療階段, 階段, 治療時期]
  facet:topic: [category, 主題, 分類, 類別]
  facet:symptom: [symptoms, functional_impact, 症狀, 功能影響]
  restriction:nothing_by_mouth: [nothing by mouth, NPO, 禁食]
  restriction:tracheostomy: [tracheostomy, 氣切]
  restriction:fresh_flap: [fresh flap, 新皮瓣]
ticked: ['yes', 'y', 'true', t, '1', '1.0', v, 是, 有, 對, 真, ✓, ✔, √, ☑]
unticked: ['no', 'n', 'false', f, '0', '0.0', 否, 無, 不, 不是, 假, '-', none, ☐]
# An export uses the first.
no_restrictions: [none, 無]
languages:
  zh-Hant: [zh-Hant, zh-TW, Traditional Chinese, 繁體中文, 繁中, 正體中文]
  zh-Hans: [zh-Hans, zh-CN, Simplified Chinese, 簡體中文, 簡中]
  en: [en, en-US, en-GB, English, 英文]
# These leave the language to be told from the row's text.
either_script: [zh, Chinese, 中文]
phases:
  before_surgery: [pre-op, preoperative]
  after_surgery: [post-op, postoperative]
  chemoradiation: [手術後化放療, 術後化放療, 化療, 放療, 電療, 化學治療, 放射治療,
    chemotherapy, chemo, radiotherapy, radiation]
  survivorship: [追蹤, 康復期, follow-up, after treatment]
