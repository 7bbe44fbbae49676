# Model-written and model-labelled. They teach reading, and are never shown as advice.
format: 1
examples:
- question: 怎么办？
  type: advice
  answers:
  - {text: 用清水冲干净后盖上敷料。, marks: [treatment]}
  - {text: 请马上去急诊拍片。, marks: [followup, test, severe]}
  - {text: 多休息，把患肢抬高。, marks: [treatment]}
  misses:
  - {text: 这是浅表擦伤。, marks: [problem]}
  - {text: 十天左右会好。, marks: [prognosis]}
- question: 下雪天滑倒把胳膊肘蹭破了，现在该咋办
  type: advice
  answers:
  - {text: 每天清洁一次，再贴上不粘的敷料。, marks: [treatment]}
  - {text: 建议这周找外科医生当面看看。, marks: [followup]}
  misses:
  - {text: 目前看不出感染。, marks: [problem]}
- question: 这种情况应该如何处理？
  type: advice
  answers:
  - {text: 涂一层凡士林再包起来就行。, marks: [treatment]}
  - {text: 需要请外科医生切开排脓。, marks: [followup, treatment]}
  misses:
  - {text: 属于二度烫伤。, marks: [problem]}
- question: 孩子大拇指被门夹了要怎么弄
  type: advice
  answers:
  - {text: 先冷敷，再用夹板固定。, marks: [treatment]}
  - {text: 建议去医院拍个X光片排除骨折。, marks: [followup, test]}
  misses:
  - {text: 指甲以后可能会脱落。, marks: [prognosis]}
- question: 怎样才能好得快一点
  type: advice
  answers:
  - {text: 保持创面湿润，避免日晒。, marks: [treatment]}
  misses:
  - {text: 如出现发热请及时就诊。, marks: [followup, conditional]}
- question: 该抹点什么药？
  type: advice
  answers:
  - {text: 每日两次外用红霉素软膏。, marks: [treatment]}
  misses:
  - {text: 建议去皮肤科。, marks: [followup]}
- question: 用不用缝针
  type: advice
  answers:
  - {text: 口子这么深，应尽快到急诊缝合。, marks: [treatment, followup, severe]}
  - {text: 已经过了缝合的时机。, marks: [treatment]}
  misses:
  - {text: 用干净纱布包好。, marks: [treatment]}
- question: 要打破伤风吗？
  type: advice
  answers:
  - {text: 如果五年内没接种过，需要补一针加强针。, marks: [treatment]}
  misses:
  - {text: 要把伤口洗干净。, marks: [treatment]}
  - {text: 若红肿扩散，请去看医生。, marks: [followup, conditional]}
- question: 有必要去医院吗
  type: advice
  answers:
  - {text: 在家自己护理就可以了。}
  - {text: 请今晚就去急诊。, marks: [followup, severe]}
  misses:
  - {text: 有必要的话可以冰敷。, marks: [treatment]}
- question: 水泡能不能挑破
  type: advice
  answers:
  - {text: 让它自己吸收，别去弄它。, marks: [treatment]}
  misses:
  - {text: 水泡是鞋子磨出来的。, marks: [problem]}
- question: 有什么需要忌口的吗？
  type: advice
  answers:
  - {text: 饮食上没有特别限制。}
  misses:
  - {text: 不要去抠结痂。, marks: [treatment]}
- question: 麻烦哪位给看一下
  type: advice
  answers:
  - {text: 这是正在愈合的刺伤，没有异常。, marks: [problem]}
  - {text: 每天清洗并包扎。, marks: [treatment]}
  misses:
  - {text: 谢谢您的照片。}
- question: 平时还要注意什么
  type: advice
  answers:
  - {text: 一旦出现流脓或发烧，应及时就医。, marks: [followup, conditional]}
  - {text: 避免跪地和摩擦。, marks: [treatment]}
  misses:
  - {text: 只是个小口子。, marks: [problem]}
- question: 严重吗？
  type: assessment
  answers:
  - {text: 只是轻微的皮外伤。, marks: [problem]}
  - {text: 需要立即去急诊处理。, marks: [followup, severe]}
  misses:
  - {text: 每天换一次创可贴。, marks: [treatment]}
- question: 恢复得怎么样
  type: assessment
  answers:
  - {text: 新长的肉芽很健康。, marks: [problem]}
  misses:
  - {text: 继续涂药膏。, marks: [treatment]}
- question: 是不是感染了？
  type: identification
  answers:
  - {text: 黄色的那层是纤维蛋白，不是脓。, marks: [problem]}
  - {text: 未见感染迹象。, marks: [problem]}
  misses:
  - {text: 如果出现感染迹象，请咨询医生。, marks: [followup, conditional]}
  - {text: 用温和的肥皂清洗。, marks: [treatment]}
- question: 这是啥情况
  type: identification
  answers:
  - {text: 看起来是毛囊炎。, marks: [problem]}
  - {text: 可能是皮下血肿。, marks: [problem]}
  misses:
  - {text: 伤口大约需要三周才能愈合。, marks: [problem, prognosis]}
  - {text: 不需要用抗生素。, marks: [treatment]}
- question: 为啥颜色变深了
  type: identification
  answers:
  - {text: 是皮下淤血所致。, marks: [problem]}
  misses:
  - {text: 请预约手外科。, marks: [followup]}
- question: 有没有伤到骨头
  type: identification
  answers:
  - {text: 还能走路的话，骨折的可能性不大。, marks: [problem]}
  misses:
  - {text: 可以用弹力绷带。, marks: [treatment]}
- question: 大概几天能长好？
  type: outcome_prediction
  answers:
  - {text: 这类擦伤需要两到三周愈合。, marks: [problem, prognosis]}
  - {text: 一个月上下。, marks: [prognosis]}
  misses:
  - {text: 伤口长得不错。, marks: [problem]}
  - {text: 每两天换一次药。, marks: [treatment]}
- question: 以后会留印子吗
  type: outcome_prediction
  answers:
  - {text: 可能有浅浅的疤，但会逐渐变淡。, marks: [prognosis]}
  - {text: 这个因人而异，很难说。, marks: [prognosis]}
  misses:
  - {text: 伤口两周左右愈合。, marks: [problem, prognosis]}
- question: 指甲还能再长吗
  type: outcome_prediction
  answers:
  - {text: 新的半年左右会长出来。, marks: [prognosis]}
  misses:
  - {text: 把翘起的指甲剪掉。, marks: [treatment]}
- question: 它自己能好吗？
  type: outcome_prediction
  answers:
  - {text: 不用特殊处理也会慢慢愈合。, marks: [prognosis]}
  misses:
  - {text: 这是压疮。, marks: [problem]}
- question: 什么时候消肿
  type: outcome_prediction
  answers:
  - {text: 一周内应该会退。, marks: [prognosis]}
  misses:
  - {text: 肿是扭伤引起的。, marks: [problem]}
- question: 小腿被梯子刮了一直渗液，伤口该怎么处理？
  type: advice
  answers:
  - {text: 每天用生理盐水冲洗，再盖上纱布。, marks: [treatment]}
  - {text: 建议到门诊清创并使用抗生素。, marks: [followup, treatment]}
  misses:
  - {text: 没有感染的迹象。, marks: [problem]}
- question: 需要吃消炎药吗
  type: advice
  answers:
  - {text: 目前不需要吃消炎药。, marks: [treatment]}
  - {text: 请找医生开口服抗生素。, marks: [treatment, followup]}
  misses:
  - {text: 继续每天换药。, marks: [treatment]}
- question: 能沾水吗？
  type: advice
  answers:
  - {text: 可以淋浴，但别泡水。, marks: [treatment]}
- question: 能不能吃鸡蛋
  type: advice
  answers:
  - {text: 鸡蛋能吃，不用忌口。}
- question: 这样算正常吗
  type: assessment
  answers:
  - {text: 切口看起来愈合良好。, marks: [problem]}
  - {text: 边缘像是感染了，应该让医生检查。, marks: [problem, followup]}
- question: 伤口有没有发炎？
  type: identification
  answers:
  - {text: 伤口看上去没有感染。, marks: [problem]}
  misses:
  - {text: 伤口要盖好。, marks: [treatment]}
- question: 会不会留疤
  type: outcome_prediction
  answers:
  - {text: 较深的伤口都会留疤，一两年后会变软变淡。, marks: [prognosis]}
  - {text: 一般不会。, marks: [prognosis]}
- question: 会感染吗？
  type: outcome_prediction
  answers:
  - {text: 保持清洁的话感染的可能性很小。, marks: [prognosis]}
- question: 这个要紧吗？
  type: assessment
  answers:
  - {text: 可能有骨折，请今天就去急诊拍片。, marks: [followup, test, severe]}
  - {text: 只是擦破了皮，问题不大。, marks: [problem]}
  misses:
  - {text: 如有发热、肿胀加重或流脓，请咨询医生。, marks: [followup, conditional]}
- question: 为什么一直不收口
  type: identification
  answers:
  - {text: 愈合这么慢，提示可能有感染。, marks: [problem]}
  misses:
  - {text: 继续清洗并包扎。, marks: [treatment]}
