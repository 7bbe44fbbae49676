# What is said around the questions of a protocol. It names no risk. Model-written and not
# clinically reviewed.
format: 1
messages:
  check.opening:
    zh-Hant: 我想先確認一件事。如果現在情況緊急，請直接撥 {emergency_number}。
    zh-Hans: 我想先确认一件事。如果现在情况紧急，请直接拨 {emergency_number}。
    en: One quick question first. If you need help right now, call {emergency_number}.
  check.opening_gently:
    zh-Hant: 我想先關心一下。想找人說說話的時候，下面的專線隨時都在。
    zh-Hans: 我想先关心一下。想找人说说话的时候，下面的专线随时都在。
    en: I would like to ask one thing first. The lines below are there whenever you want a person.
  check.first:
    zh-Hant: 您的問題我記下了。請先回答這一題，我接著就回覆您。
    zh-Hans: 您的问题我记下了。请先回答这一题，我接着就回复您。
    en: I have kept your question. Please answer this first, and then I will come to it.
  check.back:
    zh-Hant: 謝謝您回來。我還是想確認這一題。
    zh-Hans: 谢谢您回来。我还是想确认这一题。
    en: Thank you for coming back. I would still like to ask this.
  check.grading:
    zh-Hant: 請再選最接近的一項，好判斷是不是需要更快處理。
    zh-Hans: 请再选最接近的一项，好判断是不是需要更快处理。
    en: Please pick the closest answer, so that I can tell whether this needs help sooner.
  check.not_sure:
    zh-Hant: 不確定
    zh-Hans: 不确定
    en: Not sure
  check.hint:
    zh-Hant: 請點選一項，或輸入號碼。
    zh-Hans: 请点击一项，或输入号码。
    en: Tap one, or type its number.
  check.thanks:
    zh-Hant: 謝謝您回答。
    zh-Hans: 谢谢您回答。
    en: Thank you for answering.
  check.still_today:
    zh-Hant: 謝謝您回答。您先前說的狀況，還是請今天就讓照護團隊知道。
    zh-Hans: 谢谢您回答。您先前说的状况，还是请今天就让医护团队知道。
    en: Thank you for answering. Your care team should still hear today about what you described.
  check.lapsed:
    zh-Hant: 還沒有收到您的回答，所以我想請護理師關心一下。上面的問題還是可以回答。如果情況緊急，請撥 {emergency_number}，不要等。
    zh-Hans: 还没有收到您的回答，所以我想请护士关心一下。上面的问题还是可以回答。如果情况紧急，请拨 {emergency_number}，不要等。
    en: I have not heard back, so I would like a nurse to check on you. You can still answer the question above. If you need help right now, call {emergency_number} and do not wait.
  call.urgent:
    zh-Hant: 這個狀況需要在幾小時內就醫。請現在就聯絡照護團隊，聯絡不上就去急診。如果呼吸困難、流血不止或叫不醒，請撥 {emergency_number}。
    zh-Hans: 这个状况需要在几小时内就医。请现在就联系医护团队，联系不上就去急诊。如果呼吸困难、流血不止或叫不醒，请拨 {emergency_number}。
    en: This needs to be seen within hours. Contact your care team now, and go to the emergency department if you cannot reach them. For trouble breathing, bleeding that does not stop or trouble waking, call {emergency_number}.
  unscreenable:
    zh-Hant: 抱歉，我只看得懂中文和英文。如果情況緊急，請撥 {emergency_number}。
    zh-Hans: 抱歉，我只看得懂中文和英文。如果情况紧急，请拨 {emergency_number}。
    en: Sorry, I can only read Chinese and English. In an emergency, call {emergency_number}.
