# The words that the rules in bleeding.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  blood:
    description: Blood.
    phrases: |
      血
      鮮紅
      blood
      bleed
      bleeds
      bleeding
      bled
      bright red
      bloody
  bleeding:
    description: Blood is coming out.
    phrases: |
      流血
      出血
      冒血
      噴血
      湧血
      吐血
      咳血
      咯血
      嘔血
      流出鮮血
      流出來鮮血
      流著鮮血
      流鮮血
      冒出鮮血
      冒出來鮮血
      冒著鮮血
      冒鮮血
      噴出鮮血
      噴出來鮮血
      噴著鮮血
      噴鮮血
      湧出鮮血
      湧出來鮮血
      湧著鮮血
      湧鮮血
      吐出鮮血
      吐出來鮮血
      吐著鮮血
      吐鮮血
      咳出鮮血
      咳出來鮮血
      咳著鮮血
      咳鮮血
      滲出鮮血
      滲出來鮮血
      滲著鮮血
      滲鮮血
      流出血
      冒出血
      噴出血
      湧出血
      吐出血
      咳出血
      流好多的血
      流好多血
      流很多的血
      流很多血
      流一堆的血
      流一堆血
      流大量的血
      流大量血
      出好多的血
      出好多血
      出很多的血
      出很多血
      出一堆的血
      出一堆血
      出大量的血
      出大量血
      冒好多的血
      冒好多血
      冒很多的血
      冒很多血
      冒一堆的血
      冒一堆血
      冒大量的血
      冒大量血
      吐好多的血
      吐好多血
      吐很多的血
      吐很多血
      吐一堆的血
      吐一堆血
      吐大量的血
      吐大量血
      咳好多的血
      咳好多血
      咳很多的血
      咳很多血
      咳一堆的血
      咳一堆血
      咳大量的血
      咳大量血
      血一直冒
      血一直噴
      血一直湧
      血不斷流
      血不斷冒
      血不斷噴
      血不斷湧
      血不停流
      血不停冒
      血不停噴
      血不停湧
      血又冒
      血又噴
      血又湧
      血在流
      血在冒
      血在噴
      血在湧
      都是血
      全是血
      滿是血
      有鮮血
      血流
      bleeding
      bleeds
      blood coming
      blood running
      blood pouring
      blood dripping
      blood flowing
      full of blood
      filling with blood
      fills with blood
      fresh blood
      red blood
  oozing_blood:
    description: Blood oozes.
    phrases: |
      滲血
      滲出鮮血
      滲出血
      滲點鮮血
      滲點血
      鮮血
      oozing blood
      seeping blood
      bled through
  heavy_bleeding:
    description: Bleeding that is heavy by its very name.
    phrases: |
      大出血
      大量出血
      大量吐血
      大量咳血
      大量流血
      血流不止
      血流如注
      噴出鮮血
      噴出血
      噴鮮血
      噴血
      吐出鮮血
      吐出血
      吐鮮血
      吐血
      嘔出鮮血
      嘔出血
      嘔鮮血
      嘔血
      血用噴
      血噴
      滿嘴是鮮血
      滿嘴是血
      滿嘴鮮血
      滿嘴血
      滿口是鮮血
      滿口是血
      滿口鮮血
      滿口血
      咳出鮮血
      咳出血塊
      咳了鮮血
      咳了血塊
      吐出血塊
      吐了血塊
      血壓不住
      血流袂停
      haemorrhaging
      hemorrhaging
      bleeding out
      {bringing_up} blood
      {bringing_up} clots
      {bringing_up} fresh blood
      {bringing_up} red blood
      {bringing_up} bright red blood
  heavily:
    description: There is a lot of it.
    phrases: |
      大量
      很多
      好多
      超多
      一堆
      一大口
      一大灘
      一大片
      一大堆
      整口
      整碗
      整杯
      整盆
      噴
      湧
      濕透
      浸透
      滲透
      染紅
      越流越多
      越來越多
      到處
      滿地
      滿床
      滿身
      一直流
      一直冒
      一直出
      一直湧
      一直吐
      一直在流
      半碗
      半杯
      整片
      整條毛巾
      heavy
      heavily
      a lot
      lots
      loads
      so much
      badly
      pouring
      gushing
      spurting
      pumping
      spraying
      soaked
      soaking
      drenched
      everywhere
      mouthful
      mouthfuls
      streaming
      filling
      cupful
  will_not_stop:
    description: It does not stop.
    phrases: |
      止不住
      止不了
      止不下來
      止袂牢
      止袂住
      壓不住
      壓不了
      壓不下來
      壓袂牢
      壓袂住
      按不住
      按不了
      按不下來
      按袂牢
      按袂住
      停不住
      停不了
      停不下來
      停袂牢
      停袂住
      擋不住
      擋不了
      擋不下來
      擋袂牢
      擋袂住
      堵不住
      堵不了
      堵不下來
      堵袂牢
      堵袂住
      流個不停
      流個不止
      流不停
      流不止
      沒辦法止
      無法止
      不會停
      {without}停
      還在流
      還在冒
      越流越多
      {wont} stop
      {wont} slow
      {cant} stop
      {cant} get it to stop
      {cant} make it stop
      doesnt stop
      does not stop
      couldnt stop
      not stopping
      not slowing
      isnt stopping
      isnt slowing
      hasnt stopped
      hasnt slowed
      not stopped
      not slowed
  pressing_fails:
    description: Pressing on it does not help.
    phrases: |
      壓了沒用
      壓了沒有用
      壓了沒效
      壓了還是
      壓著沒用
      壓著沒有用
      壓著沒效
      壓著還是
      壓住沒用
      壓住沒有用
      壓住沒效
      壓住還是
      按了沒用
      按了沒有用
      按了沒效
      按了還是
      按著沒用
      按著沒有用
      按著沒效
      按著還是
      按住沒用
      按住沒有用
      按住沒效
      按住還是
      pressing not working
      pressing not helping
      pressing not work
      pressing not help
      pressing isnt working
      pressing isnt helping
      pressing isnt work
      pressing isnt help
      pressing doesnt working
      pressing doesnt helping
      pressing doesnt work
      pressing doesnt help
      pressure not working
      pressure not helping
      pressure not work
      pressure not help
      pressure isnt working
      pressure isnt helping
      pressure isnt work
      pressure isnt help
      pressure doesnt working
      pressure doesnt helping
      pressure doesnt work
      pressure doesnt help
      on it not working
      on it not helping
      on it not work
      on it not help
      on it isnt working
      on it isnt helping
      on it isnt work
      on it isnt help
      on it doesnt working
      on it doesnt helping
      on it doesnt work
      on it doesnt help
      soaked through
      soaking through
      coming through
  other_flow:
    description: Something else that does not stop.
    phrases: |
      咳
      口水
      眼淚
      哭
      鼻水
      打嗝
      發抖
      痛
      crying
      coughing
      shaking
      thinking
      worrying
      drooling
  red_liquid:
    description: Red, said of a liquid.
    phrases: |
      紅色的
      鮮紅
      紅紅的水
      紅紅的液體
      紅色液體
      紅色的水
      bright red
      red stuff
      red liquid
      red fluid
      its red
  flowing:
    description: Something is running out.
    phrases: |
      一直流
      一直冒
      一直湧
      在流
      在冒
      在湧
      不停流
      不停冒
      不停湧
      不斷流
      不斷冒
      不斷湧
      流出來
      流下來
      冒出來
      冒下來
      湧出來
      湧下來
      running down
      running out
      pouring
      gushing
      dripping
      coming out
  a_trace:
    description: There is very little.
    phrases: |
      血絲
      一點點
      一點血
      一點紅
      少量
      些微
      輕微
      微微
      偶爾
      有時
      淡淡
      一絲
      小小
      淡紅
      粉紅
      血水
      a little
      a bit of
      tiny
      slight
      slightly
      streak
      streaks
      speck
      specks
      spot
      spots
      spotting
      trace
      tinge
      tinged
      sometimes
      occasionally
      pink
      pinkish
  old_blood:
    description: Dried blood.
    phrases: |
      乾掉
      乾的
      結痂
      血痂
      dried
      scab
      crust
      crusted
  other_bleeding:
    description: Bleeding from elsewhere, which these rules leave alone.
    phrases: |
      月經
      例假
      大姨媽
      經期
      陰道
      下身
      同房
      懷孕
      子宮
      宮頸
      痔
      肛
      大便
      便血
      尿
      鼻血
      手指
      腦出血
      痘
      刮鬍
      避孕
      眼睛
      眼底
      扎
      針孔
      period
      periods
      vaginal
      menstrual
      hemorrhoid
      hemorrhoids
      piles
      stool
      urine
      nosebleed
      finger
      shaving
      pregnant
      rectal

parts:
  bringing_up: |
    coughing
    coughing up
    coughed up
    spitting
    spitting up
    spitting out
    vomiting
    vomited
    throwing up
    threw up
    bringing up
