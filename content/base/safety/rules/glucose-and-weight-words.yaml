# The words that the rules in glucose-and-weight.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  glucose_reading:
    description: A reading of blood glucose.
    phrases: |
      {glucose}{number}
      {glucose}{reads}{number}
      {glucose}{at_a_time}{number}
  blood_glucose:
    description: Blood glucose.
    phrases: |
      {glucose}
  diabetes:
    description: Diabetes, or insulin.
    phrases: |
      糖尿病
      胰島素
      diabetic
      diabetes
      insulin
  drowsy:
    description: Drowsy.
    phrases: |
      想睡
      愛睏
      嗜睡
      昏昏
      迷糊
      drowsy
      sleepy
      dozy
      drifting off
      slurring
  off_the_meter:
    description: The meter shows HI or LO.
    phrases: |
      血糖顯示hi
      血糖顯示lo
      血糖出現hi
      血糖出現lo
      血糖寫hi
      血糖寫lo
      血糖只顯示hi
      血糖只顯示lo
      血糖機顯示hi
      血糖機顯示lo
      血糖機出現hi
      血糖機出現lo
      血糖機寫hi
      血糖機寫lo
      血糖機只顯示hi
      血糖機只顯示lo
      機器顯示hi
      機器顯示lo
      機器出現hi
      機器出現lo
      機器寫hi
      機器寫lo
      機器只顯示hi
      機器只顯示lo
      meter says hi
      meter says lo
      meter reads hi
      meter reads lo
      meter shows hi
      meter shows lo
      meter showing hi
      meter showing lo
      meter reading hi
      meter reading lo
      glucometer says hi
      glucometer says lo
      glucometer reads hi
      glucometer reads lo
      glucometer shows hi
      glucometer shows lo
      glucometer showing hi
      glucometer showing lo
      glucometer reading hi
      glucometer reading lo
  weight:
    description: Body weight.
    phrases: |
      體重
      公斤
      瘦
      磅
      {number}公斤
      體重{number}
      weight
      weigh
      weighs
      weighed
      kg
      kilos
      lb
      lbs
      pounds
      {number}kg
      {number} pounds
  weight_now:
    description: The weight today.
    phrases: |
      體重{number}
      今天{number}
      現在{number}
      剩{number}
      剩下{number}
      掉到{number}
      瘦到{number}
      變{number}
      變成{number}
      量{number}
      今天是{number}
      現在是{number}
      {number}公斤
      {number}kg
      now {number}
      today {number}
      down to {number}
      dropped to {number}
      weigh {number}
      weighs {number}
      weight {number}
      {number} now
      {number} today
      {number} kilos
      {number} lb
      {number} lbs
      {number} pounds
  weight_before:
    description: The weight some days or weeks ago.
    phrases: |
      {lately_zh}是{number}
      {lately_zh}有{number}
      {lately_zh}量{number}
      {lately_zh}體重{number}
      {lately_zh}{number}
      從{number}
      {number} kg {lately}
      {number} kilos {lately}
      {number} lb {lately}
      {number} lbs {lately}
      {number} pounds {lately}
      {number} {lately}
      {lately} i was {number}
      {lately} he was {number}
      {lately} she was {number}
      {lately} it was {number}
      {lately} was {number}
      {lately} {number}
  long_span:
    description: Over months, or since before treatment.
    phrases: |
      半年
      一年
      個月來
      {number}個月
      生病前
      生病以來
      生病後
      開刀前
      開刀到現在
      治療前
      治療期間
      治療以來
      months
      year
      since diagnosis
      before surgery
      before treatment
  kilos_lost:
    description: Kilograms lost.
    phrases: |
      瘦{number}公斤
      瘦{number}kg
      掉{number}公斤
      掉{number}kg
      少{number}公斤
      少{number}kg
      輕{number}公斤
      輕{number}kg
      減{number}公斤
      減{number}kg
      降{number}公斤
      降{number}kg
      下降{number}公斤
      下降{number}kg
      lost another {number} kg
      lost another {number} kilos
      lost about {number} kg
      lost about {number} kilos
      lost nearly {number} kg
      lost nearly {number} kilos
      lost over {number} kg
      lost over {number} kilos
      lost {number} kg
      lost {number} kilos
      dropped another {number} kg
      dropped another {number} kilos
      dropped about {number} kg
      dropped about {number} kilos
      dropped nearly {number} kg
      dropped nearly {number} kilos
      dropped over {number} kg
      dropped over {number} kilos
      dropped {number} kg
      dropped {number} kilos
      down another {number} kg
      down another {number} kilos
      down about {number} kg
      down about {number} kilos
      down nearly {number} kg
      down nearly {number} kilos
      down over {number} kg
      down over {number} kilos
      down {number} kg
      down {number} kilos
  pounds_lost:
    description: Pounds lost.
    phrases: |
      lost another {number} lb
      lost another {number} lbs
      lost another {number} pounds
      lost about {number} lb
      lost about {number} lbs
      lost about {number} pounds
      lost nearly {number} lb
      lost nearly {number} lbs
      lost nearly {number} pounds
      lost over {number} lb
      lost over {number} lbs
      lost over {number} pounds
      lost {number} lb
      lost {number} lbs
      lost {number} pounds
      dropped another {number} lb
      dropped another {number} lbs
      dropped another {number} pounds
      dropped about {number} lb
      dropped about {number} lbs
      dropped about {number} pounds
      dropped nearly {number} lb
      dropped nearly {number} lbs
      dropped nearly {number} pounds
      dropped over {number} lb
      dropped over {number} lbs
      dropped over {number} pounds
      dropped {number} lb
      dropped {number} lbs
      dropped {number} pounds
      down another {number} lb
      down another {number} lbs
      down another {number} pounds
      down about {number} lb
      down about {number} lbs
      down about {number} pounds
      down nearly {number} lb
      down nearly {number} lbs
      down nearly {number} pounds
      down over {number} lb
      down over {number} lbs
      down over {number} pounds
      down {number} lb
      down {number} lbs
      down {number} pounds
  one_week:
    description: Within a week.
    phrases: |
      這週
      這星期
      這禮拜
      一週
      一星期
      一禮拜
      一個週
      一個星期
      一個禮拜
      這個週
      這個星期
      這個禮拜
      {2 to 7}天
      幾天
      this week
      a week
      one week
      last week
      past week
      {2 to 7} days
  two_weeks:
    description: Within two weeks.
    phrases: |
      兩週
      兩星期
      兩禮拜
      兩個週
      兩個星期
      兩個禮拜
      2週
      2星期
      2禮拜
      {8 to 14}天
      半個月
      fortnight
      2 weeks
      {8 to 14} days

parts:
  glucose: |
    血糖
    血糖值
    血糖機
    低血糖
    glucose
    blood sugar
    blood sugars
    sugars
    bg
    bm
    cbg
    meter says
    meter reads
    meter shows
    glucometer
    sugar level
    dexcom
  at_a_time: |
    早上
    今天
    剛剛
    剛量
    量
    測
    空腹
    飯後
    這兩天
    this morning
    today
    tonight
  lately_zh: |
    上週
    上星期
    上禮拜
    上個禮拜
    上個星期
    前幾天
    兩週前
    一週前
    十天前
    出院時
    出院
    月初
  lately: |
    last week
    a week ago
    2 weeks ago
    a fortnight ago
    at discharge
