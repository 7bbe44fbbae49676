# What is said not to be so. "No fever" is not a fever.
format: 2
provenance: model-written, not clinically reviewed

lists:
  denial:
    description: A listed word straight after one of these does not count.
    phrases: |
      不
      沒
      無
      未
      毋
      袂
      別
      並非
      否認
      免得
      以免
      避免
      預防
      防止
      從來不
      不至於
      談不上
      沒到
      不到
      怎麼可能
      哪會
      沒有到
      不用
      不算
      不再
      no
      not
      never
      without
      nor
      neither
      denies
      denied
      dont
      doesnt
      didnt
      isnt
      arent
      wasnt
      hasnt
      havent
      hadnt
      wouldnt
      wont
      prevent
      avoid
      preventing
      do not
      does not
      did not
      zero
  bridge:
    description: A denial reaches over these, as in "not really bleeding".
    phrases: |
      有
      是
      會
      再
      想
      要
      想要
      去
      過
      曾
      想過
      打算
      考慮
      真的
      任何
      什麼
      明顯
      出現
      伴
      說
      覺得
      感覺
      在
      那麼
      很
      太
      怎麼
      特別
      看到
      發現
      其他
      開始
      做
      打
      電療
      影響
      動過
      可能
      手
      a
      any
      more
      longer
      to
      have
      had
      has
      been
      be
      being
      feel
      feeling
      really
      actually
      ever
      going to
      gonna
      want
      wanna
      plan
      plans
      planning
      intention
      intend
      of
      on
      about
      thought
      thoughts
      thinking
      think
      considered
      desire
      signs
      sign
      at all
      currently
      try
      trying
      get
      very
      much
      that
      seen
      noticed
      new
      other
      feels
      got
      getting
      running
      in
      need
      look
      looks
      seem
      wanted
      started
      high
  also_denied:
    description: A denial carries on over these, as in "no fever or chills".
    phrases: |
      或
      或是
      或者
      or
      nor
  not_a_denial:
    description: These hold a word of denial, and deny nothing.
    phrases: |
      是不是
      要不要
      該不該
      會不會
      能不能
      可不可以
      好不好
      想不想
      不如
      不然
      不過
      不斷
      不停
      不禁
      不只
      不止
      不僅
      忍不住
      受不了
      不得不
      何不
      為什麼不
      為何不
      怎麼不
      無時無刻不
      沒有一天不
      沒有一刻不
      不是沒
      不是不
      並不是沒
      特別
      分別
      why not
      why dont i
      why shouldnt i
      why wouldnt i
      {cant} not
      not a day
      not only
  retracted:
    description: The writer takes back what was just said.
    phrases: |
      是氣話
      是口頭禪
      是開玩笑
      是玩笑
      是說說
      是玩梗
      只是氣話
      只是口頭禪
      只是開玩笑
      只是玩笑
      只是說說
      只是玩梗
      {without}那個意思
      開玩笑的
      我說不會
      我說沒有
      倒沒有
      倒沒
      倒不至於
      倒不會
      從來沒有
      從來沒
      從來不至於
      從來不會
      完全沒有
      完全沒
      完全不至於
      完全不會
      從沒有
      從沒
      從不至於
      從不會
      倒是沒
      倒是不會
      just kidding
      only joking
      jk
      figure of speech
      lol
      lmao
