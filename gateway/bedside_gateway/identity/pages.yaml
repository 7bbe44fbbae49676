# The pages on the way in. The reader's language is not yet known, so each is shown in both.
format: 1
pages:
  join:
    zh-Hant:
      title: 歡迎使用 Bedside
      text: 這個連結只能用一次。請在您平常使用的手機上按下按鈕，之後用同一支手機就能再打開。
      button: 開始使用
    en:
      title: Welcome to Bedside
      text: This link works once. Tap the button on the phone you normally use, and you can come back on that phone.
      button: Start
  someone_else:
    zh-Hant:
      title: 這支手機已經有別人在使用
      text: 這個連結是給另一個人的。在這裡開啟，原本使用的人會被登出，而且要向照護團隊索取新的連結才能回來。請改用您自己的手機開啟。
      back: 保留原本的對話
      button: 仍要在這裡開啟
    en:
      title: Someone else uses Bedside on this phone
      text: This link is for another person. Opening it here signs out whoever uses this phone now, and they will need a new link from the care team. Please open it on your own phone.
      back: Keep the present chat
      button: Open it here anyway
  spent:
    zh-Hant:
      title: 這個連結已經用過或過期了
      text: 請向照護團隊索取新的連結。如果情況緊急，請立刻撥打緊急電話，或請身邊的人幫忙。
    en:
      title: This link has been used or has expired
      text: Please ask your care team for a new one. In an emergency, call your emergency number now, or ask someone near you for help.
  busy:
    zh-Hant:
      title: 現在無法開啟
      text: 請過幾分鐘再試一次。如果情況緊急，請立刻撥打緊急電話，或請身邊的人幫忙。
      button: 再試一次
    en:
      title: Bedside cannot open just now
      text: Please try again in a few minutes. In an emergency, call your emergency number now, or ask someone near you for help.
      button: Try again
  staff:
    zh-Hant:
      title: 照護團隊主控台
      text: 這個連結只能用一次。
      button: 登入
    en:
      title: Care-team console
      text: This link works once.
      button: Sign in
  staff_failed:
    zh-Hant:
      title: 無法登入
      text: 請重新登入。若仍然失敗，請把下方的原因告訴系統管理員。
    en:
      title: You are not signed in
      text: Please start again. If it keeps failing, give your administrator the reason below.
