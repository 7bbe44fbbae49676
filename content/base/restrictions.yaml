# Model-written and not clinically reviewed.
restrictions:
  - id: nothing_by_mouth
    label: {zh-Hant: 禁止由口進食, en: Nothing by mouth}
    caution:
      zh-Hant: 如果醫療團隊還沒同意您由口進食或喝水，請先不要照著做，先問過他們。
      en: If your care team has not yet said that you may eat or drink by mouth, do not try this. Ask them first.
    advice: [
      喝, 飲用, 飲水, 啜, 攝取, 食用, 多吃, 可吃, 可以吃, 能吃, 改吃, 先吃, 建議吃, 慢慢吃, 吃些, 吃一些, 吃點, 少量多餐, 小口,
      細嚼, 軟質, 流質, 半流, 軟食, 泥狀, 補充水分, 補充水份, 水分補充, 補充營養, 均衡飲食, 飲食均衡, 均衡的飲食, 高蛋白, 高熱量,
      含冰, 冰塊, 冰棒, 口香糖, 糖果, 喉糖, 由口進食, 經口進食, 進食時, 用餐時, 吃飯時, 增稠, 吸管, 點心, 調味, 選擇食物, 的食物,
      打成泥, 軟爛, 糊狀, 濃湯, 蒸蛋, 濃稠度, 食物的質地, 纖維食物, 吞食物, 吞嚥技巧, 吃東西的方法, 吃東西方法, 漱口, 含漱,
      puree, pureed, soup, smoothie, smoothies, gargle, mouthwash,
      drink, drinks, drinking, sip, sips, sipping, eat, eating, meals, snack, snacks, soft food, soft foods, fluids,
      ice chips, chewing gum, lozenge, lozenges, sweets, candy, straw, thickener, balanced diet, healthy diet]
    unless: &warnings [
      避免, 不要, 不可, 不能, 不宜, 不建議, 勿, 禁止, 戒, 無法, 少吃, 少喝,
      avoid, do not, don't, never, must not, should not, cannot, can't, stop, quit, not allowed]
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
      按摩, 冰敷, 熱敷, 冷敷, 溫敷, 含冰, 冰塊, 伸展, 拉筋, 張口運動, 張口練習, 張口訓練, 張口復健, 開口運動, 開口訓練, 開口器, 張口器,
      壓舌板, 口腔運動, 舌頭運動, 舌部運動, 頸部運動, 肩頸運動, 轉動頭, 轉頭, 鼓起, 鼓腮, 加壓, 按壓, 壓力衣, 口香糖, 細嚼, 咀嚼練習,
      咀嚼訓練, 刷牙, 牙線, 沖牙機, 吸管, 重量訓練, 阻力訓練, 阻力運動, 肌力訓練, 瑜珈, 瑜伽, 慢跑, 側睡, 側躺, 漱口, 含漱,
      massage, ice, ice pack, cold pack, heat pack, warm compress, stretch, stretches, stretching, jaw exercises,
      neck exercises, tongue exercises, compression, chew, chewing gum, brush, floss, straw, lift weights, yoga, jogging,
      gargle, mouthwash]
    unless: *warnings
