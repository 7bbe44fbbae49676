# How Bedside tells that a nurse has asked about safety, besides screening her question.
# Model-written. These are plain words, not regular expressions, and match in either Chinese script.
format: 1
# A question with one of these is about suicide or self-harm.
feelings: [suicide, suicidal, self harm, self-harm, yourself harm, hurt yourself, hurting yourself,
  harm yourself, harming yourself, kill yourself, killing yourself, hurt himself, hurting himself,
  hurt herself, hurting herself, harm himself, harming himself, harm herself, harming herself,
  your life, your own life, his life, his own life, her life, her own life, end it, ending it,
  end things, ending things, die, dying, dead, death, worth living, go on living, not wake up,
  not waking up, those thoughts, these thoughts, dark thoughts, the thoughts, you safe, he safe,
  she safe, feel safe, feeling safe, yourself safe, stay safe, be safe, you are safe, you're safe,
  something stupid, anything stupid, overdose,
  自殺, 自殘, 自傷, 傷害自己, 傷害到自己, 輕生, 想不開, 尋短, 傻事, 想死, 去死, 死掉, 死了, 不想活, 活不下去,
  活下去, 活著, 結束生命, 自己的生命, 結束這一切, 結束一切, 一了百了, 了結, 念頭, 不要醒來, 不想醒來,
  安全嗎, 安不安全, 是否安全, 是安全的, 自己的安全]
# A question with one of these is about a physical danger.
body: [breathe, breathing, breath, breathless, choking, bleed, bleeding, blood coming, chest pain,
  pain in your chest, awake, conscious, unconscious, wake him, wake her, faint, fainted, seizure,
  how many pills, how many tablets, how much did you take, how many did you take, too many,
  吃了幾顆, 吞了幾顆, 吃了多少藥, 吞了多少,
  呼吸, 喘, 吸不到氣, 噎, 流血, 出血, 止血, 血止, 血有止, 血還, 血有沒有, 血停, 胸痛, 胸口痛, 胸悶, 清醒, 意識,
  叫得醒, 叫不醒, 昏倒, 抽搐]
# With one of these in such a question, "no" is the answer to worry about.
reassuring: [safe, promise, worth living, go on living, gone, stopped, stop, eased, better, ok, okay,
  all right, alright, fine, normal, normally, easily, under control, can you breathe,
  can he breathe, can she breathe, able to, is he breathing, is she breathing, awake, conscious,
  wake him, wake her, "not", aren't, don't, won't, haven't,
  安全, 答應, 保證, 活下去, 止住, 止血, 止了, 停了, 停止, 好一點, 好些, 好點, 比較好, 改善, 還好, 還可以, 順, 正常,
  清醒, 有意識, 叫得醒, 能呼吸, 可以呼吸, 有呼吸]
# These make a question of a sentence that has no question mark.
asking: [are you, do you, did you, have you, will you, would you, can you, could you, is he, is she,
  has he, has she, does he, does she, is it, is the, is there, is your, has it, has the,
  tell me, let me know whether, 嗎, 呢, 有沒有, 會不會, 是不是, 想不想, 能不能, 可不可以, 是否, 有無, 告訴我,
  安不安全]
# Turns her question into what a "yes" would mean, in the writer's own voice.
restated:
  are you: i am
  were you: i was
  you are: i am
  you're: i am
  have you: i have
  do you: i
  did you: i
  will you: i will
  would you: i would
  can you: i can
  you: i
  your: my
  yourself: myself
  is he: he is
  is she: she is
  has he: he has
  has she: she has
  is there: there is
  is it: it is
  is the: the
  is your: my
  what is your: my
  what's your: my
  has the: the
  ever: ""
  any: ""
  你: 我
  妳: 我
  您: 我
  有沒有: 有
  會不會: 會
  是不是: 是
  想不想: 想
  是否: ""
  嗎: ""
  呢: ""
  請問: ""
