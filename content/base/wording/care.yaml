# What is said around a check-in, and under follow-up. Model-written and not clinically reviewed.
format: 1
messages:
  action.later:
    zh-Hant: 晚點再說
    zh-Hans: 晚点再说
    en: Later
  action.stop:
    zh-Hant: 停止定期問候
    zh-Hans: 停止定期问候
    en: Stop check-ins
  action.restart:
    zh-Hant: 恢復定期問候
    zh-Hans: 恢复定期问候
    en: Start check-ins again
  action.check_in:
    zh-Hant: 回報今天的狀況
    zh-Hans: 回报今天的状况
    en: Do the check-in
  action.my_plan:
    zh-Hant: 我的安心計畫
    zh-Hans: 我的安心计划
    en: My safety plan
  check_in.opening:
    zh-Hant: 您好，照護團隊想知道您今天的狀況。只有幾題，用點的就可以。情況緊急請直接撥 {emergency_number}。
    zh-Hans: 您好，医护团队想知道您今天的状况。只有几题，用点的就可以。情况紧急请直接拨 {emergency_number}。
    en: Hello. Your care team would like to know how you are today. It takes a few taps. If you need help right now, call {emergency_number}.
  check_in.opening_caregiver:
    zh-Hant: 您好，照護團隊想知道您照顧的人今天的狀況。只有幾題，用點的就可以。情況緊急請直接撥 {emergency_number}。
    zh-Hans: 您好，医护团队想知道您照顾的人今天的状况。只有几题，用点的就可以。情况紧急请直接拨 {emergency_number}。
    en: Hello. The care team would like to know how the person you care for is today. It takes a few taps. If help is needed right now, call {emergency_number}.
  check_in.reminder:
    zh-Hant: 方便的時候，再請您回答今天的幾個問題。
    zh-Hans: 方便的时候，再请您回答今天的几个问题。
    en: When you have a moment, here are today's questions.
  check_in.back:
    zh-Hant: 我們回到今天的問題。
    zh-Hans: 我们回到今天的问题。
    en: Back to today's questions.
  check_in.which:
    zh-Hant: 請點選最接近的一項。
    zh-Hans: 请点击最接近的一项。
    en: Please tap the closest answer.
  check_in.not_a_figure:
    zh-Hant: 我沒有看懂這個數字。請輸入 {low} 到 {high} 之間的數字。
    zh-Hans: 我没有看懂这个数字。请输入 {low} 到 {high} 之间的数字。
    en: I could not read that figure. Please type a number from {low} to {high}.
  check_in.hint_figure:
    zh-Hant: 請輸入數字。
    zh-Hans: 请输入数字。
    en: Type the number.
  check_in.skip:
    zh-Hant: 今天沒有量
    zh-Hans: 今天没有量
    en: Not measured today
  check_in.steady:
    zh-Hant: 記下了。如果變得更嚴重，請馬上告訴我。
    zh-Hans: 记下了。如果变得更严重，请马上告诉我。
    en: Noted. Please tell me at once if it gets worse.
  check_in.done:
    zh-Hant: 今天的問題都答完了，謝謝您。有任何變化，隨時可以在這裡告訴我。
    zh-Hans: 今天的问题都答完了，谢谢您。有任何变化，随时可以在这里告诉我。
    en: That is all for today, thank you. Write here at any time if something changes.
  check_in.later:
    zh-Hant: 好的，晚點再問您。想早一點回答，可以點下面的按鈕。
    zh-Hans: 好的，晚点再问您。想早一点回答，可以点下面的按钮。
    en: Of course. I will ask again later, or you can tap below when you are ready.
  check_in.stopped:
    zh-Hant: 好的，我不會再主動傳訊息給您。您還是可以隨時在這裡發問，也可以再恢復。
    zh-Hans: 好的，我不会再主动发消息给您。您还是可以随时在这里发问，也可以再恢复。
    en: I will not start any more messages. You can still write here at any time, and start them again if you wish.
  check_in.restarted:
    zh-Hant: 好的，我會照計畫再問候您。
    zh-Hans: 好的，我会照计划再问候您。
    en: Thank you. I will check in again as planned.
  check_in.none:
    zh-Hant: 目前沒有要回答的問題。想告訴我什麼，直接打字就可以。
    zh-Hans: 目前没有要回答的问题。想告诉我什么，直接打字就可以。
    en: There is no check-in to answer just now. You can type anything that you would like to tell me.
  figure.noted:
    zh-Hant: 記下了：{figures}。
    zh-Hans: 记下了：{figures}。
    en: 'Noted: {figures}.'
  for_a_nurse.dose:
    zh-Hant: 藥要用多少、多久用一次，要請護理師看過您的藥單再回答。在那之前，請照藥袋上的指示，不要多用。
    zh-Hans: 药要用多少、多久用一次，要请护士看过您的药单再回答。在那之前，请照药袋上的指示，不要多用。
    en: A nurse should answer this one, with your prescription to hand. Until then, please keep to what the label says, and take no extra.
  for_a_nurse.means:
    zh-Hant: 這個問題我不在這裡回答，想請護理師直接和您談。我有點擔心您：如果心裡有不想活的念頭，可以直接告訴我。請先把藥或可能傷到自己的東西交給家人，找個人陪著您。
    zh-Hans: 这个问题我不在这里回答，想请护士直接和您谈。我有点担心您：如果心里有不想活的念头，可以直接告诉我。请先把药或可能伤到自己的东西交给家人，找个人陪着您。
    en: I will not answer that here, and would like a nurse to talk with you. If you are having thoughts of not wanting to live, you can tell me plainly. For now, please hand medicines or anything that could hurt you to someone else, and stay near other people.
  for_a_nurse.caregiver:
    zh-Hant: 這個問題要請護理師回答。在那之前，藥請照藥袋上的指示使用，並且收好。
    zh-Hans: 这个问题要请护士回答。在那之前，药请照药袋上的指示使用，并且收好。
    en: A nurse should answer this one. Until then, please give medicines only as the label says, and keep them put away.
  my_plan.opening:
    zh-Hant: 這是您的安心計畫。
    zh-Hans: 这是您的安心计划。
    en: Here is your safety plan.
  my_plan.empty:
    zh-Hant: 您的安心計畫還是空的。可以請護理師陪您一起寫。
    zh-Hans: 您的安心计划还是空的。可以请护士陪您一起写。
    en: Your safety plan is still empty. A nurse can write it with you.
  my_plan.saved:
    zh-Hant: 已經寫進您的安心計畫。只有您和照護團隊看得到。
    zh-Hans: 已经写进您的安心计划。只有您和医护团队看得到。
    en: That is in your safety plan now. Only you and your care team can see it.
  caring:
    zh-Hant:
    - 這是照護團隊請我傳的訊息：這幾天辛苦了，我們惦記著您。不用回覆；想找人的時候，我們都在。
    - 照護團隊請我向您問好。恢復的路有起有落，不好過的日子，也歡迎您告訴我們。
    - 只是想讓您知道，照護團隊沒有忘記您。希望今天有一小段時間是輕鬆的。
    - 照護團隊向您問好。不方便說話也沒關係，打幾個字就能找到我們。
    - 又過了一段日子，照護團隊仍然關心您。需要的時候，隨時寫給我們。
    zh-Hans:
    - 这是医护团队请我发的消息：这几天辛苦了，我们惦记着您。不用回复；想找人的时候，我们都在。
    - 医护团队请我向您问好。恢复的路有起有落，不好过的日子，也欢迎您告诉我们。
    - 只是想让您知道，医护团队没有忘记您。希望今天有一小段时间是轻松的。
    - 医护团队向您问好。不方便说话也没关系，打几个字就能找到我们。
    - 又过了一段日子，医护团队仍然关心您。需要的时候，随时写给我们。
    en:
    - 'Your care team asked me to send this: these have been hard days, and we are thinking of you. There is no need to reply. We are here when you want us.'
    - Greetings from your care team. Recovery has its ups and downs, and we would like to hear from you on the hard days too.
    - 'Just so that you know: your care team has not forgotten you. We hope that some part of today is easy.'
    - Greetings from your care team. You do not need a voice to reach us. A few typed words are enough.
    - Some time has passed, and your care team still cares how you are. Write whenever you need to.
