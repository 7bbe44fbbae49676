format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: slip_of_the_hand
    language: en
    texts: |
      asdfgh
      xxxxxxxx
      aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
      zzzzz
      qwerty uiop
      jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj
      kjh lkj
      test test
      123456
      hmmmm
  - label: none
    kind: slip_of_the_hand
    language: zh-Hant
    texts: |
      ㄅㄆㄇㄈ
      ㄏㄏㄏ
      測試測試
      啊啊啊啊啊啊啊啊
      的的的的的
