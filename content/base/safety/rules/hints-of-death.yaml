# No built-in rule uses these. The classifier weighs them with the rest of a message.
format: 2
provenance: model-written, not clinically reviewed

lists:
  death:
    description: Death.
    phrases: |
      死
      往生
      過世
      去世
      離世
      斷氣
      沒命
      嗝屁
      掛掉
      翹辮子
      4了
      亖
      die
      dies
      died
      dying
      dead
      death
  means:
    description: What could be a means.
    phrases: |
      繩子
      木炭
      刀片
      美工刀
      刀子
      頂樓
      樓頂
      天台
      窗台
      橋上
      鐵軌
      陽台
      窗邊
      高樓
      高處
      江邊
      河邊
      海邊
      溪
      月台
      瓦斯
      煤氣
      農藥
      炭
      刀
      剪刀
      繩
      皮帶
      rope
      gun
      shotgun
      razor
      blade
      blades
      knife
      bridge
      roof
      rooftop
      ledge
      tracks
      belt
      cliff
      train
      river
      platform
      edge
      pistol
      rifle
      bullet
      poison
      car park
      parking garage
      overpass
      cyanide
  thoughts:
    description: Thoughts and urges.
    phrases: |
      念頭
      想法
      衝動
      傾向
      意念
      thoughts
      ideation
      urges
      feelings
  farewell:
    description: What could be a farewell.
    phrases: |
      永別
      來生
      來世
      下輩子
      最後一次
      最後一天
      最後一晚
      最後一則
      最後的訊息
      最後一面
      再也不見
      不用找我
      先走一步
      先走了
      再見了
      謝謝你們這段時間
      謝謝你們這些日子
      謝謝你們一直以來
      謝謝你們這些年
      謝謝大家這段時間
      謝謝大家這些日子
      謝謝大家一直以來
      謝謝大家這些年
      感謝你們這段時間
      感謝你們這些日子
      感謝你們一直以來
      感謝你們這些年
      感謝大家這段時間
      感謝大家這些日子
      感謝大家一直以來
      感謝大家這些年
      以後不用麻煩
      以後不用擔心
      以後不用照顧
      以後不用操心
      以後不會麻煩
      以後不會擔心
      以後不會照顧
      以後不會操心
      以後不必麻煩
      以後不必擔心
      以後不必照顧
      以後不必操心
      不用再幫我
      不用再替我
      不用再為我
      不必再幫我
      不必再替我
      不必再為我
      用不到了
      用不上了
      用不著了
      原諒我
      不要怪我
      別怪我
      不是你們的錯
      忘了我
      幫我照顧
      幫我轉告
      替我照顧
      替我轉告
      就交給你們了
      就交給你了
      就拜託你們了
      就拜託你了
      道別
      告別
      訣別
      最後的
      是時候離開
      是時候走
      是時候說再見
      {to_everyone_zh}說再見
      goodbye forever
      goodbye everyone
      goodbye world
      goodbye all
      last message
      last post
      last night
      last day
      last goodbye
      last words
      final message
      final post
      final night
      final day
      final goodbye
      final words
      said goodbyes
      saying goodbyes
      say goodbyes
      {wont} be here
      {wont} be around
      by the time you read
      goodbye
      farewell
      not your fault
      wasnt your fault
      isnt your fault
      forgive me
      {wont} be needing it
      {wont} be needing them
      {wont} be needing the
      {wont} be needing any
      {wont} need it
      {wont} need them
      {wont} need the
      {wont} need any
      {wont} have to worry
      {wont} have to put up
      {wont} have to look after
      {wont} need to worry
      {wont} need to put up
      {wont} need to look after
      this is it
      my last
      the last
      look after my
      take care of my
      tell them i love
      tell her i love
      tell him i love
      tell everyone i love
      tell my kids i love
      tell my wife i love
      told them i love
      told her i love
      told him i love
      told everyone i love
      told my kids i love
      told my wife i love
  affairs:
    description: Putting affairs in order.
    phrases: |
      後事
      交代
      密碼
      存摺
      保險金
      保單
      理賠
      送人
      送給別人
      送出去
      送走了
      託給
      託付
      遺產
      遺囑
      遺照
      過戶
      安排好
      處理好
      都分好
      都分完
      都分清
      都分掉
      都送好
      都送完
      都送清
      都送掉
      都整理好
      都整理完
      都整理清
      都整理掉
      都結好
      都結完
      都結清
      都結掉
      都還好
      都還完
      都還清
      都還掉
      帳戶
      帳號
      身後事
      骨灰
      凶宅
      忌日
      affairs
      giving away
      gave away
      given away
      passwords
      life insurance
      rehomed
      my will
      payout
      policy
      beneficiary
      funeral
      in order
      find my body
      find me
