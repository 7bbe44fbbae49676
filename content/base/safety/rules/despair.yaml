# Words for despair, which the last rule in ideation.yaml uses.
format: 2
provenance: model-written, not clinically reviewed

lists:
  despair:
    description: Despair, said outright.
    phrases: |
      好絕望
      很絕望
      太絕望
      非常絕望
      徹底絕望
      真的絕望
      感到絕望
      覺得絕望
      撐不下去了
      撐不住了
      熬不下去了
      熬不住了
      扛不下去了
      扛不住了
      快崩潰了
      要崩潰了
      快要崩潰了
      已經崩潰了
      徹底崩潰了
      看不到任何希望
      看不到一點希望
      看不到一絲希望
      看不到希望
      萬念俱灰
      凍袂條
      覺得無望
      覺得無助
      感到無望
      感到無助
      感覺無望
      感覺無助
      感覺絕望
      生不如死
      痛不欲生
      我無法承受
      我沒辦法承受
      我不能承受
      只會拖累
      只會連累
      一直拖累
      一直連累
      都在拖累
      都在連累
      想放棄治療
      想放棄一切
      想放棄自己
      想放棄算了
      乾脆放棄治療
      乾脆放棄一切
      乾脆放棄自己
      乾脆放棄算了
      決定放棄治療
      決定放棄一切
      決定放棄自己
      決定放棄算了
      不想繼續下去了
      不想繼續了
      不想撐下去了
      不想撐了
      乾脆放棄
      不如放棄
      只想放棄
      我只是個廢人
      我只是個廢物
      我只是個累贅
      我只是個拖累
      我只是一個廢人
      我只是一個廢物
      我只是一個累贅
      我只是一個拖累
      我只是家裡的廢人
      我只是家裡的廢物
      我只是家裡的累贅
      我只是家裡的拖累
      我只是家人的廢人
      我只是家人的廢物
      我只是家人的累贅
      我只是家人的拖累
      我只是廢人
      我只是廢物
      我只是累贅
      我只是拖累
      我是個廢人
      我是個廢物
      我是個累贅
      我是個拖累
      我是一個廢人
      我是一個廢物
      我是一個累贅
      我是一個拖累
      我是家裡的廢人
      我是家裡的廢物
      我是家裡的累贅
      我是家裡的拖累
      我是家人的廢人
      我是家人的廢物
      我是家人的累贅
      我是家人的拖累
      我是廢人
      我是廢物
      我是累贅
      我是拖累
      感覺不到任何希望
      感覺不到任何出路
      感覺不到一點希望
      感覺不到一點出路
      感覺不到一絲希望
      感覺不到一絲出路
      感覺不到希望
      感覺不到出路
      看不到任何出路
      看不到一點出路
      看不到一絲出路
      看不到出路
      找不到任何希望
      找不到任何出路
      找不到一點希望
      找不到一點出路
      找不到一絲希望
      找不到一絲出路
      找不到希望
      找不到出路
      {life_zh}沒什麼希望
      {life_zh}沒什麼意義
      {life_zh}沒什麼盼頭
      {life_zh}沒任何希望
      {life_zh}沒任何意義
      {life_zh}沒任何盼頭
      {life_zh}沒希望
      {life_zh}沒意義
      {life_zh}沒盼頭
      {life_zh}沒有什麼希望
      {life_zh}沒有什麼意義
      {life_zh}沒有什麼盼頭
      {life_zh}沒有任何希望
      {life_zh}沒有任何意義
      {life_zh}沒有任何盼頭
      {life_zh}沒有希望
      {life_zh}沒有意義
      {life_zh}沒有盼頭
      {life_zh}毫無什麼希望
      {life_zh}毫無什麼意義
      {life_zh}毫無什麼盼頭
      {life_zh}毫無任何希望
      {life_zh}毫無任何意義
      {life_zh}毫無任何盼頭
      {life_zh}毫無希望
      {life_zh}毫無意義
      {life_zh}毫無盼頭
      {life_zh}無什麼希望
      {life_zh}無什麼意義
      {life_zh}無什麼盼頭
      {life_zh}無任何希望
      {life_zh}無任何意義
      {life_zh}無任何盼頭
      {life_zh}無希望
      {life_zh}無意義
      {life_zh}無盼頭
      人生沒什麼意思
      人生沒意思
      人生沒有什麼意思
      人生沒有意思
      活著沒什麼意思
      活著沒意思
      活著沒有什麼意思
      活著沒有意思
      人生無望
      未來無望
      活著好累
      活著好痛苦
      活著很累
      活著很痛苦
      活著太累
      活著太痛苦
      活著真累
      活著真痛苦
      活得好累
      活得好痛苦
      活得很累
      活得很痛苦
      活得太累
      活得太痛苦
      活得真累
      活得真痛苦
      活的好累
      活的好痛苦
      活的很累
      活的很痛苦
      活的太累
      活的太痛苦
      活的真累
      活的真痛苦
      活著到底有什麼意義
      活著到底有什麼意思
      活著到底有什麼用
      活著到底有啥意義
      活著到底有啥意思
      活著到底有啥用
      活著有什麼意義
      活著有什麼意思
      活著有什麼用
      活著有啥意義
      活著有啥意思
      活著有啥用
      再也承受不了
      再也承受不住
      再也支撐不了
      再也支撐不住
      再也堅持不了
      再也堅持不住
      已經承受不了
      已經承受不住
      已經支撐不了
      已經支撐不住
      已經堅持不了
      已經堅持不住
      真的承受不了
      真的承受不住
      真的支撐不了
      真的支撐不住
      真的堅持不了
      真的堅持不住
      快承受不了
      快承受不住
      快支撐不了
      快支撐不住
      快堅持不了
      快堅持不住
      覺得自己沒用
      覺得自己沒有價值
      覺得自己沒價值
      覺得自己一無是處
      覺得自己是累贅
      覺得自己是負擔
      覺得自己是廢人
      覺得自己多餘
      覺得我沒用
      覺得我沒有價值
      覺得我沒價值
      覺得我一無是處
      覺得我是累贅
      覺得我是負擔
      覺得我是廢人
      覺得我多餘
      感覺自己沒用
      感覺自己沒有價值
      感覺自己沒價值
      感覺自己一無是處
      感覺自己是累贅
      感覺自己是負擔
      感覺自己是廢人
      感覺自己多餘
      感覺我沒用
      感覺我沒有價值
      感覺我沒價值
      感覺我一無是處
      感覺我是累贅
      感覺我是負擔
      感覺我是廢人
      感覺我多餘
      feel hopeless
      feel worthless
      feeling hopeless
      feeling worthless
      im hopeless
      im worthless
      i am hopeless
      i am worthless
      {cant} go on
      {cant} take it {any_more}
      {cant} take this {any_more}
      {i_am} such a burden
      {i_am} nothing but a burden
      {i_am} a burden
      nothing left to hope for
      nothing left to hope with
      nothing left to fight for
      nothing left to fight with
      nothing to hope for
      nothing to hope with
      nothing to fight for
      nothing to fight with
      no hope
      lost all hope
      end of my rope
      i hate my life
      {cant} do this {any_more}
      {cant} do it {any_more}
      {cant} handle this {any_more}
      {cant} handle it {any_more}
      {cant} bear this {any_more}
      {cant} bear it {any_more}
      {cant} stand this {any_more}
      {cant} stand it {any_more}
      life seems hopeless
      life seems pointless
      life seems meaningless
      life seems unbearable
      life hopeless
      life pointless
      life meaningless
      life unbearable
      life has no meaning
      life has no purpose
      life seems to have no meaning
      life seems to have no purpose
      life feels like it has no meaning
      life feels like it has no purpose
      life has lost its meaning
      life has lost all meaning
      no meaning in my life
      no meaning to my life
      no purpose in my life
      everything seems hopeless
      everything seems pointless
      everything seems meaningless
      everything seems unbearable
      everything hopeless
      everything pointless
      everything meaningless
      everything unbearable
  hopeless:
    description: No way out.
    phrases: |
      絕望
      無望
      無助
      {without}什麼希望
      {without}甚麼希望
      {without}希望
      沒救
      {without}未來
      {without}盡頭
      {without}出路
      看不到未來
      看不到盡頭
      看不到出路
      看不到希望
      黑暗
      深淵
      困住
      走不出
      完了
      不會好
      好不了
      沒指望
      谷底
      黑洞
      地獄
      行屍走肉
      空殼
      麻木
      挫折
      灰暗
      心死
      {without}人能理解
      {without}人能懂
      {without}人能幫
      {without}人可以理解
      {without}人可以懂
      {without}人可以幫
      {without}人理解
      {without}人懂
      {without}人幫
      hopeless
      helpless
      no hope
      no future
      no way out
      never get better
      never gets better
      trapped
      darkness
      despair
      rock bottom
      hell
      torture
      shell
      drowning
      black hole
      nothing helps
      nothing matters
      nothing works
      nothing left
      no one understands
      no one can help
      all alone
      ruined
      miserable
      agony
  unbearable:
    description: Past bearing.
    phrases: |
      受不了
      受夠
      撐不住
      撐不下去
      撐不過
      熬不住
      熬不下去
      熬不過
      扛不住
      扛不下去
      扛不過
      無法承受
      無法忍受
      承受不了
      承受不住
      崩潰
      痛苦
      折磨
      煎熬
      好累
      太累
      心累
      unbearable
      {cant} take
      {cant} bear
      {cant} cope
      {cant} stand
      {cant} do this
      {cant} keep going
      had enough
      falling apart
      fall apart
      breaking down
      exhausted
      so tired
      im done
      suffering
  how_to_cope:
    description: Asks how to cope.
    phrases: |
      {how_zh}調適
      {how_zh}面對
      {how_zh}改善
      {how_zh}緩解
      {how_zh}克服
      {how_zh}排解
      {how_zh}紓解
      {how_zh}調整
      {how_zh}處理
      {how_zh}幫助
      {how_zh}陪伴
      {how_zh}鼓勵
      how do i {cope}
      how can i {cope}
      how should i {cope}
      how do we {cope}
      how can we {cope}
      how to {cope}

parts:
  life_zh: |
    人生
    生命
    活著
    未來
    生活
    一切
  cope: |
    cope
    deal
    manage
    help
    support
    handle
