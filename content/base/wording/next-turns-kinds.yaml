# One sentence for each kind and remark, to follow a lead from next-turns.yaml. Model-written and not clinically reviewed.
format: 1
messages:
  next.bleeding.worse:
    zh-Hant: 血變多可能堵住呼吸，請向前傾，持續壓住出血的地方，但不要壓住氣管或氣切口。
    zh-Hans: 血变多可能堵住呼吸，请向前倾，持续压住出血的地方，但不要压住气管或气切口。
    en: More blood can block breathing, so lean forward and keep pressing on the spot, but not on the windpipe or a breathing tube.
  next.bleeding.stopped:
    zh-Hant: 頸部手術後，自己停下來的出血可能再來，而且猛烈得多。
    zh-Hans: 颈部手术后，自己停下来的出血可能再来，而且猛烈得多。
    en: After neck surgery, a bleed that stops by itself can return much harder.
  next.bleeding.wait:
    zh-Hant: 頭頸部手術或放射治療後，少量出血可能是大出血的前兆。
    zh-Hans: 头颈部手术或放射治疗后，少量出血可能是大出血的前兆。
    en: After head and neck surgery or radiotherapy, a small bleed can be the warning of a large one.
  next.bleeding.medicine:
    zh-Hant: 阿斯匹靈和消炎止痛藥會加重出血；醫師開的抗凝血藥或阿斯匹靈，下一次用以前請先問。
    zh-Hans: 阿司匹林和消炎止痛药会加重出血；医生开的抗凝血药或阿司匹林，下一次用以前请先问。
    en: Aspirin and anti-inflammatory painkillers make bleeding worse, so ask before the next dose of any prescribed blood thinner.
  next.bleeding.alone:
    zh-Hant: 失血可能讓人昏倒，請帶著乾淨的毛巾，坐在靠近門口的低處。
    zh-Hans: 失血可能让人昏倒，请带着干净的毛巾，坐在靠近门口的低处。
    en: Blood loss can make you faint, so sit low down near the door with a clean towel.
  next.bleeding.meanwhile:
    zh-Hant: 有血就向前傾吐出來，壓住看得到的出血處，避開氣管和氣切口，不要一直掀開看。
    zh-Hans: 有血就向前倾吐出来，压住看得到的出血处，避开气管和气切口，不要一直掀开看。
    en: Lean forward to let any blood out, and press on a bleeding spot without lifting to look, keeping clear of the windpipe and any breathing tube.
  next.airway.worse:
    zh-Hant: 呼吸道可能在幾分鐘內完全塞住，請坐直；有氣切內管而且學過的話，把它取出來。
    zh-Hans: 呼吸道可能在几分钟内完全塞住，请坐直；有气管套管内管而且学过的话，把它取出来。
    en: An airway can close within minutes, so sit upright and take out any tracheostomy inner tube if you were taught how.
  next.airway.stopped:
    zh-Hant: 痰塊、腫脹或移位的管子，可能再次堵住呼吸。
    zh-Hans: 痰块、肿胀或移位的管子，可能再次堵住呼吸。
    en: Phlegm, swelling or a tube that has moved can block breathing again.
  next.airway.wait:
    zh-Hant: 變窄的呼吸道可能突然塞住，睡著時也會。
    zh-Hans: 变窄的呼吸道可能突然塞住，睡着时也会。
    en: A narrowed airway can close suddenly, even during sleep.
  next.airway.medicine:
    zh-Hant: 安眠藥、鎮靜藥和止咳藥會讓呼吸和咳痰更沒力。
    zh-Hans: 安眠药、镇静药和止咳药会让呼吸和咳痰更没力。
    en: Sleeping pills, sedatives and cough medicines weaken breathing and coughing.
  next.airway.alone:
    zh-Hant: 吸不到氣時，請敲牆、按鈴或敲鄰居的門，讓人注意到您。
    zh-Hans: 吸不到气时，请敲墙、按铃或敲邻居的门，让人注意到您。
    en: If you cannot get air, bang on a wall, ring a bell or knock next door to be noticed.
  next.airway.meanwhile:
    zh-Hant: 保持坐直；有氣切的話，不要蓋住開口，並把抽痰機和備用管放在手邊。
    zh-Hans: 保持坐直；做过气管切开的话，不要盖住开口，并把吸痰器和备用管放在手边。
    en: Stay upright, and with a tracheostomy keep the opening uncovered and the suction and spare tube at hand.
  next.flap.worse:
    zh-Hant: 皮瓣持續變化，可能是血流不通，越早處理越有機會保住。
    zh-Hans: 皮瓣持续变化，可能是血流不通，越早处理越有机会保住。
    en: A flap that keeps changing may be losing its blood supply, and early treatment gives the best chance of saving it.
  next.flap.stopped:
    zh-Hant: 皮瓣看起來好轉，裡面的血流仍可能有問題。
    zh-Hans: 皮瓣看起来好转，里面的血流仍可能有问题。
    en: A flap can look better while the blood flow inside it is still poor.
  next.flap.wait:
    zh-Hant: 血流不通的皮瓣，可能在幾小時內就救不回來。
    zh-Hans: 血流不通的皮瓣，可能在几小时内就救不回来。
    en: A flap with poor blood flow can be lost within hours.
  next.flap.medicine:
    zh-Hant: 家裡的藥或藥膏都不能恢復皮瓣的血流，也不要自己加阿斯匹靈。
    zh-Hans: 家里的药或药膏都不能恢复皮瓣的血流，也不要自己加阿司匹林。
    en: No home medicine or ointment restores a flap's blood flow, and that includes extra aspirin.
  next.flap.alone:
    zh-Hant: 不要為了看清楚而拉扯或按壓皮瓣，也不要自己開車去醫院。
    zh-Hans: 不要为了看清楚而拉扯或按压皮瓣，也不要自己开车去医院。
    en: Do not pull or press the flap to see it better, and do not drive yourself to hospital.
  next.flap.meanwhile:
    zh-Hant: 頭擺正並稍微墊高，不要壓到、冰敷或熱敷皮瓣，也先不要由口吃喝。
    zh-Hans: 头摆正并稍微垫高，不要压到、冰敷或热敷皮瓣，也先不要由口吃喝。
    en: Keep the head straight and a little raised, with no pressure, ice or heat on the flap and nothing by mouth.
  next.fever.worse:
    zh-Hant: 越燒越高、發抖或變得昏沉，可能表示感染正在擴散。
    zh-Hans: 越烧越高、发抖或变得昏沉，可能表示感染正在扩散。
    en: A rising fever, shaking or drowsiness can mean that an infection is spreading.
  next.fever.stopped:
    zh-Hant: 燒退了不代表感染好了，化療期間或用過退燒藥後更是如此。
    zh-Hans: 烧退了不代表感染好了，化疗期间或用过退烧药后更是如此。
    en: A temperature that comes down does not mean that the infection has gone, least of all during chemotherapy or after paracetamol.
  next.fever.wait:
    zh-Hant: 感染可能在幾小時內變得很嚴重，化療期間發燒更要馬上到急診。
    zh-Hans: 感染可能在几小时内变得很严重，化疗期间发烧更要马上到急诊。
    en: An infection can turn serious within hours, and around chemotherapy a fever needs hospital care at once.
  next.fever.medicine:
    zh-Hant: 普拿疼（乙醯胺酚）等退燒藥會蓋掉發燒，剩下的抗生素也不要拿來用。
    zh-Hans: 对乙酰氨基酚（扑热息痛）等退烧药会掩盖发烧，剩下的抗生素也不要拿来用。
    en: Paracetamol and similar medicines hide a fever, and leftover antibiotics are not safe either.
  next.fever.alone:
    zh-Hant: 發燒可能很快讓人虛弱或糊塗，請趁現在把體溫和地址傳給別人。
    zh-Hans: 发烧可能很快让人虚弱或糊涂，请趁现在把体温和地址发给别人。
    en: A fever can quickly make you weak or muddled, so send someone your temperature and address now.
  next.fever.meanwhile:
    zh-Hant: 記下體溫、時間和最近一次化療的日期（如果有），不要泡冷水或用酒精擦身體。
    zh-Hans: 记下体温、时间和最近一次化疗的日期（如果有），不要泡冷水或用酒精擦身体。
    en: Note the temperature, the time and the date of any chemotherapy, and use no cold baths or alcohol rubs.
  next.chest_pain.worse:
    zh-Hant: 胸口越來越不舒服，可能是心臟或肺的問題，請完全不要走動。
    zh-Hans: 胸口越来越不舒服，可能是心脏或肺的问题，请完全不要走动。
    en: Growing chest discomfort can come from the heart or lungs, so keep completely still.
  next.chest_pain.stopped:
    zh-Hant: 心臟問題或肺部血栓的症狀，可能時有時無。
    zh-Hans: 心脏问题或肺部血栓的症状，可能时有时无。
    en: Symptoms of heart trouble or a clot in the lung can come and go.
  next.chest_pain.wait:
    zh-Hant: 如果是心臟或肺的問題，拖得越久傷害越大。
    zh-Hans: 如果是心脏或肺的问题，拖得越久伤害越大。
    en: If it is the heart or lungs, delay adds to the damage.
  next.chest_pain.medicine:
    zh-Hant: 有醫師開的心絞痛舌下片或噴劑，就坐著照指示用；阿斯匹靈要醫護人員說可以才用。
    zh-Hans: 有医生开的心绞痛舌下片或喷剂，就坐着照指示用；阿司匹林要医护人员说可以才用。
    en: If an angina spray or tablet was prescribed, sit down and use it as directed, but take aspirin for this only if staff say so.
  next.chest_pain.alone:
    zh-Hant: 請坐在靠近門口的地方，不要爬樓梯或自己開車。
    zh-Hans: 请坐在靠近门口的地方，不要爬楼梯或自己开车。
    en: Sit near the door, and do not climb stairs or drive.
  next.chest_pain.meanwhile:
    zh-Hant: 靠著坐好，鬆開衣物；如果叫不醒又沒有正常呼吸，旁人要立刻開始胸外按壓。
    zh-Hans: 靠着坐好，松开衣物；如果叫不醒又没有正常呼吸，旁人要立刻开始胸外按压。
    en: Sit supported with clothing loose, and if someone collapses and is not breathing normally, start chest compressions.
  next.unresponsive.worse:
    zh-Hant: 叫不醒又沒有正常呼吸，就立刻開始胸外按壓，照電話裡的指示做。
    zh-Hans: 叫不醒又没有正常呼吸，就立刻开始胸外按压，照电话里的指示做。
    en: If they will not wake and are not breathing normally, start chest compressions and follow the call handler.
  next.unresponsive.stopped:
    zh-Hant: 即使醒過來了，原因還沒查清楚，就可能再發生。
    zh-Hans: 即使醒过来了，原因还没查清楚，就可能再发生。
    en: Even after waking, it can happen again until the cause is found.
  next.unresponsive.wait:
    zh-Hant: 異常嗜睡或昏倒，不能靠睡一覺來觀察。
    zh-Hans: 异常嗜睡或昏倒，不能靠睡一觉来观察。
    en: Unusual sleepiness or a collapse is not something to sleep off.
  next.unresponsive.medicine:
    zh-Hant: 不要從嘴巴或管子給不清醒的人任何東西；有醫師開的急救鼻噴劑或針劑，就照指示用。
    zh-Hans: 不要从嘴巴或管子给不清醒的人任何东西；有医生开的急救鼻喷剂或针剂，就照指示用。
    en: Give nothing by mouth or tube to someone who is not fully awake, but use any prescribed rescue nose spray or injection as directed.
  next.unresponsive.alone:
    zh-Hant: 只有您在旁邊就開擴音，不要離開病人；如果快昏倒的是您，請先側躺。
    zh-Hans: 只有您在旁边就开免提，不要离开病人；如果快昏倒的是您，请先侧躺。
    en: If you are the only helper, stay with them and use the speakerphone, and if it is you who feels faint, lie on your side.
  next.unresponsive.meanwhile:
    zh-Hant: 昏沉但呼吸正常就側躺，並一直注意呼吸；叫不醒又沒有正常呼吸，就開始胸外按壓。
    zh-Hans: 昏沉但呼吸正常就侧躺，并一直注意呼吸；叫不醒又没有正常呼吸，就开始胸外按压。
    en: Keep anyone drowsy on their side and watch their breathing, and start chest compressions if they will not wake and are not breathing normally.
  next.gastrostomy.worse:
    zh-Hant: 越來越痛、肚子變硬或漏得更多，可能是灌的東西漏進肚子裡，請不要再用管子。
    zh-Hans: 越来越痛、肚子变硬或漏得更多，可能是灌的东西漏进肚子里，请不要再用管子。
    en: More pain, a hard belly or more leaking can mean that feed is escaping inside, so do not use the tube.
  next.gastrostomy.stopped:
    zh-Hant: 管子看起來正常或已經放回去，位置仍可能不對，確認以前不要用。
    zh-Hans: 管子看起来正常或已经放回去，位置仍可能不对，确认以前不要用。
    en: A tube that looks fine or has gone back in may still be misplaced, so do not use it until it is checked.
  next.gastrostomy.wait:
    zh-Hant: 管子掉出來，造口幾小時內就可能縮起來；管子不能用，水分和藥也進不去。
    zh-Hans: 管子掉出来，造口几小时内就可能缩起来；管子不能用，水分和药也进不去。
    en: If the tube is out the opening can close within hours, and a tube that cannot be used means missed fluids and medicines.
  next.gastrostomy.medicine:
    zh-Hant: 管子確認以前不要從管子給藥，請問醫護人員該用的藥要怎麼給。
    zh-Hans: 管子确认以前不要从管子给药，请问医护人员该用的药要怎么给。
    en: Put no medicine down the tube until it is checked, and ask staff how to give any that is due.
  next.gastrostomy.alone:
    zh-Hant: 不要自己把管子放回去或硬通；掉出來的管子請裝袋帶去醫院。
    zh-Hans: 不要自己把管子放回去或硬通；掉出来的管子请装袋带去医院。
    en: Do not try to put the tube back or force it clear, and if it is out, bag it to take along.
  next.gastrostomy.meanwhile:
    zh-Hant: 先不要灌食；管子還在就用膠帶固定，掉出來就用乾淨的紗布蓋住造口。
    zh-Hans: 先不要管饲；管子还在就用胶带固定，掉出来就用干净的纱布盖住造口。
    en: Hold the feeds, and tape the tube still if it is in, or cover the opening with clean gauze if it is out.
  next.overdose.worse:
    zh-Hant: 越來越想睡或呼吸變慢非常危險；叫不醒又沒有正常呼吸，就開始胸外按壓。
    zh-Hans: 越来越想睡或呼吸变慢非常危险；叫不醒又没有正常呼吸，就开始胸外按压。
    en: Growing sleepiness or slow breathing is very dangerous, and someone who will not wake and is not breathing normally needs chest compressions.
  next.overdose.stopped:
    zh-Hant: 普拿疼和長效型的藥，可能在感覺沒事好幾個小時後才造成傷害。
    zh-Hans: 对乙酰氨基酚和长效型的药，可能在感觉没事好几个小时后才造成伤害。
    en: Paracetamol and slow-release medicines can do harm many hours after all seems well.
  next.overdose.wait:
    zh-Hant: 藥物過量越早治療越有效，不能等症狀出現。
    zh-Hans: 药物过量越早治疗越有效，不能等症状出现。
    en: Treatment for too much medicine works best early, before symptoms show.
  next.overdose.medicine:
    zh-Hant: 醫師同意以前不要再用那種藥，也不要催吐；有醫師開的解毒劑納洛酮，嗜睡或呼吸慢時就照指示用。
    zh-Hans: 医生同意以前不要再用那种药，也不要催吐；有医生开的解毒剂纳洛酮，嗜睡或呼吸慢时就照指示用。
    en: Take no more of that medicine until a doctor agrees and do not try to vomit, but use any prescribed naloxone as directed for sleepiness or slow breathing.
  next.overdose.alone:
    zh-Hant: 您可能會不知不覺睡著，請現在就把藥名、數量和地址傳給別人。
    zh-Hans: 您可能会不知不觉睡着，请现在就把药名、数量和地址发给别人。
    en: You could fall asleep without warning, so send someone the medicine's name, the amount and your address now.
  next.overdose.meanwhile:
    zh-Hant: 留著藥袋，注意呼吸；變得昏沉就側躺，並撕掉止痛貼片。
    zh-Hans: 留着药品包装，注意呼吸；变得昏沉就侧躺，并撕掉止痛贴剂。
    en: Keep the packets and watch the breathing, and if drowsy, lie on one side and take off any pain patch.
  next.poisoning.worse:
    zh-Hant: 灼痛、流口水、嘔吐或嗜睡加重，表示可能已經傷到身體，也可能影響呼吸。
    zh-Hans: 灼痛、流口水、呕吐或嗜睡加重，表示可能已经伤到身体，也可能影响呼吸。
    en: More burning, drooling, vomiting or drowsiness can mean that it is doing harm and may affect breathing.
  next.poisoning.stopped:
    zh-Hant: 有些東西要過幾小時或幾天，才看得出傷害。
    zh-Hans: 有些东西要过几小时或几天，才看得出伤害。
    en: Some substances show their harm only hours or days later.
  next.poisoning.wait:
    zh-Hant: 等到症狀出現，可能就錯過最好的治療時間。
    zh-Hans: 等到症状出现，可能就错过最好的治疗时间。
    en: Waiting for symptoms can mean missing the best time for treatment.
  next.poisoning.medicine:
    zh-Hant: 不要催吐，也不要用牛奶、醋或偏方解毒。
    zh-Hans: 不要催吐，也不要用牛奶、醋或偏方解毒。
    en: Do not try to vomit, or to cancel it out with milk, vinegar or a home remedy.
  next.poisoning.alone:
    zh-Hant: 請遠離那樣東西或氣體，並把它的名稱或照片和您的地址傳給別人。
    zh-Hans: 请远离那样东西或气体，并把它的名称或照片和您的地址发给别人。
    en: Get away from the substance or fumes, and send someone its name or a photo, with your address.
  next.poisoning.meanwhile:
    zh-Hant: 留著容器，記下時間和份量；幫忙的人不要直接碰到那樣東西或嘔吐物。
    zh-Hans: 留着容器，记下时间和分量；帮忙的人不要直接碰到那样东西或呕吐物。
    en: Keep the container and note the time and amount, and anyone helping should avoid touching the substance or any vomit.
  next.stroke_seizure.worse:
    zh-Hant: 無力加重、抽搐不停或再次發作時，腦部每一分鐘都可能受傷。
    zh-Hans: 无力加重、抽搐不停或再次发作时，脑部每一分钟都可能受伤。
    en: With growing weakness, or a fit that goes on or returns, every minute matters for the brain.
  next.stroke_seizure.stopped:
    zh-Hant: 症狀自己消失，仍可能是中風或再次抽搐的前兆。
    zh-Hans: 症状自己消失，仍可能是中风或再次抽搐的前兆。
    en: Signs that pass can still be the warning of a stroke or another fit.
  next.stroke_seizure.wait:
    zh-Hant: 中風的治療有時間限制，抽搐也可能再發作。
    zh-Hans: 中风的治疗有时间限制，抽搐也可能再发作。
    en: Stroke treatment works only for a short time, and a fit can return.
  next.stroke_seizure.medicine:
    zh-Hant: 不要自己加阿斯匹靈或降血壓藥；有醫師開的抽搐急救藥，就照教過的方法用。
    zh-Hans: 不要自己加阿司匹林或降血压药；有医生开的抽搐急救药，就照教过的方法用。
    en: Take no extra aspirin or blood pressure pills, but give any prescribed rescue medicine for fits as you were taught.
  next.stroke_seizure.alone:
    zh-Hant: 請待在低處，遠離樓梯、火和水，並趁還能打字時把地址傳出去。
    zh-Hans: 请待在低处，远离楼梯、火和水，并趁还能打字时把地址发出去。
    en: Stay low and away from stairs, flames and water, and send your address while you can still type.
  next.stroke_seizure.meanwhile:
    zh-Hant: 記下最後一次正常的時間，先不要吃喝或灌食；抽搐時移開硬物，不要壓住身體。
    zh-Hans: 记下最后一次正常的时间，先不要吃喝或管饲；抽搐时移开硬物，不要压住身体。
    en: Note when all was last normal and give nothing by mouth or tube, and during a fit move hard things away without holding the person down.
  next.anaphylaxis.worse:
    zh-Hant: 嘴唇腫、喉嚨緊、喘或頭暈時，有醫師開的腎上腺素注射筆就馬上用，5 分鐘沒改善再用第二支。
    zh-Hans: 嘴唇肿、喉咙紧、喘或头晕时，有医生开的肾上腺素注射笔就马上用，5 分钟没改善再用第二支。
    en: For swollen lips, a tight throat, wheezing or faintness, use a prescribed adrenaline pen now, and a second after 5 minutes if no better.
  next.anaphylaxis.stopped:
    zh-Hant: 過敏反應可能在幾小時後再發作，用過注射筆也一樣。
    zh-Hans: 过敏反应可能在几小时后再发作，用过注射笔也一样。
    en: An allergic reaction can return hours later, even after an adrenaline pen.
  next.anaphylaxis.wait:
    zh-Hant: 過敏反應可能在幾分鐘內從皮膚影響到呼吸。
    zh-Hans: 过敏反应可能在几分钟内从皮肤影响到呼吸。
    en: An allergic reaction can move from the skin to the breathing within minutes.
  next.anaphylaxis.medicine:
    zh-Hant: 腫起來、喘或頭暈時，有醫師開的腎上腺素注射筆就馬上用，抗過敏藥不能代替它。
    zh-Hans: 肿起来、喘或头晕时，有医生开的肾上腺素注射笔就马上用，抗过敏药不能代替它。
    en: For swelling, wheezing or faintness, use a prescribed adrenaline pen at once, as allergy tablets cannot replace it.
  next.anaphylaxis.alone:
    zh-Hant: 有腎上腺素注射筆就放在手邊，喘、喉嚨緊或頭暈時先用，不要站著走動。
    zh-Hans: 有肾上腺素注射笔就放在手边，喘、喉咙紧或头晕时先用，不要站着走动。
    en: Keep any adrenaline pen in your hand, use it first for wheezing, a tight throat or faintness, and stay off your feet.
  next.anaphylaxis.meanwhile:
    zh-Hant: 避開可能引起反應的東西；頭暈就躺下把腳抬高，喘就坐著。
    zh-Hans: 避开可能引起反应的东西；头晕就躺下把脚抬高，喘就坐着。
    en: Keep away from the likely cause, and lie with the legs raised if faint, or sit up if breathing is hard.
  next.head_injury.worse:
    zh-Hant: 頭痛加劇、嘔吐或越來越想睡，可能是腦部出血。
    zh-Hans: 头痛加剧、呕吐或越来越想睡，可能是脑部出血。
    en: A growing headache, vomiting or drowsiness can mean bleeding inside the head.
  next.head_injury.stopped:
    zh-Hant: 撞到頭以後，可能先看起來沒事，幾小時後才出現腦出血的症狀。
    zh-Hans: 撞到头以后，可能先看起来没事，几小时后才出现脑出血的症状。
    en: After a knock, someone can seem well for hours before bleeding inside the head shows.
  next.head_injury.wait:
    zh-Hant: 跌倒的內傷從外面看不出來，用抗凝血藥或化療期間更容易出血。
    zh-Hans: 跌倒的内伤从外面看不出来，用抗凝血药或化疗期间更容易出血。
    en: Injury from a fall can be hidden, and blood thinners or chemotherapy make bleeding more likely.
  next.head_injury.medicine:
    zh-Hant: 不要自己加阿斯匹靈、消炎止痛藥或安眠藥；抗凝血藥下一次用以前請先問。
    zh-Hans: 不要自己加阿司匹林、消炎止痛药或安眠药；抗凝血药下一次用以前请先问。
    en: Add no aspirin, anti-inflammatory painkillers or sleeping pills, and ask before the next dose of a blood thinner.
  next.head_injury.alone:
    zh-Hant: 起不來或脖子痛就不要勉強，留在原地保暖，用手機求助。
    zh-Hans: 起不来或脖子痛就不要勉强，留在原地保暖，用手机求助。
    en: If you cannot get up or your neck hurts, stay where you are, keep warm and use the phone to get help.
  next.head_injury.meanwhile:
    zh-Hant: 靜靜休息，脖子痛就不要移動，並請人注意有沒有嘔吐或變得難叫醒。
    zh-Hans: 静静休息，脖子痛就不要移动，并请人注意有没有呕吐或变得难叫醒。
    en: Rest, keep still if the neck hurts, and have someone watch for vomiting or trouble waking.
  next.suction.worse:
    zh-Hant: 痰越積越多可能完全堵住呼吸，請用力咳；有氣切內管而且學過的話，把它取出來。
    zh-Hans: 痰越积越多可能完全堵住呼吸，请用力咳；有气管套管内管而且学过的话，把它取出来。
    en: Phlegm that builds up can block breathing, so cough hard and take out any tracheostomy inner tube if you were taught how.
  next.suction.stopped:
    zh-Hant: 痰會再積起來，故障過的機器也可能再壞。
    zh-Hans: 痰会再积起来，故障过的机器也可能再坏。
    en: Phlegm builds up again, and a machine that has failed once can fail again.
  next.suction.wait:
    zh-Hant: 需要抽痰的人，不能在沒辦法抽痰的情況下過夜。
    zh-Hans: 需要吸痰的人，不能在没办法吸痰的情况下过夜。
    en: Someone who needs suction cannot safely spend a night without it.
  next.suction.medicine:
    zh-Hant: 藥不能代替抽痰，止咳藥和安眠藥還會讓痰更難咳出來。
    zh-Hans: 药不能代替吸痰，止咳药和安眠药还会让痰更难咳出来。
    en: No medicine replaces suction, and cough medicines and sleeping pills make phlegm harder to clear.
  next.suction.alone:
    zh-Hant: 請坐直，不要躺下睡覺，把能敲出聲音的東西放在手邊。
    zh-Hans: 请坐直，不要躺下睡觉，把能敲出声音的东西放在手边。
    en: Stay upright, do not lie down to sleep, and keep something to bang or ring within reach.
  next.suction.meanwhile:
    zh-Hant: 坐直咳痰，有備用或手動抽痰器就拿來用，不要往氣切口倒水。
    zh-Hans: 坐直咳痰，有备用或手动吸痰器就拿来用，不要往气切口倒水。
    en: Sit up and cough, use any spare or hand suction pump, and pour no water into a neck opening.
  next.glucose.worse:
    zh-Hant: 血糖太低或太高都可能讓人昏迷；變得昏沉就側躺，不要再餵任何東西。
    zh-Hans: 血糖太低或太高都可能让人昏迷；变得昏沉就侧躺，不要再喂任何东西。
    en: Very low or high sugar can cause a coma, so lay anyone drowsy on their side and give nothing by mouth or tube.
  next.glucose.stopped:
    zh-Hant: 血糖恢復後可能再掉下去或升上來，請持續量。
    zh-Hans: 血糖恢复后可能再掉下去或升上来，请持续量。
    en: Blood sugar can fall or climb again after it recovers, so keep checking it.
  next.glucose.wait:
    zh-Hant: 低血糖幾分鐘內就可能有危險，很高的血糖也會在幾小時內惡化。
    zh-Hans: 低血糖几分钟内就可能有危险，很高的血糖也会在几小时内恶化。
    en: Low sugar can turn dangerous in minutes, and very high sugar in hours.
  next.glucose.medicine:
    zh-Hant: 低血糖要馬上補糖：人清醒，而且能安全吞嚥或灌食管位置正確才給；叫不醒就用醫師開的升糖素（如果有）。
    zh-Hans: 低血糖要马上补糖：人清醒，而且能安全吞咽或喂养管位置正确才给；叫不醒就用医生开的胰高血糖素（如果有）。
    en: Low sugar does need sugar now, if awake and able to swallow safely or use a well-placed feeding tube, or any prescribed glucagon if they will not wake.
  next.glucose.alone:
    zh-Hant: 血糖低的話，趁清醒時先用平常安全的方式補糖，不要自己去睡。
    zh-Hans: 血糖低的话，趁清醒时先用平常安全的方式补糖，不要自己去睡。
    en: If your sugar is low, take sugar by your usual safe route while you are alert, and do not go to sleep alone.
  next.glucose.meanwhile:
    zh-Hant: 每 15 分鐘量一次血糖；偏低而且人清醒，就用平常安全的方式（嘴巴或灌食管）補糖。
    zh-Hans: 每 15 分钟量一次血糖；偏低而且人清醒，就用平常安全的方式（嘴巴或喂养管）补糖。
    en: Check the sugar every 15 minutes, and if low and fully awake, take sugar by the usual safe route, mouth or tube.
  next.withdrawal.worse:
    zh-Hant: 越抖越厲害或開始糊塗，接下來可能會抽搐。
    zh-Hans: 越抖越厉害或开始糊涂，接下来可能会抽搐。
    en: Worse shaking or new confusion can come just before a fit.
  next.withdrawal.stopped:
    zh-Hant: 戒斷症狀會一陣一陣，常在停用後第二、三天最嚴重。
    zh-Hans: 戒断症状会一阵一阵，常在停用后第二、三天最严重。
    en: Withdrawal comes in waves, and is often worst on the second or third day.
  next.withdrawal.wait:
    zh-Hant: 突然停酒或安眠藥可能有生命危險，及早治療就能安全度過。
    zh-Hans: 突然停酒或安眠药可能有生命危险，及早治疗就能安全度过。
    en: Stopping alcohol or sleeping pills suddenly can be dangerous, and early treatment makes it safer.
  next.withdrawal.medicine:
    zh-Hant: 不要用酒、別人的藥或多加的藥來壓症狀，醫師有比較安全的方法。
    zh-Hans: 不要用酒、别人的药或多加的药来压症状，医生有比较安全的方法。
    en: Do not settle it with alcohol, borrowed pills or extra doses, as a doctor has safer ways.
  next.withdrawal.alone:
    zh-Hant: 請不要洗澡、爬樓梯或開車，並讓別人知道您停了什麼。
    zh-Hans: 请不要洗澡、爬楼梯或开车，并让别人知道您停了什么。
    en: Keep away from baths, stairs and driving, and let someone know what you stopped.
  next.withdrawal.meanwhile:
    zh-Hant: 待在安靜、不會跌倒的地方，記下平常的用量和最後一次的時間。
    zh-Hans: 待在安静、不会跌倒的地方，记下平常的用量和最后一次的时间。
    en: Stay somewhere quiet and safe from falls, and note the usual amount and when it was last taken.
  next.black_stool.worse:
    zh-Hant: 黑便或血變多、頭暈或冒冷汗，可能表示失血很多。
    zh-Hans: 黑便或血变多、头晕或冒冷汗，可能表示失血很多。
    en: More black stool or blood, dizziness or a cold sweat can mean heavy blood loss.
  next.black_stool.stopped:
    zh-Hant: 腸胃出血可能停了又來，從外面看不出來。
    zh-Hans: 肠胃出血可能停了又来，从外面看不出来。
    en: Bleeding in the gut can stop and start without showing.
  next.black_stool.wait:
    zh-Hant: 身體裡面的出血，可能比看到的多很多。
    zh-Hans: 身体里面的出血，可能比看到的多很多。
    en: Bleeding inside can be much greater than what is seen.
  next.black_stool.medicine:
    zh-Hant: 不要自己加消炎止痛藥、阿斯匹靈或止瀉藥；抗凝血藥下一次用以前請先問。
    zh-Hans: 不要自己加消炎止痛药、阿司匹林或止泻药；抗凝血药下一次用以前请先问。
    en: Add no anti-inflammatory painkillers, aspirin or diarrhoea medicine, and ask before the next dose of a blood thinner.
  next.black_stool.alone:
    zh-Hant: 起身時可能昏倒，請慢慢來，上廁所不要鎖門。
    zh-Hans: 起身时可能昏倒，请慢慢来，上厕所不要锁门。
    en: You could faint on standing, so move slowly and leave the toilet door unlocked.
  next.black_stool.meanwhile:
    zh-Hant: 躺著休息，起身要有人扶；有拍到大便或嘔吐物的照片，就給醫護人員看。
    zh-Hans: 躺着休息，起身要有人扶；有拍到大便或呕吐物的照片，就给医护人员看。
    en: Rest lying down, get up only with help, and keep any photo of the stool or vomit for the staff.
  next.breathless.worse:
    zh-Hant: 越來越喘可能表示氧氣不夠，請坐直，不要走動。
    zh-Hans: 越来越喘可能表示氧气不够，请坐直，不要走动。
    en: Growing breathlessness can mean too little oxygen, so sit upright and keep still.
  next.breathless.stopped:
    zh-Hant: 休息後比較不喘，肺部仍可能有感染或血栓。
    zh-Hans: 休息后比较不喘，肺部仍可能有感染或血栓。
    en: Breathing can ease with rest while an infection or clot is still in the lung.
  next.breathless.wait:
    zh-Hant: 肺部感染或血栓，可能在幾小時內惡化。
    zh-Hans: 肺部感染或血栓，可能在几小时内恶化。
    en: An infection or clot in the lung can worsen within hours.
  next.breathless.medicine:
    zh-Hant: 醫師開的急救吸入劑或氧氣可以照指示用，但不要加安眠藥、鎮靜藥或止咳藥。
    zh-Hans: 医生开的急救吸入剂或氧气可以照指示用，但不要加安眠药、镇静药或止咳药。
    en: Use a prescribed rescue inhaler or oxygen as directed, but add no sleeping pills, sedatives or cough medicine.
  next.breathless.alone:
    zh-Hant: 請坐在靠近門口的地方，用訊息求助，省下說話和走動的力氣。
    zh-Hans: 请坐在靠近门口的地方，用消息求助，省下说话和走动的力气。
    en: Sit near the door and ask for help by message, to save your breath.
  next.breathless.meanwhile:
    zh-Hant: 坐直，手臂靠在桌上，先暫停進食或灌食；有氣切管就照學過的方法清痰。
    zh-Hans: 坐直，手臂靠在桌上，先暂停进食或管饲；有气管套管就照学过的方法清痰。
    en: Sit upright with the arms supported, pause meals or feeds, and clear any tracheostomy as you were taught.
  next.neck_leak.worse:
    zh-Hant: 滲漏變多可能傷到頸部的血管，只要有鮮血或傷口在跳動，就需要救護車。
    zh-Hans: 渗漏变多可能伤到颈部的血管，只要有鲜血或伤口在跳动，就需要救护车。
    en: A growing leak can harm the blood vessels of the neck, and any fresh blood or pulsing needs an ambulance.
  next.neck_leak.stopped:
    zh-Hant: 外面不漏了，液體仍可能積在皮膚下面。
    zh-Hans: 外面不漏了，液体仍可能积在皮肤下面。
    en: When a leak stops outside, fluid may still be collecting under the skin.
  next.neck_leak.wait:
    zh-Hant: 口水或膿留在傷口裡，可能讓感染擴散，傷到皮瓣或血管。
    zh-Hans: 口水或脓留在伤口里，可能让感染扩散，伤到皮瓣或血管。
    en: Saliva or pus in a wound can spread infection and harm a flap or blood vessel.
  next.neck_leak.medicine:
    zh-Hant: 不要在傷口上塗藥膏或撒藥粉，也不要用剩下的抗生素；要吞的藥請先問怎麼給。
    zh-Hans: 不要在伤口上涂药膏或撒药粉，也不要用剩下的抗生素；要吞的药请先问怎么给。
    en: Use no ointment, powder or leftover antibiotics, and ask how to take any medicine that is normally swallowed.
  next.neck_leak.alone:
    zh-Hant: 不要自己擠、挖或塞傷口，把乾淨的紗布放在手邊。
    zh-Hans: 不要自己挤、挖或塞伤口，把干净的纱布放在手边。
    en: Do not squeeze, probe or pack the wound yourself, and keep clean gauze within reach.
  next.neck_leak.meanwhile:
    zh-Hant: 用乾淨的紗布輕輕蓋住傷口，避開氣切口，記下液體的顏色和量，先不要由口吃喝。
    zh-Hans: 用干净的纱布轻轻盖住伤口，避开气切口，记下液体的颜色和量，先不要由口吃喝。
    en: Cover the wound lightly, clear of any breathing tube, note the fluid's colour and amount, and take nothing by mouth for now.
  next.swelling.worse:
    zh-Hant: 嘴巴或脖子越來越腫，可能壓到呼吸道或皮瓣的血管。
    zh-Hans: 嘴巴或脖子越来越肿，可能压到呼吸道或皮瓣的血管。
    en: Growing swelling in the mouth or neck can press on the airway or a flap's blood supply.
  next.swelling.stopped:
    zh-Hant: 外面消了一點，深處仍可能有積血或感染。
    zh-Hans: 外面消了一点，深处仍可能有积血或感染。
    en: Swelling can ease outside while blood or infection remains deeper in.
  next.swelling.wait:
    zh-Hant: 腫脹可能在夜裡變大，影響呼吸。
    zh-Hans: 肿胀可能在夜里变大，影响呼吸。
    en: Swelling can grow overnight and affect breathing.
  next.swelling.medicine:
    zh-Hant: 消炎藥或剩下的抗生素可能蓋掉病情，有些還會增加出血。
    zh-Hans: 消炎药或剩下的抗生素可能掩盖病情，有些还会增加出血。
    en: Anti-inflammatory pills or leftover antibiotics can hide the cause, and some add to bleeding.
  next.swelling.alone:
    zh-Hant: 請不要躺平睡覺，並趁呼吸還順的時候把地址傳給別人。
    zh-Hans: 请不要躺平睡觉，并趁呼吸还顺的时候把地址发给别人。
    en: Do not lie flat to sleep, and send someone your address before breathing is affected.
  next.swelling.meanwhile:
    zh-Hant: 保持坐直，脖子上的衣物要寬鬆，不要按摩、冰敷或熱敷。
    zh-Hans: 保持坐直，脖子上的衣物要宽松，不要按摩、冰敷或热敷。
    en: Stay upright with clothing loose at the neck, and use no massage, ice or heat.
  next.nasogastric.worse:
    zh-Hant: 管子可能跑進呼吸道，請不要再用；嗆到、喘或嘴唇發紫就需要救護車。
    zh-Hans: 管子可能跑进呼吸道，请不要再用；呛到、喘或嘴唇发紫就需要救护车。
    en: The tube may be in the airway, so do not use it, and choking, breathlessness or blue lips needs an ambulance.
  next.nasogastric.stopped:
    zh-Hant: 管子看起來回到原位，末端仍可能在肺裡，確認以前不要用。
    zh-Hans: 管子看起来回到原位，末端仍可能在肺里，确认以前不要用。
    en: A tube that looks back in place may still end in the lung, so do not use it until it is checked.
  next.nasogastric.wait:
    zh-Hant: 管子不能用，水分、營養和藥就都進不去。
    zh-Hans: 管子不能用，水分、营养和药就都进不去。
    en: While the tube cannot be used, fluids, feeds and medicines are being missed.
  next.nasogastric.medicine:
    zh-Hant: 位置確認以前不要從管子給藥，也不要自己改用吞的，請問醫護人員該怎麼給。
    zh-Hans: 位置确认以前不要从管子给药，也不要自己改用吞的，请问医护人员该怎么给。
    en: Put no medicine down the tube until it is checked, and ask staff how to give it before trying it by mouth.
  next.nasogastric.alone:
    zh-Hant: 不要自己把管子推回去或重插，也不要灌水測試。
    zh-Hans: 不要自己把管子推回去或重插，也不要注水测试。
    en: Do not push the tube back or put in a new one yourself, and do not test it with water.
  next.nasogastric.meanwhile:
    zh-Hant: 保持坐直，管子還在就用膠帶固定，不要灌任何東西。
    zh-Hans: 保持坐直，管子还在就用胶带固定，不要灌任何东西。
    en: Stay upright, tape the tube still if it is in, and put nothing down it.
  next.feed_cough.worse:
    zh-Hant: 越咳越厲害或開始喘，可能是食物進到肺裡，請完全停止進食和灌食。
    zh-Hans: 越咳越厉害或开始喘，可能是食物进到肺里，请完全停止进食和管饲。
    en: More coughing or breathlessness can mean that food is in the lungs, so stop all meals and feeds.
  next.feed_cough.stopped:
    zh-Hant: 不咳了，進到肺裡的食物仍可能在之後引起肺炎。
    zh-Hans: 不咳了，进到肺里的食物仍可能在之后引起肺炎。
    en: Food that reached the lungs can cause pneumonia after the coughing has stopped.
  next.feed_cough.wait:
    zh-Hant: 原因查清楚以前，每一餐都可能再嗆進肺裡。
    zh-Hans: 原因查清楚以前，每一餐都可能再呛进肺里。
    en: Until the cause is found, each meal or feed could go into the lungs again.
  next.feed_cough.medicine:
    zh-Hant: 止咳藥會讓嗆進去的東西咳不出來；該用的藥請先問要怎麼給。
    zh-Hans: 止咳药会让呛进去的东西咳不出来；该用的药请先问要怎么给。
    en: Cough medicine keeps in what needs to come out, and any medicine that is due needs a safe route from staff first.
  next.feed_cough.alone:
    zh-Hant: 一個人的時候，不要再試著吃喝或灌食。
    zh-Hans: 一个人的时候，不要再试着吃喝或管饲。
    en: Do not try another meal, drink or feed while you are alone.
  next.feed_cough.meanwhile:
    zh-Hant: 坐直，把痰咳出來，學過的話就抽痰，先不要吃喝或灌食。
    zh-Hans: 坐直，把痰咳出来，学过的话就吸痰，先不要吃喝或管饲。
    en: Sit upright, cough up what you can, suction if you were taught how, and take nothing by mouth or tube.
  next.confusion.worse:
    zh-Hant: 越來越糊塗或嗜睡，可能是感染、缺氧、血糖或藥物影響到腦部。
    zh-Hans: 越来越糊涂或嗜睡，可能是感染、缺氧、血糖或药物影响到脑部。
    en: Growing confusion or sleepiness can mean that infection, low oxygen, blood sugar or a medicine is affecting the brain.
  next.confusion.stopped:
    zh-Hant: 意識混亂常常時好時壞，清醒一陣子不代表原因消失了。
    zh-Hans: 意识混乱常常时好时坏，清醒一阵子不代表原因消失了。
    en: Confusion often comes and goes, and a clear spell does not mean that the cause has gone.
  next.confusion.wait:
    zh-Hant: 新出現的糊塗，常是身體有急病的第一個徵兆。
    zh-Hans: 新出现的糊涂，常是身体有急病的第一个征兆。
    en: New confusion is often the first sign of a serious illness.
  next.confusion.medicine:
    zh-Hant: 安眠藥和鎮靜藥會讓人更糊塗；會讓人想睡的處方藥，下一次用以前請先問。
    zh-Hans: 安眠药和镇静药会让人更糊涂；会让人想睡的处方药，下一次用以前请先问。
    en: Sleeping pills and sedatives make confusion worse, so ask before the next dose of anything that causes sleepiness.
  next.confusion.alone:
    zh-Hant: 糊塗的人不能獨處，也不要自己出門、開火或拿藥。
    zh-Hans: 糊涂的人不能独处，也不要自己出门、开火或拿药。
    en: Someone who is confused needs company, and should not go out, cook or handle medicines alone.
  next.confusion.meanwhile:
    zh-Hant: 把燈打開，平靜地提醒時間和地點，預防跌倒和拉扯管子，不要綁住或爭辯。
    zh-Hans: 把灯打开，平静地提醒时间和地点，预防跌倒和拉扯管子，不要绑住或争辩。
    en: Keep a light on, calmly say where and when it is, and guard against falls and pulled tubes without tying or arguing.
  next.calf.worse:
    zh-Hant: 腫痛加重可能是血栓變大；只要喘、胸痛或咳血，就需要救護車。
    zh-Hans: 肿痛加重可能是血栓变大；只要喘、胸痛或咳血，就需要救护车。
    en: More swelling or pain can mean a growing clot, and any breathlessness, chest pain or coughed blood needs an ambulance.
  next.calf.stopped:
    zh-Hant: 比較不痛了，血栓仍可能還在。
    zh-Hans: 比较不痛了，血栓仍可能还在。
    en: A clot can still be there when the pain has eased.
  next.calf.wait:
    zh-Hant: 如果是血栓，它可能突然跑到肺部。
    zh-Hans: 如果是血栓，它可能突然跑到肺部。
    en: If it is a clot, it can travel to the lungs without warning.
  next.calf.medicine:
    zh-Hant: 不要自己加阿斯匹靈或抗凝血藥，也不要用藥膏推拿。
    zh-Hans: 不要自己加阿司匹林或抗凝血药，也不要用药膏推拿。
    en: Do not add aspirin or blood thinners yourself, and do not rub in any ointment.
  next.calf.alone:
    zh-Hant: 請少走動，不要自己開車或騎車去醫院。
    zh-Hans: 请少走动，不要自己开车或骑车去医院。
    en: Walk as little as you can, and do not drive or ride to hospital yourself.
  next.calf.meanwhile:
    zh-Hant: 讓那隻腳或手臂休息，不要按摩、熱敷或綁緊。
    zh-Hans: 让那只脚或手臂休息，不要按摩、热敷或绑紧。
    en: Rest the limb, with no massage, heat or tight wrapping.
  next.dehydration.worse:
    zh-Hant: 缺水加重會傷腎；昏沉、昏倒或站不起來，就需要救護車。
    zh-Hans: 缺水加重会伤肾；昏沉、昏倒或站不起来，就需要救护车。
    en: Worsening lack of fluid harms the kidneys, and drowsiness, fainting or being unable to stand needs an ambulance.
  next.dehydration.stopped:
    zh-Hant: 感覺好一點，腎功能和電解質仍可能不正常。
    zh-Hans: 感觉好一点，肾功能和电解质仍可能不正常。
    en: Feeling better does not show that the kidneys and body salts have recovered.
  next.dehydration.wait:
    zh-Hant: 缺水一天就可能傷腎，化療期間更是如此。
    zh-Hans: 缺水一天就可能伤肾，化疗期间更是如此。
    en: A day without enough fluid can harm the kidneys, above all during chemotherapy.
  next.dehydration.medicine:
    zh-Hant: 缺水時消炎止痛藥很傷腎；利尿劑、血壓藥或糖尿病的藥，下一次用以前請先問。
    zh-Hans: 缺水时消炎止痛药很伤肾；利尿剂、血压药或糖尿病的药，下一次用以前请先问。
    en: Anti-inflammatory painkillers harm dry kidneys, and staff should advise before the next water, blood pressure or diabetes medicine.
  next.dehydration.alone:
    zh-Hant: 頭暈就坐下或躺下，不要自己洗澡或爬樓梯。
    zh-Hans: 头晕就坐下或躺下，不要自己洗澡或爬楼梯。
    en: Sit or lie down if dizzy, and do not shower or climb stairs alone.
  next.dehydration.meanwhile:
    zh-Hant: 躺著休息，起身要慢；只有人很清醒，而且醫護人員沒說不行，才用平常安全的方式少量補水。
    zh-Hans: 躺着休息，起身要慢；只有人很清醒，而且医护人员没说不行，才用平常安全的方式少量补水。
    en: Rest and rise slowly, and take small amounts of fluid by the usual safe route only if fully awake and staff have not said otherwise.
  next.urinary_retention.worse:
    zh-Hant: 膀胱越來越脹需要儘快導尿；劇痛、發燒或腿無力，就需要救護車。
    zh-Hans: 膀胱越来越胀需要尽快导尿；剧痛、发烧或腿无力，就需要救护车。
    en: An ever fuller bladder needs draining soon, and severe pain, fever or weak legs needs an ambulance.
  next.urinary_retention.stopped:
    zh-Hant: 解出一點尿，不代表膀胱已經排空。
    zh-Hans: 排出一点尿，不代表膀胱已经排空。
    en: Passing a little urine does not mean that the bladder has emptied.
  next.urinary_retention.wait:
    zh-Hant: 尿積太久，會傷到膀胱和腎臟。
    zh-Hans: 尿积太久，会伤到膀胱和肾脏。
    en: Urine that is held too long harms the bladder and kidneys.
  next.urinary_retention.medicine:
    zh-Hant: 不要自己用利尿劑；感冒藥、抗過敏藥和部分止痛藥，會讓尿更難解。
    zh-Hans: 不要自己用利尿剂；感冒药、抗过敏药和部分止痛药，会让尿更难排。
    en: Add no water pills, and note that cold remedies, allergy pills and some painkillers make it harder to pass urine.
  next.urinary_retention.alone:
    zh-Hant: 不要在馬桶上一直用力，可能會昏倒，也不要自己拔導尿管。
    zh-Hans: 不要在马桶上一直用力，可能会昏倒，也不要自己拔导尿管。
    en: Do not keep straining on the toilet, as you could faint, and do not pull out a catheter.
  next.urinary_retention.meanwhile:
    zh-Hant: 不要壓肚子或猛灌水；有導尿管就確認沒有折到，尿袋比膀胱低。
    zh-Hans: 不要压肚子或猛灌水；有导尿管就确认没有折到，尿袋比膀胱低。
    en: Do not press the belly or force fluids, and keep any catheter unkinked with the bag below the bladder.
  next.vomiting.worse:
    zh-Hant: 一直吐會很快脫水；吐血、嗆到很喘或快昏倒，就需要救護車。
    zh-Hans: 一直吐会很快脱水；吐血、呛到很喘或快昏倒，就需要救护车。
    en: Repeated vomiting dries the body quickly, and blood, choking or faintness needs an ambulance.
  next.vomiting.stopped:
    zh-Hant: 不吐了，身體仍可能缺水；有鼻胃管的話，它也可能已經移位。
    zh-Hans: 不吐了，身体仍可能缺水；有鼻胃管的话，它也可能已经移位。
    en: The body may still be short of fluid, and any nose tube may have moved.
  next.vomiting.wait:
    zh-Hant: 嘔吐會讓水分和藥留不住，也可能嗆進肺裡。
    zh-Hans: 呕吐会让水分和药留不住，也可能呛进肺里。
    en: Vomiting loses fluids and medicines, and can get into the lungs.
  next.vomiting.medicine:
    zh-Hant: 醫師開的止吐藥，能安全給的話可以照指示用，但吐掉的藥不要自己補。
    zh-Hans: 医生开的止吐药，能安全给的话可以照指示用，但吐掉的药不要自己补。
    en: Prescribed anti-sickness medicine can be used as directed if it can be taken safely, but do not repeat a dose that was vomited.
  next.vomiting.alone:
    zh-Hant: 請不要仰躺，坐著或側躺，把盆子和手機放在旁邊。
    zh-Hans: 请不要仰躺，坐着或侧躺，把盆子和手机放在旁边。
    en: 'Do not lie on your back: sit up or lie on your side, with a bowl and the phone beside you.'
  next.vomiting.meanwhile:
    zh-Hant: 暫停進食或灌食，坐著向前傾或側躺，並記下次數和顏色。
    zh-Hans: 暂停进食或管饲，坐着向前倾或侧躺，并记下次数和颜色。
    en: Pause meals or feeds, sit leaning forward or lie on one side, and note how often and what colour.
  next.diarrhoea.worse:
    zh-Hant: 拉得更多會很快脫水；有血、發燒、肚子劇痛或快昏倒，就需要救護車。
    zh-Hans: 拉得更多会很快脱水；有血、发烧、肚子剧痛或快昏倒，就需要救护车。
    en: More diarrhoea dries the body quickly, and blood, fever, severe belly pain or faintness needs an ambulance.
  next.diarrhoea.stopped:
    zh-Hant: 不拉了，流失的水分和電解質仍可能沒補回來。
    zh-Hans: 不拉了，流失的水分和电解质仍可能没补回来。
    en: Lost fluid and salts may still need replacing after it stops.
  next.diarrhoea.wait:
    zh-Hant: 腹瀉一天就可能嚴重脫水，化療期間或用過抗生素後更要小心。
    zh-Hans: 腹泻一天就可能严重脱水，化疗期间或用过抗生素后更要小心。
    en: A day of diarrhoea can cause serious fluid loss, and matters more during chemotherapy or after antibiotics.
  next.diarrhoea.medicine:
    zh-Hant: 止瀉藥可能讓腸道感染惡化，只有醫師為此開的才能用，有血或發燒時要先問。
    zh-Hans: 止泻药可能让肠道感染恶化，只有医生为此开的才能用，有血或发烧时要先问。
    en: Diarrhoea medicine can worsen a gut infection, so use it only if prescribed for this, and ask first if there is blood or fever.
  next.diarrhoea.alone:
    zh-Hant: 起身要慢，上廁所帶著手機，不要鎖門。
    zh-Hans: 起身要慢，上厕所带着手机，不要锁门。
    en: Stand up slowly, take the phone to the toilet and leave the door unlocked.
  next.diarrhoea.meanwhile:
    zh-Hant: 記下次數和有沒有血；人很清醒，而且醫護人員沒說不行，才用平常安全的方式少量補水。
    zh-Hans: 记下次数和有没有血；人很清醒，而且医护人员没说不行，才用平常安全的方式少量补水。
    en: Note how often and any blood, and take small amounts of fluid by the usual safe route only if fully awake and staff have not said otherwise.
  next.pain.worse:
    zh-Hant: 越來越痛可能是感染或出血；突然劇痛、胸痛或喘，就需要救護車。
    zh-Hans: 越来越痛可能是感染或出血；突然剧痛、胸痛或喘，就需要救护车。
    en: Growing pain can mean infection or bleeding, and sudden severe pain, chest pain or breathlessness needs an ambulance.
  next.pain.stopped:
    zh-Hant: 疼痛減輕了，造成疼痛的原因可能還在。
    zh-Hans: 疼痛减轻了，造成疼痛的原因可能还在。
    en: The cause of a pain can still be there after it eases.
  next.pain.wait:
    zh-Hant: 新的或壓不住的疼痛需要找出原因，不必硬忍。
    zh-Hans: 新的或压不住的疼痛需要找出原因，不必硬忍。
    en: New or uncontrolled pain needs its cause found, and nobody has to put up with it.
  next.pain.medicine:
    zh-Hant: 醫師開的備用止痛藥可以照指示用，但不要加量或提早，異常嗜睡或呼吸變慢時不要用。
    zh-Hans: 医生开的备用止痛药可以照指示用，但不要加量或提早，异常嗜睡或呼吸变慢时不要用。
    en: Prescribed rescue pain relief can be taken as directed, but no more and no sooner, and not if unusually sleepy or breathing slowly.
  next.pain.alone:
    zh-Hant: 請寫下每次用止痛藥的時間，以免重複，也不要自己開車。
    zh-Hans: 请写下每次用止痛药的时间，以免重复，也不要自己开车。
    en: Write down the time of each pain dose so that none is taken twice, and do not drive.
  next.pain.meanwhile:
    zh-Hant: 用最舒服的姿勢休息，記下哪裡痛和用過的藥，不要在皮瓣、傷口或止痛貼片上熱敷。
    zh-Hans: 用最舒服的姿势休息，记下哪里痛和用过的药，不要在皮瓣、伤口或止痛贴剂上热敷。
    en: Rest in the easiest position, note where it hurts and what was taken, and keep heat off any flap, wound or pain patch.
  next.weight_loss.worse:
    zh-Hant: 吃得、灌得越來越少，可能也在缺水；昏沉或站不起來，就需要救護車。
    zh-Hans: 吃得、灌得越来越少，可能也在缺水；昏沉或站不起来，就需要救护车。
    en: Taking less and less can mean a lack of fluid too, and drowsiness or being unable to stand needs an ambulance.
  next.weight_loss.stopped:
    zh-Hant: 一兩餐比較好，還不足以補回少掉的營養。
    zh-Hans: 一两餐比较好，还不足以补回少掉的营养。
    en: A better meal or feed does not yet make up for what was lost.
  next.weight_loss.wait:
    zh-Hant: 營養不夠會讓傷口好得慢，也可能讓治療中斷。
    zh-Hans: 营养不够会让伤口好得慢，也可能让治疗中断。
    en: Too little nourishment slows healing and can interrupt treatment.
  next.weight_loss.medicine:
    zh-Hant: 開胃藥、草藥或補品可能和治療互相影響，也不能代替營養。
    zh-Hans: 开胃药、草药或补品可能和治疗互相影响，也不能代替营养。
    en: Appetite pills, herbs and tonics can interfere with treatment, and do not replace nourishment.
  next.weight_loss.alone:
    zh-Hant: 虛弱時容易跌倒，請讓別人知道您需要人幫忙準備餐點或灌食。
    zh-Hans: 虚弱时容易跌倒，请让别人知道您需要人帮忙准备餐点或管饲。
    en: Weakness makes falls likely, so let someone know that you need help with meals or feeds.
  next.weight_loss.meanwhile:
    zh-Hant: 記下最近的體重和每天的量，不要勉強，也不要一次補很多。
    zh-Hans: 记下最近的体重和每天的量，不要勉强，也不要一次补很多。
    en: Note recent weights and daily amounts, and do not force food or try to catch up all at once.
  next.rash.worse:
    zh-Hant: 疹子擴散可能是嚴重的藥物反應；大片水泡、發燒、嘴唇腫或喘，就需要救護車。
    zh-Hans: 疹子扩散可能是严重的药物反应；大片水疱、发烧、嘴唇肿或喘，就需要救护车。
    en: A spreading rash can be a serious drug reaction, and widespread blisters, fever, swollen lips or wheezing needs an ambulance.
  next.rash.stopped:
    zh-Hant: 疹子退了，下一次用藥時仍可能再出現，而且更嚴重。
    zh-Hans: 疹子退了，下一次用药时仍可能再出现，而且更严重。
    en: A rash that fades can come back worse with the next dose of a medicine.
  next.rash.wait:
    zh-Hant: 藥物疹可能很快擴散，破皮的地方也容易感染。
    zh-Hans: 药物疹可能很快扩散，破皮的地方也容易感染。
    en: A drug rash can spread quickly, and broken skin is easily infected.
  next.rash.medicine:
    zh-Hant: 不要自己塗藥膏或用抗過敏藥；最近新開的藥，下一次用以前請先問。
    zh-Hans: 不要自己涂药膏或用抗过敏药；最近新开的药，下一次用以前请先问。
    en: Use no creams or allergy pills of your own, and ask before the next dose of any new medicine.
  next.rash.alone:
    zh-Hant: 請把疹子的照片和新用的藥名傳給別人，並留意嘴唇和呼吸的變化。
    zh-Hans: 请把疹子的照片和新用的药名发给别人，并留意嘴唇和呼吸的变化。
    en: Send someone a photo and the name of any new medicine, and watch for changes in your lips or breathing.
  next.rash.meanwhile:
    zh-Hant: 穿寬鬆的衣服，拍照記下範圍，不要抓、熱敷或弄破水泡。
    zh-Hans: 穿宽松的衣服，拍照记下范围，不要抓、热敷或弄破水疱。
    en: Wear loose clothes and take a photo, and do not scratch, apply heat or burst blisters.
  next.medicine_out.worse:
    zh-Hant: 停藥後越來越不舒服，可能是戒斷或原本的病復發；抽搐、糊塗、胸痛或喘，就需要救護車。
    zh-Hans: 停药后越来越不舒服，可能是戒断或原本的病复发；抽搐、糊涂、胸痛或喘，就需要救护车。
    en: Feeling worse can mean withdrawal or the illness returning, and a fit, confusion, chest pain or breathlessness needs an ambulance.
  next.medicine_out.stopped:
    zh-Hant: 即使覺得還好或已經拿到藥，也要問清楚漏掉的藥該怎麼接著用。
    zh-Hans: 即使觉得还好或已经拿到药，也要问清楚漏掉的药该怎么接着用。
    en: Even if all seems well or the medicine has arrived, ask how to restart after missed doses.
  next.medicine_out.wait:
    zh-Hant: 強效止痛藥、抗癲癇藥、胰島素、類固醇和抗凝血藥，都不能突然中斷。
    zh-Hans: 强效止痛药、抗癫痫药、胰岛素、激素类药和抗凝血药，都不能突然中断。
    en: Strong painkillers, seizure medicines, insulin, steroids and blood thinners are not safe to break off suddenly.
  next.medicine_out.medicine:
    zh-Hant: 不要用別人的藥、舊藥或別種藥代替，拿到藥後也不要用雙倍。
    zh-Hans: 不要用别人的药、旧药或别种药代替，拿到药后也不要用双倍。
    en: Do not substitute borrowed, old or different medicine, and do not double up once you have more.
  next.medicine_out.alone:
    zh-Hant: 請把藥袋的照片傳給能幫忙的人，讓他知道缺的是哪一種藥。
    zh-Hans: 请把药品包装的照片发给能帮忙的人，让他知道缺的是哪一种药。
    en: Send a photo of the packet to someone who can help, so that they know which medicine is missing.
  next.medicine_out.meanwhile:
    zh-Hant: 準備好藥袋或處方，記下最後一次用藥的時間和漏了幾次。
    zh-Hans: 准备好药品包装或处方，记下最后一次用药的时间和漏了几次。
    en: Have the packet or prescription ready, and note the last dose and how many were missed.
