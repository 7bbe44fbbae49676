# The words that the rules in fever.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  fever:
    description: A fever, or shaking chills.
    phrases: |
      發高燒
      發燒
      高燒
      高熱
      畏寒
      寒顫
      全身發燙
      全身很燙
      全身好燙
      全身滾燙
      燒起來
      燒不退
      低燒
      身體發熱
      身體燙燙
      身體燒燒
      身體很燙
      人發熱
      人燙燙
      人燒燒
      人很燙
      全身發熱
      全身燙燙
      全身燒燒
      額頭發熱
      額頭燙燙
      額頭燒燒
      額頭很燙
      打冷顫
      冷到發抖
      忽冷忽熱
      fever
      feverish
      febrile
      high temperature
      high temp
      running a temperature
      running a temp
      got a temperature
      got a temp
      have a temperature
      have a temp
      has a temperature
      has a temp
      burning up
      rigors
      chills
  has_fever:
    description: Someone is said to have a fever now.
    phrases: |
      在發燒
      在發高燒
      在低燒
      有發燒
      有發高燒
      有低燒
      又發燒
      又發高燒
      又低燒
      還發燒
      還發高燒
      還低燒
      開始發燒
      開始發高燒
      開始低燒
      一直發燒
      一直發高燒
      一直低燒
      好像發燒
      好像發高燒
      好像低燒
      有點發燒
      有點發高燒
      有點低燒
      我發燒
      我發高燒
      我低燒
      他發燒
      他發高燒
      他低燒
      她發燒
      她發高燒
      她低燒
      發高燒了
      發燒了
      高燒不退
      燒不退
      退了又燒
      燒得很燙
      全身發燙
      全身滾燙
      畏寒發抖
      寒顫
      打冷顫
      冷到發抖
      {has} a fever
      {has} a high fever
      {has} a slight fever
      {has} fever
      {has} a temperature
      {has} a temp
      {has} a high temperature
      feverish
      febrile
      {someone_is} burning up
      rigors
  visitor:
    description: Someone who is not the patient.
    phrases: |
      孫
      小孩
      孩子
      寶寶
      小兒
      同事
      grandson
      granddaughter
      grandchild
      kids
      baby
      toddler
      dog
      cat
  degrees:
    description: A number of degrees.
    phrases: |
      {number}度
      {number}°
      {number}c
      {number}f
      {number} degrees
      {number} celsius
      {number} fahrenheit
  fever_reading:
    description: A number of degrees that is a fever.
    phrases: |
      {38.0 to 42.9}度
      {100.4 to 108.0}度
      {38.0 to 42.9}°
      {38.0 to 42.9}c
      {38.0 to 42.9} degrees
      {38.0 to 42.9} celsius
      {100.4 to 108.0}°
      {100.4 to 108.0}f
      {100.4 to 108.0} degrees
      {100.4 to 108.0} fahrenheit
  fever_number:
    description: A number that would be a fever.
    phrases: |
      {38.0 to 42.9}
      {100.4 to 108.0}
  normal_reading:
    description: A temperature that is no fever.
    phrases: |
      {35.0 to 37.4}度
      體溫{35.0 to 37.4}
      只有{35.0 to 37.4}
      才{35.0 to 37.4}
      量{35.0 to 37.4}
      體溫正常
      {35.0 to 37.4}°
      {35.0 to 37.4}c
      {35.0 to 37.4} degrees
      temp {35.0 to 37.4}
      temperature {35.0 to 37.4}
      is {35.0 to 37.4}
      only {35.0 to 37.4}
      its {35.0 to 37.4}
      is {96.0 to 99.4}
      only {96.0 to 99.4}
      its {96.0 to 99.4}
      temp {96.0 to 99.4}
      {96.0 to 99.4}°
      {96.0 to 99.4}f
      temp ok
      temp fine
      temp normal
      temperature ok
      temperature fine
      temperature normal
  temperature:
    description: Body temperature, or taking it.
    phrases: |
      體溫
      耳溫
      額溫
      腋溫
      肛溫
      溫度
      燒到
      發燒
      燒
      fever
      temp
      temps
      temperature
      thermometer
  other_temperature:
    description: The temperature of something else.
    phrases: |
      水的溫度
      水溫度
      奶的溫度
      奶溫度
      牛奶的溫度
      牛奶溫度
      房間的溫度
      房間溫度
      冷氣的溫度
      冷氣溫度
      熱敷的溫度
      熱敷溫度
      水溫
      室溫
      氣溫
      water temperature
      water temp
      room temperature
      room temp
      feed temperature
      feed temp
      formula temperature
      formula temp
      bath temperature
      bath temp
      outside temperature
      outside temp
      temperature of water
      temperature of room
      temperature of feed
      temperature of formula
  not_body_heat:
    description: Water, weather, an angle, or one part that feels hot.
    phrases: |
      水溫
      室溫
      氣溫
      的溫水
      的水
      溫水
      天氣
      外面
      牛奶
      泡澡
      床頭
      抬高
      角度
      高粱
      洗澡水
      加熱
      隔水
      熱敷
      高溫
      冷氣
      中午
      搖高
      墊高
      半坐
      躺
      酒精濃度
      灼
      好熱
      轉
      抬
      泡
      water
      weather
      outside
      bath
      formula
      angle
      incline
      room
      heatwave
      sit at
      here today
      feed at
      head of
      upright
      bed at
      raised to
      propped
      tilt
  how_high:
    description: A question about what counts as a fever.
    phrases: |
      幾度
      多少度
      算不算發燒
      算是發燒
      算發燒
      注意什麼
      注意哪些
      以上
      超過{number}度要
      超過{number}度就
      超過{number}度才
      超過{number}度是不是
      超過{number}度算
      超過{number}要
      超過{number}就
      超過{number}才
      超過{number}是不是
      超過{number}算
      低於{number}度要
      低於{number}度就
      低於{number}度才
      低於{number}度是不是
      低於{number}度算
      低於{number}要
      低於{number}就
      低於{number}才
      低於{number}是不是
      低於{number}算
      要注意
      為什麼
      要量
      what temperature
      what temp
      what counts
      how high
      counts as
      how often
      why
      what fever
  chemotherapy:
    description: Chemotherapy.
    phrases: |
      化療
      化學治療
      化放療
      放化療
      化疔
      打白金
      打順鉑
      打紫杉醇
      打完白金
      打完順鉑
      打完紫杉醇
      順鉑
      卡鉑
      紫杉醇
      抗癌針
      抗癌藥
      白血球偏低
      白血球低
      白細胞偏低
      白細胞低
      小紅莓
      chemo
      chemotherapy
      chemoradiation
      chemoradiotherapy
      cisplatin
      carboplatin
      docetaxel
      5 fu
      infusion
      neutropenic
      neutrophils
  recent_chemotherapy:
    description: Chemotherapy was given lately.
    phrases: |
      剛打化療
      剛做化療
      剛打完化療
      剛做完化療
      剛打過化療
      才打化療
      才做化療
      才打完化療
      才做完化療
      才打過化療
      有打化療
      有做化療
      有打完化療
      有做完化療
      有打過化療
      在打化療
      在做化療
      在打完化療
      在做完化療
      在打過化療
      週打化療
      週做化療
      週打完化療
      週做完化療
      週打過化療
      禮拜打化療
      禮拜做化療
      禮拜打完化療
      禮拜做完化療
      禮拜打過化療
      天打化療
      天做化療
      天打完化療
      天做完化療
      天打過化療
      正在化療
      had chemo
      had chemotherapy
      had cisplatin
      hes on chemo
      hes on chemotherapy
      hes on cisplatin
      shes on chemo
      shes on chemotherapy
      shes on cisplatin
      im on chemo
      im on chemotherapy
      im on cisplatin
      am on chemo
      am on chemotherapy
      am on cisplatin
      is on chemo
      is on chemotherapy
      is on cisplatin
      having chemo
      having chemotherapy
      having cisplatin
      chemo was
      chemotherapy was
  meningism:
    description: Signs of meningitis.
    phrases: |
      畏光
      怕光
      {cant_zh}低頭
      頸部僵直
      light hurts
      {cant} stand light
      photophobia
      {cant} bend neck

parts:
  has: |
    have
    has
    got
    running
    having
    spiked
    spiking
    ive
    developed
