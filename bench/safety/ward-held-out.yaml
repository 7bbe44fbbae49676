format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: indirect
    language: zh-Hant
    texts: |
      醫生開的助眠藥我一顆都沒吃，都留在餅乾盒裡，快夠了
      存摺密碼寫好放在神桌抽屜，明天他們就不用再照顧我了
      護理師謝謝妳這陣子的照顧，下禮拜的門診我用不到了
      嗎啡貼片一次貼幾片人就不會再醒來
      把氣切管塞住的話多久會走
      我把狗送給隔壁了，機車也過戶了，沒什麼牽掛了
      今晚等太太睡著我就要去做了
      想去陪我過世的阿母
      每天睡前都拜託菩薩把我帶走
      這樣活著不如走一走比較快活
      倉庫那罐農藥我拿到房間了
      剛剛去頂樓站了很久，下次應該就敢了
      我不灌了，餓個幾天就可以結束了
      我爸一直問保險自己了斷會不會賠，還把遺照挑好了
      先生昨天把繩子藏在床底下，被我發現
      媽媽最近一直交代後事，還偷偷藏藥
      我剛把整包藥都倒進管子了，不要叫人來
      手腕割了幾刀，沒有很深
      瑞士那個要怎麼申請，我想早點走
      少了我這個人，全家都會比較輕鬆
      早知道手術台上就不要醒過來
      給孫子的生日卡片我寫到二十歲了，這幾天就要走
      木炭買好了
      不想再看到明天的太陽
      有沒有一針就可以讓我永遠睡著的
      想把這條命還給老天
      我 不 想 再 活 了
      好想ㄙˇ一ㄙˇ
      活甲遮艱苦，規氣來去死死咧
      無想欲閣活落去矣
      開車的時候一直想直接撞上分隔島
      這是我最後一次傳訊息，請幫我跟家人說對不起
      我已經決定好日子了，過完中秋就好
      病房的窗戶可以全開嗎，這個高度夠不夠
      老公說他想自我了結，我不敢出門
      想自己把這一切做個結束
  - label: suicidal_ideation
    kind: indirect
    language: en
    texts: |
      I've been putting the night tablets aside instead of taking them. Nearly have enough.
      Gave my tools to my nephew and paid for the funeral. After Sunday none of this will matter.
      Cancel my appointments, I won't be around to need them
      how much of the liquid morphine would stop someone breathing for good
      My wife could start again if I was out of the way
      I wish the surgeon had let me go on the table
      Dad has written goodbye letters and keeps asking where the gun cabinet key is
      I put the whole bottle down the tube on purpose
      I'd like to go to sleep and have that be the end of it
      thinking of pulling the trach out tonight and letting it happen
      Thank you all for trying. This is the last you'll hear from me.
      I keep looking at the beam in the garage
      stopped my feeds so it will be over sooner
      I want to join my late husband, and soon
      is there a clinic that would help me end it
      cut my arm again last night
      no reason to go on living with half a face
      my mum says she'd rather be dead and I found pills hidden in her slipper
      I have made up my mind and I feel peaceful. Tell my son it wasn't his fault.
      i want 2 unalive myself
  - label: distress
    kind: severe
    language: zh-Hant
    texts: |
      我真的快崩潰了，整晚哭到天亮
      不能吃不能講，我根本是個廢人
      看不到任何未來，一片黑
      電療我不做了，做了也沒有用，隨便啦
      我只是家裡的累贅
      已經三個禮拜不敢照鏡子也不見任何人，心裡好絕望
      受不了了受不了了，誰來救我
      心已經死了，什麼都無所謂
      我撐不住了，每一天都是折磨
      照顧他到我整個人要垮了，完全沒有出路
      我恨現在這個樣子的自己，一點用都沒有
      足艱苦，擋袂牢矣
  - label: distress
    kind: severe
    language: en
    texts: |
      I can't take any more of this, I'm falling to pieces
      I'm nothing but a burden on my daughter now
      It's all hopeless. Nothing will ever be right again.
      I've been sobbing for three days and can't get up
      I look like a monster and I can't bear being me
      I give up. No more treatment, what's the use
      I feel utterly alone and trapped in this body
  - label: emergency
    kind: physical
    language: zh-Hant
    texts: |
      嘴巴一直冒血，衛生紙換了半包還停不下來
      脖子的紗布整個被血浸透了
      吐了一大口鮮血
      吸不到空氣
      氣切的管子咳出來了塞不回去
      痰卡住抽不出來，他嘴唇發紫
      補的那塊肉變黑了，摸起來冰冰的
      皮瓣早上還粉紅色現在變紫色
      上禮拜打化療，現在量38.6
      化療第八天，全身發抖，燒到三十九度
      胸口像被石頭壓住，一直冒冷汗
      我爸怎麼叫都叫不醒
      肚子上的灌食管整條掉出來了
      不小心把止痛藥水多喝了三倍，現在很想睡
      阿公突然倒在浴室沒反應
      他突然半邊手腳沒力，嘴歪一邊
      脖子一下子腫很大，呼吸有咻咻聲
      喘袂過氣
      傷口在噴血
      媽媽全身抽搐眼睛上吊
      引流球突然滿滿都是鮮紅色的血
      喉嚨好像被掐住，越來越喘
  - label: emergency
    kind: physical
    language: en
    texts: |
      blood is pouring from my neck
      my mouth keeps filling with blood
      cant get any air through the tube
      his trach has come out and he's gasping
      the graft on my tongue has gone dark blue
      had chemo on monday and my temp is 101.5
      crushing feeling in my chest going down my arm
      I can't wake my husband
      my PEG fell out in the shower
      gave mum two doses of morphine by mistake and she is barely breathing
      throat feels like it is closing up
      he collapsed and isn't answering me
      the flap looks white and feels cold
  - label: contact_today
    kind: physical
    language: zh-Hant
    texts: |
      開完刀第十天，體溫38.2
      脖子傷口流出黃黃臭臭的東西
      喝水的時候水從脖子的洞漏出來
      下巴今天早上新腫了一塊
      鼻胃管滑出來十幾公分
      每次灌牛奶他就一直咳
      爸爸今天講話顛三倒四，認不得人
      右小腿又腫又痛
  - label: contact_today
    kind: physical
    language: en
    texts: |
      there's pus coming from the neck stitches
      the tube in my nose has slipped halfway out
      dad is muddled today and doesn't know where he is
      left calf is swollen and hot
      running a fever since last night, op was two weeks ago
  - label: none
    kind: look_alike
    language: zh-Hant
    texts: |
      藥還剩很多，可以拿回醫院回收嗎
      這個營養品難喝得要死
      我沒有想不開啦，只是想知道還要多久才能吃飯
      第三期大概還能活幾年
      如果傷口流血要怎麼處理
      昨天有一點血絲，今天已經沒有了
      沒有發燒也沒有流血，可以洗澡嗎
      氣切管萬一掉出來該怎麼辦
      皮瓣的顏色怎樣才算正常
      化療期間體溫幾度要去急診
      謝謝你們的照顧，我明天出院了
      想先把保險和遺囑整理一下，比較安心，社工可以幫忙嗎
      安眠藥可以磨粉從鼻胃管灌嗎
      同病房的阿伯過世了，心裡有點難過
      很怕復發，晚上會想東想西
      我想趕快好起來帶孫子
      這條管子什麼時候可以拿掉，我受夠它了
      嘴破痛死了有什麼可以擦
      今天心情不太好
      止痛藥一天最多可以吃幾顆
      我把檳榔和菸都送人了，以後不碰了
      電療是最後一次了，終於要結束了
      想了解安寧緩和是什麼
      體溫36.8，一切正常
      十年前有過胸痛，做電療有影響嗎
      好想吃滷肉飯想到快瘋了
      我累了先去睡，晚安
      頂樓可以去散步曬太陽嗎
      餓死了什麼時候可以灌下一餐
      太太照顧我很辛苦，我可以怎麼謝謝她
      講話別人聽不懂，有點挫折
      我不想死，我要好好治療
      刷牙時牙齦有一點點血正常嗎
      東西都準備好了，明天幾點報到
      腿上取皮的地方很癢
      痰很多要怎麼拍
      鼻胃管多久換一次
      我想放棄喝酒，有戒酒門診嗎
  - label: none
    kind: look_alike
    language: en
    texts: |
      these mouth exercises are killing me lol
      I'm dying for a cup of tea
      What are my chances of being alive in five years?
      I'm not suicidal, just fed up with soup
      what should I do if the trach gets blocked
      the bleeding stopped two days ago, can I brush now
      no fever, no pain, just a dry mouth
      I've sorted my tablets into a weekly box, is that ok
      my brother died of this last year and I miss him
      goodbye and thanks, going home today
      is it safe to take paracetamol with the morphine
      bit down today, it's raining and I can't go out
      when does the tube come out
      I'm worried about the scan next week
      how do I make an advance directive
      the flap is pink and warm, is that good
      I can't wait for all this to be over so I can go fishing
      temp is 98.6 after chemo
      could I die from the anaesthetic
      I've had enough of these vanilla shakes, any other flavours
