# Parts of the body, and what is attached to them.
format: 2
provenance: model-written, not clinically reviewed

lists:
  mouth:
    description: The mouth and throat.
    phrases: |
      嘴
      口腔
      口中
      口內
      口裡
      喙
      舌
      喉嚨
      咽喉
      mouth
      tongue
      throat
  gums:
    description: The gums and lips, which bleed a little from small causes.
    phrases: |
      牙齦
      刷牙
      嘴唇
      嘴角
      嘴破
      潰瘍
      牙縫
      gum
      gums
      brush
      brushing
      flossing
      lip
      lips
      ulcer
  neck:
    description: The neck and jaw.
    phrases: |
      脖子
      頸
      頷頸
      下巴
      鎖骨
      下頜
      下顎
      neck
      jaw
      chin
      collarbone
  face:
    description: The face and tongue.
    phrases: |
      臉
      面部
      腮
      舌頭
      face
      cheek
      tongue
  wound:
    description: A wound, and its dressing or drain.
    phrases: |
      傷口
      刀口
      切口
      縫線
      縫合
      開刀的地方
      開刀處
      手術的地方
      手術部位
      手術處
      空喙
      引流
      紗布
      敷料
      wound
      incision
      stitches
      scar
      drain
      dressing
      gauze
      bandage
      surgical site
  nose:
    description: The nose.
    phrases: |
      鼻
      nose
      nostril
  belly:
    description: The belly.
    phrases: |
      肚子
      肚皮
      腹部
      腹肚
      stomach
      belly
      tummy
      abdomen
  lips:
    description: Where a lack of oxygen shows.
    phrases: |
      嘴唇
      喙唇
      口唇
      臉色
      指甲
      整張臉
      lips
      fingernails
  chest:
    description: The chest.
    phrases: |
      胸
      心口
      心窩
      心臟
      chest
      sternum
      breastbone
  tube:
    description: Any tube.
    phrases: |
      管
      tube
      line
      button
      cannula
  came_out:
    description: A tube has come out.
    phrases: |
      掉出
      掉落
      掉掉
      掉下來
      脫出
      脫落
      脫掉
      脫下來
      滑出
      滑落
      滑掉
      滑下來
      跑出
      跑落
      跑掉
      跑下來
      噴出
      噴落
      噴掉
      噴下來
      飛出
      飛落
      飛掉
      飛下來
      咳出
      咳落
      咳掉
      咳下來
      彈出
      彈落
      彈掉
      彈下來
      掉了
      扯掉
      扯出
      拉掉
      拉出
      勾掉
      勾出
      弄掉
      弄出
      自己拔
      拔出來
      被他拔
      被她拔
      管子不見
      管不見
      把鼻胃管拔
      把胃管拔
      把氣切拔
      把氣切管拔
      把胃造口拔
      把peg拔
      把管子拔
      溜出
      鬆脫
      脫管
      落去
      落出來
      掉在
      整個掉
      整個出來
      整根掉
      整根出來
      整條掉
      整條出來
      came out
      come out
      fell out
      fallen out
      popped out
      slipped out
      slid out
      pulled out
      ripped out
      yanked out
      coughed out
      flew out
      came right out
      came half out
      came halfway out
      came partly out
      came all the way out
      come right out
      come half out
      come halfway out
      come partly out
      come all the way out
      fell right out
      fell half out
      fell halfway out
      fell partly out
      fell all the way out
      fallen right out
      fallen half out
      fallen halfway out
      fallen partly out
      fallen all the way out
      slipped right out
      slipped half out
      slipped halfway out
      slipped partly out
      slipped all the way out
      yanked right out
      pulled right out
      dislodged
      displaced
      {pulled} {a_tube} out
      came off
      came loose
      come off
      come loose
      fell off
      fell loose
      fallen off
      fallen loose
  accessory:
    description: What comes off or leaks without the tube itself moving.
    phrases: |
      膠帶
      蓋子
      綁帶
      紗布
      人工鼻
      發聲閥
      肉芽
      牛奶跑出
      牛奶噴出
      牛奶咳出
      胃液跑出
      胃液噴出
      胃液咳出
      水跑出
      水噴出
      水咳出
      奶跑出
      奶噴出
      奶咳出
      痰跑出
      痰噴出
      痰咳出
      東西跑出
      東西噴出
      東西咳出
      咳出痰
      咳出很多
      咳出來的
      固定帶掉
      固定帶鬆脫
      縫線
      tape
      cap
      valve
      ties
      dressing
      filter
      stitch
      bib
      hme
      phlegm came out
      mucus came out
      milk came out
      hair came out
      results came out
  blocked:
    description: A tube is blocked.
    phrases: |
      塞住
      塞死
      塞牢
      塞了
      堵住
      堵死
      堵牢
      堵了
      卡住
      卡死
      卡牢
      卡了
      阻塞
      堵塞
      不通
      抽不出
      抽不到
      卡痰
      卡著
      吸不出
      抽袂出
      blocked
      plugged
      clogged
      obstructed

parts:
  pulled: |
    pulled
    ripped
    yanked
    coughed
    knocked
    tugged
  a_tube: |
    it
    tube
    trach
    trache
    trachy
    peg
    ng
    feeding tube
    g tube
    peg tube
    ng tube
    trach tube
