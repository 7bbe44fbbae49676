# Symptoms and the parts of the body.
# Model-written.
concepts:
  mouth: [口腔, 嘴巴, 嘴, 口內, 口中, 嘴裡, 口裡, 嘴巴裡, 喙, mouth, oral]
  throat: [喉嚨, 咽喉, 嗓子, 喉部, 喉頭, 喉, 咽部, throat]
  tongue: [舌頭, 舌部, 舌, tongue]
  lips: [嘴唇, 唇, 嘴角, lip]
  jaw: [下巴, 下顎, 下頜, 顎骨, 頜骨, 牙關, jaw, chin, jawbone, mandible]
  teeth: [牙齒, 牙, 齒, 門牙, 臼齒, tooth, teeth, dental]
  gums: [牙齦, 牙肉, 牙周, gum]
  face: [臉, 臉部, 面部, 顏面, 臉頰, 臉型, 五官, face, facial, cheek]
  neck: [頸部, 脖子, 頸, 頸子, neck]
  shoulder: [肩膀, 肩部, 肩, 肩頭, 手舉不, 手抬不, 手臂抬, 手臂舉, 胳膊抬, shoulder, raise my arm, lift my arm]
  shoulder_neck: [肩頸, 頸肩]
  ear: [耳朵, 耳, ear, earache]
  nose: [鼻子, 鼻腔, nose, nasal]
  nose_ears: [耳鼻]
  eyes: [眼睛, eye]
  arm: [手臂, 前臂, 手腕, 胳膊, arm, forearm, wrist]
  leg: [腿, 大腿, 小腿, leg, thigh, calf, shin]
  belly: [肚子, 胃, 腸胃, 腹部, 腸, 肚, stomach, belly, tummy, abdomen, gut]
  skin: [皮膚, 膚, 皮, skin]
  hair_loss: [掉髮, 掉頭髮, 落髮, 脫髮, 頭髮掉, 禿, 假髮, 頭髮, hair loss, lose my hair, bald, wig, hair]
  body: [身體, 身子, 全身, body, physical]
  pain: [疼痛, 痛, 疼, 痠痛, 酸痛, 刺痛, 抽痛, 劇痛, pain, painful, hurt, ache, sore, agony, throb, sting, 痠, 酸,
    痛死, 疼死]
  headache: [頭痛, 頭疼, 偏頭痛, headache, migraine]
  discomfort: [不舒服, 不適, 難受, 難過得, 不爽快, discomfort, uncomfortable, unwell, feel ill, feel bad]
  burning: [燒灼, 灼熱, 灼燒, 火辣, 辣辣, 燒燒, 火燒, 刺刺, 燒痛, burn, burning]
  dry: [乾燥, 乾乾, dry, dryness, parched, 很乾, 好乾, 太乾, 超乾, 會乾, 乾到, 乾得, 乾澀, 乾巴巴, 變乾, 特別乾, 發乾,
    都乾, 又乾, 乾的]
  dry_mouth: [口乾, 口很乾, 口好乾, 口渴, 口乾舌燥, 沒口水, 沒有口水, 沒什麼口水, 沒唾液, 沒有唾液, 口水變少,
    口水很少, 口水少, 口水不夠, 唾液減少, 唾液少, 唾液分泌, 人工唾液, 很渴, 好渴, xerostomia, no saliva, thirsty,
    thirst, no spit, little saliva, cotton mouth, 口好渴, 口乾燥, 嘴乾, 一直喝水, 口水很黏, 黏黏]
  saliva: [口水, 唾液, 唾沫, saliva, spit]
  leaking: [流, 滴, 漏, 滲, 流出, 漏出, leak, drip, dribble, ooze, run out]
  drooling: [流口水, 流涎, 淌口水, 哈喇子, 口水多, 口水很多, 口水太多, 口水好多, 口水含不住, 口水止不住, 口水吞不,
    圍兜, drool, dribble, slobber, too much saliva]
  ulcer: [潰瘍, 破洞, 破, 爛, 潰爛, 破損, 破皮, ulcer, sores, raw, blister]
  mouth_sores: [嘴破, 口瘡, 黏膜炎, 粘膜炎, 口腔炎, 口內炎, 潰瘍, 黏膜發炎, mucositis, mouth sore, canker, ulcer]
  mucosa: [黏膜, 粘膜, mucosa]
  skin_damage: [破皮, 脫皮, 皮膚炎, 曬傷, 灼傷, 焦黑, 燒焦, 變黑, dermatitis, peel, 皮破, 皮都破, 皮爛, 紅紅, 黑黑]
  redness: [紅, 發紅, 變紅, 紅腫, 泛紅, red, redness, inflamed]
  itch: [癢, 搔癢, itch, itchy, tickle]
  swelling: [腫, 腫脹, 水腫, 浮腫, 紅腫, 消腫, 腫起來, 淋巴水腫, swelling, swollen, swell, puffy, oedema, edema,
    lymphoedema, lymphedema, 腫腫, 腫起, 腫大, 鼓起]
  numbness: [麻, 麻木, 麻麻, 麻痺, 發麻, 沒感覺, 沒有感覺, 沒知覺, 沒有知覺, 木木, numb, numbness, tingle, no feeling,
    pins and needles, can't feel, 鈍鈍, 麻掉, 無感]
  stiffness: [僵硬, 僵, 緊繃, 很緊, 好緊, 緊緊, 硬梆梆, 硬邦邦, 纖維化, 轉不動, 轉不過, 轉不了, 抬不起, 舉不起,
    舉不高, 抬不高, 攣縮, stiff, stiffness, tight, fibrosis, can't turn, 硬得, 硬硬, 很硬, 變硬, 發硬, 卡緊, 拉不開,
    緊]
  opening: [張開, 張不, 打不開, 開不了, 撐不開, 張大, 打開, 張, open, opening]
  mouth_opening: [張口, 張嘴, 張不開, 張不大, 開口困難, 開口度, 牙關緊閉, 牙關緊, 開口受限, trismus, lockjaw, 開不大,
    開不太, 塞不進, 放不進, 兩指, can't open, 一根手指, 兩根手指, 三根手指, one finger, two fingers]
  swallowing: [吞嚥, 吞, 嚥, 吞咽, 下嚥, 吞不下, 嚥不下, 難吞, 吞東西, swallow, dysphagia, go down, get food down]
  choking: [嗆, 嗆到, 嗆咳, 嗆水, 噎, 噎到, 噎住, 哽到, 誤吸, 吸入性肺炎, 進氣管, 進到氣管, 跑到氣管, choke,
    aspiration, aspirate, wrong way, wrong pipe, 嗆著, 嗆死]
  stuck: [卡住, 卡卡, 卡在, 卡著, 卡到, 卡喉, 異物感, 哽住, 有東西卡, stuck, stick in, 哽, 梗, 鯁, 卡]
  chewing: [咀嚼, 嚼, 咬不動, 咬不了, 咬不爛, 嚼不動, 嚼不爛, 咬東西, 咬不斷, 吃不動, 吃不太動, 咬合, 沒辦法咬,
    不能咬, 咬, chew]
  biting: [咬到, 咬破, 咬傷, bite, biting]
  taste: [味覺, 味道, 沒味, 無味, 口味, 味蕾, 嚐不出, 嘗不出, 吃不出, 嚼蠟, 苦苦, taste, flavour, flavor, tasteless,
    bland, cardboard, 沒滋味, 滋味, 沒味道, 走味, 變味, 發苦, 嘴苦, 口苦, 鹹淡]
  metallic: [金屬味, 鐵鏽味, 鐵味, 鐵銹味, 生鏽, 金屬, metal, metallic, 鐵的味, 鐵, 銅味, 血腥味]
  odour: [異味, 臭, 口臭, 臭味, 怪味, 難聞, 惡臭, 味道很重, 味道好重, 口氣, bad breath, smell, odour, odor, stink,
    halitosis, 股味, 味兒, 有味, 臭臭, 腥臭, 腐臭]
  appetite: [食慾, 食欲, 胃口, 吃不下, 不想吃, 沒胃口, 厭食, 吃太少, 吃很少, 吃得少, 吃得太少, 不會餓, 不餓, 不肯吃,
    開胃, appetite, not hungry, don't want to eat, don't feel like eating, off my food, 沒食慾, 看到飯, 看到食物,
    看到吃的, 吃不進, 吃不多, 不太吃, 不吃東西, 都不吃, 吃不太下, won't eat, barely eat]
  hunger: [吃不飽, 餓, 飽足, 不會飽, 沒飽, hungry, hunger, 容易餓, 一下就餓]
  nausea: [噁心, 惡心, 想吐, 反胃, 嘔吐, 吐, 作嘔, 乾嘔, 止吐, nausea, nauseous, nauseated, vomit, throw up,
    feel sick, queasy, puke, retch, 吐不停, 吐了, 想嘔, 嘔, 胃翻, vomiting]
  bloating: [脹氣, 腹脹, 胃脹, 消化不良, bloat, bloated, gassy, indigestion, 肚脹, 撐得, 很撐, 不消化]
  distended: [脹, 漲, 撐, 脹脹, 鼓鼓]
  hiccups: [打嗝, 嗝, 噯氣, hiccup, burp, belch]
  reflux: [胃酸, 逆流, 反流, 火燒心, 燒心, reflux, heartburn]
  diarrhoea: [腹瀉, 拉肚子, 拉稀, 烙賽, 落屎, 水便, 稀便, 一直拉, 就拉, 狂拉, 跑廁所, diarrhoea, diarrhea,
    loose stool, the runs, runny poo, 拉水, 拉不停, 瀉, 稀稀]
  constipation: [便秘, 便祕, 大不出, 拉不出, 解不出, 沒大便, 軟便, constipation, constipated, laxative, can't poo,
    can't poop, 大便困難, 上不出來, 大不了]
  bowels: [排便, 大便, 糞便, bowel, stool, poo, poop]
  weight: [體重, 公斤, 斤, 重量, weight, kilo, kg, pound, lbs]
  falling: [下降, 掉, 減輕, 減少, 變少, 降, 變輕, 少了, 輕了, lose, losing, lost, loss, drop, 掉了]
  weight_loss: [瘦, 消瘦, 變瘦, 暴瘦, 皮包骨, 掉肉, 掉秤, 惡病質, 營養不良, 褲子變鬆, thin, thinner, skinny,
    underweight, cachexia, malnutrition, 越來越鬆, 瘦了, 輕很多, 體重直直落, losing weight, wasting]
  weight_gain: [增重, 增加體重, 長肉, 變胖, 胖, 養胖, 補回來, 維持體重, 保持體重, gain weight, put on weight,
    put weight, keep my weight, 增胖, 增肥, 胖回來, 胖不起來, 長胖, 體重回]
  fatigue: [疲倦, 累, 疲勞, 疲憊, 疲累, 倦怠, 沒精神, 沒有精神, 乏, 嗜睡, 想睡, 提不起勁, tired, tiredness, fatigue,
    exhausted, exhaustion, worn out, sleepy, no energy, 懶洋洋, 沒電, 昏昏沉沉, 沒精打采, 渾身沒, 一直睡, 疲, 倦, 睏,
    困倦, shattered, knackered]
  weakness: [體力, 虛弱, 虛, 無力, 沒力, 沒力氣, 力氣, 沒有力, 乏力, 沒勁, 元氣, 體能, 軟趴趴, 腿軟, weak, weakness,
    strength, stamina, energy, frail, 走幾步, 站不久, 走不遠, 體虛, 軟綿綿, 力不從心, 使不上力, 提不動, 拿不動, 做不動]
  sleep: [睡眠, 睡, 睡覺, 失眠, 睡不著, 睡不好, 入睡, 難睡, 安眠藥, 助眠, 醒來, 到天亮, 翻來覆去, 闔眼, sleep, asleep,
    insomnia, awake, sleepless, wake, 睜著, 沒睡, 不好睡, 淺眠, 數羊, 眠]
  night: [晚上, 半夜, 夜裡, 夜間, 整晚, 整夜, 夜晚, night, overnight, bedtime]
  morning: [早上, 早晨, 起床, 清晨, morning]
  hearing: [聽力, 聽不清, 聽不到, 聽不見, 聽不太, 重聽, 耳背, 耳聾, 聾, 助聽器, my hearing, hearing loss, hearing aid,
    deaf, can't hear, 越來越背, 變背, 聽覺, 聽不]
  tinnitus: [耳鳴, 嗡嗡, 嗡, 蟬叫, 蟬鳴, tinnitus, ringing, buzzing, 嘰嘰, 吱吱, 叫不停]
  blocked: [塞, 塞住, 堵, 堵住, 不通, 阻塞, 堵塞, block, blocked, clog, stuffy, congested]
  blocked_nose: [鼻塞, 鼻涕, 鼻水]
  speech: [說話, 講話, 發音, 口齒, 咬字, 構音, 語言, 講不清, 說不清, 大舌頭, 含糊, 發聲, 聲音, 出聲, 聽不懂, 口語,
    清楚表達, speech, speak, talk, voice, slur, pronounce, understand me, 講話不, 不利索, 漏風, 啞, 沙啞, 失聲]
  phlegm: [痰, 痰液, 黏液, phlegm, mucus, sputum]
  suction: [抽痰, 吸痰, suction]
  cough: [咳, 咳嗽, cough]
  breathing: [呼吸, 喘, 氣短, breathe, breathing, breathless, short of breath]
  bleeding: [出血, 流血, 滲血, 血絲, 血水, bleed, bleeding, bloody]
  fever: [發燒, 發熱, 體溫, 高燒, 低燒, 畏寒, fever, temperature, chills, feverish]
  infection: [感染, 發炎, 化膿, 膿, 細菌, infection, infected, pus]
  discharge: [分泌物, 滲液, 滲出, 流湯, 流膿, discharge]
  fistula: [瘻管, 廔管, 瘺管, fistula]
  dizziness: [頭暈, 暈眩, 眩暈, dizzy, dizziness, vertigo]
  lump: [硬塊, 腫塊, 一顆, 一粒, 疙瘩, 白斑, 紅斑, lump, white patch]
  mobility: [活動受限, 行動不便, 活動限制, 身體限制, 不方便, 走路, 走不動, 下床, 受限, 限制, mobility, limitation,
    get around]
  side_effect: [副作用, 後遺症, 併發症, 不良反應, 副反應, side effect, complication, after effect, 會怎樣, 會變怎樣,
    會有什麼反應, 反應, 會不會傷, 傷身, 壞處, 害處]
  symptom_in_general: [症狀, 徵兆, 跡象, 前兆, symptom, sign]
  unwell: [不舒服, 不太舒服, 怪怪的, 不對勁, feel unwell, don't feel well, not feeling well, not feel well,
    something is wrong]
  windpipe: [氣管, windpipe, airway]
  dryish: [乾]
implies:
  tongue: [mouth]
  lips: [mouth]
  gums: [teeth]
  face: [appearance]
  neck: [shoulder_neck]
  shoulder: [shoulder_neck]
  ear: [nose_ears]
  nose: [nose_ears]
  headache: [pain]
  drooling: [saliva]
  mouth_sores: [mouth]
  mucosa: [mouth]
  skin_damage: [skin]
  mouth_opening: [mouth]
  swallowing: [eating]
  choking: [swallowing]
  stuck: [swallowing]
  chewing: [eating]
  metallic: [taste]
  appetite: [eating]
  bloating: [belly]
  diarrhoea: [bowels]
  constipation: [bowels]
  weight_loss: [weight]
  weight_gain: [weight]
  weakness: [fatigue]
  hearing: [ear]
  tinnitus: [ear]
  blocked_nose: [nose]
  suction: [phlegm]
  windpipe: [throat]
pairs:
  dry_mouth: [[mouth, dry], [throat, dry], [tongue, dry], [mouth, dryish], [throat, dryish], [tongue, dryish]]
  drooling: [[saliva, leaking]]
  mouth_sores: [[mouth, ulcer], [tongue, ulcer], [throat, ulcer], [lips, ulcer], [mucosa, ulcer]]
  skin_damage: [[skin, ulcer], [skin, redness], [skin, burning], [neck, ulcer]]
  mouth_opening: [[mouth, opening], [jaw, opening], [jaw, stiffness]]
  choking: [[drinking, cough], [eating, cough], [water, cough], [swallowing, cough]]
  bloating: [[belly, distended]]
  weight_loss: [[weight, falling]]
  tinnitus: [[ear, speech]]
  blocked_nose: [[nose, blocked]]
  speech: [[other_people, hearing]]
  side_effect: [[radiotherapy, unwell], [chemotherapy, unwell]]
  unwell: [[body, discomfort], [mouth, discomfort]]
