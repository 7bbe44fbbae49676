# Where a clause ends, for the retriever and for proposing restrictions.
# Model-written. docs/packs.md gives the format.
format: 1
lists:
  # In an answer, ends the reach of a word such as "avoid".
  warning_end:
    words: [but]
    patterns: ['[,;:\n]', 但]
  # Marks that dictation has written out as words.
  dictated_comma:
    patterns: ['逗号|逗点|顿号', ' comma\b']
  dictated_stop:
    patterns: ['句号|句点|惊叹号|感叹号', ' (?:full stop|exclamation mark|new line)\b']
  dictated_question:
    patterns: [问号, ' question mark\b']
  # Joins two subjects that share the rest of their clause, as in "can I have tea and wine".
  joins:
    patterns: ['还有|以及|或是|或者|[和跟与及或、/&]', '\b(?:and|or)\b']
  # May part two things that are asked.
  thing_end:
    patterns: ['[,.;!?。\n]+ *', '(?<=[^\x00-\x7f]) +', '(?<=吗)(?=\w)', '(?<=怎么办)(?=\w)',
      '(?=还有|另外|而且|顺便|然后|对了|也想|再来)', '(?<!还)(?=又)', ' (?=(?:and|also|plus)\b)']
