# Model-written. Used only when a language model words the answers.
tones:
  focusp:
    F: Speak to the patient and the family as one team.
    O: Be hopeful, and promise nothing.
    C: Be practical, one manageable step at a time.
    U: Be calm and definite about what is known, and plain about what is not.
    S: Be concrete. Say what to do first, then what to watch for.
    P: Encourage small, steady efforts.
  topic:
    family: Speak to the patient and the family as one team.
    emotions: Be warm and unhurried, and promise nothing.
    rehabilitation: Encourage small, steady efforts.
    treatment: Be calm and definite about what is known, and plain about what is not.
courtesies:
  - Thank you for asking.
  - That sounds hard.
  - It is natural to worry about this.
  - Take it one step at a time.
  - 謝謝您的提問。
  - 辛苦您了。
  - 會擔心是很自然的。
  - 一步一步慢慢來。
drugs:
  - [paracetamol, acetaminophen, tylenol, panadol, 普拿疼, 乙醯胺酚, 對乙酰氨基酚, 撲熱息痛]
  - [ibuprofen, advil, 布洛芬]
  - [aspirin, 阿斯匹靈, 阿司匹林]
  - [naproxen, 萘普生]
  - [morphine, 嗎啡]
  - [fentanyl, 吩坦尼, 芬太尼]
  - [codeine, 可待因]
  - [oxycodone, 羥考酮]
  - [tramadol, ultracet, 曲馬多, 及通安]
  - [gabapentin, 加巴噴丁]
  - [pregabalin, lyrica, 普瑞巴林, 利瑞卡]
  - [lidocaine, 利多卡因]
  - [chlorhexidine, 氯己定, 洗必泰]
  - [iodine, betadine, 優碘, 碘伏, 碘酒]
  - [peroxide, 雙氧水]
  - [nystatin, 制黴菌素]
  - [pilocarpine, 毛果芸香鹼, 舒樂津]
  - [cisplatin, 順鉑]
  - [fluorouracil, 氟尿嘧啶]
  - [cetuximab, erbitux, 爾必得舒, 西妥昔]
  - [warfarin, 華法林]
  - [insulin, 胰島素]
  - [zolpidem, stilnox, 使蒂諾斯, 唑吡坦]
  - [melatonin, 褪黑激素, 褪黑素]
  - [glutamine, 麩醯胺酸, 谷氨酰胺]
  - [antibiotic, 抗生素, 消炎藥]
  - [steroid, 類固醇]
  - [antidepressant, 抗憂鬱, 抗抑鬱]
  - [sleeping pill, sleeping tablet, 安眠藥]
  - [laxative, 瀉藥, 軟便劑]
  - [vitamin, 維他命, 維生素]
  - [ginseng, 人參]
  - [cannabis, marijuana, 大麻]
drug_endings: [cillin, mycin, micin, cycline, floxacin, azole, olol, pril, sartan, statin, azepam,
  azolam, oxetine, caine, profen, coxib, codone, morphone, setron, platin, taxel, mab, tinib,
  thasone, nisolone, nisone, 黴素, 西林, 沙星, 頭孢, 單抗, 替尼, 西泮, 拉唑]
warnings:
  emergency: [emergency, ambulance, 急診, 緊急, 救護車, 急救]
  urgent: [at once, immediately, straight away, right away, urgent, same day, today, 立即, 立刻, 馬上,
    儘速, 盡速, 儘快, 盡快, 當天]
  contact: [call, contact, tell your, talk to your, see a doctor, see your, ask your, consult, 聯絡, 聯繫,
    就醫, 回診, 告知, 告訴醫, 詢問醫, 諮詢, 通知]
  prohibition: [do not, don't, never, avoid, must not, should not, stop, 不要, 不可, 勿, 避免, 禁止, 不能, 不宜,
    停止]
  condition: [only once, only when, only if, only after, until, once your, unless, 同意, 允許, 許可, 評估後]
