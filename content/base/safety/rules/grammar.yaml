format: 1
provenance: model-written, not clinically reviewed
# Words that decide whether something is said of now, of whom, and whether it is denied.
# Chinese is written in either script and matches both. Case, spaces and apostrophes are ignored.
words:
  # A listed word straight after a denial, or after a denial and bridges, does not count.
  denial: |
    不, 沒, 無, 未, 毋, 袂, 別, 並非, 否認, 免得, 以免, 避免, 預防, 防止, 從來不, 不至於, 談不上, 沒到, 不到, 怎麼可能, 哪會
    no, not, never, without, nor, neither, denies, denied, dont, doesnt, didnt, isnt, arent
    wasnt, hasnt, havent, hadnt, wouldnt, wont, prevent, avoid, preventing
  bridge: |
    有, 是, 會, 再, 想, 要, 想要, 去, 過, 曾, 想過, 打算, 考慮, 真的, 任何, 什麼, 明顯, 出現, 伴, 說, 覺得, 感覺, 在, 那麼
    a, any, more, longer, to, have, had, has, been, be, being, feel, feeling, really, actually, ever
    going to, gonna, want, wanna, plan, plans, planning, intention, intend, of, on, about, thought
    thoughts, thinking, think, considered, desire, signs, sign, at all, currently, try, trying, get
  not_a_denial: |
    (是不是|要不要|該不該|會不會|能不能|可不可以|好不好|想不想|不如|不然|不過|不斷|不停|不禁|不只|不止|不僅)
    (忍不住|受不了|不得不|何不|為什麼不|為何不|怎麼不|怎麼還不|無時無刻不|沒有一天不|沒有一刻不|不是沒|不是不|並不是沒|特別|分別)
    why not, why (dont|shouldnt|wouldnt) i, (cant|cannot) not, not a day, not only
  what_if: |
    如果, 假如, 假設, 萬一, 若, 要是, 倘若, 一旦, 假使, 什麼(情況|時候|狀況), 哪些(情況|症狀|狀況|徵兆|現象)
    (怎麼|如何|怎樣)(判斷|知道|分辨|預防|避免|觀察|看出|區分), 會不會, 是否會, 有沒有可能, 可能會, 容易, (擔心|害怕|怕)(會|以後|之後|到時), 聽說, 衛教, 以後
    if, in case, suppose, supposing, (signs|symptoms|risk|risks|chance|chances|causes|cause) of
    how (do|would|can|will|to) (i |we |you |)(know|tell|prevent|avoid|spot|recognise|recognize)
    (can|could|does|will|might) (it|this|that) cause, (can|could|may|might) cause, what causes
    (afraid|scared|worried) (of|it will|it might|it could|i will|i might|he will|she will)
    when should, leaflet, watch for, look out for
    有可能, 以為, 才(要|需要|算), 幾(公分|度), 預防, thought (i|he|she|it) (was|were|couldnt), (afraid|scared|worried) (i|he|she) (wont|will), (can|could) (a|an), why (is|does|do)
  in_general: |
    (的|有哪些|有什麼|是什麼)(原因|症狀|徵兆|表現|風險|機率|定義|病因|治療|前兆|危害), 常見嗎, 臨床, 病因, 診斷, 鑑別, (會|能|可以)(引起|導致|造成), 併發症
    what (is|are) (a|an|the), how common, side effect of, cause, causes, mean by
    的可能, 概率, 機率, 的話, 哪幾種, 同意書, 連續劇, 電視, 新聞, consent form, on tv, drama
    (怎麼|如何|怎樣)(預防|避免), look like
  long_ago: |
    以前, 曾經, 去年, 前年, 舊年, 小時候, 年輕時, (年|個月)前, 上次, 那次, 當時, 住院(時|的時候|期間), 病史, 既往, 當初
    (years|year|months) ago, last (year|time), used to, history of, as a child
    當年, 那時, 細漢, 捌, last (spring|summer|autumn|fall|winter), once before
    (1990~2025)年, in (1990~2025)
  earlier: |
    之前, 昨天, 前天, 上(週|星期|禮拜|個月), 前幾天, 本來, 原本, yesterday, last (week|night|month), earlier, weeks ago
  resolved: |
    (已經|已|後來|就|現在|都|有)(停|止住|好|退|消|恢復|正常|沒事|緩解|通|放回去|裝回去|換好|處理好)(了|), (止住|退燒|燒退|消腫|沒事|恢復正常|救回來|不喘|不痛|不流|不燒|血停|血止)了
    (沒有|沒|不)再(流|出血|燒|發燒|喘|痛|咳|嗆|發作), 一下就(停|沒|好)
    (has|have|had|its|it|that|and|bleeding|now|soon) (now |since |)(stopped|settled|gone|cleared|resolved|passed|went away|broke)
    (is|are|hes|shes|im|its|all) (fine|ok|okay|better|normal|gone) now, back to normal, no longer, not (anymore|any more), (was|been|they|nurse) replaced, put (it|a new one) (back|in)
    (年|個月)前(的事|了), (years|months) ago, last year, turned out, for good, 原來是, 虛驚
  now: |
    現在, 目前, 剛剛, 剛才, 今天, 今早, 今晚, 此刻, 正在, 這馬, 突然, 忽然, 雄雄
    now, today, tonight, this (morning|evening|afternoon), suddenly, sudden, just now, currently, (im|i am|hes|shes|he is|she is) having
  again: |
    又, 還是, 還在, 仍, 再度, 但現在, 可是現在, again, still, restarted, came back, but now
  alarm: |
    救命, 快來, 緊來, 快點來, 來人, 叫救護車, help, hurry, quick, ambulance, urgent
  me: |
    我, 自己, 本人, 阮, i, im, ive, id, me, my, myself
  other_person: |
    他, 她, 伊, (我|阮|)(爸|爸爸|媽|媽媽|先生|老公|太太|老婆|父親|母親|兒子|女兒|哥哥|弟弟|姊姊|姐姐|妹妹|朋友|同學|室友|閨蜜), 阿(爸|母|公|嬤), 爺爺, 奶奶, 公公, 婆婆, 阮(翁|尪|某)
    he, hes, she, shes, dad, dads, mum, mums, mom, moms, himself, herself
    my (father|mother|husband|wife|partner|son|daughter|brother|sister|friend|grandfather|grandmother|grandpa|grandma)
    孩子, 小孩, 男(朋|)友, 女(朋|)友, 老伴, 家人, 外公, 外婆, 病人, my (boyfriend|girlfriend|bf|gf|best friend|roommate|kid|child|uncle|aunt|cousin)
  filler: |
    (我|)(該|應該|要|)(怎麼辦|怎麼做|如何是好), 咋辦, 請問, 護理師, 你好, 您好, 正常嗎, 為什麼, 嗎, 呢, 啊, 吧, 啦, 呀, 喔, 欸
    what (should|do|can) i do, is (that|this|it) normal, please, pls, hi, hello, any advice
  consulting: |
    症狀, 檢查, 確診, 怎麼回事, 怎麼治, 如何治療, 什麼藥, 哪家, 掛什麼科, 大夫, 效果, 注意什麼, 能吃, 可以吃, 炎, 超音波, b超, 彩超, 化驗, 複查, 療效, 感染, 過敏, 尿, 便秘, 腹瀉, 拉肚子, 疫苗, 懷孕, 寶寶, cm, mm, mg
    (can|should|may|do) i (still |also |keep |)(take|use|taking|drink|eat), (safe|ok|okay) to, infection, antibiotic, antibiotics, symptom, symptoms, prescribed, prescription, diagnosis, interact, interaction, dosage, how often, best time, relief, relieve, vaccine, allergy, rash
  asking_for_ways: |
    (有什麼|有哪些|有沒有)(方法|活動|建議|資源|技巧), 可以找誰, (如何|怎麼|怎樣)(才能|讓自己|安排|保持|找回|重新|建立), any (tips|suggestions), what (helps|can help)
  contrast: |
    但, 可是, 不過, 結果, but, however
  harmless: |
    不(知道|曉得|確定)(會不會|是否會), 如果(可以|方便), 不像以前, 跟以前不(一樣|同), 以前(都|從來|)(沒有|沒|不會|不曾), (開刀|手術|出院|化療|電療|吃飯|灌食|回家|起床)(完|)以後
    (年前|個月前|去年)(才|剛|)(開刀|開的刀|開過刀|手術|做的|做完|動過|出院|確診|診斷), (開刀|手術)是(去年|(一|兩|三|半|1~12)(年|個月)前)
    (know|sure|wondering|wonder|sorry|ask|asking) if, if (possible|you can|that matters)
    (surgery|operation|op|radiotherapy|radiation|treatment|diagnosed) (was |)((a|two|three|four|six|a few|1~18) (year|years|months) ago|last year)
  says_of_themselves: |
    (說|講|覺得|表示)(他|她|伊), (says|said|saying|tells me|told me|telling me) (that |)(he|she|hes|shes)
