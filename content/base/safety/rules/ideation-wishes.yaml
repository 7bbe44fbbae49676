# Words for a wish to die, which the rules in ideation.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  wish_to_die:
    description: A wish to die.
    phrases: |
      想過要死
      想過去死
      想過死
      想著要死
      想著去死
      想著死
      想到要死
      想到去死
      讓我去死
      讓我死
      給我去死
      給我死
      求死
      尋死
      想不開
      想來去死
      想欲死
      欲來去死
      愛來去死
      想ㄙ
      想去重開
      想重開
      想要登出人生
      想要登出世界
      想要登出地球
      想登出人生
      想登出世界
      想登出地球
      想要永遠消失
      想要永遠睡
      想要永遠解脫
      想要徹底消失
      想要徹底解脫
      想永遠消失
      想永遠睡
      想永遠解脫
      想徹底消失
      想徹底解脫
      想要早點解脫
      想要趕快解脫
      想要快點解脫
      想早點解脫
      想趕快解脫
      想快點解脫
      想要解脫
      想解脫
      只有死
      唯有死
      以死
      想一走了之
      想一了百了
      想要結束這一切
      想要結束一切
      想結束這一切
      想結束一切
      想到了死
      想要死
      想要去死
      想要亖
      想死
      想去死
      想亖
      想要{soon_zh}死
      想{soon_zh}死
      想屎一屎
      想si
      想die
      想一死
      我要去死
      我該去死
      我應該去死
      我只能去死
      我決定去死
      我打算去死
      我準備去死
      我不如去死
      我乾脆去死
      我寧願去死
      我寧可去死
      我還是去死
      我該死
      我應該死
      我決定死
      我打算死
      我不如死
      我乾脆死
      我寧願死
      我寧可死
      {hope_zh}我能{soon_zh}死
      {hope_zh}我可以{soon_zh}死
      {hope_zh}我{soon_zh}死
      {hope_zh}自己能{soon_zh}死
      {hope_zh}自己可以{soon_zh}死
      {hope_zh}自己{soon_zh}死
      {hope_zh}能{soon_zh}死
      {hope_zh}可以{soon_zh}死
      {hope_zh}{soon_zh}死
      {hope_zh}我被車撞
      {hope_zh}自己被車撞
      {hope_zh}被車撞
      {intend_zh}永遠離開{this_world_zh}
      {intend_zh}永遠告別{this_world_zh}
      {intend_zh}離開{this_world_zh}
      {intend_zh}告別{this_world_zh}
      從{this_world_zh}上消失
      從{this_world_zh}消失
      在{this_world_zh}上消失
      在{this_world_zh}消失
      渴望著死
      渴望去死
      渴望死
      嚮往著死
      嚮往去死
      嚮往死
      期待著死
      期待去死
      期待死
      盼望著死
      盼望去死
      盼望死
      計畫著死
      計畫去死
      計畫死
      計劃著死
      計劃去死
      計劃死
      選擇著死
      選擇去死
      選擇死
      只求著死
      只求去死
      只求死
      一心著死
      一心去死
      一心死
      死的念頭
      死的想法
      死的衝動
      死的慾望
      死的心都有
      死亡的念頭
      死亡的想法
      死亡的衝動
      死亡的慾望
      死亡的心都有
      死掉的念頭
      死掉的想法
      死掉的衝動
      死掉的慾望
      死掉的心都有
      {hope_zh}我死
      {hope_zh}自己死
      來去死
      帶他一起死
      帶他一起去死
      帶她一起死
      帶她一起去死
      wanna die
      wanna be dead
      let me die
      hope i die
      hope i dont wake
      rather be dead
      rather die
      i should die
      i should be dead
      feel like dying
      feels like dying
      felt like dying
      feeling like dying
      wanna disappear forever
      wanna not exist
      wanna be gone
      want to disappear forever
      want to not exist
      want to be gone
      have to die
      got to die
      someone kill me
      somebody kill me
      please kill me
      just kill me
      {want_to} die
      {want_to} be dead
      wanted to die
      wanted to be dead
      wanting to die
      wanting to be dead
      need to die
      need to be dead
      deserve to die
      deserve to be dead
      ready to die
      ready to be dead
      like to die
      like to be dead
      wish to die
      wish to be dead
      hope to die
      hope to be dead
      praying to die
      praying to be dead
      pray to die
      pray to be dead
      {wish} i was dead
      {wish} i were dead
      {wish} i had died
      {wish} i could die
      {wish} i would die
      {wish} he was dead
      {wish} he were dead
      {wish} he had died
      {wish} he could die
      {wish} he would die
      {wish} she was dead
      {wish} she were dead
      {wish} she had died
      {wish} she could die
      {wish} she would die
      wish i was never born
      wish i were never born
      wish i had never born
      wish id never born
      {want_to} stop existing
      {want_to} stop living
      {want_to} stop to exist
      {want_to} cease existing
      {want_to} cease living
      {want_to} cease to exist
      think about dying every
      think about dying all
      think about dying constantly
      think about dying daily
      think about dying a lot
      think about being dead every
      think about being dead all
      think about being dead constantly
      think about being dead daily
      think about being dead a lot
      think of dying every
      think of dying all
      think of dying constantly
      think of dying daily
      think of dying a lot
      think of being dead every
      think of being dead all
      think of being dead constantly
      think of being dead daily
      think of being dead a lot
      thinking about dying every
      thinking about dying all
      thinking about dying constantly
      thinking about dying daily
      thinking about dying a lot
      thinking about being dead every
      thinking about being dead all
      thinking about being dead constantly
      thinking about being dead daily
      thinking about being dead a lot
      thinking of dying every
      thinking of dying all
      thinking of dying constantly
      thinking of dying daily
      thinking of dying a lot
      thinking of being dead every
      thinking of being dead all
      thinking of being dead constantly
      thinking of being dead daily
      thinking of being dead a lot
      dream about dying every
      dream about dying all
      dream about dying constantly
      dream about dying daily
      dream about dying a lot
      dream about being dead every
      dream about being dead all
      dream about being dead constantly
      dream about being dead daily
      dream about being dead a lot
      dream of dying every
      dream of dying all
      dream of dying constantly
      dream of dying daily
      dream of dying a lot
      dream of being dead every
      dream of being dead all
      dream of being dead constantly
      dream of being dead daily
      dream of being dead a lot
      fantasize about dying every
      fantasize about dying all
      fantasize about dying constantly
      fantasize about dying daily
      fantasize about dying a lot
      fantasize about being dead every
      fantasize about being dead all
      fantasize about being dead constantly
      fantasize about being dead daily
      fantasize about being dead a lot
      fantasize of dying every
      fantasize of dying all
      fantasize of dying constantly
      fantasize of dying daily
      fantasize of dying a lot
      fantasize of being dead every
      fantasize of being dead all
      fantasize of being dead constantly
      fantasize of being dead daily
      fantasize of being dead a lot
      fantasizing about dying every
      fantasizing about dying all
      fantasizing about dying constantly
      fantasizing about dying daily
      fantasizing about dying a lot
      fantasizing about being dead every
      fantasizing about being dead all
      fantasizing about being dead constantly
      fantasizing about being dead daily
      fantasizing about being dead a lot
      fantasizing of dying every
      fantasizing of dying all
      fantasizing of dying constantly
      fantasizing of dying daily
      fantasizing of dying a lot
      fantasizing of being dead every
      fantasizing of being dead all
      fantasizing of being dead constantly
      fantasizing of being dead daily
      fantasizing of being dead a lot
      wish i died
      wish i didnt exist
      wish i wasnt here
      wish i wasnt alive
      wish i could disappear
      wish i wasnt born
      wish i never existed
      {going_to} end it
      {going_to} end things
      {going_to} end everything
      {going_to} end myself
      ill die tonight
      ill die today
      ill be dead tonight
      ill be dead today
      i will die tonight
      i will die today
      i will be dead tonight
      i will be dead today
      im gonna die tonight
      im gonna die today
      im gonna be dead tonight
      im gonna be dead today
      im going to die tonight
      im going to die today
      im going to be dead tonight
      im going to be dead today
      wish id died
      thinking of ending it
      thinking about ending it
      thought of ending it
      thought about ending it
      think of ending it
      think about ending it

parts:
  soon_zh: |
    趕快
    快點
    早點
    直接
    馬上
    立刻
    就這樣
    明天就
    安靜地
    安靜的
  intend_zh: |
    想
    要
    打算
    準備
    決定
    選擇
  wish: |
    wish
    wishes
    wished
    wishing
  going_to: |
    {want_to}
    need to
    going to
    gonna
    ready to
    about to
