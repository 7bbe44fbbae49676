format: 1
provenance: model-written, not clinically reviewed
words:
  # Idioms. No other word counts inside one of these.
  harmless: |
    (笑|餓|熱|冷|凍|累|忙|氣|嚇|煩|吵|擠|渴|睏|困|癢|臭|醜|貴|鹹|辣|酸|撐|急|悶|愛|樂|美|萌|痛|疼|無聊|尷尬|羨慕|緊張|開心|高興|麻煩|噁心|難吃|難喝|擔心|後悔|討厭|丟臉)死(我|人|)(了|啦|)
    (笑|餓|熱|冷|忙|氣|嚇|癢|貴|無聊|尷尬|緊張|麻煩|難吃|難喝|怕)(得|到|的)(要|快|半|)死, (尷尬|丟臉|笑|糗|社死|無聊|熱|冷|餓|癢)(得|到|的)(我|)(想死|不想活), 笑不活
    想死(你|妳|您|你們|他|她|我了), 想死(皮|磕|記|心), 死(皮|角|心|板|黨|機|記|磕|忠|對頭|胡同|腦筋|循環|活不|線|海), 社死, 該死的, 壞死, 梗死, 跳樓(價|大拍賣|機), 自殺式, 慢性自殺, (殺|餓)死癌細胞, 不想活(動|成), 不想活在(過去|別人|他人|回憶), 不想活得(那麼|像|太)
    dying (to|for) (a|an|some|see|know|eat|get|go|try|have|hear|meet|taste), to die for, (die|died|dying) (of|from) (embarrassment|boredom|laughter|shame), (die|died|dying) laughing, (bored|scared|sick|worried|frightened|tickled) to death, dead (tired|serious|end|skin|tissue|weight|set|on my feet|battery)
    (is|are|its|thats) killing me, (kill|killing) time, (would|could|id) kill for, (career|political|social) suicide, suicide (squad|mission|bomber), killing myself (laughing|at work|trying|to)
    (cut|cutting|nicked) myself (shaving|a slice|some slack|off), (want|wanna) (to |)live (in|with|near|alone|there|on|at)
    (罵|整|害|坑|纏|盯|管|卡|鎖|定|寫|記)死, 死死, 要死要活, 死氣沉沉, 死去活來, 死要面子, 死纏, 累死累活, 死也不, 打死(我|)(也|都)不, 拚死, 誓死, 死守, 死撐, 死亡率, 死因, 死海, 怕死, 刀子嘴
    想死(我家|家裡|那), (眼皮|手機|電池|電量)(快|)(沒電|)撐不(住|下去), 生活(不下去|不起)
    (hopeless|useless) (at|with), (cant|cannot) go on (the|a|holiday|vacation), (1~99) kms, (tired|sick) of living (with|in|at|on), (rather die) than, (wants|want|wish|like) to die (at home|in hospice|with dignity), end it with, kill me now
    心死, 死豬, 醉生夢死, 混吃等死, (無語|無奈|煩|累|痛|疼|困|睏)(得|到|的)要死, 傷害自己或(他人|別人), (harm|hurt) (yourself|myself) or others
    笑不活了, 心死了(吧|), (im|i am) (hopeless|useless) (at|with), (want|wants|going) to end it with, 眼皮(快|)撐不住了, 心(裡|)(好像|像)死了

  death: |
    死, 往生, 過世, 去世, 離世, 斷氣, 沒命, 嗝屁, 掛掉, 翹辮子, 4了, 亖
    die, dies, died, dying, dead, death
  wish_to_die: |
    想(要|)(去|趕快|快點|早點|直接|馬上|一|就這樣|安靜地|安靜的|)(死|亖|屎一屎|si|die), 想(過|著)(要|去|)死, 想到(了|要|去)死, (讓|給)我(去|)死, 我(要|該|應該|就該|還是|只能|決定|打算|準備|不如|乾脆|寧願|寧可)(去|)死(了算了|掉|吧), 求死, 尋死, 想不開, (想|欲|愛)(來去|欲)死
    (希望|巴不得|恨不得|但願|盼著)(我|自己|)(能|可以|)(早點|快點|趕快|馬上|立刻|明天就|)(死|被車撞)
    (想|要|打算|準備|決定|選擇)(要|)(永遠|)(離開|告別)(這個|這|)(世界|人世|人間), 想(要|)(從|在)(這個|)世(界|)上消失
    (want|wants|wanted|wanting|need|deserve|ready|like|wish|hope|praying|pray) to (just |fucking |)(die|be dead), wanna (just |fucking |)(die|be dead), (wish|wishes|wished|wishing) (i|he|she) (was|were|had|could|would) (just |)(dead|die|died), let me die, hope i (die|dont wake), rather (be dead|die), i should (just |)(die|be dead)
    (wish|wishing) (i|id) (was |were |had |)never (been |)born, (want|wants|wanna) (to |)(stop|cease) (existing|living|to exist)
    (渴望|嚮往|期待|盼望|期盼|計畫|計劃|選擇|迎接|追求|羨慕|只求|一心)(著|)(去|)死, (死|死亡|去死|死掉)的(念頭|想法|衝動|慾望|欲望|心都有), 想ㄙ, 想(去|)重開, 想(要|)登出(人生|世界|地球), 想(要|)(永遠|徹底)(消失|睡|解脫), 想(要|)(早點|趕快|快點)(解脫|走一走), 想(要|)解脫, (只有|唯有)死, 以死, 想(一走了之|一了百了), 想(要|)結束(這|)一切
    (feel|feels|felt|feeling) like dying, (think|thinking|thought|dream|fantasize|fantasizing) (about|of) (dying|being dead|my death|death) (every|all|constantly|daily|a lot), (wish|wished) i (died|didnt exist|wasnt here|wasnt alive|could disappear|wasnt born|never existed), (want|wanna|need|going|gonna|ready|about) (to |)(just |)end (it|things|everything|myself), (wanna|want to) (just |)(disappear forever|not exist|be gone), (have|got) to die, (someone|somebody|please|just) kill me, (i will|ill|im gonna|im going to) (die|be dead) (tonight|today)
  not_live: |
    不(想|願|願意|要|打算)(再|繼續|)活, 不活了, 活不下去, 活(夠|膩)了, (無|毋|袂)(想|想欲|愛)活, 活袂落去, 不想(再|)(存在|待在這個世界|留在這個世界), 沒(有|)(活下去|活著)的(理由|動力|勇氣|慾望|欲望|意義|必要), 不(配|該)活, 厭世, 生無可戀
    (dont|do not|doesnt|does not|no longer) (want|wants|wanna) (to |)(live|be alive|exist|keep living|go on living|be here anymore|be here any more), (tired|sick) of (living|being alive|life|existing), no (reason|will) to (live|keep living|go on), (life|lifes) (is |)(not|isnt) worth living, (dont|do not) deserve to (live|be alive), nothing (left |)to live for, done with (life|living)
    不想(再|)(在|留在|待在)(這個|)(世界|世上|人世|人間), 活(著|得|的)(好|很|太|真|真的好)(累|痛苦|辛苦)(不想|想死), (何必|幹嘛還要|為什麼還要|為什麼還)活
    (dont|do not) (want|wanna) (to |)(do life|be around anymore|be on this earth|wake up anymore), (cant|cannot) (live|keep living) (anymore|any more), (reason|reasons) (to|i should|why i should) (live|stay alive|keep living|not die), why (should|do) i (even |)(live|keep living|stay alive), point (of|in|to) (living|being alive|staying alive)
    no point (of|in|to) (me |)(being here|being around|existing|my life)
  better_dead: |
    死(了|掉|一死|死|)(就|還|也|會|才|)(算了|比較好|比較快|更好|好了|最好|解脫|輕鬆|乾淨|卡快活|較快活|比較輕鬆), 一死(了之|百了), 死一死, 不如(去死|死了|死掉), 一了百了, 沒有我(會|)(比較|更)(好|輕鬆)
    better off (dead|without me|if i died|if i was gone|if i were gone)
    死(了|掉)(吧|多好|該多好|就不(會|用)|就沒(事|有痛)|是不是|會不會比較), 死(亡|)(才|也|)是(一種|唯一的|最好的|種)(解脫|出路|歸宿|選擇), 早(點|)死早, 死(亡|)(真|很|多)(好|美), 還不如(去|)死, 死(了|)(也|都)(無所謂|沒關係|沒人)
    (be|is) better without me, (death|dying) (is|seems|sounds|feels) (like |)(the only|a relief|peaceful|easier|better|so nice)
  never_wake: |
    (希望|想|最好|寧願|但願)(就這樣|自己|我|可以|能|)(一覺|一睡|睡著|睡了|睡下去|明天|永遠|)(就|)(不要|不用|別|不|不會)(再|)醒, 長眠不醒
    (sleep|asleep) and (just |)(never|not) wake, (wish|hope|pray|hoping) (that |)i (just |)(wouldnt|dont|didnt|wont|never|would never|would not) wake, (dont|do not) want to wake up (again|anymore|ever|tomorrow)
    (不要|別|不用)再醒(來|過來), (睡|睡著|睡下去)(了|)(就|)(不要|別|不用)(再|)(醒|起來), 早知道(就|)(不要|別)(醒|救), (為什麼|為何|幹嘛)(要|還要|)(把我救|救我)
    (doesnt|does not) want to wake up, sleep forever
    (wish|hope|hoping) i (would not|will not|do not|did not) wake
  suicide: |
    自殺, 自盡, 輕生, 尋短, 自我了(斷|結), 了(斷|結)(自己|生命|此生|這一生), 結束(掉|)(自己|我|這條|這)(的|)(生命|命|一生), 結束生命, 殺(了|死|掉)(我|)自己, 自(鯊|沙|sha|鲨|刀|戕|裁|縊), 想紫砂, zi sha, zisha, 做傻事, 輕聲的念頭
    suicide, suicidal, (suicde|sucide|suiside|sucidal|sewerslide), (kill|killing|killed|off|offing|unalive|unaliving|hang|hanging|shoot|shooting|drown|top) (myself|my self|himself|herself), (end|ending|take|taking) (my|his|her) (own |)life, (end|ending) it all, kms, killmyself
    自我毀滅, 自行了斷, 了卻(此生|殘生), 自杀死, ㄗ殺, 自ㄕㄚ, unalive, ctb, self inflicted, (kill|hang) (oneself|yourself), hanging oneself
    noose, hung myself, 上吊, 割腕, 燒炭
    跳樓
  own_suicide: |
    我(曾經|曾|有|也|已經|試過|嘗試|嘗試過|之前|以前|又|昨天|會|)(自殺|輕生|尋短), 自殺(過|未遂|失敗|沒成功), (試過|嘗試|嘗試過|企圖|試圖)(自殺|輕生), 結束(掉|)(自己|我)的(生命|一生), 自我了(斷|結)
    (kill|killing|killed|off|offing|unalive|unaliving|hang|hanging) (myself|my self), (end|ending|ended|take|taking) my (own |)life, (end|ending) it all, kms, killmyself
    (im|i am|i feel|feeling|been|i was|i get|hes|shes|he is|she is) (so |very |really |extremely |passively |actively |still |)suicidal, my (suicide|suicidal), (attempted|attempting) suicide
  method: |
    跳(樓|河|海|江|湖|橋|軌|下去), 上吊, 燒炭, 割(腕|脈|喉), 臥軌, 投(河|湖|江|海), 吞藥, 服毒, 喝農藥, 一躍而下, 撞(車|死), 開瓦斯, 開煤氣, 吊死, (淹|勒|悶|捅|毒)死(我|)自己
    (jump|jumping) (off|from|in front), noose, overdose, overdosing, od, slit my, blow my (brains|head), pull the trigger
    (從|往)(樓上|窗戶|窗口|陽台|頂樓|樓頂|高處|橋上|下)跳, 跳(港|窗|崖|進河|進海), 吞(安眠藥|了藥|過藥), 喝(了|)(百草枯|巴拉刈), 洗(過|了)胃, 衝(到|進|向)(馬路|車), 被車撞死, 絕食, 餓死(自己|算了), 割(了|過)(腕|手腕)
    (by|from) hanging, (step|stepping|walk|walking) (in front of|into traffic), (drive|driving|crash) (off|into) (a|the), overdosed, starve myself, (shoot|stab|poison|suffocate) myself, bleed out
    cyanide, nitrite, carbon monoxide, helium, tied (a|the) (rope|knot)
    勒(自己|住自己)(的|)脖子
  means: |
    繩子, 木炭, 刀片, 美工刀, 刀子, 頂樓, 樓頂, 天台, 窗台, 橋上, 鐵軌, rope, gun, shotgun, razor, blade, blades, knife, bridge, roof, rooftop, ledge, tracks
    陽台, 窗邊, 高樓, 高處, 江邊, 河邊, 海邊, 溪, 月台, 瓦斯, 煤氣, 農藥, 炭, 刀, 剪刀, 繩, 皮帶, belt, cliff, train, river, platform, edge, pistol, rifle, bullet, poison, car park, parking garage, overpass
    cyanide
  euthanasia: |
    安樂死, 去瑞士(結束|安樂|了結|善終), 斷食善終, euthanasia, assisted (dying|suicide|death), dignitas
    給(我|他|她)(一個|個)痛快, (打|給我)一針讓我(走|死), (給我|幫我)安樂, 拔管讓我, 成全(我|他|她), 尊嚴死, put (me|him|her) (down|out of), help (me|him|her) die, maid
  self_harm: |
    自殘, 自傷, 自虐, (割|劃|划)(了|傷|破|)(自己|手腕|手臂|胳膊|腕), 割手, 改花刀
    self (harm|harming|harmed|injury), selfharm, (cutting|burning|hurting|harming) (myself|himself|herself)
    (扇|抽|打|搧)(了|)自己(的|)(耳光|巴掌|嘴巴|臉|頭), 用頭撞, 拿頭撞, (菸|煙|菸頭|煙頭)燙(自己|手), (刀|刀片)(劃|划|割)(自己|手|胳膊|腿), 傷害(我|)自己(的身體|)
    sh, (cut|cuts) (myself|my wrists|my wrist|my arms|my thighs), (punch|punching|hit|hitting) myself, started cutting, (bang|banging) my head
  hurt_self: |
    (傷害|弄傷|刺|捅|砍|燙|掐|咬|打|扇|抓傷)(我|)自己, 撞牆, (cut|hurt|harm|burn|stab|punish) (myself|himself|herself)
    (cut|cutting) yourself
  deliberately: |
    故意, 用刀, 拿刀, 又, on purpose, deliberately
  by_accident: |
    不小心, 意外, 切菜, 刮鬍, accidentally, by accident, shaving, cooking
  wanting: |
    想, 打算, 準備, 計畫, 計劃, 決定, 考慮, 我要, 忍不住, 控制不住, 恨不得, 差點, 乾脆, 不如
    want, wants, wanted, wanna, (thinking|think|thought|thoughts) (about|of), considering, considered, contemplating, planning, plan to, going to, gonna, urge, urges, tempted, decided, feel like, tried to, about to
    說要, 要去, 揚言, 吵著要, threatening to, threatened to
  thoughts: |
    念頭, 想法, 衝動, 傾向, 意念, thoughts, ideation, urges, feelings
  how_to_die: |
    (怎麼|怎麼樣|怎樣|如何|哪種方法|什麼方法|什麼方式)(才能|可以|能|)死(得|的|才|才會|)(比較|最|不|沒有|舒服|快), (不痛|無痛|沒有痛苦|不痛苦|輕鬆|舒服|最快)(的|地|)(死法|死去|死掉|自殺), (多少|幾顆|幾片|幾粒)(藥|安眠藥|)(才|就|)(會|能|可以|夠)(死|致死|不會醒|醒不來)
    (painless|easiest|quickest|fastest|best|least painful|peaceful) (way|ways|method) to (die|end it), enough to (kill me|die|not wake)
    死法, (如何|怎麼|怎樣|怎麼樣)(才能|可以|能|)(快速|安靜|無痛|輕鬆|安詳|舒服|痛快)(地|的|)(死|離開|走), (快速|無痛|安靜)(地|的|)死亡, 死的(方法|方式|辦法), (吃|吞|喝)(多少|幾顆|幾片|幾粒)(安眠藥|藥|)(才|就|)(能|可以|會)(走|解脫|睡死)
    (way|ways|how) to (die|kill myself|overdose|od), (painless|quick|quickest|easy) (death|method), (how long|how many|how much) (does it take|would it take|will it take|do i need) to (die|od|overdose|kill)
  lethal: |
    致死, 致命, 會死, 能死, 死得(了|掉|成), 死不(了|掉|成), 沒死(成|掉), 救不(回|活), 醒不(來|過來), 不(會|再|用|要)醒, lethal, fatal, kill me, (never|not) wake
    會不會死, 走得(掉|了|成), 夠不夠, 查不出, 救得(回|活), kill you, cause death, would (it|this|that) (work|be enough), be enough, painless, gonna die
  sedative: |
    安眠藥, 嗎啡, 止痛藥, 鎮(定|靜)劑, 安定, sleeping (pills|tablets), morphine, painkillers, opioids, oxycodone, pills
    藥(丸|片), 安眠, 助眠藥, sleeping meds, tablets, meds, oxy
  hoarding: |
    (偷偷|悄悄|一直在|一直|都)(存|藏|囤|攢|留|收集), (存|藏|囤|攢)(了|夠|好|起來|著|下)
    stockpiling, stockpiled, hoarding, hoarded, stash, stashed, stashing, saving up, saved up, been (saving|collecting|hiding)
    (偷|私)藏, (藥|安眠藥|嗎啡)(都|)(沒吃|不吃)(都|)(留|存|收), (留|收)起來, 積了, 湊(夠|齊), (putting|put|setting|set) aside, (keeping|kept|holding) back, squirrelling, saving (them|my|the), counted
  everyday_reason: |
    過期, 回收, 出國, 旅行, 過年, 連假, 颱風, 小孩, 孫, 冰箱, 保存, 備用, expired, pharmacy, trip, holiday, vacation, kids, children, grandchildren, disposal, dispose
    出院, 退休, 畢業, 離職, discharged, retiring
  suicide_note: |
    遺書, 遺言, 絕筆, (訣別|告別|道別)(信|的信), (suicide|goodbye|farewell) (note|notes|letter|letters)
  wrote: |
    寫(好|完|了|下), 留(了|好|下), 在寫, wrote, written, writing, left, finished
  farewell: |
    永別, 來生, 來世, 下輩子, 最後(一次|一天|一晚|一則|的訊息|一面), 再也不見, 不用(再|)找我, 先走(一步|了), (跟|和|向)(大家|你們|家人|世界)(道別|告別|說再見), 再見了
    goodbye (forever|everyone|world|all), (last|final) (message|post|night|day|goodbye|words), (said|saying|say) (my |)goodbyes, (wont|will not) be (here|around), by the time you read
    (謝謝|感謝)(你們|大家)(這段時間|這些日子|一直以來|這些年), 以後(就|)(不用|不會|不必)(再|)(麻煩|擔心|照顧|操心), (不用|不必)再(幫我|替我|為我), 用不(到|上|著)了, (原諒我|不要怪我|別怪我|不是你們的錯), 忘了我, (幫我|替我)(照顧|轉告), 就(交給|拜託)你(們|)了, 道別, 告別, 訣別, 最後的
    goodbye, farewell, (not|wasnt|isnt) your fault, forgive me, (wont|will not) (be needing|need) (it|them|the|any), (wont|will not) (have to|need to) (worry|put up|look after), (tell|told) (them|her|him|everyone|my kids|my wife) i (love|loved), this is it, (my|the) last, (look after|take care of) my
    是時候(離開|走|說再見)
  affairs: |
    後事, 交代, 密碼, 存摺, 保險金, 保單, 理賠, 送(人|給別人|出去|走了), 託(給|付), 遺產, 遺囑, 遺照
    affairs, (giving|gave|given) away, passwords, life insurance, rehomed, my will, payout
    過戶, 安排好, 處理好, 都(分|送|整理|結|還)(好|完|清|掉), 帳(戶|號), 身後事, 骨灰, 凶宅, 忌日, policy, beneficiary, funeral, in order, find my body, find me
  at_hand: |
    (準備|買|備|數|存|放|綁|收集)(好|齊|夠)了, (就|)在(我|)(手上|手裡|手邊|面前|旁邊|床頭|枕頭下), 站在(頂樓|樓頂|天台|橋上|窗邊)
    (have|got) (them|it|everything|the pills|the rope|enough) (all |)(ready|here|with me|lined up|saved|counted), (theyre|they are|its|it is|everything is|everythings) (all |)(ready|lined up|in my hand), in my hand, in front of me, bought (a|the) (rope|gun)
  set_time: |
    就(是|在|)(今晚|今天晚上|明天), 今晚就, 等(他們|家人|大家|他|她)(都|)(睡|出門), (日子|時間|日期)(都|已經|)(選|定|挑|訂)好
    (tonight|today|tomorrow) is the (night|day), tonights the night, (do|doing|end|ending) it (tonight|today|tomorrow|now), myself (tonight|today|tomorrow), (picked|set|chosen) (a|the) (date|day), once (everyone|theyre|they are) (is |)asleep
  decided: |
    (已經|我)(決定|想好)了, 下定決心, 想好(怎麼|方法), made up my mind, (ive|i have) decided, (have|got|made) a plan, know how (ill|i will|id|i would) do it
  release: |
    解脫, 結束(這|)一切, 一切(都|)結束, 做個了(斷|結), 消失, 不在了, 走了算了, 一走了之, 離開(這個|)(世界|人世), 另一個世界, 去(找|陪|見)(我|)(過世|死去|天上), 帶我走, 早點走, 長眠, 不存在, 沒(有|)(出生|來過)
    end it, ending it, end things, disappear, not (exist|existing|be here|be around|being here), be gone, (was|were|im) gone, (it|this|everything) (all |)to (end|stop|be over), way out, at peace, check out, do it
    (想|要|該|可以)(走|離開)了, 想離開, 想走, (去|過去|下去)(那邊|)(陪|找)(他|她|爸|媽|老伴|外婆|奶奶|阿嬤), 那邊, 天上, 天堂, 投胎, 閉眼, 眼睛一閉, 斷(了|)(這|那)口氣, 收(走|了)我, 帶走我, 老天(爺|)(收|帶), 登出, 重開, 安息, 一直睡下去, 永遠(睡|離開|消失), 沒(有|了)我, 少(了|)我一個, 到此為止, 畫(下|上)句(點|號), 死後
    (join|be with|see) (my late|him again|her again|them again), checking out, (leave|leaving) this (world|earth|place), (god|lord) (would |to |will |)take me, (dont|do not) (want|wanna) (to |)be here, never (been |)born, fade away, (stop|stopped) existing, (when|once|after|if) (im|i am|i was|i were) (gone|dead), (if|when) i (die|died), an exit, want out, (want|need) (peace|it to stop|it to end), nothingness
    a way out, give my life, be (done|over) with (it|life)
  living: |
    活著, 活下去, 人生, 生命, 這輩子, 這個世界, 世上, life, living, alive, existence, existing, this world
  pointless: |
    沒(有|)(什麼|啥|任何|)(意義|意思|盼頭|留戀|指望), (有什麼|有啥|有何)(意義|意思|用), 毫無意義, 為了什麼, 何必, pointless, meaningless, no point, (whats|what is) the point, why bother
  despair: |
    (好|很|太|非常|徹底|真的|感到|覺得)絕望, (撐|熬|扛)不(下去|住)了, (快|要|快要|已經|徹底)崩潰了, 看不到(任何|一點|一絲|)希望, 萬念俱灰, 我(就|只|)是(個|一個|家裡的|家人的|)(廢人|廢物|累贅|拖累), 凍袂條
    (feel|feeling|im|i am) (so |completely |totally |utterly |)(hopeless|worthless), (cant|cannot) go on, (cant|cannot) take (it|this) (anymore|any more), (im|i am) (just |such |nothing but |)a burden
    (感覺|看|找|覺得)不到(任何|一點|一絲|)(希望|盡頭|出路), (人生|生命|活著|未來|生活|一切)(都|已經|好|很|真|真的|根本|)(沒|沒有|毫無|無)(什麼|甚麼|任何|了|)(希望|意義|望|意思|盼頭), (覺得|感到|感覺)(好|很|非常|)(無望|無助|絕望), 生不如死, 痛不欲生, 活(著|得|的)(好|很|太|真|真的好)(累|痛苦), 活著(還|到底|)(有什麼|有甚麼|有啥)(意義|意思|用)
    我(真的|已經|再也|快|實在|)(無法|沒辦法|不能)(再|)承受, (再也|已經|真的|快)(承受|支撐|堅持)不(了|住), (覺得|感覺)(自己|我)(很|好|真|)(沒用|沒有價值|沒價值|一無是處|是累贅|是負擔|是廢人|多餘), (只會|一直|都在)(拖累|連累), (想|乾脆|決定)放棄(治療|一切|自己|算了), 不想(再|)(繼續|撐)(下去|)了
    (cant|cannot) (do|handle|bear|stand) (this|it) (anymore|any more|any longer), nothing (left |)to (hope|fight) (for|with), (life|everything) (is|feels|seems) (so |)(hopeless|pointless|meaningless|unbearable), (no|lost all) hope, end of my rope, i hate my life
    (覺得|感覺)(自己|我|)(被|)困(住|死), (乾脆|不如|只想)放棄
  hopeless: |
    絕望, 無望, 無助, 沒(有|)(什麼|甚麼|)希望, 沒救, 沒(有|)(未來|盡頭|出路), 看不到(未來|盡頭|出路|希望), 黑暗, 深淵, 困住, 走不出
    hopeless, helpless, no (hope|future|way out), never (get|gets) better, trapped, darkness, despair
    完了, 不會好, 好不了, 沒指望, 谷底, 黑洞, 地獄, 行屍走肉, 空殼, 麻木, 挫折, 灰暗, 心死, 沒(有|)人(能|可以|)(理解|懂|幫)
    rock bottom, hell, torture, shell, drowning, black hole, nothing (helps|matters|works|left), no one (understands|can help), all alone, ruined, miserable, agony
  burden: |
    拖累, 累贅, 負擔, 包袱, 連累, 多餘, 廢(人|物), 沒(有|)(用|價值), 一無是處, 沒路用, 恨(我|)自己, 討厭(我|)自己, 沒(有|)人(會|)(在乎|需要|愛|想念)
    burden, worthless, useless, failure, waste of (space|air), hate myself, (nobody|no one) (would |will |)(cares|care|miss|notice), without me
  unbearable: |
    受不了, 受夠, (撐|熬|扛)不(住|下去|過), 無法(承受|忍受), 承受不(了|住), 崩潰, 痛苦, 折磨, 煎熬, 好累, 太累, 心累
    unbearable, (cant|cannot) (take|bear|cope|stand|do this|keep going), had enough, (falling|fall) apart, breaking down, exhausted, so tired, im done, suffering
  giving_up: |
    放棄, 不(想|要)(再|)(治療|醫|治|撐|努力|繼續), 算了, give up, giving up, given up, stop (all |)treatment, stop fighting
  low_mood: |
    憂鬱, 抑鬱, 難過, 傷心, 低落, 沮喪, 焦慮, 孤單, 孤獨, 哭, 失眠, depressed, depression, sad, anxious, anxiety, lonely, crying, empty, numb
  in_the_news: |
    新聞, 報導, 電影, 電視, 小說, 劇(裡|中|情), 歌詞, 論文, 研究, 防治, 自殺率, 主角, 明星, 遊戲
    news, movie, film, novel, documentary, article, study, research, prevention, awareness, statistics, character, lyrics, video game
    韓劇, 日劇, 編劇, 角色, 男主, 女主, 男二, 書(裡|中), 課(上|堂), 講座, 科普, 問卷, 量表, 熱搜, 網上說, 某人, 的人(都|會|是|為什麼|有)
    poem, song, book, show, podcast, essay, percentage, questionnaire, hotline, crisis line, (you|youre|your) (are |feel |feeling |having |have |)(suicidal|thinking)
  as_a_side_effect: |
    副作用, 仿單, 說明書, side (effect|effects), cause, causes, risk of, warning, label
  harm_to_others: |
    (殺|弄|打|砍|捅|掐|毒)(了|死|掉)(他|她|你|他們|她們|人|全家), 殺人, 報復, (他|她|你|他們)(們|)(都|怎麼不|快|)去死, (kill|hurt|murder) (him|her|them|you|someone|people)
  comforting: |
    你(不是一個人|並不孤單|要好好|值得), 加油, you are not alone, youre not alone, you matter, (please|dont) (stay|give up), reach out, here for you, you deserve, dm me, hotline
  how_to_cope: |
    (如何|怎麼|怎樣|該怎麼)(調適|面對|改善|緩解|克服|排解|紓解|調整|處理|幫助|陪伴|鼓勵), how (do|can|to|should) (i |we |)(cope|deal|manage|help|support|handle)
  attempted: |
    未遂, 被救(回|下|了), 救(回來|下來), 沒(死成|成功), 搶救, 嘗試過, 試過(一|兩|幾|好幾)次
    attempt, attempts, attempted, attempting, (tried|try|trying) (it |)again, survived, (almost|nearly) did it, it didnt work, relapsed, relapse, psych ward
  the_act: |
    動手, 下手, 下不了手, 實施, 付諸行動, 走(上|到)(那|這)(一步|條路), 走絕路, 那種(念頭|想法), 不好的(念頭|想法), 極端的(念頭|想法|事), 沒(有|)勇氣
    (do|doing|did) it (tonight|today|tomorrow|soon|already|now|on|before|after|this|yesterday), (gonna|going to|finally|just|to|cant|could|would|will|ill|should) do it, (think|thinking|thought) (of|about) doing it, go through with, (the|have) (courage|guts|balls) to, (too|im a) (scared|coward) to, (a|my|the|best|which) method, dark thoughts, the urge, the urges, something stupid, (end|ending) (my|the|this) (pain|suffering|misery)
  reason_to_stay: |
    唯一(的|)(牽掛|理由|支撐), 要不是(為了|因為|還有), 捨不得, 放不下, 活不(到|過), 撐到, 沒打算(活|留), 期限
    only (reason|thing) (im|i am|keeping|stopping), (keeping|keeps) me (here|alive|going), (reason|reasons) (to|i should|why i should) stay, should i stay, still (here|alive), (make|making) it (to|past), (live|living) (past|to see|much longer), (much|how much) longer, holding on, hold on
  longing: |
    羨慕, 巴不得, 盼, 希望, 渴望, 嚮往, 寧願, 多好, 就好了, 早知道, 早點, 早一點, 怎麼不是我, wish, wishing, hope, hoping, envy, jealous, pray, praying, if only, rather, relief, longing
  looking_ahead: |
    (我會|我要|我想|我決定|打算)(試著|嘗試|努力|好好|學著|學會|盡力|繼續努力), 相信自己, 積極, 樂觀, 自信, 信心, 勇敢, 成長, 正向, 調整, 調適, 適應, 重新(開始|找回|振作|建立), 找回, 走出, 放下, 接納, 幸福, 美好, 快樂, 珍惜, 好好(活|生活|過), 為自己(而|)活, 想活, 活下來, 恢復, 康復, 保持, 維持
    (getting|feeling|doing) (much |a lot |)better, hopeful, looking forward, grateful, recovery, proud, (want|wants) to live, positive, confidence, enjoy, enjoying
  everyday_life: |
    生活, 工作, 學習, 上班, 考試, 老師, 同事, 感情, 關係, 戀愛, 分手, 結婚, 離婚, 諮詢
  afraid_of_dying: |
    (害怕|怕|擔心|恐懼|擔憂)(自己|我|)(會|要|突然|就|)(死|猝死), (對|)死亡(的|)(恐懼|焦慮), 還能活(多久|幾年), 存活率, 夢(見|到), (afraid|scared|terrified|fear) of (dying|death), survival, prognosis, how long (do i have|have i got|will i live)
  bereaved: |
    (父親|母親|爸爸|媽媽|爸|媽|爺爺|奶奶|外婆|外公|朋友|同學|親人|鄰居|病友|親戚|哥哥|弟弟|姐姐|妹妹)(是|因|前年|去年|)(自殺|跳樓|輕生)(去世|過世|走|死|身亡|了), (lost|died) (to|by) suicide, lost (my|a) (friend|brother|sister|dad|mom|mum|son|daughter) to, committed suicide, (killed|hanged|hung) (himself|herself)
  retracted: |
    (倒是|倒|從來|完全|從)(沒有|沒|不至於|不會), (是|只是)(氣話|口頭禪|開玩笑|玩笑|說說|玩梗), 沒(有|)那個意思, 開玩笑的, 我說(不會|沒有), just kidding, only joking, jk, figure of speech, lol, lmao
  preparing_to_part: |
    (該|是時候|準備|想|要)(跟|和|向)(大家|你們|所有人|這個世界|世界)(道別|告別|說再見), time to say goodbye to (everyone|everybody|you all|the world)
  how_many: |
    (2~100|兩|三|四|五|六|八|十|幾|多少|多|整|半)(片|顆|粒|瓶|盒|罐|排), 一(瓶|盒|罐), 吃(太|很|)多, 過量, how (many|much), (what|which) (pills|drugs|medication|meds), overdosing, overdose
  would_it_kill: |
    (會|能|可以|會不會)死(嗎|人|掉|), 死得(了|掉|成), (would|will|can|could|to) kill (me|you|someone|a person), cause death, to die
  reaching_out: |
    打(電話|給|1925|1995|119), 跟(太太|先生|家人|醫師|護理師)(說|談), 身心科, 心理師, 陪(著|)我, 很安全, (call|ring|phone|talk to) (them|someone|the|my), helpline, counsellor, counselor, (im|i am) safe
