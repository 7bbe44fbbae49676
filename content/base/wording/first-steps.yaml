# First steps for the kinds and levels that instructions.yaml does not cover. Model-written and not clinically reviewed.
format: 1
messages:
  today.bleeding:
    zh-Hant: 看得到出血的地方，就用乾淨的紗布壓住，不要壓住氣管或氣切口。不要摳掉血塊，也不要用力漱口。脖子或氣切口流出鮮血，即使停了也要撥 {emergency_number}。
    zh-Hans: 看得到出血的地方，就用干净的纱布压住，不要压住气管或气切口。不要抠掉血块，也不要用力漱口。脖子或气切口流出鲜血，即使停了也要拨 {emergency_number}。
    en: If you can see the spot, press on it with clean gauze, but never on the windpipe or a breathing tube. Do not pick at clots or rinse hard. For fresh blood from the neck or a tracheostomy, call {emergency_number} even if it stops.
  today.airway:
    zh-Hant: 保持坐直，請人陪在旁邊。有氣切管的話，照學過的方法清潔內管和抽痰。呼吸再變得費力或有怪聲，請馬上撥 {emergency_number}。
    zh-Hans: 保持坐直，请人陪在旁边。有气管套管的话，照学过的方法清洁内管和吸痰。呼吸再变得费力或有怪声，请马上拨 {emergency_number}。
    en: Stay upright, with someone close by. With a tracheostomy, clean the inner tube and suction as you were taught. If breathing turns hard or noisy, call {emergency_number} at once.
  today.flap:
    zh-Hant: 不要按壓、冰敷或熱敷皮瓣，頭頸保持擺正。請現在就聯絡手術團隊。皮瓣變色、變冷或很快腫起來，請撥 {emergency_number}。
    zh-Hans: 不要按压、冰敷或热敷皮瓣，头颈保持摆正。请现在就联系手术团队。皮瓣变色、变冷或很快肿起来，请拨 {emergency_number}。
    en: Do not press, cool or warm the flap, and keep the head straight. Contact the surgical team now. If it changes colour, turns cold or swells fast, call {emergency_number}.
  today.fever:
    zh-Hant: 量體溫並記下時間，問過醫護人員以前不要用退燒藥。最近六週內做過化療，或白血球偏低的話，請現在就去急診。
    zh-Hans: 量体温并记下时间，问过医护人员以前不要用退烧药。最近六周内做过化疗，或白细胞偏低的话，请现在就去急诊。
    en: Take the temperature and note the time. Ask the care team before taking anything to bring it down. With chemotherapy in the past six weeks or low white cells, go to the emergency department now.
  today.chest_pain:
    zh-Hant: 停下活動，坐著休息，記下發生的時間。只要有胸痛、胸悶、喘或快昏倒，就撥 {emergency_number}。
    zh-Hans: 停下活动，坐着休息，记下发生的时间。只要有胸痛、胸闷、喘或快昏倒，就拨 {emergency_number}。
    en: Stop, sit down and note when it happened. For any chest pain or pressure, breathlessness or faintness, call {emergency_number}.
  today.unresponsive:
    zh-Hant: 坐下或側躺，請人陪著，不要開車。會讓人想睡的藥，下一次用以前先問醫護人員。昏倒或很難叫醒，請撥 {emergency_number}。
    zh-Hans: 坐下或侧躺，请人陪着，不要开车。会让人想睡的药，下一次用以前先问医护人员。昏倒或很难叫醒，请拨 {emergency_number}。
    en: Sit or lie on one side, keep someone close by, and do not drive. Ask staff before the next dose of anything that causes sleepiness. For passing out or trouble waking, call {emergency_number}.
  today.gastrostomy:
    zh-Hant: 問過醫護人員以前，先不要用這條管子。不要硬沖，也不要拿東西去通。管子掉出來或肚子很痛，要馬上就醫。
    zh-Hans: 问过医护人员以前，先不要用这条管子。不要硬冲，也不要拿东西去通。管子掉出来或肚子很痛，要马上就医。
    en: Do not use the tube until you have asked the care team. Do not force a flush or poke anything into it. If it comes out or the belly is very painful, go to hospital at once.
  today.overdose:
    zh-Hant: 請現在就問醫師或藥師，問過再用下一次的藥。留著藥袋，記下用了什麼、多少和時間。變得嗜睡、呼吸變慢或不舒服，請撥 {emergency_number}。
    zh-Hans: 请现在就问医生或药师，问过再用下一次的药。留着药品包装，记下用了什么、多少和时间。变得嗜睡、呼吸变慢或不舒服，请拨 {emergency_number}。
    en: Ask a doctor or pharmacist now, before the next dose. Keep the packet and note what was taken, how much and when. For sleepiness, slow breathing or feeling unwell, call {emergency_number}.
  now.poisoning:
    zh-Hant: 不要催吐，也不要從嘴巴或管子給水、牛奶或任何東西。有煙或氣體就到空氣流通的地方；沾到皮膚或眼睛就用清水沖，別讓水流進氣切口。把容器交給救護人員。
    zh-Hans: 不要催吐，也不要从嘴巴或管子给水、牛奶或任何东西。有烟或气体就到空气流通的地方；沾到皮肤或眼睛就用清水冲，别让水流进气切口。把容器交给急救人员。
    en: Do not try to vomit, and give no water, milk or anything else by mouth or tube. Get away from fumes, and rinse splashed skin or eyes, keeping water out of any neck opening. Give the container to the ambulance crew.
  today.poisoning:
    zh-Hant: 不要催吐。留著容器，現在就問醫師或藥師。有灼痛、嘔吐、嗜睡或喘，請撥 {emergency_number}。
    zh-Hans: 不要催吐。留着容器，现在就问医生或药师。有灼痛、呕吐、嗜睡或喘，请拨 {emergency_number}。
    en: Do not try to vomit. Keep the container and ask a doctor or pharmacist now. For burning, vomiting, drowsiness or breathlessness, call {emergency_number}.
  today.stroke_seizure:
    zh-Hant: 記下發生的時間和經過，請人陪著，不要開車。突然臉歪、一邊無力或抽搐，即使已經過去，也要撥 {emergency_number}。
    zh-Hans: 记下发生的时间和经过，请人陪着，不要开车。突然脸歪、一边无力或抽搐，即使已经过去，也要拨 {emergency_number}。
    en: Note what happened and when, keep someone close by, and do not drive. For a sudden face droop, a weak side or a fit, call {emergency_number} even if it has passed.
  now.anaphylaxis:
    zh-Hant: 有醫師開的腎上腺素注射筆，就馬上打在大腿外側。停用可能引起反應的藥或食物。躺下把腳抬高，喘的話就坐著，不要站起來走動。
    zh-Hans: 有医生开的肾上腺素注射笔，就马上打在大腿外侧。停用可能引起反应的药或食物。躺下把脚抬高，喘的话就坐着，不要站起来走动。
    en: If an adrenaline pen was prescribed, use it in the outer thigh now. Stop whatever may have caused this. Lie down with the legs raised, or sit if breathing is hard, and do not stand or walk.
  today.anaphylaxis:
    zh-Hant: 記下最近新用的藥或食物，再用以前先問醫護人員。嘴唇或舌頭腫、喉嚨緊、喘或頭暈，請馬上撥 {emergency_number}。
    zh-Hans: 记下最近新用的药或食物，再用以前先问医护人员。嘴唇或舌头肿、喉咙紧、喘或头晕，请马上拨 {emergency_number}。
    en: Note any new medicine or food, and ask staff before having it again. For swollen lips or tongue, a tight throat, wheezing or faintness, call {emergency_number} at once.
  now.head_injury:
    zh-Hant: 頭頸保持不動，除非現場危險，否則不要起身或搬動。流血的地方用乾淨的布輕壓。嘔吐的話，讓頭和身體成一直線，一起轉向側面。
    zh-Hans: 头颈保持不动，除非现场危险，否则不要起身或搬动。流血的地方用干净的布轻压。呕吐的话，让头和身体成一直线，一起转向侧面。
    en: Keep the head and neck still, and do not get up or be moved unless the place is unsafe. Hold a clean cloth gently on any bleeding. If there is vomiting, roll onto one side with the head in line with the body.
  today.head_injury:
    zh-Hant: 休息，請人陪一整天，不要喝酒或開車。有在用抗凝血藥或血小板偏低，請現在就去急診。頭痛加劇、嘔吐、嗜睡或糊塗，請撥 {emergency_number}。
    zh-Hans: 休息，请人陪一整天，不要喝酒或开车。有在用抗凝血药或血小板偏低，请现在就去急诊。头痛加剧、呕吐、嗜睡或糊涂，请拨 {emergency_number}。
    en: Rest with someone close by for a full day, and do not drink alcohol or drive. With blood thinners or low platelets, go to the emergency department now. For a growing headache, vomiting, drowsiness or confusion, call {emergency_number}.
  now.suction:
    zh-Hant: 坐直，身體向前傾，用力把痰咳出來。有氣切內管而且學過的話，取出內管，換上乾淨的；有備用或手動抽痰器就拿來用。不要往氣切口倒水，也不要塞入其他東西。
    zh-Hans: 坐直，身体向前倾，用力把痰咳出来。有气管套管内管而且学过的话，取出内管，换上干净的；有备用或手动吸痰器就拿来用。不要往气切口倒水，也不要塞入其他东西。
    en: Sit up, lean forward and cough hard. If there is a tracheostomy inner tube and you were taught how, swap it for a clean one, and use any spare or hand suction pump. Do not pour water or poke anything else into the opening.
  today.suction:
    zh-Hant: 檢查抽痰機的電源、管路和瓶蓋，並現在就向廠商或照護團隊要備用的。保持坐直，照學過的方法咳痰和加濕。痰清不掉或呼吸費力，請撥 {emergency_number}。
    zh-Hans: 检查吸痰器的电源、管路和瓶盖，并现在就向供应商或医护团队要备用的。保持坐直，照学过的方法咳痰和加湿。痰清不掉或呼吸费力，请拨 {emergency_number}。
    en: Check any suction machine's power, tubing and jar lid, and ask the supplier or care team for a spare now. Stay upright, and clear and moisten the airway as you were taught. If phlegm will not clear or breathing is hard, call {emergency_number}.
  now.glucose:
    zh-Hant: 血糖低或沒辦法量時，只有在人清醒、能安全吞嚥，或有位置正確的灌食管時，才馬上給糖水或果汁。昏沉或叫不醒就什麼都不要餵，讓他側躺。不要自己加打胰島素。
    zh-Hans: 血糖低或没办法量时，只有在人清醒、能安全吞咽，或有位置正确的喂养管时，才马上给糖水或果汁。昏沉或叫不醒就什么都不要喂，让他侧躺。不要自己加打胰岛素。
    en: If sugar is low or cannot be measured, give sugar water or juice now, but only to someone awake who can swallow safely or has a feeding tube in the right place. If drowsy, give nothing by mouth or tube and lay them on their side. Give no extra insulin.
  today.glucose:
    zh-Hant: 可以的話先量血糖。血糖低或發抖冒冷汗，而且人清醒，就用平常安全的方式（嘴巴或灌食管）馬上給糖水或果汁，15 分鐘後再量；沒有改善或變昏沉就撥 {emergency_number}。血糖高的話，請現在就問照護團隊，不要自己加藥。
    zh-Hans: 可以的话先量血糖。血糖低或发抖冒冷汗，而且人清醒，就用平常安全的方式（嘴巴或喂养管）马上给糖水或果汁，15 分钟后再量；没有改善或变昏沉就拨 {emergency_number}。血糖高的话，请现在就问医护团队，不要自己加药。
    en: Check the sugar if you can. If low, or shaky and sweaty, and fully awake, take sugar water or juice now by the usual safe route, mouth or tube, and call {emergency_number} if drowsy or no better in 15 minutes. If it is high, ask the care team now and add no medicine yourself.
  now.withdrawal:
    zh-Hant: 待在安靜、不會跌倒的地方，請人陪著。不要用酒或藥來壓症狀。抽搐時不要壓住他或往嘴裡塞東西，停下後讓他側躺。
    zh-Hans: 待在安静、不会跌倒的地方，请人陪着。不要用酒或药来压症状。抽搐时不要压住他或往嘴里塞东西，停下后让他侧躺。
    en: Stay somewhere quiet and safe from falls, with someone close by. Do not treat it with alcohol or pills. Do not hold down someone having a fit or put anything in the mouth, and lay them on their side afterwards.
  today.withdrawal:
    zh-Hant: 請現在就告訴照護團隊停了什麼、最後一次是什麼時候。請人陪著，不要自己用酒或藥來壓症狀。抽搐、糊塗或看到不存在的東西，請撥 {emergency_number}。
    zh-Hans: 请现在就告诉医护团队停了什么、最后一次是什么时候。请人陪着，不要自己用酒或药来压症状。抽搐、糊涂或看到不存在的东西，请拨 {emergency_number}。
    en: Tell the care team now what was stopped and when it was last taken. Keep someone close by, and do not treat it yourself with alcohol or pills. For a fit, confusion or seeing things, call {emergency_number}.
  now.black_stool:
    zh-Hant: 側躺休息，不要自己起身走動。不要吃喝或灌食。告訴救護人員有沒有在用抗凝血藥或消炎止痛藥。
    zh-Hans: 侧躺休息，不要自己起身走动。不要吃喝或管饲。告诉急救人员有没有在用抗凝血药或消炎止痛药。
    en: Lie on one side and do not walk about alone. Take nothing by mouth or tube. Tell the ambulance crew about any blood thinners or anti-inflammatory painkillers.
  today.black_stool:
    zh-Hant: 記下顏色和次數，可以的話拍照。告訴照護團隊有沒有在用鐵劑、抗凝血藥或消炎止痛藥。大便又黑又黏、吐血或頭暈，請撥 {emergency_number}。
    zh-Hans: 记下颜色和次数，可以的话拍照。告诉医护团队有没有在用铁剂、抗凝血药或消炎止痛药。大便又黑又黏、吐血或头晕，请拨 {emergency_number}。
    en: Note the colour and how often, with a photo if you can. Tell the care team about any iron, blood thinners or anti-inflammatory painkillers. For tarry stools, vomited blood or dizziness, call {emergency_number}.
  now.breathless:
    zh-Hant: 坐直，鬆開過緊的衣物，停止進食或灌食。有氣切管的話，照學過的方法檢查內管並抽痰。有醫師開的氧氣或急救吸入劑，就照指示用。
    zh-Hans: 坐直，松开过紧的衣物，停止进食或管饲。有气管套管的话，照学过的方法检查内管并吸痰。有医生开的氧气或急救吸入剂，就照指示用。
    en: Sit upright, loosen tight clothing and stop any meal or feed. With a tracheostomy, check the inner tube and suction as you were taught. Use any prescribed oxygen or rescue inhaler as directed.
  today.breathless:
    zh-Hant: 坐直休息，並量體溫。不動或稍微動就喘、胸痛或嘴唇發紫，請撥 {emergency_number}。
    zh-Hans: 坐直休息，并量体温。不动或稍微动就喘、胸痛或嘴唇发紫，请拨 {emergency_number}。
    en: Rest sitting upright, and take the temperature. For breathlessness at rest or on slight effort, chest pain or blue lips, call {emergency_number}.
  now.neck_leak:
    zh-Hant: 坐直，不要吃喝，用乾淨的紗布輕輕蓋住傷口，不要往裡面塞。有流血就壓住出血的地方，不要壓住氣管或蓋住氣切口。
    zh-Hans: 坐直，不要吃喝，用干净的纱布轻轻盖住伤口，不要往里面塞。有流血就压住出血的地方，不要压住气管或盖住气切口。
    en: Sit upright, take nothing by mouth, and cover the wound lightly with clean gauze without packing it. If it bleeds, press on that spot. Do not press on the windpipe or cover a breathing tube.
  now.swelling:
    zh-Hant: 坐直，不要躺平，鬆開脖子上的衣物，但不要解開氣切固定帶。不要按壓腫的地方，也不要吃喝或灌食。
    zh-Hans: 坐直，不要躺平，松开脖子上的衣物，但不要解开气管套管固定带。不要按压肿的地方，也不要吃喝或管饲。
    en: Sit upright and do not lie flat. Loosen clothing at the neck, but do not undo any tracheostomy ties. Do not press the swelling, and take nothing by mouth or tube.
  today.swelling:
    zh-Hant: 把頭墊高，不要按摩、冰敷或熱敷。拍照記下大小，並量體溫。腫得很快或影響呼吸、吞嚥，請撥 {emergency_number}。
    zh-Hans: 把头垫高，不要按摩、冰敷或热敷。拍照记下大小，并量体温。肿得很快或影响呼吸、吞咽，请拨 {emergency_number}。
    en: Keep the head raised, and do not massage, cool or warm the place. Take a photo to compare, and take the temperature. If it grows fast or affects breathing or swallowing, call {emergency_number}.
  now.nasogastric:
    zh-Hant: 馬上停止灌食，保持坐直。不要再從管子給任何東西，也不要把管子推回去。有氣切管而且學過的話，請抽痰。
    zh-Hans: 马上停止管饲，保持坐直。不要再从管子给任何东西，也不要把管子推回去。有气管套管而且学过的话，请吸痰。
    en: Stop the feed at once and stay upright. Put nothing down the tube and do not push it back in. With a tracheostomy, suction if you were taught how.
  now.feed_cough:
    zh-Hant: 馬上停止灌食或進食，坐直並向前傾，用力咳；學過的話就抽痰。不要喝水硬吞。咳不出來又吸不到氣時，請旁人用力拍兩邊肩胛骨中間，並照電話裡的指示做。
    zh-Hans: 马上停止管饲或进食，坐直并向前倾，用力咳；学过的话就吸痰。不要喝水硬吞。咳不出来又吸不到气时，请旁人用力拍两边肩胛骨中间，并照电话里的指示做。
    en: Stop the feed or meal, sit up, lean forward and cough, and suction if you were taught how. Do not wash it down with water. If unable to cough or breathe, have someone give firm blows between the shoulder blades and follow the call handler.
  now.confusion:
    zh-Hant: 請人陪在旁邊，保持平靜，預防跌倒或拉扯管子，不要綁住或壓住。不要給安眠藥或鎮靜藥。有糖尿病的話，請量血糖。
    zh-Hans: 请人陪在旁边，保持平静，预防跌倒或拉扯管子，不要绑住或压住。不要给安眠药或镇静药。有糖尿病的话，请量血糖。
    en: Keep someone calm close by, to prevent falls and pulled tubes without holding or tying. Give no sleeping pills or sedatives. With diabetes, check the blood sugar.
  today.confusion:
    zh-Hant: 請人陪著，預防跌倒。量體溫，有糖尿病就量血糖，並記下最近用的藥。又變糊塗或很難叫醒，請撥 {emergency_number}。
    zh-Hans: 请人陪着，预防跌倒。量体温，有糖尿病就量血糖，并记下最近用的药。又变糊涂或很难叫醒，请拨 {emergency_number}。
    en: Keep someone close by to prevent falls. Take the temperature, check the sugar if diabetic, and list recent medicines. If confusion returns or waking is hard, call {emergency_number}.
  now.calf:
    zh-Hant: 坐著或躺著，不要走動；喘的話就坐直。不要按摩、揉或熱敷那隻腳或手臂。
    zh-Hans: 坐着或躺着，不要走动；喘的话就坐直。不要按摩、揉或热敷那只脚或手臂。
    en: Sit or lie still and do not walk. Sit upright if breathless. Do not rub, massage or warm the limb.
  now.dehydration:
    zh-Hant: 躺下休息，不要自己站起來；昏沉或想吐就側躺。昏沉時不要從嘴巴或管子給水。
    zh-Hans: 躺下休息，不要自己站起来；昏沉或想吐就侧躺。昏沉时不要从嘴巴或管子给水。
    en: Lie down and do not stand up alone. Lie on one side if drowsy or sick. Give no fluid by mouth or tube to someone who is drowsy.
  today.dehydration:
    zh-Hant: 用醫護人員同意的方式（嘴巴或灌食管）少量多次補充水分；有限水的話請先問。起身要慢，並記下小便的次數。
    zh-Hans: 用医护人员同意的方式（嘴巴或喂养管）少量多次补充水分；有限水的话请先问。起身要慢，并记下小便的次数。
    en: Take small amounts of fluid often, by the route that staff have approved, mouth or tube. Ask first if fluids are restricted. Stand up slowly, and note how often urine is passed.
  now.urinary_retention:
    zh-Hant: 不要壓肚子、用力解尿或多喝水。有導尿管的話，看看有沒有折到，不要自己拔掉或沖洗。
    zh-Hans: 不要压肚子、用力排尿或多喝水。有导尿管的话，看看有没有折到，不要自己拔掉或冲洗。
    en: Do not press on the belly, strain or take extra fluid. If there is a catheter, check for kinks, but do not pull it out or flush it.
  today.urinary_retention:
    zh-Hant: 記下上一次小便的時間，不要壓肚子或猛灌水。有導尿管的話，確認沒有折到，尿袋比膀胱低。下腹脹又尿不出來，請現在就去急診。
    zh-Hans: 记下上一次小便的时间，不要压肚子或猛灌水。有导尿管的话，确认没有折到，尿袋比膀胱低。下腹胀又尿不出来，请现在就去急诊。
    en: Note when urine was last passed, and do not press on the belly or force fluids. Keep any catheter free of kinks, with the bag below the bladder. If the bladder is full and nothing comes, go to the emergency department now.
  now.vomiting:
    zh-Hant: 停止進食或灌食。坐起來向前傾，坐不住就側躺，讓嘔吐物流出來。學過的話，把嘴裡或氣切管裡的東西抽乾淨。
    zh-Hans: 停止进食或管饲。坐起来向前倾，坐不住就侧躺，让呕吐物流出来。学过的话，把嘴里或气管套管里的东西抽干净。
    en: Stop any meal or feed. Sit leaning forward, or lie on one side, so that vomit drains out. Suction the mouth or any tracheostomy if you were taught how.
  today.vomiting:
    zh-Hant: 先暫停進食或灌食，保持坐直，並記下吐了幾次。有鼻胃管的話，嘔吐可能讓它移位，確認位置後才能再用。一天吐 6 次以上或水分留不住，請現在就去急診。
    zh-Hans: 先暂停进食或管饲，保持坐直，并记下吐了几次。有鼻胃管的话，呕吐可能让它移位，确认位置后才能再用。一天吐 6 次以上或水分留不住，请现在就去急诊。
    en: Pause meals or feeds, stay upright and count the times. Vomiting can move a nose tube, so have its position checked before using it. For 6 or more times in a day, or if fluids will not stay down, go to the emergency department now.
  now.diarrhoea:
    zh-Hant: 躺下休息，不要自己走去廁所。先停止灌食，也不要用止瀉藥。有做化療的話，告訴救護人員最近一次的日期。
    zh-Hans: 躺下休息，不要自己走去厕所。先停止管饲，也不要用止泻药。有做化疗的话，告诉急救人员最近一次的日期。
    en: Lie down, and do not walk to the toilet alone. Pause any feed and take nothing to stop the diarrhoea. Tell the ambulance crew the date of any recent chemotherapy.
  today.diarrhoea:
    zh-Hant: 用醫護人員同意的方式（嘴巴或灌食管）少量多次補充水分，記下次數並量體溫。軟便藥或口服化療藥，下一次用以前先問。一天比平常多 7 次以上、有血或發燒，請現在就去急診。
    zh-Hans: 用医护人员同意的方式（嘴巴或喂养管）少量多次补充水分，记下次数并量体温。通便药或口服化疗药，下一次用以前先问。一天比平常多 7 次以上、有血或发烧，请现在就去急诊。
    en: Take small amounts of fluid often by the approved route, mouth or tube, and note the stools and the temperature. Ask before the next laxative or chemotherapy tablet. For 7 or more extra stools a day, blood or fever, go to the emergency department now.
  now.pain:
    zh-Hant: 停下活動，用最舒服的姿勢休息。止痛藥不要超過醫囑的量。記下疼痛開始的時間，以及用過哪些藥。
    zh-Hans: 停下活动，用最舒服的姿势休息。止痛药不要超过医嘱的量。记下疼痛开始的时间，以及用过哪些药。
    en: Stop and rest in the easiest position. Take no more pain relief than was prescribed. Note when the pain began and what has been taken.
  today.pain:
    zh-Hant: 止痛藥照醫囑用，包括醫師開的備用止痛藥，不要自己加量。記下哪裡痛、多痛和用藥的時間。止痛藥可能蓋掉發燒，用以前先量體溫。
    zh-Hans: 止痛药照医嘱用，包括医生开的备用止痛药，不要自己加量。记下哪里痛、多痛和用药的时间。止痛药可能掩盖发烧，用以前先量体温。
    en: Use pain relief as prescribed, including any rescue dose, and add no more. Note where it hurts, how much, and when doses were taken. Take the temperature first, as painkillers can hide a fever.
  now.weight_loss:
    zh-Hant: 躺下休息，不要自己走動；昏沉就側躺。不要勉強餵食或灌食。有糖尿病的話，請量血糖。
    zh-Hans: 躺下休息，不要自己走动；昏沉就侧躺。不要勉强喂食或管饲。有糖尿病的话，请量血糖。
    en: Lie down, on one side if drowsy, and do not walk about alone. Do not force food or feed. With diabetes, check the blood sugar.
  today.weight_loss:
    zh-Hant: 記下體重，以及這幾天實際吃進或灌進多少。用醫護人員同意的方式少量多餐，不要一次補很多。
    zh-Hans: 记下体重，以及这几天实际吃进或灌进多少。用医护人员同意的方式少量多餐，不要一次补很多。
    en: Note the weight, and how much food or feed has really gone in lately. Keep to small, frequent amounts by the approved route, and do not try to catch up all at once.
  now.rash:
    zh-Hant: 不要再用可能引起疹子的新藥，並把藥袋帶著。不要弄破水泡或塗東西。嘴唇腫或喘，又有醫師開的腎上腺素注射筆，就馬上用。
    zh-Hans: 不要再用可能引起疹子的新药，并把药品包装带着。不要弄破水疱或涂东西。嘴唇肿或喘，又有医生开的肾上腺素注射笔，就马上用。
    en: Take no more of a new medicine that may have caused it, and bring the packet. Do not burst blisters or put anything on them. For swollen lips or wheezing, use an adrenaline pen now if one was prescribed.
  today.rash:
    zh-Hant: 拍照並量體溫，不要抓，也不要塗醫師沒開的藥膏。最近新用的藥，下一次用以前先問。有發燒、大片水泡、紫斑、嘴唇腫或喘，請撥 {emergency_number}。
    zh-Hans: 拍照并量体温，不要抓，也不要涂医生没开的药膏。最近新用的药，下一次用以前先问。有发烧、大片水疱、紫斑、嘴唇肿或喘，请拨 {emergency_number}。
    en: Take a photo and the temperature, and do not scratch or use unprescribed creams. Ask before the next dose of any new medicine. For fever, widespread blisters, purple spots, swollen lips or wheezing, call {emergency_number}.
  now.medicine_out:
    zh-Hant: 不要一次補用漏掉的藥，也不要用別人的藥。把藥袋交給救護人員，並告訴他們最後一次用藥的時間。
    zh-Hans: 不要一次补用漏掉的药，也不要用别人的药。把药品包装交给急救人员，并告诉他们最后一次用药的时间。
    en: Do not make up missed doses or use anyone else's medicine. Give the packets to the ambulance crew, and tell them when the last dose was taken.
  today.medicine_out:
    zh-Hant: 準備好藥袋，在下一次該用藥以前聯絡照護團隊或藥師。不要借別人的藥、自己減量，或事後用雙倍。
    zh-Hans: 准备好药品包装，在下一次该用药以前联系医护团队或药师。不要借别人的药、自己减量，或事后用双倍。
    en: Have the packet ready, and contact the care team or a pharmacist before the next dose is due. Do not borrow medicine, stretch it out or double up later.
