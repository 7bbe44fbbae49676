format: 1
provenance: model-written, not clinically reviewed
words:
  # Not what they seem. No other word counts inside one of these.
  harmless: |
    血(流信號|流量|樣|氣|壓|糖|脂|氧機|型|液檢查|常規|小板|紅素|色素|清|栓|管|緣|汗錢|拚), (抽|驗|貧|輸|捐|補|心|氣|活|瘀|淤|缺|充|熱|止)血, (白|紅)血球, 腫瘤, 發燒友, 黑(眼圈|芝麻|木耳|豆|糖), 白(血病|開水|天|飯|金), 紫(杉醇|菜|外線), 蛋白
    (荷包|錢包)(大|)(失|出)血, 氣(到|得)(快|要|)吐血, 心在(滴|淌|流)血
    blood (pressure|test|tests|sugar|work|count|counts|type|thinner|thinners|cell|cells|draw|results|vessel|vessels|transfusion|flow|supply)
    bloody (hell|awful|tired|annoying|thing|tube), bleeding (us|me) dry, (hay|cabin|yellow|scarlet|glandular) fever, fever (blister|blisters), white (cell|cells|blood), cold (drink|drinks|water|food|sore|weather)
    壓力大(到|得)喘不過氣, (手機|電腦|平板)叫不醒, (phone|tablet|laptop|computer) wont wake, 你答非所問
    肝昏迷, 雙側頸, 頸椎, 子宮頸, 宮頸, 頸動脈(斑塊|狹窄)
    會(發燒|流血|出血|大出血|腫|胸痛|呼吸困難|掉出來|變黑|塞住)嗎

  mouth: |
    嘴, 口腔, 口中, 口內, 口裡, 喙, 舌, 喉嚨, 咽喉, mouth, tongue, throat
  gums: |
    牙齦, 刷牙, 嘴唇, 嘴角, 嘴破, 潰瘍, gum, gums, brush, brushing, flossing, lip, lips, ulcer
    牙縫
  neck: |
    脖子, 頸, 頷頸, 下巴, 鎖骨, neck, jaw, chin, collarbone
    下頜, 下顎
  face: |
    臉, 面部, 腮, 舌頭, face, cheek, tongue
  wound: |
    傷口, 刀口, 切口, 縫線, 縫合, 開刀(的地方|處), 手術(的地方|部位|處), 空喙, 引流, 紗布, 敷料
    wound, incision, stitches, scar, drain, dressing, gauze, bandage, surgical site
  nose: |
    鼻, nose, nostril
  belly: |
    肚子, 肚皮, 腹部, 腹肚, stomach, belly, tummy, abdomen
  lips: |
    嘴唇, 喙唇, 口唇, 臉色, 指甲, 整張臉, lips, fingernails, face
  chest: |
    胸, 心口, 心窩, 心臟, chest, sternum, breastbone
  calf: |
    小腿, 腿肚, 腳肚, 跤肚, (一|單|左|右)(隻|邊|條|側|)(腿|腳), calf, calves, (one|left|right|lower) leg
    腳肚仔

  blood: |
    血, blood, bleed, bleeds, bleeding, bled, bloody, 鮮紅, bright red
  bleeding: |
    (流|出|冒|噴|湧|吐|咳|咯|嘔)(了|出|出來|著|)(鮮|好多|很多|一堆|大量|)(的|)血, 血(一直|不斷|不停|又|還在|在|)(流|冒|噴|湧), (都是|全是|滿是|有鮮)血
    bleeding, bleeds, blood (is |)(coming|running|pouring|dripping|flowing), (full of|filling with|fresh|red) blood
  heavy_bleeding: |
    大出血, 大量(出|吐|咳|流)血, 血流(不止|如注), (噴|吐|嘔)(了|出|)(鮮|)血, 血(用|)噴, 滿(嘴|口)(都|)(是|)(鮮|)血, (咳|吐)(出|了)(鮮血|血塊)
    (haemorrhaging|hemorrhaging|bleeding out), (coughing|coughed|spitting|vomiting|vomited|throwing|threw) (up |)(fresh |red |bright red |)(blood|clots)
  heavily: |
    大量, 很多, 好多, 超多, 一堆, 一大(口|灘|片|堆), 整(口|碗|杯|盆), 一直(流|冒|出|湧|滲|吐|在流), (不斷|不停)(地|的|)(流|冒|出|湧), 噴, 湧, (濕|浸|滲)透, 染紅, 越(流|來)越多, 到處, 滿(地|床|身)
    heavy, heavily, a lot, lots, loads, so much, badly, pouring, gushing, spurting, pumping, spraying, soaked, soaking, drenched, everywhere, (mouthful|mouthfuls), streaming, filling
  will_not_stop: |
    (止|壓|按|停|擋|堵)(不住|不了|不下來|袂牢|袂住), 流(個|)不(停|止), (沒辦法|無法)止, 不會停, 沒有停
    (wont|will not|cant|cannot|doesnt|does not|not|isnt|hasnt|couldnt) (get it to |make it |)(stop|stopping|stopped|slow|slowing)
  a_trace: |
    血絲, 一點點, 一點(血|紅), 少量, 些微, 輕微, 微微, 偶爾, 有時, 淡淡, 一絲, 小小
    a little, a bit of, tiny, slight, slightly, (streak|streaks|speck|specks|spot|spots|spotting|trace|tinge|tinged), sometimes, occasionally
  other_bleeding: |
    月經, 例假, 大姨媽, 經期, 陰道, 下面, 下身, 同房, 懷孕, 子宮, 宮頸, 痔, 肛, 大便, 便血, 尿, 鼻血, 手指, 腦出血, 眼, 痘, 刮鬍
    period, periods, vaginal, menstrual, (hemorrhoid|hemorrhoids|piles), stool, urine, nosebleed, finger, shaving, pregnant, rectal
    避孕

  cannot_breathe: |
    (不能|無法|沒辦法|沒法|不太能|快不能|袂)(呼吸|喘氣), (吸|喘|呼|透)(不到|不過|不上|不進|不了|不出)(來|去|)(空|)氣, (呼吸|喘)不(過來|了|上來|到), 氣(吸不|喘不)(進|上|過), 喘袂(過|離)
    (快|要|快要)窒息, 沒(有|)(在|)呼吸, 呼吸停, (喉嚨|氣管|氣道|呼吸道)(快|被|好像|整個|)(堵住|塞住|封住|關起來|腫到)
    (cant|cannot|can not|can barely|can hardly|unable to|struggling to|struggles to|fighting to) (breathe|breath)
    (cant|cannot|not) (get|getting|catch) (any |enough |my |his |her |)(air|breath), (not|stopped|isnt) breathing, gasping, suffocating, (im|hes|shes|is) choking
    (throat|airway) (is |feels |)(closing|blocked|swelling shut), fighting for (air|breath), (turning|going|gone) blue
    快沒氣, 憋(得|到)(臉|不行|受不了|發紫), 上不來氣, 吸不到, 透不過氣, (噎|哽)(住|到)了, no air, (cant|cannot) get any air
  short_of_breath: |
    呼吸(很|好|有點|非常|越來越|)(困難|急促|費力|吃力), (很|好|超|非常|一直|越來越)喘, 喘(得|到|不停), 咻咻
    short of breath, breathless, (trouble|difficulty) breathing, hard to breathe, stridor, wheezing
  blocked_nose: |
    鼻塞, 鼻子, 鼻炎, 口罩, 睡覺時, 打呼, through (my|the|his|her) nose, stuffy, mask, apnea, apnoea
  on_exertion: |
    爬樓梯, 運動, 跑步, 有時, 偶爾, 經常, stairs, exercise, exercising, running, sometimes
  figurative: |
    壓力, 壓得, 壓抑, 笑(到|得), 生活, 帳單, 房貸, 作業, 工作, 心情, 難過, 傷心, laughing, bills, stress, workload, heartbroken
    痛苦, 行程, 忙, 賴床, 麻醉, anaesthetic, anesthesia, my life, my world
  tracheostomy: |
    氣切, 氣管(切開|套管|造口|造瘻), 氣孔, 呼吸(管|的管), trach, trache, trachy, tracheostomy, tracheotomy, breathing tube, stoma
    套管, 內管, 氣管管, inner (tube|cannula)
  tube: |
    管, tube, line, button, cannula
  came_out: |
    (掉|脫|滑|跑|噴|飛|落|咳|彈|鬆脫)(了|)(出|落|掉|脫|下來), 掉了, (扯|拉|拔|勾|弄)(掉|出|落), 鬆脫, 落去, 不見了
    (came|come|comes|fell|fallen|popped|slipped|slid|pulled|ripped|yanked|coughed|flew|is|its|got) (right |all the way |completely |half |partly |it |)out, dislodged, displaced
    (pulled|ripped|yanked|coughed|knocked) (his|her|my|the) (trach|trache|peg|tube|ng|feeding tube|g tube|peg tube|ng tube|trach tube) out
    (came|come|comes|fell|fallen|has come) (off|loose), (coughed|pulled|knocked|ripped) (it|the tube) out, 掉在, 整(個|根|條)(掉|出來)
  moved: |
    移位, 位移, 跑掉, 變長, 刻度(不對|變|跑), 位置不對, moved, shifted, longer, coiled, slipping
  blocked: |
    (塞|堵|卡)(住|死|牢|了), 阻塞, 堵塞, 不通, 抽不(出|到), blocked, plugged, clogged, obstructed
    卡(痰|著), 吸不出, 抽袂出
  will_not_go_back: |
    (放|塞|插|裝)不(回|進)去, (cant|cannot|wont) (get it|put it|go) back
  planned: |
    什麼時候, 何時, 多久, 才能, 才可以, 可以拔, 能拔, 醫(生|師)(說|幫), 清洗, 拔掉(之後|後|以後), when (can|will|does|do), how (long|often|soon), to clean
    終於, 想拔, 醫師, 之前要, finally, for good
  accessory: |
    膠帶, 蓋子, 綁帶, 紗布, 人工鼻, 發聲閥, 牛奶, 胃液, 肉芽, tape, cap, valve, ties, dressing, filter
  blue: |
    (發|變|反|轉)(紫|黑|青|藍|紺|烏), 紫(紫|色|了), blue, bluish, purple, grey, gray
  oxygen: |
    血氧, 氧氣濃度, spo2, sats, oxygen, saturation
  low_oxygen: |
    (60~89)
  pulse: |
    心跳, 脈搏, 血壓, pulse, heart rate

  flap: |
    皮(瓣|辦|办|半|版), (補|移植|重建|接|縫)(上去|過來|上|)(的)(那|彼|這|)(一|)(塊|片|)(肉|皮|地方|舌頭|組織|部位), 補皮, 補肉, 那塊肉, 新舌頭, 重建(處|部位)
    flap, graft, (new|reconstructed|rebuilt|transplanted) (tongue|tissue|skin|part|bit|area), reconstruction
  discoloured: |
    (變|發|反|轉|偏)(成|得|)(很|有點|)(紫|黑|白|青|灰|暗|藍|烏|深|冷|涼|冰), (紫|黑|暗紅|灰|青)色, 紫紫, 黑黑, 暗紫, 蒼白, 慘白, 死白, 變色, 黑(掉|了), 顏色(變|不對|怪|不一樣|越來越|很深|很暗), 冰(冰|冷|涼), 涼涼, 沒(有|)血色, 壞死
    purple, purplish, blue, bluish, black, dusky, dark, darker, grey, gray, pale, mottled, cold, (turned|turning|gone|going|went|looks) white, (changed|changing|different) (colour|color), discoloured, discolored
  as_always: |
    本來就, 一直都, 一向, 醫(生|師)說(是|)正常, 長毛, 毛髮, always, surgeon says, hair, hairs

  fever: |
    發(高|)燒, 發熱, 高燒, 高熱, 燒(到|起來|不退), (在|又|還在)燒, 畏寒, 寒顫, 全身(發|很|好|滾)燙
    fever, feverish, febrile, high (temperature|temp), (running|got|have|has) a (temperature|temp), burning up, rigors, chills
  fever_reading: |
    (38.0~42.9)(度|°| c| degrees| celsius), (100.4~108.0)(度|°| f| degrees| fahrenheit), (三十八|三十九|四十|四十一)(度|點)
  fever_number: |
    (38.0~42.9), (100.4~108.0)
  normal_reading: |
    (35.0~37.9)(度|°| c| degrees), (體溫|燒到|只有|才|量|temp |temperature |is |only |its |of )(35.0~37.9), (is |only |its |of |temp )(96.0~100.3), (96.0~100.3)(°| f| degrees), 三十(六|七)(度|點)
  temperature: |
    (體|耳|額|腋)溫, 溫度, 量(到|起來|出來|了), 燒, temp, temps, temperature, thermometer
    量
  not_body_heat: |
    (水|室|氣)溫, 的(溫|)水, 溫水, 天氣, 外面, 牛奶, 洗澡, 泡澡, 床頭, 抬高, 角度, 高粱, 酒, water, weather, outside, bath, formula, angle, incline, room
  how_high: |
    幾度, 多少度, 以上, 超過, 算(不算|是|)發燒, what (temperature|temp|counts), how high, counts as
    注意(什麼|哪些)
  chemotherapy: |
    化療, 化學治療, 化放療, 放化療, 化疔, (打|打完)(白金|順鉑|紫杉醇), 順鉑, 卡鉑, 紫杉醇, 抗癌(針|藥), 白(血球|細胞)(很|太|偏|)低, 小紅莓
    chemo, chemotherapy, chemoradiation, chemoradiotherapy, cisplatin, carboplatin, docetaxel, 5 fu, infusion, neutropenic, neutrophils

  chest_pain: |
    (胸|胸口|胸部|心口|心臟|心窩|左胸|前胸)(突然|忽然|現在|一直|)(很|好|超|非常|劇|絞|悶|又悶又|很悶很|好悶好)(痛|疼), (胸|胸口|心口)(突然|現在|一直|在|)(痛|疼), 心絞痛發作, 心臟病發
    chest (pain|pains|hurts|is hurting|tightness|pressure), (pain|pressure|tightness) (in|across|on) (my|his|her|the) chest, having a heart attack
  crushing: |
    (石頭|東西|大象)壓, 壓(著|住|迫), 很緊, 揪, 冷汗, crushing, squeezing, tight, elephant, clutching
    vice, vise, band, heavy, weight, pressure, 悶, 絞
  for_a_long_time: |
    有時, 偶爾, 經常, 常常, 反覆, 間歇, 每次, (個|半|一|兩|幾|多)(月|年), 月經, 乳, sometimes, occasionally, for (weeks|months|years), on and off, occasional
    最近, 總是, 近期, (月|年)(1~31)(日|號), 檢查, ct
    when (i |)(cough|coughing)
  unresponsive: |
    (叫|搖|喊|拍)(都|也|)(不|袂|未)(醒|起來), 沒(有|)(意識|心跳|脈搏), 失去(意識|知覺), 不省人事, 昏(迷|倒|過去|死), 暈倒, 休克了
    unresponsive, unconscious, (wont|will not|not|isnt|doesnt) (wake|waking) up, (cant|cannot|couldnt|unable to) (wake|rouse) (him|her|dad|mum|mom|my), (wont|will not) wake, (has|just|he|she|dad|mum|mom|husband|wife) (collapsed|passed out|fainted), no pulse
    (倒|躺)在地上(不動|沒反應|起不來), 怎麼叫都(沒|不), (沒有|沒)反應了, 昏睡不醒, limp, (cant|cannot) get (him|her) to (wake|respond)
  no_response: |
    (叫|搖|拍)(他|她|)(都|也|)(沒|沒有|不)(反應|回應), 一動也不動, (not|isnt) (responding|moving)
  gastrostomy: |
    胃(造|)(瘻|廔|瘺), 胃造口, 腸造(口|瘻|廔), (肚子|肚皮|腹部)(上|)(的|那條|那根)(灌食|餵食|胃|)管, peg, g tube, gtube, j tube, gastrostomy, jejunostomy, (stomach|belly|tummy) tube
  nasogastric: |
    鼻胃管, 鼻管, 鼻飼管, 胃管, 灌食管, 餵食管, ng, ngt, nasogastric, (nose|nasal|feeding) tube

  medicine: |
    藥, 嗎啡, 安定, 普拿疼, 止痛(貼|水), 貼片, 胰島素, 布洛芬, 頭孢, 舍曲林, 膠囊, 藥丸
    pill, pills, tablet, tablets, medicine, medicines, medication, medications, meds, morphine, opioid, opioids, oxycodone, oxy, oxys, fentanyl, tramadol, codeine, painkiller, painkillers, paracetamol, tylenol, acetaminophen, ibuprofen, insulin, patches, dose, doses, antidepressants, xanax
  took: |
    (吃|吞|喝|灌|服|餵|嗑)(了|下|掉|完|光), 誤(食|服|吃|喝), took, taken, swallowed, drank, gave, given, downed
  too_many: |
    (整|一整|半|一大|大半)(瓶|罐|盒|包|排|把), 一把, (一次|一口氣)(全|都|把), (一|整)(週|星期|個月)(的|份), (10~200)(多|)(顆|粒|片), (十幾|幾十|二十|三十|四十|五十)(多|)(顆|粒|片), (兩|雙|三|好幾)倍
    too (many|much), (whole|entire) (bottle|pack|packet|box|strip), all (of |)(my|the|his|her) (sleeping |pain |)(pills|tablets), handful, a bunch, (double|triple), (10~200) (pills|tablets|of them)
    (whole|entire) (week|weeks|month|months), (10~200) (of my|mg tablets|sleeping|paracetamol|tylenol|ibuprofen|advil), twice the
  took_too_many: |
    (吃|吞|灌|喝|服|餵)(了|得)(太多|過量|過多), (吃|吞|灌|喝|服|餵)(太多|過量|過多)(了|藥|安眠藥|止痛藥|嗎啡|顆), 多(吃|灌|吞)了(好幾|很多), 重複(吃|灌|給)了
  overdosed: |
    (藥物|服藥|用藥|吃藥|嗎啡|藥)過量了, overdosed, (took|taken) an overdose
  poison: |
    農藥, 巴拉刈, 百草枯, 敵敵畏, 除草劑, 老鼠藥, 清潔劑, 漂白水, 鹽酸, 毒藥, pesticide, weedkiller, weed killer, bleach, poison, antifreeze
  usual_dose: |
    沒(有|)(效|用), 不見好, 療程, 中藥, 醫(生|師)開, 按時, as prescribed, on time
  having_stroke_or_fit: |
    (好像|可能|是不是)中風了, (全身|一直|正在|在)抽搐, 口吐白沫, 癲癇發作了, 嘴歪眼斜, having a (stroke|seizure|fit), (is|hes|shes) (seizing|convulsing|fitting)
  stroke_sign: |
    (嘴|臉|嘴巴|嘴角)歪, (半邊|一邊|單側|半身|左邊|右邊)(身體|手腳|)(無力|沒力|不能動|麻), 抽搐, (drooping|droops|drooped|slurred|slurring|seizure), one side (is |)(weak|numb)
  suddenly: |
    突然, 忽然, 剛剛, 剛才, 雄雄, 一下子, suddenly, sudden, just now, minutes ago, out of nowhere
  worsening: |
    越來越, 愈來愈, 越(腫|變)越, 變(大|嚴重), 更(腫|大), worse, bigger, growing, spreading, more swollen
  newly: |
    今天, 今早, 昨天, 昨晚, 這兩天, 新, 又, 腫起來, today, this morning, overnight, since yesterday, new
  pus: |
    膿, 黃(綠|)色(的|)(分泌物|液體), 惡臭, 發臭, pus, (yellow|green|smelly|foul|cloudy) (discharge|fluid|stuff)
  leaking: |
    流, 漏, 滲, 跑出, 冒, leaking, leaks, leak, coming (out|through|from), oozing, dripping, seeping, draining
  saliva_or_feed: |
    口水, 唾液, 牛奶, 食物, 喝的水, 乳白, saliva, spit, milk, milky, food, feed
  opened: |
    裂開, 爆開, 繃開, 破了, opened, split, come apart, gaping, burst
  swollen: |
    腫, 鼓(起|一), 脹(大|起), 變粗, swollen, swelling, swelled, puffy, bulge, bulging
    脹脹, 硬硬, 一個包, lump
  feeding: |
    灌(食|奶|牛奶|完)(的時候|時|就|都|一直|後|到一半), 一(灌|喝|吃), 邊(灌|喝|吃), (喝水|吃東西|吃飯)(就|都|一直), (during|with|after) (his |her |my |the |every |each |)(feed|feeds|feeding|feedings), (when|whenever|every time) (i|he|she|we) (drink|drinks|eat|eats|swallow|swallows|feed)
  coughing: |
    嗆, 咳, cough, coughs, coughing, coughed, choke, chokes, choking, spluttering
  delirious: |
    胡言亂語, 語無倫次, 答非所問, (認不得|不認得|認不出|不認識)(人|我|家人), 意識(混亂|不清|模糊), 神智不清, 神志不清, 譫妄了, 不知道自己在哪
    (hes|shes|he is|she is|dad is|mum is|mom is|suddenly|seems|become|became|acting) (very |really |so |)(confused|delirious|disoriented), hallucinating, (doesnt|does not) (recognise|recognize) (me|us), (doesnt|does not) know where (he|she) is, talking nonsense
    說胡話, 不認人, 胡說八道, 亂講話, 看到(不存在|沒有)的, 時間地點(都|)(搞不清|分不清), 糊塗, 糊里糊塗, muddled, (seeing|sees) things, not making (any |)sense, (new|sudden) confusion
    顛三倒四
  wishing: |
    希望(我|自己), 寧願, (wish|hope|hoping|pray) (that |)i, rather not, (sleep|asleep) and
