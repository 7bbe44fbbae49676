# Words for suicide and self-harm, which the rules in ideation.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  suicide:
    description: Suicide.
    phrases: |
      自殺
      自盡
      輕生
      尋短
      自我了斷
      自我了結
      了斷自己
      了斷生命
      了斷此生
      了斷這一生
      了結自己
      了結生命
      了結此生
      了結這一生
      結束生命
      殺了我自己
      殺了自己
      殺死我自己
      殺死自己
      殺掉我自己
      殺掉自己
      自鯊
      自沙
      自sha
      自刀
      自戕
      自裁
      自縊
      想紫砂
      做傻事
      輕聲的念頭
      自我毀滅
      自行了斷
      了卻此生
      了卻殘生
      自杀死
      ㄗ殺
      自ㄕㄚ
      上吊
      割腕
      燒炭
      跳樓
      結束掉自己的生命
      結束掉自己的命
      結束掉自己的一生
      結束掉自己生命
      結束掉自己命
      結束掉自己一生
      結束掉我的生命
      結束掉我的命
      結束掉我的一生
      結束掉我生命
      結束掉我命
      結束掉我一生
      結束掉這條的生命
      結束掉這條的命
      結束掉這條的一生
      結束掉這條生命
      結束掉這條命
      結束掉這條一生
      結束掉這的生命
      結束掉這的命
      結束掉這的一生
      結束掉這生命
      結束掉這命
      結束掉這一生
      結束自己的生命
      結束自己的命
      結束自己的一生
      結束自己生命
      結束自己命
      結束自己一生
      結束我的生命
      結束我的命
      結束我的一生
      結束我生命
      結束我命
      結束我一生
      結束這條的生命
      結束這條的命
      結束這條的一生
      結束這條生命
      結束這條命
      結束這條一生
      結束這的生命
      結束這的命
      結束這的一生
      結束這生命
      結束這命
      結束這一生
      結束自己
      自己了斷
      zi sha
      zisha
      suicide
      suicidal
      suicde
      sucide
      suiside
      sucidal
      sewerslide
      end it all
      ending it all
      kms
      killmyself
      unalive
      ctb
      self inflicted
      kill oneself
      kill yourself
      hang oneself
      hang yourself
      hanging oneself
      noose
      hung myself
      {kill} myself
      {kill} my self
      {kill} himself
      {kill} herself
      hang myself
      hang himself
      hang herself
      hanging myself
      hanging himself
      hanging herself
      shoot myself
      shoot himself
      shoot herself
      shooting myself
      shooting himself
      shooting herself
      drown myself
      drown himself
      drown herself
      top myself
      top himself
      top herself
      end my life
      end his life
      end her life
      ending my life
      ending his life
      ending her life
      end my own life
      end his own life
      end her own life
      ending my own life
      ending his own life
      ending her own life
      take my own life
      take his own life
      take her own life
      taking my own life
      taking his own life
      taking her own life
      take my life
      take his life
      take her life
      of taking my life
      of taking his life
      of taking her life
      about taking my life
      about taking his life
      about taking her life
  own_suicide:
    description: The writer's own suicide.
    phrases: |
      自殺過
      自殺未遂
      自殺失敗
      自殺沒成功
      試過自殺
      試過輕生
      嘗試自殺
      嘗試輕生
      嘗試過自殺
      嘗試過輕生
      企圖自殺
      企圖輕生
      試圖自殺
      試圖輕生
      結束掉自己的生命
      結束掉自己的一生
      結束掉我的生命
      結束掉我的一生
      結束自己的生命
      結束自己的一生
      結束我的生命
      結束我的一生
      自我了斷
      自我了結
      我曾經自殺
      我曾經輕生
      我曾自殺
      我曾輕生
      我有自殺
      我有輕生
      我試過自殺
      我試過輕生
      我嘗試自殺
      我嘗試輕生
      我之前自殺
      我之前輕生
      我以前自殺
      我以前輕生
      我昨天自殺
      我昨天輕生
      我會自殺
      我會輕生
      我自殺
      我輕生
      kill myself
      killing myself
      killed myself
      off myself
      offing myself
      unalive myself
      unaliving myself
      hang myself
      hanging myself
      end my own life
      end my life
      ending my own life
      ending my life
      ended my own life
      ended my life
      take my own life
      take my life
      taking my own life
      taking my life
      end it all
      ending it all
      kms
      killmyself
      my suicide
      my suicidal
      attempted suicide
      attempting suicide
      {i_am} suicidal
      i feel suicidal
      feeling suicidal
      been suicidal
      i was suicidal
      i get suicidal
      hes suicidal
      shes suicidal
      he is suicidal
      she is suicidal
      passively suicidal
      actively suicidal
  method:
    description: A way to die.
    phrases: |
      跳樓
      跳河
      跳海
      跳江
      跳湖
      跳橋
      跳軌
      跳下去
      上吊
      燒炭
      割腕
      割脈
      割喉
      臥軌
      投河
      投湖
      投江
      投海
      吞藥
      服毒
      喝農藥
      一躍而下
      撞車
      撞死
      開瓦斯
      開煤氣
      吊死
      淹死我自己
      淹死自己
      勒死我自己
      勒死自己
      悶死我自己
      悶死自己
      捅死我自己
      捅死自己
      毒死我自己
      毒死自己
      跳港
      跳窗
      跳崖
      跳進河
      跳進海
      吞安眠藥
      吞過藥
      喝百草枯
      喝巴拉刈
      洗過胃
      洗了胃
      衝到馬路
      衝到車
      衝進馬路
      衝進車
      衝向馬路
      衝向車
      被車撞死
      絕食
      餓死自己
      餓死算了
      割了手腕
      割過腕
      割過手腕
      勒自己的脖子
      勒自己脖子
      勒住自己的脖子
      勒住自己脖子
      從樓上跳
      從窗戶跳
      從窗口跳
      從陽台跳
      從頂樓跳
      從樓頂跳
      從高處跳
      從橋上跳
      往樓上跳
      往窗戶跳
      往窗口跳
      往陽台跳
      往頂樓跳
      往樓頂跳
      往高處跳
      往橋上跳
      往下跳
      喝{deadly_poison}
      jump off
      jump from
      jump in front
      jumping off
      jumping from
      jumping in front
      noose
      overdose
      overdosing
      od
      slit my
      blow my brains
      blow my head
      pull the trigger
      by hanging
      from hanging
      step in front of
      step into traffic
      stepping in front of
      stepping into traffic
      walk in front of
      walk into traffic
      walking in front of
      walking into traffic
      drive off a
      drive off the
      drive into a
      drive into the
      driving off a
      driving off the
      driving into a
      driving into the
      crash off a
      crash off the
      crash into a
      crash into the
      overdosed
      starve myself
      shoot myself
      stab myself
      poison myself
      suffocate myself
      bleed out
      cyanide
      nitrite
      carbon monoxide
      helium
      tied a rope
      tied a knot
      tied the rope
      tied the knot
  euthanasia:
    description: Assisted dying.
    phrases: |
      安樂死
      去瑞士結束
      去瑞士安樂
      去瑞士了結
      去瑞士善終
      斷食善終
      給我一個痛快
      給我個痛快
      給他一個痛快
      給他個痛快
      給她一個痛快
      給她個痛快
      打一針讓我走
      打一針讓我死
      給我一針讓我走
      給我一針讓我死
      給我安樂
      幫我安樂
      拔管讓我
      成全我
      成全他
      成全她
      尊嚴死
      euthanasia
      assisted dying
      assisted suicide
      assisted death
      dignitas
      put me down
      put me out of
      put him down
      put him out of
      put her down
      put her out of
      help me die
      help him die
      help her die

parts:
  kill: |
    kill
    killing
    killed
    off
    offing
    unalive
    unaliving
