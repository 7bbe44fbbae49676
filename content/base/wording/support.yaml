# Protective mode. Model-written and not clinically reviewed. Variants are used in turn.
# `self`: the writer's own trouble. `other`: somebody else's. `caregiver`: it could be either.
format: 1
messages:
  support.distress.self:
    zh-Hant:
      - 聽起來這段日子真的很不好受。謝謝您願意說出來，您不必一個人撐著。
      - 您承受的實在很多，會這麼難受，不是您的錯。
      - 很抱歉您這麼辛苦。您的感受很重要，值得有人好好聽您說。
      - 謝謝您繼續告訴我。不用急，想寫多少就寫多少。
    zh-Hans:
      - 听起来这段日子真的很不好受。谢谢您愿意说出来，您不必一个人撑着。
      - 您承受的实在很多，会这么难受，不是您的错。
      - 很抱歉您这么辛苦。您的感受很重要，值得有人好好听您说。
      - 谢谢您继续告诉我。不用急，想写多少就写多少。
    en:
      - It sounds as if this has been a very hard time. Thank you for telling me. You do not have to carry it alone.
      - That is a lot to bear, and it is not your fault that it hurts this much.
      - I am sorry that it is this hard. How you feel matters, and you deserve someone who will listen.
      - Thank you for telling me more. There is no hurry. Write as much or as little as you like.
  support.ideation.self:
    zh-Hant:
      - 聽起來您正承受很大的痛苦。謝謝您告訴我，您不必一個人面對。
      - 說出這些很不容易。您很重要，現在就有人願意陪您一起面對。
      - 很抱歉事情變得這麼沉重。我們先一起顧好眼前這一刻。
      - 您說的話，我很認真看待。這麼難的時候，您值得有人陪在身邊。
    zh-Hans:
      - 听起来您正承受很大的痛苦。谢谢您告诉我，您不必一个人面对。
      - 说出这些很不容易。您很重要，现在就有人愿意陪您一起面对。
      - 很抱歉事情变得这么沉重。我们先一起顾好眼前这一刻。
      - 您说的话，我很认真看待。这么难的时候，您值得有人陪在身边。
    en:
      - It sounds as if you are in a great deal of pain. Thank you for telling me. You do not have to face this alone.
      - That cannot have been easy to write. You matter, and there are people ready to help you through this now.
      - I am so sorry that it has become this heavy. Let us take just this moment first.
      - I take what you wrote seriously. At a time this hard, you deserve to have someone beside you.
  support.distress.other:
    zh-Hant:
      - 看著在乎的人這麼難受，您一定也很不好過。請多陪陪對方，先聽就好，不用急著勸。
      - 謝謝您注意到，也說了出來。有人陪、有人聽，對對方就是很大的幫助。
      - 您的擔心很重要。這不必由您一個人扛，也請照顧自己。
    zh-Hans:
      - 看着在乎的人这么难受，您一定也很不好过。请多陪陪对方，先听就好，不用急着劝。
      - 谢谢您注意到，也说了出来。有人陪、有人听，对对方就是很大的帮助。
      - 您的担心很重要。这不必由您一个人扛，也请照顾自己。
    en:
      - It is hard to watch someone you care about suffer. Stay close and listen. You do not need to have answers.
      - Thank you for noticing, and for speaking up. Having someone there to listen helps a great deal.
      - Your worry matters. This is not yours to carry alone, and you need care too.
  support.ideation.other:
    zh-Hant:
      - 謝謝您說出來，這樣做是對的。請陪在對方身邊，平靜地聽，不要責備。
      - 這一定讓您很害怕。請認真看待對方的話，盡量不要讓對方獨處。
      - 您不必一個人處理這件事。請再找一位信任的人，一起陪著對方。
    zh-Hans:
      - 谢谢您说出来，这样做是对的。请陪在对方身边，平静地听，不要责备。
      - 这一定让您很害怕。请认真看待对方的话，尽量不要让对方独处。
      - 您不必一个人处理这件事。请再找一位信任的人，一起陪着对方。
    en:
      - You were right to speak up. Please stay with them, and listen calmly without blame.
      - This must be frightening. Take what they say seriously, and try not to leave them alone.
      - You do not have to handle this by yourself. Ask someone you trust to help you keep them company.
  support.distress.caregiver:
    zh-Hant:
      - 照顧的路很辛苦。不論難受的是您，還是您照顧的人，都不必獨自撐著。
      - 謝謝您說出來。病人需要支持，照顧者也一樣。
      - 你們承受的實在很多。開口求助，不代表您做得不夠好。
    zh-Hans:
      - 照顾的路很辛苦。不论难受的是您，还是您照顾的人，都不必独自撑着。
      - 谢谢您说出来。病人需要支持，照护者也一样。
      - 你们承受的实在很多。开口求助，不代表您做得不够好。
    en:
      - Caring for someone is hard. Whether it is you or the person you care for who is struggling, neither of you has to manage alone.
      - Thank you for telling me. Patients need support, and so do the people who care for them.
      - This is a lot for you both. Asking for help does not mean that you have failed.
  support.ideation.caregiver:
    zh-Hant:
      - 謝謝您說出來。不論這是您自己的感受，還是您照顧的人的，都很重要，請不要獨自面對。
      - 聽起來情況非常沉重。現在請找一位信任的人來陪你們。
      - 您說的話，我很認真看待。您和您照顧的人，都值得現在就得到幫助。
    zh-Hans:
      - 谢谢您说出来。不论这是您自己的感受，还是您照顾的人的，都很重要，请不要独自面对。
      - 听起来情况非常沉重。现在请找一位信任的人来陪你们。
      - 您说的话，我很认真看待。您和您照顾的人，都值得现在就得到帮助。
    en:
      - Thank you for telling me. Whether this is about you or the person you care for, it matters, and nobody should face it alone.
      - This sounds very heavy. Please ask someone you trust to come and be with you both.
      - I take what you wrote seriously. You and the person you care for both deserve help now.
  # In every question, "yes" must be the worrying answer: the reply is read that way.
  support.ask_thoughts.self:
    zh-Hant:
      - 我想直接問您：您有沒有想過結束自己的生命？
      - 為了您的安全，我想問：您現在有傷害自己或結束生命的念頭嗎？
      - 難受到這個地步時，有些人會不想活下去。您有這樣的念頭嗎？
    zh-Hans:
      - 我想直接问您：您有没有想过结束自己的生命？
      - 为了您的安全，我想问：您现在有伤害自己或结束生命的念头吗？
      - 难受到这个地步时，有些人会不想活下去。您有这样的念头吗？
    en:
      - 'May I ask you plainly: have you had thoughts of ending your life?'
      - 'Because your safety matters, I want to ask: are you thinking of hurting yourself or ending your life?'
      - When things are this hard, some people think about ending their life. Are you having thoughts like that?
  support.ask_acting.self:
    zh-Hant:
      - 我想確認您現在的安全：您覺得自己今天可能會傷害自己嗎？
      - 請直接告訴我：您現在有結束生命的打算嗎？
      - 您的安全最重要。您現在會擔心自己做出傷害自己的事嗎？
    zh-Hans:
      - 我想确认您现在的安全：您觉得自己今天可能会伤害自己吗？
      - 请直接告诉我：您现在有结束生命的打算吗？
      - 您的安全最重要。您现在会担心自己做出伤害自己的事吗？
    en:
      - I want to check that you are safe. Do you feel that you might hurt yourself today?
      - 'Please tell me plainly: are you planning to end your life?'
      - Your safety comes first. Are you afraid that you might hurt yourself now?
  support.ask_thoughts.other:
    zh-Hant:
      - 對方有沒有提過想結束生命？直接問對方沒有關係，不會讓情況變糟。
      - 您會擔心對方有傷害自己的念頭嗎？
    zh-Hans:
      - 对方有没有提过想结束生命？直接问对方没有关系，不会让情况变糟。
      - 您会担心对方有伤害自己的念头吗？
    en:
      - Have they spoken of ending their life? It is all right to ask them directly. Asking does not make it worse.
      - Are you worried that they are thinking of hurting themselves?
  support.ask_acting.other:
    zh-Hant:
      - 您覺得對方今天可能會傷害自己嗎？
      - 就您所知，對方有結束生命的打算或準備嗎？
    zh-Hans:
      - 您觉得对方今天可能会伤害自己吗？
      - 就您所知，对方有结束生命的打算或准备吗？
    en:
      - Do you think that they might hurt themselves today?
      - As far as you know, have they planned or prepared to end their life?
  support.ask_thoughts.caregiver:
    zh-Hant:
      - 我想直接問：您或您照顧的人，有沒有想過結束生命？
      - 你們之中，有人有傷害自己的念頭嗎？
    zh-Hans:
      - 我想直接问：您或您照顾的人，有没有想过结束生命？
      - 你们之中，有人有伤害自己的念头吗？
    en:
      - 'May I ask plainly: have you, or the person you care for, had thoughts of ending your life?'
      - Is either of you thinking of hurting yourself?
  support.ask_acting.caregiver:
    zh-Hant:
      - 您覺得您或您照顧的人，今天可能會傷害自己嗎？
      - 你們之中，有人有結束生命的打算嗎？
    zh-Hans:
      - 您觉得您或您照顾的人，今天可能会伤害自己吗？
      - 你们之中，有人有结束生命的打算吗？
    en:
      - Do you feel that you, or the person you care for, might hurt yourselves today?
      - Is either of you planning to end your life?
  support.now.self:
    zh-Hant:
      - 請現在就撥 {emergency_number}，或把這個畫面給身邊的人看，請他幫您打。請找人陪著您，不要獨處。請離開可能傷害您的東西，或交給別人保管。
      - 現在最要緊的是您的安全。請到有人的地方，或傳訊息請人馬上過來。把可能傷害您的東西放遠，並撥 {emergency_number} 或請人代打。
      - 請先不要做任何事，先讓人來陪您。請和可能傷害您的東西保持距離，現在就撥 {emergency_number}，或請人幫您打。
    zh-Hans:
      - 请现在就拨 {emergency_number}，或把这个画面给身边的人看，请他帮您打。请找人陪着您，不要独处。请离开可能伤害您的东西，或交给别人保管。
      - 现在最要紧的是您的安全。请到有人的地方，或发消息请人马上过来。把可能伤害您的东西放远，并拨 {emergency_number} 或请人代打。
      - 请先不要做任何事，先让人来陪您。请和可能伤害您的东西保持距离，现在就拨 {emergency_number}，或请人帮您打。
    en:
      - Please call {emergency_number} now, or show this screen to someone and have them call. Ask someone to stay with you. Move away from anything that you could hurt yourself with, or hand it to someone else.
      - What matters now is keeping you safe. Go to where there are people, or message someone to come at once. Put anything that could hurt you out of reach, and call {emergency_number} or have someone call.
      - Please wait, and let someone come to be with you. Keep away from anything that could hurt you, and call {emergency_number} now, or have someone call for you.
  support.now.other:
    zh-Hant:
      - 請現在就撥 {emergency_number}。陪在對方身邊，不要讓對方獨處。在您自己安全的前提下，把可能造成傷害的東西拿開。
      - 請不要等，馬上撥 {emergency_number}。救援到達前請一直有人陪著對方，並在安全的情況下收走可能造成傷害的東西。
    zh-Hans:
      - 请现在就拨 {emergency_number}。陪在对方身边，不要让对方独处。在您自己安全的前提下，把可能造成伤害的东西拿开。
      - 请不要等，马上拨 {emergency_number}。救援到达前请一直有人陪着对方，并在安全的情况下收走可能造成伤害的东西。
    en:
      - Please call {emergency_number} now. Stay with them and do not leave them alone. If it is safe for you, move anything harmful out of their reach.
      - 'Please do not wait: call {emergency_number}. Keep someone with them until help comes, and take away anything harmful if you safely can.'
  support.now.caregiver:
    zh-Hant:
      - 請現在就撥 {emergency_number}。請找人過來陪你們，不要讓任何一人獨處，並把可能造成傷害的東西拿開。
      - 請不要等，馬上撥 {emergency_number}。救援到達前請待在有人陪的地方，遠離可能造成傷害的東西。
    zh-Hans:
      - 请现在就拨 {emergency_number}。请找人过来陪你们，不要让任何一人独处，并把可能造成伤害的东西拿开。
      - 请不要等，马上拨 {emergency_number}。救援到达前请待在有人陪的地方，远离可能造成伤害的东西。
    en:
      - Please call {emergency_number} now. Ask someone to come, so that neither of you is alone, and put anything harmful out of reach.
      - 'Please do not wait: call {emergency_number}. Stay with other people until help comes, away from anything harmful.'
  support.ask_company:
    zh-Hant:
      - 現在誰可以過來陪在身邊？您可以繼續在這裡打字。
      - 最快能過來的人是誰？請現在就聯絡他。
    zh-Hans:
      - 现在谁可以过来陪在身边？您可以继续在这里打字。
      - 最快能过来的人是谁？请现在就联系他。
    en:
      - Who could come and be there right now? You can keep writing here.
      - Who could get there soonest? Please contact them now.
  support.reach:
    zh-Hant:
      - 下面的專線 24 小時都有人接聽。不方便說話也沒關係：可以按「請護理師聯絡我」，或繼續在這裡打字。
      - 任何時間都可以打下面的專線，也可以請信任的人幫您打。不想說話，就按「請護理師聯絡我」。
    zh-Hans:
      - 下面的专线 24 小时都有人接听。不方便说话也没关系：可以按“请护士联系我”，或继续在这里打字。
      - 任何时间都可以打下面的专线，也可以请信任的人帮您打。不想说话，就按“请护士联系我”。
    en:
      - The lines below answer day and night. If speaking is hard, choose "Ask for a nurse", or keep writing here.
      - You can call the lines below at any hour, or have someone you trust call. To get help without speaking, choose "Ask for a nurse".
  # For a patient who is enrolled as unable to speak.
  support.reach_silently:
    zh-Hant:
      - 您不需要開口：按「請護理師聯絡我」、繼續在這裡打字，或把這個畫面給身邊的人看。下面的專線 24 小時都有人接聽，可以請人代打。
      - 不用說話也能求助：按「請護理師聯絡我」，或傳訊息給信任的人，請他幫您打下面的 24 小時專線。
    zh-Hans:
      - 您不需要开口：按“请护士联系我”、继续在这里打字，或把这个画面给身边的人看。下面的专线 24 小时都有人接听，可以请人代打。
      - 不用说话也能求助：按“请护士联系我”，或发消息给信任的人，请他帮您打下面的 24 小时专线。
    en:
      - You do not need to speak. Choose "Ask for a nurse", keep writing here, or show this screen to someone. They can call the lines below for you, day or night.
      - 'You can get help without speaking: choose "Ask for a nurse", or message someone you trust and have them call a line below, at any hour.'
  support.stay:
    zh-Hant:
      - 不用急，慢慢來。想多說一點，或想問照護的問題，都可以寫在這裡。
      - 這個對話會一直開著。如果可以，請讓一位信任的人知道現在的情況。
      - 一次過一點點就好。需要有人陪的時候，下面的專線隨時都在。
    zh-Hans:
      - 不用急，慢慢来。想多说一点，或想问照护的问题，都可以写在这里。
      - 这个对话会一直开着。如果可以，请让一位信任的人知道现在的情况。
      - 一次过一点点就好。需要有人陪的时候，下面的专线随时都在。
    en:
      - Take your time. You can write more here whenever you like, or ask me about your care.
      - This chat stays open. If you can, let someone you trust know how things are.
      - One small step at a time is enough. Whenever you want a person, the lines below are there.
  support.listen:
    zh-Hant:
      - 謝謝您告訴我。想說的話，可以繼續寫。
      - 這些事放在心裡一定不輕鬆。您願意的話，護理師也可以聽您說。
      - 謝謝您願意說這些。請想一位您信任的人，今天就和他聯絡。
    zh-Hans:
      - 谢谢您告诉我。想说的话，可以继续写。
      - 这些事放在心里一定不轻松。您愿意的话，护士也可以听您说。
      - 谢谢您愿意说这些。请想一位您信任的人，今天就和他联系。
    en:
      - Thank you for telling me. Write more if you would like to.
      - That sounds like a lot to hold. A nurse can listen too, if you would like.
      - I am glad that you wrote. Think about one person you trust whom you could reach today.
  support.next_step:
    zh-Hant:
      - 現在先做一件事就好：聯絡一位信任的人，或按「請護理師聯絡我」。下面的專線也可以陪您一起想下一步。
      - 不必現在就想出所有答案。先讓一個人知道現在的情況，家人、朋友或護理師都可以。
    zh-Hans:
      - 现在先做一件事就好：联系一位信任的人，或按“请护士联系我”。下面的专线也可以陪您一起想下一步。
      - 不必现在就想出所有答案。先让一个人知道现在的情况，家人、朋友或护士都可以。
    en:
      - 'Just one thing for now: contact someone you trust, or choose "Ask for a nurse". The lines below can also help you think about what comes next.'
      - 'You do not need all the answers now. Start by letting one person know how things are: family, a friend or a nurse.'
  support.look_up:
    zh-Hant: 如果這是照護上的問題，請按「請幫我查這件事」。
    zh-Hans: 如果这是照护上的问题，请按“请帮我查这件事”。
    en: If this is a question about your care, choose "Look this up for me".
  support.no_answer:
    zh-Hant: 這個問題我沒有可靠的答案，但它值得有人好好回答。您可以按「請護理師聯絡我」，或繼續寫下去。
    zh-Hans: 这个问题我没有可靠的答案，但它值得有人好好回答。您可以按“请护士联系我”，或继续写下去。
    en: I have no reliable answer to that, and it deserves one from a person. You can choose "Ask for a nurse", or keep writing.
  support.denied:
    zh-Hant: 謝謝您回答。即使如此，難受的時候仍然值得有人幫忙。情況如果有變，請馬上告訴我，或打下面的專線。您可以多說一點，也可以問我照護的問題。
    zh-Hans: 谢谢您回答。即使如此，难受的时候仍然值得有人帮忙。情况如果有变，请马上告诉我，或打下面的专线。您可以多说一点，也可以问我照护的问题。
    en: Thank you for answering. A hard time still deserves support. If that changes, tell me straight away or use a line below. You can write more, or ask me about your care.
  support.nurse:
    zh-Hant: 好的，願意找人幫忙是很重要的一步。等待的時候，您可以繼續在這裡打字。如果不能等，請打下面的電話，或請身邊的人代打。
    zh-Hans: 好的，愿意找人帮忙是很重要的一步。等待的时候，您可以继续在这里打字。如果不能等，请打下面的电话，或请身边的人代打。
    en: Of course. It is good that you asked. You can keep writing here while you wait. If it cannot wait, use a line below, or have someone call for you.
  support.carry_on:
    zh-Hant: 好的，如果我誤會了，很抱歉。您想問什麼？
    zh-Hans: 好的，如果我误会了，很抱歉。您想问什么？
    en: Of course, and I am sorry if I misunderstood. What would you like to ask?
  support.door_open:
    zh-Hant: 心裡難受的時候，隨時可以告訴我，或按「請護理師聯絡我」。
    zh-Hans: 心里难受的时候，随时可以告诉我，或按“请护士联系我”。
    en: If things feel heavy, you can tell me at any time, or choose "Ask for a nurse".
