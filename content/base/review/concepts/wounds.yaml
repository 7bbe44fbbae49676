# Model-written. Terms that mean one thing, as far as answering a question goes.
format: 1
concepts:
- id: wound
  background: true
  terms: [wound, incision, cut, injury, abrasion, laceration, scrape, 傷口, 切口, 刀口, 傷]
- id: mouth
  background: true
  terms: [mouth, oral, 嘴, 口腔]
- id: neck
  background: true
  terms: [neck, throat, 脖子, 頸, 喉嚨]
- id: tongue
  background: true
  terms: [tongue, 舌]
- id: limbs
  background: true
  terms: [arm, leg, hand, foot, finger, toe, knee, thigh, 手, 腳, 腿]
- id: surgery
  background: true
  terms: [surgery, operation, 手術, 開刀, 術後]
- id: radiotherapy
  background: true
  terms: [radiotherapy, radiation, 電療, 放療, 放射]
- id: chemotherapy
  background: true
  terms: [chemotherapy, chemo, cisplatin, 化療, 化學治療]
- id: healing
  background: true
  terms: [heal, recover, recovery, get better, improve, come back, return, resolve, 癒合, 恢復, 復原, 痊癒, 會好, 能好, 改善, 好轉, 長好]
- id: stitches
  terms: [stitch, suture, staple, thread, sew, glue, 縫, 拆線, 線頭, 釘]
- id: dressings
  terms: [dressing, bandage, gauze, plaster, band aid, cover, uncovered, wrap, tape, 紗布, 換藥, 敷料, 包紮, 繃帶, 創可貼, 貼布, 透氣]
- id: cleaning
  terms: [clean, cleanse, wash, saline, soap, 清潔, 清洗, 沖洗, 生理食鹽水, 生理鹽水, 擦拭]
- id: bathing
  terms: [shower, bath, bathe, wet, keep it dry, waterproof, wash my hair, 洗澡, 淋浴, 沖澡, 碰水, 沾水, 洗頭, 弄濕, 防水, 擦澡, 盆浴]
- id: soaking
  terms: [soak, submerge, immerse, underwater, 泡水, 浸泡, 下水]
- id: swimming
  within: [soaking, exercise]
  terms: [swim, pool, sea, 游泳, 泳池, 玩水]
- id: hot_baths
  within: [soaking]
  terms: [sauna, hot tub, hot spring, jacuzzi, 溫泉, 泡湯, 泡澡, 三溫暖, 桑拿]
- id: scars
  terms: [scar, mark, keloid, 疤, 痕跡, 留印]
- id: scabs
  terms: [scab, crust, 痂]
- id: blisters
  terms: [blister, 水泡, 水皰]
- id: swelling
  terms: [swelling, swell, swollen, puffy, puffiness, oedema, edema, lymphoedema, lymphedema, 腫, 水腫]
- id: bruising
  terms: [bruise, purple, haematoma, hematoma, 瘀, 淤, 烏青, 血腫]
- id: bleeding
  terms: [bleed, blood, bloody, 血, 出血]
- id: discharge
  terms: [ooze, discharge, drainage, leak, weep, seep, fluid, 滲, 分泌物, 流湯, 流水, 組織液, 漏]
- id: infection
  terms: [infection, infected, pus, inflamed, inflammation, bacteria, 感染, 發炎, 膿, 細菌, 炎症]
- id: redness
  terms: [red, redness, pink, 紅]
- id: itching
  terms: [itch, itchy, scratch, antihistamine, 癢, 抓]
- id: ice
  terms: [ice, ice pack, cold compress, cold pack, 冰敷, 冷敷, 冰袋]
- id: heat
  terms: [heat, heating pad, warm compress, hot water bottle, 熱敷, 溫敷]
- id: drains
  terms: [drain, 引流]
- id: flap
  terms: [flap, graft, donor site, 皮瓣, 植皮, 補皮, 取皮]
- id: fractures
  terms: [fracture, broken, bone, 骨折, 骨頭, 骨裂]
- id: nails
  terms: [nail, toenail, fingernail, 指甲, 趾甲]
- id: skin
  terms: [skin, peel, rash, 皮膚, 脫皮, 疹]
- id: sun
  terms: [sun, sunscreen, sunblock, sunlight, spf, sunbathe, 太陽, 防曬, 曬]
- id: shaving
  terms: [shave, razor, beard, 刮鬍, 鬍子, 剃鬚, 刮胡]
- id: makeup
  terms: [makeup, make-up, cosmetics, foundation, perfume, 化妝, 粉底, 香水]
