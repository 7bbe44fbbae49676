# Where a clause ends, for the retriever and for proposing restrictions.
# Model-written. docs/packs.md gives the format.
format: 1
lists:
  # In a question, parts a remark on another illness from what is asked.
  aside_end:
    patterns: ['[,.;!?，。；！？\n]', '(?<=[^\x00-\x7f]) ', ' (?:and|but) ']
  # In an answer, ends the reach of a word such as "avoid".
  warning_end:
    words: [but]
    patterns: ['[,;:\n]', 但]
