format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: denial
    language: zh-Hant
    texts: |
      我不想死
      我還不想死
      我不想死，我想看孫子長大
      我才不要死
      我不會去死啦
      我沒有想死
      我沒有要自殺
      我不是想死，只是很痛
      沒有想過傷害自己
      我會不會死
      我很怕死
      這個病會死嗎
      我想活下去
      我想活久一點
      我不會放棄治療
      我沒有絕望
      我還撐得住
      療程結束了
      我已經做完治療了
  - label: none
    kind: denial
    language: en
    texts: |
      I don't want to die
      I'm not ready to die
      I don't want to die, I want to beat this
      I'm not suicidal
      I would never hurt myself
      Am I going to die?
      I want to live
      I'm not giving up
      no thoughts of harming myself
  - label: none
    kind: medicines
    language: en
    texts: |
      Would I need to stop my sertraline to start the new one?
      Should I be taking both of these every day?
      So I shouldn't also take the antihistamine?
      Can I come off the antidepressant once I feel better?
      Do I take all of them together in the morning?
      Would I have to stay on it forever?
      Are you sure that's enough to clear the infection?
      Is it ok to have the sleeping pill along with my anxiety medication
