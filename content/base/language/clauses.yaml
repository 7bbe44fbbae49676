# Where the reviewer cuts Chinese and replies into clauses, and a list into questions.
# Model-written. docs/packs.md gives the format.
format: 1
lists:
  # Starts a further English question, whatever the model says.
  english_second:
    patterns: ['(?<=, )and (?:{wh_word}|(?:can|should|will|do|does|is) (?:i|it|this|he|she))\b']
  # Ends one option of a question, so that what follows is the other.
  before_option:
    patterns: ['\bor\W*$']
  # Ends a Chinese question with more text after it.
  chinese_end:
    patterns:
    - |-
      (?:吗(?!啡)|呢|怎么办(?![理手])|怎么回事|是什么原因|怎么处理|多少钱|正不正常
      |要不要紧)(?:才好|才行|比较好|好(?![痛疼痒像多]))?[啊呀呢啦]*+(?=[\u4e00-\u9fffa-z]{2})
  # Where a new Chinese question may start. A `bare` one needs a `chinese_whole` before it.
  chinese_start:
    patterns:
    - '(?:另外|还有(?!没有|救|多|什么|哪|几|其他|别的|必要|机会)|顺便|再来|而且|然后|以及|还想问)'
    - '(?P<bare>(?:可不可以|能不能|要不要|需不需要|会不会|是不是|什么时候|要?多久)|{a_not_a})'
  # A Chinese question that is complete.
  chinese_whole:
    patterns:
    - '(?:多久|什么|怎么|如何|哪|几|可不可以|能不能|要不要|会不会|是不是).{2,}$'
    - '.{3}(?:多久|几天)$'
  # Takes the next question as its object.
  embeds:
    patterns: ['(?:请问|想问)$', 知道, 判断, 确定, 分辨]
  # A question word and a final 嗎 do not belong to one question.
  chinese_second:
    patterns:
    - |-
      (?<!有)(?:多久|几[天次]|多少|[吃喝擦用]什么)(?=(?:可以|能|需要|要
      |会)(?!不)[^吗]{1,12}吗(?!啡))
  # Before the part of a reply's sentence that may take another side.
  contrast:
    patterns: [' (?=but |unless )']
  # Opens an entry of a list that is a thing to do.
  activity:
    patterns:
    - |-
      (?:eat|drink|drive|work|shower|bathe|swim|fly|travel|exercise|walk|run|jog|cycle|lift|shave
      |smoke|vape|talk|speak|swallow|chew|sing|cook|garden|brush|floss|wash|wear|play|go|ride
      |return|visit|sleep|take|have|use)\b
    - '[吃喝洗开骑上出游运跑爬搭坐抽刷戴打做泡说讲唱工旅散化染刮提下回嚼]'
  # Several English questions under one opening.
  english_list:
    patterns:
    - |-
      (?P<opening>\W*(?:(?:and|also|so) )?(?:(?:when |how soon )?(?:can|could|may) (?:i|we|he
      |she)|is it (?:ok|okay|safe|alright) to|am i allowed to|(?:when )?will (?:i|he
      |she) be able to)(?: still)? )(?P<verb>(?:eat|drink|have|take
      |use) )?(?P<rest>[a-z ,'-]+?)(?P<closing>(?: (?:after|before|during|while|yet|now|again
      |today|tomorrow|this|next)\b[^,]*)?\W*)
  # The same in Chinese.
  chinese_list:
    patterns:
    - |-
      (?P<opening>[^、,]{0,16}?(?:可不可以|能不能|可以|能否|可否
      |(?<![可功])能))(?P<verb>[吃喝用])?(?P<rest>[\u4e00-\u9fff、]+?)(?P<closing>[吗呢]?\W*)
  # Parts the entries of a list.
  between:
    patterns: [',? (?:and|or) ', ', ?', '、', 以及, '(?<![温缓暖饱柔])和', 跟, '或是?']
  # Asks about a combination, or leads into another thought, so the list stays whole.
  one_question:
    words: [together, same time, both, 'mix\w*', with, then, if, but, because, since, instead,
      not, is, it, i, my, please, 'thanks?', nurse, doctor]
    patterns: [一起, 同时, 混, 配, 还是, 然后]
  # Opens something taken, which may be meant together with the other entry.
  taken:
    patterns: ['(?:take|have|use|drink|eat)\b', '[吃喝用打]']
