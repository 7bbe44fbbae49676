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
  own: [written here, 本院撰寫]
  reviewed_by: [reviewed by, reviewer, approved by, 審閱者, 審核者, 核准人]
  origin: [exported from]
  times_asked: [times asked]
  common: [common, 常見, 常用]
  crisis: [crisis, 危機, 危險字詞]
  facet:treatment_phase: [phase, 治療階段, 階段, 治療時期]
  facet:topic: [category, 主題, 分類, 類別]
  facet:symptom: [symptoms, functional_impact, 症狀, 功能影響]
  restriction:nothing_by_mouth: [nothing by mouth, NPO, 禁食]
  restriction:tracheostomy: [tracheostomy, 氣切]
  restriction:fresh_flap: [fresh flap, 新皮瓣]
# For each field of a roster of patients.
roster:
  reference: [reference, patient reference, mrn, chart no, chart number, record number,
    medical record number, patient id, patient no, patient number, 病歷號, 病歷號碼, 病歷編號, 病人編號]
  name: [name, patient name, patient, full name, 姓名, 病人姓名, 病患姓名, 患者姓名, 名字, 病人]
  ward: [ward, unit, 病房, 病房別, 護理站, 單位, 病區]
  case_manager: [case manager, 個管師, 個案管理師, 負責個管師, 個案管理員]
  surgery_date: [surgery date, date of surgery, operation date, op date, 手術日期, 手術日, 開刀日期,
    開刀日]
  discharge_date: [discharge date, date of discharge, discharged, 出院日期, 出院日]
  contact: [contact, phone, phone number, mobile, telephone, tel, 聯絡方式, 聯絡電話, 連絡電話, 電話,
    手機, 手機號碼, 行動電話]
  language: [language, lang, 語言]
  can_speak: [can speak, speaks, 能說話, 可說話, 能否說話]
  treatment_phase: [treatment phase, phase, 治療階段, 階段]
# For each column of a care plan, and for what its cells may hold. An export uses the first.
care_plan:
  send: [send, protocol, 傳送, 傳送內容, 問卷]
  days: [days, day, 天數, 第幾天]
  every: [every, 每隔, 間隔]
  after: [counted from, after, 起算]
  phases: [for phases, phases, phase, 治療階段]
  restrictions: [for restrictions, restrictions, 限制]
care_plan_values:
  check_in: [定期問候]
  caring: [caring message, 關懷訊息]
  discharge: [出院, 出院日]
  follow_up: [追蹤, 追蹤開始]
unknown: [unknown, not known, n/a, tbd, tbc, 不清楚, 不詳, 未知, 未定, 待定]
ticked: ['yes', 'y', 'true', t, '1', '1.0', v, 是, 有, 對, 真, ✓, ✔, √, ☑]
unticked: ['no', 'n', 'false', f, '0', '0.0', 否, 無, 不, 不是, 假, '-', none, ☐]
# An export uses the first.
no_restrictions: [none, 無]
# What stands in an answer's cell until somebody writes one.
no_answer: [n/a, na, none, nil, 'null', tbd, tbc, todo, 無, 暫無, 沒有, 不適用, 待補, 待確認, 待定, 同上,
  same as above, ditto]
languages:
  zh-Hant: [zh-Hant, zh-TW, Traditional Chinese, 繁體中文, 繁中, 正體中文]
  zh-Hans: [zh-Hans, zh-CN, Simplified Chinese, 簡體中文, 簡中]
  en: [en, en-US, en-GB, English, 英文]
# These leave the language to be told from the row's text.
either_script: [zh, Chinese, 中文]
phases:
  before_surgery: [pre-op, preoperative, 術前, 手術前]
  after_surgery: [post-op, postoperative, 術後, 手術後]
  chemoradiation: [手術後化放療, 術後化放療, 化療, 放療, 電療, 化學治療, 放射治療,
    chemotherapy, chemo, radiotherapy, radiation]
  survivorship: [追蹤, 追蹤期, 康復期, follow-up, after treatment]
