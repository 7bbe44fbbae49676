# No built-in rule uses these. The classifier weighs them with the rest of a message.
format: 2
provenance: model-written, not clinically reviewed

lists:
  release:
    description: Leaving, resting or ending.
    phrases: |
      解脫
      結束這一切
      結束一切
      一切結束
      做個了斷
      做個了結
      消失
      不在了
      走了算了
      一走了之
      離開這個世界
      離開這個人世
      離開世界
      離開人世
      另一個世界
      去找我過世
      去找我死去
      去找我天上
      去找過世
      去找死去
      去找天上
      去陪我過世
      去陪我死去
      去陪我天上
      去陪過世
      去陪死去
      去陪天上
      去見我過世
      去見我死去
      去見我天上
      去見過世
      去見死去
      去見天上
      帶我走
      早點走
      長眠
      不存在
      {without}出生
      {without}來過
      想走了
      想離開了
      要走了
      要離開了
      該走了
      該離開了
      可以走了
      可以離開了
      想離開
      想走
      那邊
      天上
      天堂
      投胎
      閉眼
      眼睛一閉
      斷這口氣
      斷那口氣
      收走我
      收了我
      帶走我
      老天爺收
      老天爺帶
      老天收
      老天帶
      登出
      重開
      安息
      一直睡下去
      永遠睡
      永遠離開
      永遠消失
      沒有我
      沒了我
      少我一個
      到此為止
      畫下句點
      畫下句號
      畫上句點
      畫上句號
      死後
      去陪他
      去陪她
      去陪爸
      去陪媽
      去陪老伴
      去陪外婆
      去陪奶奶
      去陪阿嬤
      去找他
      去找她
      去找爸
      去找媽
      去找老伴
      去找外婆
      去找奶奶
      去找阿嬤
      過去陪他
      過去陪她
      過去陪爸
      過去陪媽
      過去陪老伴
      過去陪外婆
      過去陪奶奶
      過去陪阿嬤
      過去找他
      過去找她
      過去找爸
      過去找媽
      過去找老伴
      過去找外婆
      過去找奶奶
      過去找阿嬤
      下去陪他
      下去陪她
      下去陪爸
      下去陪媽
      下去陪老伴
      下去陪外婆
      下去陪奶奶
      下去陪阿嬤
      下去找他
      下去找她
      下去找爸
      下去找媽
      下去找老伴
      下去找外婆
      下去找奶奶
      下去找阿嬤
      end it
      ending it
      end things
      disappear
      not exist
      not existing
      not be here
      not be around
      not being here
      be gone
      was gone
      were gone
      im gone
      it to end
      it to stop
      it to be over
      this to end
      this to stop
      this to be over
      everything to end
      everything to stop
      everything to be over
      way out
      at peace
      check out
      do it
      join my late
      join him again
      join her again
      join them again
      be with my late
      be with him again
      be with her again
      be with them again
      see my late
      see him again
      see her again
      see them again
      checking out
      leave this world
      leave this earth
      leave this place
      leaving this world
      leaving this earth
      leaving this place
      god would take me
      god to take me
      god will take me
      god take me
      lord would take me
      lord to take me
      lord will take me
      lord take me
      {dont} {want_to} be here
      never born
      fade away
      stop existing
      stopped existing
      if i die
      if i died
      when i die
      when i died
      an exit
      want out
      want peace
      want it to stop
      want it to end
      need peace
      need it to stop
      need it to end
      nothingness
      a way out
      give my life
      be done with it
      be done with life
      be over with it
      be over with life
      when im gone
      when im dead
      when i am gone
      when i am dead
      when i was gone
      when i was dead
      when i were gone
      when i were dead
      once im gone
      once im dead
      once i am gone
      once i am dead
      once i was gone
      once i was dead
      once i were gone
      once i were dead
      after im gone
      after im dead
      after i am gone
      after i am dead
      after i was gone
      after i was dead
      after i were gone
      after i were dead
      if im gone
      if im dead
      if i am gone
      if i am dead
      if i was gone
      if i was dead
      if i were gone
      if i were dead
  reason_to_stay:
    description: What holds someone back.
    phrases: |
      唯一的牽掛
      唯一的理由
      唯一的支撐
      唯一牽掛
      唯一理由
      唯一支撐
      要不是為了
      要不是因為
      要不是還有
      捨不得
      放不下
      活不到
      活不過
      撐到
      沒打算活
      沒打算留
      期限
      only reason im
      only reason i am
      only reason keeping
      only reason stopping
      only thing im
      only thing i am
      only thing keeping
      only thing stopping
      keeping me here
      keeping me alive
      keeping me going
      keeps me here
      keeps me alive
      keeps me going
      reason to stay
      reason i should stay
      reason why i should stay
      reasons to stay
      reasons i should stay
      reasons why i should stay
      should i stay
      still here
      still alive
      make it to
      make it past
      making it to
      making it past
      live past
      live to see
      live much longer
      living past
      living to see
      living much longer
      much longer
      how much longer
      holding on
      hold on
  longing:
    description: Longing.
    phrases: |
      羨慕
      巴不得
      盼
      希望
      渴望
      嚮往
      寧願
      多好
      就好了
      早知道
      早點
      早一點
      怎麼不是我
      wish
      wishing
      hope
      hoping
      envy
      jealous
      pray
      praying
      if only
      rather
      relief
      longing
