# The words that the rules in stroke-and-head.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  having_stroke_or_fit:
    description: A stroke or a fit, by name.
    phrases: |
      好像中風了
      可能中風了
      是不是中風了
      全身抽搐
      一直抽搐
      正在抽搐
      在抽搐
      口吐白沫
      癲癇發作了
      嘴歪眼斜
      手腳抽搐
      手腳抽動
      全身抽動
      全身僵硬抽
      抽起來
      眼睛上吊
      眼睛上翻
      眼睛往上吊
      having a stroke
      having a seizure
      having a fit
      is seizing
      is convulsing
      is fitting
      hes seizing
      hes convulsing
      hes fitting
      shes seizing
      shes convulsing
      shes fitting
      just had a seizure
      just had a fit
      just had a stroke
      had a seizure
  stroke_sign:
    description: A sign of a stroke, which surgery can also leave behind.
    phrases: |
      嘴歪
      臉歪
      嘴巴歪
      嘴角歪
      半邊身體無力
      半邊身體沒力
      半邊身體不能動
      半邊手腳無力
      半邊手腳沒力
      半邊手腳不能動
      半邊無力
      半邊沒力
      半邊不能動
      一邊身體無力
      一邊身體沒力
      一邊身體不能動
      一邊手腳無力
      一邊手腳沒力
      一邊手腳不能動
      一邊無力
      一邊沒力
      一邊不能動
      單側身體無力
      單側身體沒力
      單側身體不能動
      單側手腳無力
      單側手腳沒力
      單側手腳不能動
      單側無力
      單側沒力
      單側不能動
      半身身體無力
      半身身體沒力
      半身身體不能動
      半身手腳無力
      半身手腳沒力
      半身手腳不能動
      半身無力
      半身沒力
      半身不能動
      左邊身體無力
      左邊身體沒力
      左邊身體不能動
      左邊手腳無力
      左邊手腳沒力
      左邊手腳不能動
      左邊無力
      左邊沒力
      左邊不能動
      右邊身體無力
      右邊身體沒力
      右邊身體不能動
      右邊手腳無力
      右邊手腳沒力
      右邊手腳不能動
      右邊無力
      右邊沒力
      右邊不能動
      抽搐
      face drooping
      face droops
      face drooped
      face dropped
      mouth drooping
      mouth droops
      mouth drooped
      mouth dropped
      slurred
      slurring
      seizure
      one side weak
  one_side_weak:
    description: The arm and leg of one side have lost their strength.
    phrases: |
      半邊身體無力
      半邊身體沒力
      半邊身體不能動
      半邊身體不會動
      半邊手腳無力
      半邊手腳沒力
      半邊手腳不能動
      半邊手腳不會動
      一邊身體無力
      一邊身體沒力
      一邊身體不能動
      一邊身體不會動
      一邊手腳無力
      一邊手腳沒力
      一邊手腳不能動
      一邊手腳不會動
      左邊身體無力
      左邊身體沒力
      左邊身體不能動
      左邊身體不會動
      左邊手腳無力
      左邊手腳沒力
      左邊手腳不能動
      左邊手腳不會動
      右邊身體無力
      右邊身體沒力
      右邊身體不能動
      右邊身體不會動
      右邊手腳無力
      右邊手腳沒力
      右邊手腳不能動
      右邊手腳不會動
      左側身體無力
      左側身體沒力
      左側身體不能動
      左側身體不會動
      左側手腳無力
      左側手腳沒力
      左側手腳不能動
      左側手腳不會動
      右側身體無力
      右側身體沒力
      右側身體不能動
      右側身體不會動
      右側手腳無力
      右側手腳沒力
      右側手腳不能動
      右側手腳不會動
      半身無力
      半身不能動
      右手和右腳沒力
      右手和右腳沒有力
      右手和右腳無力
      右手和右腳不能動
      左手和左腳沒力
      左手和左腳沒有力
      左手和左腳無力
      左手和左腳不能動
      右手右腳沒力
      右手右腳沒有力
      右手右腳無力
      右手右腳不能動
      左手左腳沒力
      左手左腳沒有力
      左手左腳無力
      左手左腳不能動
      {cant} move left side
      {cant} move right side
      {cant} move one side
      arm and leg dead
      arm and leg weak
      arm and leg numb and weak
  twitch:
    description: A small muscle twitches.
    phrases: |
      眼皮
      肌肉
      舌頭
      小腿
      下巴
      eyelid
  hit_head:
    description: The head was struck.
    phrases: |
      {struck_zh}頭
      {struck_zh}後腦
      {struck_zh}額頭
      {struck_zh}腦袋
      頭撞
      頭著地
      頭敲到
      頭摔到
      頭磕到
      後腦撞
      後腦著地
      後腦敲到
      後腦摔到
      後腦磕到
      後腦勺撞
      後腦勺著地
      後腦勺敲到
      後腦勺摔到
      後腦勺磕到
      額頭撞
      額頭著地
      額頭敲到
      額頭摔到
      額頭磕到
      hit head
      hit back of head
      hit forehead
      banged head
      banged back of head
      banged forehead
      bumped head
      bumped back of head
      bumped forehead
      cracked head
      cracked back of head
      cracked forehead
      knocked head
      knocked back of head
      knocked forehead
      smacked head
      smacked back of head
      smacked forehead
      bashed head
      bashed back of head
      bashed forehead
      head hit
  head_bump:
    description: A bump or a bruise.
    phrases: |
      瘀青
      腫一包
      腫個包
      一個包
      bump
      lump
      bruise
      bruised
  a_fall:
    description: A fall.
    phrases: |
      跌
      摔
      滑倒
      滑一跤
      絆
      跋倒
      fell
      fall
      fallen
      slipped
      tripped
  after_a_blow:
    description: What makes a blow to the head dangerous.
    phrases: |
      吐
      昏
      想睡
      嗜睡
      愛睏
      頭痛
      不記得
      抗凝
      阿斯匹靈
      阿司匹林
      通血路
      流血
      斷片
      顛三倒四
      反應慢
      暈過去
      拜瑞妥
      保栓通
      可邁丁
      vomited
      vomiting
      sick
      threw up
      drowsy
      sleepy
      confused
      knocked out
      blacked out
      headache
      blood thinner
      blood thinners
      warfarin
      apixaban
      rivaroxaban
      eliquis
      xarelto
      clopidogrel
      aspirin
      bleeding
      vomit
      passed out

parts:
  struck_zh: |
    撞
    磕
    撞到
    撞破
    撞傷
    敲到
    敲破
    敲傷
    摔到
    摔破
    摔傷
    碰到
    碰破
    碰傷
    磕到
    磕破
    磕傷
