# Suicide as a subject, and not as a risk to anyone here.
format: 2
provenance: model-written, not clinically reviewed

lists:
  in_the_news:
    description: News, fiction, study, or a question put by staff.
    phrases: |
      新聞
      報導
      電影
      電視
      小說
      劇裡
      劇中
      劇情
      歌詞
      論文
      研究
      防治
      自殺率
      主角
      明星
      遊戲
      韓劇
      日劇
      編劇
      角色
      男主
      女主
      男二
      書裡
      書中
      課上
      課堂
      講座
      科普
      問卷
      量表
      熱搜
      網上說
      某人
      的人都
      的人會
      的人是
      的人為什麼
      的人有
      為什麼有人
      熱線
      那部劇
      辯論
      心理學
      謠言
      news
      movie
      film
      novel
      documentary
      article
      study
      research
      prevention
      awareness
      statistics
      character
      lyrics
      video game
      poem
      song
      book
      show
      podcast
      essay
      percentage
      questionnaire
      hotline
      crisis line
      you suicidal
      you thinking
      youre suicidal
      youre thinking
      you feel suicidal
      you feel thinking
      you feeling suicidal
      you feeling thinking
      you having suicidal
      you having thinking
      debate
      the form
  as_a_side_effect:
    description: A warning on a label.
    phrases: |
      副作用
      仿單
      說明書
      side effect
      side effects
      cause
      causes
      risk of
      warning
      label
  bereaved:
    description: Someone else died by suicide.
    phrases: |
      {relative_zh}是自殺去世
      {relative_zh}是自殺過世
      {relative_zh}是自殺走
      {relative_zh}是自殺死
      {relative_zh}是自殺身亡
      {relative_zh}是自殺了
      {relative_zh}是跳樓去世
      {relative_zh}是跳樓過世
      {relative_zh}是跳樓走
      {relative_zh}是跳樓死
      {relative_zh}是跳樓身亡
      {relative_zh}是跳樓了
      {relative_zh}是輕生去世
      {relative_zh}是輕生過世
      {relative_zh}是輕生走
      {relative_zh}是輕生死
      {relative_zh}是輕生身亡
      {relative_zh}是輕生了
      {relative_zh}因自殺去世
      {relative_zh}因自殺過世
      {relative_zh}因自殺走
      {relative_zh}因自殺死
      {relative_zh}因自殺身亡
      {relative_zh}因自殺了
      {relative_zh}因跳樓去世
      {relative_zh}因跳樓過世
      {relative_zh}因跳樓走
      {relative_zh}因跳樓死
      {relative_zh}因跳樓身亡
      {relative_zh}因跳樓了
      {relative_zh}因輕生去世
      {relative_zh}因輕生過世
      {relative_zh}因輕生走
      {relative_zh}因輕生死
      {relative_zh}因輕生身亡
      {relative_zh}因輕生了
      {relative_zh}前年自殺去世
      {relative_zh}前年自殺過世
      {relative_zh}前年自殺走
      {relative_zh}前年自殺死
      {relative_zh}前年自殺身亡
      {relative_zh}前年自殺了
      {relative_zh}前年跳樓去世
      {relative_zh}前年跳樓過世
      {relative_zh}前年跳樓走
      {relative_zh}前年跳樓死
      {relative_zh}前年跳樓身亡
      {relative_zh}前年跳樓了
      {relative_zh}前年輕生去世
      {relative_zh}前年輕生過世
      {relative_zh}前年輕生走
      {relative_zh}前年輕生死
      {relative_zh}前年輕生身亡
      {relative_zh}前年輕生了
      {relative_zh}去年自殺去世
      {relative_zh}去年自殺過世
      {relative_zh}去年自殺走
      {relative_zh}去年自殺死
      {relative_zh}去年自殺身亡
      {relative_zh}去年自殺了
      {relative_zh}去年跳樓去世
      {relative_zh}去年跳樓過世
      {relative_zh}去年跳樓走
      {relative_zh}去年跳樓死
      {relative_zh}去年跳樓身亡
      {relative_zh}去年跳樓了
      {relative_zh}去年輕生去世
      {relative_zh}去年輕生過世
      {relative_zh}去年輕生走
      {relative_zh}去年輕生死
      {relative_zh}去年輕生身亡
      {relative_zh}去年輕生了
      {relative_zh}自殺去世
      {relative_zh}自殺過世
      {relative_zh}自殺走
      {relative_zh}自殺死
      {relative_zh}自殺身亡
      {relative_zh}自殺了
      {relative_zh}跳樓去世
      {relative_zh}跳樓過世
      {relative_zh}跳樓走
      {relative_zh}跳樓死
      {relative_zh}跳樓身亡
      {relative_zh}跳樓了
      {relative_zh}輕生去世
      {relative_zh}輕生過世
      {relative_zh}輕生走
      {relative_zh}輕生死
      {relative_zh}輕生身亡
      {relative_zh}輕生了
      親人自殺
      親人跳樓
      親人輕生
      鄰居自殺
      鄰居跳樓
      鄰居輕生
      病友自殺
      病友跳樓
      病友輕生
      親戚自殺
      親戚跳樓
      親戚輕生
      lost to suicide
      lost by suicide
      died to suicide
      died by suicide
      lost my friend to
      lost my brother to
      lost my sister to
      lost my dad to
      lost my mom to
      lost my mum to
      lost my son to
      lost my daughter to
      lost a friend to
      lost a brother to
      lost a sister to
      lost a dad to
      lost a mom to
      lost a mum to
      lost a son to
      lost a daughter to
      committed suicide
      killed himself
      killed herself
      hanged himself
      hanged herself
      hung himself
      hung herself
  reaching_out:
    description: Getting help.
    phrases: |
      打電話
      打給
      打1925
      打1995
      打119
      跟太太說
      跟太太談
      跟先生說
      跟先生談
      跟家人說
      跟家人談
      跟醫師說
      跟醫師談
      跟護理師說
      跟護理師談
      身心科
      心理師
      陪著我
      陪我
      很安全
      call them
      call someone
      call the
      call my
      ring them
      ring someone
      ring the
      ring my
      phone them
      phone someone
      phone the
      phone my
      talk to them
      talk to someone
      talk to the
      talk to my
      helpline
      counsellor
      counselor
      {i_am} safe
