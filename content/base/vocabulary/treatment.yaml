# The illness, its treatment and the phases of care.
# Model-written.
concepts:
  cancer: [癌症, 癌, 罹癌, 腫瘤, 癌細胞, 惡性, cancer, tumour, tumor, carcinoma]
  oral_cancer: [口腔癌, 舌癌, 頰癌, 口癌, 頭頸癌, 牙齦癌, 唇癌, 頰黏膜癌, oral cancer, mouth cancer, tongue cancer,
    head and neck cancer, oral cavity cancer]
  illness: [生病, 病情, 疾病, 得病, 這個病, 這病, 病況, illness, disease, my condition]
  diagnosis: [診斷, 確診, 剛發現, 剛剛發現, 剛得知, 剛查出, 查出, diagnosis, diagnosed]
  stage: [分期, 第幾期, 幾期, 期別, 期數, 早期, 晚期, 末期, 中期, 第一期, 第二期, 第三期, 第四期, 三期, 四期, 二期,
    初期, what stage, which stage, staging, cancer stage, 哪一期, 哪期, 嚴不嚴重, 多嚴重, how serious, how advanced]
  cancer_type: [型態, 類型, 哪一種癌, 哪種癌, 什麼癌, 哪一型, 鱗狀, 鱗癌, 病理, pathology, squamous, what type,
    what kind of cancer, 哪一種的癌, 哪類, 種類的癌]
  metastasis: [轉移, 擴散, 蔓延, 跑到別, 跑到其他, metastasis, metastatic, spread]
  recurrence: [復發, 再發, 又長, 再長, 長回來, 再得, 再犯, 又犯, 再回來, 捲土重來, 再來一次, recurrence, recur,
    relapse, come back, came back, coming back, grow back, 再有, 又有, 又來, 再中, 復生, 再生癌, return of]
  cure: [治癒, 治好, 治得好, 治不好, 醫好, 醫得好, 醫不好, 根治, 痊癒, 斷根, 成功率, cure, curable, cured,
    success rate, 會不會好, 醫得, 治得, 好得了, 好不了]
  survival: [存活率, 存活, 生存率, 活多久, 能活, 可以活, 活幾年, 壽命, 會死, 會不會死, 剩多久, 多少時間, survival,
    survive, life expectancy, how long will i live, going to die, 還有多久, 撐多久, 活得]
  hopeless_case: [沒救, 有救, 救治, 沒希望, 沒得醫, 無藥可, 絕症, 等死, terminal, any hope, no hope]
  outlook: [預後, prognosis, outlook]
  chance: [機率, 幾率, 概率, 機會, 可能性, 風險, 比例, 幾成, chance, odds, risk, probability, rate, how likely]
  guarantee: [保證, 百分之百, 就不會再, guarantee]
  cause: [為什麼會得, 怎麼會得, 為何會得, 為什麼得, 為啥會得, 病因, 成因, 致癌, 危險因子, 害的, 為什麼是我, 怎麼得,
    why did i get, why me, risk factor, 怎麼會中, 為什麼會中, 怎會得, 為何得, 為啥得, 咋得, what caused,
    how did i get, 得病原因, 罹癌原因, 生病原因, 癌的原因, causes cancer, causes oral cancer, causes mouth cancer,
    cause of]
  contagion: [傳染, 傳給, 感染給, 過給, 共用, 分開吃, 分開洗, 公筷, 碗筷, contagious, infectious, catch it, catch my,
    catch this, pass it, give it to, catching, 傳人, 傳播, 會過人, 同桌, 一起吃, 傳到, spread to my]
  heredity: [遺傳, 基因, 家族史, 下一代, 也會得, 也得, hereditary, inherit, genetic, run in families,
    run in the family, gene, 傳給下一代, 傳下去, 家族]
  prevention: [預防, 防止, 避免, 防範, 降低, prevent, avoid]
  treatment: [治療, 療程, 醫治, 療法, 治, treatment, treat, therapy]
  refusing_treatment: [不治療, 不接受治療, 不想治, 不要治, 不去治, 不治, 放著不管, 不管它, 不處理, 拒絕治療, 不醫,
    放棄治療, no treatment, refuse treatment, without treatment, untreated, don't get treatment, don't have treatment,
    不理它, 不去管, 不管他, 拖著, 都不做, 不去醫, 順其自然, do nothing, leave it]
  options: [選項, 治療方式, 治療方法, 治療選擇, 方案, 唯一, 別的方法, 其他方法, 別的辦法, 其他辦法, 其他選擇,
    別的選擇, 替代, 除了, 哪種治療, option, alternative, only way, other way, 哪種療法, 哪一種治療, 什麼治療, 怎麼治,
    怎麼醫, 治療建議, which treatment, best treatment]
  necessity: [一定要, 一定得, 必須, 非得, 非要, 必要, 可以不, 能不能不, 可不可以不, 能不, 不開, 不做, 不要做, 一定,
    非, have to, must, necessary, really need, skip]
  surgery: [手術, 開刀, 動刀, 挨刀, 切除, 切掉, 割掉, 刀, 不開, surgery, operation, operate, op, surgical, resection,
    glossectomy, mandibulectomy, maxillectomy]
  extent: [範圍, 切多少, 切多大, 切掉多少, 切哪, 割多少, 多大, 拿掉多少, 怎麼開, extent, how much will they, 切掉,
    切哪裡, 切到, 割掉, 切舌頭, 要切]
  radiotherapy: [放射治療, 放射線治療, 放療, 電療, 放射線, 放射, 照光, 照射, 電完, 化放療, 放化療, 鈷六十,
    radiotherapy, radiation, radiation therapy, radio, rt, ccrt, chemoradiation, chemoradiotherapy, 要電, 去電,
    開始電, 電到, 電過, 在電, 被電, 電幾次, 電多久, 電的, 烤電, zap, 放射性, 螺旋刀, 銳速刀, 弧形刀, imrt, vmat,
    tomotherapy]
  chemotherapy: [化學治療, 化療, 化放療, 放化療, 順鉑, 化學藥物, chemotherapy, chemo, cisplatin, ccrt, chemoradiation,
    chemoradiotherapy, 打藥, 小紅莓, 化學針, 打化療, 口服化療, 卡鉑, 白金化療, 紫杉醇, 歐洲紫杉醇, 剋癌易, 友復膠囊,
    carboplatin, fluorouracil, 5 fu, docetaxel, taxotere, paclitaxel, taxol, ufur, methotrexate]
  targeted_therapy: [標靶, 靶向, 爾必得舒, targeted, cetuximab, erbitux]
  immunotherapy: [免疫治療, 免疫療法, 免疫藥, immunotherapy, pembrolizumab, keytruda, nivolumab, 吉舒達, 保疾伏,
    細胞治療, opdivo]
  immunity: [免疫力, 抵抗力, immunity, immune system]
  port: [人工血管, 輸液港, 靜脈港, 港座, picc, port, port a, portacath, central line, 埋管, 埋一個, 埋在胸, 胸口埋,
    化療管, 化療座, 植入]
  drip: [點滴, 打點滴, 輸液, 吊水, 掛水, 吊瓶, 營養針, 靜脈營養, intravenous, iv drip, iv fluids, 白蛋白]
  vaccine: [疫苗, 預防針, 流感針, 接種, vaccine, vaccination, vaccinated, jab, flu shot, booster, immunisation,
    打針預防, 肺炎鏈球菌, 流感疫苗, 新冠疫苗, 帶狀皰疹疫苗, 皮蛇疫苗, 肺炎疫苗, flu vaccine, flu jab, covid vaccine,
    covid jab, shingles vaccine, pneumonia vaccine, pneumococcal]
  addiction: [成癮, 上癮, 依賴, 戒不掉, 癮, 越吃越重, addicted, addiction, addictive, dependent, hooked]
  dose: [劑量, 幾顆, 幾毫克, 毫克, 幾粒, 幾錠, dose, dosage, mg, milligram]
  anaesthesia: [麻醉, 全麻, 麻藥, anaesthetic, anesthesia, anaesthesia]
  tests: [檢查, 檢驗, 抽血, 驗血, 斷層, 核磁, 磁振, 正子, 超音波, 切片, 活檢, 掃描, 內視鏡, x光, test, scan, biopsy,
    mri, ct, pet scan, x ray, blood test, 照片子, 拍片, 片子, 拍片子, 照相檢查, 骨掃描, 驗, 檢查項目, 電腦斷層,
    核磁共振, 磁振造影, 顯影劑, 骨頭掃描, ultrasound, pet ct, contrast dye, cat scan, endoscopy]
  follow_up: [追蹤, 回診, 複診, 復診, 複查, 復查, 隨訪, 回醫院, 回去看, 回來看, follow up, check up, checkup, 回門診,
    定期檢查, 定期回, 再回去]
  admission: [住院, 入院, 住幾天, 住多久, 住醫院, hospital stay, stay in hospital, stay in the hospital, admitted,
    inpatient, be in hospital, 醫院住, 待幾天, 待多久]
  going_home: [出院, 回家, 在家, 居家, discharged, go home, at home]
  hospital: [醫院, 院所, hospital, clinic]
  doctor: [醫生, 醫師, 大夫, 主治, doctor, surgeon, oncologist, physician]
  nurse: [護理師, 護士, 個管師, 護理人員, nurse]
  care_team: [醫療團隊, 醫護, 團隊, care team, medical team]
  specialty: [其他科, 別科, 別的科, 哪一科, 哪科, 會診, 轉診, specialist, referral]
  dentist: [牙醫, 牙科, 洗牙, dentist]
  extraction: [拔牙, extraction]
  dentures: [假牙, 義齒, denture, false teeth, 閉孔器, 贗復, 牙橋, obturator]
  braces: [矯正, 排列, 牙套, 不整齊, braces]
  tooth_decay: [蛀牙, 齲齒, 塗氟, 含氟, cavities, tooth decay, fluoride, 氟膠, 氟托, 氟化物, 牙結石, caries, duraphat,
    prevident]
  brushing: [刷牙, 牙刷, 牙膏, 牙線, brush, toothbrush, toothpaste, floss, 潔牙, 牙間刷, 沖牙機, 舒酸定, 高露潔,
    waterpik, water flosser, interdental, sensodyne, colgate]
  rinsing: [漱口, 漱, rinse, gargle]
  mouth_care: [口腔衛生, 口腔護理, oral hygiene]
  wound: [傷口, 刀口, 切口, 創口, 創面, 傷處, wound, incision]
  wound_care: [傷口照護]
  dressing: [換藥, 敷料, 包紮, 擦藥, 上藥, 消毒, dressing, bandage, 換紗布, 紗布怎麼換, 人工皮, 泡棉敷料, 親水性敷料,
    防水敷料, 銀離子敷料, 防水貼, ok繃, 繃帶, 美皮蕾, 多愛膚, 愛康膚, duoderm, comfeel, tegaderm, opsite, mepilex,
    mepitel, mepore, allevyn, aquacel, kaltostat, jelonet, xeroform, primapore, melolin, hydrocolloid, alginate,
    band aid, bandaid, elastoplast]
  gauze: [紗布, 紗布球, 棉球, 棉花, 紗球, 填塞, 一球, 一團, 一坨, gauze, packing, bolster, 那坨, 那團, 那球, 塞的,
    塞著, 棉紗]
  stitches: [縫線, 拆線, 縫合, 線頭, 縫的線, 線, stitch, suture, staple]
  drain: [引流管, 引流, 引流球, 血水管, 小球, drain, drainage, 血水袋, 血水球, 引流袋, 引流瓶, 小瓶子]
  flap: [皮瓣, 補肉, 補的肉, 移植的肉, 那塊肉, 移植, flap, 接上去的肉, 接的肉, 補上去, 貼的肉, 縫上去的肉, 挖肉]
  graft: [植皮, 補皮, 補的皮, 皮膚移植, skin graft, graft, 補一塊, 貼皮, 植的皮]
  donor_site: [取皮, 供皮, 割皮, 取肉, 拿皮, 捐皮, 供區, 皮的地方, 肉的地方, donor site, donor, took skin,
    took the skin, skin was taken, 取皮瓣, 取骨, 供皮區]
  reconstruction: [重建, 修復, 修補, 整形, reconstruction, reconstructive, rebuild, plastic surgery]
  shrinking: [收縮, 縮, 萎縮, 縮小, shrink, contract]
  healing: [癒合, 愈合, 長好, 收口, 好得快, 好快一點, 快點好, heal, healing]
  recovery: [恢復, 康復, 復原, 復元, 休養, 好起來, 會好, 變好, 好轉, recover, recovery, get better]
  tube: [管子, 管路, 插管, tube, 體外管, 另外管]
  nasogastric: [鼻胃管, 胃管, 鼻管, 鼻飼管, 鼻飼, nasogastric, ng tube, ng, 鼻子的管, 鼻子那條, 鼻子這條, 鼻子插,
    nose tube, nasal tube, ryles tube, ngt]
  gastrostomy: [胃造口, 胃造廔, 胃造瘻, 胃造瘺, 胃廔, 造口, 造瘻, gastrostomy, peg, g tube, 肚子的管, 肚子上的管,
    肚子打洞, 胃打洞, stomach tube, 胃造口管, 胃造廔管, 胃造瘻管, 腸造廔, 空腸造口, peg tube, peg stoma,
    stomach stoma, gastrostomy stoma, g tube stoma, j tube, jejunostomy, mic key, tummy tube]
  tube_feeding: [管灌, 灌食, 管餵, 灌, 餵食管, 灌奶, 營養管, 鼻飼, tube feed, feeding tube, feed, 用灌的, 打管子,
    灌牛奶]
  removal: [拔, 拔掉, 拔除, 移除, 拿掉, 拆掉, 取出, 拿出來, 拿下, 拆, 封起來, 拔管, 關掉, remove, removal, take out,
    taken out, come out, get rid, pull, 能拿, 可以拿, 能不能拿, 何時拿, 才能拿, 不用插, 不用放, 拿走, 取下, 撤掉]
  dislodged: [脫落, 滑脫, 掉出來, 滑出, 跑出來, 鬆脫, 扯掉, 脫出, fell out, fall out, slip, dislodge, came out]
  insertion: [安裝, 裝, 插, 放置, 置入, insert, put in, fitted]
  replacing: [更換, 換一次, 多久換, 換管, 換新, replace]
  permanence: [一輩子, 永久, 永遠, 終身, 長期, 一直都會, permanent, forever, for life, for good, rest of my life,
    long term, 一直這樣, 都這樣, 一直帶著, 一直插著]
  cleaning: [清潔, 清洗, 衛生, 乾淨, 洗, 清理, clean, hygiene, wash, 清]
  caring: [照顧, 照護, 護理, 保養, 照料, 保護, 顧, look after, care for, take care, protect]
  lotion: [保養品, 乳液, 乳霜, 藥膏, 蘆薈, 凡士林, 保濕, 擦什麼, 塗什麼, 抹什麼, 擦, 塗, 抹, cream, lotion,
    moisturiser, moisturizer, ointment, aloe, 理膚寶水, 舒特膚, 雅漾, vaseline, petroleum jelly, aquaphor, cetaphil,
    cerave, aveeno, e45, biafine, cavilon, emollient]
  rehabilitation: [復健, 復建, 康復訓練, 訓練, 練習, 練, rehabilitation, rehab, practise, practice, training]
  therapist: [治療師, 語言治療, therapist, speech therapy, 語言治療師, 職能治療, speech therapist,
    speech and language, slp, slt, occupational therapy]
  physiotherapy: [物理治療, 物理治療師, 復健師, 理療, 教練, physiotherapy, physio, physiotherapist, physical therapy,
    physical therapist, 復健老師, 康復師, 復健科, 體適能]
  exercise: [運動, 鍛鍊, 鍛煉, 健身, 散步, 跑步, 慢跑, 爬山, 瑜珈, 瑜伽, 太極, 重訓, 打球, 體操, exercise, workout,
    work out, sport, gym, walk, jog, yoga, 走走, 走一走, 動一動, 活動筋骨, 健走, 快走, 跳舞, 廣場舞, 氣功, 做操, 伸展,
    stretch, cycling, running, 出去走, 伸展操]
  palliative: [安寧, 緩和醫療, 臨終, hospice, palliative, 安寧病房, 善終, end of life, comfort care]
  before: [前, 之前, 以前, 前夕, before, prior]
  not_yet: [還沒, 還未, 尚未, 等著, 等待, 即將, 快要, 準備要, 下週, 下周, 下禮拜, 下星期, 下個月, 明天, waiting,
    not yet, haven't, upcoming, scheduled, next week, next month, tomorrow]
  after: [後, 之後, 以後, 完, 過後, after, since, following, post]
  ago: [天前, 週前, 周前, 星期前, 禮拜前, 月前, 上個月, 上週, 上周, 上禮拜, 上星期, 剛做, 剛動, 做過, 做了, ago,
    last week, last month, days ago, 天了, 週了, 個月了, 禮拜了]
  during: [期間, 正在, 過程中, 當中, 在做, 在打, during, undergoing, 的時候, 治療中]
  finished: [結束, 都做完, finished, completed, ended, 做完了]
  before_surgery: [術前, 還沒開, 還沒開始治療, 治療還沒開始, 治療前, pre op, preop, preoperative, before treatment,
    haven't had surgery, not had surgery, 還沒手術, 還沒開刀, 沒開刀]
  after_surgery: [術後, 開完, 開過刀, 剛開刀, 刀開完, 剛手術, 手術後, 剛出院, post op, postop, postoperative,
    recovering from surgery, had surgery, had my surgery, had an operation, had my operation, had the operation,
    had the surgery, 做完手術, 動完手術, 動完刀, 手術做完, 開刀完, just had surgery, 開完刀]
  chemoradiation: [having radiotherapy, having chemo, having chemotherapy, having radiation, on chemo,
    on chemotherapy, getting radiation, getting chemo, in radiotherapy, 電療中, 放療中, 化療中, 化療時, 放療時, 電療時]
  survivorship: [存活期, 追蹤期, 治療完, 療程結束, 治療都, 定期追蹤, survivor, survivorship, remission, 都做完了,
    都結束了]
  duration: [多久, 多長, 幾天, 幾週, 幾周, 幾個月, 多少天, 幾年, how long, how many days, how many weeks, 幾個禮拜,
    幾個星期, 幾禮拜, 多少時間]
  frequency: [幾次, 多久一次, 多少次, 次數, 頻率, 一次, how often, how many times, how many sessions]
  start: [開始, start, begin]
  when: [什麼時候, 甚麼時候, 何時, 啥時, 幾時, 哪時, 哪天, when]
  definition: [是什麼, 什麼是, 什麼意思, 是啥, 啥意思, 是甚麼, 是幹嘛, 什麼東西, what is, mean]
  why: [為什麼, 為何, 為啥, 幹嘛, 為甚麼, why, 原因, cause]
  precaution: [注意, 小心, 留意, 禁忌, 注意事項, watch out, watch for, careful, precaution]
  effect: [影響, affect, impact]
  effectiveness: [效果, 有效, 有用, 療效, 成效, 沒效, effective, effectiveness, 有沒有用, 有幫助, 管用]
  speed: [速度, 太快, 很快, 快一點, 多快, speed, too fast, quickly]
  slowness: [慢, 很久, 好久, 緩慢, slow, slowly]
  progress: [進展, 進步, 進度, 起色, progress]
  worsening: [惡化, 變差, 越來越差, 越來越不好, 變嚴重, 變糟, worse, worsen, deteriorate]
  plan_change: [計畫改, 計劃改, 改來改去, 變動, 改計畫, 換藥物, 計畫要改, 一直改, 一直變, 又改, 又要改, plan changed,
    plan keeps]
  information: [資料, 衛教, 手冊, 書, 影片, 視頻, 網站, 資訊, 單張, leaflet, booklet, book, website, video,
    information]
  also_getting: [也中, 也會中, 也得, 也會得, 也生, 也罹患, 也會有, get it too, also get, get this, get it]
  preparing: [準備, prepare]
  changing_plan: [改, 換, 更改, 調整, 變更, switch]
  any_tube: [管]
  flushing: [沖管, 沖洗管, flush]
  syringe: [空針, 針筒, 灌食器, 灌食空針, 注射器, syringe]
  feed_residual: [反抽, 回抽, 殘餘量, 胃殘餘, 沒消化, gastric residual]
  feeding_pump: [灌食袋, 灌食機, 灌食幫浦, feeding pump, feeding bag, gravity bag, bolus]
  tube_marking: [刻度, 記號, 外露長度, tube length, ph paper, ph strip]
  storage: [保存, 存放, 冷藏, 開封, 開罐, 隔夜, 過期, 冰箱, fridge, refrigerate, storage, expired]
  warming: [加溫, 加熱, 隔水加熱, 微波, warm up, reheat, microwave]
  mouthwash: [漱口水, mouthwash, 漱口藥水, 漱口液, 漱口劑, 李施德霖, 德恩奈, 寶馬生, 速可淨, 歐樂漱口水, 氯己定,
    洗必泰, 得伏寧, 康多普, mouth wash, mouth rinse, oral rinse, listerine, chlorhexidine, corsodyl, peridex,
    parmason, difflam, benzydamine, tantum, caphosol, mugard, peroxyl, magic mouthwash]
  saline: [食鹽水, 生理食鹽水, 鹽水, 小蘇打, 蘇打水, saline, salt water, saltwater, baking soda, bicarbonate]
  swab: [棉棒, 棉花棒, 棉枝, 海綿棒, 海棉棒, 海綿牙刷, 潔牙棒, swab, cotton bud, q tip, toothette, mouth sponge]
  dental_implant: [植牙, 種牙, implant, 人工牙根, dental implant, tooth implant]
  antiseptic: [優碘, 碘酒, 碘伏, 必達定, 雙氧水, 白藥水, 紅藥水, 紫藥水, antiseptic, iodine, povidone, betadine,
    hydrogen peroxide, savlon, dettol]
  wound_ointment: [抗生素藥膏, 消炎藥膏, 新黴素, 金黴素, 欣黴素, 使立復, 燙傷藥膏, 紫雲膏, antibiotic ointment,
    antibiotic cream, neomycin, neosporin, polysporin, bacitracin, mupirocin, bactroban, fucidin, silvadene,
    flamazine]
  tape: [膠帶, 透氣膠帶, 紙膠, 膠布, 鼻貼, 宜拉膠帶, tape, micropore, hypafix, adhesive]
  scar_product: [美容膠, 美容膠帶, 免縫膠帶, 除疤, 疤痕貼, 疤痕凝膠, 矽膠片, 倍舒痕, 喜療瘀, 美皮豐, silicone gel,
    silicone sheet, steri strip, dermatix, mederma, mepiform, kelo cote, bio oil]
  supplies: [用品, 醫療用品, 醫材行, 醫療器材行, 杏一藥局, 維康藥局, medical supplies, care supplies,
    dressing supplies]
  hot_pack: [熱敷, 溫敷, 熱水袋, 暖暖包, 電毯, 熱毛巾, hot pack, heat pack, heating pad, heat pad, warm compress,
    hot compress, hot water bottle]
  ice_pack: [冰敷, 冷敷, 冰袋, 冰枕, ice pack, cold pack, cold compress]
  leg_flap: [腓骨, 腓骨皮瓣, 大腿皮瓣, 小腿皮瓣, 腿部皮瓣, fibula, fibular, leg flap, thigh flap, alt flap]
  arm_flap: [前臂皮瓣, 手臂皮瓣, forearm flap, arm flap, radial flap]
  bulky: [很厚, 太厚, 好厚, 肥厚, 臃腫, 很大塊, 太大塊, bulky, too big]
  hairy: [長毛, 除毛, hairy, grow hair]
  revision_surgery: [修皮瓣, 皮瓣修整, 修整手術, 修薄, 削薄, 修疤, 二次重建, debulk, revision surgery, flap revision,
    scar revision, thin my flap, thin the flap]
  jaw_plate: [鋼板, 骨板, 鈦板, 鈦合金, 鋼釘, 骨釘, 螺絲, metal plate, jaw plate, titanium, plate in my jaw,
    plate and screws, screw]
  lymph_nodes: [淋巴, 淋巴結, 淋巴腺, lymph, lymph node, lymph gland, node]
  neck_dissection: [廓清, 頸廓清, 頸部廓清, 淋巴廓清, 淋巴結廓清, 清淋巴, 淋巴清除, 淋巴清掃, neck dissection]
  intensive_care: [加護病房, 加護中心, 重症病房, icu, itu, intensive care, high dependency]
  ward: [病房, 普通病房, 一般病房, ward]
  packing_for_hospital: [住院用品, 要帶什麼, 帶哪些, 行李, 打包, hospital bag, what to pack, what to bring,
    should i pack, should i bring]
  pathology_report: [病理報告, 切片報告, 切緣, 安全邊界, 分化不良, pathology report, biopsy result, histology, margin,
    tnm]
  results: [報告, 看報告, 檢查結果, 檢驗結果, 健康存摺, result, test report]
  radiotherapy_mask: [固定面具, 模具, 電療定位, 放療定位, 模擬攝影, 定位線, radiotherapy mask, radiation mask,
    mesh mask, planning scan, simulation]
  radioactivity: [輻射, 輻射線, 幅射, radioactive, give off radiation]
  proton_therapy: [質子, proton, 重粒子, 硼中子, carbon ion, bnct]
  clinical_trial: [臨床試驗, 人體試驗, 新藥, 新療法, clinical trial, drug trial, experimental, new treatment]
  second_opinion: [第二意見, second opinion, 第二醫療意見, 換醫生, 換醫師, 換醫院, 別家醫院, 轉院, another doctor,
    another hospital, change doctor]
  advance_directive: [預立醫療, 預立醫療決定, 病人自主, 放棄急救, 不急救, 不要急救, 醫療委任, advance directive,
    advance decision, advance care plan, living will, dnr, do not resuscitate]
  emergency: [急診, 掛急診, 救護車, 緊急狀況, 危險徵兆, 警訊, emergency, emergency room, ambulance, warning sign,
    red flag, urgent]
  contacting_team: [聯絡, 連絡, 聯繫, 打電話, 諮詢專線, who to call, when to call, should i call, who do i call,
    contact, out of hours]
  booking: [掛號, 預約, 改約, 門診時間, 看診時間, 門診表, 改時間, 改期, 看診號碼, appointment, reschedule, 約診, 改掛,
    取消門診, 網路掛號, rebook]
  tongue_exercise: [舌操, 健口操, 口腔運動, 口腔操, oral motor]
  jaw_exercise: [張口運動, 張口練習, 張口訓練, 張口復健, 張嘴練習, 開口運動, 開口訓練, 張口器, 開口器, 壓舌板,
    therabite, orastretch, tongue depressor, jaw stretcher]
  swallowing_therapy: [吞嚥攝影, 吞嚥檢查, 吞嚥評估, swallow study, swallow test, videofluoroscopy, barium swallow,
    mendelsohn, masako]
  communication_aid: [溝通板, 溝通卡, 字卡, 圖卡, 白板, 寫字板, 筆談, 用寫的, 比手畫腳, 手勢, 文字轉語音,
    文字轉語音app, communication board, picture card, whiteboard, writing board, pen and paper, gesture,
    text to speech, text to speech app]
  massage: [按摩, 指壓, 筋膜槍, 腳底按摩, 整脊, 整骨, massage, reflexology, chiropractor]
  swimming: [游泳, swim, 泳池, 游泳池, 玩水, 潛水, swimming pool, snorkel]
  hot_spring: [溫泉, 泡湯, 三溫暖, 蒸氣室, 烤箱浴, hot spring, sauna, steam room, hot tub, jacuzzi, spa, onsen]
  stairs: [樓梯, 爬樓梯, 上下樓, stair, upstairs]
  walking_aid: [拐杖, 柺杖, 助行器, 跛腳, crutch, walking stick, walking frame, zimmer, limp]
implies:
  oral_cancer: [cancer]
  recurrence: [follow_up]
  cure: [outlook]
  survival: [outlook]
  hopeless_case: [outlook]
  outlook: [follow_up]
  surgery: [treatment]
  radiotherapy: [treatment, chemoradiation]
  chemotherapy: [treatment, chemoradiation]
  targeted_therapy: [treatment]
  immunotherapy: [treatment]
  doctor: [care_team]
  nurse: [care_team]
  dentist: [teeth]
  extraction: [teeth]
  dentures: [teeth]
  braces: [teeth]
  tooth_decay: [teeth]
  brushing: [mouth_care, teeth]
  rinsing: [mouth_care]
  wound: [wound_care]
  dressing: [wound_care]
  gauze: [wound_care]
  stitches: [wound_care]
  drain: [wound_care]
  flap: [wound_care, reconstruction]
  graft: [wound_care, reconstruction]
  donor_site: [wound_care]
  nasogastric: [tube_feeding, tube]
  gastrostomy: [tube_feeding, tube]
  therapist: [rehabilitation]
  physiotherapy: [rehabilitation]
  after_surgery: [surgery]
  flushing: [tube_feeding]
  feed_residual: [tube_feeding]
  feeding_pump: [tube_feeding]
  mouthwash: [rinsing]
  dental_implant: [dentures]
  antiseptic: [dressing, medicines]
  wound_ointment: [lotion, medicines]
  scar_product: [scar]
  leg_flap: [flap, donor_site, leg]
  arm_flap: [flap, donor_site, arm]
  revision_surgery: [reconstruction]
  jaw_plate: [jaw, reconstruction]
  neck_dissection: [lymph_nodes, neck, surgery]
  intensive_care: [admission]
  ward: [hospital]
  packing_for_hospital: [admission, preparing]
  pathology_report: [results, cancer_type]
  results: [tests]
  radiotherapy_mask: [radiotherapy]
  radioactivity: [radiotherapy]
  proton_therapy: [radiotherapy]
  clinical_trial: [treatment]
  second_opinion: [specialty]
  advance_directive: [palliative]
  contacting_team: [care_team]
  booking: [follow_up]
  tongue_exercise: [rehabilitation, tongue]
  jaw_exercise: [rehabilitation, mouth_opening]
  swallowing_therapy: [rehabilitation, swallowing]
  communication_aid: [speech]
  swimming: [exercise]
  hot_spring: [bathing]
  stairs: [mobility]
  walking_aid: [mobility]
pairs:
  cause: [[cancer, why], [oral_cancer, why]]
  heredity: [[children, also_getting]]
  options: [[treatment, decision]]
  extraction: [[teeth, removal]]
  mouth_care: [[mouth, cleaning], [mouth, caring]]
  gauze: [[mouth, blocked]]
  drain: [[bleeding, tube]]
  nasogastric: [[nose, tube], [nose, any_tube]]
  gastrostomy: [[belly, tube], [belly, any_tube]]
  before_surgery: [[surgery, before], [surgery, not_yet]]
  after_surgery: [[surgery, after], [surgery, ago]]
  chemoradiation: [[radiotherapy, during], [chemotherapy, during]]
  survivorship: [[treatment, finished], [radiotherapy, finished], [chemotherapy, finished]]
  plan_change: [[treatment, changing_plan]]
  neck_dissection: [[lymph_nodes, removal], [lymph_nodes, surgery]]
  tongue_exercise: [[tongue, exercise], [tongue, rehabilitation], [lips, exercise], [lips, rehabilitation]]
  jaw_exercise: [[jaw, exercise], [jaw, rehabilitation], [mouth_opening, exercise], [mouth_opening, rehabilitation]]
  swallowing_therapy: [[swallowing, rehabilitation], [swallowing, exercise], [swallowing, treatment],
    [swallowing, therapist]]
