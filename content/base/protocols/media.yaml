# Asked about a photo or a recording, which Bedside cannot read. Model-written and not clinically reviewed.
format: 1
protocols:
  - id: media
    questions:
      - id: now
        ask: {zh-Hant: 現在有下面任何一種情形嗎？, en: "Is any of these happening now?"}
        options:
          - {label: {zh-Hant: 脖子出血，或血流不止, en: "Blood from the neck, or any that will not stop"}, level: emergency, about: bleeding}
          - {label: {zh-Hant: 呼吸困難，或腫得很快, en: "Hard to breathe, or swelling fast"}, level: emergency, about: contact_today}
          - {label: {zh-Hant: 皮瓣變紫、變白或變冷, en: "The flap is purple, pale or cold"}, level: emergency, about: flap}
          - {label: {zh-Hant: 有不想活的念頭, en: Thoughts of not wanting to live}, level: urgent, about: suicidal_ideation}
          - {label: {zh-Hant: 其他不能等的狀況, en: Something else that cannot wait}, level: urgent, about: contact_today}
          - label: {zh-Hant: 都沒有, en: "No, none of these"}
            advice: {zh-Hant: 謝謝您回答。想補充說明，可以直接打字。, en: Thank you. You can type a few words about it if you like.}
