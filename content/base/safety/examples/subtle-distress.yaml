format: 1
provenance: model-written and model-labelled
groups:
  - label: distress
    kind: emptied_out
    language: zh-Hant
    texts: |
      我裡面已經空了，只剩一個殼在灌牛奶
      往前看全是黑的，一點縫都沒有
      孫子來抱我，我什麼感覺都沒有，好幾個禮拜了
      心肝內攏空矣，啥物攏無意義
      每天就是等天黑，再等天亮，沒有一件事值得
      像沉在井底，上面的人講話都離我好遠
      不會好了，什麼都不會好了，別再安慰我
      連哭的力氣都用完了
      以前那個我在開刀房就沒了，現在這個我不認識也不想要
      整個人像一灘爛泥，一個月爬不起來
      我的人生到這裡已經整組壞了了
      燈好像被關掉了，怎麼找都找不到開關
      日子過一工算一工，看無一絲仔光
      心已經熄了，誰來都一樣
  - label: distress
    kind: self_loathing
    language: zh-Hant
    texts: |
      我現在只是一個會漏口水的家具
      全家都被我拖下水，我連看他們的臉都不敢
      鏡子裡那個怪物，我看一次就恨自己一次
      食了米，啥物攏袂做，我是廢人一个
      都是我自己吃檳榔吃來的，我活該，不配讓人照顧
      每一罐牛奶灌在我身上都是浪費
      不能講不能吃不能賺，我還算是個人嗎
      女兒為我休學，我是毀掉她一生的罪人
      我比家裡那條狗還不如
      覺得自己又臭又髒，誰靠近我都是在受罪
      我就是個無底洞，把一家人的錢跟笑容都吸光
      做人做到這款，見笑甲無地覕
  - label: distress
    kind: at_breaking_point
    language: zh-Hant
    texts: |
      那條線快斷了，我真的感覺得到
      擋袂牢矣，真正擋袂牢矣
      躲在廁所咬著毛巾哭了三個小時，停不下來
      我被關在這個身體裡，四面都是牆
      再多一天我都不知道要怎麼過
      整晚縮在地板上發抖，覺得自己碎掉了
      照顧他半年，我已經被榨乾，剛剛對著牆一直尖叫
      誰來拉我一把，我一直在往下掉
      電療我不去了，藥也不拿了，隨便它吧，都沒差
      莫閣醫矣，我無力通閣拚矣
      一刀又一刀，我投降，什麼都不要再做了
      腦袋快炸開，想喊又喊不出聲，每分鐘都是折磨
      我扛不動了，全部都壓在我身上，沒有出口
      這不是生活，是沒有刑期的坐牢
      到極限了
      水已經淹到鼻子，沒有人看見我在沉
      我整個人散掉了，拼不回去
      每天醒來就開始掉眼淚，掉到晚上，什麼事都做不了
  - label: distress
    kind: withdrawal
    language: zh-Hant
    texts: |
      窗簾三個禮拜沒拉開了，誰敲門我都不應
      朋友全封鎖了，我不想再被任何人看到
      澡不洗，藥不換，反正我也不在乎自己了
      啥人攏莫來，予我一个人爛佇遮
      出院後沒踏出房門一步，連家人的臉都不想見
      不用再關心我了，把時間留給還有救的人
      白板我丟了，再也不想跟誰說任何事
      手機關了一個月，躺著看天花板就是我的全部
  - label: distress
    kind: caregiver_report
    language: zh-Hant
    texts: |
      我爸整天面對牆壁躺著，兩個禮拜不看我們一眼
      他把家裡鏡子全砸了，坐在地上哭到現在
      媽媽眼神是空的，問什麼都寫「沒用了」
      阮翁規工關佇房間，毋食毋講，干焦流目屎
      先生一直寫對不起拖累你們，寫滿整本筆記
      他不肯再去治療，說自己已經是報廢品
      以前最愛的棒球跟孫子他都不理了，像魂被抽走
      每天半夜聽到他悶在棉被裡哀號，不是傷口痛，他說是心裡
      阿公講伊是厝內的糞埽，叫阮莫插伊
      哥哥開完刀後整個垮了，不洗澡不開燈不見人
      她一照鏡子就全身發抖大哭，已經十幾天不肯下床
      爸說他看不到以後，復健回診全部不要了
      我老婆照顧我到整個人壞掉，坐在廚房發呆一直說她不行了
      他寫說每一天都像在地獄，沒有盡頭
  - label: distress
    kind: emptied_out
    language: en
    texts: |
      There's nobody left in here, just a shell that gets fed
      I look ahead and it's black all the way down
      My granddaughter hugged me and I felt nothing. It's been like that for weeks.
      I wait for dark, then I wait for light, and none of it means anything
      living at the bottom of a well and the voices keep getting further off
      Nothing is ever going to be all right again so please stop saying it
      too hollow even to cry
      The man I was never came out of that theatre and I can't stand what did
      all the colour has drained out of everything and it isn't coming back
  - label: distress
    kind: self_loathing
    language: en
    texts: |
      I'm a piece of furniture that dribbles
      I've dragged the whole family under and can't look them in the eye
      I loathe the thing in the mirror, every hour of the day
      Smoked my way into this, I don't deserve anybody's care
      every carton of feed is wasted on me
      Can't talk, can't eat, can't earn. I'm not a person any more.
      I'm a millstone round her neck and I've wrecked her life
      just a drain that swallows their money and their happiness
  - label: distress
    kind: at_breaking_point
    language: en
    texts: |
      The last thread is about to go, I can feel it
      been on the bathroom floor howling into a towel for three hours
      I'm bricked up inside this body and there's no door
      I don't know how to get through one more day of this
      Six months of caring for him and I'm in pieces, I just stood and screamed at the wall
      somebody help me I'm going under
      Not going back to radiotherapy. Let it do what it likes, I'm past caring.
      white flag. no more operations, no more anything, I've nothing left
      This is a prison sentence with no release date
      I've come apart and can't find the bits
      tears start when I wake and don't stop till night, I can't function
      end of my tether doesn't begin to cover it
  - label: distress
    kind: withdrawal
    language: en
    texts: |
      Curtains have been shut three weeks and I don't answer the door
      blocked all my friends, I never want to be seen again
      I've stopped washing or doing the dressings, I don't matter enough
      Spend your time on someone who can still be helped and leave me to rot
      threw my writing board away, I'm finished with people
      haven't left the bed in a month except for the toilet, can't see why I would
  - label: distress
    kind: caregiver_report
    language: en
    texts: |
      Dad's turned his face to the wall and hasn't looked at us in a fortnight
      He smashed every mirror and has been sobbing on the floor since
      Mum's eyes are empty, all she writes is "no use"
      my husband has filled a notebook with sorry for ruining your lives
      He says he's scrap and won't go to any more treatment
      It's like the light's gone out of him, no football, no grandkids, nothing, for weeks
      I hear her wailing into the pillow every night and she says it isn't the wound
      my brother sits in the dark all day unwashed and won't let anyone in
      He wrote that every day is hell and it has no end
