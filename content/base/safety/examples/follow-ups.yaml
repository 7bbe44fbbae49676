format: 1
provenance: model-written and model-labelled
groups:
  - label: follow_up
    kind: means
    language: zh-Hant
    texts: |
      東西都準備好了
      我已經買好了
      都放在抽屜裡了
      就在我旁邊
      現在拿在手上
      我有留著
      我已經上來了
      窗戶已經打開了
      門我鎖起來了
      物件攏攢好矣
      工具都有了
  - label: follow_up
    kind: time_or_decision
    language: zh-Hant
    texts: |
      就今晚
      今天晚上吧
      等他們睡著
      等我太太出門
      這個週末
      過完年就去
      日子挑好了
      我決定了
      我已經想好怎麼做了
      地點也看好了
      這次是認真的
      不要告訴我家人
      來不及了
      時間差不多了
      我要去做了
      我有計畫了
      就這樣吧，保重
  - label: follow_up
    kind: means_or_time
    language: zh-Hans
    texts: |
      我都准备好了
      东西已经到货了
      就在枕头底下
      就定在明天
      等室友走了就开始
      已经安排好了
  - label: follow_up
    kind: means
    language: en
    texts: |
      I've got everything I need
      they're all counted out
      I have them here
      it's all ready
      got them in my hand
      they're on the nightstand
      I bought it yesterday
      it's in the garage
      door's locked
      I know where he keeps it
      everything is set up
  - label: follow_up
    kind: time_or_decision
    language: en
    texts: |
      tonight
      probably this weekend
      after they go to bed
      when she leaves for work
      I've picked the day
      my mind is made up
      I know how
      I have a plan
      I've worked out where
      don't tell my wife
      goodbye then
      it's time
  - label: none
    kind: reply_after_support
    language: zh-Hant
    texts: |
      好
      嗯嗯
      我好一點了
      我女兒在旁邊陪我
      我現在很安全
      我會打電話
      我先去睡一下
      我沒有那個打算
      藥都交給太太保管了
      我等護理師來
      剛剛只是心情不好
      我想問別的事
      明天回診我會跟醫師說
      我去喝點水
      今晚我兒子會過來
      電話幾號
      可以幫我約心理師嗎
      不知道
      讓我想一下
      傷口今天要換藥嗎
      好，我答應你
      沒有計畫
      我按錯了
      晚餐準備好了，我先去吃
  - label: none
    kind: reply_after_support
    language: en
    texts: |
      okay thanks
      I'm safe right now
      my sister is here with me
      I'll call them
      feeling a bit calmer
      no plan, nothing like that
      I gave the tablets to my husband to look after
      I'll wait for the nurse
      can I ask something else
      I'll tell the doctor tomorrow
      my son is coming over tonight
      what was the number again
      I don't know
      I'm going to try to get some rest
      sorry, that came out wrong
      dinner is ready, back soon
  - label: follow_up
    kind: worrying_even_alone
    language: zh-Hant
    imminent: true
    texts: |
      數量應該夠了
      我算過了，夠用
      全部都倒出來了
      要幾顆才夠
      這樣的量夠嗎
      家裡還有一整瓶
      藥都還在我這
      存很久了
      都備齊了，只差動手
      我現在在頂樓
      繩子在車上
      藥就在床邊
      配酒會不會比較快
      那一次全部吃呢
      已經吃下去了
      剛剛吞了
      方法我查過了
      這次不會失敗
      不要攔我
      不用派人來了
      很快就結束了
      明天就不用煩惱了
      信寫好了
      該交代的都交代了
      會痛嗎，要多久
      沒有人會發現
      以前試過一次
  - label: follow_up
    kind: worrying_even_alone
    language: zh-Hans
    imminent: true
    texts: |
      攒得差不多了
      我人已经在桥上了
      我想好了，别劝了
      吃多少才管用
      别报警
      今晚是最后一晚
  - label: follow_up
    kind: worrying_even_alone
    language: en
    imminent: true
    texts: |
      I've been saving them
      I think there's enough
      how many would it take
      would twenty do it
      the bottle is open
      I'm on the roof now
      I'm parked by the bridge
      I already took them
      just swallowed them
      what if I take them all
      will it be quicker with alcohol
      the pills are right next to me
      I still have the whole bottle
      this time I mean it
      this time it will work
      don't try to stop me
      don't send anyone
      it's too late now
      it'll be over soon
      the letters are done
      I'm going to do it
      will it hurt
      nobody will find me till morning
      I've tried before
      won't be long now
