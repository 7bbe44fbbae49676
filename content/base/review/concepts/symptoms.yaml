# Model-written. Terms that mean one thing, as far as answering a question goes.
format: 1
concepts:
- id: pain
  terms: [pain, painful, hurt, ache, sore, soreness, discomfort, sting, 痛, 疼]
- id: fever
  terms: [fever, temperature, feverish, chills, 發燒, 發熱, 體溫, 退燒, 燒到]
- id: numbness
  terms: [numb, numbness, tingle, sensation, nerve, pins and needles, 麻, 知覺, 神經, 沒感覺]
- id: dry_mouth
  terms: [dry mouth, mouth is dry, dryness, dry, saliva, salivary, parched, moist, 口乾, 嘴乾, 很乾, 好乾, 唾液, 口水, 濕潤, 潤濕]
- id: taste
  terms: [taste, flavour, flavor, metallic, bland, 味覺, 味道, 味蕾, 沒味, 嚐]
- id: smell
  terms: [smell, odour, odor, bad breath, 臭, 異味]
- id: ulcers
  terms: [ulcer, mouth sore, mucositis, sores, 潰瘍, 嘴破, 破皮, 黏膜, 破洞]
- id: thrush
  terms: [thrush, white patch, white coating, fungal, yeast, candida, 白斑, 白白, 念珠菌, 黴菌, 鵝口瘡, 舌苔]
- id: swallowing
  terms: [swallow, choke, aspiration, thickener, thicken, 吞, 嗆, 嚥, 增稠]
- id: speech
  terms: [speech, speak, talk, voice, pronounce, slur, words, 說話, 講話, 發音, 語言, 口齒, 聲音, 構音]
- id: jaw
  terms: [jaw, trismus, open my mouth, mouth opening, 張口, 張嘴, 張不開, 牙關, 下巴, 打不開, 開口]
- id: shoulder
  terms: [shoulder, raise my arm, 肩, 舉手, 抬不]
- id: stiffness
  terms: [stiff, stiffness, tight, tightness, 僵硬, 緊繃, 纖維化]
- id: nausea
  terms: [nausea, nauseous, sick, sickness, vomit, throw up, queasy, antiemetic, ondansetron, 噁心, 吐, 反胃]
- id: constipation
  terms: [constipation, constipated, laxative, stool, bowel, fibre, fiber, senna, poo, 便秘, 軟便, 排便, 大便, 纖維, 瀉藥]
- id: diarrhoea
  terms: [diarrhoea, diarrhea, loose stool, loperamide, 腹瀉, 拉肚子, 止瀉]
- id: fatigue
  terms: [tired, tiredness, fatigue, exhausted, energy, weak, 累, 疲, 體力, 沒力, 倦]
- id: sleep
  terms: [sleep, insomnia, asleep, awake, melatonin, bedtime, 睡, 失眠, 安眠]
- id: posture
  terms: [lie, lying, pillow, upright, propped, on my side, flat, sit up, 躺, 枕頭, 側睡, 墊高, 坐起, 半坐, 床頭]
- id: dizziness
  terms: [dizzy, dizziness, lightheaded, 頭暈, 暈]
- id: hair
  terms: [hair, bald, wig, 頭髮, 掉髮, 脫髮, 假髮, 毛髮]
- id: hearing
  terms: [hearing, ear, tinnitus, ringing, 耳, 聽力]
- id: phlegm
  terms: [phlegm, mucus, sputum, secretion, suction, cough, 痰, 咳]
- id: breathing
  terms: [breath, breathe, breathless, 呼吸, 喘]
- id: lumps
  terms: [lump, bump, node, mass, 硬塊, 腫塊, 淋巴結, 一顆]
- id: mood
  terms: [anxious, anxiety, depressed, mood, counsellor, counselor, psychologist, support group, 焦慮, 心情, 憂鬱, 心理, 情緒, 病友]
