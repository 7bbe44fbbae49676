# Whole replies to what is written next during distress, thoughts of dying, or worry about somebody else. Model-written and not clinically reviewed.
format: 1
messages:
  next.suicidal_ideation.worse:
    zh-Hant: 謝謝您告訴我，這麼難受的時候，請不要一個人撐。請現在就撥 {emergency_number}，或把這個畫面給別人看，請他幫您打。請離開可能傷害您的東西，到有人的地方。
    zh-Hans: 谢谢您告诉我，这么难受的时候，请不要一个人撑。请现在就拨 {emergency_number}，或把这个画面给别人看，请他帮您打。请离开可能伤害您的东西，到有人的地方。
    en: Thank you for telling me, and please do not bear this alone. Call {emergency_number} now, or show this screen to someone and have them call. Move away from anything that could hurt you, and go to where there are people.
  next.suicidal_ideation.stopped:
    zh-Hant: 聽到您現在緩和一些，真是太好了。這些念頭可能會再回來，所以今天還是請和護理師或醫師聯絡，也請人陪著您。如果又覺得不安全，請撥 {emergency_number} 或請人代打。
    zh-Hans: 听到您现在缓和一些，真是太好了。这些念头可能会再回来，所以今天还是请和护士或医生联系，也请人陪着您。如果又觉得不安全，请拨 {emergency_number} 或请人代打。
    en: I am glad that it has eased a little. These thoughts can come back, so please still reach a nurse or doctor today, and keep someone near. If you feel unsafe again, call {emergency_number} or have someone call.
  next.suicidal_ideation.wait:
    zh-Hant: 請不要等，您現在就值得有人幫忙，這不是麻煩別人。請按「請護理師聯絡我」，或傳訊息給信任的人。覺得可能會傷害自己，請馬上撥 {emergency_number} 或請人代打。
    zh-Hans: 请不要等，您现在就值得有人帮忙，这不是麻烦别人。请按“请护士联系我”，或发消息给信任的人。觉得可能会伤害自己，请马上拨 {emergency_number} 或请人代打。
    en: 'Please do not wait: you deserve help now, and you are not a bother. Choose "Ask for a nurse", or message someone you trust. If you might hurt yourself, call {emergency_number} now or have someone call.'
  next.suicidal_ideation.medicine:
    zh-Hant: 請不要多用藥或喝酒來壓下這份痛苦，它值得有人好好幫您。固定的藥照醫囑用，並請信任的人幫您保管。如果已經多用了，或怕自己會這麼做，請現在就撥 {emergency_number} 或請人代打。
    zh-Hans: 请不要多用药或喝酒来压下这份痛苦，它值得有人好好帮您。固定的药照医嘱用，并请信任的人帮您保管。如果已经多用了，或怕自己会这么做，请现在就拨 {emergency_number} 或请人代打。
    en: No, please do not take extra medicine or alcohol for this pain, which deserves real help. Keep to your regular prescription, and ask someone you trust to hold your medicines. If you have taken extra or fear that you might, call {emergency_number} now or have someone call.
  next.suicidal_ideation.alone:
    zh-Hant: 一個人面對這些，真的很難。請傳訊息請人現在過來，或到有人的地方，寫「我需要你陪我」就夠了，不用開口。請遠離可能傷害您的東西；覺得不安全就撥 {emergency_number} 或請人代打。
    zh-Hans: 一个人面对这些，真的很难。请发消息请人现在过来，或到有人的地方，写“我需要你陪我”就够了，不用开口。请远离可能伤害您的东西；觉得不安全就拨 {emergency_number} 或请人代打。
    en: 'It is very hard to be alone with this. Message someone to come now, or go to where there are people: writing "I need you with me" is enough. Keep away from anything that could hurt you, and if you feel unsafe, call {emergency_number} or have someone call.'
  next.suicidal_ideation.meanwhile:
    zh-Hant: 我們先顧好接下來這幾分鐘就好。請遠離可能傷害您的東西，不要喝酒，找一個人陪著您，也可以繼續在這裡打字。覺得快撐不住，請撥 {emergency_number} 或請人代打。
    zh-Hans: 我们先顾好接下来这几分钟就好。请远离可能伤害您的东西，不要喝酒，找一个人陪着您，也可以继续在这里打字。觉得快撑不住，请拨 {emergency_number} 或请人代打。
    en: Let us take just the next few minutes. Keep away from alcohol and anything that could hurt you, ask someone to be with you, and keep writing here if it helps. If you feel that you might act, call {emergency_number} or have someone call.
  next.suicidal_ideation.going:
    zh-Hant: 願意去找人幫忙，是很不容易的一步。請找人陪您去，不要自己開車或騎車，到了可以直接給醫護人員看這個畫面。路上覺得不安全，請撥 {emergency_number} 或請人代打。
    zh-Hans: 愿意去找人帮忙，是很不容易的一步。请找人陪您去，不要自己开车或骑车，到了可以直接给医护人员看这个画面。路上觉得不安全，请拨 {emergency_number} 或请人代打。
    en: Going for help takes courage. Have someone take you rather than driving, and show the staff this screen if that is easier. If you feel unsafe on the way, call {emergency_number} or have someone call.
  next.distress.worse:
    zh-Hant: 很抱歉事情變得更難熬了，謝謝您告訴我。請現在就按「請護理師聯絡我」，並找信任的人來陪您。如果有傷害自己的念頭，請馬上撥 {emergency_number} 或請人代打。
    zh-Hans: 很抱歉事情变得更难熬了，谢谢您告诉我。请现在就按“请护士联系我”，并找信任的人来陪您。如果有伤害自己的念头，请马上拨 {emergency_number} 或请人代打。
    en: I am sorry that it has grown harder, and I am glad that you told me. Please choose "Ask for a nurse" now, and ask someone you trust to be with you. If you think that you might hurt yourself, call {emergency_number} or have someone call.
  next.distress.stopped:
    zh-Hant: 您覺得好一些，真是太好了。心情有起有落很常見，今天還是請讓照護團隊知道這陣子的辛苦。又難受的時候，隨時可以再寫。
    zh-Hans: 您觉得好一些，真是太好了。心情有起有落很常见，今天还是请让医护团队知道这阵子的辛苦。又难受的时候，随时可以再写。
    en: I am glad that you feel a little better. Hard feelings come and go, so please still let the care team know today how it has been. You can write here whenever it feels heavy again.
  next.distress.wait:
    zh-Hant: 請不要一個人忍到下次回診，心裡的苦和身體的痛一樣重要。今天就按「請護理師聯絡我」，或告訴一位信任的人。
    zh-Hans: 请不要一个人忍到下次复诊，心里的苦和身体的痛一样重要。今天就按“请护士联系我”，或告诉一位信任的人。
    en: 'Please do not carry this until the next visit: how you feel matters as much as your body does. Choose "Ask for a nurse" today, or tell someone you trust.'
  next.distress.medicine:
    zh-Hant: 請不要自己加安眠藥、鎮靜藥或喝酒，它們可能影響呼吸。想要好過一點是很自然的，照護團隊可以幫您找安全的方法，請今天就問他們。固定的處方藥請照醫囑繼續用。
    zh-Hans: 请不要自己加安眠药、镇静药或喝酒，它们可能影响呼吸。想要好过一点是很自然的，医护团队可以帮您找安全的方法，请今天就问他们。固定的处方药请照医嘱继续用。
    en: No, please do not add sleeping pills, sedatives or alcohol, as they can affect breathing. It is natural to want relief, so ask the care team today what would be safe. Keep taking regular medicines as prescribed.
  next.distress.alone:
    zh-Hant: 一個人的時候，這些感受會更沉重。請傳訊息給一位信任的人，寫「今天很難熬，可以陪我嗎」就夠了。也可以按「請護理師聯絡我」，或繼續在這裡打字，都不用開口。
    zh-Hans: 一个人的时候，这些感受会更沉重。请发消息给一位信任的人，写“今天很难熬，可以陪我吗”就够了。也可以按“请护士联系我”，或继续在这里打字，都不用开口。
    en: 'These feelings weigh more when you are alone. Message someone you trust: "Today is hard, can you keep me company?" is enough. You can also choose "Ask for a nurse" or keep writing here, with no need to speak.'
  next.distress.meanwhile:
    zh-Hant: 現在不用解決所有的事。找個舒服的位置坐下，放鬆肩膀，再傳個訊息給信任的人。想說的話可以寫在這裡；變得更難受，請馬上告訴我。
    zh-Hans: 现在不用解决所有的事。找个舒服的位置坐下，放松肩膀，再发个消息给信任的人。想说的话可以写在这里；变得更难受，请马上告诉我。
    en: You do not have to solve everything now. Sit somewhere comfortable, let your shoulders drop, and message someone you trust. Write here if you would like to, and tell me straight away if it gets harder.
  next.distress.going:
    zh-Hant: 願意去找人幫忙，是很好的一步。可以的話請人陪您去。不知道從何說起，就給對方看這個畫面。
    zh-Hans: 愿意去找人帮忙，是很好的一步。可以的话请人陪您去。不知道从何说起，就给对方看这个画面。
    en: Going for support is a good step. Take someone with you if you can. If it is hard to know where to begin, show them this screen.
  next.other.worse:
    zh-Hant: 這一定讓您很害怕，說出來是對的。如果對方可能傷害自己，或您沒有把握，請現在就撥 {emergency_number}。請陪著對方，在您自己安全的前提下拿開危險的東西。
    zh-Hans: 这一定让您很害怕，说出来是对的。如果对方可能伤害自己，或您没有把握，请现在就拨 {emergency_number}。请陪着对方，在您自己安全的前提下拿开危险的东西。
    en: This must be frightening, and you are right to speak up. If they might hurt themselves, or you cannot tell, call {emergency_number} now. Stay with them, and move dangerous things away if it is safe for you.
  next.other.stopped:
    zh-Hant: 對方平靜一些了，您也辛苦了。突然平靜不一定代表沒事，請繼續陪著，今天仍要讓醫護人員知道。覺得對方有危險，就撥 {emergency_number}。
    zh-Hans: 对方平静一些了，您也辛苦了。突然平静不一定代表没事，请继续陪着，今天仍要让医护人员知道。觉得对方有危险，就拨 {emergency_number}。
    en: I am glad that things are calmer, and this has been a lot for you too. Sudden calm does not always mean safety, so stay close and still tell a nurse or doctor today. If they seem to be in danger, call {emergency_number}.
  next.other.wait:
    zh-Hant: 請不要等，您的擔心值得現在就處理。即使對方要您保密，也請今天就告訴醫護人員，這是在保護對方。對方可能傷害自己的話，請馬上撥 {emergency_number}。
    zh-Hans: 请不要等，您的担心值得现在就处理。即使对方要您保密，也请今天就告诉医护人员，这是在保护对方。对方可能伤害自己的话，请马上拨 {emergency_number}。
    en: 'Please do not wait: your worry is reason enough. Tell a nurse or doctor today, even if you were asked to keep it secret. If they might hurt themselves, call {emergency_number} now.'
  next.other.medicine:
    zh-Hant: 請不要給對方額外的安眠藥、鎮靜藥或酒，我知道您想讓對方好過一點。固定的藥照醫囑給，其餘的請收好。如果對方可能已經多用了藥，請馬上撥 {emergency_number}。
    zh-Hans: 请不要给对方额外的安眠药、镇静药或酒，我知道您想让对方好过一点。固定的药照医嘱给，其余的请收好。如果对方可能已经多用了药，请马上拨 {emergency_number}。
    en: No, please give no extra sleeping pills, sedatives or alcohol, though I know that you want to ease this. Keep to their regular prescription, and lock the rest away. If they may have taken extra, call {emergency_number} now.
  next.other.alone:
    zh-Hant: 這不該由您一個人扛，請打電話或傳訊息，找家人或鄰居來幫忙。如果對方現在獨自一人，請找最近的人過去陪。聯絡不上對方，或覺得有危險，請撥 {emergency_number}。
    zh-Hans: 这不该由您一个人扛，请打电话或发消息，找家人或邻居来帮忙。如果对方现在独自一人，请找最近的人过去陪。联系不上对方，或觉得有危险，请拨 {emergency_number}。
    en: This is too much for one person, so call or message family or a neighbour to help. If they are on their own, ask whoever is nearest to go to them. If you cannot reach them or fear for their safety, call {emergency_number} or have someone call.
  next.other.meanwhile:
    zh-Hant: 您陪在旁邊，就是很大的幫助。請平靜地聽，不要爭辯；對方不方便說話，就讓他用寫的。在您安全的前提下收好藥物和危險的東西，有危險就撥 {emergency_number}。
    zh-Hans: 您陪在旁边，就是很大的帮助。请平静地听，不要争辩；对方不方便说话，就让他用写的。在您安全的前提下收好药物和危险的东西，有危险就拨 {emergency_number}。
    en: Your being there helps a great deal. Listen calmly without arguing, and let them write if speaking is hard. Put medicines and dangerous things away if you safely can, and call {emergency_number} if there is danger.
  next.other.going:
    zh-Hant: 謝謝您為對方這麼做。見到對方後請一直陪著，就醫時不要讓對方開車，並把您看到、聽到的告訴醫護人員。途中有危險，請停在安全的地方撥 {emergency_number}。
    zh-Hans: 谢谢您为对方这么做。见到对方后请一直陪着，就医时不要让对方开车，并把您看到、听到的告诉医护人员。途中有危险，请停在安全的地方拨 {emergency_number}。
    en: Thank you for doing this for them. Once you are together, stay with them, do not let them drive, and tell the staff what you have seen and heard. If there is danger on the way, stop somewhere safe and call {emergency_number}.
