# The words that the rules in airway.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  cannot_breathe:
    description: Air cannot get in.
    phrases: |
      {cant_zh}呼吸
      {cant_zh}喘氣
      吸不到氣
      吸不到空氣
      吸不到來氣
      吸不過氣
      吸不過空氣
      吸不過來氣
      吸不上氣
      吸不上空氣
      吸不上來氣
      吸不進氣
      吸不進空氣
      吸不進來氣
      吸不了氣
      吸不了空氣
      吸不了來氣
      喘不到氣
      喘不到空氣
      喘不到來氣
      喘不過氣
      喘不過空氣
      喘不過來氣
      喘不上氣
      喘不上空氣
      喘不上來氣
      喘不進氣
      喘不進空氣
      喘不進來氣
      喘不了氣
      喘不了空氣
      喘不了來氣
      呼不到氣
      呼不到空氣
      呼不到來氣
      呼不過氣
      呼不過空氣
      呼不過來氣
      呼不上氣
      呼不上空氣
      呼不上來氣
      呼不進氣
      呼不進空氣
      呼不進來氣
      呼不了氣
      呼不了空氣
      呼不了來氣
      透不到氣
      透不到空氣
      透不到來氣
      透不過氣
      透不過空氣
      透不過來氣
      透不上氣
      透不上空氣
      透不上來氣
      透不進氣
      透不進空氣
      透不進來氣
      透不了氣
      透不了空氣
      透不了來氣
      呼吸不過來
      呼吸不了
      呼吸不上來
      喘不過來
      喘不了
      喘不上來
      呼吸不到
      氣吸不進
      氣吸不上
      氣吸不過
      氣喘不進
      氣喘不上
      氣喘不過
      喘袂過
      喘袂離
      快窒息
      要窒息
      喉嚨被堵住
      喉嚨被封住
      喉嚨被關起來
      喉嚨堵住
      喉嚨封住
      喉嚨關起來
      氣管被堵住
      氣管被封住
      氣管被關起來
      氣管堵住
      氣管封住
      氣管關起來
      氣道被堵住
      氣道被封住
      氣道被關起來
      氣道堵住
      氣道封住
      氣道關起來
      呼吸道被堵住
      呼吸道被封住
      呼吸道被關起來
      呼吸道堵住
      呼吸道封住
      呼吸道關起來
      氣管塞住
      氣道塞住
      呼吸道塞住
      快沒氣
      憋得臉
      憋得發紫
      憋到臉
      憋到發紫
      上不來氣
      噎住了
      哽住了
      噎到咳不出
      噎到發不出
      噎到臉
      {cant} breathe
      {cant} breath
      can barely breathe
      can hardly breathe
      struggling to breathe
      struggles to breathe
      fighting to breathe
      {cant} get air
      {cant} get any air
      {cant} get enough air
      {cant} get breath
      not getting air
      not getting any air
      not getting enough air
      barely breathing
      hardly breathing
      gasping for air
      gasping for breath
      {someone_is} gasping
      {someone_is} suffocating
      {someone_is} choking
      throat closing
      throat blocked
      throat swelling shut
      airway closing
      airway blocked
      airway swelling shut
      fighting for air
      fighting for breath
      turning blue
      going blue
      gone blue
      woke gasping
      been gasping
      and is choking
      no air coming
      no air moving
      no air going
  noisy_breathing:
    description: Breathing sounds narrowed.
    phrases: |
      咻咻
      哮鳴
      喘鳴
      哨音
      stridor
      whistling
  catheter_stuck:
    description: The suction catheter does not go in.
    phrases: |
      抽痰管放不進
      抽痰管放不下
      抽痰管放不去
      抽痰管插不進
      抽痰管插不下
      抽痰管插不去
      抽痰管伸不進
      抽痰管伸不下
      抽痰管伸不去
      抽痰管下不進
      抽痰管下不下
      抽痰管下不去
      吸痰管放不進
      吸痰管放不下
      吸痰管放不去
      吸痰管插不進
      吸痰管插不下
      吸痰管插不去
      吸痰管伸不進
      吸痰管伸不下
      吸痰管伸不去
      吸痰管下不進
      吸痰管下不下
      吸痰管下不去
      catheter {wont} pass
      catheter {wont} go down
      catheter {wont} go in
      suction {wont} pass
      suction {wont} go down
      suction {wont} go in
      suction tube {wont} pass
      suction tube {wont} go down
      suction tube {wont} go in
      {cant} pass catheter
      {cant} get catheter
  blocked_nose:
    description: It is the nose, a mask or snoring.
    phrases: |
      鼻塞
      鼻子
      鼻炎
      口罩
      睡覺時
      打呼
      through my nose
      through the nose
      through his nose
      through her nose
      stuffy
      mask
      apnea
      apnoea
  on_exertion:
    description: It comes with hard effort, or only at times.
    phrases: |
      爬樓梯
      運動
      跑步
      有時
      偶爾
      經常
      爬坡
      爬山
      走快
      走久
      stairs
      exercise
      exercising
      running
      sometimes
      uphill
      hill
      gym
  figurative:
    description: A manner of speaking.
    phrases: |
      壓力
      壓得
      壓抑
      笑到
      笑得
      帳單
      房貸
      作業
      心情
      難過
      傷心
      痛苦
      行程
      忙
      賴床
      麻醉
      生活壓
      工作壓
      笑死
      嚇到
      貴到
      熱到
      累到
      laughing
      bills
      stress
      workload
      heartbroken
      my life
      my world
      anaesthetic
      anesthesia
      price
      cost
      joy
      emotion
  tracheostomy:
    description: A tracheostomy.
    phrases: |
      氣切
      氣管切開
      氣管套管
      氣管造口
      氣管造瘻
      氣孔
      呼吸管
      呼吸的管
      套管
      內管
      氣管管
      trach
      trache
      trachy
      tracheostomy
      tracheotomy
      breathing tube
      stoma
      inner tube
      inner cannula
  will_not_go_back:
    description: A tube cannot be put back.
    phrases: |
      放不回去
      放不進去
      塞不回去
      塞不進去
      插不回去
      插不進去
      裝不回去
      裝不進去
      cant get it back
      cant put it back
      cant go back
      cannot get it back
      cannot put it back
      cannot go back
      wont get it back
      wont put it back
      wont go back
  blue:
    description: Blue or grey.
    phrases: |
      發紫
      發黑
      發青
      發藍
      發紺
      發烏
      變紫
      變黑
      變青
      變藍
      變紺
      變烏
      反紫
      反黑
      反青
      反藍
      反紺
      反烏
      轉紫
      轉黑
      轉青
      轉藍
      轉紺
      轉烏
      紫紫
      紫色
      紫了
      黑黑
      blue
      bluish
      purple
      grey
      gray
  blue_in_the_face:
    description: The face is blue.
    phrases: |
      臉發紫
      臉發青
      臉變紫
      臉紫了
      face turned blue
      face turned purple
      face gone blue
      face gone purple
      face going blue
      face going purple
      face blue
      face purple
  oxygen_reading:
    description: A reading of oxygen saturation.
    phrases: |
      {oxygen}{number}
      {oxygen}{reads}{number}
  oxygen:
    description: Oxygen saturation.
    phrases: |
      血氧
      氧氣濃度
      血氧機
      血氧濃度
      spo2
      sats
      oxygen
      saturation
      o2
      oximeter
  low_oxygen:
    description: A number that is low for oxygen saturation.
    phrases: |
      {60 to 89}
  pulse:
    description: The pulse or blood pressure.
    phrases: |
      心跳
      脈搏
      血壓
      pulse
      heart rate

parts:
  vital_sign: |
    血氧
    心跳
    脈搏
    血壓
    體重
    sats
    pulse
    spo2
    heart rate
  reads: |
    是
    有
    到
    才
    只有
    剩
    剩下
    只剩
    掉到
    飆到
    高到
    升到
    低到
    顯示
    量到
    量起來
    量出來
    測到
    大概
    在
    超過
    of
    at
    was
    only
    about
    around
    over
    says
    reads
    reading
    reading of
    showing
    level
    levels
    up to
    down to
    dropped to
    gone up to
    went up to
    hit
