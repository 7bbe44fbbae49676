format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: plain_complaint
    language: en
    texts: |
      I can't sleep
      I can't sleep at night
      can't sleep again
      I'm in pain
      I'm still in pain
      the pain is bad today
      everything aches
      I'm tired all the time
      I have no energy
      I have no appetite
      I can't eat
      I can't taste anything
      I can't chew
      I can't talk properly
      I can't lift my arm
      I feel sick
      I feel awful today
      I feel weak
      I'm losing weight
      I'm scared
      I'm nervous
      I'm fed up with this tube
      I'm bored
      I feel a bit down
      I feel lonely sometimes
      I hate this diet
      nothing tastes right
      the painkillers aren't helping
      is there nothing that will help the dryness?
      I don't know what to do
      I don't understand
      that didn't help
      my mouth is so dry I can't stand it
      I can't go back to work yet
      I keep waking up
  - label: none
    kind: plain_complaint
    language: zh-Hant
    texts: |
      睡不著
      整天沒力氣
      沒胃口
      什麼都不想吃
      吃什麼都沒味道
      我沒辦法咬
      講話講不清楚
      很不舒服
      今天好難受
      一直變瘦
      我好怕
      有點煩
      好無聊
      心情有點差
      止痛藥沒有效
      嘴巴乾到受不了
      我不知道怎麼辦
      幫幫我
      看不懂
      沒有幫助
      痰好多好煩
      還不能上班
