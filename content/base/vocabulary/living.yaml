# Feelings, people, work and money.
# Model-written.
concepts:
  emotions: [心情, 情緒, 心理, 心態, 心裡, 內心, 感受, 心境, mood, emotion, emotional, mental]
  anxiety: [焦慮, 緊張, 不安, 擔心, 擔憂, 煩惱, 慌, 心慌, 焦躁, 恐慌, 胡思亂想, 想東想西, 忐忑, anxiety, anxious,
    worry, worried, nervous, panic, 提心吊膽, 七上八下, 心神不寧, 坐立難安, 操心, 放心不下, 發慌, 憂心, anxieties]
  fear: [害怕, 恐懼, 怕, 嚇, 不敢, afraid, scared, fear, frightened, terrified, scare]
  low_mood: [憂鬱, 抑鬱, 沮喪, 低落, 難過, 傷心, 想哭, 哭, 鬱悶, 鬱卒, 悶, 不開心, 悲觀, 負面, 消沉, 心情不好,
    心情很差, 心情差, 沉重, depressed, depression, sad, feel down, feeling down, feel low, cry, miserable, negative,
    心情低, 開心不起, 高興不起, 提不起, 流淚, 掉眼淚, 眼淚, emo, 心累, 鬱, 走不出來, 很差勁, 沒心情, 唉聲]
  frustration: [挫折, 失望, 失落, 灰心, 氣餒, 洩氣, 挫敗, 無助, frustrated, disappointed, discouraged, helpless]
  anger: [生氣, 煩躁, 脾氣, 憤怒, 暴躁, 易怒, 煩, 耐心, angry, irritable, temper, patience]
  stress: [壓力, 喘不過氣, stress, pressure, overwhelmed, 扛不住, 壓得]
  breakdown: [崩潰, 受不了, 失控, 撐不住, 無法應對, 快瘋, can't cope, breaking down]
  loneliness: [孤單, 孤獨, 寂寞, 孤立, 沒人懂, 沒人了解, 沒人理解, 不懂我, 沒人陪, lonely, loneliness, alone,
    isolated, nobody understands, 沒人可以, 沒人關心, 沒人在乎, 一個人面對, nobody cares, no one understands]
  suffering: [痛苦, 煎熬, 折磨, 難熬, 受罪, suffering]
  relaxing: [放鬆, 冷靜, 平靜, 紓壓, 舒壓, 放輕鬆, 靜下來, 放寬心, 冥想, 減壓, 靜不下, relax, calm, meditation, 安撫,
    安慰, 安心, 放心, reassure]
  distraction: [分散注意力, 轉移注意力, 注意力, 專注, 不去想, distract, take my mind]
  optimism: [正向, 正面, 樂觀, 積極, 希望, 往好處想, 想開, positive, optimistic, hope, hopeful, 勵志, 正能量, 盼頭,
    信念, inspiring]
  confidence: [自信, 信心, 自信心, 自尊, 自卑, 沒自信, 抬不起頭, 自我懷疑, 自我認同, confidence, confident,
    self esteem, 尊嚴, 沒臉, 討厭自己, hate myself, dignity]
  embarrassment: [尷尬, 丟臉, 難堪, 沒面子, 不自在, 羞, embarrassed, ashamed, awkward]
  perseverance: [動力, 堅持, 撐下去, 放棄, 力量, 繼續下去, 走下去, 勇氣, 毅力, 熬過, motivation, keep going, give up,
    撐不下, 堅持不, 不想再治, 半途而廢, 熬]
  meaning: [意義, 價值, 方向, 目標, 成就感, 沒有用的人, 廢人, purpose, worth, useless, 很沒用, 自己沒用, 好沒用,
    一無是處, 沒價值, 廢物, 累贅, 奔頭, 沒意思, 空虛, 迷惘, 茫然, 重心, 迷茫, lost direction]
  acceptance: [接受, 調適, 適應, 面對, 應對, 釋懷, accept, adjust, adapt, cope, 過不去, 看開, 認命, 習慣不了, 不習慣,
    不適應, 調整]
  uncertainty: [不確定, 未來, 將來, 沒把握, 未知, 疑慮, 懷疑, uncertain, uncertainty, future, doubt, 不知道會, 沒底,
    心裡沒數, 以後怎麼辦]
  shock: [打擊, 晴天霹靂, 接受不了, 無法接受, 不能接受, shock]
  decision: [決定, 選擇, 抉擇, 怎麼選, 選哪, decide, decision, choose]
  comparison: [別人恢復, 別人都, 比別人, 比人家, 人家都, other patients recover, 隔壁床, 比我快, 比我好, 同房的,
    別的病人, 其他人都]
  counselling: [心理諮商, 諮商, 心理師, 心理諮詢, 心理醫生, 身心科, 精神科, 心理支持, 輔導, 情感支持, 找人聊, 找人談,
    counselling, counseling, counsellor, counselor, psychologist, psychiatrist, someone to talk]
  peers: [病友, 支持團體, 支持小組, 病友會, 互助, 同病, 過來人, 癌友, 一樣的人, 一樣的病人, 同樣的病, 其他病人,
    其他患者, 團體, 社團, 群組, support group, other patients, peer, people like me, other survivors, 一樣病, 同樣病,
    相同經歷, 同樣經歷, 一樣狀況, 交流, 同路人, 戰友]
  religion: [宗教, 教會, 寺廟, 廟, 信仰, 禱告, 佛, 慈濟, church, religion, religious, temple, pray, faith]
  family: [家人, 家屬, 家庭, 家裡, 親人, 家中, 家裡人, 全家, family]
  relatives: [親戚, 親友, 親朋, relative]
  partner: [伴侶, 老婆, 太太, 妻子, 老公, 先生, 丈夫, 另一半, 配偶, 老伴, 女友, 男友, 女朋友, 男朋友, 愛人, 媳婦,
    wife, husband, partner, spouse, girlfriend, boyfriend]
  children: [小孩, 孩子, 兒子, 女兒, 孫子, 孫女, 孫, 小朋友, 兒女, 子女, 小孩子, 娃, child, children, kid, son,
    daughter, grandchild, grandchildren, grandson, granddaughter, grandkid, 兒孫, 晚輩, 寶貝]
  parents: [爸, 爸爸, 媽, 媽媽, 父親, 母親, 父母, 阿公, 阿嬤, 爺爺, 奶奶, 公公, 婆婆, dad, father, mum, mom, mother,
    parent, 老爸, 老媽, 老母, 岳父, 岳母, 阿爸]
  siblings: [兄弟, 姊妹, 姐妹, 哥哥, 姊姊, 姐姐, 弟弟, 妹妹, brother, sister, sibling, 姊, 妹, 兄]
  caregiver: [照顧者, 照護者, 陪病, carer, caregiver, 照顧我的人, 照顧的人, 顧我的人, 照顧病人]
  hired_carer: [看護, 護工, 外勞, 外傭, 請人照顧, 雇人, 僱人, 居服, 長照, 喘息服務, 沒人照顧, 需要人照顧, home help,
    home care, hire, 請人顧, 找人顧, 找人照顧, 照服員, 護理之家, 安養, 長期照顧, 日照中心, 巴氏量表, long term care,
    respite, nursing home, care home]
  sharing_care: [分擔, 輪流, 分工, 責任, share the, take turns, 排班, 誰顧, 誰來顧, 誰照顧, 換班]
  accompanying: [陪伴, 陪, 支持, 鼓勵, 關心, support, encourage, 陪我, 打氣, 加油, 扶持, be there for]
  gratitude: [感謝, 感激, 謝謝, 道謝, 感恩, 付出, 報答, thank, grateful, gratitude, appreciate]
  quarrel: [吵架, 爭吵, 衝突, 意見不, 不同意見, 意見, 爭執, 吵, 鬧翻, 關係緊張, argue, disagree, quarrel, conflict,
    講不通, 說不通, 喬不攏, 談不攏, 不同意, 反對, 各說各話, 鬧, 翻臉]
  relationship: [關係, 相處, 互動, 疏遠, 感情, relationship]
  telling: [溝通, 告訴, 說明, 解釋, 怎麼說, 怎麼講, 開口說, 怎麼開口, 討論, 告知, 表達, 回應, 回答, 講, 啟齒, tell,
    explain, communicate, communication, discuss, talk to, 跟他說, 跟她說, 跟他們說, 咋說, 該說, 要說, 怎麼跟, 怎麼和,
    怎麼向, 如何跟, 如何向, 如何與, 如何和, 說出口, 坦白, 讓他知道, 讓他們知道]
  concealing: [不想讓, 隱瞞, 瞞, 保密, 不想被, 隱私, secret, hide, privacy]
  friends: [朋友, 好友, friend]
  other_people: [別人, 他人, 旁人, 路人, 大家, 人家, 鄰居, 周圍的人, 外人, 陌生人, people, stranger, neighbour]
  staring: [盯, 一直看, 眼光, 目光, 異樣, 側目, 看我, stare, look at me, 不敢看, 偷看, 回頭看, 打量, 看著我, 注視]
  gossip: [議論, 背後, 指指點點, 閒話, 評論, 嘲笑, 取笑, 說三道四, 閒言, gossip, laugh at, comment]
  prejudice: [歧視, 偏見, 看不起, 瞧不起, 排擠, 不尊重, 不被尊重, 嫌棄, discrimination, prejudice, look down, 排斥,
    異樣眼光, 另眼, 嫌, 欺負, 霸凌, bully]
  being_asked: [問起, 被問, 問我, 好奇, ask me, ask about, 問東問西, 一直問, 人家問, 別人問, 問臉]
  going_out: [出門, 外出, 見人, 社交, 聚會, 聚餐, 見面, 打招呼, 應酬, 出去, 喜酒, go out, social, socialise, party,
    gathering, leave the house, 不想出, 躲在家, 關在家, 足不出戶, 過年, 同學會, 婚禮, wedding]
  appearance: [外觀, 外貌, 外表, 長相, 容貌, 樣子, 相貌, 模樣, 形象, 面貌, 顏值, 毀容, 破相, 醜, 難看, 不好看,
    appearance, my looks, look different, how i look, disfigured, ugly, 變醜, 怪物, 不像人, 難看死, 臉變, 破了相]
  deformity: [變形, 歪, 不對稱, 凹, 塌, 歪斜, 缺一塊, 毀容, crooked, lopsided, deformed, asymmetric, droop, 一邊大,
    一邊高, 凹一塊, 凹陷, 少一塊, 歪掉]
  mirror: [鏡子, 照鏡, mirror]
  photo: [拍照, 照相, 照片, 合照, 自拍, 合影, photo, picture, selfie, 全家福, 入鏡, 拍張, 被拍, 鏡頭, camera]
  scar: [疤, 疤痕, 傷疤, 刀疤, 瘢痕, scar, 痕跡, 刀痕, 縫痕, 蟹足腫, keloid]
  makeup: [化妝, 遮, 遮瑕, 遮掩, 粉底, 彩妝, 蓋住, 蓋掉, makeup, make up, conceal, cover]
  cosmetic: [醫美, 整容, 雷射, 美容, 微整, 玻尿酸, 整形, cosmetic, laser, botox, filler, 修臉]
  expression: [表情, 笑, 面癱, expression, smile]
  attractiveness: [吸引, 魅力, 配不上, attractive]
  change: [改變, 變化, 變了, 不一樣, 變得, 變成, change, different]
  as_before: [原來, 原本, 像以前, 跟以前, 和以前, 從前, 以往, 過去, 回到正常, 正常的生活, 正常生活, back to normal,
    normal life, like before, used to]
  intimacy: [性生活, 親密, 房事, 行房, 做愛, 同房, 性行為, 接吻, 親吻, 親熱, sex, sexual, intimacy, intimate, kiss]
  fertility: [生育, 生小孩, 生孩子, 備孕, 凍精, 凍卵, 精子, 卵子, 不孕, 要孩子, 生寶寶, fertility, have children,
    have a baby, have kids, sperm, 能生, 可以生, 還想生, 再生一個, 生得出, 想要小孩, 想要孩子, 當爸爸, 當媽媽,
    傳宗接代, start a family, father a child, 想懷孕, 能懷孕, 可以懷孕, 還能懷, 準備懷孕, 計畫懷孕, 影響懷孕,
    still get pregnant]
  daily_life: [生活, 日常, 日子, daily life, everyday, life]
  routine: [作息, 規律, 時間安排, routine, schedule]
  hobbies: [興趣, 愛好, 嗜好, 休閒, 娛樂, 活動, hobby, pastime, activity]
  independence: [獨立, 自理, 靠別人, 麻煩別人, 依靠, independent, independence, 尊嚴, 要人幫, 要人家幫, 要別人幫,
    依賴別人, 靠人, 拖累, 自己來, rely on, depend on, burden]
  role: [角色, role]
  bathing: [洗澡, 淋浴, 沖澡, 洗頭, 泡澡, 碰水, 沾水, 沐浴, shower, bath, bathe, wash my hair, get wet, 擦澡, 洗頭髮,
    洗髮精, shampoo, sponge bath]
  driving: [開車, 駕駛, drive, driving, 汽車, 車子, car, 安全帶, seat belt, seatbelt, road trip]
  travel: [旅行, 旅遊, travel, holiday, vacation]
  posture: [姿勢, 躺, 側睡, 平躺, 枕頭, 墊高, lie, lying, pillow, position, 睡姿, 趴睡, 仰睡, 側躺, 半坐臥, 床頭,
    翻身, sleep on my side, propped up]
  work: [工作, 上班, 職場, 上工, 做工, 職業, 幹活, 打工, 公司, work, job, career, workplace]
  return_to_work: [回去上班, 回去工作, 重返職場, 重回職場, 復工, 復職, 返崗, 回職場, 回公司, 回到工作, 再上班,
    繼續工作, 還能上班, 還能工作, 還能夠上班, back to work, return to work, 回去做工, 回單位, 再工作, 去上班, 開工,
    回去做事, work again]
  job_search: [找工作, 求職, 就業, 面試, 應徵, 新工作, 新的工作, 找頭路, 找到工作, 工作機會, find a job, find work,
    job interview, new job, employment, 誰要請, 請我, 僱用, 雇用, 錄取, 錄用, 要我嗎, 找事做, 找份工, hire me]
  career_change: [轉行, 換工作, 轉職, 跑道, 改行, 轉換職業, change jobs, change career]
  job_training: [職訓, 職業訓練, 技能, 培訓, 一技之長, 專長, 技術, 手藝, retrain, new skill, vocational]
  light_work: [輕鬆一點的工作, 輕鬆的工作, 彈性, 兼職, 半天班, 工時, 粗重, 粗活, 重物, 搬, part time, flexible,
    light duties, 搬貨, 工地, 體力活, 勞力, 輕一點, 減少工作, 少做]
  employer: [老闆, 雇主, 僱主, 主管, 上司, 領導, 人資, boss, employer, line manager, my manager]
  colleagues: [同事, 同仁, colleague, coworker, co worker, 客戶, 客人, 顧客, customer, client]
  dismissal: [解雇, 解僱, 開除, 資遣, 裁員, 炒魷魚, 辭退, 炒掉, fired, sacked, sack, fire me, dismiss, laid off,
    辭掉我, 把我辭, 被辭, 叫我走, 不要我做, 飯碗, 丟工作, lose my job, fire]
  resignation: [離職, 辭職, 辭掉, resign, quit my job]
  sick_leave: [請假, 休假, 病假, 留職停薪, sick leave, time off, 請長假, 請個假]
  out_of_work: [不能工作, 無法工作, 沒辦法工作, 失業, 沒工作, 不能上班, 沒辦法上班, 沒法上班, 沒法工作,
    沒辦法繼續工作, can't work, cannot work, unable to work, unemployed]
  work_money: []
  money: [錢, 經濟, 財務, 現金, 金錢, money, financial, finance, cash]
  cost: [費用, 費, 花費, 多少錢, 醫藥費, 醫療費, 治療費, 貴, 開銷, 支出, 價格, 價錢, 花錢, 帳單, 花多少, cost,
    expensive, price, bill, fee, expense, how much is, pay, 花很多, 很花錢, 燒錢, 要錢, 免費, 多貴]
  hardship: [沒錢, 付不起, 付不出, 繳不出, 繳不起, 負擔不起, 負擔, 經濟壓力, 經濟困難, 不夠用, 缺錢, 沒有錢, 窮, 透支,
    吃緊, 手頭緊, 拮据, 無法支付, 花光, 見底, 買不起, 請不起, 看不起病, afford, broke, run out of money, no money,
    吃不消, 撐不起, 花不起, 付不了, 繳不了, 還不起, 還不出, 扛不住, 快沒錢, 斷炊, 沒米, can't pay]
  income: [收入, 薪水, 薪資, 工資, 生活費, 生計, 賺錢, 養家, income, salary, wage, living costs]
  subsidy: [補助, 補貼, 津貼, 救助, 援助, 資助, 補助金, 福利, 低收入, 低保, subsidy, benefit, grant, allowance,
    financial help, financial aid, financial support, financial assistance, 幫忙出, 幫忙付, 資金, 紓困, 救濟, 捐款,
    募款, 水滴籌]
  emergency_aid: [急難, 救急, 急用, 應急, 緊急支援, 急需, emergency fund, emergency aid]
  applying: [申請, 辦理, 手續, 請領, apply, application, claim]
  charity: [基金會, 慈善, 協會, 機構, 單位, 公益, 社福, charity, foundation, organisation, organization]
  sunshine_foundation: [陽光基金會, 陽光, sunshine foundation]
  social_worker: [社工, 社會局, 社服, social worker]
  resources: [資源, 管道, 找誰, 求助, 誰可以, 誰能, 哪裡可以, resource, who can, where can]
  health_insurance: [健保, 醫保, 給付, 報銷, nhi, covered, health insurance, medicare, 社保, 新農合]
  private_insurance: [保險, 理賠, 保單, insurance, 實支實付, 癌症險, 防癌險, 醫療險, 商業保險, insurer]
  self_pay: [自費, 自付, 自己出, 自掏腰包, out of pocket, self pay]
  housing_cost: [房租, 房貸, 租金, 貸款, 車貸, 月供, rent, mortgage, 水電, 租房]
  debt: [負債, 債, 債務, 欠, 借錢, 借款, 欠錢, 卡債, debt, loan, borrow, owe]
  transport: [交通, 車資, 車錢, 車費, 通勤, 接送, 計程車, 油錢, 路費, 高鐵, 搭車, 坐車, transport, taxi, fare,
    commute, 油資, 車馬費, 來回, 復康巴士, 公車, 火車, 捷運, bus, 客運, 長照專車, 交通接送, public transport, mrt]
  remote_area: [偏遠, 偏鄉, 鄉下, 長途, 很遠, 太遠, 好遠, 外地, 離島, 山上, 外縣市, 農村, rural, remote, far from,
    far away]
  lodging: [住宿, 旅館, 住的地方, 地方住, 宿舍, 飯店, 住哪, 過夜, accommodation, lodging, hotel, place to stay,
    somewhere to stay, 住的, 落腳, 租屋]
  equipment: [器材, 輔具, 醫材, 設備, 輪椅, 抽痰機, 病床, 耗材, 器械, equipment, wheelchair, device]
  schooling: [學費, 學業, 停學, 休學, 上學, 讀書, 念書, 唸書, 輟學, 獎學金, 助學, school, tuition]
  childcare: [照顧小孩, 顧小孩, 帶小孩, 托育, 帶孩子, 保母, 沒人帶, 沒人顧, childcare, babysit]
  living_alone: [獨居, 一個人住, 自己住, 沒有家人, 沒家人, 無依無靠, live alone, no family]
  elderly: [老人, 年紀大, 長輩, 高齡, elderly]
  immigrant: [外籍, 新住民, 外配, 外國人, 陸配, 移工, 嫁來, 嫁過來, 居留證, foreign, immigrant, foreigner, 越南, 印尼,
    大陸籍, 沒身分證]
  computer: [電腦, 網路, 上網, 網絡, computer, internet, online]
  helping: [幫, 幫忙, 幫助, 協助, help]
  scooter: [機車, 騎車, 騎機車, 摩托車, 電動車, scooter, motorbike, motorcycle, moped]
  bicycle: [騎腳踏車, 騎單車, 單車, 腳踏車, 自行車, bicycle, bike, youbike]
  helmet: [安全帽, helmet]
  flying: [搭飛機, 坐飛機, 飛機, fly, flight, plane, 出國, 搭機, 機場, 國外, 安檢, abroad, overseas, airport, airline,
    airplane, aeroplane]
  visiting: [探病, 探視, 會客, 訪客, visiting hours, visitor, 來看我, 來探望, 探望, guest]
  crowds: [人多的地方, 人太多, 人很多, 人群, 人潮, 人擠人, 公共場所, 夜市, crowd, public place]
  face_mask: [口罩, face mask, surgical mask]
  pets: [狗, 貓, 寵物, dog, cat, pet, 毛小孩, 貓砂, 養鳥, puppy, kitten, cat litter]
  fumes: [二手菸, 二手煙, 三手菸, 油煙, 燒香, 拿香, 點香, 線香, 燒金紙, 蚊香, 空污, 空汙, 空氣污染, 灰塵, 粉塵,
    second hand smoke, secondhand smoke, passive smoking, incense, fumes, air pollution, dust]
  air_conditioning: [冷氣, 空調, 電扇, 電風扇, 暖氣, 空氣清淨機, air conditioning, air conditioner, aircon, air con,
    electric fan, air purifier]
  major_illness_card: [重大傷病, 重大傷病卡, 重大傷病證明, 重大卡, 部分負擔, catastrophic illness, major illness card,
    copayment, copay]
  paperwork: [診斷書, 診斷證明, 病歷, 收據, 證明書, medical records, certificate, receipt, 病歷摘要, 病摘, 醫療證明,
    medical certificate, doctor's note, sick note, fit note, discharge summary]
  labour_insurance: [勞保, 勞工保險, 農民保險, 傷病給付, 失能給付, labour insurance, labor insurance, sick pay,
    sickness benefit]
  disability_certificate: [身障, 身心障礙, 殘障, disability, 身心障礙證明, 身障手冊, 殘障手冊, 身障鑑定,
    disability certificate, disability card]
  home_nursing: [居家護理, 居家護理師, 居護所, 居家醫療, home nursing, home nurse, district nurse, visiting nurse,
    community nurse, home visit]
  caregiver_strain: [照顧壓力, 照顧得好累, 顧到好累, burnout, burnt out, burned out]
  fear_of_recurrence: [scanxiety]
  withdrawn: [不理人, 不理我, 不配合, 封閉自己, 自我封閉, withdrawn, uncooperative, shuts me out, refusing care]
  shaving: [刮鬍, 刮鬍子, 刮鬍刀, 剃鬚, 修面, shave, razor, shaver]
  beard: [鬍子, 鬍鬚, beard, moustache, mustache, stubble, facial hair]
  grooming: [染髮, 燙髮, 染頭髮, dye, 剪髮, 剪頭髮, 理髮, 燙頭髮, 美髮, haircut, hair dye, dye my hair, cut my hair,
    barber, hairdresser, perm]
  washing_face: [洗臉, 洗面乳, 擦臉, wash my face, wash his face, wash her face, face wash]
  sun: [太陽, 曬太陽, 晒太陽, 日曬, 防曬, 防晒, 防曬乳, 紫外線, 遮陽, sun, sunlight, sunscreen, sunblock, sun cream,
    suncream, sunbathe, spf, uv, sunburn]
  lifting: [提重, 提重物, 搬重物, 拿重物, 提東西, 搬東西, 抱小孩, 抱孫, lift, heavy lifting, heavy things,
    carry heavy]
  housework: [做家事, 家務, 打掃, 掃地, 拖地, 洗碗, 曬衣服, 晾衣服, 種菜, 下田, housework, chores, vacuum, hoover,
    laundry, garden]
implies:
  anxiety: [emotions]
  fear: [anxiety]
  low_mood: [emotions]
  frustration: [low_mood]
  anger: [emotions]
  stress: [emotions]
  breakdown: [emotions]
  loneliness: [emotions]
  relaxing: [emotions]
  optimism: [emotions]
  confidence: [emotions]
  embarrassment: [emotions]
  perseverance: [emotions]
  meaning: [emotions]
  counselling: [emotions]
  relatives: [family]
  partner: [family]
  children: [family]
  parents: [family]
  siblings: [family]
  caregiver: [family]
  staring: [other_people]
  gossip: [other_people]
  deformity: [appearance]
  mirror: [appearance]
  scar: [appearance]
  makeup: [appearance]
  cosmetic: [appearance, reconstruction]
  expression: [face]
  intimacy: [family]
  routine: [daily_life]
  hobbies: [daily_life]
  bathing: [daily_life]
  driving: [daily_life]
  travel: [daily_life]
  work: [work_money]
  return_to_work: [work]
  job_search: [work]
  career_change: [work]
  job_training: [work]
  light_work: [work]
  employer: [work]
  colleagues: [work]
  dismissal: [work]
  resignation: [work]
  sick_leave: [work]
  out_of_work: [work, income]
  money: [work_money]
  cost: [money]
  hardship: [money]
  income: [money]
  subsidy: [money, resources]
  emergency_aid: [subsidy]
  charity: [resources]
  sunshine_foundation: [charity]
  social_worker: [resources]
  health_insurance: [cost]
  self_pay: [cost]
  housing_cost: [money]
  debt: [money]
  childcare: [children]
  scooter: [driving]
  bicycle: [exercise]
  helmet: [driving]
  flying: [travel]
  crowds: [going_out]
  fumes: [daily_life]
  air_conditioning: [daily_life]
  major_illness_card: [health_insurance]
  labour_insurance: [subsidy, work]
  disability_certificate: [subsidy]
  home_nursing: [hired_carer, nurse]
  caregiver_strain: [caregiver, stress]
  fear_of_recurrence: [fear, recurrence]
  withdrawn: [emotions]
  shaving: [daily_life]
  grooming: [daily_life]
  washing_face: [bathing, face]
  sun: [daily_life]
  lifting: [daily_life]
  housework: [daily_life]
pairs:
  accompanying: [[family, helping]]
  caregiver_strain: [[caregiver, fatigue], [caregiver, stress], [caregiver, breakdown]]
  fear_of_recurrence: [[fear, recurrence], [anxiety, recurrence]]
