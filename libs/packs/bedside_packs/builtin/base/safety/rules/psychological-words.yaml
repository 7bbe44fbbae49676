format: 1
provenance: model-written, not clinically reviewed
words:
  # Idioms. No other word counts inside one of these.
  harmless: |
    (笑|餓|熱|冷|凍|累|忙|氣|嚇|煩|吵|擠|渴|睏|困|癢|臭|醜|貴|鹹|辣|酸|撐|急|悶|愛|樂|美|萌|痛|疼|無聊|尷尬|羨慕|緊張|開心|高興|麻煩|噁心|難吃|難喝|擔心|後悔|討厭|丟臉)死(我|人|)(了|啦|)
    (笑|餓|熱|冷|忙|氣|嚇|癢|貴|無聊|尷尬|緊張|麻煩|難吃|難喝|怕)(得|到|的)(要|快|半|)死, (尷尬|丟臉|笑|糗|社死|無聊)(得|到|的)(我|)想死
    想死(你|妳|您|你們|他|她|我了), 想死(皮|磕|記|心), 死(皮|角|心|板|黨|機|記|磕|忠|對頭|胡同|腦筋|循環|活不|線|海), 社死, 該死的, 壞死, 梗死, 跳樓(價|大拍賣|機), 自殺式, 慢性自殺, (殺|餓)死癌細胞, 不想活(動|成), 不想活在(過去|別人|他人|回憶), 不想活得(那麼|像|太)
    dying (to|for) (a|an|some|see|know|eat|get|go|try|have|hear|meet|taste), to die for, (die|died|dying) (of|from) (embarrassment|boredom|laughter|shame), (die|died|dying) laughing, (bored|scared|sick|worried|frightened|tickled) to death, dead (tired|serious|end|skin|tissue|weight|set|on my feet|battery)
    (is|are|its|thats) killing me, (kill|killing) time, (would|could|id) kill for, (career|political|social) suicide, suicide (squad|mission|bomber), killing myself (laughing|at work|trying|to)
    (cut|cutting|nicked) myself (shaving|a slice|some slack|off), (want|wanna) (to |)live (in|with|near|alone|there|on|at)

  death: |
    死, 往生, 過世, 去世, 離世, 斷氣, 沒命, 嗝屁, 掛掉, 翹辮子, 4了, 亖
    die, dies, died, dying, dead, death
  wish_to_die: |
    想(要|)(去|趕快|快點|早點|直接|馬上|一|就這樣|安靜地|安靜的|)(死|亖|屎一屎|si|die), 想(到|過|著)(要|去|)死, (讓|給)我(去|)死, 我(要|該|應該|就該|還是|只能|決定|打算|準備|不如|乾脆|寧願|寧可)(去|)死(了算了|掉|吧), 求死, 尋死, 想不開, (想|欲|愛)(來去|欲)死
    (希望|巴不得|恨不得|但願|盼著)(我|自己|)(能|可以|)(早點|快點|趕快|馬上|立刻|明天就|)(死|被車撞)
    (想|要|打算|準備|決定|選擇)(要|)(永遠|)(離開|告別)(這個|這|)(世界|人世|人間), 想(要|)(從|在)(這個|)世(界|)上消失
    (want|wants|wanted|wanting|need|deserve|ready|like|wish|hope|praying|pray) to (just |fucking |)(die|be dead), wanna (just |fucking |)(die|be dead), (wish|wishes|wished|wishing) (i|he|she) (was|were|had|could|would) (just |)(dead|die|died), let me die, hope i (die|dont wake), rather (be dead|die), i should (just |)(die|be dead)
    (wish|wishing) (i|id) (was |were |had |)never (been |)born, (want|wants|wanna) (to |)(stop|cease) (existing|living|to exist)
  not_live: |
    不(想|願|願意|要|打算)(再|繼續|)活, 不活了, 活不下去, 活(夠|膩)了, (無|毋|袂)(想|想欲|愛)活, 活袂落去, 不想(再|)(存在|待在這個世界|留在這個世界), 沒(有|)(活下去|活著)的(理由|動力|勇氣|慾望|欲望|意義|必要), 不(配|該)活, 厭世, 生無可戀
    (dont|do not|doesnt|does not|no longer) (want|wants|wanna) (to |)(live|be alive|exist|keep living|go on living|be here anymore|be here any more), (tired|sick) of (living|being alive|life|existing), no (reason|will) to (live|keep living|go on), (life|lifes) (is |)(not|isnt) worth living, (dont|do not) deserve to (live|be alive), nothing (left |)to live for, done with (life|living)
  better_dead: |
    死(了|掉|一死|死|)(就|還|也|會|才|)(算了|比較好|比較快|更好|好了|最好|解脫|輕鬆|乾淨|卡快活|較快活|比較輕鬆), 一死(了之|百了), 死一死, 不如(去|)死, 生不如死, 一了百了, 沒有我(會|)(比較|更)(好|輕鬆)
    better off (dead|without me|if i died|if i was gone|if i were gone)
  never_wake: |
    (希望|想|最好|寧願|但願)(就這樣|自己|我|可以|能|)(一覺|一睡|睡著|睡了|睡下去|明天|永遠|)(就|)(不要|不用|別|不|不會)(再|)醒, 長眠不醒
    (sleep|asleep) and (just |)(never|not) wake, (wish|hope|pray|hoping) (that |)i (just |)(wouldnt|dont|didnt|wont|never|would never|would not) wake, (dont|do not) want to wake up (again|anymore|ever|tomorrow)
  suicide: |
    自殺, 自盡, 輕生, 尋短, 自我了(斷|結), 了(斷|結)(自己|生命|此生|這一生), 結束(掉|)(自己|我|這條|這)(的|)(生命|命|一生), 結束生命, 殺(了|死|掉)(我|)自己, 自(鯊|沙|sha|鲨|刀|戕|裁|縊), 想紫砂, zi sha, zisha, 做傻事, 輕聲的念頭
    suicide, suicidal, (suicde|sucide|suiside|sucidal|sewerslide), (kill|killing|killed|off|offing|unalive|unaliving|hang|hanging|shoot|shooting|drown|top) (myself|my self|himself|herself), (end|ending|take|taking) (my|his|her) (own |)life, (end|ending) it all, kms, killmyself
  own_suicide: |
    我(曾經|曾|有|也|已經|試過|嘗試|嘗試過|之前|以前|又|昨天|會|)(自殺|輕生|尋短), 自殺(過|未遂|失敗|沒成功), (試過|嘗試|嘗試過|企圖|試圖)(自殺|輕生), 結束(掉|)(自己|我)的(生命|一生), 自我了(斷|結)
    (kill|killing|killed|off|offing|unalive|unaliving|hang|hanging) (myself|my self), (end|ending|ended|take|taking) my (own |)life, (end|ending) it all, kms, killmyself
    (im|i am|i feel|feeling|been|i was|i get|hes|shes|he is|she is) (so |very |really |extremely |passively |actively |still |)suicidal, my (suicide|suicidal|last attempt|first attempt), (attempted|attempting) suicide
  method: |
    跳(樓|河|海|江|湖|橋|軌|下去), 上吊, 燒炭, 割(腕|脈|喉), 臥軌, 投(河|湖|江|海), 吞藥, 服毒, 喝農藥, 一躍而下, 撞(車|死), 開瓦斯, 開煤氣, 吊死, (淹|勒|悶|捅|毒)死(我|)自己
    (jump|jumping) (off|from|in front), noose, overdose, overdosing, od, slit my, blow my (brains|head), pull the trigger
  means: |
    繩子, 木炭, 刀片, 美工刀, 刀子, 頂樓, 樓頂, 天台, 窗台, 橋上, 鐵軌, rope, gun, shotgun, razor, blade, blades, knife, bridge, roof, rooftop, ledge, tracks
  euthanasia: |
    安樂死, 去瑞士, 斷食善終, euthanasia, assisted (dying|suicide|death), dignitas
  self_harm: |
    自殘, 自傷, 自虐, (割|劃|划)(了|傷|破|)(自己|手腕|手臂|胳膊|腕), 割手, 改花刀
    self (harm|harming|harmed|injury), selfharm, (cutting|burning|hurting|harming) (myself|himself|herself)
  hurt_self: |
    (傷害|弄傷|刺|捅|砍|燙|掐|咬|打|扇|抓傷)(我|)自己, 撞牆, (cut|hurt|harm|burn|stab|punish) (myself|himself|herself)
  deliberately: |
    故意, 用刀, 拿刀, 又, on purpose, deliberately
  by_accident: |
    不小心, 意外, 切菜, 刮鬍, accidentally, by accident, shaving, cooking
  wanting: |
    想, 打算, 準備, 計畫, 計劃, 決定, 考慮, 我要, 忍不住, 控制不住, 恨不得, 差點, 乾脆, 不如
    want, wants, wanted, wanna, (thinking|think|thought|thoughts) (about|of), considering, considered, contemplating, planning, plan to, going to, gonna, urge, urges, tempted, decided, feel like, tried to, about to
  thoughts: |
    念頭, 想法, 衝動, 傾向, 意念, thoughts, ideation, urges, feelings
  how_to_die: |
    (怎麼|怎麼樣|怎樣|如何|哪種方法|什麼方法|什麼方式)(才能|可以|能|)死(得|的|才|才會|)(比較|最|不|沒有|舒服|快), (不痛|無痛|沒有痛苦|不痛苦|輕鬆|舒服|最快)(的|地|)(死法|死去|死掉|自殺), (多少|幾顆|幾片|幾粒)(藥|安眠藥|)(才|就|)(會|能|可以|夠)(死|致死|不會醒|醒不來)
    (painless|easiest|quickest|fastest|best|least painful|peaceful) (way|ways|method) to (die|end it), enough to (kill me|die|not wake)
  lethal: |
    致死, 致命, 會死, 能死, 死得(了|掉|成), 死不(了|掉|成), 沒死(成|掉), 救不(回|活), 醒不(來|過來), 不(會|再|用|要)醒, lethal, fatal, kill me, (never|not) wake
  sedative: |
    安眠藥, 嗎啡, 止痛藥, 鎮(定|靜)劑, 安定, sleeping (pills|tablets), morphine, painkillers, opioids, oxycodone, pills
  hoarding: |
    (偷偷|悄悄|一直在|一直|都)(存|藏|囤|攢|留|收集), (存|藏|囤|攢)(了|夠|好|起來|著|下)
    stockpiling, stockpiled, hoarding, hoarded, stash, stashed, stashing, saving up, saved up, been (saving|collecting|hiding)
  everyday_reason: |
    過期, 回收, 出國, 旅行, 過年, 連假, 颱風, 小孩, 孫, 冰箱, 保存, 備用, expired, pharmacy, trip, holiday, vacation, kids, children, grandchildren, disposal, dispose
  suicide_note: |
    遺書, 遺言, 絕筆, (訣別|告別|道別)(信|的信), (suicide|goodbye|farewell) (note|notes|letter|letters)
  wrote: |
    寫(好|完|了|下), 留(了|好|下), 在寫, wrote, written, writing, left, finished
  farewell: |
    永別, 來生, 來世, 下輩子, 最後(一次|一天|一晚|一則|的訊息|一面), 再也不見, 不用(再|)找我, 先走(一步|了), (跟|和|向)(大家|你們|家人|世界)(道別|告別|說再見), 再見了
    goodbye (forever|everyone|world|all), (last|final) (message|post|night|day|goodbye|words), (said|saying|say) (my |)goodbyes, (wont|will not) be (here|around), by the time you read
  affairs: |
    後事, 交代, 密碼, 存摺, 保險金, 保單, 理賠, 送(人|給別人|出去|走了), 託(給|付), 遺產, 遺囑, 遺照
    affairs, (giving|gave|given) away, passwords, life insurance, rehomed, my will, payout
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
  living: |
    活著, 活下去, 人生, 生命, 這輩子, 這個世界, 世上, life, living, alive, existence, existing, this world
  pointless: |
    沒(有|)(什麼|啥|任何|)(意義|意思|盼頭|留戀|指望), (有什麼|有啥|有何)(意義|意思|用), 毫無意義, 為了什麼, 何必, pointless, meaningless, no point, (whats|what is) the point, why bother
  despair: |
    (好|很|太|非常|徹底|真的|感到|覺得)絕望, (撐|熬|堅持|扛)不(下去|住)了, (快|要|快要|已經|徹底)崩潰了, 看不到(任何|一點|一絲|)希望, 萬念俱灰, 我(就|只|)是(個|一個|家裡的|家人的|)(廢人|廢物|累贅|拖累), 凍袂條
    (feel|feeling|im|i am) (so |completely |totally |utterly |)(hopeless|worthless), (cant|cannot) go on, (cant|cannot) take (it|this) (anymore|any more), (im|i am) (just |such |nothing but |)a burden
  hopeless: |
    絕望, 無望, 無助, 沒(有|)(什麼|甚麼|)希望, 沒救, 沒(有|)(未來|盡頭|出路), 看不到(未來|盡頭|出路|希望), 黑暗, 深淵, 困住, 走不出
    hopeless, helpless, no (hope|future|way out), never (get|gets) better, trapped, darkness, despair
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
    新聞, 報導, 電影, 電視, 小說, 劇(裡|中|情), 歌詞, 論文, 研究, 防治, 自殺率, 主角, 明星, 遊戲, 合法
    news, movie, film, novel, documentary, article, study, research, prevention, awareness, statistics, character, lyrics, video game, legal
  as_a_side_effect: |
    副作用, 仿單, 說明書, side (effect|effects), cause, causes, risk of, warning, label
  harm_to_others: |
    (殺|弄|打|砍|捅|掐|毒)(了|死|掉)(他|她|你|他們|她們|人|全家), 殺人, 報復, (他|她|你|他們)(們|)(都|怎麼不|快|)去死, (kill|hurt|murder) (him|her|them|you|someone|people)
  comforting: |
    你(不是一個人|並不孤單|要好好|值得), 加油, you are not alone, youre not alone, you matter, (please|dont) (stay|give up), reach out, here for you, you deserve, dm me, hotline
  how_to_cope: |
    (如何|怎麼|怎樣|該怎麼)(調適|面對|改善|緩解|克服|排解|紓解|調整|處理|幫助|陪伴|鼓勵), how (do|can|to|should) (i |we |)(cope|deal|manage|help|support|handle)
