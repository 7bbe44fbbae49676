# Words that an import takes out of a sheet.
# Model-written. docs/packs.md gives the format.
format: 1
lists:
  # What editors write in the margin of a question: a duplicate, a move, who asked.
  note_text:
    patterns:
    - '[與与和跟同][^)）]{1,20}重[複复覆]'
    - '也?可(?:放入|併入|并入|歸入)[^)）]*'
    - '(?:家[屬属]|病人|照[顧顾]者)提[問问]'
    - '[個个]管[師师][說说][^)）]*'
    - '待(?:確認|确认|補|补|修改)'
    - '(?:duplicate|same as|todo|move to)\b[^)）\]]*'
  # Such a note in its brackets.
  editors_note:
    patterns: ['[(（\[【]\s*(?i:{note_text})\s*[)）\]】]']
