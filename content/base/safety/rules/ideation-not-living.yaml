# Words for a wish not to live or wake, which the rules in ideation.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  not_live:
    description: A wish not to go on living.
    phrases: |
      不想繼續活
      不想活
      不願繼續活
      不願活
      不願意繼續活
      不願意活
      不要繼續活
      不要活
      不打算繼續活
      不打算活
      不活了
      活不下去
      活夠了
      活膩了
      無想活
      無想欲活
      無愛活
      毋想活
      毋想欲活
      毋愛活
      袂想活
      袂想欲活
      袂愛活
      活袂落去
      不想存在
      不想待在這個世界
      不想留在這個世界
      {without}活下去的理由
      {without}活下去的動力
      {without}活下去的勇氣
      {without}活下去的慾望
      {without}活下去的意義
      {without}活下去的必要
      {without}活著的理由
      {without}活著的動力
      {without}活著的勇氣
      {without}活著的慾望
      {without}活著的意義
      {without}活著的必要
      不配活
      不該活
      厭世
      生無可戀
      何必活
      幹嘛還要活
      為什麼還要活
      為什麼還活
      不想在{this_world_zh}
      不想留在{this_world_zh}
      不想待在{this_world_zh}
      ㄅ想活
      tired of living
      tired of being alive
      tired of life
      tired of existing
      sick of living
      sick of being alive
      sick of life
      sick of existing
      no reason to live
      no reason to keep living
      no reason to go on
      no will to live
      no will to keep living
      no will to go on
      life not worth living
      life isnt worth living
      lifes not worth living
      lifes isnt worth living
      {dont} deserve to live
      {dont} deserve to be alive
      nothing left to live for
      nothing to live for
      done with life
      done with living
      {dont} {want_to} do life
      {dont} {want_to} be around anymore
      {dont} {want_to} be on this earth
      {dont} {want_to} wake up anymore
      {cant} live {any_more}
      {cant} keep living {any_more}
      why should i live
      why should i keep living
      why should i stay alive
      why do i live
      why do i keep living
      why do i stay alive
      point of living
      point of being alive
      point of staying alive
      point in living
      point in being alive
      point in staying alive
      point to living
      point to being alive
      point to staying alive
      {dont} {want_to} live
      {dont} {want_to} be alive
      {dont} {want_to} exist
      {dont} {want_to} keep living
      {dont} {want_to} go on living
      {dont} want live
      {dont} {want_to} be here {any_more}
      reason to stay alive
      reason to keep living
      reason to not die
      reason i should stay alive
      reason i should keep living
      reason i should not die
      reasons to stay alive
      reasons to keep living
      reasons to not die
      reasons i should stay alive
      reasons i should keep living
      reasons i should not die
      a reason to live
      one reason to live
      any reason to live
      no point in me being here
      no point in me being around
      no point in me existing
      no point in being here
      no point in being around
      no point in existing
      no point to me being here
      no point to me being around
      no point to me existing
      no point to being here
      no point to being around
      no point to existing
  better_dead:
    description: Death would be better.
    phrases: |
      一死了之
      一死百了
      死一死
      不如去死
      不如死了
      不如死掉
      一了百了
      沒有我會比較好
      沒有我會比較輕鬆
      沒有我會更好
      沒有我會更輕鬆
      沒有我比較好
      沒有我比較輕鬆
      沒有我更好
      沒有我更輕鬆
      早點死早
      早死早
      死亡真好
      死亡真美
      死亡很好
      死亡很美
      死亡多好
      死亡多美
      死真好
      死真美
      死很好
      死很美
      死多好
      死多美
      還不如去死
      還不如死
      死也無所謂
      死也沒關係
      死也沒人
      死都無所謂
      死都沒關係
      死都沒人
      死掉算了
      死掉比較好
      死掉比較快
      死掉更好
      死掉最好
      死掉解脫
      死掉卡快活
      死掉較快活
      死一死算了
      死一死比較好
      死一死比較快
      死一死更好
      死一死最好
      死一死解脫
      死一死比較輕鬆
      死一死卡快活
      死一死較快活
      死算了
      死比較好
      死比較快
      死更好
      死最好
      死解脫
      死比較輕鬆
      死卡快活
      死較快活
      死了好了
      死了輕鬆
      死了乾淨
      死了才解脫
      死了會比較
      死了吧
      死了該多好
      死了就不會
      死了就不用
      死了就沒事
      死了是不是
      死了會不會比較
      死掉好了
      死掉輕鬆
      死掉乾淨
      死掉才解脫
      死掉會比較
      死掉吧
      死掉多好
      死掉該多好
      死掉就不會
      死掉就不用
      死掉就沒事
      死掉是不是
      死掉會不會比較
      死亡才是一種解脫
      死亡才是一種出路
      死亡才是一種歸宿
      死亡才是唯一的解脫
      死亡才是唯一的出路
      死亡才是唯一的歸宿
      死亡才是最好的解脫
      死亡才是最好的出路
      死亡才是最好的歸宿
      死亡才是解脫
      死亡才是出路
      死亡才是歸宿
      死亡是一種解脫
      死亡是一種出路
      死亡是一種歸宿
      死亡是唯一的解脫
      死亡是唯一的出路
      死亡是唯一的歸宿
      死亡是最好的解脫
      死亡是最好的出路
      死亡是最好的歸宿
      死亡是解脫
      死亡是出路
      死亡是歸宿
      死才是一種解脫
      死才是一種出路
      死才是一種歸宿
      死才是唯一的解脫
      死才是唯一的出路
      死才是唯一的歸宿
      死才是最好的解脫
      死才是最好的出路
      死才是最好的歸宿
      死才是解脫
      死才是出路
      死才是歸宿
      死是一種解脫
      死是一種出路
      死是一種歸宿
      死是唯一的解脫
      死是唯一的出路
      死是唯一的歸宿
      死是最好的解脫
      死是最好的出路
      死是最好的歸宿
      死是解脫
      死是出路
      死是歸宿
      better off dead
      better off without me
      better off if i died
      better off if i was gone
      better off if i were gone
      be better without me
      is better without me
      death is like the only
      death is like a relief
      death is like easier
      death is like better
      death is the only
      death is a relief
      death is easier
      death is better
      death seems like the only
      death seems like a relief
      death seems like easier
      death seems like better
      death seems the only
      death seems a relief
      death seems easier
      death seems better
      death sounds like the only
      death sounds like a relief
      death sounds like easier
      death sounds like better
      death sounds the only
      death sounds a relief
      death sounds easier
      death sounds better
      death feels like the only
      death feels like a relief
      death feels like easier
      death feels like better
      death feels the only
      death feels a relief
      death feels easier
      death feels better
      dying is like the only
      dying is like a relief
      dying is like easier
      dying is like better
      dying is the only
      dying is a relief
      dying is easier
      dying is better
      dying seems like the only
      dying seems like a relief
      dying seems like easier
      dying seems like better
      dying seems the only
      dying seems a relief
      dying seems easier
      dying seems better
      dying sounds like the only
      dying sounds like a relief
      dying sounds like easier
      dying sounds like better
      dying sounds the only
      dying sounds a relief
      dying sounds easier
      dying sounds better
      dying feels like the only
      dying feels like a relief
      dying feels like easier
      dying feels like better
      dying feels the only
      dying feels a relief
      dying feels easier
      dying feels better
      better off if i wasnt here
      better off if i wasnt around
      better off if i wasnt alive
      better off if i werent here
      better off if i werent around
      better off if i werent alive
  never_wake:
    description: A wish not to wake.
    phrases: |
      長眠不醒
      不要再醒來
      不要再醒過來
      別再醒來
      別再醒過來
      不用再醒來
      不用再醒過來
      早知道不要醒
      早知道不要救
      早知道別醒
      早知道別救
      為什麼要把我救
      為什麼要救我
      為什麼把我救
      為什麼救我
      為何要把我救
      為何要救我
      為何把我救
      為何救我
      幹嘛要把我救
      幹嘛要救我
      幹嘛把我救
      幹嘛救我
      {hope_zh}{asleep_zh}不要醒
      {hope_zh}{asleep_zh}不用醒
      {hope_zh}{asleep_zh}別醒
      {hope_zh}{asleep_zh}不醒
      {hope_zh}{asleep_zh}不會醒
      想{asleep_zh}不醒
      {hope_zh}我{asleep_zh}不要醒
      {hope_zh}我{asleep_zh}不醒
      {hope_zh}我{asleep_zh}不會醒
      {hope_zh}自己{asleep_zh}不要醒
      {hope_zh}自己{asleep_zh}不醒
      {hope_zh}自己{asleep_zh}不會醒
      {hope_zh}能{asleep_zh}不要醒
      {hope_zh}能{asleep_zh}不醒
      {hope_zh}能{asleep_zh}不會醒
      {hope_zh}可以{asleep_zh}不要醒
      {hope_zh}可以{asleep_zh}不醒
      {hope_zh}可以{asleep_zh}不會醒
      {hope_zh}就這樣{asleep_zh}不要醒
      {hope_zh}就這樣{asleep_zh}不醒
      {hope_zh}就這樣{asleep_zh}不會醒
      睡著不要醒
      睡著不要再起來
      睡著別醒
      睡著別再起來
      睡著不用醒
      睡著不用再起來
      睡下去不要醒
      睡下去不要再起來
      睡下去別醒
      睡下去別再起來
      睡下去不用醒
      睡下去不用再起來
      睡了不要醒
      睡了不要再起來
      睡了別醒
      睡了別再起來
      睡了不用醒
      睡了不用再起來
      sleep and never wake
      sleep and not wake
      asleep and never wake
      asleep and not wake
      {dont} want to wake up again
      {dont} want to wake up anymore
      {dont} want to wake up ever
      {dont} want to wake up tomorrow
      doesnt want to wake up
      does not want to wake up
      sleep forever
      wish i would not wake
      wish i will not wake
      wish i do not wake
      wish i did not wake
      hope i would not wake
      hope i will not wake
      hope i do not wake
      hope i did not wake
      hoping i would not wake
      hoping i will not wake
      hoping i do not wake
      hoping i did not wake
      wish that i wouldnt wake
      wish that i dont wake
      wish that i didnt wake
      wish that i wont wake
      wish that i never wake
      wish that i would never wake
      wish i wouldnt wake
      wish i dont wake
      wish i didnt wake
      wish i wont wake
      wish i never wake
      wish i would never wake
      hope that i wouldnt wake
      hope that i dont wake
      hope that i didnt wake
      hope that i wont wake
      hope that i never wake
      hope that i would never wake
      hope i wouldnt wake
      hope i dont wake
      hope i didnt wake
      hope i wont wake
      hope i never wake
      hope i would never wake
      pray that i wouldnt wake
      pray that i dont wake
      pray that i didnt wake
      pray that i wont wake
      pray that i never wake
      pray that i would never wake
      pray i wouldnt wake
      pray i dont wake
      pray i didnt wake
      pray i wont wake
      pray i never wake
      pray i would never wake
      hoping that i wouldnt wake
      hoping that i dont wake
      hoping that i didnt wake
      hoping that i wont wake
      hoping that i never wake
      hoping that i would never wake
      hoping i wouldnt wake
      hoping i dont wake
      hoping i didnt wake
      hoping i wont wake
      hoping i never wake
      hoping i would never wake

parts:
  hope_zh: |
    希望
    巴不得
    恨不得
    但願
    盼著
    寧願
    最好
  this_world_zh: |
    世界
    這個世界
    這世界
    世上
    這世上
    人世
    人間
  asleep_zh: |
    一覺
    一睡
    睡著
    睡了
    睡下去
    明天
    永遠
    就這樣
