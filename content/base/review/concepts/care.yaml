# Model-written. Terms that mean one thing, as far as answering a question goes.
format: 1
concepts:
- id: mouthwash
  terms: [mouthwash, mouth wash, rinse, gargle, salt water, chlorhexidine, listerine, 漱, 鹽水]
- id: brushing
  terms: [brush, toothbrush, toothpaste, floss, 刷牙, 牙刷, 牙膏, 牙線, 潔牙]
- id: teeth
  terms: [tooth, teeth, dentist, dental, extraction, fluoride, cavity, 牙, 塗氟]
- id: dentures
  terms: [denture, false teeth, implant, prosthesis, 假牙, 植牙, 義齒]
- id: feeding_tube
  terms: [tube, peg, nasogastric, gastrostomy, feed, 鼻胃管, 胃管, 管子, 灌食, 管灌, 胃造口, 胃造廔, 拔管]
- id: tracheostomy
  terms: [tracheostomy, trach, cannula, stoma, 氣切, 氣管, 內管, 套管]
- id: imaging
  terms: [x-ray, xray, scan, mri, ct, pet, imaging, ultrasound, x光, 拍片, 斷層, 核磁, 磁振, 超音波, 正子, 影像, 片子]
- id: blood_tests
  terms: [blood test, blood work, blood count, bloods, labs, 抽血, 驗血, 血球, 白細胞, 血常規]
- id: results
  terms: [result, report, biopsy, pathology, 報告, 切片, 病理, 結果, 活檢]
- id: fasting
  terms: [fast, empty stomach, nothing to eat, 空腹, 禁食]
- id: visits
  terms: [appointment, follow-up, check-up, checkup, visit, clinic, see a doctor, see the doctor, be seen, come in, hospital, 回診, 複診, 複查, 門診, 追蹤, 掛號, 就醫, 看醫生, 醫院, 就診, 回院]
- id: emergency_care
  within: [visits]
  terms: [er, a&e, emergency, urgent care, ambulance, 急診, 救護車]
- id: going_home
  terms: [go home, discharged, hospital stay, 出院, 住院, 回家]
- id: recurrence
  terms: [recur, recurrence, relapse, spread, metastasis, cancer, tumour, tumor, 復發, 轉移, 擴散, 癌, 腫瘤]
- id: contagion
  terms: [contagious, catch, pass it, infectious, share, 傳染, 共用, 碗筷]
- id: heredity
  terms: [hereditary, inherit, genetic, 遺傳]
- id: insurance
  terms: [insurance, insurer, claim, subsidy, benefit, 保險, 健保, 醫保, 理賠, 補助, 重大傷病, 報銷, 給付]
- id: paperwork
  terms: [certificate, sick note, letter, form, paperwork, records, 診斷書, 證明, 病歷, 假條]
