# The tracheostomy and its parts. Every part implies the tracheostomy.
# Model-written.
concepts:
  tracheostomy: [氣切, 氣管切開, 氣切管, 氣管造口, 氣管套管, 氣管切口, 脖子的洞, 脖子上的洞, 脖子的管, 脖子上的管,
    喉嚨的洞, 喉嚨的管, 喉嚨開洞, 脖子開洞, 呼吸管, tracheostomy, tracheotomy, trach, trache, breathing tube,
    neck tube, 切氣管, 開氣管, 氣管上, 氣管的洞, 氣管開口, hole in my neck, hole in my throat, 氣切口, 氣切造口,
    氣切造廔, 氣切造瘻, 氣切套管, 氣切孔, 氣切洞, 氣管切開術, 氣管造廔, 氣管造瘻, 氣管造口術, 氣管切管, 氣管開洞,
    氣管內管, 人工氣道, 頸部造口, 脖子造口, 脖子的造口, 喉嚨造口, 頸部的洞, 頸部的管, 脖子那個洞, 脖子這個洞, 脖子洞,
    脖子的孔, 脖子打洞, 喉嚨打洞, 喉嚨上的洞, 喉嚨那個洞, 呼吸孔, 呼吸的洞, 呼吸的管, 矽質氣切, 鐵氣切, 汽切, trachy,
    trachie, trachi, traech, tracheostoma, trachestomy, tracheostomies, traceostomy, trach tube, trache tube,
    trachy tube, tracheostomy tube, tracheal tube, windpipe tube, airway tube, throat tube, stoma, neck stoma,
    neck hole, throat hole, breathing hole, neck breather, hole in the neck, hole in his neck, hole in her neck,
    hole in your neck, hole in the throat, hole in his throat, hole in her throat, opening in my neck,
    opening in the neck, tube in my neck, tube in his neck, tube in her neck, tube in the neck, shiley, portex,
    bivona, tracoe]
  inner_cannula: [內管, 內套管, 內導管, inner tube, inner cannula, inner canula]
  outer_cannula: [氣切外管, 外管, 外套管, 套管, 管芯, 導引芯, 頸板, outer tube, outer cannula, neck plate,
    neck flange, fenestrated, trach obturator]
  speaking_valve: [發聲閥, 發音閥, 說話閥, 講話閥, 語音閥, 發聲瓣, 說話瓣膜, 單向閥, 發聲氣切, speaking valve,
    speech valve, talking valve, voice valve, one way valve, passy muir, passy, pmv]
  tracheostomy_cuff: [氣囊, 氣囊壓力, 氣切氣球, cuff, cuff pressure, cuffless, uncuffed, pilot balloon]
  tracheostomy_ties: [氣切固定帶, 氣切帶子, 氣切繩, 氣切綁帶, 頸帶, trach tie, trach strap, trach collar,
    trach holder, tracheostomy tie, neck strap, velcro tie, twill tie]
  tracheostomy_capping: [封管, 塞管練習, 氣切塞子, 氣切蓋子, 氣切鈕, capping trial, trach cap, trach plug,
    trach button]
  decannulation: [decannulation, decannulate]
  tracheostomy_cover: [人工鼻, 氣切罩, 氣切面罩, 氣切圍兜, 濕熱交換器, hme, swedish nose, artificial nose,
    heat and moisture exchanger, trach mask, trach bib, stoma cover, stoma bib, buchanan bib, shower shield]
  humidifier: [加濕器, 加濕, 潮濕器, 噴霧器, 霧化, 蒸氣吸入, 化痰機, humidifier, nebuliser, nebulizer,
    steam inhalation]
  oxygen: [氧氣, 製氧機, 血氧, oxygen, oximeter]
  hole: [小洞, 的洞, 個洞, 洞口, hole]
implies:
  inner_cannula: [tracheostomy]
  outer_cannula: [tracheostomy]
  speaking_valve: [tracheostomy, speech]
  tracheostomy_cuff: [tracheostomy]
  tracheostomy_ties: [tracheostomy]
  tracheostomy_capping: [tracheostomy]
  decannulation: [tracheostomy, removal]
  tracheostomy_cover: [tracheostomy]
  oxygen: [breathing]
pairs:
  tracheostomy: [[neck, tube], [throat, tube], [neck, any_tube], [throat, hole], [windpipe, hole], [windpipe, tube]]
