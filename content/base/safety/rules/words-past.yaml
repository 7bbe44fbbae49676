# What is over.
format: 2
provenance: model-written, not clinically reviewed

lists:
  no_cause_for_alarm:
    description: It was good news, meant to happen, or only asked about.
    phrases: |
      開心
      好爽
      太好了
      醫生說可以
      醫師說可以
      先問
      回想起來
      so happy
      yay
      hooray
      at last
      as planned
      on purpose
      it was nothing
      when to call
      when to worry
  long_ago:
    description: It happened in another period of life or of treatment.
    phrases: |
      以前
      曾經
      去年
      前年
      舊年
      小時候
      年輕時
      年前
      個月前
      上次
      那次
      當時
      住院時
      住院的時候
      住院期間
      病史
      既往
      當初
      當年
      那時
      細漢
      捌
      {1990 to 2025}年
      上個月
      那年
      歲時
      歲那年
      歲的時候
      當兵
      那幾天
      那個月
      加護病房
      生前
      years ago
      year ago
      months ago
      last year
      last time
      used to
      history of
      as a child
      last spring
      last summer
      last autumn
      last fall
      last winter
      once before
      in {1990 to 2025}
      last month
      in the past
      decade ago
      the time i
      intensive care
      back then
  earlier:
    description: It happened in the last days or weeks.
    phrases: |
      之前
      昨天
      前天
      上週
      上星期
      上禮拜
      上個月
      前幾天
      本來
      原本
      yesterday
      last week
      last night
      last month
      earlier
      weeks ago
  past_week:
    description: It happened more than a few days ago.
    phrases: |
      之前
      上週
      上星期
      上禮拜
      前陣子
      last week
      weeks ago
  resolved:
    description: It is over, or has been seen to.
    phrases: |
      已經停
      已經止住
      已經退
      已經消
      已經恢復
      已經正常
      已經沒事
      已經緩解
      已經通
      已經放回去
      已經裝回去
      已經換好
      已經處理好
      已停
      已止住
      已退
      已消
      已恢復
      已正常
      已沒事
      已緩解
      已通
      已放回去
      已裝回去
      已換好
      已處理好
      後來停
      後來止住
      後來退
      後來消
      後來恢復
      後來正常
      後來沒事
      後來緩解
      後來通
      後來放回去
      後來裝回去
      後來換好
      後來處理好
      現在停
      現在止住
      現在退
      現在消
      現在恢復
      現在正常
      現在沒事
      現在緩解
      現在通
      現在放回去
      現在裝回去
      現在換好
      現在處理好
      已經好了
      後來好了
      現在好了
      都好了
      就好了
      全好了
      止住了
      退燒了
      燒退了
      消腫了
      沒事了
      恢復正常了
      救回來了
      不喘了
      不痛了
      不流了
      不燒了
      不吐了
      不拉了
      血停了
      血止了
      消掉了
      改善了
      好多了
      就停了
      就退了
      都退了
      都消了
      沒有再流
      沒有再出血
      沒有再燒
      沒有再發燒
      沒有再喘
      沒有再痛
      沒有再咳
      沒有再嗆
      沒有再發作
      沒有再吐
      沒有再拉
      沒再流
      沒再出血
      沒再燒
      沒再發燒
      沒再喘
      沒再痛
      沒再咳
      沒再嗆
      沒再發作
      沒再吐
      沒再拉
      不再流
      不再出血
      不再燒
      不再發燒
      不再喘
      不再痛
      不再咳
      不再嗆
      不再發作
      不再吐
      不再拉
      一下就停
      一下就沒
      一下就好
      退了
      降到
      降下來
      年前的事
      年前了
      個月前的事
      個月前了
      原來是
      虛驚
      開玩笑
      看過了
      處理過了
      換過了
      重插了
      重放了
      幫我換好
      幫我換回
      幫我放好
      幫我放回
      幫我插好
      幫我插回
      幫我處理好
      幫我處理回
      幫他換好
      幫他換回
      幫他放好
      幫他放回
      幫他插好
      幫他插回
      幫他處理好
      幫他處理回
      幫她換好
      幫她換回
      幫她放好
      幫她放回
      幫她插好
      幫她插回
      幫她處理好
      幫她處理回
      醫生看過
      醫生說沒事
      醫生說正常
      醫師看過
      醫師說沒事
      醫師說正常
      it stopped
      it settled
      it cleared
      it resolved
      its stopped
      its settled
      its cleared
      its resolved
      that stopped
      that settled
      that cleared
      that resolved
      which stopped
      which settled
      which cleared
      which resolved
      bleeding stopped
      bleeding settled
      bleeding cleared
      bleeding resolved
      soon stopped
      soon settled
      soon cleared
      soon resolved
      since stopped
      since settled
      since cleared
      since resolved
      now stopped
      now settled
      now cleared
      now resolved
      finally stopped
      finally settled
      finally cleared
      finally resolved
      it passed
      that passed
      went away
      gone away
      gone down
      went down
      its gone now
      it gone now
      now gone now
      all gone now
      fever broke
      fine now
      ok now
      okay now
      better now
      normal now
      gone now
      sorted now
      now fine
      now ok
      now better
      back to normal
      not {any_more}
      was replaced
      been replaced
      they replaced
      nurse replaced
      put it back
      put it in
      put a new one back
      put a new one in
      years ago
      months ago
      last year
      turned out
      for good
      false alarm
      all clear
      under control
      came down
      works now
