# The words that the rules in consciousness.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  unresponsive:
    description: Cannot be woken.
    phrases: |
      叫不醒
      叫袂醒
      叫未醒
      搖不醒
      搖袂醒
      搖未醒
      喊不醒
      喊袂醒
      喊未醒
      拍不醒
      拍袂醒
      拍未醒
      叫不起來
      {without}意識
      {without}心跳
      {without}脈搏
      失去意識
      不省人事
      昏迷
      昏倒
      昏過去
      昏死
      暈倒
      暈過去
      休克了
      倒在地上不動
      倒在地上沒反應
      躺在地上不動
      躺在地上沒反應
      怎麼叫都沒
      怎麼叫都不
      昏睡不醒
      喊沒反應
      叫沒反應
      搖沒反應
      unresponsive
      unconscious
      not waking up
      isnt waking up
      {wont} wake
      {cant} wake him
      {cant} wake her
      {cant} wake dad
      {cant} wake mum
      {cant} wake mom
      {cant} wake my
      {cant} rouse him
      {cant} rouse her
      {cant} rouse dad
      {cant} rouse mum
      {cant} rouse mom
      {cant} rouse my
      has collapsed
      has passed out
      has fainted
      just collapsed
      just passed out
      just fainted
      he collapsed
      he passed out
      he fainted
      she collapsed
      she passed out
      she fainted
      hes collapsed
      hes passed out
      hes fainted
      shes collapsed
      shes passed out
      shes fainted
      dad collapsed
      dad passed out
      dad fainted
      mum collapsed
      mum passed out
      mum fainted
      mom collapsed
      mom passed out
      mom fainted
      husband collapsed
      husband passed out
      husband fainted
      wife collapsed
      wife passed out
      wife fainted
      i collapsed
      i passed out
      i fainted
      no pulse
      gone limp
      gone floppy
      went limp
      went floppy
      {cant} get him to wake
      {cant} get him to respond
      {cant} get her to wake
      {cant} get her to respond
      {wont} rouse
  not_breathing:
    description: Is not breathing.
    phrases: |
      {without}在呼吸
      {without}呼吸
      呼吸停
      not breathing
      stopped breathing
      isnt breathing
  no_response:
    description: Gives no response.
    phrases: |
      叫他沒反應
      叫他沒回應
      叫他沒有反應
      叫他沒有回應
      叫他不反應
      叫他不回應
      叫她沒反應
      叫她沒回應
      叫她沒有反應
      叫她沒有回應
      叫她不反應
      叫她不回應
      叫沒反應
      叫沒回應
      叫沒有反應
      叫沒有回應
      叫不反應
      叫不回應
      搖他沒反應
      搖他沒回應
      搖他沒有反應
      搖他沒有回應
      搖他不反應
      搖他不回應
      搖她沒反應
      搖她沒回應
      搖她沒有反應
      搖她沒有回應
      搖她不反應
      搖她不回應
      搖沒反應
      搖沒回應
      搖沒有反應
      搖沒有回應
      搖不反應
      搖不回應
      拍他沒反應
      拍他沒回應
      拍他沒有反應
      拍他沒有回應
      拍他不反應
      拍他不回應
      拍她沒反應
      拍她沒回應
      拍她沒有反應
      拍她沒有回應
      拍她不反應
      拍她不回應
      拍沒反應
      拍沒回應
      拍沒有反應
      拍沒有回應
      拍不反應
      拍不回應
      一動也不動
      not responding
      isnt responding
  numb_part:
    description: It is a numb part of the body, or a treatment, that does not respond.
    phrases: |
      麻藥
      神經
      lip {wont} wake
      tongue {wont} wake
      ear {wont} wake
      nerve {wont} wake
      arm {wont} wake
      lung collapsed
      vein collapsed
      to treatment
      to chemo
      to chemotherapy
      to radiation
      to radiotherapy
      to immunotherapy
      to antibiotics
      to messages
      to texts
  wishing:
    description: A wish, and no report.
    phrases: |
      希望我
      希望自己
      寧願
      wish that i
      wish i
      hope that i
      hope i
      hoping that i
      hoping i
      pray that i
      pray i
      rather not
      sleep and
      asleep and
  sinking:
    description: Less and less awake.
    phrases: |
      意識不清
      意識模糊
      意識改變
      意識變差
      很難叫得醒
      很難叫醒
      不容易叫得醒
      不容易叫醒
      不太叫得醒
      不太叫醒
      越來越嗜睡
      越來越昏沉
      反應很慢
      反應遲鈍
      altered mental
      altered consciousness
      reduced consciousness
      increasingly somnolent
      increasingly drowsy
      increasingly lethargic
      more and more somnolent
      more and more drowsy
      more and more lethargic
      hard to wake
      hard to rouse
      difficult to wake
      difficult to rouse
      barely conscious
      barely responsive
      obtunded
  delirious:
    description: Confused, or seeing things.
    phrases: |
      胡言亂語
      語無倫次
      答非所問
      認不得人
      認不得我
      認不得家人
      不認得人
      不認得我
      不認得家人
      認不出人
      認不出我
      認不出家人
      不認識人
      不認識我
      不認識家人
      意識混亂
      意識不清
      意識模糊
      神智不清
      神志不清
      譫妄了
      不知道自己在哪
      不知道他在哪
      不知道她在哪
      不知道在哪
      說胡話
      不認人
      看到不存在的
      看到沒有的
      時間地點搞不清
      時間地點分不清
      顛三倒四
      幻覺
      幻聽
      說牆上有蟲
      說牆上有人
      說牆上有螞蟻
      說天花板有蟲
      說天花板有人
      說天花板有螞蟻
      說房間有蟲
      說房間有人
      說房間有螞蟻
      說床上有蟲
      說床上有人
      說床上有螞蟻
      變糊塗
      變得糊塗
      {has_become} confused
      {has_become} delirious
      {has_become} disoriented
      {has_become} muddled
      hallucinating
      doesnt recognise me
      doesnt recognise us
      doesnt recognize me
      doesnt recognize us
      does not recognise me
      does not recognise us
      does not recognize me
      does not recognize us
      didnt recognise me
      didnt recognise us
      didnt recognize me
      didnt recognize us
      doesnt know where he
      doesnt know where she
      doesnt know where i
      doesnt know who he
      doesnt know who she
      doesnt know who i
      does not know where he
      does not know where she
      does not know where i
      does not know who he
      does not know who she
      does not know who i
      talking nonsense
      talking gibberish
      talking rubbish
      hes seeing things
      shes seeing things
      he is seeing things
      she is seeing things
      keeps seeing things
      started seeing things
      seeing things that
      seeing spiders
      seeing insects
      seeing people who
      sees things that
      sees spiders
      sees insects
      sees people who
      hes not making any sense
      hes not making sense
      shes not making any sense
      shes not making sense
      new confusion
      sudden confusion
  puzzled:
    description: Only puzzled, or joking about how the face has changed.
    phrases: |
      手機
      人臉
      瘦到
      同事
      朋友
      confused about
      confused by
      confused as to
      confused over
      confused with
      face id
      phone
  stopped_drinking:
    description: Has given up alcohol.
    phrases: |
      沒喝酒
      沒喝高粱
      沒喝米酒
      沒喝啤酒
      沒碰酒
      沒碰高粱
      沒碰米酒
      沒碰啤酒
      沒有喝酒
      沒有喝高粱
      沒有喝米酒
      沒有喝啤酒
      沒有碰酒
      沒有碰高粱
      沒有碰米酒
      沒有碰啤酒
      不能喝酒
      不能喝高粱
      不能喝米酒
      不能喝啤酒
      不能碰酒
      不能碰高粱
      不能碰米酒
      不能碰啤酒
      停止喝酒
      停止喝高粱
      停止喝米酒
      停止喝啤酒
      停止碰酒
      停止碰高粱
      停止碰米酒
      停止碰啤酒
      沒得喝酒
      沒得喝高粱
      沒得喝米酒
      沒得喝啤酒
      沒得碰酒
      沒得碰高粱
      沒得碰米酒
      沒得碰啤酒
      沒酒喝
      戒酒
      停酒
      斷酒
      酒停
      酒戒
      酒沒喝
      每天喝酒
      每天喝高粱
      每天喝米酒
      天天喝酒
      天天喝高粱
      天天喝米酒
      酒癮
      stopped drinking
      stopped alcohol
      stopped booze
      quit drinking
      quit alcohol
      quit booze
      gave up drinking
      gave up alcohol
      gave up booze
      no alcohol
      no booze
      no drink
      hasnt had a drink
      havent had a drink
      not had a drink
      last drink
      off booze
      off alcohol
      off drink
      heavy drinker
      without a drink
      cold turkey
  cold_weather:
    description: It is only the cold.
    phrases: |
      冷到
      天氣
      冷氣
      weather
      freezing
  shaking:
    description: Shaking, sweating or agitated.
    phrases: |
      抖
      冒冷汗
      冒汗
      盜汗
      躁動
      坐立不安
      坐立難安
      心悸
      手抖
      發抖
      哆嗦
      shakes
      shaking
      shaky
      tremor
      tremors
      trembling
      sweating
      sweats
      agitated
      sweaty
      jittery

parts:
  has_become: |
    hes
    shes
    he is
    she is
    dad is
    mum is
    mom is
    suddenly
    seems
    become
    became
    acting
    gone
