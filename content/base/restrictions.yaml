# Model-written and not clinically reviewed.
restrictions:
  - id: nothing_by_mouth
    label: {zh-Hant: 禁止由口進食, en: Nothing by mouth}
    caution:
      zh-Hant: 如果醫療團隊還沒同意您由口進食或喝水，請先不要照著做，先問過他們。
      en: If your care team has not yet said that you may eat or drink by mouth, do not try this. Ask them first.
    advice: [
      喝, 飲用, 飲水, 啜, 食用, 多吃, 可吃, 可以吃, 能吃, 改吃, 先吃, 建議吃, 慢慢吃, 吃些, 吃一些, 吃點, 小口, 細嚼, 軟質, 軟食,
      含冰, 冰塊, 冰棒, 口香糖, 糖果, 喉糖, 口含片, 由口進食, 經口進食, 用餐時, 吃飯時, 增稠, 吸管, 點心, 軟爛, 濃湯, 蒸蛋, 吞食物,
      吞嚥技巧, 吃東西的方法, 吃東西方法, 漱口, 含漱,
      gargle, mouthwash, drink, drinks, drinking, sip, sips, sipping, eat, eating, snack, snacks, soft food, soft foods,
      ice chips, chewing gum, lozenge, lozenges, sweets, candy, straw, thickener]
    unless: &warnings [
      避免, 不要, 不可, 不能, 不宜, 不建議, 勿, 禁止, 戒, 無法, 少吃, 少喝,
      avoid, do not, don't, never, must not, should not, cannot, can't, stop, quit, not allowed]
    harmless: [小口症, 常喝酒, 過量攝取, 喝完管灌, 喝完管餵]
    other_route:
      names: [
        鼻胃管, 胃管, 胃造口, 胃造廔, 胃造瘻, 腸造廔, 腸造瘻, 管灌, 管餵, 灌食,
        feeding tube, tube feed, tube feeds, tube feeding, tube-fed, nasogastric, ng tube, gastrostomy, peg,
        down the tube, down your tube, through the tube, through your tube]
      advice: [
        攝取, 少量多餐, 流質, 半流, 泥狀, 糊狀, 打成泥, 濃稠度, 補充水分, 補充水份, 水分補充, 補充營養, 均衡飲食, 飲食均衡,
        均衡的飲食, 高蛋白, 高熱量, 進食時, 調味, 選擇食物, 的食物, 食物的質地, 纖維食物,
        puree, pureed, soup, smoothie, smoothies, meals, fluids, balanced diet, healthy diet]
      unless: [
        不想, 不使用, 不用, 不裝, 不放, 不插, 不靠, 沒有鼻胃管, 沒有胃造, 拒絕, 拔, 移除, 拿掉, 停止, 除了, 由口, 經口, 嘴巴吃, 嘴巴進食, 從嘴,
        without, refuse, avoid, instead of, remove, removed, removal, is out, comes out, came out, taken out, besides, as well as,
        by mouth, orally, swallow]
  - id: tracheostomy
    label: {zh-Hant: 有氣切, en: Tracheostomy}
    caution:
      zh-Hant: 如果您有氣切，請先不要照著做，先問過醫療團隊。氣切口不能進水，也不能被蓋住。
      en: If you have a tracheostomy, ask your care team before you try this. Water must not get into it, and nothing may block it.
    advice: [
      游泳, 泡澡, 泡湯, 溫泉, 淋浴, 沖澡, 洗澡, 洗頭, 盆浴, 水中運動, 潛水, 憋氣, 閉氣, 屏住呼吸, 圍巾, 絲巾, 高領, 洗鼻, 鼻腔沖洗,
      swim, swimming, shower, showering, bath, bathe, bathing, hot spring, sauna, diving, hold your breath, scarf]
    unless: *warnings
  - id: fresh_flap
    label: {zh-Hant: 皮瓣尚未癒合, en: Flap still healing}
    caution:
      zh-Hant: 如果您最近做了皮瓣重建，請先問過手術團隊再做。壓迫、拉扯、冰敷或熱敷都可能傷到皮瓣。
      en: If you have recently had a flap, ask your surgical team before you try this. Pressure, stretching, cold and heat can all harm it.
    advice: [
      按摩, 冰敷, 熱敷, 冷敷, 溫敷, 含冰, 冰塊, 冰袋, 熱毛巾, 熱水袋, 暖暖包, 張口運動, 張口練習, 張口訓練, 張口復健, 開口運動, 開口訓練, 開口器, 張口器,
      壓舌板, 口腔運動, 舌頭運動, 舌部運動, 頸部運動, 肩頸運動, 轉動頭, 轉頭, 鼓起, 鼓腮, 加壓, 按壓, 壓力衣, 口香糖, 細嚼, 咀嚼練習,
      咀嚼訓練, 刷牙, 牙線, 沖牙機, 吸管, 重量訓練, 阻力訓練, 阻力運動, 肌力訓練, 瑜珈, 瑜伽, 慢跑, 側睡, 側躺, 用力漱口, 鼓漱,
      massage, ice, ice pack, cold pack, heat pack, warm compress, hot towel, heating pad, hot water bottle, jaw exercises,
      neck exercises, tongue exercises, compression, chew, chewing gum, brush, floss, straw, lift weights, yoga, jogging,
      rinse vigorously, gargle vigorously]
    unless: *warnings
    harmless: [肚子鼓起, 腹部鼓起, 造成口腔運動, 口腔運動障礙, 舌頭運動障礙]
    site:
      names: [
        皮瓣, 補皮, 傷口, 疤, 手術部位, 患部, 頭部, 頸, 脖, 肩, 臉, 頰, 下巴, 顎, 頷, 嘴, 唇, 舌, 張口, 手臂, 前臂, 上肢, 手腕, 腿, 下肢, 全身,
        flap, graft, wound, scar, donor, head, neck, shoulder, shoulders, face, cheek, cheeks, chin, jaw, mouth, lip, lips, tongue,
        arm, arms, forearm, wrist, leg, legs, thigh, calf, whole body]
      advice: [伸展, 拉筋, stretch, stretches, stretching]
