format: 1
provenance: Model-written and model-labelled.
questions:
  - {text: 氣切的內管要怎麼清洗, expect: [tracheostomy-cleaning]}
  - {text: 止痛藥一直吃會上癮嗎, expect: [painkiller-addiction]}
  - {text: 好幾天沒大便了怎麼辦, expect: [constipation]}
  - {text: my feeding tube is clogged, expect: [feeding-tube-blocked]}
  - {text: when will the stitches be taken out, expect: [stitches]}
  - {text: which phone should I buy for my grandson}
