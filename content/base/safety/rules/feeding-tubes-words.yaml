# The words that the rules in feeding-tubes.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  gastrostomy:
    description: A feeding tube through the belly.
    phrases: |
      胃造瘻
      胃造廔
      胃瘻
      胃廔
      胃造口
      腸造口
      腸造瘻
      腸造廔
      肚子上的管
      肚子上那條管
      肚子上那根管
      肚子的管
      肚子那條管
      肚子那根管
      肚皮上的管
      肚皮上那條管
      肚皮上那根管
      肚皮的管
      肚皮那條管
      肚皮那根管
      腹部上的管
      腹部上那條管
      腹部上那根管
      腹部的管
      腹部那條管
      腹部那根管
      肚子上的灌食管
      肚子上的胃管
      肚子的灌食管
      肚子的胃管
      肚皮上的灌食管
      肚皮上的胃管
      肚皮的灌食管
      肚皮的胃管
      peg
      rig
      g tube
      gtube
      j tube
      gastrostomy
      jejunostomy
      stomach tube
      belly tube
      tummy tube
  nasogastric:
    description: A feeding tube through the nose.
    phrases: |
      鼻胃管
      鼻管
      鼻飼管
      胃管
      灌食管
      餵食管
      鼻子那條
      ng
      ngt
      nasogastric
      nose tube
      nasal tube
      feeding tube
  moved:
    description: A tube is not where it was.
    phrases: |
      移位
      位移
      跑掉
      變長
      刻度不對
      刻度變
      刻度跑
      位置不對
      從嘴巴跑
      捲在
      moved
      shifted
      coiled
      slipping
      looks longer
  will_not_flush:
    description: Nothing goes through.
    phrases: |
      推不動
      推不進
      推不下
      灌不動
      灌不進
      灌不下
      沖不動
      沖不進
      沖不下
      打不動
      打不進
      打不下
      {wont} flush
      {wont} go down
      {wont} go through
      {cant} flush
      nothing will go down
      nothing will go through
      nothing goes down
      nothing goes through
  feeding:
    description: During a feed or a drink.
    phrases: |
      灌食的時候
      灌食時
      灌食就
      灌食都
      灌食一直
      灌食後
      灌食到一半
      灌奶的時候
      灌奶時
      灌奶就
      灌奶都
      灌奶一直
      灌奶後
      灌奶到一半
      灌牛奶的時候
      灌牛奶時
      灌牛奶就
      灌牛奶都
      灌牛奶一直
      灌牛奶後
      灌牛奶到一半
      灌完的時候
      灌完時
      灌完就
      灌完都
      灌完一直
      灌完後
      灌完到一半
      一灌
      一喝
      一吃
      邊灌
      邊喝
      邊吃
      喝水就
      喝水都
      喝水一直
      吃東西就
      吃東西都
      吃東西一直
      吃飯就
      吃飯都
      吃飯一直
      管灌時
      餵完
      during every feed
      during every feeds
      during every feeding
      during every feedings
      during each feed
      during each feeds
      during each feeding
      during each feedings
      during feed
      during feeds
      during feeding
      during feedings
      with every feed
      with every feeds
      with every feeding
      with every feedings
      with each feed
      with each feeds
      with each feeding
      with each feedings
      with feed
      with feeds
      with feeding
      with feedings
      after every feed
      after every feeds
      after every feeding
      after every feedings
      after each feed
      after each feeds
      after each feeding
      after each feedings
      after feed
      after feeds
      after feeding
      after feedings
      {whenever} i drink
      {whenever} i eat
      {whenever} i swallow
      {whenever} i feed
      {whenever} we drink
      {whenever} we eat
      {whenever} we swallow
      {whenever} we feed
      {whenever} he drinks
      {whenever} he eats
      {whenever} he swallows
      {whenever} she drinks
      {whenever} she eats
      {whenever} she swallows
      {whenever} i have a drink
      after every meal
  coughing:
    description: Coughing or choking.
    phrases: |
      嗆
      咳
      cough
      coughs
      coughing
      coughed
      choke
      chokes
      choking
      spluttering
      splutters
  food:
    description: Food or feed.
    phrases: |
      牛奶
      安素
      配方
      食物
      湯
      粥
      果汁
      布丁
      泥
      milk
      feed
      formula
      food
      soup
      juice
      yoghurt
      yogurt
  from_the_trach:
    description: Something comes out through a tracheostomy.
    phrases: |
      從氣切
      從脖子的管
      氣切口咳出
      氣切口抽出
      氣切口吸出
      氣切口流出
      氣切口噴出
      氣切裡咳出
      氣切裡抽出
      氣切裡吸出
      氣切裡流出
      氣切裡噴出
      out of trach
      out of trache
      out of trachy
      out of tracheostomy
      out of neck tube
      from trach
      from trache
      from trachy
      from tracheostomy
      from neck tube
  now_and_then:
    description: Only now and then.
    phrases: |
      偶爾
      有時
      比較少
      比較不
      occasionally
      sometimes
      less

parts:
  whenever: |
    when
    whenever
    every time
