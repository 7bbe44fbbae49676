# What the gateway says about a message itself. Model-written.
format: 1
messages:
  holding:
    zh-Hant: 抱歉，我現在沒辦法回覆這則訊息。如果身體有緊急狀況，或心裡很難受，請不要等，直接打下面的電話，或請身邊的人幫忙。
    zh-Hans: 抱歉，我现在没办法回复这则消息。如果身体有紧急状况，或心里很难受，请不要等，直接打下面的电话，或请身边的人帮忙。
    en: 'I am sorry, I cannot reply to this message just now. If something is urgent, or you feel unable to cope, do not wait: use a line below, or ask someone nearby for help.'
  handed_over:
    zh-Hant: 抱歉，我還是沒辦法回覆您剛才的訊息，需要請照護團隊來看。如果不能等，請打下面的電話。
    zh-Hans: 抱歉，我还是没办法回复您刚才的消息，需要请医护团队来看。如果不能等，请打下面的电话。
    en: I am sorry, I still cannot reply to your message, so it needs your care team. If it cannot wait, use a line below.
  too_long:
    zh-Hant: 這則訊息太長了，我沒辦法回答。請分成幾則短一點的，最要緊的先說。如果現在就需要幫忙，請打下面的電話。
    zh-Hans: 这则消息太长了，我没办法回答。请分成几则短一点的，最要紧的先说。如果现在就需要帮忙，请打下面的电话。
    en: That message is too long for me to answer. Please send it in shorter pieces, the most important first. If you need help now, use a line below.
  rate_limited:
    zh-Hant: 訊息來得比較快，我來不及回答。請稍等一下再傳。如果現在就需要幫忙，請打下面的電話。
    zh-Hans: 消息来得比较快，我来不及回答。请稍等一下再发。如果现在就需要帮忙，请打下面的电话。
    en: Messages are coming faster than I can answer. Please wait a moment and send that again. If you need help now, use a line below.
  paused:
    zh-Hant: 這個對話目前由照護團隊親自回覆，自動回答先暫停。如果不能等，請打下面的電話。
    zh-Hans: 这个对话目前由医护团队亲自回复，自动回答先暂停。如果不能等，请打下面的电话。
    en: Your care team is answering this chat in person, so automatic answers are paused. If it cannot wait, use a line below.
  nurse_seen:
    zh-Hant: 護理師已經看到您的訊息了。
    zh-Hans: 护士已经看到您的消息了。
    en: A nurse has seen your message.
  nurse_unread:
    zh-Hant: 護理師還沒有讀到您的訊息，訊息會留著等護理師看。如果不能等，請打下面的電話。
    zh-Hans: 护士还没有读到您的消息，消息会留着等护士看。如果不能等，请打下面的电话。
    en: The nurse has not read your message yet. It stays in their queue. If it cannot wait, use a line below.
  answer_meanwhile:
    zh-Hant: 如果是照護上的問題，我可以先試著回答。
    zh-Hans: 如果是照护上的问题，我可以先试着回答。
    en: If it is a question about your care, I can try to answer it meanwhile.
  receipt.nurse:
    zh-Hant: 已傳給護理師。
    zh-Hans: 已发给护士。
    en: Sent to the nurse.
  receipt.nurse_off_duty:
    zh-Hant: 已傳給護理師。照護團隊現在不在班上，可能要等到 {month} 月 {day} 日 {time} 上班後才會看到。
    zh-Hans: 已发给护士。医护团队现在不在班上，可能要等到 {month} 月 {day} 日 {time} 上班后才会看到。
    en: Sent to the nurse. The care team is off duty now, and may not read it until {month}/{day} at {time}.
  receipt.recorded:
    zh-Hant: 已為照護團隊留下紀錄，他們可能不會馬上看到。
    zh-Hans: 已为医护团队留下记录，他们可能不会马上看到。
    en: This has been recorded for your care team. They may not see it straight away.
  receipt.expected:
    zh-Hant: 已為照護團隊留下紀錄。他們會在 {month} 月 {day} 日 {time} 上班後處理。
    zh-Hans: 已为医护团队留下记录。他们会在 {month} 月 {day} 日 {time} 上班后处理。
    en: This has been recorded for your care team. They are next on duty on {month}/{day} at {time}.
  receipt.failed:
    zh-Hant: 我現在沒辦法把這件事留給照護團隊。請直接打電話給他們，或請人代打。
    zh-Hans: 我现在没办法把这件事留给医护团队。请直接打电话给他们，或请人代打。
    en: I could not record this for your care team. Please phone them, or have someone phone for you.
