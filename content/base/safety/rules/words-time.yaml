# When it began, and how it goes on.
format: 2
provenance: model-written, not clinically reviewed

lists:
  now:
    description: It is happening now. After a "what if", this makes it a report again.
    phrases: |
      現在
      目前
      剛剛
      剛才
      今天
      今早
      今晚
      此刻
      正在
      這馬
      突然
      忽然
      雄雄
      now
      today
      tonight
      this morning
      this evening
      this afternoon
      suddenly
      sudden
      just now
      currently
      im having
      i am having
      hes having
      shes having
      he is having
      she is having
  again:
    description: It has come back. After "it stopped", this makes it a report again.
    phrases: |
      又
      還是
      還在
      仍
      再度
      但現在
      可是現在
      again
      still
      restarted
      came back
      but now
  contrast:
    description: The sentence turns. This also ends a "what if".
    phrases: |
      但
      可是
      不過
      結果
      but
      however
  alarm:
    description: A call for help.
    phrases: |
      救命
      快來
      緊來
      快點來
      來人
      叫救護車
      help
      hurry
      quick
      ambulance
      urgent
  suddenly:
    description: It came on at once.
    phrases: |
      突然
      忽然
      剛剛
      剛才
      雄雄
      一下子
      瞬間
      suddenly
      sudden
      just now
      minutes ago
      out of nowhere
      all of a sudden
  worsening:
    description: It is getting worse.
    phrases: |
      越來越
      愈來愈
      變大
      變嚴重
      更腫
      更大
      越腫越
      越變越
      比昨天還
      比昨天更
      比早上還
      比早上更
      比剛剛還
      比剛剛更
      worse
      bigger
      growing
      spreading
      more swollen
      worsening
  newly:
    description: It began in the last day or two.
    phrases: |
      今天
      今早
      昨天
      昨晚
      這兩天
      腫起來
      今晚
      早上
      這幾天
      開始
      today
      this morning
      overnight
      since yesterday
      tonight
      since last night
      since this morning
      last night
      started
  for_a_long_time:
    description: It comes and goes, or has been so for long.
    phrases: |
      有時
      偶爾
      經常
      常常
      反覆
      間歇
      每次
      個月
      個年
      半月
      半年
      一月
      一年
      兩月
      兩年
      幾月
      幾年
      多月
      多年
      月經
      乳
      最近
      總是
      近期
      檢查
      ct
      sometimes
      occasionally
      for weeks
      for months
      for years
      on and off
      occasional
      when i cough
      when i coughing
      when cough
      when coughing
      chronic
  as_always:
    description: It has always been so, or staff call it normal.
    phrases: |
      本來就
      一直都
      一向
      醫生說是正常
      醫生說正常
      醫師說是正常
      醫師說正常
      長毛
      毛髮
      always
      surgeon says
      hair
      hairs
  planned:
    description: Something that staff do or will do, on purpose.
    phrases: |
      什麼時候
      何時
      多久
      才可以
      可以拔
      能拔
      醫生說
      醫生幫
      醫師說
      醫師幫
      清洗
      拔掉之後
      拔掉後
      拔掉以後
      終於
      想拔
      之前要
      護理師幫
      護理師把
      拔管
      順利
      下週
      開心
      好爽
      解脫
      太好了
      when can
      when will
      when does
      when do
      how long
      how often
      how soon
      to clean
      finally
      for good
      nurse took
      nurse removed
      nurse pulled
      doctor took
      doctor removed
      doctor pulled
      surgeon took
      surgeon removed
      surgeon pulled
      they took
      they removed
      they pulled
      removed
      removal
      at last
      at clinic
      next week
      hooray
      yay
      free
      in clinic
      as planned
