format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: what_if
    language: zh-Hant
    texts: |
      做化療會發燒嗎
      化療的人比較容易發燒嗎
      打完化療會不會發高燒
      化療是不是都會發燒
      電療會出血嗎
      皮瓣會變黑嗎
      氣切管會掉出來嗎
      我這樣會死嗎
      開這個刀會死嗎
  - label: none
    kind: what_if
    language: en
    texts: |
      does chemo give you a fever
      what if the flap goes dark
      what if my graft changes colour at home
      what if it starts bleeding at night
