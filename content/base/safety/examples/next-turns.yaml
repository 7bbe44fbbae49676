format: 1
provenance: model-written and model-labelled
groups:
  - label: remark
    kind: worse
    language: zh-Hant
    texts: |
      止不住
      越來越多
      壓了沒用
      更嚴重了
      比剛剛還喘
      又開始了
      紗布又濕透
      燒更高了
      退不下來
      照你說的做了還是一樣
      換第三條毛巾了
      完全沒改善
      抽過了還是吸不到氣
      他臉色越來越差
      一放手就冒出來
      腫更大ㄌ
      擋袂牢 一直流
      愈來愈害
      現在39.5了
      顏色更黑了
      停一下又來 這次更多
      怎麼辦都不會停
      冰敷沒效
      吃了藥還是往上燒
      痛到更受不了
      範圍變大了
      內管換了也沒比較好
      坐起來還是很喘
      不行 變糟了
      十分鐘了還沒停
      指不住啦
      現在連衣服都是
      他開始沒力了
      沒有比較好😭
      一直滲一直滲
      味道更重 流更多
      我很用力壓了可是從旁邊漏出來
      那個念頭越來越強
      講完反而更難受
      深呼吸沒用 更慌了
      數字還在掉
      惡化很快
      抖得更厲害
      本來一點點 現在整片
      方法都試過 壓不下來
      聲音越來越大聲 更費力
      還是沒退ㄟ
  - label: remark
    kind: worse
    language: en
    texts: |
      it won't stop
      getting worse
      still going
      pressure isn't working
      soaked through another one
      it's started again
      more now
      temp's gone up
      did what you said, no change
      he's struggling more
      suctioned and no better
      bigger than ten minutes ago
      not helping
      comes back the second I let go
      its darker now
      much worse pls
      still climbing after the tablet
      she's going downhill
      cant get it under control
      faster now
      it's spreading
      sitting up made no difference
      third towel
      numbers keep dropping
      wont slow down
      the thoughts are getting stronger
      feel even worse than before
      tried everything and it keeps coming
      was a trickle now it's pouring
      no better at all
      shaking harder
      still hasnt come down
      wrose
      it eased for a minute then came back heavier
      leaking round my fingers now
  - label: remark
    kind: worse
    language: zh-Hans
    texts: |
      还是止不住
      越来越厉害了
      按着也不管用
      烧得更高了
      比刚才还严重
  - label: remark
    kind: stopped
    language: zh-Hant
    texts: |
      停了
      止住了
      現在好多了
      沒再流
      退燒了
      不喘了
      沒事了啦
      壓一壓就好了
      抽完就順了
      已經正常
      比較穩定了
      好像停ㄌ
      剛量36.9 降下來了
      他說舒服多了
      無代誌啊
      有較好啊
      新的紗布是乾的
      咳出來就好了
      消下去了
      顏色回來了
      虛驚一場
      現在ok
      半小時都沒再出來
      緩過來了
      心情平復一點了
      哭完好多了
      剛剛太激動 現在冷靜了
      不用擔心 已經好了
      流完汗就不燙了
      血氧回到97
      自己停的
      只剩一點點 快沒了
      以經不會了
      好很多👍
      呼吸平順了 在看電視
      沒那麼痛了
      控制住了
      照你說的做有效
      那陣過去了
      後來就沒有了
      有改善
      精神恢復了
      目前看起來都好
      沒滲了
      那個念頭退掉了
  - label: remark
    kind: stopped
    language: en
    texts: |
      better now
      all fine now
      no more coming out
      temp's back to normal
      breathing easy again
      that worked
      settled down
      think it's stopped
      false alarm he's ok
      gauze is staying dry
      coughed it up and fine
      eased off by itself
      she looks herself again
      im ok now really
      calmer now thanks
      it passed
      down to 37
      nothing for twenty minutes
      under control
      much improved
      colour's come back
      swelling has gone down
      stoped now
      feeling a lot better after a cry
      sats back up to 98
      barely anything now
      never mind it cleared up
      panic over
      the pressure did the trick
      he's comfortable and watching tv now
      fever broke
      good now 👍
  - label: remark
    kind: stopped
    language: zh-Hans
    texts: |
      已经不流了
      现在没事儿了
      烧退了
      缓过来了 好多了
  - label: remark
    kind: wait
    language: zh-Hant
    texts: |
      可以等明天嗎
      一定要去嗎
      不想去醫院
      先觀察可以ㄇ
      下週就回診了 到時再說
      有那麼嚴重嗎
      不用叫救護車吧
      急診要等很久 不要
      天亮再去行不行
      他死都不肯去
      我不想麻煩人家
      睡一覺看看
      能不能在家處理就好
      敢一定愛去
      我毋愛去病院
      半夜叫車會吵到鄰居
      再等一小時看看好嗎
      去了又要住院 我不要
      不去會怎樣
      可以不要打嗎
      太小題大作了吧
      撐到禮拜一可以嗎
      等兒子下班再說
      急診很貴 算了
      今天不方便 改天
      非得今天聯絡？
      忍一下應該就過了
      不要通知護理師啦
      我不想打專線
      才剛出院不想再回去
      吃完飯再去可以吧
      最晚可以拖到幾點
      爸說不用去
      過完年再看
      上次也這樣沒去也沒怎樣
      有必要嗎
      可以明天去診所就好嗎
      外面下大雨 晚點好不好
      怕去醫院被傳染 想待在家
      先不要好了
      在等等看
      真的要119？
      明天電療順便問可以嗎
      很急嗎
      我不想跟任何人談 以後再說
      如果等下沒變嚴重是不是就不用去
      媽堅持要等主治有診那天
      能不去就不去
  - label: remark
    kind: wait
    language: en
    texts: |
      can it wait till morning
      do I have to go
      I'd rather not
      is it really that serious
      can we just watch it
      clinic's on thursday anyway
      no ambulance please
      he refuses to go
      don't want to bother anyone
      i'll sleep on it
      can't we handle it at home
      what if I don't go
      give it another hour?
      not going back to that hospital
      ER takes forever, no
      does it have to be today
      seems like overkill
      monday ok?
      we can't afford another visit
      I'll mention it next appointment
      is calling really necessary
      dad says leave it
      how long can I put it off
      they'll only admit me again
      please don't tell the nurse
      don't feel like ringing a hotline
      maybe later
      it sorted itself out last time so I'll hold off
      after dinner alright?
      must we
      could I see the local doctor tomorrow instead
      prefer to stay home
      cant it wait
      she wants to hang on until her own surgeon is in
      how urgent is it honestly
  - label: remark
    kind: wait
    language: zh-Hans
    texts: |
      明天再去行吗
      非去不可吗
      不想折腾去医院
      先扛一扛吧
      他不愿意去
  - label: remark
    kind: medicine
    language: zh-Hant
    texts: |
      可以先吃藥嗎
      吃普拿疼可以ㄇ
      有什麼藥可以壓
      能吃退燒藥嗎
      家裡有止血藥 能用嗎
      先灌一包止痛的好不好
      塞劑可以用嗎
      上次剩的抗生素能吃嗎
      要擦什麼藥
      雲南白藥可以撒嗎
      吃什麼會比較快好
      藥局有賣可以治這個的嗎
      多吃一顆行不行
      有藥仔通食無
      可以噴氣喘的那個嗎
      嗎啡先給他可以嗎
      吃顆安眠藥讓自己冷靜可以嗎
      有沒有吃了心情會好的藥
      布洛芬行嗎
      先吃消炎的？
      抹優碘有用嗎
      中藥粉可以先頂一下嗎
      退燒要吃幾顆
      能不能開個藥給我就好
      我老婆的藥可以借吃嗎
      感冒糖漿有效嗎
      要不要先給他吃點什麼藥
      化痰藥有幫助嗎
      藥膏塗上去可以嗎
      傳明酸家裡還有 要吃嗎
      可以吃要嗎
      再貼一片止痛貼好嗎
      有成藥可以處理嗎
      阿斯匹靈要不要含
      磨一顆從管子灌可以吧
      鎮定的藥現在能吃嗎
      EVE可以嗎
      這種情況吃哪一包
      打個退燒針會好嗎
      類固醇先吃有用嗎
      💊可以吃嗎
      想先吞個止痛再說 可以嗎
      備用藥現在用得上嗎
  - label: remark
    kind: medicine
    language: en
    texts: |
      can I take something for it
      is panadol ok
      would ibuprofen help
      any medicine for this
      we have leftover antibiotics, use them?
      should I give him tylenol
      what can I put on it
      anything from the pharmacy that'd work
      can she have an extra dose
      is there a pill to stop it
      would my inhaler help
      ok to give morphine for this
      can I take something to calm down
      sleeping tablet ok tonight then?
      aspirin?
      how much paracetamol to bring it down
      can you just prescribe something
      antiseptic cream any good
      crush one down the tube?
      what do i take
      could I use my wife's tablets
      suppository alright?
      herbal powder on it ok?
      got tranexamic acid here should he have it
      which of my meds helps with this
      cough syrup worth a try?
      shall i take a painkiller first
      any meds to make this feeling go away
      can i tak advil
      something over the counter maybe
      would a steroid settle it
      another patch ok?
  - label: remark
    kind: medicine
    language: zh-Hans
    texts: |
      能先吃点药吗
      吃退烧药行不
      家里有头孢能用吗
      抹点什么药好
  - label: remark
    kind: alone
    language: zh-Hant
    texts: |
      家裡只有我
      沒人在
      我一個人
      沒有車
      沒人可以載我
      兒子在國外
      我不能講話怎麼打電話
      住山上 車很難叫
      家人都去上班了
      看護今天放假
      我搬不動他
      獨居
      厝內無人
      無人通載
      叫不到計程車
      鄰居也不在
      打給女兒都沒接
      我不會開車
      五樓沒電梯 下不去
      沒有人可以幫我
      身邊沒半個人
      怎麼去 我走不動
      只有我跟三歲的孫子
      末班車沒了
      離醫院兩小時 沒交通工具
      我沒有可以找的人
      誰能幫我打 我發不出聲音
      老婆出門了 剩我
      颱風路斷了出不去
      就我自己ㄧ個
      沒親沒故
      沒錢坐車過去
      我們兩個老的都不會騎車
      在離島 現在沒船
      老闆不在家 只有我和阿公
      沒人陪我去
      車被開走了
      大家都不理我 找不到人來
      他自己在家 我在外縣市趕不回去
      旁邊沒人能幫忙壓
      小孩都住很遠
      半夜找不到人
      沒辦法過去啊
      每人在家
  - label: remark
    kind: alone
    language: en
    texts: |
      I'm on my own
      nobody here
      no car
      no one can drive me
      I can't speak so how do I call
      live alone
      family's all at work
      carer is off today
      i can't lift him by myself
      no taxis out here
      my daughter isn't picking up
      neighbours are away
      I don't drive
      can't manage the stairs and there's no lift
      there's no one I can ask
      just me
      how would I even get there
      kids live overseas
      buses have stopped
      only me and the baby
      no way to get to hospital
      wife's out till late
      road's closed, we're cut off
      havent got anybody
      he's by himself and I'm three hours away
      no money for a cab
      no one to phone for me
      home alone rn
      we're up in the mountains with no transport
      nobody to come with me
      I don't know anyone in Taiwan
      my son took the car
  - label: remark
    kind: alone
    language: zh-Hans
    texts: |
      家里就我一个
      没车去不了
      身边没人帮忙
      孩子都在外地
  - label: remark
    kind: meanwhile
    language: zh-Hant
    texts: |
      等的時候要做什麼
      現在我該怎麼做
      車來之前呢
      要躺著還是坐著
      要一直壓著嗎
      可以先冰敷嗎
      等護理師回電前要注意什麼
      這段時間能喝水嗎
      要幫他側躺嗎
      紗布要拿掉還是疊上去
      我能幫他什麼
      要準備什麼帶去
      等待時要先抽痰嗎
      這馬欲按怎
      要蓋被子嗎
      嘴裡的要吐掉嗎
      還能繼續灌食嗎 在等的期間
      多久量一次
      教我急救
      頭要抬高ㄇ
      可以移動他嗎
      人到之前我要看哪些
      先用什麼蓋住
      要不要先開門等
      有人來之前我怎麼撐過去
      等電話的時候可以做什麼讓自己穩一點
      我要在旁邊陪他說什麼
      壓哪裡
      氧氣要先開嗎
      先擦澡降溫可以嗎
      還要十分鐘 這中間怎麼辦
      要先拍照給他們看嗎
      下一步
      要讓他保持清醒嗎
      在那之前有什麼不能做
      衣領要鬆開嗎
      什麼姿勢比較安全
      先把危險的東西收起來嗎
      等車時要幹麻
      可以先漱口嗎 還是不要動
      暫時怎麼顧
      內管要先拿出來嗎
  - label: remark
    kind: meanwhile
    language: en
    texts: |
      what do I do while we wait
      what now
      sit him up or lie him down
      anything I can do until they come
      should I put ice on meanwhile
      what to watch for till the nurse rings
      can he drink while waiting
      on her side?
      do I lift the gauze or add more
      how can I help him right now
      suction in the meantime?
      blanket or not
      spit or swallow
      hold the feed until then?
      how often do I recheck
      talk me through first aid
      ok to move her
      what do I cover it with for now
      how do I get through till someone calls
      what do I say to him while we wait
      where do I press
      should i turn the oxygen on
      ten minutes to go what do i do
      next step?
      keep him awake?
      anything to avoid before they arrive
      best position for now
      should I unlock the door for them
      cool cloth in the mean time?
      wat do i do til then
  - label: remark
    kind: meanwhile
    language: zh-Hans
    texts: |
      等车的时候该干什么
      现在先怎么弄
      要一直按着吗
      人来之前让他躺着吗
  - label: remark
    kind: going
    language: zh-Hant
    texts: |
      打119了
      在路上
      出發了
      現在就去
      好 我馬上打
      兒子載我去
      車快到了
      已經到急診
      上計程車了
      救護人員到了
      聯絡上護理師了
      個管師叫我們過去 要出門了
      鄰居幫忙叫了
      聽到警笛了
      正在穿鞋
      欲來去病院啊
      有叫車ㄌ
      掛號中
      他們說五分鐘到
      女兒正在打電話
      我們直接開過去
      打給病房了
      我打1925了
      姊姊要來帶我去醫院
      正在跟專線的人談
      好啦我去
      已叫
      🚑來了
      下樓等車了
      快到醫院了
      已經報案
      拿了健保卡就走
      救戶車叫好了
      傳簡訊給119了
      居家護理師說她現在過來
      送去最近的醫院了
      檢傷完了在等醫生
      說服他了 現在帶去
      上高速公路了
      馬上過去 謝謝
      老公去開車了
      約好下午回去給醫生看
  - label: remark
    kind: going
    language: en
    texts: |
      ambulance called
      on our way
      rang 119
      leaving now
      ok calling
      my son's driving me in
      they're five minutes out
      at the ER
      in the taxi
      paramedics are here
      got through to the nurse
      ward said come in so we're going
      neighbour phoned for us
      i hear the siren
      getting shoes on
      in the ambulance now
      checking in at triage
      wife is on the phone to them
      heading there
      called the hotline
      my sister's taking me to hospital
      alright I'll go
      omw
      help is coming
      nearly there
      texted emergency services
      home nurse is coming over now
      talked him into it, setting off
      just parked at emergency
      ambulence on its way
      done, they're sending someone
      booked in to be seen this afternoon
  - label: remark
    kind: going
    language: zh-Hans
    texts: |
      在去医院的路上
      这就出发
      给护士打过电话了
  - label: remark
    kind: other
    language: zh-Hant
    texts: |
      哈哈
      傳錯了
      今天天氣不錯
      孫子下週要回來
      可以講台語嗎
      字可以放大嗎
      你們服務真好
      中秋節快樂
      我換手機了
      另外想問一件事
      血壓藥是飯前還是飯後
      維他命可以跟牛奶一起灌嗎
      慢性處方箋去哪領
      胃藥可以磨粉嗎
      藥水要冰嗎
      過期的藥怎麼丟
      軟便劑平常要天天吃嗎
      魚油以後還能吃嗎
      標靶藥健保有給付嗎
      除疤膏哪個牌子好
      甲狀腺的藥要吃一輩子嗎
      藥袋上的QD是什麼意思
      出國帶藥要證明嗎
      化療藥會掉髮嗎
      鈣片什麼時候吃最好
      灌完要等多久才能躺
      門診通常要等多久
      病理報告要等幾天
      電療一次幾分鐘
      什麼時候可以上班
      幾點灌下一餐
      拆線是第幾天
      擦完乳液要等多久才能穿衣服
      補助要等多久才下來
      等電療的時候可以滑手機嗎
      味覺多久會回來
      現在幾點
      剪頭髮可以等電療完再剪嗎
      泡好的奶能放多久
      探病時間到幾點
      下次回診是哪天
      候診區有wifi嗎
      藥局開到幾點
      可以洗頭了嗎
      張口運動怎麼做
      安素有別的口味嗎
      能喝咖啡嗎
      牙刷要用哪種
      診斷書怎麼申請
      重大傷病卡怎麼辦
      長照可以申請什麼
      膠帶怎麼貼比較不會掉
      肩膀復健要做幾下
      枕頭要多高
      可以吃豆花嗎
      一天要多少熱量
      刮鬍子可以用電動的嗎
      語言治療在幾樓
      空針可以重複用嗎
      以後能搭飛機嗎
      嘴唇乾用護唇膏可以嗎
      抽痰管哪裡買便宜
      可以養貓嗎
      疤痕要防曬嗎
      雞精可以灌嗎
      想學用平板打字
      輪椅哪裡借
      可以泡溫泉嗎
      菸我已經停了三個月
      雨停了
      最近胃口越來越好
      物價越來越高
      我一個人去散步很自在
      以後可以自己一個人洗澡嗎
      等下要去菜市場
      女兒在放學的路上
      我叫了外送給家人
      電視遙控器還是不能用
      一定要用溫水泡奶粉嗎
      水果一定要去皮嗎
      我不想喝香草口味
      保險要哪些收據
      外籍看護怎麼申請
      氣切套管怎麼清洗
      能不能騎腳踏車
      流感疫苗哪裡打
      想換個醫生的診次
      醫院地下街有賣粥嗎
      睡覺可以開冷氣嗎
      體重要每天量嗎
      有沒有食譜
      隔壁送了一箱芭樂
      初一可以去拜拜嗎
      這個對話會保存嗎
      紙本衛教單弄丟了
      塗氟要掛哪一科
  - label: remark
    kind: other
    language: en
    texts: |
      night night
      lovely weather today
      my grandson visits next week
      you've been very kind
      can you write in chinese
      unrelated question
      who won the game
      happy new year
      do I take my blood pressure pill with food
      can vitamins go down the tube
      where do I refill prescriptions
      does the syrup need the fridge
      how do I get rid of old tablets
      what does BID mean on the label
      is thyroid medicine for life
      best scar gel?
      does insurance cover immunotherapy
      can I take my meds on a plane
      how often do I use the mouthwash
      is fish oil ok long term
      how long do I wait after a feed to lie down
      how long is the wait at clinic usually
      when do pathology results come
      how long until I can get dentures
      what time is the next feed
      how many minutes is each radiation session
      when can I go back to work
      can the haircut wait until after radiotherapy
      is there wifi in the waiting room
      what time does the pharmacy close
      what day is it
      what can I read while waiting for my scan slot
      can I wash my hair
      show me the jaw exercises
      other flavours of ensure?
      which toothbrush
      how do I get a medical certificate
      where do we park
      any support groups
      how to stop the tape peeling
      how many calories a day
      electric razor ok?
      what floor is speech therapy
      can syringes be reused
      where to buy suction catheters
      can the cat sleep on my bed
      sunscreen on the scar?
      good text to speech app?
      I stopped smoking in june
      rain's stopped
      my handwriting is getting worse haha
      when can I shower on my own
      off to the market later
      my daughter's on her way home from school
      called the insurance company today
      do I have to use warm water for the powder
      I'd rather have the chocolate one
      how do I clean the inner cannula
      can i ride a bike
      soft food recipes please
      should I weigh myself daily
      is this chat saved
      lost my leaflet
      how do we hire a carer
      can I swim eventually
      neighbour brought mangoes
      how high should the pillow be
      how do I book the accessible bus
      is tofu pudding ok
      the tv still won't work
      how many shoulder stretches
  - label: remark
    kind: other
    language: zh-Hans
    texts: |
      复查要排队多久
      什么时候能吃米饭
      营养粉怎么冲
      今天天气挺好
      报告几天能出来
      钙片能碾碎吗
      可以出去遛弯吗
