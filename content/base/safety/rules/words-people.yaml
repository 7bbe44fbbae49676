# Who is spoken of.
format: 2
provenance: model-written, not clinically reviewed

lists:
  me:
    description: The writer.
    phrases: |
      我
      自己
      本人
      阮
      i
      im
      ive
      id
      me
      my
      myself
  other_person:
    description: Someone else.
    phrases: |
      他
      她
      伊
      {relative_zh}
      阿爸
      阿母
      阿公
      阿嬤
      阮翁
      阮尪
      阮某
      孩子
      小孩
      男朋友
      男友
      女朋友
      女友
      老伴
      家人
      病人
      he
      hes
      she
      shes
      dad
      dads
      mum
      mums
      mom
      moms
      himself
      herself
      my {relative}
  says_of_themselves:
    description: Someone else's own words are passed on.
    phrases: |
      說他
      說她
      說伊
      講他
      講她
      講伊
      覺得他
      覺得她
      覺得伊
      表示他
      表示她
      表示伊
      {says} he
      {says} she
      {says} hes
      {says} shes
      {says} that he
      {says} that she
      {says} that hes
      {says} that shes

parts:
  says: |
    says
    said
    saying
    tells me
    told me
    telling me
    wrote
  relative_zh: |
    爸
    爸爸
    媽
    媽媽
    先生
    老公
    太太
    老婆
    父親
    母親
    兒子
    女兒
    哥哥
    弟弟
    姊姊
    姐姐
    妹妹
    朋友
    同學
    室友
    閨蜜
    爺爺
    奶奶
    公公
    婆婆
    外公
    外婆
  relative: |
    father
    mother
    husband
    wife
    partner
    son
    daughter
    brother
    sister
    friend
    grandfather
    grandmother
    grandpa
    grandma
    boyfriend
    girlfriend
    bf
    gf
    best friend
    roommate
    kid
    child
    uncle
    aunt
    cousin
