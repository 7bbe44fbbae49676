# The check-ins. Model-written, unvalidated and not clinically reviewed. Each question is worded so
# that "no" is the well answer.
format: 1
protocols:
  - id: check_in
    about: contact_today
    questions:
      - &pain
        id: pain
        about: pain
        measure: pain
        then: wound
        unsure: none
        ask: {zh-Hant: 這一天來，您會痛嗎？請選最痛的時候。, en: "Have you had pain in the past day? Choose it at its worst."}
        ask_caregiver: {zh-Hant: 這一天來，您照顧的人會痛嗎？請選最痛的時候。, en: "Has he or she had pain in the past day? Choose it at its worst."}
        options:
          - {label: {zh-Hant: 痛到受不了, en: Unbearable}, value: 10, level: urgent}
          - {label: {zh-Hant: 很痛，什麼都做不了, en: Severe; it stops everything}, value: 8, level: today}
          - {label: {zh-Hant: 痛到影響睡覺或進食, en: It disturbs sleep or meals}, value: 6, level: today}
          - {label: {zh-Hant: 會痛，吃藥壓得住, en: "It hurts, but medicine helps"}, value: 4}
          - {label: {zh-Hant: 一點點痛, en: A little}, value: 2}
          - {label: {zh-Hant: 不痛, en: No pain}, value: 0}
      - &wound
        id: wound
        about: neck_leak
        measure: wound
        then: breathing
        ask: {zh-Hant: 傷口或皮瓣（補上去的肉）有新的變化嗎？, en: "Is there anything new with the wound or the flap?"}
        options:
          - {label: {zh-Hant: 脖子出血（停了也算）或血流不止, en: "Blood from the neck, even if stopped, or any that will not stop"}, value: 3, level: emergency, about: bleeding}
          - {label: {zh-Hant: 皮瓣變紫、變白或變冷, en: "The flap is purple, pale or cold"}, value: 3, level: emergency, about: flap}
          - {label: {zh-Hant: 腫得很快, en: It is swelling fast}, value: 3, level: emergency, about: swelling}
          - {label: {zh-Hant: 更紅腫、滲液、有臭味或裂開, en: "Redder, leaking, smelly or opening"}, value: 2, level: today, red_flag: true}
          - {label: {zh-Hant: 沒有，一樣或更好, en: "No, the same or better"}, value: 0}
      - &breathing
        id: breathing
        about: breathless
        measure: breathing
        then: fever
        ask: {zh-Hant: 呼吸有比平常費力，或胸口痛嗎？, en: "Is breathing harder than usual, or is there chest pain?"}
        options:
          - &at_rest {label: {zh-Hant: 不動或稍微動就喘, en: Breathless at rest or on slight effort}, value: 2, level: emergency}
          - &chest {label: {zh-Hant: 胸口痛, en: Chest pain}, value: 2, level: emergency, about: chest_pain}
          - &on_effort {label: {zh-Hant: 走路比較喘，或咳得更多, en: "More breathless on walks, or more cough"}, value: 1, level: today}
          - &as_usual {label: {zh-Hant: 沒有，和平常一樣, en: "No, as usual"}, value: 0}
      - &fever
        id: fever
        about: fever
        measure: fever
        then: intake
        ask: {zh-Hant: 這一天來有發燒或發冷嗎？37.5°C 以上或不到 36°C 都算。, en: "Any fever or chills in the past day? 37.5 °C or more, or under 36 °C, counts."}
        options:
          - {label: {zh-Hant: 有，而且昏沉或抖個不停, en: "Yes, and drowsy or shaking hard"}, value: 2, level: emergency}
          - {label: {zh-Hant: 有，而且六週內做過化療, en: "Yes, within six weeks of chemotherapy"}, value: 2, level: emergency}
          - {label: {zh-Hant: 有，但沒有上述情形, en: "Yes, but neither of those"}, value: 1, level: today, red_flag: true}
          - &no_fever {label: {zh-Hant: 沒有, en: "No"}, value: 0}
      - &intake
        id: intake
        about: dehydration
        measure: intake
        then: mood
        unsure: none
        ask: {zh-Hant: 吃喝或灌食的量，有比預定的少嗎？, en: "Is less food and drink going in than planned, by mouth or tube?"}
        options:
          - {label: {zh-Hant: 幾乎沒有進水，或尿很少, en: "Almost no fluid, or very little urine"}, value: 3, level: urgent}
          - {label: {zh-Hant: 不到一半, en: Less than half}, value: 2, level: today}
          - {label: {zh-Hant: 少一些, en: A bit less}, value: 1}
          - {label: {zh-Hant: 沒有，量都夠, en: "No, all of it"}, value: 0}
      - &mood
        id: mood
        about: distress
        measure: mood
        private: true
        then: weight
        ask: {zh-Hant: 這幾天，您會覺得心情低落嗎？, en: "Have you felt low these past few days?"}
        options:
          - {label: {zh-Hant: 會，也有不想活的念頭, en: "Yes, with thoughts of dying"}, value: 4, level: urgent}
          - {label: {zh-Hant: 會，快撐不住了, en: "Yes, it is hard to cope"}, value: 3, level: today}
          - {label: {zh-Hant: 大部分的時間會, en: Much of the time}, value: 2}
          - {label: {zh-Hant: 偶爾會, en: Now and then}, value: 1}
          - {label: {zh-Hant: 不會, en: "No"}, value: 0}
      - &weight
        id: weight
        measure: weight
        ask: {zh-Hant: 最後一題：今天的體重是幾公斤？, en: "Last one: what is today's weight, in kilograms?"}
        ask_caregiver: {zh-Hant: 最後一題：您照顧的人今天體重幾公斤？, en: "Last one: what does he or she weigh today, in kilograms?"}
  - id: check_in_tracheostomy
    about: contact_today
    questions:
      - *pain
      - *wound
      - <<: *breathing
        ask: {zh-Hant: 呼吸或氣切有問題，或胸口痛嗎？, en: "Any trouble with breathing or the tracheostomy, or chest pain?"}
        options:
          - &blocked {label: {zh-Hant: 管子塞住、滑出或抽不出痰, en: "The tube is blocked or out, or suction fails"}, value: 2, level: emergency, about: airway}
          - *at_rest
          - *chest
          - {label: {zh-Hant: 痰變多變稠，或走路比較喘, en: "More or thicker phlegm, or breathless on walks"}, value: 1, level: today}
          - *as_usual
      - *fever
      - *intake
      - *mood
      - *weight
  - id: check_in_treatment
    about: contact_today
    questions:
      - *pain
      - *wound
      - <<: *breathing
        options:
          - *at_rest
          - *chest
          - {<<: *blocked, label: {zh-Hant: 氣切管塞住或滑出, en: A tracheostomy is blocked or out}}
          - *on_effort
          - *as_usual
      - <<: *fever
        options:
          - {label: {zh-Hant: 有，或全身很不對勁, en: "Yes, or generally unwell"}, value: 2, level: emergency}
          - *no_fever
      - *intake
      - *mood
      - *weight
