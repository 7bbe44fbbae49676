# What is said on LINE, and about photos and recordings. Model-written and not clinically reviewed.
format: 1
messages:
  media.photo:
    zh-Hant: 我看不懂照片，所以會請護理師看。情況緊急請直接撥 {emergency_number}，不要等。
    zh-Hans: 我看不懂照片，所以会请护士看。情况紧急请直接拨 {emergency_number}，不要等。
    en: I cannot read a photo, so it goes to a nurse. If you need help right now, call {emergency_number} and do not wait.
  media.recording:
    zh-Hant: 我聽不懂錄音，所以會請護理師聽。情況緊急請直接撥 {emergency_number}，不要等。
    zh-Hans: 我听不懂录音，所以会请护士听。情况紧急请直接拨 {emergency_number}，不要等。
    en: I cannot understand a recording, so it goes to a nurse. If you need help right now, call {emergency_number} and do not wait.
  media.video:
    zh-Hant: 我看不懂影片，所以會請護理師看。情況緊急請直接撥 {emergency_number}，不要等。
    zh-Hans: 我看不懂影片，所以会请护士看。情况紧急请直接拨 {emergency_number}，不要等。
    en: I cannot read a video, so it goes to a nurse. If you need help right now, call {emergency_number} and do not wait.
  media.file:
    zh-Hant: 我看不懂檔案，會讓護理師知道您傳了。如果是文件，請改傳照片。情況緊急請直接撥 {emergency_number}。
    zh-Hans: 我看不懂档案，会让护士知道您发了。如果是文件，请改发照片。情况紧急请直接拨 {emergency_number}。
    en: I cannot read a file, and will let a nurse know that you sent one. For a document, please send a photo of it. If you need help right now, call {emergency_number}.
  media.location:
    zh-Hant: 我會把這個位置轉給護理師，但沒辦法派人過去。需要救護車請撥 {emergency_number}。
    zh-Hans: 我会把这个位置转给护士，但没办法派人过去。需要救护车请拨 {emergency_number}。
    en: This location goes to a nurse, but I cannot send anyone there. For an ambulance, call {emergency_number}.
  media.sticker:
    zh-Hant: 謝謝您的貼圖。有想問或想說的，打幾個字就可以。
    zh-Hans: 谢谢您的贴图。有想问或想说的，打几个字就可以。
    en: Thank you for the sticker. Type a few words whenever you have something to ask or tell.
  media.sad_sticker:
    zh-Hant: 看起來您可能不太好受。可以打幾個字告訴我怎麼了嗎？也可以直接找護理師。
    zh-Hans: 看起来您可能不太好受。可以打几个字告诉我怎么了吗？也可以直接找护士。
    en: It looks as if things may be hard. Could you type a few words about what is wrong? You can also ask for a nurse.
  media.refused:
    zh-Hant: 這個檔案沒有送出。可以傳 20 MB 以內的照片、錄音或影片，或用文字說明。情況緊急請撥下面的電話。
    zh-Hans: 这个档案没有送出。可以发 20 MB 以内的照片、录音或影片，或用文字说明。情况紧急请拨下面的电话。
    en: That file was not sent. You can send a photo, recording or video of up to 20 MB, or describe it in words. If you need help now, ring a number below.
  media.lost:
    zh-Hant: 剛才的檔案沒有收到，護理師看不到它。請改傳照片，或用文字說明。
    zh-Hans: 刚才的档案没有收到，护士看不到它。请改发照片，或用文字说明。
    en: That file did not come through, so the nurse cannot see it. Please send a photo, or describe it in words.
  media.not_stored:
    zh-Hant: 檔案還沒有存好，請再傳一次。情況緊急請撥下面的電話。
    zh-Hans: 档案还没有存好，请再发一次。情况紧急请拨下面的电话。
    en: The file has not been stored yet, so please send it again. If you need help now, ring a number below.
  line.notification:
    zh-Hant: 您有一則新訊息
    zh-Hans: 您有一则新消息
    en: You have a new message
  line.linked:
    zh-Hant: 已經連結到病人本人 {who} 的對話。
    zh-Hans: 已经链接到病人本人 {who} 的对话。
    en: This chat is now linked to you as the patient {who}.
  line.linked_caregiver:
    zh-Hant: 已經連結到照顧者 {who} 的對話。
    zh-Hans: 已经链接到照顾者 {who} 的对话。
    en: This chat is now linked to you as the caregiver {who}.
  line.privacy:
    zh-Hant: 這裡的訊息會經過 LINE 公司的系統，照護團隊也看得到。回覆是自動的。想解除連結，隨時輸入「解除綁定」。
    zh-Hans: 这里的消息会经过 LINE 公司的系统，医护团队也看得到。回复是自动的。想解除链接，随时输入“解除绑定”。
    en: Messages here pass through LINE, and your care team can read them. Replies are automated. To unlink at any time, send the word "unlink".
  line.unlinked:
    zh-Hant: 已經解除連結。之後在這裡傳的訊息，護理師不會看到。想恢復，請向照護團隊索取新的代碼。
    zh-Hans: 已经解除链接。之后在这里发的消息，护士不会看到。想恢复，请向医护团队索取新的代码。
    en: This chat is unlinked. No nurse will see what you send here from now on. To link it again, ask your care team for a new code.
  line.bad_code:
    zh-Hant: 這個代碼不能使用，可能已經用過或過期了。請向照護團隊索取新的。
    zh-Hans: 这个代码不能使用，可能已经用过或过期了。请向医护团队索取新的。
    en: That code does not work. It may have been used, or have expired. Please ask your care team for a new one.
  line.stranger:
    zh-Hant: 這個對話還沒有連結到病人，所以護理師不會看到您的訊息。請掃描出院單上的 QR code，或傳送單子上的代碼。
    zh-Hans: 这个对话还没有链接到病人，所以护士不会看到您的消息。请扫描出院单上的 QR code，或发送单子上的代码。
    en: This chat is not linked to a patient, so no nurse will see your message. To link it, scan the QR code on your discharge sheet, or send the code that is printed there.
  line.stranger_support:
    zh-Hant: 謝謝您說出來。請現在就撥下面的專線，或請身邊的人代打，並找人陪在身邊。有立即的危險時，請撥 {emergency_number}。
    zh-Hans: 谢谢您说出来。请现在就拨下面的专线，或请身边的人代打，并找人陪在身边。有立即的危险时，请拨 {emergency_number}。
    en: Thank you for saying so. Please ring a line below now, or ask someone nearby to ring, and keep someone close. If anyone is in danger right now, call {emergency_number}.
  line.cannot_tell:
    zh-Hant: 系統暫時查不到您的資料，所以還沒有護理師看到這則訊息。恢復後我會再處理。現在就需要幫忙的話，請撥下面的電話。
    zh-Hans: 系统暂时查不到您的资料，所以还没有护士看到这则消息。恢复后我会再处理。现在就需要帮忙的话，请拨下面的电话。
    en: I cannot read our records just now, so no nurse has seen this yet. I will take it up once I can. If you need help now, ring a number below.
  line.several:
    zh-Hant: 選不只一項
    zh-Hans: 选不只一项
    en: Choose several
  line.chosen:
    zh-Hant: 已選：{labels}
    zh-Hans: 已选：{labels}
    en: 'Chosen so far: {labels}'
  line.pick:
    zh-Hant: 請逐項點選，選完再按「選好了」。
    zh-Hans: 请逐项点击，选完再按“选好了”。
    en: Tap each one, and then "That is all".
  line.done:
    zh-Hant: 選好了
    zh-Hans: 选好了
    en: That is all
  line.from_nurse:
    zh-Hant: 護理師的訊息
    zh-Hans: 护士的消息
    en: From your nurse
  line.add_friend:
    zh-Hant: 如果還沒有把這個帳號加入好友，請現在加入，否則可能收不到護理師的訊息。
    zh-Hans: 如果还没有把这个账号加入好友，请现在加入，否则可能收不到护士的消息。
    en: If you have not added this account as a friend, please do so now, or messages from your nurse may not reach you.
