# Words that shape a question without being its subject.
# Model-written.
vague: [eating_trouble, unwell]
negations: [沒有, 沒, 不會, 不是, 不, 無, 並非, 不太, "no", not, without, not the, don't have, no more, never,
  not having, haven't had, not on]
fillers: [我, 我們, 你, 您, 妳, 他, 她, 它, 他們, 自己, 的, 了, 嗎, 呢, 吧, 啊, 呀, 喔, 哦, 耶, 啦, 欸, 嘛, 捏, 哈,
  是, 在, 有, 和, 與, 跟, 及, 或, 或是, 還是, 而且, 但, 但是, 可是, 不過, 因為, 所以, 如果, 要是, 雖然, 就, 都, 也,
  還, 又, 再, 才, 很, 好, 太, 超, 真, 真的, 非常, 比較, 有點, 有些, 一點, 一些, 一下, 一直, 常常, 經常, 總是, 老是,
  每次, 每天, 有時, 有時候, 最近, 現在, 目前, 今天, 這幾天, 這陣子, 已經, 這, 那, 這個, 那個, 這樣, 那樣, 這些, 那些,
  這種, 那種, 這麼, 那麼, 個, 些, 要, 想, 會, 能, 能夠, 可, 可以, 可能, 該, 應該, 需要, 須要, 得, 不, 沒, 沒有,
  有沒有, 是不是, 會不會, 能不能, 可不可以, 要不要, 需不需要, 是否, 能否, 可否, 怎麼, 怎樣, 怎麼樣, 怎麼辦, 咋辦, 咋,
  如何, 什麼, 甚麼, 啥, 哪, 哪些, 哪裡, 哪個, 多少, 請, 請問, 想問, 問一下, 想知道, 知道, 麻煩, 你好, 您好, 方法,
  辦法, 方式, 處理, 解決, 改善, 緩解, 建議, 推薦, 覺得, 感覺, 感到, 正常, 要緊, 嚴重, 厲害, 讓, 把, 被, 給, 對, 從,
  到, 為, 向, 用, 做, 去, 來, 說, 聽說, 有人說, 看, 上, 下, 裡, 起來, 下來, 下去, 出來, 過, 著, 地, 之, 而, 等, 只,
  只能, 根本, 完全, 到底, 一般, 通常, 大概, 特別, 東西, 事, 事情, 情況, 狀況, 時間, 地方, 病人, 患者, 人, 一, 兩, 幾,
  多, 一個, 個月, 行, 好不好, 行不行, 無法, 沒辦法, 不能, 不了, 變, 越來越, 還有, 其他, 主要, 適合, 進行, 接受治療時,
  提問, i, me, my, myself, we, our, you, your, he, she, his, her, him, it, its, they, them, their, a, an, the, this,
  that, these, those, is, am, are, was, were, be, been, being, do, does, did, doing, have, has, will, would, can,
  could, should, shall, may, might, to, of, in, "on", at, for, with, from, by, about, as, into, and, or, but, if, so,
  because, than, then, there, here, what, which, who, how, where, any, some, much, many, more, very, really, too,
  just, still, also, now, lately, recently, always, all, get, got, go, going, feel, need, want, know, like, please,
  hi, hello, normal, ok, okay, not, "no", don't, can't, cannot, won't, isn't, doesn't, i'm, i've, it's, what's,
  there's, keep, make, take, thing, something, anything, way, tip, advice, bit, little, lot, up, out, "off", down,
  again, ever, usually, possible, able, best, good, bad, well, safe, use, give, manage, deal with, handle, improve,
  month, week, day, time, one, two, three, few, patient, "yes", mainly, mostly, both, 整天, 全部, 這裡, 那裡, 時, 中,
  老, 得很, 一定會, 還要, 還會, 還能, 還可以, 有辦法, 會有, 要怎麼, 該怎麼, 幫助我, 協助我, 可以幫助, help me,
  what helps]
modifiers: [before, after, ago, during, finished, not_yet, start, when, why, definition, duration, frequency,
  necessity, precaution, effect, speed, slowness, change, as_before, difficulty, falling, leaking, opening, blocked,
  insertion, caring, discomfort, unwell, body, illness, treatment, cancer, oral_cancer, doctor, nurse, hospital,
  going_home, night, morning, after_surgery, before_surgery, chemoradiation, survivorship, resources, applying,
  acceptance, chance, prevention, anxiety, fear, distended, eating_trouble, work_money, wound_care, daily_life,
  parents, siblings, preparing, also_getting, helping, changing_plan, any_tube, dryish, effectiveness, medicines,
  other_people]
