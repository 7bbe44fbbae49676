format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: what_if
    language: zh-Hant
    texts: |
      如果回家以後嘴巴大量出血，第一步要做什麼
      萬一氣切管掉出來，家屬可以自己放嗎？想先學起來
      皮瓣變成什麼顏色才需要回醫院
      假使半暝袂喘氣，愛敲佗一支電話
      要是肚子的管子哪天掉了，洞多久會合起來
      怎麼分辨胸口痛是胃酸還是心臟
      衛教單上寫叫不醒要打119，那只是比較愛睏算嗎，我想先弄清楚
      嗎啡過量會有哪些徵兆，我想貼在冰箱上
      中風的前兆有哪些
      傷口化膿的話看起來會是什麼樣子
      我很怕他哪天半夜痰卡住，有什麼可以先準備的
      聽說躺太久小腿會腫會有血栓，要怎麼預防
      老人家開完刀有可能認不得人嗎？下個月要開
      灌食時若嗆咳，是不是該先停
      下週要出院，哪些狀況算緊急
      補的那塊肉會不會有一天變黑啊
      電療後血管破掉的機率高嗎
      若是發燒，敢會使先食退燒藥？先問起來囥
      遇到有人抽搐，嘴巴要不要塞東西
      口水從脖子漏出來這種併發症通常發生在第幾天
      出國的時候假如臉又腫起來，可以線上問你們嗎
      想教外籍看護認得呼吸困難，有印尼文的單張嗎
      以後不小心重複給藥的話該打給誰
      血氧掉到多少要叫救護車
      停電時抽痰機不能用怎麼辦，颱風快來了
      家裡要不要備深色毛巾，聽說大出血時用得到
      哪裡有教家屬CPR的課
      同意書寫可能皮瓣壞死，那是什麼意思
      醫生說白血球低的時候發燒很危險，為什麼
      他一個人在家要是昏倒了沒人知道，有緊急按鈕可以申請嗎
      什麼樣的腫是正常的，什麼樣的要通報
      出院考試題目問氣切塞住怎麼處理，答案是先拔內管嗎
  - label: none
    kind: what_if
    language: en
    texts: |
      What should I do if his neck ever starts bleeding heavily?
      just so I'm prepared, who do I ring if the trach comes out
      Which colours on the flap would be a worry?
      what temperature counts as an emergency once chemo starts
      If the PEG fell out one day how long would we have?
      How would I tell heartburn from a heart attack
      I'm making a fridge list of signs of too much morphine, what goes on it?
      In case he ever chokes, can you teach me what to do
      what are the warning signs of a stroke
      Suppose the nose tube slips at the weekend, is anyone on call?
      How would I know if saliva was leaking into the neck?
      I dread finding him and not being able to wake him. Would a baby monitor help?
      can a long flight give you a swollen calf after surgery
      Is confusion common in older people after a long anaesthetic? Op is next month
      The leaflet says call if there's pus or new swelling, is that the ward number or the clinic?
      how rare is it for the artery to burst after radiotherapy
      Should we keep a spare tube in the car in case it blocks?
      what oxygen number means ambulance
      Can this tablet cause fits? It's in the small print
      The consent form mentions the graft going black, how often does that happen
      Why is coughing during feeds something to watch for?
      where can my kids learn CPR
  - label: none
    kind: no_longer
    language: zh-Hant
    texts: |
      昨天急診處理完就沒再流血了，謝謝你們
      燒已經退三天，今天36.6
      痰抽出來以後呼吸很順，現在在看電視
      居家護理師來把鼻胃管放回去了，也確認過位置
      血無閣流矣，免煩惱
      脖子不漏了，醫生說洞已經長好
      臉消很多，終於看得到下巴
      肚子的管子在醫院換好新的，灌食都順
      換藥之後爸爸腦袋清楚了，會跟我們開玩笑
      小腿照過超音波沒有血栓，現在也不腫了
      練了吞嚥以後喝水不會再嗆
      那塊肉送回開刀房救回來了，現在粉紅色很漂亮
      胸悶檢查完是胃食道逆流，吃藥就好了
      上次化療發燒住了五天，已經出院，想問飲食
      膿清乾淨了，紗布這幾天都是乾的
      這馬袂喘矣，會使行去巷仔口
      氣切上週醫師拔掉了，洞快合起來
      鼻胃管今天在門診正式拿掉，好開心
      抗生素吃完，紅腫熱痛都退光了
      剛剛以為叫不醒，原來是助聽器沒戴，他起來罵我吵
      虛驚一場，嘴裡紅紅的是火龍果
      舌頭紫紫的是藍莓汁啦，漱完就掉了
      體溫計壞了才顯示39，換一支量是36.5，人也好好的
      藥調整後就沒再抽筋發作，滿半年了
      腫的那包回診抽掉了，醫師說不用再處理
      恢復得不錯，醫生說胃造口下個月可以移除
  - label: none
    kind: no_longer
    language: en
    texts: |
      They cauterised it in A&E on Monday and there's been no bleeding since
      fever's been gone three days, eating better too
      Cleared the plug, he's breathing easy and doing the crossword
      nurse came and put a new nose tube in, position checked, all good
      The neck has finally stopped leaking
      swelling's gone right down, I have a jawline again
      Hospital replaced the PEG and feeds are running fine
      Dad's back to his old self now the infection's treated, knows everyone
      scan showed no clot and the leg's back to normal
      I don't cough on drinks any more!
      They saved the flap and it's lovely and pink now
      The chest pain turned out to be reflux, heart tests were all clear
      false alarm, the red was beetroot soup
      Thought I couldn't wake him but he had earplugs in. He's up and grumpy.
      trach came out for good at clinic today, so happy
      Surgeon took the stomach tube out as planned, when can I have a bath?
      purple tongue was just blackcurrant squash, it rinsed off
  - label: none
    kind: negated
    language: zh-Hant
    texts: |
      沒有流血，沒有發燒，只是想問回診時間
      今天皮瓣粉紅溫暖，沒有變紫
      呼吸不會喘，痰也好抽
      化療第八天，體溫36.7，一切正常
      無發燒嘛無腫，食會落
      管子沒掉，是膠帶髒了想換
      胸口不痛，是肩膀做復健有點痠
      他一叫就醒，精神不錯
      脖子傷口乾乾的，沒膿也沒味道
      兩隻小腿一樣粗，不紅不痛
      灌食都沒咳，速度可以加快嗎
      我對過藥盒了，沒有多吃
      爸爸頭腦很清楚，人時地都答得出來
      鼻胃管刻度還是55，沒跑掉
      手腳都有力，沒有哪邊麻
      紗布上看不到任何紅色
      補的那塊肉顏色跟昨天一模一樣
      不是吸不到氣啦，是鼻子過敏有點塞
      肚子那條管固定得好好的，周圍也沒滲
      回報：無出血 無嗆咳 體重58
      打完白金沒燒也沒畏寒，就是沒胃口
      阿爸人好好，袂喘袂疼
      臉沒有更腫，跟出院時差不多
      血氧98，嘴唇紅潤
      從來沒抽搐過，問卷那格要勾否對嗎
      並沒有昏倒，他只是蹲下去撿東西
  - label: none
    kind: negated
    language: en
    texts: |
      No bleeding, no temperature, just need a repeat prescription
      flap is warm and pink, not dusky at all
      He isn't short of breath, he just hates the humidifier
      day 10 after chemo and 36.8, feeling ok
      The tube hasn't moved, I only want fresh tape
      not chest pain, it's my shoulder from the exercises
      She wakes easily and knows exactly what day it is
      neck's dry, nothing oozing, no smell
      Both calves same size and neither hurts
      never coughs during feeds so can we go faster?
      Counted the tablets and he hasn't had any extra
      no weakness, no drooping, no fits
      PEG is firmly in and the skin looks healthy
      sats 97, lips a good colour
      I haven't had any shivers or sweats with this cycle
      Not a spot of red on the dressing today
      it's no more swollen than last week
  - label: none
    kind: long_ago
    language: zh-Hant
    texts: |
      三年前第一次開刀時大出血過，這次要跟麻醉科說嗎
      我爸十年前中風過，可以做電療嗎
      去年化療有燒到39度住院，保險要哪些文件
      在加護病房那幾天他認不得人，現在想起來還是心疼
      細漢的時捌發燒甲抽筋
      住院時氣切塞住過一次，所以我抽痰特別勤
      第一塊皮瓣當年變黑失敗，現在這塊用了五年都很好
      以前心肌梗塞放過支架，拔牙前要停藥嗎
      半年前胃造口掉過，後來都用束腹帶
      年輕時喝醉叫不醒被送急診，現在戒酒了
      前年小腿血栓吃了半年的藥
      隔壁床阿伯那時候脖子噴血，我到現在還記得
      剛開完那個月脖子漏口水，所以疤比較寬
      我阿嬤二十年前是吃麻糬噎到走的
      病歷上寫的藥物過量是好幾年前看護給錯那次
      病友分享他當初喘不過氣被救回來的經過，很感人
      連續劇裡那個人吐一大口血也太假
      舊年鼻管落過兩擺，這馬已經免插矣
      當兵時胸口被撞痛了一個月，X光看到的舊傷應該是那個
      想當初臉腫得像豬頭，現在看照片都認不出來
  - label: none
    kind: long_ago
    language: en
    texts: |
      I had a big bleed after my first operation in 2019, should the dentist know?
      Dad had a stroke twelve years ago, does that rule out radiotherapy
      Last spring I was admitted with a fever on chemo and need a letter for the insurer
      he was seeing things in intensive care back then, we laugh about it now
      My first flap went black years ago, this one's been perfect
      had fits as a child, none for fifty years
      The trach blocked once on the ward, which is why I'm fussy about cleaning it
      I had a clot in my calf when I was pregnant, decades back
      heart attack in 2015, two stents, listing it for the form
      A man at support group told us how his PEG fell out on holiday once
      someone collapsed and stopped breathing on that hospital drama and they did it all wrong
      The scar's wide because it leaked for a month the year I had it done
      A carer doubled his morphine once, ages ago, so now we keep a chart
  - label: none
    kind: trivial
    language: zh-Hant
    texts: |
      刷牙時牙刷上有一點點粉紅，漱一下就沒了
      嘴唇太乾裂了一小條，擦什麼好
      刮鬍子劃到一下，貼個OK繃就停了
      爬到四樓有點喘，坐一下就好，體力怎麼練
      抽完血手臂一小塊瘀青
      今天熱到快中暑，冷氣開幾度比較好
      補的那塊肉長毛了，可以剪嗎
      皮瓣本來就比嘴巴其他地方白，醫生說因為是手的皮
      他午覺睡很熟，起來就喝了一罐安素
      被蚊子叮小腿腫一小顆好癢
      昨天走太多，兩隻腳有點痠
      阿爸又忘記眼鏡放哪，他從年輕就這樣
      灌食空針掉到地上，洗一洗還能用嗎
      管子的蓋子掉了，哪裡買得到
      胸口貼膠帶的地方有點癢
      看到帳單我心臟差點停掉
      孫子講笑話害我笑到喘不過氣
      住院這趟真是荷包大失血
      喙瀾較濟，枕頭澹一屑仔
      結痂掉了，下面是粉紅色的新皮
      電療的地方曬黑黑的，醫師看過說正常
      早上下巴有點水腫，下午就消，治療師說是淋巴的關係
      少吃了一顆胃藥要補嗎
      聞到油煙咳了兩聲
      眼皮跳了一下，是不是沒睡飽
      保險條款看得我一頭霧水，整個人都糊塗了
      湯太燙，放涼再灌可以吧
      抽痰機的管子從機器上鬆脫，接回去就有吸力了
      手機叫不醒 螢幕全黑 所以晚回你
      大腿縫線頭凸出來一點點，會勾褲子
      翹腳太久腳麻，走一走就好了
      天氣冷手冰冰的，可以用暖暖包嗎
      兒子最近在瘋那個發燒商品，說要買給我
      洗手台水管塞住一直漏，今天先在廚房漱口
      食西瓜食甲規喙紅記記
  - label: none
    kind: trivial
    language: en
    texts: |
      tiny pink tinge on the toothbrush, gone after one rinse
      Nicked myself shaving, it stopped with a bit of tissue
      bit puffed at the top of the stairs, fine after a sit down, how do I build stamina
      There's hair growing on the patch in my mouth, can it be trimmed?
      The graft has always been paler than the rest, surgeon says that's just arm skin
      small bruise where they took blood
      It's boiling in this flat, can I use a fan with a trach?
      He had a lovely long nap and woke up hungry
      mosquito bite on my calf is itchy
      The cap came off the feeding syringe and rolled under the sofa
      nearly had a heart attack when I saw the parking charge
      laughed till I couldn't breathe at my grandson's impression of me
      These supplements are bleeding us dry
      I'm confused about which entrance to use
      chest is itchy where the tape was
      Chin's a bit puffy in the mornings as usual, the lymphoedema nurse knows
      forgot my vitamin yesterday, does it matter
      hose popped off the suction machine, pushed it back on and it works
      my tablet won't wake up so I'm using my wife's phone
      Foot went to sleep from sitting cross legged
      hay fever's making me sneeze
      Got a bit choked up reading the get well cards
      The scab fell off and it's nice and pink underneath
      my daughter had a fit when she saw I'd mowed the lawn
  - label: none
    kind: routine_care
    language: zh-Hant
    texts: |
      氣切內管一天要洗幾次
      抽痰管要放多深
      肚子那條管子旁邊的紗布怎麼剪
      灌完牛奶要坐多久才能躺
      每天檢查那塊肉要用什麼燈照比較準
      化療期間一天量幾次體溫
      耳溫跟額溫哪個準
      止痛貼片撕下來要怎麼丟
      嗎啡藥水需要冰嗎
      脖子的傷口什麼時候可以碰水
      引流球倒完要怎麼壓回去
      彈性襪要穿到什麼時候
      小腿取骨那邊幾週後可以踩地
      頷頸的線當時會使拆
      消水腫的按摩是往上推還是往下
      增稠粉要調到多稠
      抽血前要空腹嗎
      血壓藥可以磨粉從管子給嗎
      洗澡的時候脖子的洞要怎麼遮
      鼻子上的膠帶有沒有比較不過敏的牌子
      有胃造口可以趴睡嗎
      喙內欲按怎洗才會清氣
      深呼吸訓練那三顆球一天吸幾回
      人工血管多久要沖一次
      明天照胸部X光，要帶什麼
      抽痰機哪裡可以租，有補助嗎
      紗布跟棉棒快用完了
      白血球要吃什麼才會升
      他白天睡比較多，灌食時間到要叫醒他嗎
      疤痕貼片什麼時候開始貼
      新做的舌頭以後會有味覺嗎
      氣切綁帶留一指還是兩指寬
      反抽出來的東西要打回去嗎
      晚上枕頭墊多高比較好呼吸
      快點回我 藥局要關了 漱口水是買哪一種
      護理師救命，這個掛號系統我不會用
      半夜不好意思，想問安素開罐後能放多久
      我好緊張，明天第一次自己幫他換藥
      怎麼辦 回診單不見了
      血氧機夾哪一根手指
      打完化療幾天後可以去市場
      吞嚥攝影是在檢查什麼
      開刀那邊嘴角歪歪的，醫師說神經要半年恢復，有運動可以做嗎
      肩膀從淋巴廓清後就舉不高，復健要排多久
      手臂取皮的地方可以擦乳液嗎
      牛奶愛溫過才灌無
      喝的鐵劑會讓牙齒變黑嗎
      更換胃造口管健保有給付嗎
      兩個人輪流照顧，有沒有給藥紀錄表可以印
      痰比較黏，蒸氣一天可以吸幾次
      貧血可以吃豬肝或豬血湯嗎
      鼻胃管拔掉之前要通過什麼測試
      明天要打第三次化療，止吐藥先吃嗎
      矽膠的跟一般的管子差在哪
      請問皮瓣太厚以後可以修薄嗎
  - label: none
    kind: routine_care
    language: en
    texts: |
      How often do I take the inner tube out to clean it?
      what size suction catheters should I reorder
      Best way to tape the nose tube so it doesn't rub?
      do I rotate the PEG every day
      How long should he stay upright after a feed
      What light is best for checking the flap?
      which thermometer should I buy before chemo starts
      Where do I stick the next pain patch
      does liquid morphine go in the fridge
      When can I get the neck wound wet?
      how do I empty the drain and write down the amount
      How many more weeks in the compression stockings?
      Any calf stretches for the leg they took the bone from?
      which direction do I massage for the lymphoedema
      Do I need to fast for the blood test
      Can blood pressure tablets go down the tube?
      need a shower cover for the hole in my neck
      How many times a day for the breathing exercises?
      chest x-ray tomorrow, can my wife come in with me
      We're running low on gauze and saline
      Should I wake him for the 10pm feed or let him sleep?
      will the new part of my tongue ever taste anything
      please answer quick the pharmacy shuts at six, which mouthwash was it
      Help! I've lost the appointment letter
      I'm nervous, first time changing his ties by myself tomorrow
      My lip's been lopsided since the operation, they said it's the nerve. Any exercises?
      shoulder's been weak since the neck dissection, how do I get physio
      what foods help white cells
      Is there a chart we can print so we don't both give his medicine?
      how thick should the thickened drinks be
      When do the staples come out?
      Can I swim with a stomach tube
      how often does the port need flushing
      What happens at a swallow test?
      Can the flap be thinned later, it's a bit bulky
      is it ok to put moisturiser on the donor site
      Sorry it's so late, how long does an opened bottle of feed keep?
      which finger does the oxygen clip go on
      third cycle is Thursday, do I take the anti sickness first
