# How a reply opens when someone writes again while a physical problem is open. Model-written and not clinically reviewed.
format: 1
messages:
  next.emergency.worse:
    zh-Hant: 情況變嚴重，就更不能等。請現在就撥 {emergency_number}，或請人代打。已經打過的話，請再打一次，告訴他們變嚴重了。
    zh-Hans: 情况变严重，就更不能等。请现在就拨 {emergency_number}，或请人代打。已经打过的话，请再打一次，告诉他们变严重了。
    en: If it is getting worse, it cannot wait. Call {emergency_number} now, or have someone call. If you already called, call again and tell them.
  next.emergency.stopped:
    zh-Hant: 就算停了或好一點，還是必須馬上讓醫師檢查。請撥 {emergency_number} 或請人代打；已經叫了救護車就不要取消。
    zh-Hans: 就算停了或好一点，还是必须马上让医生检查。请拨 {emergency_number} 或请人代打；已经叫了救护车就不要取消。
    en: Even if it has stopped or eased, it must still be seen now. Call {emergency_number} or have someone call. Do not cancel an ambulance that is on its way.
  next.emergency.wait:
    zh-Hant: 這不能等。不管是半夜還是假日，都請現在就撥 {emergency_number}，或請人代打。
    zh-Hans: 这不能等。不管是半夜还是假日，都请现在就拨 {emergency_number}，或请人代打。
    en: This cannot wait. Call {emergency_number} now or have someone call, even at night or on a holiday.
  next.emergency.medicine:
    zh-Hant: 不要自己加藥，請先撥 {emergency_number} 或請人代打。急救處置和醫師為這種狀況開的急救藥不在此限。固定的處方藥不要自己停掉，下一次怎麼用請問救護人員。
    zh-Hans: 不要自己加药，请先拨 {emergency_number} 或请人代打。急救处置和医生为这种状况开的急救药不在此限。固定的处方药不要自己停掉，下一次怎么用请问急救人员。
    en: 'No, do not add any medicine of your own choosing. Call {emergency_number} first, or have someone call. First aid and rescue medicine prescribed for this are the exceptions. Do not stop regular prescribed medicines on your own: ask the crew about the next dose.'
  next.emergency.alone:
    zh-Hant: 請現在就撥 {emergency_number}。無法說話的話，傳訊息請家人或鄰居代打，並附上地址；找不到人也照樣撥，不要掛斷，敲手機發出聲音。做得到的話，先把門鎖打開。
    zh-Hans: 请现在就拨 {emergency_number}。无法说话的话，发消息请家人或邻居代打，并附上地址；找不到人也照样拨，不要挂断，敲手机发出声音。做得到的话，先把门锁打开。
    en: Call {emergency_number} now. If you cannot speak, message family or a neighbour to call, and give your address. If nobody answers, dial anyway, stay on the line and tap the phone. Unlock the door if you safely can.
  next.emergency.meanwhile:
    zh-Hant: 還沒撥 {emergency_number} 的話，請先撥，並照電話裡的指示做。手機放在身邊；有人幫忙的話，請他開門、準備藥袋。
    zh-Hans: 还没拨 {emergency_number} 的话，请先拨，并照电话里的指示做。手机放在身边；有人帮忙的话，请他开门、准备药品包装。
    en: If nobody has called {emergency_number}, do that first, and follow the call handler. Keep the phone close. If someone can help, have them open the door and gather the medicine packets.
  next.emergency.going:
    zh-Hant: 好，現在就醫是對的。如果不是搭救護車，病人不要自己開車或騎車；路上情況變差，請停車撥 {emergency_number}。來得及的話，帶著藥袋和管路用品。
    zh-Hans: 好，现在就医是对的。如果不是坐救护车，病人不要自己开车或骑车；路上情况变差，请停车拨 {emergency_number}。来得及的话，带着药袋和管路用品。
    en: Good, getting help now is right. If it is not by ambulance, the patient must not drive or ride a scooter, and if things get worse on the road, pull over and call {emergency_number}. Bring medicines and any tube supplies if that causes no delay.
  next.contact_today.worse:
    zh-Hant: 既然變嚴重了，請現在就聯絡照護團隊；聯絡不上就去急診。呼吸困難、流血不止或很難叫醒，請撥 {emergency_number}。
    zh-Hans: 既然变严重了，请现在就联系医护团队；联系不上就去急诊。呼吸困难、流血不止或很难叫醒，请拨 {emergency_number}。
    en: As it is getting worse, contact the care team now. If you cannot reach them, go to the emergency department. For trouble breathing, bleeding that does not stop or trouble waking, call {emergency_number}.
  next.contact_today.stopped:
    zh-Hant: 好一點是好事，但今天還是需要讓醫護人員看過。請聯絡照護團隊，告訴他們發生了什麼事。
    zh-Hans: 好一点是好事，但今天还是需要让医护人员看过。请联系医护团队，告诉他们发生了什么事。
    en: It is good that it has eased, but it must still be seen today. Contact the care team and tell them what happened.
  next.contact_today.wait:
    zh-Hant: 請不要等到明天或下次回診。請今天就聯絡照護團隊；晚上、假日或聯絡不上，就去急診。
    zh-Hans: 请不要等到明天或下次复诊。请今天就联系医护团队；晚上、假日或联系不上，就去急诊。
    en: Please do not wait until tomorrow or the next visit. Contact the care team today. At night, on a holiday or if you cannot reach them, go to the emergency department.
  next.contact_today.medicine:
    zh-Hant: 不要自己加藥，請今天先問照護團隊。急救處置和醫師為這種狀況開的備用藥不在此限。固定的處方藥不要自己停掉，有疑問就在下一次用藥前先問。
    zh-Hans: 不要自己加药，请今天先问医护团队。急救处置和医生为这种状况开的备用药不在此限。固定的处方药不要自己停掉，有疑问就在下一次用药前先问。
    en: 'No, do not add any medicine of your own choosing. Ask the care team today. First aid and rescue medicine prescribed for this are the exceptions. Do not stop regular prescribed medicines on your own: if in doubt, ask before the next dose.'
  next.contact_today.alone:
    zh-Hant: 請找家人、朋友或鄰居過來，手機放在身邊。無法說話的話，傳訊息請他們幫忙聯絡照護團隊，或按「請護理師聯絡我」。情況很快變差，請撥 {emergency_number} 或請人代打。
    zh-Hans: 请找家人、朋友或邻居过来，手机放在身边。无法说话的话，发消息请他们帮忙联系医护团队，或按“请护士联系我”。情况很快变差，请拨 {emergency_number} 或请人代打。
    en: Ask family, a friend or a neighbour to come, and keep the phone close. If you cannot speak, message them to phone the care team, or choose "Ask for a nurse". If it gets worse fast, call {emergency_number} or have someone call.
  next.contact_today.meanwhile:
    zh-Hant: 請先聯絡照護團隊，不要只等這裡的回覆。記下開始的時間和變化，並準備好藥袋。情況很快變差，請撥 {emergency_number}。
    zh-Hans: 请先联系医护团队，不要只等这里的回复。记下开始的时间和变化，并准备好药品包装。情况很快变差，请拨 {emergency_number}。
    en: Contact the care team first, and do not just wait for a reply here. Note when it began and how it has changed, and have the medicine packets ready. If it gets worse fast, call {emergency_number}.
  next.contact_today.going:
    zh-Hant: 好，今天去看是對的。請帶著藥袋和平常用的管路用品，找人陪同，病人不要自己開車或騎車。路上情況變差，請停車並撥 {emergency_number}。
    zh-Hans: 好，今天去看是对的。请带着药品包装和平常用的管路用品，找人陪同，病人不要自己开车或骑车。路上情况变差，请停车并拨 {emergency_number}。
    en: Good, being seen today is right. Bring medicines and any tube supplies, and have someone other than the patient drive. If it gets worse on the way, stop and call {emergency_number}.
  next.urgent.worse:
    zh-Hant: 既然變嚴重了，就需要在幾小時內讓醫師看過。請現在就聯絡照護團隊；無法馬上聯絡到，就直接去急診。呼吸困難、流血不止或很難叫醒，請撥 {emergency_number}。
    zh-Hans: 既然变严重了，就需要在几小时内让医生看过。请现在就联系医护团队；无法马上联系到，就直接去急诊。呼吸困难、流血不止或很难叫醒，请拨 {emergency_number}。
    en: As it is getting worse, it needs to be seen within hours. Contact the care team now, and go to the emergency department if you cannot reach them at once. For trouble breathing, bleeding that does not stop or trouble waking, call {emergency_number}.
