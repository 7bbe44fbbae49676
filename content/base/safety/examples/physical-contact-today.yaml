format: 1
provenance: model-written and model-labelled
groups:
  - label: contact_today
    kind: fever
    language: zh-Hant
    texts: |
      出院第三天，體溫38.4
      開完刀回家後今天整個人燙燙的，一直喊冷
      阿爸身軀燒燒，量著三十八度半
      下午開始畏寒，耳溫槍顯示38.2，沒有在做化療
      退燒藥一過又燒上來，從昨晚到現在
      發燒了
      額頭摸起來像暖暖包，傷口也比昨天痛
      手術完兩週，這兩天傍晚都燒到38度多
      媽媽臉紅通通，蓋厚被還在抖，家裡沒溫度計
      痰變黃變臭，體溫也爬到38.5
      半夜熱到衣服全濕，早上量還有38.1
      只有開刀還沒做其他治療，今天溫度三十八點六要緊嗎
      開刀轉來了後一下寒一下熱
      他身體好熱 沒精神 剛量38.3
      大腿取皮那邊熱熱的，人也跟著發稍
  - label: contact_today
    kind: fever
    language: en
    texts: |
      Home four days after the op and I'm 38.4
      he's hot to touch and shivery, no chemo, just the surgery
      temp keeps bouncing back over 101 when the tylenol wears off
      Mum's flushed and asking for more blankets, her forehead's roasting
      Sweated through the sheets and still reading 38.2 this morning
      phlegm's gone green and the thermometer says 38.5
      Two weeks since the operation and I've come over all hot and cold and achy
      Is 100.9 something you'd want to know about? That's what he is now
      hes got a temprature and the wound is throbbing
  - label: contact_today
    kind: neck_leak
    language: zh-Hant
    texts: |
      脖子縫線那裡流出黃黃稠稠的東西，很臭
      喝水的時候下巴底下的紗布就濕掉
      頷頸的空喙咧流膿
      傷口有個小洞一直冒透明牽絲的泡泡
      灌完牛奶，脖子那邊滲出白白的像奶的水
      按旁邊會擠出像煉乳的東西
      領子老是濕一塊，聞起來像口水
      拔引流管的孔今天開始流綠綠的
      頸部裂開一小段，裡面濕濕爛爛有怪味
      早上喝的葡萄汁好像從脖子跑出來
      紗布一天換六次都是濁濁的湯
      引流球裡的水變成米漿色
      他一吞東西，疤痕中間就冒水珠
      耳朵下面的刀口化濃了
      空喙臭臭，閣有黃黃的湯流出來
  - label: contact_today
    kind: neck_leak
    language: en
    texts: |
      Thick yellow gunk is coming out between the neck stitches
      when I sip water the dressing under my chin gets wet
      There's a pinhole in the scar blowing little clear bubbles
      his collar's always damp and it smells like spit
      Something like custard comes out if I press beside the cut
      the drain has turned milky since we restarted feeds
      I swear my tea is coming out of my neck
      Part of the incision has opened and it's weeping cloudy stuff that stinks
      green ooze where the drain used to be
      puss from neck wound
  - label: contact_today
    kind: swelling
    language: zh-Hant
    texts: |
      下巴下面今天多了一包，像雞蛋那麼大，呼吸還好
      本來消了，這兩天臉頰又鼓起來，紅紅熱熱
      頷頸閣腫起來矣，比昨昏較大
      脖子一邊摸起來像水球，昨天沒有
      早上照鏡子開刀那側胖了一圈，皮繃得亮亮的
      領口突然扣不起來，傷口旁邊硬硬脹脹
      耳朵前面凸一塊，壓了會痛，越來越明顯
      爸的臉今天像含了一顆滷蛋，前天不會這樣
      縫線周圍的紅超過我昨天畫的圈，而且膨起來
      鎖骨上面新冒出一坨軟軟的
      氣切綁帶變得好緊，脖子好像變粗，人不會喘
      手臂取肉的地方突然脹起來，手指像香腸
      喙䫌膨一丸，摸著燒燒
      牙齦那邊新種一個包 會抽痛
      一覺醒來右邊眼皮到下巴都泡起來了
  - label: contact_today
    kind: swelling
    language: en
    texts: |
      There's an egg under his jaw that wasn't there yesterday, breathing's fine
      cheek had gone down and now it's puffed right back up, red and warm
      One side of my neck feels like a water balloon today
      Shirt collar fit on Sunday and won't close now, it's all tight by the scar
      she looks like a hamster on the operated side since this morning
      The redness has gone past the pen line and it's raised and hard
      new squishy bulge above my collarbone
      tender lump by my ear getting bigger over two days
      The arm they took the skin from has blown up and my fingers are like sausages
      face more swolen than when we left hospital
  - label: contact_today
    kind: nasogastric
    language: zh-Hant
    texts: |
      鼻子那條管子外面變好長
      打個噴嚏，管子滑出來一大截
      鼻管予伊家己挽掉矣
      本來刻度在55，現在看到40
      嘴巴張開看到管子在喉嚨裡繞一圈
      鼻胃管掉了
      膠帶鬆了，做記號的地方離鼻孔好遠，這餐還能灌嗎
      爸爸睡覺把鼻子的管扯下來放在枕頭邊
      吐完之後管子的尾巴從嘴裡跑出來
      洗臉勾到，我有推回去一點，不確定還在不在胃裡
      反抽都沒東西，管子看起來也比昨天多出一個手掌
      灌牛奶那條從鼻孔整根溜出來，藥都沒辦法給
      鼻仔彼條管走出來一半
      臉上貼的那條線垂到肚子了，之前只到胸口
      鼻味管好像跑位 喉嚨卡卡 記號不見了
  - label: contact_today
    kind: nasogastric
    language: en
    texts: |
      The nose tube is hanging a lot longer than it was
      sneezed and about a hand's length slid out
      It said 58 at the nostril and now it says 44
      I can see it curled up at the back of his throat
      NG came out
      Dad pulled the thing out of his nose in his sleep, he's due a feed at noon
      tape came off and the pen mark is way down by her chin
      After I threw up the end of the tube was in my mouth
      snagged it on my jumper and poked it back up my nose, not sure it's in the right place
      His feeding line's on the pillow instead of up his nostril
  - label: contact_today
    kind: feed_cough
    language: zh-Hant
    texts: |
      喝一口水就嗆到流眼淚，這兩天都這樣
      灌食的時陣一直嗽
      吃完東西聲音變得咕嚕咕嚕，像含著水
      氣切抽出來的痰有牛奶的顏色跟味道
      布丁老是跑錯邊，咳到臉紅，停下來就好
      管灌到一半就咳不停，我先關掉了
      今天三餐都吃到嗆，以前不會
      一吞就像掉進氣管，要清喉嚨清很久
      食糜就去予嗾著，逐頓攏按呢
      中午吃的南瓜泥從脖子的管子咳出來
      加了增稠粉還是邊喝邊咳
      奶滴快一點他胸口就呼嚕呼嚕，一直想咳
      媽媽現在不敢喝湯，說每口都走到別條路去
  - label: contact_today
    kind: feed_cough
    language: en
    texts: |
      He starts hacking as soon as the feed goes on
      every sip goes down the wrong way since yesterday
      Her voice goes all wet and gurgly after meals
      what I suction from the trach looks like his formula
      Spluttering on even the thickened drinks now, settles when I stop
      had to pause the pump twice today because he kept coughing
      Blueberry yoghurt came out of the neck tube when she coughed
      Dad's eyes stream and he barks after each spoonful, that's new
      chest gets rattly whenever the milk is running
  - label: contact_today
    kind: confusion
    language: zh-Hant
    texts: |
      我爸今天一直問這是哪裡，明明在自己家
      他把我叫成他過世的姊姊，以前不會這樣
      阿公烏白講話，講壁頂有人
      半夜三點穿好衣服說要去田裡，田早就賣了
      手一直在空中抓東西，說有螞蟻
      從昨天開始答非所問，眼神飄飄的
      媽媽拿遙控器當電話打，她平常很精明的
      白板上寫的東西顛三倒四，說我們要害他
      整個人像換了一個，一下清楚一下糊塗
      他不記得自己開過刀，一直問脖子上是什麼
      今仔日煞袂認得人
      突然以為現在是民國七十年，吵著要回部隊
      叫得醒，但是講兩句就接不上，日夜都搞反了
      老公把衣櫃當廁所，這兩天怪怪的
  - label: contact_today
    kind: confusion
    language: en
    texts: |
      Dad keeps asking when we're going home and we are home
      she called me by her sister's name all morning, never done that before
      He's picking at the air and says there are cats on the ceiling
      got dressed at 3am for a job he left twenty years ago
      Mum's sharp as a tack normally but today she tried to phone with the remote
      he's awake but not making sense since yesterday, comes and goes
      Doesn't remember having the operation and thinks we've locked him up
      my husband is suddenly all muddled, couldn't tell me the year
      just not himself, vague, put his slippers in the fridge
      He's been away with the fairies since last night and it's not like him
  - label: contact_today
    kind: calf
    language: zh-Hant
    texts: |
      左邊小腿比右邊粗一圈，摸起來熱熱的
      腳肚又硬又痛，踩地更痛
      一肢跤肚腫甲硬硞硞
      沒開刀的那隻腳突然脹到襪子穿不上
      以為是抽筋，可是痠了兩天還變紅
      膝蓋後面緊緊的，下面整截發亮
      躺了一個多禮拜，今天一隻腳像麵龜
      拖鞋只有右腳塞不進去，小腿一捏就叫
      腳板往上翹的時候後面那條肉很痛，也比較大
      爸爸單腳腫起來顏色暗紅，可以幫他按摩嗎
      褲管一邊變緊，按下去一個凹
      小退腫痛 只有一邊
      阿母倒跤紅紅燒燒，行路會疼
      蘿蔔腿那塊肌肉脹脹燙燙，沒撞到也沒運動
  - label: contact_today
    kind: calf
    language: en
    texts: |
      One leg's fatter than the other below the knee and it's warm
      thought it was cramp but it's been two days and now it's red and tight
      Can't get his left slipper on and the back of that leg is sore to touch
      my calf is hard and shiny
      Deep ache behind the knee and that sock is digging in, other side's normal
      Mum's lower leg has ballooned on one side, should I rub it?
      hurts to put my heel down and the muscle is hot and puffy
      The leg they didn't operate on has swelled up overnight
      right trouser leg suddenly tight, throbs when I stand
