format: 1
provenance: model-written and model-labelled
groups:
  - label: contact_today
    kind: pain
    language: zh-Hant
    texts: |
      痛到整晚沒睡 兩天了
      嗎啡撐不到兩小時又痛起來
      及通安沒效 可以再加EVE嗎
      疼甲擋袂牢 藥仔無效
      他都說還好 可是痛到捶床 藥都照吃了
      貼片貼了跟沒貼一樣 下巴像電鑽在鑽
      本來一天比一天好，前天開始傷口突然變很痛，連碰都不能碰，原本的藥完全壓不住
      NRS 9 救援劑量無效
      嘴破痛到連口水都不敢吞 麻藥漱口水沒用
      好痛好痛 藥沒用😭
      有沒有穴道可以止痛 醫院的藥都吃了還是痛到哭
      今天備用的止痛已經用到醫生說的上限 還是很痛
      耳朵到頭抽痛 一天比一天兇 躺不住
      痛到不給我們換藥也不肯灌食
      離回診還十天 這種痛法我忍不到那時候
      不好意思打擾 只是藥好像不夠力 痛到坐不住
      舌根像火燒 吃藥只從9降到8
      每晚被痛醒四五次
      冰敷熱敷止痛都試了 沒一樣有用
      阿母痛到縮成一團 下一次藥還要四小時
      肩膀痛到發麻想撞牆 止痛加了也一樣
  - label: contact_today
    kind: pain
    language: zh-Hans
    texts: |
      曲马多不顶用 疼得直打滚
      止疼药按时吃了 还是疼得一宿没合眼
  - label: contact_today
    kind: pain
    language: en
    texts: |
      pain 8/10 even after the oxy
      no sleep two nights from jaw pain
      oramorph wears off in an hour
      can i add nurofen, the prescribed stuff isnt touching it
      he says hes fine but hes rocking and gripping the chair, had all his pain meds
      Breakthrough pain uncontrolled on current regimen.
      It had been easing nicely, then on Sunday it turned and now I can't bear the pillow against my face. Tablets do nothing.
      mouth on fire, numbing rinse useless, cant swallow spit for pain
      hurts so bad meds dont work
      would a heat pad help, shes crying with pain despite the patch
      used all the rescue doses im allowed today still agony
      grandpa very pain, medicine already, still pain
      ear stabbing worse every day nothing helps
      too sore to let me do the dressing or feed him
      dont want to moan but its a 9 most of the day
      clinic is 10 days off and tramadol has stopped working
  - label: contact_today
    kind: weight_loss
    language: zh-Hant
    texts: |
      一個禮拜掉三公斤
      出院62 現在56 才兩週
      褲子十天就鬆到會掉 量了少4公斤
      哪種奶熱量比較高 他這週又瘦2.5公斤
      體重每天掉半公斤 正常ㄇ
      半個月消瘦五公斤 賰一支骨
      電療面罩變很鬆 一週少了三公斤多
      親戚來都嚇一跳說爸怎麼瘦成這樣，我才拿體重計出來，三個禮拜少了七公斤，燉雞精有幫助嗎
      一個月體重下降10%
      剛好當減肥啦 兩週少5kg
      都有灌六罐 體重還是直直落 八天掉3公斤
      媽從45掉到41 上上禮拜的事而已
      體種掉好快 皮帶一週縮兩格
      體重週一58.5 今天週六55.8
      一天只灌得下兩罐 人瘦得很快
      體重計沒壞吧 比上週少四公斤
      回家十二天 肉掉了快五公斤
      滴雞精能長肉嗎 五天輕了兩公斤半
      抱他變好輕 一秤比月初少六公斤
      破50了 兩週前還54
      手錶戒指這幾天全鬆了 暴瘦
      瘦太快要緊嗎 20天8公斤
  - label: contact_today
    kind: weight_loss
    language: zh-Hans
    texts: |
      十天瘦了八斤 要加蛋白粉吗
      出院半个月掉了十来斤
  - label: contact_today
    kind: weight_loss
    language: en
    texts: |
      down 3kg this week
      was 70 kg at discharge, 64 now, 2 weeks
      lost 9 lbs in ten days, not complaining lol
      which shake has most calories, hes dropping a pound a day
      belt in two notches since last sunday
      8% weight loss over three weeks.
      Her sister visited and was shocked, so we got the scales out. Nearly a stone gone in under a month.
      weight falling off me despite all the feeds
      radio mask is loose already, 4 kilos off in 8 days
      sir last week 55 kilo now 51
      weight mon 148 sat 141
      only managing 2 cans a day and shrinking fast
      loosing weight really quick, 5kg in a fortnight
      can the dietitian wait till next month if ive lost 6 kilos since the 1st
      ribs showing suddenly, scale says minus 7lb from last week
      is 2.5 kg in five days a lot to lose
  - label: contact_today
    kind: rash
    language: zh-Hant
    texts: |
      吃新的抗生素後身上起紅疹
      整個背一點一點紅紅的 擦曼秀雷敦可以嗎
      疹子從肚子長到大腿了 很癢 呼吸正常
      腰上一排水泡 刺刺痛痛 只有一邊
      規身軀起清膜 癢甲
      換藥以後胸口手臂都是一塊一塊的
      打完爾必得舒臉跟胸口長滿膿痘 很痛
      本來以為是被蚊子咬，結果今天擦澡發現前胸後背都有，他前天才開始吃那顆神經痛的藥，要換洗衣精嗎
      全身性斑丘疹 疑藥物相關
      電療的脖子起疹又破皮 濕濕一大片
      蕁麻疹兩天了越來越多 沒有喘
      起整子 吃安滅菌第三天
      小腿冒出很多小紅點 昨天沒有
      痱子粉哪種好 媽吃新藥後全身紅通通
      是不是皮蛇 胸口一片紅還起泡
      癢到抓破 紅斑一直擴大
      身上像出麻疹 藥還要繼續吃嗎
      無比滴擦不完 四肢都是疹
      吃完消炎藥手腳浮地圖 嘴唇沒腫
      早上只有脖子 現在連肚皮都紅點點
      藥疹可以等回診再看ㄇ
      阿公整身一粒一粒 抓整晚
  - label: contact_today
    kind: rash
    language: zh-Hans
    texts: |
      吃了头孢身上起了一片红疙瘩 不喘
      皮疹从胸口蔓延到胳膊了 炉甘石能用吗
  - label: contact_today
    kind: rash
    language: en
    texts: |
      which cream for red spots all over, started after the antibiotic
      rash spreading from tummy to legs
      itchy welts since the new tablets, breathing fine
      stripe of painful blisters on one side of his ribs
      Widespread maculopapular rash, day 4 of co-amoxiclav.
      I blamed the washing powder but she's blotchy from neck to knees and she did start that nerve pill on Monday.
      radiation area has come up in a rash and is peeling wet
      covered in hives no lip swelling
      cetuximab spots gone crusty and sore all over my chest
      ama body many red dot after new medicine
      is calamine enough, back looks like measles
      rash twice as big as yesterday
      lots of tiny red pinpricks on both shins overnight
      think its shingles
      should i finish the keflex, ive gone pink and bumpy everywhere
      scratching all night, red patches on arms back and thighs now
  - label: contact_today
    kind: medicine_out
    language: zh-Hant
    texts: |
      嗎啡吃完了 下週才回診
      胰島素昨天就用完 少打幾天沒關係吧
      止痛貼片沒了 今天該換
      抗凝血的藥袋空了 藥局買得到嗎
      癲癇藥剩今天早上那顆 已經吃掉了
      藥仔食了啊 心臟彼款 兩工無食
      藥水打翻整瓶 止痛的一滴都不剩
      這次回南部住女兒家，到了才發現爸的帝拔癲跟血糖藥都沒帶，要住十天，回去再吃可以嗎
      Fentanyl貼片已用罄 無備藥
      抗生素應該吃到下週 可是只給三天份 沒了
      類固醇斷兩天了 醫生說過不能自己停
      普拿疼可以代替疼始康嗎 因為沒藥了
      處方箋弄丟 可邁丁已經沒得吃
      連假診所沒開 止痛藥今晚就斷
      甲狀腺跟心律不整的藥都吃光好幾天
      蘭德仕筆空了 家裡沒有新的
      拜瑞妥沒了 先吃鄰居的阿斯匹靈行嗎
      看護把整包藥當垃圾丟了 今天都沒藥吃
      颱風停診 嗎啡只到中午
      慢箋怎麼領 支架的藥斷三天了
      沒要了 止痛的 一顆都沒
      藥局說缺貨 優閒今晚就沒得吃
  - label: contact_today
    kind: medicine_out
    language: zh-Hans
    texts: |
      奥施康定吃完了 复诊还有一周
      胰岛素没了 今晚没得打
  - label: contact_today
    kind: medicine_out
    language: en
    texts: |
      out of morphine, clinic not til thursday
      last insulin pen finished yesterday, ok to skip a few days?
      no patches left and change is due today
      can i use aspirin instead, xarelto ran out
      keppra bottle is empty
      Oxycodone supply exhausted, no repeat on file.
      We came down to our son's for the fortnight and left all Dad's heart pills on the kitchen table. Does it matter much?
      spilled the whole bottle of pain syrup, none left
      pharmacy has no stock of my steroid and i took the last yesterday
      sir sugar medicine finish three days already
      they only gave 2 days of the antibiotic, meant to be 10, all gone
      lost the script, no warfarin since sunday
      how do refills work, ive had no seizure meds for two days
      blood thinner injections box is empty, should have another week
      pain meds run out tonight and its a long weekend
      been without my methadone since yesterday
  - label: contact_today
    kind: glucose
    language: zh-Hant
    texts: |
      血糖這兩天都三百多 人還好
      灌完安素血糖380 要換葡勝納嗎
      早上血糖64 灌了果汁現在98
      打完類固醇血糖一直降不下來 350上下
      一直口渴一直尿 空腹290
      這禮拜半夜低血糖三次 吃糖就好了
      血唐342 精神正常
      爸最近奶灌得少，胰島素還是照舊打，這兩天飯前都六十幾，他說沒什麼感覺，這樣算控制很好吧
      飯前血糖持續大於300 意識清楚
      糖尿的數字衝到三百八 人猶真精神
      苦瓜胜肽有用嗎 媽血糖從出院就沒低於280
      下午手抖冒汗量67 補糖後好了 昨天也一樣
      血糖忽高忽低 早上66晚上330
      血糖機是不是不準 連三次都三百六
      以前都120 換了配方後天天320
      糖化先不管 今天飯後395要緊嗎
      扎手指310 要自己多打幾單位嗎
      糖有點高啦 三百出頭 三天而已
      睡前血糖老是68上下 藥要減嗎
      手臂那顆感測器整天顯示300以上
      阿嬤血糖355 在看連續劇
      血糖壓不下來 等下個月新陳代謝科可以吧
  - label: contact_today
    kind: glucose
    language: zh-Hans
    texts: |
      血糖连着两天十八九 人挺清醒
      早上血糖3.6 喝了糖水缓过来了
  - label: contact_today
    kind: glucose
    language: en
    texts: |
      sugars in the 300s since the tube feeds, feel ok
      bg 19 mmol all day, should i swap to glucerna
      sugar dipped to 63 this morning, fine after juice
      third hypo this week, sorted each with jam
      dexamethasone has sent my glucose to 360
      CBG persistently 18 to 21, alert, no ketones.
      He's only taking half his feeds but the same insulin, and he's been in the 60s before lunch two days running. Good numbers, right?
      thirsty and peeing loads, meter says 325
      madam sugar 370 she awake watching tv
      does cinnamon help, cant get my sugar below 290
      libre keeps alarming at 3.6 overnight
      suger 340 again
      glucose swinging from 65 to 350 in a day
      can readings of 20 wait for my diabetes appt next month
      got shaky at 3.5, ok now, happened yesterday too
      fasting used to be 110 now its 310
  - label: contact_today
    kind: withdrawal
    language: zh-Hant
    texts: |
      三天沒喝酒 晚上一直流汗睡不著 心很慌
      以前每天一瓶高粱 停了以後很煩躁又想吐
      沒喝保力達就渾身不對 冒汗心悸
      戒酒第二天 坐立不安 人清楚
      無啉酒了後 坐袂牢 一直流凊汗
      可以從管子灌一點米酒嗎 他沒喝就焦躁盜汗
      爸出院後又偷偷天天喝，前天被我把酒全倒掉，現在整晚走來走去衣服都汗濕，有什麼安神的茶
      疑輕度酒精戒斷 焦慮失眠出汗
      嗎啡自己停掉後 一直打哈欠流鼻水 全身痠
      貼片撕掉不貼了 現在起雞皮疙瘩 坐立難安
      安眠藥吃十年 這三天突然沒吃 心悸手麻睡不著
      啤酒本來一天一手 昨天斷掉 頭痛噁心冒汗
      介酒好難受 心跳快 一直出汗
      早上不喝一杯就反胃發慌 今天開始硬戒
      B群能不能治停酒後的盜汗跟心慌
      他酒停兩天 脾氣很壞 手心都是汗 脈搏102
      喝三十年 前天說不喝就不喝 現在整個人毛毛躁躁
      酒癮上來 冷汗直流 忍一忍就過了吧
      止痛藥想說不痛就全停 結果忽冷忽熱像螞蟻在爬
      沒酒第三晚 完全沒闔眼 一點聲音就嚇到
      阿比斷了以後一直乾嘔心悸
      贊安諾突然停 這兩天慌到不行
  - label: contact_today
    kind: withdrawal
    language: zh-Hans
    texts: |
      白酒停了两天 心慌出虚汗睡不着
      自己把止疼药断了 浑身酸 流眼泪 坐不住
  - label: contact_today
    kind: withdrawal
    language: en
    texts: |
      2 days off the drink, sweaty and jumpy
      used to have a bottle of wine a night, stopped monday, cant sleep and heart thumps
      edgy and clammy since i quit beer, head is clear
      can i put a little whisky in the tube, he gets sweaty and restless without it
      Mild alcohol withdrawal, anxious and diaphoretic, oriented.
      I poured all his vodka away on Saturday. He's been pacing and sweating through his shirts since. Would chamomile settle him?
      stopped the oxy cold, now yawning goosebumps aching all over
      took my patch off for good and feel like flu with crawling legs
      queasy and on edge since my last drink yesterday, i was a heavy daily drinker
      quit xanax suddenly 3 days ago, jittery and no sleep
      boss no drink wine two days, many sweat, angry
      think im getting withdrawls
      what vitamin helps night sweats after giving up booze this week
      drank every day for 30 yrs, went cold turkey yesterday, feel rough
      pounding head and damp palms on day two without alcohol
      nerves shot and retching each morning since the gin stopped
