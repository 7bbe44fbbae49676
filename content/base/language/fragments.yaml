# Replies that are less than a sentence.
# Model-written. docs/packs.md gives the format.
format: 1
lists:
  # Opens a guess at what something is.
  guess:
    patterns:
    - '(?:most |very |quite )?(?:likely|probably|possibly)'
    - 'almost certainly|perhaps|maybe'
  # Shows that a fragment is a clause, a time, an amount, or a yes or a no, and so names nothing.
  not_a_name:
    words: ['{auxiliary}', i, we, you, it, they, he, she, 'yes', 'no', not, so, never, ok, okay,
      fine, safe, best, better, good, later, soon, tomorrow, today, tonight, next, once, twice,
      until, when, if, few, little, bit, lot, while, couple, 'helps?', 'works?', '\d+',
      '(?:minute|hour|day|night|week|month|year)s?', '{carer}']
  # Says what something is, with no "this is" before it.
  names_a_thing:
    patterns:
    - |-
      (?!.*{not_a_name})(?:(?:{guess} )?(?:just |only )?an?(?: [a-z-]+){1,3}
      |{guess} (?:(?:just|some) (?:[a-z-]+ )?|[a-z-]+ (?=tissue|infection|fluid))?[a-z-]+)
      (?: (?:from|of|under|in) [a-z -]{1,40})?[.!]?
  # Agrees to do what was asked.
  assent:
    words: ['ok(?:ay|ey)?', 'k+', all ?right, will do]
    patterns: ['好[的喔哦啊]?']
  # Shows only that the message was read.
  acknowledgement:
    words: [thank you, 'thanks?', noted, got it, i see, understood, received, hi, hello, dear,
      'good (?:morning|afternoon|evening)', 'hm+', oh]
    patterns: ['[你您]好', '{assent}', 收到, 了解, 知道了, 明白, '谢谢[你您]?', '[嗯哦喔了]', '[\W_]']
  # Asks the reader to do something, and not to tell something.
  request:
    patterns:
    - |-
      \b(?:can|could|will|would) (?:you|someone|somebody|(?:a|the) (?:nurse|doctor)) (?!(?:please )?
      (?:tell|explain|advise|say|let|confirm|recommend|suggest)\b)
    - '帮我(?!看|解)|回电|打给我|打电话给我'
