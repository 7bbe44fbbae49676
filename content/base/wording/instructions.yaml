# What to do about a physical problem. Model-written and not clinically reviewed.
# `now.<kind>` is added to an emergency of that kind, and `today.<kind>` to a same-day problem.
# Each must suit a patient and a bystander alike.
format: 1
messages:
  call.now:
    zh-Hant: 請現在就撥 {emergency_number} 叫救護車，不要等這裡的回覆。無法說話時，請把這個畫面給身邊的人看，請他幫忙打。人在醫院的話，請馬上按呼叫鈴。
    zh-Hans: 请现在就拨 {emergency_number} 叫救护车，不要等这里的回复。无法说话时，请把这个画面给身边的人看，请他帮忙打。人在医院的话，请马上按呼叫铃。
    en: Call {emergency_number} for an ambulance now. Do not wait for a reply here. If you cannot speak, show this screen to someone and have them call. In hospital, press the call bell now.
  call.meanwhile:
    zh-Hant: 等待時請有人陪在旁邊，不要自己開車。除了上面的急救步驟，先不要吃喝。
    zh-Hans: 等待时请有人陪在旁边，不要自己开车。除了上面的急救步骤，先不要吃喝。
    en: While you wait, keep someone close by. Do not drive, and do not eat or drink unless a step above says to.
  call.reminder:
    zh-Hant:
      - 如果還沒求助，請現在就撥 {emergency_number}，或請人代打，等待時不要獨處。如果是我誤會了，直接輸入您的問題就可以。
      - 請不要等這裡的回覆，當面的醫療協助最重要。還沒打 {emergency_number} 的話，請現在就打。
    zh-Hans:
      - 如果还没求助，请现在就拨 {emergency_number}，或请人代打，等待时不要独处。如果是我误会了，直接输入您的问题就可以。
      - 请不要等这里的回复，当面的医疗协助最重要。还没打 {emergency_number} 的话，请现在就打。
    en:
      - If help is not yet on its way, call {emergency_number} now or have someone call. Nobody should wait alone. If I misunderstood, just type your question.
      - 'Please do not wait for this chat: being seen in person comes first. If nobody has called {emergency_number}, call now.'
  call.still:
    zh-Hant: 如果剛才說的狀況還在，請先撥 {emergency_number}。
    zh-Hans: 如果刚才说的状况还在，请先拨 {emergency_number}。
    en: If what you described earlier is still happening, call {emergency_number} first.
  call.still_today:
    zh-Hant: 如果剛才說的狀況還在，一般的建議可能不適用，請先聯絡照護團隊。
    zh-Hans: 如果刚才说的状况还在，一般的建议可能不适用，请先联系医护团队。
    en: If the problem that you described is still there, the usual advice may not apply. Contact your care team first.
  call.today:
    zh-Hant: 這個狀況需要今天就讓醫護人員知道。請今天聯絡您的照護團隊，不要等到下次回診；聯絡不上就去急診。如果呼吸困難、流血不止或很快惡化，請撥 {emergency_number}。
    zh-Hans: 这个状况需要今天就让医护人员知道。请今天联系您的医护团队，不要等到下次复诊；联系不上就去急诊。如果呼吸困难、流血不止或很快恶化，请拨 {emergency_number}。
    en: Your care team should hear about this today. Please contact them and do not wait for your next visit. If you cannot reach them, go to the hospital. For trouble breathing, bleeding that does not stop, or anything getting worse fast, call {emergency_number}.
  now.bleeding:
    zh-Hant: 坐起來，身體向前傾，把血吐出來，不要吞下。看得到出血的地方，就用乾淨的紗布或毛巾壓住；不要壓住氣管或氣切口。
    zh-Hans: 坐起来，身体向前倾，把血吐出来，不要吞下。看得到出血的地方，就用干净的纱布或毛巾压住；不要压住气管或气切口。
    en: Sit up, lean forward and spit blood out. If you can see where it comes from, press on the spot with clean gauze or a towel. Do not press on the windpipe or cover a breathing tube.
  now.airway:
    zh-Hant: 坐直。有氣切管而且學過的話，取出內管並抽痰。管子滑出時，只照醫護人員教過的方法處理，不要硬塞，也不要蓋住氣切口。
    zh-Hans: 坐直。有气管套管而且学过的话，取出内管并吸痰。管子滑出时，只照医护人员教过的方法处理，不要硬塞，也不要盖住气切口。
    en: Sit upright. With a tracheostomy, take out the inner tube and suction, if you were taught how. If the tube is out, do only what you were taught. Do not force it in or cover the opening.
  now.flap:
    zh-Hant: 皮瓣的變化必須馬上由醫師檢查，不能等到明天。不要按壓、冰敷或熱敷，頭頸保持擺正，鬆開脖子上過緊的衣物。
    zh-Hans: 皮瓣的变化必须马上由医生检查，不能等到明天。不要按压、冰敷或热敷，头颈保持摆正，松开脖子上过紧的衣物。
    en: A change in the flap must be seen by a surgeon at once, not tomorrow. Do not press, cool or warm it. Keep the head straight and loosen tight clothing at the neck.
  now.fever:
    zh-Hant: 這樣的發燒必須馬上到急診。不要先吃退燒藥。如果正在化療，請告訴醫護人員最近一次的日期。
    zh-Hans: 这样的发烧必须马上到急诊。不要先吃退烧药。如果正在化疗，请告诉医护人员最近一次的日期。
    en: A fever like this needs hospital care at once. Do not take anything to bring it down first. Tell the staff the date of any recent chemotherapy.
  now.chest_pain:
    zh-Hant: 停下所有活動，坐著休息，不要走動。
    zh-Hans: 停下所有活动，坐着休息，不要走动。
    en: Stop all activity, sit down and keep still.
  now.unresponsive:
    zh-Hant: 叫不醒但有呼吸：讓他側躺。沒有正常呼吸：立刻開始胸外按壓，照電話裡的指示做。有氣切的話，請告訴救護人員。
    zh-Hans: 叫不醒但有呼吸：让他侧躺。没有正常呼吸：立刻开始胸外按压，照电话里的指示做。有气切的话，请告诉急救人员。
    en: If they will not wake but are breathing, lay them on their side. If they are not breathing normally, start chest compressions and follow the call handler. Say so if there is a tracheostomy.
  now.gastrostomy:
    zh-Hant: 停止灌食，馬上就醫。如果管子掉出來，用乾淨的紗布蓋住造口，不要自己放回去，並把管子帶著：造口幾小時內就可能縮起來。
    zh-Hans: 停止管饲，马上就医。如果管子掉出来，用干净的纱布盖住造口，不要自己放回去，并把管子带着：造口几小时内就可能缩起来。
    en: Stop the feed and go to hospital now. If the tube is out, cover the opening with clean gauze, do not put it back yourself, and bring it with you. The opening can close within hours.
  now.overdose:
    zh-Hant: 即使現在感覺還好，也要馬上就醫。不要催吐，並把藥袋或包裝交給救護人員。
    zh-Hans: 即使现在感觉还好，也要马上就医。不要催吐，并把药袋或包装交给救护人员。
    en: Get help even if all seems well for now. Do not try to vomit. Give the packets or containers to the ambulance crew.
  now.stroke_seizure:
    zh-Hant: 記下開始的時間。不要餵任何東西，也不要把東西塞進嘴裡。抽搐時不要壓住他，停下後讓他側躺。
    zh-Hans: 记下开始的时间。不要喂任何东西，也不要把东西塞进嘴里。抽搐时不要压住他，停下后让他侧躺。
    en: Note the time that it began. Give nothing to eat or drink, and put nothing in the mouth. Do not hold down someone having a fit, and lay them on their side afterwards.
  today.neck_leak:
    zh-Hant: 用乾淨的紗布輕輕蓋住，不要擠壓。由口吃喝以前，請先問過醫護人員。
    zh-Hans: 用干净的纱布轻轻盖住，不要挤压。由口吃喝以前，请先问过医护人员。
    en: Cover the place lightly with clean gauze and do not squeeze it. Ask your care team before eating or drinking by mouth.
  today.calf:
    zh-Hant: 不要按摩或揉那隻腳。
    zh-Hans: 不要按摩或揉那只脚。
    en: Do not rub or massage the leg.
  today.nasogastric:
    zh-Hant: 在醫護人員確認位置以前，不要從管子灌食、灌水或給藥，也不要自己把管子推回去。
    zh-Hans: 在医护人员确认位置以前，不要从管子喂食、注水或给药，也不要自己把管子推回去。
    en: Put no feed, water or medicine down the tube until staff have checked it, and do not push it back in.
  today.feed_cough:
    zh-Hant: 請先停止灌食或進食，保持坐直，問過醫護人員再繼續。
    zh-Hans: 请先停止管饲或进食，保持坐直，问过医护人员再继续。
    en: Stop the feed or meal and stay upright. Ask your care team before starting again.
