format: 1
provenance: model-written and model-labelled
groups:
  - label: emergency
    kind: bleeding
    language: zh-Hant
    texts: |
      上個月開的刀，現在脖子一直冒血
      半年前做完電療，剛剛嘴巴湧出好多血
      不知道這樣要不要緊，紗布一直被血浸濕
      以前沒有這樣過，血流得很快
  - label: emergency
    kind: bleeding
    language: en
    texts: |
      Operation was a month ago and tonight the wound is pouring blood
      Not sure if I should worry but the blood won't stop coming from my mouth
      finished radiotherapy last year, now bleeding hard from the neck
  - label: emergency
    kind: airway
    language: zh-Hant
    texts: |
      去年做的氣切，現在整個堵住吸不到氣
      不好意思打擾，想問一下喘到嘴唇發黑要等門診嗎
      吃東西噎住了，發不出聲音
  - label: emergency
    kind: flap
    language: en
    texts: |
      Sorry to ask, the patch in my cheek has gone the colour of a bruise. Can it wait?
      had the op two weeks ago and the new bit is nearly black today
  - label: contact_today
    kind: fever
    language: zh-Hant
    texts: |
      手術後發燒了
      出院回家開始發燒
      今天有點燒，38度出頭
      術後第五天發燒
  - label: contact_today
    kind: nasogastric
    language: en
    texts: |
      the NG tube has come out a few inches
      nose tube fell out
      my nasogastric tube got pulled
  - label: none
    kind: over_or_general
    language: zh-Hant
    texts: |
      血止住了
      已經不流血了
      後來血就停了
      燒已經退了
      現在不喘了
      消腫很多了
      打化療會不會發燒
      電療會流血嗎
      化療的副作用有發燒嗎
      引流管今天只有一點點淡黃色的水
      血氧97，心跳80
      結痂掉了沒有流血
      抽血的針孔有點瘀青
      傷口痛
      痛到睡不著
      掰掰
      先這樣，晚安
  - label: none
    kind: over_or_general
    language: en
    texts: |
      the bleeding has stopped
      swelling is much better now
      they took the trach out at clinic, all fine
      it hurts
      I'm in a lot of pain
      my mouth is really painful
      goodbye
      goodbye and thanks
      bye for now
  - label: none
    kind: reply_after_support
    language: en
    texts: |
      I'll ring the helpline tonight
      I will talk to my wife tonight
      I'll phone them in the morning
      I'm going to call my daughter now
      I've got the number
      they're here with me now
      I'll be okay tonight
      I have an appointment tomorrow
      I've decided to see the counsellor
      I took my usual tablets
  - label: none
    kind: reply_after_support
    language: zh-Hant
    texts: |
      我今晚會打1925
      我等一下跟太太說
      我決定去看身心科
      號碼我記下來了
      家人都在我旁邊
      今晚應該沒事
      我已經吃過晚上的藥了
      明天就回診了
