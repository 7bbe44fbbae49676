# What kind of thing a question wants, and whether a sentence holds such a thing.
# Model-written. docs/packs.md gives the format.
format: 1
lists:
  # How many, in English.
  count:
    patterns: ['\d+', 'an?', one, two, three, four, five, six, seven, eight, ten, twelve, few,
      several, some, many]
  # How many, in Chinese.
  chinese_count:
    patterns: ['[\d一二两三四五六七八九十百千万半几数]']
  # A length of time.
  period:
    words: [weeks, months, years, fortnight]
    patterns:
    - '\b{count}[ -]?(?:more |full |of )?(?:minute|hour|day|night|week|month|year)s?\b'
    - '{chinese_count} ?[个多来]{0,2}(?:分钟|小时|天|日|周|星期|礼拜|月|年)'
  # Something to do.
  action:
    words: ['recommend\w*', suggest, 'advise\w*', should, need, must, 'you (?:can|may|could)',
      'helps?', best, try]
    patterns:
    - |-
      ^\W*(?:please |just |then |first |gently |also )?(?:use|apply|take|keep|try|rinse|wash
      |clean|avoid|go|see|call|come|stop|continue|put|press|cover|change|eat|drink|sip|do|don't
      |rest|start|ask|bring|give|hold|leave|let|wear|soak|flush|raise|sleep|sit|check|get|make
      |add|switch|stick|choose|carry|stay|wait|book|ring|contact|seek|remove|elevate|brush
      |chew)\b
    - '建议|请|可以|可用|应|要|需|使用|保持|避免|继续|试|多[喝吃做休]|先|记得|务必|别|勿|用'
    - '涂|敷|服|改'
  # Marks a question that a yes or a no cannot answer.
  open:
    patterns:
    - |-
      (?:^\W*|\b(?:and|also|so|but|know|me|us|sure|wondering|ask|see|explain|idea|then|for|to|at
      |in|on|look|please|nurse|doctor|hi) |[,:] ?){wh_word}(?:'?s)?\b(?! about)
    - '\bany (?:\w+ )?(?:tips?|advice|ideas?|sugg|solu)'
    - '{chinese_wh}|办法|方法'
  # Marks a question that offers options.
  choice:
    patterns: ['\bor\b(?! not?\b| any| some)', '(?<=.{2})还是(?!很|会|有|没)', which is better]
  # Marks a question for a yes or a no.
  yes_or_no:
    words: [if, whether, is, are, am, was, do, does, did, can, could, should, shall, will, would,
      may, must, has, have, need, about, or not, yes or no]
    patterns: ['{a_not_a}', '[吗么嘛不没呢吧]\W*$', '\?']
  # Makes a question about time one for advice: "when can I".
  time_to_act:
    patterns: ['\b(?:should|can) (?:i|we|he|she)\b', 可以, '要[换吃戴]']
  # Asks a price.
  wants_cost:
    words: ['cost\w*', price, expensive, pay, fee, covered, insurance]
    patterns: [how much is, 多少钱, 费用, 自费, 给付, 报销, 贵, 价, '[健医]保', 花多少]
  # Could give a price.
  gives_cost:
    words: ['cost\w*', free, 'pay\w*', paid, 'cover\w*', dollars, fee, 'charge\w*', 'insur\w*',
      price]
    patterns: ['[$£€]', 元, 块, 万, 费, 给付, 报销, '[健医]保', 补助, 负担, 价]
  # Asks how often.
  wants_frequency:
    patterns: ['how (?:often|frequently|many times)', 几次, 几遍, 多少次, '多久.{0,8}一次',
      '几天.{0,5}一次', 频率]
  # Could say how often.
  gives_frequency:
    words: [every, each, daily, nightly, weekly, monthly, once, twice, times, 'per (?:day|week)',
      a day, whenever, after meals, morning and]
    patterns: [每, '{chinese_count} ?[次遍回餐]', 早晚, 天天, 隔天, 饭后, 三餐]
  # Asks when, or how long.
  wants_time:
    patterns:
    - 'how (?:long|soon|many (?:\w+ )?(?:days|weeks|months|hours))'
    - 'what (?:time|day)'
    - '(?:^|\b(?:and|also|know|me|so|wondering) )when\b'
    - '多久|多长时间|多少?时间|多少天|(?<![好这前了])几[天周]|几个(?:月|星期|礼拜)|几年'
    - '什么时[候间]|何时|啥时|几时|几点|哪天|几号|好久'
  # Could say when, or how long.
  gives_time:
    words: [until, once, after, before, when, as soon, tomorrow, today, tonight, now, next,
      '\w+day', 'permanent\w*', for life, lifelong, '\d ?[ap]m', 'day \d+', noon, midnight,
      straight away]
    patterns: ['{period}', 等, 直到, '[之以]后', '后[再才就即]', 明天, 今天, 后天, 下周, 下个,
      现在, 马上, 随时, 永久, '终[身生]', '[周期拜][一二三四五六日]', '{chinese_count}[点号]',
      月底, '[上下]午', 为止, 当天, 隔天]
  # Asks how much.
  wants_amount:
    patterns: ['how (?:much|many|big|far)', 'what (?:dose|dosage|size)', 多少,
      '几[颗粒片罐餐口瓶包度成]', 剂量, 多大]
  # Could say how much.
  gives_amount:
    words: [one, two, three, four, five, six, eight, half, ten, '\w*spoon\w*', pea, thin layer]
    patterns:
    - '\d'
    - '{chinese_count}(?:[颗粒片罐餐口瓶包度成杯匙毫克百千c]|公[斤克升])'
    - 薄薄
  # Asks where, or whom.
  wants_place:
    patterns:
    - '\bwhere\b|\bwho\b'
    - 'which (?:department|doctor|clinic|specialist|hospital|number)'
    - '(?:kind|type) of (?:doctor|specialist)'
    - '哪一?[科家]|什么科|哪个(?:科|医)|[去在到]哪|哪里[买有可能办申]|[找问]谁'
  # Could say where, or whom.
  gives_place:
    patterns:
    - |-
      \b(?:clinic|department|pharmac\w+|hospital|ward|desk|office|online|store|shop|team|floor
      |\w+ist|\w+ician|dietitian|surgeon|worker|nurse|doctor|cent(?:er|re)|room|care|gp|er)s?\b
    - '科|门诊|药[局房店]|医院|中心|柜台|[师楼室站处行所]|社工|网|窗口|急诊'
  # Asks why.
  wants_cause:
    patterns: ['\bwhy\b', how come, '\bcaus(?:e|es|ed|ing) (?:th|it|my)', reason, 为什么, 为何,
      为啥, 原因, '怎么[会还又这一老总]']
  # Could say why.
  gives_cause:
    words: [because, due to, 'caus\w+', from, 'result\w*', effect, reason, since, so, means,
      likely, probably, 'makes?', 'damag\w+', 'lets?', 'prevents?', 'is an?']
    patterns: [因, 由于, 造成, 引起, 导致, 所致, 副作用, 有关, 为了, 所以, 是, 使, 让]
  # Asks what it is.
  wants_identity:
    patterns:
    - 'what(?:''?s| is| are| could| might) (?!the best|i\b|good|safe|ok)'
    - 'what happen|going on'
    - 'what (?:kind|type|sort) of \w+ (?:is|are) (?:it|th)'
    - '\bmean\b|是什么(?!药)|是啥|怎么回事|咋回事|什么情况|啥情况|怎么了|咋了'
    - '什么(?:东西|意思|病)'
  # Could say what it is.
  gives_identity:
    words:
    - |-
      (?:this|that|it|these|those|they|there)(?:'s| is| are| may| could| looks?| appears?
      | sounds?| seems?)
    - '(?:is|are|be|have) (?:an?|the|likely|probably|most)'
    - 'called|means|consistent with|suggest\w*|due to|infected'
    patterns: [是, 属于, 叫, 表示, 像, 考虑, 指, 为]
  # Asks whether it is normal.
  wants_normal:
    words: [normal, serious, severe, dangerous, 'worr\w+', 'concern\w*', problem, bad, expected,
      common, urgent, 'healing (?:well|ok\w*|properly)']
    patterns:
    - 'how (?:is|does)'
    - '(?:look|is (?:it|this)) (?:ok\w*|fine|alright)\W*$'
    - '正常|严重|要紧|危险|有没有(?:问题|关系|事)|有(?:问题|关系|事)|没事|担心|大碍|怎么样'
  # Could say whether it is normal.
  gives_normal:
    words: ['normal\w*', 'common\w*', expected, usual, 'typical\w*', serious, 'worr\w+',
      'concern\w*', harmless, mild, minor, fine, dangerous, 'urgent\w*', emergency, sign, well,
      healthy, superficial, severe, 'infect\w+', 'many (?:people|patients)', 'alarm\w*', part of,
      'appears?', healing]
    patterns: [正常, 常见, 担心, 严重, 要紧, 危险, 紧张, 大碍, 放心, 警讯, 急诊, 感染, 良好, 轻微,
      很多, 多数, 难免, 现象, '没[事问关]', 尽快, '立[即刻]']
  # Asks what to do.
  wants_method:
    words: ['tips?', advice, 'suggestions?', 'solutions?', 'ways?', 'methods?', 'remed\w+',
      anything]
    patterns:
    - 'what (?:should|can|do|shall|could|to|else|would|helps?)'
    - 'how (?:to|do|can|should|could)'
    - '怎么|怎样|如何|咋|办法|方法|注意'
  # Could say what to do.
  gives_method:
    patterns: ['{action}']
  # Asks which one.
  wants_choice:
    patterns: ['\b(?:what|which)\b(?! about)', 什么, 啥, 哪]
  # Could say which one.
  gives_choice:
    patterns: ['{action}']
  # Asks what will happen.
  wants_outcome:
    words: [will, going to, ever, permanent, 'chances?', likely to, scar]
    patterns:
    - |-
      can (?:it|this|the \w+) (?:\w+ )?(?:heal|grow|recover|come|be cured|get (?:better|worse
      |inf))
    - 会
    - '能.{0,3}(?:好|恢复|愈合|长|活)'
    - '恢复|永久|后遗症'
  # Could say what will happen.
  gives_outcome:
    words: [will, 'won''t', may, might, should, usually, often, most, likely, unlikely, 'rare\w*',
      'expect\w*', 'tends?', generally, gradually, time, risk, chance, can, permanent, temporary]
    patterns: ['''ll', 会, 通常, 多半, 大多, 多数, 逐渐, 慢慢, 可能, 一般, 机会, '[机几概]率',
      风险, 暂时, 永久, 能]
  # Asks whether it is allowed or needed.
  wants_permission:
    words: [ok, okay, safe, alright, allowed, fine, 'need\w*', necessary, have to, should,
      'require\w*']
    patterns:
    - '\b(?:can|could|may|should|shall|must) (?:i|we|he|she|they|my|dad|mum|mom|it|this)\b'
    - '\bcan\b.* or not\b'
    - '\bare there any|(?:what|how) about|可以|能|可否|要|需|该|用不用|必须|适合|行[吗不]'
    - 呢
  # Could say whether it is allowed or needed.
  gives_permission:
    words: ['yes', 'no', not, never, avoid, fine, ok, okay, safe, can, cannot, may, should, must,
      'need\w*', wait, stop, 'recommend\w*', necessary, allowed, best, go ahead, keep, skip, stay,
      until, hold off, continue]
    patterns: ['n''t', 可以, 可, 不, 没, 别, 勿, 避免, 禁, 忌, 戒, 能, 要, 需, 建议, 请, 暂, 停,
      等, 继续, 必须, 先, 建议, 无妨, 正常, 放心]
  # Asks any other fact.
  wants_fact:
    patterns: ['^']
  # Could give any other fact.
  gives_fact:
    words: ['yes', 'no', not, is, are, does, 'appears?', 'looks?', likely, may, sign]
    patterns: ['n''t', 是, 不, 没, 像, 可能, 属于, 有]
