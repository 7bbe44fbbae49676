# Medicines by class, with generic names and Taiwanese, US and UK brands.
# Model-written.
concepts:
  medicines: [藥, 藥物, 吃藥, 用藥, 服藥, 藥丸, 藥品, medicine, medication, drug, pill, tablet, meds, 西藥, 成藥,
    處方藥, 藥錠, 錠劑, 膠囊, 藥水, 藥粉, 藥袋, 處方, capsule, prescription, over the counter, otc]
  painkiller: [止痛藥, 止痛, 止疼, 止疼藥, 嗎啡, 鎮痛, 鴉片, 普拿疼, painkiller, pain killer, pain relief,
    pain medicine, pain medication, pain meds, pain pill, morphine, opioid, analgesic, paracetamol, fentanyl, 止痛針,
    止疼片, 吩坦尼, 痛藥, 乙醯胺酚, 對乙醯氨基酚, 撲熱息痛, 泰諾, 必理痛, 斯斯解痛, 退燒藥, 及通安, 曲馬多, 特拉嗎竇,
    舒痛停, 可待因, 羥考酮, 疼始康定, 奧諾美, 美施康定, 默痛舒, 平舒疼, 舒免疼, 丁基原啡因, 芬太尼, 嗎啡水, 類鴉片,
    acetaminophen, panadol, tylenol, calpol, scanol, tramadol, tramal, ultram, ultracet, tramacet, zydol, codeine,
    co codamol, cocodamol, solpadeine, dihydrocodeine, oxycodone, oxycontin, oxynorm, percocet, hydrocodone, vicodin,
    norco, hydromorphone, dilaudid, jurnista, oramorph, zomorph, sevredol, ms contin, mst, buprenorphine, temgesic,
    painkyl, methadone, tapentadol, opiate, narcotic, pain tablet, pain reliever]
  pain_patch: [止痛貼, 止痛貼片, 嗎啡貼, 嗎啡貼片, 吩坦尼貼片, 芬太尼貼片, 穿皮貼片, pain patch, fentanyl patch,
    morphine patch, opioid patch, buprenorphine patch, durogesic, duragesic, butrans, transtec, matrifen]
  anti_inflammatory: [布洛芬, ibuprofen, naproxen, 消炎止痛藥, 消炎止痛, 非類固醇, 伊普芬, 芬必得, 希樂葆, 萬克適,
    服他寧, 克他服寧, 扶他林, 待克菲那, 雙氯芬酸, 博疏痛, 骨敏捷, 萘普生, nsaid, anti inflammatory, advil, motrin,
    nurofen, brufen, aleve, naprosyn, diclofenac, voltaren, voltarol, cataflam, celecoxib, celebrex, etoricoxib,
    arcoxia, meloxicam, mobic, ketorolac, toradol, mefenamic, ponstan]
  nerve_painkiller: [神經痛藥, 神經止痛藥, 利瑞卡, 鎮頑癲, 加巴噴丁, 普瑞巴林, 千憂解, gabapentin, neurontin,
    pregabalin, lyrica, amitriptyline, nortriptyline, duloxetine, cymbalta]
  antibiotic: [抗生素, 消炎藥, antibiotic, amoxicillin, 抗菌藥, 盤尼西林, 青黴素, 安莫西林, 阿莫西林, 安滅菌,
    萬博黴素, 頭孢, 克林黴素, 紅黴素, 四環黴素, 萬古黴素, 日舒錠, 速博新, 可樂必妥, 甲硝唑, penicillin, amoxil,
    augmentin, co amoxiclav, curam, unasyn, flucloxacillin, cephalexin, cefalexin, keflex, cefuroxime, clindamycin,
    cleocin, dalacin, metronidazole, flagyl, azithromycin, zithromax, z pak, clarithromycin, erythromycin,
    doxycycline, ciprofloxacin, cipro, ciproxin, levofloxacin, levaquin, cravit, vancomycin, bactrim, baktar]
  antifungal: [抗黴菌藥, 黴菌藥, 制黴菌素, 寧司泰定, 滅菌靈, 泰復肯, 氟康唑, antifungal, nystatin, nystan, mycostatin,
    fluconazole, diflucan, miconazole, daktarin, clotrimazole]
  diabetes_medicine: [降血糖藥, 二甲雙胍, metformin, 血糖藥, 降糖藥, 糖尿病藥, 糖尿病的藥, 庫魯化, 佳糖維, 捷糖穩,
    糖漸平, 高糖優適, 恩排糖, 福適佳, 瑪爾胰, 岱蜜克龍, 愛妥糖, 醣祿, 胰妥讚, 胰妥善, 易週糖, 瑞倍適, 猛健樂,
    diabetes medicine, diabetes medication, diabetes pill, diabetes tablet, glucophage, gliclazide, diamicron,
    glimepiride, amaryl, glipizide, glyburide, sitagliptin, januvia, janumet, linagliptin, trajenta, tradjenta,
    galvus, empagliflozin, jardiance, dapagliflozin, forxiga, farxiga, pioglitazone, actos, acarbose, glucobay,
    semaglutide, ozempic, rybelsus, victoza, trulicity, mounjaro]
  insulin: [胰島素, insulin, 蘭德仕, 糖德仕, 諾和瑞, 諾和密斯, 諾胰保, 優泌樂, lantus, toujeo, glargine, levemir,
    tresiba, novorapid, novolog, novomix, humalog, humulin]
  blood_pressure_medicine: [降壓藥, 血壓藥, 降血壓藥, 高血壓藥, 血壓的藥, 脈優, 得安穩, 易安穩, 可悅您, 安普諾維,
    雅脈, 舒脈康, 必康平, 博脈舒, 康肯, 恩特來, 天諾敏, 達利全, 冠達悅, 普心寧, 氨氯地平, 利尿劑, 來適泄,
    blood pressure medicine, blood pressure medication, blood pressure pill, blood pressure tablet,
    blood pressure meds, bp meds, bp tablet, bp pill, antihypertensive, amlodipine, norvasc, istin, nifedipine,
    adalat, felodipine, diltiazem, lisinopril, zestril, ramipril, tritace, enalapril, perindopril, losartan, cozaar,
    valsartan, diovan, exforge, irbesartan, aprovel, candesartan, olmesartan, olmetec, sevikar, telmisartan, micardis,
    bisoprolol, concor, atenolol, tenormin, metoprolol, lopressor, propranolol, inderal, carvedilol, beta blocker,
    ace inhibitor, diuretic, water pill, water tablet, furosemide, lasix, hydrochlorothiazide, indapamide,
    bendroflumethiazide]
  blood_thinner: [抗凝血, 抗凝, 阿斯匹靈, 阿司匹林, 華法林, warfarin, aspirin, blood thinner, anticoagulant, 抗凝血藥,
    抗凝血劑, 抗凝劑, 抗血小板, 抗血小板藥, 抗血栓, 通血路, 通血管的藥, 薄血藥, 阿斯匹林, 阿司匹靈, 伯基, 保栓通,
    百無凝, 抑凝安, 普達錠, 可邁丁, 可化凝, 歐服寧, 拜瑞妥, 艾必克凝, 普栓達, 里先安, 肝素, 克立生, 氯吡格雷,
    antiplatelet, blood thinning, bokey, ecotrin, baby aspirin, coumadin, jantoven, clopidogrel, plavix, ticagrelor,
    brilinta, brilique, prasugrel, cilostazol, rivaroxaban, xarelto, apixaban, eliquis, dabigatran, pradaxa, edoxaban,
    lixiana, savaysa, heparin, enoxaparin, clexane, lovenox, dalteparin, fragmin]
  usual_medicine: [慢性病藥, 慢性病的藥, 慢性藥, 原本的藥, 原來的藥, 平常的藥, 平常吃的藥, 長期用藥, 心臟藥, 痛風藥,
    血脂藥, 降血脂藥, 膽固醇藥, 立普妥, 冠脂妥, 福避痛, 秋水仙素, 貝樂克, 惠立妥, 韋立得, usual medicine,
    usual medication, usual tablet, regular medicine, regular medication, regular meds, heart medicine, heart pill,
    heart tablet, statin, atorvastatin, lipitor, rosuvastatin, crestor, simvastatin, zocor, allopurinol, febuxostat,
    colchicine, entecavir, baraclude, tenofovir, tamsulosin]
  thyroid_medicine: [甲狀腺素, 甲狀腺藥, 昂特欣, 優甲樂, thyroxine, levothyroxine, eltroxin, synthroid, euthyrox]
  laxative: [laxative, 軟便劑, 軟便藥, 瀉藥, 緩瀉劑, 通便藥, 便秘藥, 便祕藥, 氧化鎂, 番瀉葉, 便通樂, 樂可舒, 乳果糖,
    杜化液, 浣腸, 灌腸, 甘油球, 塞劑, 洋車前子, stool softener, senna, sennoside, senokot, bisacodyl, dulcolax,
    lactulose, duphalac, macrogol, movicol, laxido, miralax, forlax, docusate, colace, magnesium oxide, mgo,
    milk of magnesia, psyllium, metamucil, fybogel, normacol, enema, suppository]
  diarrhoea_medicine: [止瀉藥, 止瀉, 樂必寧, 舒腹達, 正露丸, loperamide, imodium, smecta, lomotil, pepto bismol]
  nausea_medicine: [止吐藥, 止吐針, 止吐劑, 腹寧朗, 卓弗蘭, 止敏吐, 嘔立舒, antiemetic, anti sickness, anti nausea,
    metoclopramide, primperan, reglan, maxolon, ondansetron, zofran, granisetron, aprepitant, domperidone, motilium,
    prochlorperazine, compazine, stemetil, novamin, cyclizine]
  stomach_medicine: [胃藥, 制酸劑, 胃乳, 胃散, 耐適恩, 泰克胃通, 保衛康治潰樂, 百抑潰, 蓋舒泰, 吉胃福適, antacid,
    omeprazole, losec, prilosec, esomeprazole, nexium, lansoprazole, takepron, prevacid, pantoprazole, protonix,
    famotidine, pepcid, gaviscon, rennie, ppi]
  sleeping_pill: [安眠藥, 助眠藥, 睡眠藥, 鎮靜劑, 鎮定劑, 使蒂諾斯, 史蒂諾斯, 佐沛眠, 柔拍, 宜眠安, 悠樂丁, 酣樂欣,
    戀多眠, 導美睡, 美得眠, 贊安諾, 安柏寧, 安定文, 利福全, 煩寧, 褪黑激素, 褪黑素, sleeping pill, sleeping tablet,
    sleep aid, sleep medicine, sleep medication, sedative, tranquilliser, tranquilizer, zolpidem, stilnox, stilnoct,
    ambien, zopiclone, imovane, zimovane, eszopiclone, lunesta, estazolam, eurodin, triazolam, halcion, brotizolam,
    lendormin, temazepam, restoril, alprazolam, xanax, lorazepam, ativan, clonazepam, rivotril, klonopin, diazepam,
    valium, benzodiazepine, benzo, melatonin, nytol, unisom, zzzquil]
  antidepressant: [抗憂鬱藥, 抗憂鬱劑, 憂鬱症藥, 抗焦慮藥, 百憂解, 樂復得, 立普能, 樂活憂, 美舒鬱, antidepressant,
    sertraline, zoloft, fluoxetine, prozac, escitalopram, lexapro, citalopram, mirtazapine, remeron, trazodone]
  cold_medicine: [感冒藥, 感冒成藥, 感冒糖漿, 感冒藥水, 伏冒, 斯斯, 克流感, 葛根湯, cold medicine, cold remedy,
    cold and flu, decongestant, lemsip, beechams, night nurse, day nurse, nyquil, dayquil, theraflu, sudafed,
    pseudoephedrine, tamiflu, paxlovid]
  cough_medicine: [咳嗽藥, 止咳藥, 止咳糖漿, 咳嗽糖漿, 咳嗽藥水, 甘草止咳水, 枇杷膏, cough medicine, cough syrup,
    cough mixture, dextromethorphan, robitussin, benylin]
  phlegm_medicine: [化痰藥, 祛痰藥, 化痰劑, 愛克痰, 氣舒痰, acetylcysteine, fluimucil, carbocisteine, mucodyne,
    ambroxol, mucosolvan, guaifenesin, mucinex, expectorant]
  antihistamine: [抗組織胺, 過敏藥, 止癢藥, 艾來錠, 驅特異, antihistamine, cetirizine, zyrtec, loratadine, claritin,
    clarityn, fexofenadine, allegra, benadryl, piriton]
  steroid: [類固醇, steroid, prednisolone, prednisone, dexamethasone, hydrocortisone]
  appetite_medicine: [開胃藥, 麥格斯, megestrol, megace, appetite stimulant]
  saliva_substitute: [人工唾液, 口腔保濕, 口腔噴霧, 白樂汀, artificial saliva, saliva substitute, saliva spray,
    mouth spray, biotene, oral balance, bioxtra, glandosane, xylimelts]
  saliva_medicine: [舒樂津, 愛我津, pilocarpine, salagen, cevimeline, evoxac]
  mouth_gel: [口內膏, 口腔凝膠, 嘴破藥, 西瓜霜, 廣東苜藥粉, 康寧樂, 寧康口內膏, 利多卡因, mouth gel, ulcer gel,
    numbing gel, orabase, kenalog, dexaltin, nincort, bonjela, orajel, anbesol, gelclair, episil, lidocaine,
    xylocaine]
  nicotine_replacement: [尼古丁貼片, 戒菸貼片, 戒菸藥, 尼古丁口香糖, 尼古清, 克菸貼片, 戒必適, nicotine patch,
    nicotine gum, nicotine replacement, nicorette, nicotinell, niquitin, nicoderm, varenicline, champix, chantix,
    zyban]
  medicated_plaster: [痠痛貼布, 酸痛貼布, 貼布, 藥布, 撒隆巴斯, 肌樂, 萬金油, 虎標, 白花油, 綠油精, 青草膏,
    medicated plaster, salonpas, tiger balm, deep heat, icy hot, bengay, muscle rub]
  missed_dose: [忘記吃藥, 忘了吃藥, 忘記用藥, 忘記服藥, 忘吃藥, 漏吃, 漏服, 補吃藥, 補服, missed dose, miss a dose,
    skip a dose, forgot to take, forget to take, double dose]
  crushing_pills: [磨粉, 磨成粉, 磨碎, 磨藥, 切藥器, 剝半, crush, pill cutter, pill splitter]
  refill: [慢箋, 連續處方, 連續處方箋, 處方箋, 處方簽, 拿藥, 領藥, 代領, 藥快用完, 藥快吃完, 藥快沒, 藥不夠, refill,
    repeat prescription]
  pharmacy: [藥局, 藥房, pharmacy, 藥師, 藥劑師, pharmacist, chemist, drugstore]
  stopping_medicine: [停藥, 減藥, 斷藥, 戒斷, taper, withdrawal symptom]
  forgetting: [忘記, 忘了, forget, forgot, forgotten]
  running_out: [用完, 用光, 快沒了, ran out, run out of, running low]
implies:
  painkiller: [medicines, pain]
  pain_patch: [painkiller]
  anti_inflammatory: [painkiller]
  nerve_painkiller: [painkiller, nerve_pain]
  antibiotic: [medicines]
  antifungal: [medicines, thrush]
  diabetes_medicine: [medicines, diabetes]
  insulin: [diabetes_medicine]
  blood_pressure_medicine: [medicines, blood_pressure]
  blood_thinner: [medicines]
  usual_medicine: [medicines]
  thyroid_medicine: [medicines, thyroid]
  laxative: [medicines, constipation]
  diarrhoea_medicine: [medicines, diarrhoea]
  nausea_medicine: [medicines, nausea]
  stomach_medicine: [medicines, reflux]
  sleeping_pill: [medicines, sleep]
  antidepressant: [medicines, emotions]
  cold_medicine: [medicines, common_cold]
  cough_medicine: [medicines, cough]
  phlegm_medicine: [medicines, phlegm]
  antihistamine: [medicines, allergy]
  steroid: [medicines]
  appetite_medicine: [medicines, appetite]
  saliva_substitute: [dry_mouth, mouth_care]
  saliva_medicine: [medicines, dry_mouth]
  mouth_gel: [medicines, mouth_sores]
  nicotine_replacement: [medicines, smoking, quitting]
  medicated_plaster: [medicines]
  missed_dose: [medicines]
  crushing_pills: [medicines]
  refill: [medicines]
  pharmacy: [medicines]
  stopping_medicine: [medicines]
pairs:
  missed_dose: [[medicines, forgetting], [dose, forgetting], [painkiller, forgetting], [antibiotic, forgetting]]
  refill: [[medicines, running_out], [painkiller, running_out]]
