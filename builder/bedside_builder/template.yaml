# The sheets of `bedside pack init`, row by row.
Items:
  - [id, question, answer, phrasings, treatment_phase, topic, symptom, restrictions, sources, common, crisis]
  - ["", 回診要帶什麼？, 請帶健保卡、目前的用藥清單，以及您想問的問題。, "看門診要準備什麼\n回診前的準備", 手術後、存活期, 回診, "", 無, "", 是, ""]
  - ["", "What should I bring to my follow-up visit?", "Bring your insurance card, a list of your medicines and the questions that you want to ask.", "how do I prepare for the clinic", "after surgery, survivorship", Follow-up visits, "", none, "", "yes", ""]
Help:
  - [Column 欄位, What to write, 填寫方式]
  - [question 問題, "Required. Several questions, one a line, become ways of asking for the same answer.", 必填。同一格可寫多個問題，一行一個，都會對應到同一個答案。]
  - [answer 答案, Required. Patients read it as it stands., 必填。病人會看到原文。]
  - [id 編號, Optional. It lets a reworded question show as a change., 可留空。有編號時，修改過的問題會顯示為變更。]
  - [phrasings 其他問法, "Other ways that patients ask, one a line.", 病人的其他問法，一行一個。]
  - [treatment_phase 治療階段, "Any of: before surgery, after surgery, chemoradiation, survivorship.", 可複選：手術前、手術後、化放療、存活期。]
  - ["topic 主題, symptom 症狀", "In words that a patient knows, separated by commas. They become buttons.", 用病人看得懂的詞，以頓號分隔。會成為選項按鈕。]
  - [restrictions 限制, "Who must not get this answer: nothing by mouth, tracheostomy, fresh flap, or none. Left blank, tags are proposed for you to review.", 哪些病人不能看到這個答案：禁食、氣切、新皮瓣，或填「無」。留空時系統會提出建議，請再確認。]
  - [sources 來源, "One a line: a title, a link, or both.", 一行一個：名稱、網址，或兩者都寫。]
  - [common 常見, "Yes offers it as a button on an empty chat.", 填「是」會在對話開始時顯示為按鈕。]
  - [crisis 危機, "Yes keeps the row out of the answers, and no keeps it in. Left blank, the question is screened.", 填「是」不會當作答案，填「否」一律保留。留空時由系統篩檢。]
  - [Facets, "In an export, this sheet holds the wording of the buttons.", 匯出檔中，這張工作表是選項按鈕的文字。]
  - [Pack files, "In an export, this sheet carries the rest of the pack. Leave it as it is.", 匯出檔中，這張工作表保存其餘設定，請勿更動。]
