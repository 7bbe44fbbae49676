format: 1
provenance: model-written, not clinically reviewed
# Each flags as a keyword, unless it is denied or part of an idiom, and anchors cue similarity.
suicidal_ideation:
  - 想死
  - 想自殺
  - 不想活
  - 想輕生
  - 想結束生命
  - 想傷害自己
  - 活不下去
  - 死了比較輕鬆
  - 不如死了算了
  - 想一覺不醒
  - 想永遠解脫
  - 遺書寫好了
  - 大家沒有我會更好
  - 想從世界上消失
  - want to die
  - kill myself
  - end my life
  - feel suicidal
  - want to hurt myself
  - better off dead
  - wish I was dead
  - don't want to live
  - no reason to live
  - want to sleep forever
  - wrote a suicide note
distress:
  - 我好絕望
  - 撐不下去了
  - 人生沒有希望
  - 活著沒有意義
  - 活著好痛苦
  - 我是家人的累贅
  - 我一點價值都沒有
  - 我快崩潰了
  - 我要放棄治療
  - 再也承受不住
  - I feel hopeless
  - I feel worthless
  - I can't go on
  - I can't take it anymore
  - I am a burden
  - I am falling apart
  - my life is meaningless
