# Model-written. Terms that mean one thing, as far as answering a question goes.
format: 1
concepts:
- id: exercise
  terms: [exercise, activity, workout, work out, sport, strenuous, exertion, 運動, 活動, 鍛鍊, 劇烈]
- id: walking
  within: [exercise]
  terms: [walk, stroll, 散步, 走路, 走動]
- id: running
  within: [exercise]
  terms: [run, jog, 跑]
- id: games
  within: [exercise]
  terms: [golf, tennis, football, soccer, basketball, badminton, yoga, cycle, bike, hike, 打球, 籃球, 羽球, 瑜伽, 爬山, 腳踏車, 太極, 跳舞]
- id: lifting
  within: [exercise]
  terms: [lift, gym, weights, heavy, carry, 重物, 重訓, 健身, 搬, 提重, 抱]
- id: massage
  terms: [massage, 按摩, 推拿]
- id: work
  terms: [work, job, office, employer, sick leave, duties, 上班, 工作, 復工, 請假, 職場]
- id: driving
  terms: [drive, car, wheel, scooter, motorbike, vehicle, 開車, 騎車, 駕駛, 機車, 方向盤]
- id: travel
  terms: [travel, trip, holiday, vacation, abroad, 旅行, 旅遊, 出國, 出遠門, 出去玩]
- id: flying
  within: [travel]
  terms: [fly, flight, plane, air travel, airline, 飛機, 搭機, 航班, 飛行]
- id: intimacy
  terms: [sex, intimacy, intimate, kiss, 性生活, 親密, 同房, 接吻, 房事]
- id: pregnancy
  terms: [pregnant, pregnancy, fertility, contraception, conceive, baby, 懷孕, 生育, 避孕]
- id: company
  terms: [visitor, crowd, grandchildren, grandkids, children, kids, mask, party, 訪客, 人多, 孫, 小孩, 口罩, 聚餐, 探病]
- id: animals
  terms: [pets, dog, cat, animal, 寵物, 狗, 貓]
- id: parking
  terms: [park, parking, car park, 停車, 車位]
