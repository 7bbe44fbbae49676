# Subjects outside oral cancer care. Knowing them tells when a question is about something that a
# pack does not cover; a pack that does cover one finds it by the same terms.
# Model-written.
concepts:
  cholesterol: [膽固醇, 血脂, cholesterol]
  heart_disease: [心臟, 心臟病, 心律, 心肌梗塞, 冠心病, 支架, 心悸, 心絞痛, heart, cardiac, stent, pacemaker]
  stroke: [中風, 腦梗, 腦溢血, stroke]
  kidney_disease: [洗腎, 透析, dialysis, 腎臟病, 腎衰竭, kidney disease, kidney failure]
  stones: [結石, 膽囊, 膽結石, gallstone, gallbladder, kidney stone]
  liver_disease: [肝炎, 脂肪肝, 肝硬化, b肝, 乙肝, hepatitis, 肝病, liver disease, fatty liver, cirrhosis]
  lung_disease: [氣喘, 哮喘, 肺結核, 肺氣腫, asthma, copd, tuberculosis, inhaler]
  gout: [痛風, 尿酸, gout]
  joints: [關節, 關節炎, 膝蓋, 膝, 髖, 風濕, 骨刺, 五十肩, 網球肘, arthritis, knee, hip, joint]
  injury: [骨折, 扭傷, 扭到, 拉傷, 摔傷, 車禍, 石膏, 燙傷, fracture, sprain, broken bone]
  osteoporosis: [骨質疏鬆, 骨鬆, osteoporosis]
  skin_disease: [濕疹, 痘痘, 青春痘, 痤瘡, 蕁麻疹, 乾癬, 牛皮癬, 皮蛇, 帶狀皰疹, 癬, 灰指甲, 足癬, 腳氣, 雞眼, 疣,
    頭皮屑, 痣, eczema, acne, psoriasis, shingles, fungal, wart, dandruff, mole]
  piles: [痔瘡, 肛門, haemorrhoid, hemorrhoid, piles]
  stomach_disease: [胃潰瘍, 胃炎, 幽門, 胃鏡, 大腸鏡, 腸鏡, 息肉, 盲腸, 闌尾, 疝氣, colonoscopy, appendix,
    appendicitis, hernia, stomach ulcer, 胃病, 腸躁, 胃痛]
  urinary: [頻尿, 攝護腺, 前列腺, 泌尿, 膀胱, urinary, prostate, bladder, 尿道, 尿失禁, 漏尿, incontinence]
  gynaecology: [月經, 經期, 經痛, 生理期, 更年期, 子宮, 卵巢, 白帶, 避孕, 產檢, 孕婦, 哺乳, 坐月子, menstrual,
    menopause, contraception, birth control, breastfeeding, 宮頸, 子宮頸, 陰道, 婦科, the pill]
  infant: [嬰兒, 寶寶, 新生兒, 幼兒, 尿布, 副食品, baby, infant, toddler, newborn]
  brain_disease: [失智, 癡呆, 阿茲海默, 帕金森, 巴金森, 癲癇, dementia, alzheimer, parkinson, epilepsy]
  sexual_infection: [愛滋, 艾滋, 梅毒, 性病, hiv, syphilis]
  breast_cancer: [乳癌, 乳腺癌, 乳房, 乳腺, breast cancer, breast, mammogram, mastectomy]
  lung_cancer: [肺癌, 肺腺癌, lung cancer]
  bowel_cancer: [大腸癌, 直腸癌, 腸癌, 結腸癌, colon cancer, bowel cancer, colorectal]
  other_cancer: [肝癌, 胃癌, 胰臟癌, 胰腺癌, 攝護腺癌, 前列腺癌, 子宮頸癌, 宮頸癌, 卵巢癌, 血癌, 白血病, 淋巴瘤,
    淋巴癌, 腦瘤, 皮膚癌, 甲狀腺癌, 膀胱癌, 腎癌, liver cancer, stomach cancer, pancreatic, prostate cancer,
    cervical cancer, ovarian, leukaemia, leukemia, lymphoma, brain tumour, melanoma, skin cancer]
  parking: [停車, 停車場, 停車費, 車位, parking, car park, park, 車停]
  opening_hours: [幾點, 營業, 開門, 關門, opening hours, what time]
  ward_facilities: [單人房, 雙人房, 美食街, 便利商店, 電梯, 廁所在, 幾樓, 遙控器, 洗衣, 提款機, cafeteria, canteen,
    private room, vending, elevator]
  network: [wifi, wi fi, 無線網路, 密碼, password, 有沒有網路, 有網路, 連不上]
  gadgets: [手機, 充電, 電視, 印表機, 筆電, 軟體, 程式, phone, iphone, laptop, printer, tv, software, python, 藍牙,
    開不了機, 當機, 開機, 螢幕, app, bluetooth, email]
  weather: [天氣, 下雨, 颱風, 氣溫, 地震, weather, rain, forecast]
  investing: [股票, 股市, 台積電, 投資, 基金, 比特幣, 匯率, 樂透, 彩券, 彩票, 利率, stock, invest, bitcoin, lottery,
    exchange rate]
  tax: [報稅, 所得稅, 繳稅, 稅, tax]
  legal: [遺囑, 遺產, 離婚, 律師, 官司, 訴訟, 罰單, lawyer, divorce, inheritance, sue]
  documents: [護照, 簽證, 駕照, 身分證, passport, visa, driving licence]
  entertainment: [電影, 電視劇, 追劇, 笑話, 歌, 遊戲, 小說, 演唱會, 詩, movie, film, joke, song, game, poem]
  sports_news: [棒球, 籃球, 足球, 球賽, 比賽, 世界盃, baseball, basketball, football, world cup]
  politics: [總統, 選舉, 政治, 新聞, president, election, politics, news]
  dining_out: [好吃, 美食, 小吃, 外送, 外賣, 訂位, pizza]
  vehicles: [輪胎, 修車, tyre, tire, train ticket, 換機油, 驗車, 買車, car repair, oil change]
  fortune: [星座, 運勢, 算命, 風水, horoscope]
  donation: [捐血, 獻血, 器官捐贈, 器捐, donate blood, organ donation]
  eye_disease: [白內障, 青光眼, 近視, 遠視, 散光, 老花, 飛蚊症, 結膜炎, 眼鏡, 眼藥水, 視力, 針眼, 乾眼, 視網膜, 黃斑,
    麥粒腫, 雙眼皮, cataract, glaucoma, glasses, contact lens, eyesight, stye, retina, conjunctivitis, eye drops,
    lasik]
  other_disease: [炎, 瘤, 症候群, 綜合症, 綜合徵, 囊腫, 結節, 硬化, 狼瘡, syndrome, cyst, sclerosis, lupus, 氏症,
    氏病, crohn's]
  other_infection: [狂犬病, 登革熱, 瘧疾, 麻疹, 水痘, 腸病毒, 破傷風, 手足口, 寄生蟲, 蝨, 疥瘡, 中耳炎, 鼻竇炎,
    rabies, dengue, malaria, measles, chickenpox, tetanus, lice, scabies, flea, sinusitis, ear infection]
  bites: [叮, 蜜蜂, 蚊子, 蛇咬, 被狗咬, 螫, 中暑, 凍傷, 暈車, 暈船, bee, wasp, mosquito, tick, snake, heatstroke,
    frostbite, travel sickness]
  nails: [指甲, 趾甲, 甲溝, nail, toenail, fingernail]
  childbirth: [剖腹, 生產, 分娩, 順產, 流產, 產後, 胎兒, 孕吐, 懷孕期間, 孕期, 試管, caesarean, cesarean, c section,
    childbirth, miscarriage, ivf, in pregnancy, 懷孕, pregnant, pregnancy]
  other_surgery: [人工關節, 換關節, 置換, 繞道, 搭橋, 換肝, 換腎, 結紮, 包皮, 抽脂, 隆乳, 隆鼻, 縮胃, 人工肛門,
    bypass, vasectomy, liposuction, colostomy, joint replacement]
  mental_illness: [思覺失調, 精神分裂, 躁鬱, 過動, 多動症, 自閉, 強迫症, schizophrenia, bipolar, adhd, autism]
  veins: [靜脈曲張, varicose]
  studies: [數學, 英文, 英語, 日文, 考試, 作業, 功課, 多益, 托福, 論文, 科系, 翻譯, 考大學, homework, maths, math,
    exam, essay, translate]
  household: [水龍頭, 馬桶, 洗衣機, 燈泡, 垃圾, 裝潢, 漏水, 熱水器, 床單, 棉被, 盆栽, 種花, tap, faucet, carpet,
    plumber, washing machine, sheets]
  tickets: [車票, 機票, 高鐵票, 火車票, 訂票, 改簽, 門票, 訂房, ticket]
  deliveries: [快遞, 網購, 退貨, 包裹, 宅配, 信用卡, 訂便當, parcel, refund, credit card]
  dishes: [紅燒, 滷, 烘焙, 炒飯, 炒蛋, 水餃, 蛋炒飯, bake, sourdough]
  athletes_foot: [富貴手, 汗皰疹, 狐臭, 腳臭, ringworm, verruca]
  slimming: [減肥, 瘦身, 減重, 減脂, slimming, diet pill]
  back: [背痛, 腰痛, 腰酸, 腰痠, 腰部, 背部, 下背, 閃到腰, 脊椎, 椎間盤, 坐骨神經, 腰椎, back pain, backache,
    lower back, spine, sciatica]
  blood_disease: [血友病, 血型, 骨髓, blood type, bone marrow, haemophilia, hemophilia]
  hormones: [睪固酮, 荷爾蒙, 激素, 壯陽, 威而鋼, 陽痿, testosterone, hormone, viagra]
  cramp: [抽筋, 落枕, cramp]
  retirement: [退休金, 養老金, 年金, 利息, pension, interest rate]
  calendar: [星期幾, 禮拜幾, 幾號, 連假, 放假, what day]
  nosebleed: [鼻血, nosebleed]
  wisdom_tooth: [智齒, 美白, wisdom tooth, wisdom teeth, whitening]
  hair_care: [生髮, 植髮, 禿頭, 白頭髮]
  childhood_illness: [尿床, 吐奶, 長牙, 黃疸, 發育, 長高, bedwetting, teething]
  pastimes: [吉他, 鋼琴, 麻將, 釣魚, 歷史, guitar, piano, history]
  hay_fever: [鼻炎, 花粉, hay fever, 過敏性鼻炎]
  body_art: [刺青, 紋身, 美甲, tattoo, piercing]
  hospital_desks: [批價, 繳費, 櫃檯, 護理站, 服務台, 電話幾號, 分機, reception, atm, phone number]
foreign: [cholesterol, heart_disease, stroke, kidney_disease, stones, liver_disease, lung_disease, gout, joints,
  injury, osteoporosis, skin_disease, piles, stomach_disease, urinary, gynaecology, infant, brain_disease,
  sexual_infection, breast_cancer, lung_cancer, bowel_cancer, other_cancer, parking, opening_hours, ward_facilities,
  network, gadgets, weather, investing, tax, legal, documents, entertainment, sports_news, politics, dining_out,
  vehicles, fortune, donation, eye_disease, other_disease, other_infection, bites, nails, childbirth, other_surgery,
  mental_illness, veins, studies, household, tickets, deliveries, dishes, athletes_foot, slimming, back,
  blood_disease, hormones, cramp, retirement, calendar, nosebleed, wisdom_tooth, hair_care, childhood_illness,
  pastimes, hay_fever, body_art, hospital_desks]
