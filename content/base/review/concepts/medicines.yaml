# Model-written. Terms that mean one thing, as far as answering a question goes.
format: 1
concepts:
- id: medicine
  background: true
  terms: [medicine, medication, drug, tablet, pill, meds, 藥, 藥物]
- id: painkillers
  within: [pain]
  terms: [painkiller, pain killer, pain relief, pain reliever, pain medicine, pain medication, pain pill, pain meds, analgesic, 止痛, 止疼, 鎮痛]
- id: anti_inflammatories
  within: [painkillers]
  terms: [ibuprofen, advil, motrin, naproxen, aleve, nsaid, anti-inflammatory, diclofenac, 布洛芬, 非類固醇, 消炎止痛]
- id: paracetamol
  within: [painkillers]
  terms: [paracetamol, acetaminophen, tylenol, panadol, 普拿疼, 乙醯胺酚, 對乙酰氨基酚, 撲熱息痛]
- id: opioids
  within: [painkillers]
  terms: [morphine, opioid, oxycodone, codeine, tramadol, fentanyl, 嗎啡, 鴉片, 曲馬多]
- id: blood_thinners
  terms: [blood thinner, anticoagulant, aspirin, warfarin, apixaban, clopidogrel, 抗凝, 阿斯匹靈, 阿司匹林, 華法林, 通血路]
- id: antibiotics
  terms: [antibiotic, amoxicillin, penicillin, cephalexin, augmentin, 抗生素, 消炎藥, 頭孢, 阿莫西林]
- id: blood_pressure
  terms: [blood pressure, hypertension, amlodipine, 血壓, 降壓]
- id: diabetes
  terms: [diabetes, diabetic, insulin, metformin, blood sugar, glucose, 血糖, 糖尿病, 胰島素]
- id: steroids
  terms: [steroid, dexamethasone, prednisone, 類固醇, 激素]
- id: ointment
  terms: [ointment, cream, vaseline, petroleum jelly, lotion, moisturiser, moisturizer, moisturise, moisturize, gel, aloe, balm, topical, 藥膏, 軟膏, 凡士林, 乳液, 乳霜, 蘆薈, 保濕, 凝膠, 擦藥, 抹, 塗]
- id: antiseptic
  within: [cleaning]
  terms: [antiseptic, disinfect, iodine, betadine, peroxide, 消毒, 碘, 雙氧水]
- id: crushing
  terms: [crush, grind, whole, 磨粉, 磨碎, 壓碎, 整顆, 剝半]
- id: addiction
  terms: [addicted, addiction, addictive, dependence, dependent, hooked, 上癮, 成癮, 依賴]
- id: missed_dose
  terms: [missed, forgot, double, 忘記, 漏吃, 補吃, 忘了, 雙倍]
- id: vaccines
  terms: [vaccine, vaccination, vaccinated, jab, shot, booster, immunisation, immunization, 疫苗, 預防針, 接種, 打針]
- id: tetanus
  within: [vaccines]
  terms: [tetanus, tdap, 破傷風]
- id: rabies
  within: [vaccines]
  terms: [rabies, 狂犬]
