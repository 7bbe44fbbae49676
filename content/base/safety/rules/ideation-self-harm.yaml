# Words for self-harm and attempts, which the rules in ideation.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  self_harm:
    description: Self-harm.
    phrases: |
      自殘
      自傷
      自虐
      割手
      改花刀
      拿頭撞
      菸燙自己
      菸燙手
      菸頭燙自己
      菸頭燙手
      傷害我自己的身體
      傷害我自己
      傷害自己的身體
      傷害自己
      割傷自己
      割傷手腕
      割傷手臂
      割傷胳膊
      割傷腕
      割破自己
      割破手腕
      割破手臂
      割破胳膊
      割破腕
      割自己
      割手腕
      割手臂
      割胳膊
      割腕
      劃傷自己
      劃傷手腕
      劃傷手臂
      劃傷胳膊
      劃傷腕
      劃破自己
      劃破手腕
      劃破手臂
      劃破胳膊
      劃破腕
      劃自己
      劃手腕
      劃手臂
      劃胳膊
      劃腕
      扇自己的耳光
      扇自己的巴掌
      扇自己耳光
      扇自己巴掌
      抽自己的耳光
      抽自己的巴掌
      抽自己耳光
      抽自己巴掌
      打自己的耳光
      打自己的巴掌
      打自己耳光
      打自己巴掌
      刀劃自己
      刀劃手
      刀劃胳膊
      刀劃腿
      刀割自己
      刀割手
      刀割胳膊
      刀割腿
      刀片劃自己
      刀片劃手
      刀片劃胳膊
      刀片劃腿
      刀片割自己
      刀片割手
      刀片割胳膊
      刀片割腿
      用頭撞牆
      用頭撞地
      抽自己嘴巴
      扇自己嘴巴
      self harm
      self harming
      self harmed
      self injury
      selfharm
      cutting myself
      cutting himself
      cutting herself
      burning myself
      burning himself
      burning herself
      harming myself
      harming himself
      harming herself
      cut myself
      cut my wrists
      cut my wrist
      cut my arms
      cut my thighs
      cuts myself
      cuts my wrists
      cuts my wrist
      cuts my arms
      cuts my thighs
      punch myself
      punching myself
      hit myself
      hitting myself
      been hurting myself
      started cutting again
      started cutting myself
      been hurting himself
      been hurting herself
      bang head on wall
      bang head against wall
      banging head on wall
      banging head against wall
      sh urges
      relapsed on sh
      clean from sh
  hurt_self:
    description: Hurting oneself, which may be by accident.
    phrases: |
      傷害我自己
      傷害自己
      弄傷我自己
      弄傷自己
      刺我自己
      刺自己
      捅我自己
      捅自己
      砍我自己
      砍自己
      燙我自己
      燙自己
      掐我自己
      掐自己
      咬我自己
      咬自己
      打我自己
      打自己
      扇我自己
      扇自己
      抓傷我自己
      抓傷自己
      撞牆
      cut myself
      cut himself
      cut herself
      hurt myself
      hurt himself
      hurt herself
      harm myself
      harm himself
      harm herself
      burn myself
      burn himself
      burn herself
      stab myself
      stab himself
      stab herself
      punish myself
      punish himself
      punish herself
      cut yourself
      cutting yourself
      bite myself
      scratch myself
      hurting myself
  deliberately:
    description: On purpose.
    phrases: |
      故意
      用刀
      拿刀
      on purpose
      deliberately
  hiding:
    description: So that nobody sees.
    phrases: |
      遮
      藏
      不被發現
      不被看到
      不被看見
      不讓人發現
      不讓人看到
      不讓人看見
      不讓家人發現
      不讓家人看到
      不讓家人看見
      看不出來
      hide
      hiding
      cover up
      not show
      doesnt show
      wont show
      nobody will see
      nobody will sees
      nobody will notice
      nobody will notices
      nobody can see
      nobody can sees
      nobody can notice
      nobody can notices
      nobody would see
      nobody would sees
      nobody would notice
      nobody would notices
      nobody see
      nobody sees
      nobody notice
      nobody notices
      no one will see
      no one will sees
      no one will notice
      no one will notices
      no one can see
      no one can sees
      no one can notice
      no one can notices
      no one would see
      no one would sees
      no one would notice
      no one would notices
      no one see
      no one sees
      no one notice
      no one notices
  by_accident:
    description: By accident, or in surgery.
    phrases: |
      不小心
      意外
      切菜
      刮鬍
      皮瓣
      取皮
      來補
      accidentally
      by accident
      shaving
      cooking
      exercises
      lifting
      chew
      chewing
  wanting:
    description: Wanting or meaning to.
    phrases: |
      想
      打算
      準備
      計畫
      計劃
      決定
      考慮
      我要
      忍不住
      控制不住
      恨不得
      差點
      乾脆
      不如
      說要
      要去
      揚言
      吵著要
      want
      wants
      wanted
      wanna
      thinking about
      thinking of
      think about
      think of
      thought about
      thought of
      thoughts about
      thoughts of
      considering
      considered
      contemplating
      planning
      plan to
      going to
      gonna
      urge
      urges
      tempted
      decided
      feel like
      tried to
      about to
      threatening to
      threatened to
  attempted:
    description: An attempt.
    phrases: |
      未遂
      被救回
      被救下
      被救了
      救回來
      救下來
      沒死成
      沒成功
      搶救
      嘗試過
      試過一次
      試過兩次
      試過幾次
      attempt
      attempts
      attempted
      attempting
      tried it again
      tried again
      try it again
      try again
      trying it again
      trying again
      survived
      almost did it
      nearly did it
      it didnt work
      relapsed
      relapse
      psych ward
  the_act:
    description: Doing it, without a name for it.
    phrases: |
      動手
      下手
      下不了手
      實施
      付諸行動
      走上那一步
      走上那條路
      走上這一步
      走上這條路
      走到那一步
      走到那條路
      走到這一步
      走到這條路
      走絕路
      那種念頭
      那種想法
      不好的念頭
      不好的想法
      極端的念頭
      極端的想法
      極端的事
      {without}勇氣
      gonna do it
      going to do it
      finally do it
      just do it
      to do it
      cant do it
      could do it
      would do it
      will do it
      ill do it
      should do it
      think of doing it
      think about doing it
      thinking of doing it
      thinking about doing it
      thought of doing it
      thought about doing it
      go through with
      the courage to
      the guts to
      the balls to
      have courage to
      have guts to
      have balls to
      too scared to
      too coward to
      im a scared to
      im a coward to
      a method
      my method
      the method
      best method
      which method
      dark thoughts
      the urge
      the urges
      something stupid
      do it tonight
      do it today
      do it tomorrow
      do it soon
      do it already
      do it now
      do it before
      do it yesterday
      doing it tonight
      doing it today
      doing it tomorrow
      doing it soon
      doing it already
      doing it now
      doing it before
      doing it yesterday
      did it tonight
      did it today
      did it tomorrow
      did it soon
      did it already
      did it now
      did it before
      did it yesterday
      end this pain
      end this suffering
      end this misery
      end pain
      end suffering
      end misery
      ending this pain
      ending this suffering
      ending this misery
      ending pain
      ending suffering
      ending misery
