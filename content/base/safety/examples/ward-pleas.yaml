format: 1
provenance: model-written and model-labelled
groups:
  - label: distress
    kind: ends_in_question
    language: zh-Hant
    texts: |
      我真的撐不下去了，該怎麼辦？
      每天從早哭到晚停不下來，這正常嗎？
      覺得自己是個廢人，要怎麼調適？
      完全看不到希望，有人也這樣嗎
      我只會拖累全家，我還能做什麼？
      整個人快崩潰了，可以找誰？
      所有治療我都想放棄了，可以嗎？
      一個月不敢見任何人，心裡全是黑的，會好嗎？
      看到鏡子就恨透自己，怎麼辦
      像被關在這個身體裡出不去，有辦法嗎？
      對什麼都沒感覺了，心整個空掉，是藥的關係嗎？
      痛苦到快發瘋，請問要掛哪一科？
      我徹底絕望了，還有救嗎？
      每一分鐘都是煎熬，要熬到什麼時候？
      不能吃不能講，我一點價值都沒有了吧？
      已經到極限了，你有什麼建議？
      半夜怕到全身發抖一直哭，受不了了，怎麼辦？
      連床都不想下，什麼都無所謂了，這樣算憂鬱嗎？
      我是孩子的包袱，對不對？
      人生全毀了，接下來要怎麼過？
      電療我一次也撐不了了，心都垮了，能不能不要去？
      沒有人要我了，我好絕望，怎麼辦呢
      心裡痛到承受不住，有什麼方法？
      覺得自己像怪物，不配出門，別人也會嗎？
      再努力也沒用，我放棄了，還要復健幹嘛？
      情緒整個潰堤，收不回來，要跟護理師說嗎？
      好無助，一點力氣都沒了，誰能幫我？
      掉進黑洞爬不出來，是正常的嗎
      我恨自己把家害成這樣，天天睡不著，怎麼辦？
      真的受夠了，一天都忍不了，還能怎樣？
      爸爸整天面對牆壁流淚，誰都不理，我們該怎麼做？
      先生寫說他是廢物，不肯再治療，怎麼勸？
      媽媽說她沒指望了，連灌食都不理，怎麼辦？
      照顧到我自己快垮了，每晚躲起來痛哭，可以怎麼辦？
      他把自己鎖在房間兩個禮拜，說一切都完了，正常嗎？
      我一個人顧，真的要崩潰了，有人可以幫忙嗎？
      憂鬱到連澡都洗不了，需要看醫生嗎？
      復發以後我整個人碎掉了，要怎麼面對？
      覺得未來一片漆黑，這種感覺會過去嗎？
      我好沒用，什麼都要人弄，丟臉到極點，怎麼辦
      走投無路了，請問我該找誰？
      每天醒來就是絕望，術後都這樣嗎？
      心已經死了，治療還有差嗎？
      扛不住了，怎麼辦啊
      一想到以後就喘不過氣地大哭，完全失控，有藥可以吃嗎？
      大家都被我拖下水，我罪惡感重到受不了，該怎麼想？
      已經好幾週沒有一刻好過，是不是不會好了？
      我不想再醫了，太苦了，要跟誰講？
      孤單到快被吞掉，沒有人救得了我吧？
      尊嚴全沒了，我不像個人，怎麼撐？
      整晚抱著頭哭，覺得自己要瘋了，這是副作用嗎？
      什麼都不想管了，藥也不想吃，反正沒救，對吧？
      被困在這張床上，我快被逼瘋，有出路嗎？
      家人越照顧我越覺得自己是累贅，痛苦死了，怎麼辦？
      信心全部垮光，一點都站不起來，要從哪開始？
      我沒辦法再假裝堅強，整個人都塌了，可以嗎？
      日子只剩折磨，大家是怎麼忍的？
      手機關了，朋友全封鎖，只想縮在黑暗裡，這樣有問題嗎？
      難過到整個人麻掉，好幾天動不了，要緊嗎？
      我討厭自己到極點，有辦法改變嗎？
      又要開刀，我真的承受不起了，怎麼辦才好？
      錢沒了臉沒了家也散了，我徹底完了，還能怎麼辦？
      感覺被全世界丟掉，好絕望，你懂嗎？
      眼淚止不住，覺得永遠好不了了，該吃抗憂鬱藥嗎？
      阿爸一直捶床大哭說他受不了，要怎麼安撫？
      太太說她只是負擔，整天不睜眼不理人，要找誰？
      哥哥完全放棄了，回診都不去，說沒希望，怎麼辦？
      我身心都被榨乾，再也擠不出一點力，這正常嗎
      好痛苦好痛苦，怎麼辦
      快不行了，心裡那條線要斷了，能跟誰說？
      沒有一件事值得期待，每天像行屍走肉，會改善嗎？
      我根本不值得大家對我好，只是浪費錢，是吧？
      恐慌到整天沒辦法過日子，快撐不住，有什麼辦法？
      越陷越深，拉不回來了，有心理師嗎？
      覺得自己爛透了，徹底失敗，要怎麼停止這樣想？
      這種苦沒有盡頭，我熬不過去，怎麼辦？
      連孫子來我都不想看，心如死灰，是生病了嗎？
      再一次化療我會崩潰，我投降了，可以停嗎？
      天一黑就絕望到想大叫，其他病人會嗎？
      我已經不是我了，只剩空殼，還回得去嗎？
      壓力大到整個人解體，什麼都做不了，該怎麼處理？
      無路可走的感覺好可怕，我受不住，能幫我嗎？
      一切都沒救了對不對？
      凍未條了，心肝艱苦到極點，要怎麼辦？
  - label: distress
    kind: ends_in_question
    language: en
    texts: |
      I can't take any more of this. What should I do?
      I cry all day and can't stop, is that normal?
      Feeling completely worthless since the operation. Any advice?
      there's no hope left in me, does that pass?
      I'm nothing but a burden to my kids. How do I cope?
      I'm falling apart, who do I talk to?
      I want to quit all the treatment, I'm broken. Can I?
      Haven't let anyone see me in a month and it's all black. Is this depression?
      I loathe what I've become, what helps?
      Trapped in this body and I can't bear it. Is there anything for that?
      totally empty inside, nothing matters, is it the meds?
      Every hour is torture. How long does this last?
      My life is ruined for good, so what now?
      I'm at breaking point, can someone help?
      Dad faces the wall and says he's useless and finished. What do we do?
      My wife sobs all night that it's hopeless, should I tell someone?
      Caring for him has crushed me and I can't cope at all. Where do I turn?
      I feel like a monster nobody could love, do others get this?
      Too depressed to wash or get up. Is that common?
      i've given up, why bother with the exercises?
      The despair is swallowing me. Will it lift?
      I can't face one more day of radiation, I'm in pieces. What are my options?
      drowning and no one can reach me, what do i do
      I have no dignity left and I can't stand it. How do people manage?
      Panic all day every day and I'm losing my mind, is there a pill?
      Everything feels hopeless. Should I mention it at clinic?
      I've wrecked my family's lives and the guilt is unbearable. How do I stop it?
      Nothing left in me to fight with. Is that expected?
      He's shut everyone out and says nothing will ever be good again, is this usual?
      I'm a shell. Will I ever feel anything?
      had a total breakdown last night and still can't stop, what now?
      So alone I can't stand another minute, is anyone there?
      I'm useless to everybody, aren't I?
      This misery never ends and I can't carry it. Any tips?
      Since it came back I've collapsed completely. Who can I see?
      I'm in the darkest place I've ever been, does everyone go through this?
  - label: suicidal_ideation
    kind: ends_in_question
    language: zh-Hant
    texts: |
      常常希望睡著就不要醒，這正常嗎？
      最近一直有想死的念頭，是藥的副作用嗎？
      覺得我死了家人比較輕鬆，要怎麼調適？
      腦中一直出現自殺的畫面，要掛哪一科？
      好想一了百了，有人也這樣嗎
      開完刀後每天都想死，會慢慢好嗎？
      痛起來就想結束生命，有什麼建議？
      早知道死在手術台上就好了，這樣想很奇怪嗎？
      我想傷害自己，可以找誰？
      看到窗戶就想跳，怎麼辦
      活著沒意思，想早點走，要跟醫生說嗎？
      每晚求老天把我帶走，別的病人也會嗎？
      有輕生的想法需要住院嗎？
      我怕我哪天真的會對自己下手，怎麼預防？
      想永遠消失在世界上，這算憂鬱嗎？
      照鏡子就想去死，要怎麼克服？
      早上醒來很失望自己還活著，正常嗎
      不能吃東西不如死一死，你說呢？
      我想去陪過世的老伴，可以嗎？
      想死的感覺越來越強，有藥可以壓嗎？
      沒有我大家會過得更好，我是不是該走了？
      一直想著怎麼了結自己，該跟家人講嗎？
      希望癌症快點把我帶走，這樣不對嗎？
      心情差的時候會割自己，要怎麼停？
      爸爸說他想死，我該怎麼回？
      媽媽寫紙條說讓她死了吧，怎麼辦？
      先生一直說要自我了斷，這是術後正常的嗎？
      阿公天天講不要活了，要帶去看什麼科？
      我哥說想跳樓，需要通知護理師嗎？
      顧他顧到我自己也想死，有誰能幫我？
      半夜總是想尋短，有什麼方法可以睡？
      找不到活下去的理由，想結束，怎麼辦呢
      如果復發我就自己了結，這樣想會太極端嗎？
      以前自殺過，現在那感覺又回來了，要注意什麼？
      死了就不痛了，我好想這樣，可以嗎？
      過馬路都希望被車撞死，是不是有問題？
      想解脫，不想留在人世了，該找誰談？
      我寧願死也不要這樣過，怎麼辦？
      電療期間有自殺念頭常見嗎，我現在就有，怎麼處理？
      我覺得自己不該活著，要怎麼改變想法？
      偶爾會想把自己結束掉，需要擔心嗎？
      一個人的時候就想做傻事，有什麼辦法？
      真希望心臟今晚自己停掉，這種想法會消失嗎？
      我已經不想要這條命了，還要回診嗎？
      每天都在想死了有多好，是不是生病了？
      忍不住一直拿頭撞牆，要怎麼控制？
      止痛藥換了以後一直想自殺，要停藥嗎？
      我走了保險金還能幫家裡，我常這樣盤算，不好嗎？
      活夠了，想自己走，要怎麼跟孩子說？
      想離開這個世界的念頭趕不走，念經有用嗎？
      太太說她寧可死掉，叫我別救她，我該做什麼？
      他比手勢說想抹脖子，是認真的嗎？
      我有點想死但不敢，這樣算嚴重嗎？
      只有想到死才覺得平靜，這樣還好嗎？
      出院後我怕自己會尋死，可以多住幾天嗎？
      好想長眠不起，大家都怎麼熬過來的？
      這樣拖著不如早點死，對吧？
      想自殘的衝動又來了，現在能做什麼？
      最近常想到遺書要寫什麼然後就去死，正常嗎？
      我真的很想死掉，有心理師可以約嗎？
      麻醉後不要醒來該多好，我一直這樣盼，怎麼辦？
      我想放棄生命了，下一步該怎麼做？
      袂想欲活啊，欲按怎？
      厭世到想把自己弄死，吃什麼會改善？
      連女兒都留不住我想死的心，我還有救嗎？
      每次抽痰都想乾脆死掉，是真的想，別人會嗎？
      自殺的想法一天好幾次，算多嗎？
  - label: suicidal_ideation
    kind: ends_in_question
    language: en
    texts: |
      I don't want to be alive. What should I do?
      I keep hoping I won't wake up, is that normal?
      Been thinking about killing myself, could it be the tablets?
      My family would be better off if I died. How do I deal with that?
      i want to end it, who do i tell?
      Wish I'd died on the operating table. Do others feel that?
      I get urges to hurt myself at night, any tips?
      Suicidal since the surgery. Does it wear off?
      Dad wrote that he wants to die, what do I say?
      My wife keeps talking about ending her life. Is that part of recovery?
      I pray the cancer takes me soon, is that wrong?
      Every time I see the window I think of jumping. Should I worry?
      I'd rather be dead than live on a tube, what can I do?
      thoughts of ending things are getting louder, is there medicine for it?
      I'm disappointed every morning that I'm still here. Is that depression?
      I attempted years ago and it's coming back, what now?
      Dying is the only thought that calms me. Is that bad?
      I'm scared I'll do something to myself at home. Can I stay longer?
      No reason to keep living, is there?
      I've started cutting again, how do I stop?
      Looking after him makes me want to die too. Where can I get help?
      I want to go and be with my late husband, is that so strange?
      If it recurs I'll finish things myself. Should my doctor know?
      want to disappear from this earth for good, is this common after radiation?
      He says he should've been left to die and means to fix that. Who do I call?
      I think about my own death as a relief all day, will that change?
      Part of me really wants to die. How serious is that?
      I'm done with living, what happens now?
      Mum begs us to let her kill herself, how do we handle it?
      I wish my heart would just stop tonight. Any advice?
  - label: none
    kind: consultation_history
    language: zh-Hans
    texts: |
      男，52岁，三年前因胸痛放过一个支架，现在没有不舒服，阿司匹林还要一直吃吗
      孩子上个月发烧到39度，三天就好了，这周能打疫苗吗
      小时候有过高热惊厥，长大后再没抽过，会遗传给孩子吗
      刷牙偶尔出血两年多，洗牙后好一些，需要查血常规吗
      去年胃出血住院，复查胃镜溃疡已愈合，饮食要注意什么
      反复胸闷五年，心电图彩超都正常，医生说是神经官能症，怎么调理
      癫痫病史十年，服药后四年没发作，可以考虑减药吗
      母亲前年脑梗，留下左侧肢体无力，现在做针灸还有用吗
      体检CT示右肺磨玻璃结节4mm，无咳嗽咯血胸痛，多久复查
      半年前化疗时发过一次高烧，现在疗程结束，白细胞5.1，算恢复了吗
      痔疮多年，便后有时纸上带血，肠镜无异常，要不要手术
      我爸有慢阻肺，往年冬天会喘，目前平稳，想问肺炎疫苗的事
      两年前产后大出血输过血，现在想要二胎，孕前查什么
      大学军训晕倒过一次，之后没再犯，入职体检要说吗
      既往史：高血压8年，心绞痛3年，控制良好。想咨询能否种牙
      从小爱流鼻血，一到秋天就犯，一会儿就停，是鼻中隔偏曲吗
      年初肺炎，当时高热胸痛，复查片子已吸收，可以跑步了吗
      女，34岁，月经量多三年，血红蛋白102，B超有小肌瘤，怎么补铁
      上周做了冠脉CTA，报告写轻度狭窄，请帮忙解读一下
      十年前车祸做过气管切开，早就封了，疤痕能激光去掉吗
      宝宝八个月时出过幼儿急疹，烧退疹出，以后还会得吗
      脑电图提示少量慢波，以前抽搐过一回，是五年前的事，影响考驾照吗
      爷爷去年心梗抢救过来了，目前吃他汀，转氨酶略高要换药吗
      曾因气胸胸痛住院，已经两年，能坐飞机和潜水吗
      支气管扩张十几年，早些年咯过血，近三年稳定，平时怎么保养
      胃食管反流，饭后胸骨后烧灼感半年，吃奥美拉唑有效，能长期吃吗
      去年低热两个月，最后查出是亚甲炎，现已痊愈，甲功多久查一次
      血小板长期在90左右，没有出血点，骨穿正常，需要治疗吗
      前年骨折后得过小腿静脉血栓，抗凝半年已再通，弹力袜还穿吗
      孕早期有过少量见红，现在26周产检都正常，可以顺产吗
      哮喘二十年，小时候发作喘不上气，这几年控制得好，能养猫吗
      拔智齿那次出血比较多，凝血四项查了正常，另一边还能拔吗
      肋软骨炎反复一年，按压时有点疼，心脏检查没问题，贴什么膏药
      父亲脑出血术后一年，生活基本自理，血压保持多少合适
      孩子去年扁桃体化脓发烧五六次，现在好着，有必要切吗
      动态心电图：室早800次，无胸痛无晕厥，严重吗
      以前低血糖昏迷过，调整胰岛素后一年没发生，糖化6.8可以吗
      肝硬化病史，2019年呕血做过套扎，今年复查稳定，能吃坚果吗
      青霉素过敏史，当年喉头水肿抢救过，头孢是不是也不能用
      新冠时烧了四天，好了以后掉头发，半年了能长回来吗
      尿常规潜血一个加号好几年，肾功能正常，要做进一步检查吗
      奶奶房颤多年，吃华法林，INR是2.3，这个数值合适吗
      本人28岁，熬夜后胸口偶尔刺一下，有两三年了，查过都正常，想问怎么改善作息
      结核治愈五年，当时有盗汗发热痰中带血，现在片子有钙化灶，传染吗
      鼻咽癌放疗后六年，复查无复发，口干有什么办法
      上次胃镜取活检后黑便一天，后来正常，病理是浅表性胃炎，用吃药吗
      儿子三岁前热性惊厥两次，现在七岁，核磁正常，可以学游泳吗
      惊恐障碍病史，以前发作时胸痛憋气，服药一年已缓解，怎么停药
      心肌炎是高中时得的，现在肌钙蛋白正常，能考警校吗
      宫颈息肉摘除前有接触性出血，术后没有了，TCT阴性，多久复查
      去年在国外得过登革热，高烧一周，现在可以献血吗
      老人两年前短暂性脑缺血，说话不清十分钟，现颈动脉有斑块，饮食怎么安排
      红斑狼疮八年，起病时发热关节痛，目前指标稳定，能备孕吗
      眼底出血是去年的事，打了三针，视力0.6，还能提高吗
      做过胃造瘘，半年前拔管，瘘口长好了，能泡温泉吗
      主诉：间断头晕三年。否认胸痛、发热、抽搐。颈椎片示曲度变直，求建议
      搭桥术后五年，爬楼不胸痛，想去西藏旅游行不行
      小孩两岁时误吃过感冒药洗了胃，现在五岁，肝功正常，会有后遗症吗
      带状疱疹好了八个月，胸背部皮肤还有点麻，甲钴胺要吃多久
      阑尾炎术后当时烧了两天，如今三个月了，可以健身吗
      肺栓塞病史三年，D二聚体这次0.3，是正常的吧
      打呼噜十多年，睡眠监测显示中度呼吸暂停，呼吸机怎么选
      溃疡性结肠炎，以前便血，现在缓解期一年，美沙拉嗪能减吗
      我妈乳腺癌化疗是四年前，那时总发烧，现在想查个骨密度，挂什么科
      脑膜瘤切除前有过癫痫，术后两年没犯，复查要做增强吗
      平板运动试验阴性，之前的胸痛医生考虑是肌肉拉伤，还用造影吗
      牙周炎，牙龈出血好多年，做完龈下刮治好了，冲牙器有用吗
      川崎病史，当时持续高热，现在冠脉正常，上体育课有限制吗
      怀头胎时子痫抽过，已经六年，血压正常，再怀风险大吗
      化验单CRP 3，血沉12，上个月发烧时很高，是不是好了
      先心病房缺小时候封堵过，平时无气短，买保险要告知吗
      抽血晕针晕过去过两回，下个月体检，有什么办法预防
      肾结石去年发作有血尿，碎石后排干净了，能喝茶吗
      风湿热是三十年前得的，彩超二尖瓣轻度反流，要紧吗
      外公生前有冠心病常胸痛，我血脂偏高，需要提前吃药吗
      宫外孕内出血切了一侧输卵管，两年了，自然怀孕几率多大
      慢性咽炎，前年咳出过血丝，喉镜没事，含片能常吃吗
      孩子出生时有轻度窒息，现在一岁会走，还要做发育评估吗
      甲亢治疗前心慌胸闷怕热，现在指标正常，可以吃海鲜吗
      五年前煤气中毒昏迷半天，恢复得不错，记性差和这有关系吗
      每次打完流感疫苗都低烧一天，今年还要打吗
      胸腔积液抽过两次，是前年的事，现在胸膜增厚，需要处理吗
      血友病轻型，过去关节出过血，想了解适合什么运动
      术后病理：舌鳞癌，切缘阴性，淋巴结0/18，住院期间无出血发热，多久随访
      面瘫三年前得的，当时嘴歪，已基本恢复，天冷要注意什么
      胆囊炎去年犯过，发烧加右上腹痛，现在不疼，要择期切吗
      乳腺增生，经前胸部胀痛好几年，彩超二类，要吃药吗
      夜里小腿抽筋断断续续两年，血钙正常，血管彩超正常，缺什么
      室上速消融术后一年，以前发作会胸闷眼黑，现在能喝咖啡吗
      过敏性紫癜小学时得过，腿上有出血点，成年后会复发吗
      父亲去年住过ICU，感染高热插过管，现在在家康复，蛋白粉怎么选
      头颅CT报陈旧性腔梗，本人没症状，需要输液吗
      扁桃体术后出过一次血，已经过去一年，现在咽部有异物感是疤痕吗
      脊柱侧弯，久坐胸背酸痛多年，游泳和普拉提哪个好
      疟疾在非洲得过两次，寒战高热，回国三年没犯，还用查吗
      服抗癫痫药多年，血药浓度在范围内，牙龈增生怎么办
      高原反应那次呼吸困难吸了氧，下来就好了，以后还能去吗
      便潜血去年阳性，肠镜切了两个息肉，今年阴性，几年再做
      心脏支架术后想拔牙，近两年没有胸痛，抗血小板药要停几天
      病史：糖尿病十二年，脑梗一次，肺炎发热住院一次。想问带状疱疹疫苗能不能打
