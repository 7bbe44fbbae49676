# Everyday replies. Model-written.
format: 1
messages:
  welcome:
    zh-Hant: 您好，我是自動回覆的照護小幫手，照護團隊看得到這裡的對話。您想問什麼？打幾個字就可以。
    zh-Hans: 您好，我是自动回复的照护小帮手，医护团队看得到这里的对话。您想问什么？打几个字就可以。
    en: Hello. I am an automated assistant, and your care team can read this chat. What would you like to ask? A few words are enough.
  greeting:
    zh-Hant: 您好。今天想問什麼？打幾個字就可以。
    zh-Hans: 您好。今天想问什么？打几个字就可以。
    en: Hello. What would you like to ask today? A few words are enough.
  about:
    zh-Hant: 我是自動回覆的小幫手，不是真人。我會從衛教資料裡找答案，不能診斷，也看不到您的病歷。想找人的話，請按「請護理師聯絡我」。
    zh-Hans: 我是自动回复的小帮手，不是真人。我会从健康指导资料里找答案，不能诊断，也看不到您的病历。想找人的话，请按“请护士联系我”。
    en: I am an automated assistant, not a person. I look up answers in care information. I cannot diagnose or see your records. For a person, choose "Ask for a nurse".
  help:
    zh-Hant: 請用幾個字告訴我怎麼了，或按「請護理師聯絡我」。如果情況緊急，請直接撥 {emergency_number}，或請身邊的人代打。
    zh-Hans: 请用几个字告诉我怎么了，或按“请护士联系我”。如果情况紧急，请直接拨 {emergency_number}，或请身边的人代打。
    en: Tell me in a few words what is wrong, or choose "Ask for a nurse". If it cannot wait, call {emergency_number} or have someone call.
  common_topics:
    zh-Hant: 常見的問題：
    zh-Hans: 常见的问题：
    en: 'People often ask:'
  thanks:
    zh-Hant: 不客氣。有其他問題，隨時都可以問。
    zh-Hans: 不客气。有其他问题，随时都可以问。
    en: You are welcome. Ask me again at any time.
  goodbye:
    zh-Hant: 請多保重。需要的時候，隨時回來。
    zh-Hans: 请多保重。需要的时候，随时回来。
    en: Take care. Come back whenever you need to.
  acknowledged:
    zh-Hant: 好的。還有想問的，直接打字就可以。
    zh-Hans: 好的。还有想问的，直接打字就可以。
    en: All right. If there is anything else, just type it.
  unreadable:
    zh-Hant: 我不太確定您的意思。請用幾個字告訴我哪裡不舒服，或想問什麼。
    zh-Hans: 我不太确定您的意思。请用几个字告诉我哪里不舒服，或想问什么。
    en: I am not sure what you mean. Please tell me in a few words what is bothering you, or what you would like to know.
  wrong_choice:
    zh-Hant: 目前沒有這個選項。請從下面選，或用自己的話告訴我。
    zh-Hans: 目前没有这个选项。请从下面选，或用自己的话告诉我。
    en: That is not one of the choices. Please pick from the list, or use your own words.
  not_understood:
    zh-Hant: 抱歉，這句話對不上下面的選項，我也查不到相關的資料。請從下面選，或換個說法。
    zh-Hans: 抱歉，这句话对不上下面的选项，我也查不到相关的资料。请从下面选，或换个说法。
    en: I am sorry, I could not match that to a choice or find anything on it. Please pick from the list, or put it another way.
  say_more:
    zh-Hant: 沒關係。可以再多告訴我一點嗎？例如哪裡不舒服、什麼時候開始。也可以先選最接近的。
    zh-Hans: 没关系。可以再多告诉我一点吗？例如哪里不舒服、什么时候开始。也可以先选最接近的。
    en: That is all right. Can you tell me a little more, such as where it is or when it began? Or pick the nearest one.
  caution:
    zh-Hant: 這個建議不一定適合每個人，請先問過照護團隊。
    zh-Hans: 这个建议不一定适合每个人，请先问过医护团队。
    en: This advice does not suit everyone. Ask your care team before you try it.
  stale_choice:
    zh-Hant: 目前沒有這個選項。請直接輸入您的問題。
    zh-Hans: 目前没有这个选项。请直接输入您的问题。
    en: That is not one of the choices just now. Please type your question.
  which_one:
    zh-Hant: 不用急。請選一個最接近您情況的，輸入號碼就可以。
    zh-Hans: 不用急。请选一个最接近您情况的，输入号码就可以。
    en: Take your time. Pick the one that is closest for you. Its number is enough.
  menu.closest:
    zh-Hant: 您想問的是哪一個？
    zh-Hans: 您想问的是哪一个？
    en: Which of these is closest to your question?
  menu.further:
    zh-Hant: 那這些呢？哪一個比較接近？
    zh-Hans: 那这些呢？哪一个比较接近？
    en: Is any of these closer?
  menu.only:
    zh-Hant: 您想問的是這個嗎？
    zh-Hans: 您想问的是这个吗？
    en: Is this what you want to know?
  menu.other_language:
    zh-Hant: 下面有些資料沒有中文版。需要說明的話，請按「請護理師聯絡我」。
    zh-Hans: 下面有些资料没有中文版。需要说明的话，请按“请护士联系我”。
    en: I have the answers below only in Chinese. For help with them, choose "Ask for a nurse".
  menu.hint_one:
    zh-Hant: 請點選、輸入號碼，或用自己的話說。
    zh-Hans: 请点击、输入号码，或用自己的话说。
    en: Tap one, type its number, or use your own words.
  menu.hint_several:
    zh-Hant: 可以複選。請點選、輸入號碼，或用自己的話說。
    zh-Hans: 可以多选。请点击、输入号码，或用自己的话说。
    en: You can choose more than one. Tap, type the numbers, or use your own words.
  option.other:
    zh-Hant: 其他
    zh-Hans: 其他
    en: Something else
  option.skip:
    zh-Hant: 不確定，略過
    zh-Hans: 不确定，跳过
    en: Not sure, skip
  option.none:
    zh-Hant: 都不是
    zh-Hans: 都不是
    en: None of these
  action.nurse:
    zh-Hant: 請護理師聯絡我
    zh-Hans: 请护士联系我
    en: Ask for a nurse
  action.pass_on:
    zh-Hant: 好，請轉給照護團隊
    zh-Hans: 好，请转给医护团队
    en: Yes, pass it on
  action.keep:
    zh-Hant: 不用了
    zh-Hans: 不用了
    en: No, thanks
  action.helped:
    zh-Hant: 有幫助
    zh-Hans: 有帮助
    en: That helped
  action.not_helped:
    zh-Hant: 沒有幫助
    zh-Hans: 没有帮助
    en: That did not help
  action.yes:
    zh-Hant: 是
    zh-Hans: 是
    en: 'Yes'
  action.no:
    zh-Hant: 沒有
    zh-Hans: 没有
    en: 'No'
  action.carry_on:
    zh-Hant: 我想問照護的問題
    zh-Hans: 我想问照护的问题
    en: I have a care question
  action.look_up:
    zh-Hant: 請幫我查這件事
    zh-Hans: 请帮我查这件事
    en: Look this up for me
  action.bedside:
    zh-Hant: 改問 Bedside
    zh-Hans: 改问 Bedside
    en: Ask Bedside instead
  action.answer:
    zh-Hant: 先請 Bedside 回答
    zh-Hans: 先请 Bedside 回答
    en: Let Bedside answer
  back_with_bedside:
    zh-Hant: 好的，接下來由 Bedside 自動回覆。您剛才寫的，護理師仍然看得到。想問什麼呢？
    zh-Hans: 好的，接下来由 Bedside 自动回复。您刚才写的，护士仍然看得到。想问什么呢？
    en: You are writing to Bedside again, and replies are automated. The nurse can still read what you wrote. What would you like to ask?
  heading:
    zh-Hant: 關於「{question}」
    zh-Hans: 关于“{question}”
    en: About "{question}"
  understood_as:
    zh-Hant: 我理解為：{choices}。
    zh-Hans: 我理解为：{choices}。
    en: 'I took that as: {choices}.'
  list_separator:
    zh-Hant: ；
    zh-Hans: ；
    en: ;
  noted:
    zh-Hant: 謝謝您告訴我。有想問的，直接打字就可以。
    zh-Hans: 谢谢您告诉我。有想问的，直接打字就可以。
    en: Thank you for telling me. If you have a question, just type it.
  covered:
    zh-Hant: 請看上面的回答。
    zh-Hans: 请看上面的回答。
    en: Please see the answer above.
  nothing_more:
    zh-Hant: 關於這一點，除了剛才的回答，我沒有更多資料了。
    zh-Hans: 关于这一点，除了刚才的回答，我没有更多资料了。
    en: I have nothing more on that than the answer I just gave.
  not_said:
    zh-Hant: 剛才的回答沒有提到這一點。
    zh-Hans: 刚才的回答没有提到这一点。
    en: The answer I just gave does not say.
  team_only:
    zh-Hant: 實際情形只有醫院知道，我看不到也改不了醫院的資料。
    zh-Hans: 实际情况只有医院知道，我看不到也改不了医院的资料。
    en: Only the hospital can tell you for certain. I cannot see or change its records.
  nothing_by_mouth:
    zh-Hant: 紀錄上是「禁止由口進食」。在醫療團隊同意之前，請不要從嘴巴吃或喝任何東西，水也不行。
    zh-Hans: 记录上是“禁止经口进食”。在医疗团队同意之前，请不要从嘴巴吃或喝任何东西，水也不行。
    en: The record says nothing by mouth. Do not eat or drink anything, even water, until the care team allows it.
  ask_again:
    zh-Hant: 還想知道的話，隨時可以再問。
    zh-Hans: 还想知道的话，随时可以再问。
    en: Ask me again if you still want to know.
  partly:
    zh-Hant: 這可能沒有完整回答您的問題。
    zh-Hans: 这可能没有完整回答您的问题。
    en: That may not fully answer what you asked.
  more_to_come:
    zh-Hant: 我們一題一題來，後面的問題等一下就回答。
    zh-Hans: 我们一题一题来，后面的问题等一下就回答。
    en: Let us take your questions one at a time. The rest will follow.
  set_aside:
    zh-Hant: 這一題我還沒有回答。
    zh-Hans: 这一题我还没有回答。
    en: I have not answered this.
  declined:
    zh-Hant: 這個問題我沒有可靠的答案，也不想亂猜。
    zh-Hans: 这个问题我没有可靠的答案，也不想乱猜。
    en: I do not have a reliable answer to that, and I will not guess.
  declined_again:
    zh-Hant: 抱歉沒幫上忙。我沒有更合適的答案了。
    zh-Hans: 抱歉没帮上忙。我没有更合适的答案了。
    en: I am sorry that did not help. I do not have a better answer.
  declined_today:
    zh-Hant: 關於這個狀況，我沒有其他可靠的資料可以提供。
    zh-Hans: 关于这个状况，我没有其他可靠的资料可以提供。
    en: I have no further reliable information about this.
  unavailable:
    zh-Hant: 抱歉，我現在沒辦法查資料。請過幾分鐘再問一次。
    zh-Hans: 抱歉，我现在没办法查资料。请过几分钟再问一次。
    en: I am sorry, I cannot look that up just now. Please ask again in a few minutes.
  too_many:
    zh-Hant: 一次的問題比較多，這些我沒辦法在這裡回答。
    zh-Hans: 一次的问题比较多，这些我没办法在这里回答。
    en: That is more than I can answer here in one go.
  offer:
    zh-Hant: 要我把問題轉給照護團隊嗎？
    zh-Hans: 要我把问题转给医护团队吗？
    en: Shall I pass your question to your care team?
  for_the_team:
    zh-Hant: 這個問題需要請照護團隊回答。
    zh-Hans: 这个问题需要请医护团队回答。
    en: This one is for your care team.
  passed_on:
    zh-Hant: 好的，這個問題就請照護團隊回答。
    zh-Hans: 好的，这个问题就请医护团队回答。
    en: All right, this question is for your care team to answer.
  not_helped:
    zh-Hant: 抱歉沒幫上忙，我們再試一次。
    zh-Hans: 抱歉没帮上忙，我们再试一次。
    en: I am sorry that did not help. Let us try again.
  not_helped_nothing:
    zh-Hant: 抱歉沒幫上忙。請換個說法再問一次，或按「請護理師聯絡我」。
    zh-Hans: 抱歉没帮上忙。请换个说法再问一次，或按“请护士联系我”。
    en: I am sorry that I have not helped. Try asking in other words, or choose "Ask for a nurse".
  nurse:
    zh-Hant: 好的。您可以先把想告訴護理師的事寫在這裡。如果情況緊急，請不要等，直接撥 {emergency_number}。
    zh-Hans: 好的。您可以先把想告诉护士的事写在这里。如果情况紧急，请不要等，直接拨 {emergency_number}。
    en: Of course. You can write here what you would like the nurse to know. If it cannot wait, call {emergency_number}.
  nurse_note:
    zh-Hant: 謝謝您補充。還有想說的，可以繼續寫。
    zh-Hans: 谢谢您补充。还有想说的，可以继续写。
    en: Thank you for adding that. Write more at any time.
  withheld:
    zh-Hant: 依照您的紀錄（{restriction}），一般的建議可能不適合您，所以我不在這裡提供。請先照醫護人員的指示做。
    zh-Hans: 依照您的记录（{restriction}），一般的建议可能不适合您，所以我不在这里提供。请先照医护人员的指示做。
    en: The usual advice may not be safe here, because of what is on record ({restriction}), so I will not give it. For now, do as your care team has told you.
  other_language:
    zh-Hant: 這份資料沒有中文版。需要說明的話，請按「請護理師聯絡我」。
    zh-Hans: 这份资料没有中文版。需要说明的话，请按“请护士联系我”。
    en: I have this answer only in Chinese. For help with it, choose "Ask for a nurse".
