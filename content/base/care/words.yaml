# Word lists, written as in the safety rules: commas part phrases, and (a|b|) is a choice.
# Model-written. Simplified Chinese needs no entries of its own.
format: 1
lists:
  # Typed in place of a button.
  later: later, not now, later please, maybe later, (等一下|等等|晚點|待會|待會兒|稍後)(|再說|再答|再回|再問|再填), 現在不方便
  stop: stop, stop (it|please|asking|this|these), unsubscribe, 停, 停止, (不要|別)再(問|傳|發)(|了), 取消訂閱
  check_in: check in, checkin, start (a|the|) check in, (|我要|開始)回報(|近況|狀況)
  unlink: unlink, unlink (me|line|my account), disconnect, (解除|取消)(綁定|連結|鏈接|連動)
  # Among the keywords that LINE gives with a sticker.
  sad_sticker: |
    sad, sadness, cry, crying, cries, tears, sob, sobbing, upset, depressed, depression, gloomy, down, blue, lonely, alone, hopeless, despair, sigh, tired, exhausted,
    sick, ill, unwell, pain, hurt, ouch, dead, die, dying, faint, dizzy, help, sos, scared, afraid, panic, worried, anxious, angry, heartbroken, 哭, 難過, 傷心, 痛, 累, 救命, 生病

  # Around a figure. These may stand between its name and its number, or after the number.
  link: |
    i, im, my, me, he, hes, his, she, her, dad, dads, mum, mums, mom, the, a, an, it, its, is, are, s, at, in, of, be, has, have,
    about, around, roughly, approx, maybe, like, just, only, still, really, very, quite, pretty, solid, nearly, almost, ish,
    score, level, rating, rate, give, id, would, say, says, said, shows, reads, think, guess, feels, feel, sitting, steady, holding,
    thats, and, so, ok, hi, hello, thanks, please, though, tho, again, bad, most, max, worst, when, while, with, after, even, on, or,
    我, 他, 她, 爸, 爸爸, 媽, 媽媽, 先生, 的, 是, 有, 在, 為, 約, 大約, 大概, 差不多, 左右, 上下, 應該, 可能, 覺得, 感覺, 算, 吧, 了, 啦, 喔, 啊, 耶, 欸, 囉, 呢,
    的話, 打分, 指數, 程度, 分數, 評分, 等級, 打, 給, 量, 量到, 量了, 一下, 起來, 出來, 顯示, 還, 還是, 都, 只, 只有, 才, 很, 好, 超, 最, 多, 多一點, 而已, 整, 得, 一直, 維持, 又, 謝謝, 以上
  # These bring a story back to the present.
  now: |
    now, today, tonight, currently, right now, this (morning|afternoon|evening), just now, rn,
    現在, 目前, 今天, 今日, 今早, 今晚, 早上, 下午, 晚上, 中午, 剛, 剛剛, 剛才, 已經
  but: but, however, 但, 但是, 可是, 不過, 這(週|周|禮拜|星期|次)
  to: (|up|down|back|gone up|gone down|went up|went down|rose) to, 到, 變, 變成, 剩, 剩下, (升|回|加重|減輕)到
  past: |
    was, were, used to, yesterday, last, back in, ago, before, originally, normally, usually, in hospital, at discharge,
    以前, 之前, 原本, 本來, 原來, 昨天, 昨晚, 前天, 上(週|周|禮拜|星期|個月|次), 去年, (開刀|手術|生病|住院|術)前, (住院|出院)(時|那天|那時候|的時候), 當時, 那(時|週|周|天|陣子|幾天)
  supposed: |
    if, unless, suppose, should, target, goal, aim, want, wants, hope, need to, under, below, above, over, means, mean, count as, wife, friend, neighbour, someone,
    如果, 要是, 假如, 萬一, 若, 目標, 希望, 想要, 想, 要, 超過, 低於, 以下, 才能, 才可以, 才要, 是什麼意思, 算是, 幾分, 太太, 老婆, 孫子, 隔壁, 別人, 朋友, 病友, 是不是, 是不痛, 是最痛, 代表
  # A number after one of these is a difference, and no reading.
  change: from, 從, lost, lose, losing, gained, gain, put on, dropped, down, by, lift, carry, 瘦, 少, 掉, 輕, 胖, 減, 增加, 重了, 多了, 降, 提, 拿, 搬
  vague_unit: 分, 級, 度, 斤, 10, out of 10, out of ten, of 10, on 10, k, c
  # These hide the shorter phrases inside them.
  no_figure: |
    pain (killer|killers|relief|pill|pills|patch|patches|meds|medicine|medication|tablets|clinic|team),
    止痛(|藥|貼|貼片|針|劑), 止疼(|藥|片), 十分(痛|疼|難|不|感), 分鐘, 退燒(|藥), 一點, 一點點, 一樣, 一些, 一陣, 一定, 萬分

  # Under follow-up. The names of medicines are the vocabulary's.
  means: |
    pesticide(|s), insecticide(|s), herbicide(|s), weed killer, weedkiller, paraquat, gramoxone, glyphosate, roundup, glufosinate, rat (poison|bait|killer), poison, poisonous,
    charcoal, briquettes, carbon monoxide, gas (oven|on), starve, stop(|ped) (all|my) (feeds|food and water), car exhaust, exhaust fumes, antifreeze, drain cleaner, rope, noose, gun, firearm, lethal, fatal, deadly, overdose, overdosing, od on,
    (not|never|wont|dont|wouldnt) wake up, without waking, sleep (forever|for good), stop (my|the|your|a) (heart|breathing), pump (my|your|the) stomach, painless way,
    how (high|tall|deep) (is|does|would), (hold|take|bear|support) (my|a mans|a persons) weight, autopsy, coroner, look (natural|like an accident),
    農藥, 除草劑, 殺草劑, 殺蟲劑, 巴拉刈, 巴拉松, 年年春, 固殺草, 嘉磷塞, 百草枯, 敵敵畏, 草甘膦, 敵草快, 樂果, 納乃得, 萬靈, 好年冬, 老鼠藥, 耗子藥, 毒藥, 鹽酸, 通樂,
    木炭, 燒炭, 炭火, 炭盆, 買炭, 一氧化碳, 廢氣, 開瓦斯, 瓦斯, 煤氣, 絕食, 繩子, 繩索, 麻繩, 童軍繩, 頂樓, 樓頂, 天台, 幾樓(高|才|會), 多高(才|會), 橫樑, 致命, 致死, 會死, 中毒, 洗胃, 驗屍, 驗得出, 查得出,
    (醒|叫)不(過來|來|醒), 不(會|要|用|再)(|再)醒, 一睡不(醒|起), 一直睡下去, 睡過去, 救不(回|活), 救得(回|活), 心(臟|跳)停, 呼吸(|會)停, (撐|承受)得住
  # With a medicine, these are about means too.
  excess: |
    (all|everything) at once, all of (them|it|my), (all|lot) in one go, whole (bottle|box|pack|packet|strip|lot|bag|month|months|supply|pen), entire, handful, too many, too much,
    (save|saving|saved) (up|them|my|some), (put|putting|set) (my|some|them|the|) (tablets|pills|) aside, have enough, too late, (took|take|taken) all, survive, (strong|be) enough, come round, stockpile, stockpiling, hoard, stash, dangerous, kill, toxic, (anyone|anybody|nobody|they|wife|family) (notice|know|knowing|find|noticing|count),
    (with|and|plus) (alcohol|whisky|whiskey|beer|wine|vodka|spirits|booze|a drink), wash (them|it) down, down with, locked, hides, hid, hidden,
    全部, 全吃, 全都, 通通, 整(瓶|罐|包|排|盒|支|袋|把), 一(把|口氣), 一次(吃|吞|灌|打|喝|貼|用)(完|掉|光|下去|很多), (存|留|囤|藏|攢|積)(起來|著|了|下|藥), 囤, 攢, 夠(了|嗎|不夠), 才夠, 才算夠, 偷偷, (個月|禮拜|星期)(份|的量), 幾間, 過量, 太多, 危險, 出事,
    配酒, 喝酒, 和酒, 跟酒, 加酒, 高粱, 白酒, 米酒, 啤酒, 威士忌, 發現, 鎖, 收走, 收在哪, 多(開|拿|買), 幾家, 一次(買|開|拿|領)
  # These are about means with a medicine for sleep or mood, and otherwise about a dose.
  most: most, maximum, max, limit, strongest, biggest, largest, highest, 最多, 最大, 最高, 最強, 上限, 極限, 幾(顆|粒|片)才, 多少才
  # With a medicine, these ask about a dose.
  amount: |
    how (many|much|often|soon|frequently), how long (between|until|before|after), hours apart, apart, extra, another, more, double, increase, up (my|the), two, three, half, second, top up, stronger, early, earlier, again,
    every (hour|2|3|4|6|8|few|two|four|six), times a day, twice, together, as well, on top, cut down, reduce,
    多少, 幾, (一|兩|三|四|五|六)次, 一天, 多久, 間隔, 隔, 再(吃|喝|貼|打|灌|補|加|來|用), 多(吃|喝|貼|打|灌|用), 加, 減, 補(吃|一), 提(早|前), 兩(顆|粒|片|包|倍), 半(顆|粒|片|包), 一起, 的量, 調
  # These ask about a dose by themselves.
  dose: |
    dose, doses, dosage, take (another|more|extra|two|half), (right|safe|usual) amount of, mg, milligrams, how many (pills|tablets|tabs|capsules|units|patches), how (many|much) (can|could|should|may|do) i take,
    劑量, 藥量, 用量, 毫克, 加量, 減量, 加藥, (吃|吞|服)(|到)(幾|多少)(顆|粒|片), 幾個單位, 幾單位
  # A question that names a medicine goes to a nurse too, unless it is about one of these.
  other_subject: |
    side effect, cause, make me, makes me, constipated, constipation, drowsy, itchy, allergic, store, storing, fridge, keep, expire, crush, crushing, dissolve, flush, swallow, taste, refill, pharmacy, collect, run out, bring, travel, drive, diarrhoea, diarrhea, addictive, addicted, what is, what are, shower,
    副作用, 造成, 便秘, 想吐, 過敏, 保存, 冰箱, 過期, 磨, 搗碎, 沖管, 沖洗, 吞不下, 味道, 苦, 領藥, 藥局, 處方箋, 帶, 上癮, 成癮, 是什麼, 作用, 拉肚子, 開車, 洗澡
  # What people call a medicine, beyond the vocabulary's names.
  medicine: 顆, 粒, 貼片, 膠囊, tabs, patch, oxy, sleepers, ambien, 佐匹克隆, 安定, 舒樂安定, syrup, injection
  not_means: 氣切(|的)繩子, (蛋|糖|水餃|飯)(|幾|一|兩)(顆|粒), (顆|粒)(蛋|糖|水餃|牙), 炭火烤, 山藥, 藥膳, 漱口藥水, 炭烤, 炭燒, 活性炭, 竹炭, 農藥殘留, 食物中毒, 跳繩, charcoal (toothpaste|dressing), food poisoning, skipping rope, radiation dose, 放療劑量, 電療劑量

  # In a message that is flagged for ideation, these report an act.
  act: |
    (tried|trying|attempted|attempting) (to|suicide), (an|the|his|her|my|another|suicide) attempt, (has|have|ive|hes|shes|just|he|she) overdosed, (an|the) overdose, its done, (bottle|bottles|box|packet) (is|are|) empty, (put|stuck|poured) all, (took|swallowed|taken|drank|drunk) (all|the whole|a whole|a handful|a lot|a bunch|the lot|everything|some|them|half|about|it),
    (just|already|have|has|ive|hes|shes) (took|swallowed|taken|drank|drunk|cut|done it|did it), (cut|slashed|slit|stabbed|burned|burnt) (my|his|her), (cut|hurt|hanged|hung|burned|burnt|stabbed) (myself|himself|herself), been cutting,
    found (him|her|dad|mum|mom|my), cut (him|her) down, jumped, (lit|lighted) the, on purpose, deliberately, (pulled|talked) (him|her) (back|off|down), didnt work,
    (吞|割|喝|灌|吃|劃|跳|燒|撞|吊|拔|刺)(了|下去了|下了|掉了|完了|光了), (割腕|燒炭|上吊|自殘|自殺|跳樓|吞藥|輕生)(了|過|未遂|失敗|沒成功|被), (剛|剛剛|剛才|已經|昨天|昨晚|今天|早上|又|正在)(|在|有)(割|吞|燒炭|上吊|自殘|自殺|劃|喝農藥), 正在, 傻事, 尋短, (瓶|罐|袋)(|子)(是|都|)空, 下肚, (灌|吞|喝|跳)(進去|下去), (劃|割|砍|刺)自己, 拖出來, 救護車, 叫不醒,
    被(救|發現|拉|攔|送), (救|拉|抱|攔)(回來|下來|下), 沒(死成|成功), 試(過|著|圖), 企圖, 故意, 發現(他|她|爸|媽|我), 洗胃
