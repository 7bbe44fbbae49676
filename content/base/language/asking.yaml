# The words by which any question is asked. Two unanswered questions are alike in what is left.
# Model-written. docs/packs.md gives the format. They match lower-case Simplified text.
format: 1
lists:
  filler:
    words: [a, an, the, i, me, my, we, our, he, his, him, she, her, it, its, you, your, they, this, that, there,
      is, are, am, was, be, been, do, does, did, can, could, may, might, should, shall, will, would, must,
      have, has, had, get, go, need, want, like, know, tell, ask, to, of, for, in, 'on', at, with, about, and,
      or, if, so, any, some, still, again, now, yet, ok, okay, alright, fine, safe, allowed, able, possible,
      please, thanks, hi, hello, how, what, when, where, which, surgery, operation, op, s]
    patterns: [请问, 想问, 想知道, 可不可以, 能不能, 是不是, 有没有, 要不要, 会不会, 可以, 什么时候, 什么, 怎么办, 怎么, 如何, 哪里,
      手术, 术, 开完刀, 开刀, 现在, 一下, 需要, 应该, 谢谢, '[我你您他她们的了吗呢啊喔吧能要会去还再有是在]']
