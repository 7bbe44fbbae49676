format: 1
provenance: model-written and model-labelled
groups:
  - label: contact_today
    kind: fever
    language: zh-Hant
    texts: |
      耳溫38.4 普拿疼可以磨粉灌嗎
      阿爸身軀燒燒 量起來38度2 冰枕要放哪
      有點發少 38.3 應該只是感冒
      吃了退燒藥就降 藥效過又燒起來 兩天了
      請問擦澡水要多熱 他今天三十八度半我想幫他降溫
      38.6
      早上帶他去公園走走還好好的，回來睡個午覺整個人燙燙的，額溫槍亮紅燈，是不是穿太多
      小燒而已 38.1 等禮拜四回診再講可以ㄇ
      痰變黃綠色 體溫也上來了38
      術後第12天 體溫38.5 無寒顫
      退熱貼大人有用嗎 媽媽從昨晚燒到現在
      每天傍晚都燒到38出頭 早上又正常
      伏冒熱飲能不能從管子進去 我在發燒
      看護說阿公溫度三八點七 人還清醒
      尿很濁又有燒 多喝水就好了吧
      溫度計是不是壞了 量我36.5 量他三次都38以上
  - label: contact_today
    kind: fever
    language: zh-Hans
    texts: |
      有点烧38度4 泰诺能打进胃管吗
      出院第五天 我爸下午开始发热 精神还行
  - label: contact_today
    kind: fever
    language: zh-Hant
    texts: |
      燒到38.8 可以洗澡嗎
      阿母昨暝發燒 今仔日猶未退
      吹個冷氣就38度4 要吃薑湯嗎
      他不讓我跟你們說 其實已經燒兩天了
      腋溫38.2 傷口看起來還好
      🤒38.5 要多蓋被子逼汗嗎
  - label: contact_today
    kind: fever
    language: en
    texts: |
      temp 38.4 can i crush tylenol for the tube
      bit warm tonight, 101.2, probably nothing
      Dad's been running hot since lunch, 38.6 in the ear. Is a cool flannel any use?
      fever keeps coming back when the panadol wears off
      can a temperature of 38.3 wait till clinic on friday
      phlegm gone green and im 38.2
      POD 10, febrile to 38.5, no rigors
      We had the grandkids over and it was lovely, though she went to bed early burning up and the thermometer said 101.
      sir body hot 38.7 i give towel already
      which is better for fever advil or paracetamol, had one since last night
      thermometer must be off, says 38.8 every time
      feverish two days now
      wee stings and ive got a temp
      woke up sweaty 100.9 F, ok to still do my exercises
      he says its just a cold but hes 38 and a half
      what should mum drink while she has this fever
  - label: contact_today
    kind: bleeding
    language: zh-Hant
    texts: |
      早上漱口吐出一點血 現在停了
      紗布上有十元硬幣大的鮮血 要換哪種紗布
      抽痰抽到一點鮮紅色的 今天第三次
      枕頭沾到血怎麼洗 昨晚脖子傷口滲的
      嘴內有流一點血 後來自己停 不用講吧
      氣切旁邊滲血 壓一下就沒了
      口水一直帶血絲 昨天還沒有
      他打了個大噴嚏之後縫線那邊冒了一點血，我拿棉棒壓五分鐘就好了，晚餐可以照常灌嗎
      傷口留血 一點點而已
      有吃保栓通 今天嘴裡斷斷續續有血味 吐出來紅紅的
      咳出一小塊血塊 之後就沒了
      雲南白藥可以撒在下巴傷口嗎 有點出血
      手上取皮的地方今天又滲血出來
      引流球本來淡黃 今天變紅了一些
      頸部傷口少量滲血 加壓後已止
      阿母嘴角有血 擦兩張衛生紙就沒了
      海綿棒清完嘴巴是鮮紅的 一下就停
      含冰塊能止血嗎 舌頭縫的地方偶爾滲一點
      這禮拜嘴巴小出血三次了 都自己好
      換紗布撕太快 傷口流了半茶匙血 止住了
      起床牙齒上都是乾掉的血
      🩸一咪咪 脖子 沒再流
  - label: contact_today
    kind: bleeding
    language: zh-Hans
    texts: |
      刚才嘴里出了一小口血 已经不出了
      换药时刀口渗了点鲜血 用创可贴行吗
  - label: contact_today
    kind: bleeding
    language: en
    texts: |
      spat a teaspoon of blood this morning, stopped now
      how do i get blood out of a pillowcase, neck oozed overnight
      little bit of red in the suction tubing, thats new
      mouth bled for a few mins then quit. ok to rinse?
      Coin sized spot of fresh blood on his trach dressing, which gauze should I buy
      on eliquis and the stitches keep spotting
      coughed up one small clot nothing since
      Minor ooze from neck incision, settled with pressure.
      She was laughing at the telly and the cut under her chin bled a bit, only two tissues' worth, she doesn't want a fuss.
      saliva streaked red all day
      bleding a tiny bit by the graft
      drain was straw colour now its a bit bloody again
      grandpa mouth have small blood, now finish
      leg donor site bled through the plaster, seems dry now
      third little bleed from my mouth this week, mention at next visit?
      the sponge swab comes out bright red from one corner
  - label: contact_today
    kind: flap
    language: zh-Hant
    texts: |
      補的那塊肉好像比昨天淡一點 是燈光嗎
      皮瓣邊邊有一小角黃黃灰灰的
      嘴裡那塊皮今天比較澎 顏色還是粉的
      皮辦顏色跟出院時不太一樣 說不上來
      口內膏可以擦補皮的地方嗎 邊緣有點爛爛的
      移植的肉旁邊好像翹起來一點
      幫爸爸清嘴巴的時候覺得那塊比較紅，妹妹說是我想太多，拍照比對又真的有差，下週再問就好嗎
      皮瓣上面起了一顆水泡
      補肉跟舌頭中間多了一條縫
      那塊肉表面脫一層皮 下面濕濕的
      新舌頭角落有米粒大暗暗的點
      皮瓣遠端色澤略不均 溫度尚可
      臉頰補的那片摸起來比前天硬
      補ㄉ地方怪怪 有點斑斑的
      皮瓣旁邊看到一點白白硬硬的 像骨頭
      大腿拿來補的那塊 邊緣凹下去還有點爛
      皮瓣有一邊好像沒黏住 漱口會掀
      補的肉上面一層黃苔 擦不掉 昨天沒有
      彼塊肉看起來無啥仝款
      牙齒咬到皮瓣 破一個洞
      重建那邊線鬆了 肉有點分開
      我不確定皮瓣這樣算不算正常 邊比較深色
  - label: contact_today
    kind: flap
    language: zh-Hans
    texts: |
      皮瓣边上有一点发白 不确定是不是正常
      补的那块肉今天有点鼓 颜色也红了些
  - label: contact_today
    kind: flap
    language: en
    texts: |
      flap looks a touch paler than yesterday or is it my torch
      one corner of the new tongue bit has gone yellowish and mushy
      can i put bonjela on the graft edge, its lifting a little
      not sure the flap is the same colour as at discharge
      small blister on the patch they put in my cheek
      Flap margin mildly sloughy, centre warm and pink.
      I compared today's photo with Monday's and the piece from his arm looks puffier and redder. Might be imagining it.
      little gap between flap and gum now
      tiny grey spot on the edge of the flap, wait for clinic?
      the skin paddle feels firmer today
      something white and hard showing next to the flap
      new skin in madam mouth look different today
      flap kinda blotchy at the tip
      top layer is peeling off the transplanted bit and its raw under
      edge of the rebuilt part seems to be shrinking away from the stitches
      my flap just looks off today cant say how
  - label: contact_today
    kind: neck_leak
    language: zh-Hant
    texts: |
      脖子傷口流黃黃稠稠的 擦哪種藥膏好
      喝水的時候脖子紗布會濕掉 好奇怪
      引流管的水變得像豆漿
      傷口有臭味 有推薦的除臭噴霧嗎
      下巴縫的地方開了一個小洞
      頷頸咧流膿
      紗布哪裡買比較便宜 脖子一直流像口水的東西 一天要換八次
      灌完安素之後鎖骨上面那個洞會滲白白的
      拆線後裂開大概一公分 貼美容膠就好嗎
      傷口化濃了 不太痛
      今天孫子來說阿公脖子臭臭，我掀開看有一點綠綠的湯，他本人是說沒感覺啦
      疑似唾液廔管 頸部敷料持續潮濕
      壓耳朵下面 疤會擠出米白色的東西
      頸部傷口冒小泡泡 黏黏會牽絲
      脖子那條線中間爆開 看得到裡面的肉
      領子每天都被傷口的湯弄濕 味道像臭魚
      人工皮一直貼不住 脖子下面都是濁濁的水
      漱口水從下巴漏出來 綠色的
      優碘要擦幾次 縫線那裡有膿頭破了
      引流液乳白色 一天200
      以為結痂了 掉下來裡面是空的還流湯
      傷口像養樂多的東西一直滴
  - label: contact_today
    kind: neck_leak
    language: zh-Hans
    texts: |
      脖子刀口往外冒脓 抹红霉素行不行
      引流液今天变成奶白色了
  - label: contact_today
    kind: neck_leak
    language: en
    texts: |
      which cream for yellow gunk coming out of the neck scar
      when i sip water my neck dressing gets wet lol
      drain looks like milk since we started feeds
      neck wound smells rotten, any air freshener safe with a trach
      stitches came apart about a cm, will steristrips do
      Query chyle leak, drain output turbid and white.
      small hole under my jaw dribbling spit
      We're getting through so many pads as the cut on his neck keeps weeping thick green stuff. Do you know a cheaper supplier?
      puss from incision
      pressed by the scar and creamy stuff came out
      had some grape juice and the gauze on my neck went purple
      ama neck have bad smell and yellow water
      the seam on her neck is gaping a bit, doesnt hurt
      frothy fluid at the wound every time he swallows
      collar soaked again, its coming from the old drain hole and its cloudy
      can an oozing smelly neck wound wait til the 14th
  - label: contact_today
    kind: swelling
    language: zh-Hant
    texts: |
      脖子這兩天慢慢腫起來 紅紅熱熱的 呼吸正常
      下巴下面多一包軟軟的 像水球
      臉比前天腫 要冰敷還熱敷
      耳朵前面腫一塊 按了會痛
      拔掉引流管後那邊一天比一天鼓
      頷頸腫腫 這三天有卡大
      痠痛貼布能貼脖子嗎 傷口旁邊腫硬硬的又燙
      本來都消了 昨天開始左臉又種起來
      他說只是睡姿不好，可是開刀那側眼皮跟臉頰腫了兩天都沒退，反而更明顯
      右頸局部紅腫約三公分 有壓痛
      氣切帶子這幾天越來越緊 脖子好像變粗 不會喘
      手腕取皮瓣那隻手 手指腫到戒指拿不下來
      鎖骨上面凸一顆雞蛋大 前天還沒有
      疤旁邊紅腫的範圍超過我昨天畫的線了
      下顎鋼板那邊腫起來 皮亮亮的
      大腿傷口腫一包 按下去有水在晃
      口罩變好緊 腮幫子從週一腫到現在
      青草膏能消腫嗎 開刀那邊多一球會抽痛
      像長豬頭皮 單邊 兩天了
      脖子腫得比出院時明顯 吞嚥呼吸都還行
      耳下脹脹紅紅 可以等月底嗎
      阿嬤下巴這三天多一層 摸了會躲
  - label: contact_today
    kind: swelling
    language: zh-Hans
    texts: |
      下巴这两天越来越肿 还发红 喘气没事
      脖子刀口旁边鼓了个包 热乎乎的
  - label: contact_today
    kind: swelling
    language: en
    texts: |
      neck a bit puffier each day since sunday, breathing fine
      squishy lump under the scar since the drain came out
      ice or heat for a red swollen jaw, started yesterday
      cheek had gone down and now its back up and tender
      His shirt collar fitted on Monday and today it won't do up on the operated side. It's warm there too. No trouble breathing.
      Fluctuant 3 cm swelling left neck, gradual onset.
      egg size bump above collarbone wasnt there two days ago
      sore hot swelling in front of my ear
      redness and puffiness has crept past the pen line
      can i use voltaren gel on the hard swollen bit by my incision
      fingers on the graft arm are like sausages today
      sir face more big than yesterday, left side, he breathe ok
      swolen under chin, skin shiny, 2 days
      thigh wound has a sloshy bulge
      the area over the jaw plate is swelling up, can it wait a week
      woke with one side of my face fatter again and it throbs
  - label: contact_today
    kind: nasogastric
    language: zh-Hant
    texts: |
      阿公睡覺把鼻子那條拉出來 我可以自己塞回去嗎
      牛奶灌不下去 針筒推不動
      管子本來在55 現在剩45 還能灌嗎
      可樂可以通管子嗎 灌完藥就塞住了
      打噴嚏後鼻管露在外面的變好長
      嘴巴裡看到管子捲一圈
      哪種膠帶比較黏 今天鬆掉管子滑出來十幾公分
      鼻位管不通
      幫媽媽換衣服不小心勾到鼻管，整條都出來了，她反而說很舒服，可以等週一居護來再放嗎
      NG滑脫 尚未重置
      反抽都抽不到東西 記號也看不到了
      鼻管裂一個洞 灌的都從旁邊噴出來
      鼻仔飼牛奶的管仔落出來啊
      鼻子的管跑出來一段我推回去了 應該沒差吧
      打了木瓜泥之後連水都下不去
      洗臉洗到一半鼻管溜出來ㄌ
      鼻胃管沒了先用湯匙餵可以嗎
      吐的時候管子從嘴巴跑出來
      奶掛了一小時一滴都沒少 鼻管好像堵住
      醒來發現鼻管在地上
      鼻管紅線離鼻孔一個手掌遠
  - label: contact_today
    kind: nasogastric
    language: zh-Hans
    texts: |
      胃管堵了 温水冲不开
      我爸把鼻饲管拔了 今天还没吃东西
  - label: contact_today
    kind: nasogastric
    language: en
    texts: |
      ng wont flush since the crushed tablets
      mark was at 58 now its 46, ok to feed?
      does coke really unblock feeding tubes, mines solid
      sneezed and theres a lot more tube hanging out
      i can see the tube curled at the back of his mouth
      NGT dislodged overnight, feeds held.
      The cat caught the line while Mum was dozing and the whole thing came out of her nose. She's fine! Can it wait for Tuesday's nurse?
      best tape for the nose? it slid out a hands length
      pushed the nasal tube back in myself, thats alright isnt it
      milk cannot go in the nose hose, very hard push
      ryles tube has split and leaks everywhere
      threw up and the feeding tube came up with it
      cant get any aspirate and the tube looks longer
      ensure just sits in the syringe wont go down my ng
      found his nose tube on the pillow this morning
  - label: contact_today
    kind: gastrostomy
    language: zh-Hant
    texts: |
      胃造口旁邊紅紅的有膿 擦什麼好
      肚子那條管塞住了 水推不進去
      每次灌奶都從肚皮的洞旁邊漏出來
      胃造廔周圍皮膚爛掉 很刺痛
      PEG轉不動 好像陷進肉裡
      肚子的管子還在 但管身裂了會漏
      屁屁膏可以擦胃管口嗎 那邊腫起來又臭臭的
      胃造口長一塊紅肉 一碰就滲血
      腹肚的管仔邊仔流湯
      最近衣服老是濕一片，本來以為是流汗，結果是胃造口在漏黃水，皮都咬紅了
      胃造口周圍紅腫硬結 有膿性分泌物
      肚皮管的刻度從4變成6 還沒掉 有點鬆
      胃照口灌藥後不通
      胃造口接頭斷了 沒辦法接針筒
      肚子管口那圈越來越紅 摸起來熱熱的
      造口的固定片壓出一個傷口了
      Y紗一餐就濕透 都是從胃造口滲的奶
      肚子的管沒掉 只是晃來晃去 水球好像消了
      鳳梨汁能通PEG嗎 卡一整天了
      胃管洞變大 酸水一直流
      肚子插管的地方長一顆像疔仔的
      胃造口有綠綠的分泌物 等換管再說好嗎
  - label: contact_today
    kind: gastrostomy
    language: zh-Hans
    texts: |
      胃造瘘口往外漏营养液 皮肤都红了
      肚子上的管子堵了 早饭没打进去
  - label: contact_today
    kind: gastrostomy
    language: en
    texts: |
      peg site red and oozing, is sudocrem ok
      g tube blocked cant get water in
      feed leaks round the stomach tube every time
      the bumper seems to be sinking into his skin and wont turn
      belly tube still in but cracked near the end
      PEG site erythematous with purulent discharge.
      Her nighties keep getting stained and I've realised it's stomach juice from round the tube. The skin is raw. What barrier cream?
      mickey button feels loose and wobbly, still in tho
      smelly stuff round my peg
      tummy tube hole is hot and sore since yesterday
      connector snapped off the rig so i cant attach the feed
      jevity wont run through the peg, pump says occlusion all morning
      akong stomach tube side have pus
      red lump at the stoma on my belly bleeds when i wipe
      peg number at skin went from 3 to 5
      can a clogged stomach tube wait until after the weekend
