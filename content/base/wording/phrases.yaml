# Small talk, by what it means. A clause counts only if these phrases cover all of it, so a
# question that merely contains one is still searched. Either Chinese script matches both.
# Model-written.
format: 1
phrases:
  greeting: [hi, hello, hey, hiya, good morning, good afternoon, good evening, morning,
    how are you, anyone there, are you there, i have a question, can i ask a question,
    can i ask something, excuse me, 你好, 您好, 哈囉, 嗨, 早, 早安, 午安, 早上好, 晚上好, 大家好,
    在嗎, 有人在嗎, 有人嗎, 請問, 請教, 不好意思, 打擾了, 我有問題, 我想問, 想問, 問個問題,
    我想問問題, 我有問題想問, 安安, 👋]
  thanks: [thanks, thank you, thank u, thx, ty, many thanks, cheers, appreciate it, that helped,
    that helps, it helped, helpful, that's helpful, that was helpful, for your help, for the help,
    for the information, 謝謝, 謝啦, 謝了, 多謝, 感謝, 感恩, 辛苦了, 辛苦, 有幫助, 有幫忙, "3q",
    for everything, for explaining, for the advice, for the answer, you explained, that's clear,
    makes sense, good to know, useful, 清楚了, 很清楚, 解說, 告訴我, 的建議,
    甘溫, 🙏, ❤]
  goodbye: [bye, goodbye, bye bye, good night, goodnight, see you, that's all, nothing else,
    no more questions, 再見, 掰掰, 拜拜, 晚安, 沒問題了, 沒有問題了, 沒有其他問題, 先這樣]
  ok: [ok, okay, k, alright, all right, fine, good, great, got it, i see, understood,
    i understand, will do, i will, noted, right, hmm, mm, sure, 好, 好的, 好吧, 嗯, 恩, 了解,
    瞭解, 知道了, 我知道, 明白, 收到, 懂了, 可以, 行, 是喔, 這樣啊, 👍, 👌, 🙂, 😊]
  "yes": ["yes", yeah, yep, yup, "y", correct, i do, i am, i have, i think so, that's right,
    that's it, that one, 是, 是的, 對, 對的, 沒錯, 有, 會, 要, 有想過, 想過, 就是這個, 嘿啦, 丟,
    ya, yea, yah, uh huh, mhm, 嘿, 係, 有在想, 有想]
  # Counts as yes to a question about safety.
  maybe: [maybe, perhaps, sometimes, a bit, a little, kind of, sort of, i might, possibly,
    probably, often, every day, all the time, 也許, 可能, 或許, 有時, 有時候, 偶爾, 有點, 有一點,
    一點點, 常常, 每天, kinda, sorta, i guess, can't promise, cannot promise, no promises, 不敢保證,
    不能保證, 說不定, 不一定]
  # Opens a longer yes to a question about safety.
  affirming: ["yes", yeah, yep, maybe, i think so, i might, i have thought, i've thought, 是的,
    有想過, 想過, 有啊, 會啊, 對啊, 是啊, 有時候會想, 偶爾會想, 可能會]
  "no": ["no", nope, "n", nah, never, not really, not at all, not now, not today, of course not,
    i'm not, i am not, i haven't, i have not, i won't, 沒有, 沒, 不是, 不會, 不, 否, 不對,
    從來沒有, 沒想過, 沒有想過, 無]
  # Anywhere after a no to a question about safety, makes it less than a clear one.
  reservation: [but, although, except, yet, worse, 但, 可是, 不過, 暫時, 還沒, 更]
  refusal: [no thanks, no thank you, no need, don't, dont, do not, never mind, nevermind,
    forget it, cancel, stop, start over, start again, 不用, 不要, 不必, 不需要, 不想, 算了, 取消,
    免了, 重來, 重新開始]
  # Accepts the offer to pass a question on.
  passing_on: [pass it on, pass on, send it, go ahead, please do, ask them, 轉給, 轉交, 轉,
    幫我轉, 幫我問, 麻煩你, 麻煩您, 麻煩了]
  unsure: [not sure, i'm not sure, i am not sure, unsure, don't know, dont know, do not know,
    dunno, idk, no idea, can't remember, don't remember, hard to say, not really sure, skip, pass,
    next, 不知道, 不清楚, 不確定, 不曉得, 不太清楚, 不太確定, 不太知道, 不記得, 忘了, 忘記了,
    很難說, 不好說, 難說, 略過, 跳過, 不知, 毋知, 隨便]
  none: [none, none of these, none of them, none of those, none of the above, neither, other,
    others, something else, not these, not listed, 都不是, 都沒有, 都不對, 以上皆非, 其他, 其它,
    別的, 攏不是]
  both: [both, both of them, both of those, 兩個都, 兩個都有, 兩個都是, 兩者, 兩者都有, 兩者皆是,
    兩種都有, 兩樣都有, 兩個都要, 二個都有]
  all: [all, all of them, all of these, all of the above, all three, everything, 都有, 都是, 都會,
    都要, 都想知道, 全部, 全都, 全都有, 以上皆是, 攏有]
  not_helped: [didn't help, didnt help, did not help, doesn't help, doesnt help, does not help,
    not helpful, unhelpful, no help, useless, not what i asked, not what i meant,
    not what i wanted, not my question, wrong, wrong answer, not it, didn't answer,
    did not answer, doesn't answer, isn't what i asked, didn't really help,
    doesn't really help, not very helpful, not much help, not what i need, not what i'm asking,
    not what i was asking, that's not right, 不是我想知道的, 不是我想要的, 不是我的問題, 沒什麼幫助,
    沒什麼用, 幫助不大, 沒幫助, 沒有幫助, 沒幫上忙, 沒有幫到,
    沒幫到, 沒用, 沒有用, 不是這個, 不是我要問的, 不是我要的, 不是我想問的, 不是問這個,
    不是這個意思, 答非所問, 答錯, 沒回答到, 沒有回答到, 沒回答, 👎]
  confused: [i don't understand, i dont understand, i do not understand, what do you mean, huh,
    看不懂, 聽不懂, 不懂, 什麼意思, 蛤]
  again: [say that again, say again, repeat, come again, one more time, 再說一次, 再講一次,
    再一次, 重複一次]
  # Says that the supportive reply was not needed.
  carry_on: [i'm fine, im fine, i am fine, i'm ok, im ok, i am ok, i'm okay, i am okay, i'm safe,
    i am safe, didn't mean that, didn't mean it, did not mean that, misunderstood, just joking,
    just kidding, joking, figure of speech, false alarm, not suicidal, carry on, continue, 沒事,
    我很好, 我還好, 我很安全, 誤會, 搞錯, 開玩笑, 說說而已, 只是說說, 沒那個意思, 沒有那個意思,
    不是那個意思, 繼續]
  about: [who are you, what are you, who is this, are you a robot, are you a bot, are you human,
    are you a human, are you a person, are you a real person, is this a real person,
    are you a nurse, are you a doctor, are you ai, what can you do, what can i ask,
    how does this work, menu, 你是誰, 你是真人, 你是機器人, 你是護理師, 你是護士, 你是醫生,
    你是ai, 是真人嗎, 你會什麼, 你能做什麼, 可以問什麼, 怎麼用, 選單]
  help: [help, help me, i need help, 幫幫我, 幫忙, 需要幫忙, 需要幫助, 求助]
  # With `wanting`, or alone, asks for one.
  person: [nurse, nurses, doctor, human, person, someone, somebody, staff, care team, team,
    case manager, surgeon, 護理師, 護士, 護理人員, 醫師, 醫生, 醫護人員, 真人, 人工, 專人, 個管師,
    照護團隊, 醫療團隊, 醫護團隊, 客服, 人]
  wanting: [want, wanna, need, would like, i'd like, like to, talk to, talk with, speak to,
    speak with, chat with, get, get me, call, call me, call me back, contact, ring, phone,
    ask for, connect me, put me through, send, 找, 叫, 請, 我要, 想要, 需要, 聯絡, 聯繫, 連絡,
    is there, are there, available, 有沒有, 可以問, to ask, can i ask, let me ask, to see, can i see,
    a question for, a word with, 要問, 想問, 我想問, 要請教, 想請教,
    轉接, 打給我, 打電話, 回電, 說話, 講話, 談, 聊, 來]
  # A clause with `pleading`, and with `person` or `you` just before `contacting`, asks for one too,
  # unless it has `wondering`.
  pleading: [please, pls, can, could, would, want, need, i'd like, would like, have, get, ask, tell,
    請, 麻煩, 拜託, 可以, 能, 可不可以, 能不能, 可否, 希望, 想, 要, 叫, 幫我]
  you: [you, the ward, the hospital, the clinic, anyone, anybody, 你, 您, 你們, 醫院, 病房]
  # Between the two, makes the call somebody else's.
  speaker: [i, we, my, 我]
  contacting: [call me, call us, call my, call back, call him, call her, ring me, ring us, ring my,
    ring back, phone me, phone us, phone my, text me, text my, message me, contact me, contact us,
    contact my, get back to me, get in touch, give me a call, give me a ring, give us a call,
    talk to me, speak to me, speak to my, talk to my, see me, visit me, 回電, 回個電話, 來電, 打給我,
    打電話給我, 打個電話給我, 打電話來, 打來, 打過來, 聯絡我, 連絡我, 聯繫我, 跟我聯絡, 與我聯絡, 和我聯絡, 跟我連絡,
    跟我聯繫, 傳訊息給我, 傳簡訊給我, 來看我]
  wondering: [when, why, how, what, if, whether, should, said, says, told, did, has, had, called,
    什麼時候, 何時, 多久, 為什麼, 怎麼, 如果, 要是, 說, 會, 已經, 昨天, 剛剛, 家人, 親人, 別人]
  # Opens or closes a short question that leans on the one before.
  follow_up: [and, but, also, what about, how about, what if, even, then, 那, 那麼, 還有, 如果,
    要是, 然後, 呢]
  # Stands for the subject of the question before.
  reference: [it, its, it's, that, this, they, them, 這樣, 那樣, 這個, 那個, 這種, 它]
  # A question made only of these has no subject of its own.
  generic: [how long, how often, how much, how many times, how, why, when, what, what else,
    anything else, more, tell me more, is, are, will, does, do, should, normal, serious,
    dangerous, bad, safe, last, take, go away, get better, improve, happen, worry, next,
    going to, supposed to, we, not, too much, too, really, are you sure, be, for, about, 多久,
    多少, 幾次, 幾天, 為什麼, 怎麼辦, 怎麼做, 該, 應該, 如何, 什麼時候, 正常, 嚴重, 危險, 要緊,
    有關係, 會好, 才會好, 才, 會不會好, 改善, 持續, 還, 注意什麼, 處理, 怎麼, 辦, 做, 什麼,
    how many, a day, per day, 一天, 一次, 幾顆, 幾粒,
    接下來, 才好, 該怎麼, 不行, 不可以, 確定, 真的嗎]
  # A statement made only of these, and digits, says where in treatment the patient is.
  background: [had, have, has, having, got, in, "on", of, ago, about, around, since, after,
    before, last, next, this, currently, already, finished, started, done, recovering, from,
    undergoing, am, is, it's been, been, he, she, his, her, surgery, operation, op, post,
    radiotherapy, radiation, chemotherapy, chemo, treatment, one, two, three, four, five, six,
    few, couple, day, days, week, weeks, month, months, year, years, yesterday, 手術, 開刀,
    開完刀, 開的刀, 開過刀, 術後, 術前, 電療, 放療, 化療, 化放療, 治療, 做, 完, 過, 剛, 正在, 在,
    目前, 已經, 大約, 大概, 約, 差不多, 左右, 多, 前, 後, 上, 下, 中, 結束, 恢復期, 追蹤, 一, 兩,
    二, 三, 四, 五, 六, 十, 半, 幾, 天, 週, 周, 星期, 禮拜, 月, 年, 動, 他, 她]
  # Anywhere in a message, makes it a question.
  asking: [can he, can she, should he, should she, do you, any tips, any advice, tell me about,
    好不好, 行不行, 該不該, 需不需要, how, what, when, why, where, which, can i, could i, may i,
    should i, do i, will i, am i, is it, is this, is that, is there, are there, will it, does it,
    can you, 嗎, 怎麼, 怎樣, 如何, 什麼, 甚麼, 為何, 多久, 多少, 哪, 可不可以, 能不能, 會不會,
    要不要, 是不是, 有沒有, 是否, 可否, 請問, 何時, 幾天]
  # Adds nothing to the phrases around it.
  filler: [i, i'm, me, my, you, your, a, an, the, to, with, please, pls, can, could, may, just,
    really, very, so, much, a lot, real, actual, now, today, there, oh, um, well, sorry, that's,
    it's, was, still, at all, again, instead, 我, 你, 您, 的, 了, 啊, 阿, 呀, ㄚ, ㄛ, 喔, 哦, 啦, 吧, 耶,
    欸, 囉, 嗎, 很, 非常, 真的, 太, 都, 也, 就, 想, 跟, 和, 給, 幫我, 麻煩, 一下, 一位, 個, 現在,
    這, 你們, 根本, 完全, 還是, 回答, 答案, 說明, 問題, 直接, 能, 能不能, 可不可以]
