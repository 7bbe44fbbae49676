# How the reviewer tells that a Chinese clause asks something, and sorts the questions found.
# Model-written. docs/packs.md gives the format.
format: 1
lists:
  # Verbs that open an English question for a yes or a no.
  auxiliary:
    patterns:
    - |-
      (?:is|are|am|was|were|do|does|did|can|could|should|shall|will|would|may|must|has
      |have)(?:n'?t)?
  # English question words.
  wh_word:
    patterns: [what, how, why, when, where, which, who]
  # The Chinese question for a yes or a no: 會不會, 是否.
  a_not_a:
    patterns:
    - '(?<![不没])(?P<verb>[\u4e00-\u9fff])[\u4e00-\u9fff]?[不没](?P=verb)'
    - '是否|能否|可否|有无|与否'
  # Chinese question words.
  chinese_wh:
    patterns:
    - '怎么|怎样|咋|如何|为何|为啥|什么|甚么|啥|哪|几时|何时|多久|多长|多少|多大|多高'
    - '多远|多严重|有多[深宽重]'
    - |-
      (?<![好十这前了过没近上那些的有])几(?:天|次|周|个|年|点|岁|颗|餐|号|楼|成|级|度|期|口|罐|粒
      |片|针|分|小时)
  # A Chinese clause that asks.
  chinese_question:
    patterns:
    - '{a_not_a}|{chinese_wh}|吗(?!啡)'
    - '(?<![什怎这那多要甚])么\W*$'
    - '(?:能|会|要|可以|用|是|有).{0,12}[不没嘛]\W*$'
    - '[好了]没有?\W*$'
    - '(?:不用|不会|不需要|没事|没关系|没问题|不要紧|可以|应该).{0,8}吧\W*$'
    - '^是.{1,14}还是'
    - '(?:要|该|用).{1,12}还是(?!很|会|有|没|不)'
    - '求.{0,4}(?:办法|方法)|^(?:那|还有).{1,8}呢\W*$'
  # Question words that mean "any", "not very" or "a few", or open reported speech.
  chinese_statement:
    patterns:
    - '(?:没有?|不是|不算|不太|(?<![要用需会能])不)[\u4e00-\u9fff]?(?:什么|怎么|啥|多久|多少|多大)'
    - '(?:什么|怎么|怎样|哪里|哪儿|啥)(?!办|回事).{0,3}[都也]'
    - '什么的|哪怕|哪知|动不动|不一样|不得不|时不时|(?:不管|无论|不论).{0,8}'
    - '(?:被|给)(?:什么|啥)'
    - '(?<![要术过])几天[前了来]'
    - '不知道?怎么(?:的|就|搞)|多多少少'
    - '几(?:天|次|个|针|年).{0,3}了'
    - '(?:医生|医师|护理师|护士|他|她)问我.*'
  # Opens another option, in a clause that does not ask by itself.
  second_option:
    patterns: ['还是(?!很|会|有|没|不)']
  # A call for attention.
  plea:
    words: ['(?:take|have) a look', look at, help, 'advi[cs]e', 'suggestions?', guidance,
      explain, think, 'opinions?', thoughts, 'check (?:it|this)', know, tell]
    patterns: [看看, 看下, 看一下, 帮忙, 帮帮, 帮我, 分析, 指点, 指教, 支招, 解答, 请教, 知道, 懂]
  # A whole clause that calls for attention, unless it has a `call_subject`.
  call:
    patterns:
    - '\W*(?:can|could|would) (?:some|any|you)\w* (?:\w+ ){0,4}(?:look\b|give (?:me|us) some adv)'
  # Words that give a plea no subject of its own.
  plea_filler:
    words: [can, could, would, will, do, does, what, you, i, me, us, my, 'some\w*', 'any\w*',
      'every\w*', please, pls, 'kind\w*', give, get, offer, provide, 'an?', at, to, it, this, the,
      with, out, for, about, of, 'on', 'experts?', 'doctors?', nurse, there, is, are, who, here,
      have, has, tell, 'friends?', good, wound, injury, and, 'thanks?',
      'professionals?', people, person]
    patterns: [有没有, 能不能, 可不可以, 可以, 大神, 大家, 医生, 大夫, 各位, 朋友, 哪位, 麻烦,
      谢谢, 一下, 伤口, '[请求能谁有人的吗啊吧呢们我给下来你您这个得]', '\W']
  # A request to look at something.
  look:
    patterns: ['(?:take|have) a look', 'please (?:look|check|advise)', 看看, 看下, 看一下,
      分析, 支招]
  # Worded as a question, but nothing that a reply has to answer.
  social:
    patterns:
    - |-
      ^\W*(?:how are you(?: doing| today)?|are you there|(?:can|may
      |could) i ask(?: you)?(?: a question| something)?|(?:i have|just) (?:a|one|two|some
      |a few) (?:\w+ )?questions?|you know|ok(?:ay)?|hello|hi|really|你好吗|在吗|有人在?吗
      |(?:我?想|可以|能)?请?问(?:一下|问)?(?:[一两几三]?个问题)?吗?|请问(?:医生|医师|护理师|护士
      |大家|各位)|对吧|对不对|好吗)\W*$
  # Greetings, thanks and punctuation.
  courtesy:
    words: [thank you, 'thanks?', so much, very much, a lot, 'ok(?:ay)?', got it, great, good,
      morning, night, bye, hello, hi, nurse, doctor, i see, understood, 'yes', 'no', will do,
      'for (?:your|the) help']
    patterns: [谢谢, 感谢, 多谢, 好的, 了解, 知道了, 明白, 收到, 再见, '[你您]好', '[早午晚]安',
      护理师, 护士, '医[生师]', 辛苦, '[你您好嗯哦喔了啦我]', '[\W_]']
  # A final question mark, the Chinese "may I ask", or an order to tell.
  announcement:
    patterns: ['\?[\W_]*$', '(?:请问|想问|想知道)\W*\w{5}', '^(?:please )?tell (?:me|us) ']
  # Shows that a call goes on to ask something.
  call_subject:
    words: [if, whether, what, how, why, when]
  # Opens another option of the question before.
  alternative:
    patterns: ['\W*(?:or\b|还是|或者?是?)']
  # Turns the statement before it into a question: "right?".
  tag:
    patterns:
    - |-
      \W*(?:(?:这样)?(?:可以|行|对|好|是)(?:吗|么|不)|行不行|可不可以|right|is that (?:ok\w*
      |right)|can i)\W*$
  # The paper's baseline: a question mark or a question starter.
  baseline_question:
    patterns:
    - '\?'
    - '^\W*(?:(?:{wh_word}|{auxiliary})\b|请问|为什么|怎么|如何|是不是|能不能|可不可以|要不要)'
    - '吗\W*$'
  # Points at something named earlier.
  pronoun:
    patterns:
    - |-
      \b(?:it|this|that|them|they)\b(?! (?:ok\w*|safe|alright|fine|normal|possible
      |necessary) (?:to|if|for|that))
    - '这样|这个|这是|那个|它'
  # Says nothing about the subject of a question or a reply.
  function_word:
    words: [i, me, my, we, us, our, you, your, he, him, his, she, her, it, its, they, them, their,
      this, that, these, those, there, here, 'an?', the, is, are, am, was, were, be, been, being,
      do, does, did, can, could, should, shall, will, would, may, might, must, has, have, had,
      what, whats, how, why, when, where, which, who, and, or, but, so, if, whether, also, to, of,
      in, 'on', at, for, with, about, from, by, as, up, out, 'any\w*', 'some\w*', not, 'no',
      'yes', please, ok, okay, safe, alright, fine, 'need\w*', necessary, normal, serious, long,
      often, much, many, soon, get, got, go, going, take, use, using, still, again, now, yet,
      just, very, really, know, tell, 'wonder\w*', 'want\w*', like, ask, help, best, good, kind,
      type, way, 'happen\w*', 'thanks?', hi, hello, then, than, more, keep, make, sure, allowed,
      able, possible, treat, handle, deal, situation, case, else, 'times?', look, 'worr\w+',
      problem, dangerous, advice, 'tips?', ever, start, don, doesn, isn, '[stmd]', ll, ve, re]
    patterns:
    - '可不可以|需不需要|正不正常|严不严重|怎么办|怎么回事|怎么样|为什么|什么时候|多长时间'
    - '请问|想问|可以|需要|应该|怎么|怎样|如何|什么|多久|多少|还有|另外|还是|正常|严重|要紧'
    - '现在|一直|这样|这个|那个|已经|比较|一下|处理|是否|能否|建议|情况|有点|知道|大概|时候'
    - '一次|几次|原因|办法|注意|问题|顺便|最近|今天|自己|开始|继续|不是|没有|危险'
    - '[要会能是有][不没][要会能是有]'
    - '吗(?!啡)'
    - '[我你您他她它的了呢啊吧呀嘛么是在有要会能该很都也就还才又再请]'
    - '[这那哪几不没和与或把被给对得着用去做好个些啥咋]'
