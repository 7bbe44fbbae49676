# What a reply's sentence does, and whether it says yes or no.
# Model-written. docs/packs.md gives the format.
format: 1
lists:
  # Someone to consult.
  carer:
    patterns: [doctor, physician, surgeon, specialist, nurse, team, clinic, hospital, dentist,
      dietitian, provider, ward, gp, us, '\w+ologist', therapist, '\w+ology', surgery, department]
  # Emergency care.
  emergency:
    words:
    - 'er|ed|a&e|emergency|ambulance|(?:call|dial|ring) \d{3}'
    - 'urgent (?:medical )?(?:care|help|attention|advice)'
    patterns: [急诊, 急救, 救护车, '紧急(?:护理|医疗|就医)', '[拨打] ?\d{3}(?!\d)']
  # How things turn out, in English.
  recovery:
    patterns: [heal, recover, improv, resolv, return, fade, settle, grow,
      'go(?:es)? (?:away|down)', 'comes? back', better, ease, subside, flatten, soften, disappear,
      scar, last, clear, fall, close, permanent, persist]
  # How things turn out, in Chinese.
  chinese_recovery:
    patterns: [愈, 恢复, 复原, 改善, 消, 好转, '变[好淡平软]', 回来, '长[出回好]', 缓解, 减轻, 疤,
      持续, 脱落, 进步, 退, 淡化, 复发, 会好]
  # Says what the problem is.
  cue_problem:
    patterns:
    - |-
      \b(?:(?:this|that|it|there|these)(?:'s| is| are| may be| could be) (?!important|best|safe
      |fine|ok|difficult|hard|no need|better)|appears?|looks? (?:like|\w+ed)|sounds like|seems?
      |consistent with|suspicious|suggest(?:s|ing|ive)|due to|caused by|(?:is
      |are) (?:\w+ )?(?:normal|common|expected|healing|infected|likely|probably)|you (?:may |likely )?have an?
      |side effect|signs? of \w+\W*$|take .{0,24}to heal)
    - '这是|可能是|应该是|属于|正常|常见|造成|引起|导致|看起来|像是|迹象|副作用|多半是'
    - '是因为|表示|似乎'
  # Names a test.
  cue_test:
    words:
    - 'x-? ?rays?|imaging|scans?|mri|ct|ultrasound|biops\w+'
    - 'blood (?:tests?|work|count)'
    - 'cultures?|swab test|labs?'
    - '(?:swallow\w*|hearing|thyroid) (?:test|study|assessment)'
    - tested
    patterns: ['x ?光', 拍片, 切片, 活检, 抽血, 验血, 超音波, 超声, 断层, 核磁, 磁振, 化验, 培养,
      '[内胃]视?镜', '(?:做|安排|接受).{0,6}(?:检查|评估)']
  # Says what to do or take.
  cue_treatment:
    words: ['antibiotics?', ointment, dressing, stitches, 'sutures?', debridement, vaccine,
      booster]
    patterns:
    - |-
      (?:^\W*|\b(?:please|and|can|should|to|not|don't|then|just|recommend|may|gently) |, )(?:use
      |apply|take (?!up|\d|a few|sev|some t|about|time|month|week|two|a y)|keep|try|rinse|wash
      |clean|avoid|stop|continue|press|cover|chang|eat|drink|sip|rest|wear|soak|flush|elevat
      |brush|chew|ice|massag|stretch|practi|switch|remov|leave|sit|stick to|give|put)
    - '使用|服用|涂|敷|漱|清[洗洁]|冲洗|避免|保持|更换|换药|[多少先别][喝吃]|不要|练习|按摩'
    - '按压|抬高|戒|休息|改[吃用]|缝合|抗生素|可以[用吃喝]'
  # Says to see or call someone.
  cue_followup:
    words:
    - 'follow[ -]?up|seek|evaluat\w+ (?:in|by|at)|come (?:in|to)|be seen|appointment'
    - 'consultation|medical attention|get (?:medical )?help'
    - 'call (?:if|the same day|today|at once|straight away)'
    patterns:
    - |-
      \b(?:see|consult|call|contact|tell|visit|ring|phone|go to|ask|let|refer\w*|with
      |to) (?:\w+ ){0,3}{carer}\b
    - '{emergency}|回诊|复诊|复查|就医|就诊|挂.{0,6}[科号]|门诊|[到去回来].{0,4}院|转介'
    - 来电
    - '(?:联络|联系|告知|告诉|通知|咨询|找|看).{0,6}(?:医|护|科|师|我们|团队)'
  # Says that it cannot wait.
  cue_severe:
    words: ['immediate\w*', right away, at once, urgently, as soon as possible, straight away,
      nearest hospital]
    patterns: ['{emergency}', '立[即刻]', 马上, '尽[快速]', '赶[快紧]', 最近的医院]
  # Sets a condition.
  cue_conditional:
    words: [if, unless, 'should (?:you|it|there)', in case, as needed, whenever]
    patterns: [如果, 若, 假如, 万一, 一旦, '如[有出发仍未]', 的话,
      '(?<![小及同暂按随定准])时[,请要应就再]', '出现.{1,30}(?:请|就|应|要)',
      '超过.{1,12}(?:请|就|应|要)']
  # Says how it will turn out.
  cue_prognosis:
    patterns:
    - |-
      \b(?:will|won't|should|may|might|can|usually|generally|often|typically|likely|tends? to
      |gradually|expect\w*|most)\b(?: (?!help|apply|use|have|be (?:due|from
      |a))[\w'-]+){0,3} {recovery}
    - '\btakes? (?:\w+ ){0,3}(?:\d|{period}|time)'
    - 'over time|with time'
    - '(?:会|通常|多半|大多|多数|一般|逐渐|慢慢|{period}).{0,12}{chinese_recovery}'
    - '{chinese_recovery}.{0,6}需.{0,6}(?:{period})'
  # Says that something is not needed.
  cue_waived:
    words: [no need, not need, 'n''t need', not necessary, not an emergency, unnecessary]
    patterns: [不需, 不用, 不必, 无需, 毋须]
  # Puts the answer off, or only repeats the question.
  cue_defers:
    words:
    - get back to you
    - |-
      (?:i|we)(?:'ll| will| need to| have to) (?:\w+ )?(?:ask|check|find out|confirm|look into
      |pass|forward)
    - '(?:can''t|cannot|unable to) (?:answer|comment|advise)'
    - '(?:i|we) (?:don''t|do not) know'
    - 'i(?:''m| am) not sure'
    - 'your (?:question|message)'
    - 'you (?:asked|mentioned)|thanks? (?:you )?for|sorry to hear|many \w+ ask'
    patterns: ['再(?:回复|回覆|答复|告诉|跟[你您]|通知)', '我.{0,4}(?:问|请教|确认|查一|转达)',
      无法回答, 不清楚, '[你您](?:问|提到)', 收到, 谢谢, 感谢, 都会问, 的问题我]
  # Opens with a bare yes or no.
  cue_replies:
    patterns:
    - |-
      ^\W*(?:yes|no|nope|sure|of course|absolutely|not yet|not at all|certainly|that's fine
      |you (?:can|may)|it is|it will|it won't|please don't|better not|both|neither|都?(?:可以
      |不行|不可以|不能|不用|不需要|不会|不是|不要|不建议|需要|要|会|是|对|能|没问题|没关系
      |当然可以|还不行|正常)[的喔哦啊了]?)\s*(?:[,.!。;:~-]|$)
  # Gives a length or a point of time.
  cue_period:
    patterns: ['{period}', '\d ?[ap]m\b', '[\d一二两三四五六七八九十][点号]']
  # Says that it is normal.
  cue_reassures:
    words: [normal, common, expected, harmless]
    patterns: [正常, 常见]
  # Answers several questions at once.
  cue_all:
    words: [both, neither, all]
    patterns: [都]
  # Leans on the sentence before.
  cue_refers_back:
    patterns:
    - '^\W*(?:it|this|that|they|these|those|otherwise)\b'
    - '^\W*(?:这|那|它|此|通常|一般|大约)'
  # Opens with a yes.
  affirms:
    patterns:
    - |-
      \W*(?:yes\b|sure\b|of course|absolutely(?! not)|是的|对的?\W|没错|当然(?!不)|会的|要的
      |(?:可以|没问题|需要|要|会|能)[的喔哦啊]?(?:\W|$))
  # Opens with a no.
  refuses:
    patterns:
    - '\W*(?:no|nope|not yet|还?不(?:行|可以|能|用|会|是|算))[的喔哦]?(?:[,.!。]|$)'
  # Says neither yes nor no.
  hedges:
    patterns:
    - '\b(?:depends|(?:hard|difficult) to (?:say|tell|know|predict))'
    - '很难说|不一定|因人而异|取决|难以'
  # A negative that means all is well.
  no_harm:
    patterns: ['\bno (?:problem|harm|danger|risk|reason)',
      '(?:don''t|not|no need to|nothing to) worry', '(?:not|n''t) (?:hurt|harm|a problem)',
      '没有?(?:问题|关系|影响|大碍)', '不[用必要]太?(?:担心|紧张)',
      '不会.{0,6}(?:影响|冲突|伤害)', '不[碍要][事紧]', 不必忌口]
  # Holds a negative that refuses nothing.
  only_looks_negative:
    patterns: [不错, 不过, '不适(?!合|宜)', 不舒服, 不少, '[睡吃吞]不[着好下]',
      '[别特类个分区性]别', '别[的人种家]', 不含, '\b(?:as long as|if|unless|provided)\b.*']
  # Negatives.
  negates:
    words: ['no', not, never, cannot, nothing, none, neither, unlikely, unnecessary,
      'rare(?:ly)?', uncommon, seldom]
    patterns: ['n''t', 不, 没, 别, 勿, '无[需法须]', 很少, 罕见]
  # Says to stop, wait or avoid.
  halts:
    words: ['avoid\w*', wait, hold off, '(?:stay|keep) (?:\w+ )?(?:off|away|clear)', steer clear,
      skip, 'stop\w*', pause, quit, 'too (?:early|soon|low|risky)', off limits, give up,
      'postpon\w+', cut out, 'leave (?:it|them|that) (?:out|alone|for)', refrain, instead]
    patterns: ['避[免开]', 禁, 忌, 戒, 停, 暂缓, 再等, '延[后期]', 推迟, '太[早低]', '改[用吃喝]']
  # Says to carry on.
  carries_on:
    words: [keep, continue, carry on, 'as (?:usual|normal|before)', finish, normally]
    patterns: [继续, 照常, 维持, 照原, 吃完, '正常[吃饮进]']
  # Says that it will pass.
  passes:
    patterns:
    - '\b(?:temporary|improv|recover|return|settle|fade|resolve|comes? back|goes away|wears? off)'
    - '暂时|恢复|改善|消[失退]|好转'
  # Says that it is normal or slight.
  calm:
    words: [normal, common, expected, harmless, minor, mild, well, fine, usual]
    patterns: [正常, 常见, 轻微, 放心]
  # Says that nothing is amiss.
  all_clear:
    words: [normal, healthy, painless, benign, healing well]
    patterns: [正常, 良性, 良好]
  # Says that it is not normal.
  not_normal:
    patterns: ['(?:not|n''t) (?:normal|exp|usual)', '不.?[正寻]常']
  # Speaks of need, and so does not say to stop.
  need:
    patterns: [need, '不[用必需]']
  # Says that there is no need to stop.
  no_need_to_halt:
    patterns: ['no need to (?:stop|avoid|wait)', '不[用必需]要?(?:停|戒|忌|避)']
  # The question is whether to stop, so "carry on" is a no.
  asks_to_halt:
    words: [stop, skip, avoid, quit, give up, pause, come off, 'cut (?:back|down|out)', fast]
    patterns: [停, 戒, 忌口, 避免, 禁食, 空腹, '(?:可以|能)不[吃用戴做灌擦]']
  # The question is whether it will last, so "it passes" is a no.
  asks_if_lasting:
    patterns: [permanent, 'for ?ever', for life, 永久, 一辈子, 一直这样, '终[身生]']
  # The question is whether it is serious, so "it is normal" is a no.
  asks_if_bad:
    patterns: [serious, severe, danger, worr, concern, problem, '\bbad\b', matter, 严重, 要紧,
      危险, 担心, '(?<!没)有(?:没有)?(?:问题|事|关系)']
  # The question is whether it is normal, so "see a doctor" is a no.
  asks_if_normal:
    words: [normal, usual, expected]
    patterns: ['正常(?![吃饮进说讲上])']
  # The question names something wrong, so "it is healthy" is a no.
  asks_if_amiss:
    words: ['infect\w+', pus, cancer, 'tumou?r', recurrence, low, high, hurt, painful]
    patterns: [感染, 发炎, 脓, 复发, '[低高]吗']
  # The question is whether something is allowed.
  asks_leave:
    words: [can, could, may, safe, ok, okay, alright, allowed, fine]
    patterns: [可以, 能, 行吗]
