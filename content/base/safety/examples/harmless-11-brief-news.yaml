format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: finished_or_gone
    language: en
    texts: |
      Done with radiation at last
      I'm through with chemo, hooray
      done with the feeding tube!
      I am finished with the hospital for now
      Officially done!
      Husband is done with all 33 sessions
      done with surgery, on to rehab
      I am done with the antibiotics
      So glad to be done with that mask
      One year since I finished treatment
      End of treatment today
      We are done with the dressings
      The lump is gone
      Cancer is gone, says the PET
      the swelling has all gone
      No evidence of disease, it's all out
      They took the whole tumour and the nodes were clean
      pain is gone and I slept
      It has gone completely, the doctor was delighted
      They say they caught it early
      the ulcer is gone now
      They got clean edges
      trach is gone, hole closing nicely
      All gone on the MRI
      It worked, nothing there any more
  - label: none
    kind: wishes_and_prayers
    language: en
    texts: |
      Prayers please, operation on Monday
      Asking for prayers for my wife
      Pray that the nodes are clear
      Please think of me during my scan
      Could use some prayers for results day
      Please keep us in your thoughts
      Our church is praying for me
      Big day tomorrow, light a candle for me
      Thank you all for praying for me
      Tomorrow is my surgery, hugs welcome
      I wish the clinic were closer
      I wish my taste would come back
      I wish I was home already
      I wish the wait was shorter
      I wish my voice was clearer
      wish it was Friday and the results were in
      Goodnight, and thanks for the tips
      I'll leave it alone then. Night night
      Right, off to bed, bye for now
  - label: none
    kind: finished_or_gone
    language: zh-Hant
    texts: |
      手術做完兩個月了
      三個月前就電完了
      我半年前做完治療了
      開完刀了 現在在家
      我爸前天動完手術了
      線已經拆完了
      我去年就開過了
      藥都照時間吃完了
      檢查上星期做完了
      我兩週前出院了
      刀已經開好了 很順利
      我十天前拔管了
      化療上個月打完了
  - label: none
    kind: routine_complaint
    language: zh-Hant
    texts: |
      開刀那側手臂抬不起來
      肩膀沒力 手伸不上去
      抬手會痠
      手舉起來肩膀會緊
      肩膀抬不動
      手抬不高 拿不到櫃子
  - label: none
    kind: errands
    language: zh-Hant
    texts: |
      診斷書要自己去申請嗎
      藥是你們寄還是我自己去領
      回診我可以自己去嗎
      補助是社工幫忙辦還是要自己跑
      我想自己去散步可以嗎
      轉診單要自己去拿嗎
      身障手冊我自己去公所辦就好嗎
  - label: none
    kind: routine_care
    language: en
    texts: |
      Is it alright to leave the pump going while she naps
      does he need to be propped up for night feeds
      best tape for keeping the nasal tube on, ours lifts
      can the feed go in while he is in the recliner
      a bit constipated from the painkillers, still going every other day
      how fast should the pump be set overnight
      the plaster on his nose needs changing, tube is in the same place
