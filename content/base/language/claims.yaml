# How the generator compares the claims of a worded answer with the curated one.
# Model-written. docs/packs.md gives the format.
format: 1
lists:
  # Parts the claims of a sentence.
  clause_end:
    words: [but, and then]
    patterns: ['[,;:。]']
  # A claim and its support must both have one, or neither.
  negation:
    words: ['no', not, never, 'avoid\w*', without, cannot, 'stop\w*', unable, quit]
    patterns: ['n''t', '不(?![适同断仅过良安足少舒]|[^\W\d]不)', 没, '(?<![特分个区性类告])别',
      勿, 无, 避免, 禁, 戒, 停止]
  # Need not come from the curated answer.
  function_word:
    words: [the, and, for, you, your, are, can, may, with, that, this, they, them, their, have,
      has, will, also, any, from, when, then, than, there, these, those, should, could, would,
      please, try, make, sure, very, just, not, avoid, never]
    patterns: [不, 勿, 别, 避, 免, 的, 了, 是, 在, 和, 与, 或, 及, 也, 都, 就, 请, 您, 你, 我, 会,
      要, 可, 以, 有, 这, 那, 并, 而, 且, 若, 如, 果, 时, 很, 得, 把, 让, 再, 先]
