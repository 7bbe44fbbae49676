# Questions about feeding tubes, fluids, the gut and the bladder. Model-written and not clinically reviewed.
format: 1
protocols:
  - id: gastrostomy
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您肚子上的灌食管，現在有掉出來、移位、塞住或滲漏，或周圍紅腫、灌食會痛嗎？
          zh-Hans: 您肚子上的喂养管，现在有掉出来、移位、塞住或渗漏，或周围红肿、管饲会痛吗？
          en: Is the feeding tube in your belly out, moved, blocked or leaking now? Or is the skin there sore, or does feeding hurt?
        ask_caregiver:
          zh-Hant: 您照顧的人肚子上的灌食管，現在有掉出來、移位、塞住或滲漏，或周圍紅腫、灌食會痛嗎？
          zh-Hans: 您照顾的人肚子上的喂养管，现在有掉出来、移位、塞住或渗漏，或周围红肿、管饲会痛吗？
          en: Is the feeding tube in his or her belly out, moved, blocked or leaking now? Or is the skin there sore, or does feeding hurt?
        options:
          - label:
              zh-Hant: 管子掉出來或移位
              zh-Hans: 管子掉出来或移位
              en: The tube is out or has moved
            level: emergency
          - label:
              zh-Hant: 灌食會痛、肚子很痛很硬或流血
              zh-Hans: 管饲会痛、肚子很痛很硬或流血
              en: Feeds hurt, belly is hard, or it is bleeding
            level: emergency
            advice:
              zh-Hant: 即使管子還在原位，也不要再灌任何東西。
              zh-Hans: 即使管子还在原位，也不要再灌任何东西。
              en: Put nothing down the tube, even if it is still in place.
          - label:
              zh-Hant: 塞住、滲漏或周圍紅腫
              zh-Hans: 塞住、渗漏或周围红肿
              en: Blocked, leaking, or red and sore around it
            level: today
          - label:
              zh-Hant: 沒有問題，或沒有這種管子
              zh-Hans: 没有问题，或没有这种管子
              en: No problem, or there is no such tube
            level: none
            advice:
              zh-Hant: 管子有問題請再告訴我；掉出來或灌食會痛，要馬上就醫。
              zh-Hans: 管子有问题请再告诉我；掉出来或管饲会痛，要马上就医。
              en: Write again about any tube trouble, and get help at once if it comes out or feeding hurts.
  - id: nasogastric
    lasts_hours: 24
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您的鼻胃管現在有掉出來、長度改變、捲在嘴裡、塞住，或不確定位置對不對嗎？
          zh-Hans: 您的鼻胃管现在有掉出来、长度改变、卷在嘴里、塞住，或不确定位置对不对吗？
          en: Is the feeding tube in your nose out, moved, coiled in the mouth or blocked now, or is its position in doubt?
        ask_caregiver:
          zh-Hant: 您照顧的人的鼻胃管現在有掉出來、長度改變、捲在嘴裡、塞住，或不確定位置對不對嗎？
          zh-Hans: 您照顾的人的鼻胃管现在有掉出来、长度改变、卷在嘴里、塞住，或不确定位置对不对吗？
          en: Is the feeding tube in his or her nose out, moved, coiled in the mouth or blocked now, or is its position in doubt?
        options:
          - label:
              zh-Hant: 有，而且很喘、一直嗆或嘴唇發紫
              zh-Hans: 有，而且很喘、一直呛或嘴唇发紫
              en: Yes, with choking, gasping or blue lips
            level: emergency
          - label:
              zh-Hant: 有，但呼吸和平常一樣
              zh-Hans: 有，但呼吸和平常一样
              en: Yes, but breathing is as usual
            level: today
          - label:
              zh-Hant: 沒有問題，或沒有鼻胃管
              zh-Hans: 没有问题，或没有鼻胃管
              en: No problem, or there is no such tube
            level: none
            advice:
              zh-Hant: 如果管子移位或塞住，請先不要用，並聯絡照護團隊。
              zh-Hans: 如果管子移位或塞住，请先不要用，并联系医护团队。
              en: If a tube moves or blocks, stop using it and contact the care team.
  - id: feed_cough
    lasts_hours: 24
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您今天灌食或吃喝的時候或之後，有咳嗽、嗆到、呼吸有水聲，或痰裡有食物嗎？
          zh-Hans: 您今天管饲或吃喝的时候或之后，有咳嗽、呛到、呼吸有水声，或痰里有食物吗？
          en: Today, during or after a feed, meal or drink, have you coughed, choked or sounded wet, or had food in the phlegm?
        ask_caregiver:
          zh-Hant: 您照顧的人今天灌食或吃喝的時候或之後，有咳嗽、嗆到、呼吸有水聲，或痰裡有食物嗎？
          zh-Hans: 您照顾的人今天管饲或吃喝的时候或之后，有咳嗽、呛到、呼吸有水声，或痰里有食物吗？
          en: Today, during or after a feed, meal or drink, has he or she coughed, choked or sounded wet, or had food in the phlegm?
        options:
          - label:
              zh-Hant: 有，現在還在嗆、很喘或嘴唇發紫
              zh-Hans: 有，现在还在呛、很喘或嘴唇发紫
              en: Yes, and still choking, breathless or blue
            level: emergency
          - label:
              zh-Hant: 有，現在呼吸和平常一樣
              zh-Hans: 有，现在呼吸和平常一样
              en: Yes, but breathing is as usual now
            level: today
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, none of these
            level: none
            advice:
              zh-Hant: 如果灌食或吃喝時會咳，請先停下來，並聯絡照護團隊。
              zh-Hans: 如果管饲或吃喝时会咳，请先停下来，并联系医护团队。
              en: If a feed or meal brings on coughing, stop it and contact the care team.
  - id: vomiting
    lasts_hours: 48
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您這一天來有嘔吐，或噁心到沒辦法灌食、吃喝或用藥嗎？
          zh-Hans: 您这一天来有呕吐，或恶心到没办法管饲、吃喝或用药吗？
          en: In the past day, have you vomited, or felt too sick for feeds, food, drink or medicines?
        ask_caregiver:
          zh-Hant: 您照顧的人這一天來有嘔吐，或噁心到沒辦法灌食、吃喝或用藥嗎？
          zh-Hans: 您照顾的人这一天来有呕吐，或恶心到没办法管饲、吃喝或用药吗？
          en: In the past day, has he or she vomited, or felt too sick for feeds, food, drink or medicines?
        options:
          - label:
              zh-Hant: 吐血或咖啡色的東西
              zh-Hans: 吐血或咖啡色的东西
              en: Yes, blood or something like coffee grounds
            level: emergency
          - label:
              zh-Hant: 有，而且嗆到、很喘或肚子劇痛
              zh-Hans: 有，而且呛到、很喘或肚子剧痛
              en: Yes, with choking or severe belly pain
            level: emergency
          - label:
              zh-Hant: 有，但沒有上述情形
              zh-Hans: 有，但没有上述情形
              en: Yes, but none of the above
            level: today
            next: amount
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, neither
            level: none
            advice:
              zh-Hant: 如果開始嘔吐，或水分留不住，請再告訴我。
              zh-Hans: 如果开始呕吐，或水分留不住，请再告诉我。
              en: Write again if vomiting starts or fluids will not stay down.
      - id: amount
        ask:
          zh-Hant: 您這一天來吐了 6 次以上，或連水分都留不住嗎？
          zh-Hans: 您这一天来吐了 6 次以上，或连水分都留不住吗？
          en: In the past day, have you vomited 6 times or more, or been unable to keep fluids down?
        ask_caregiver:
          zh-Hant: 您照顧的人這一天來吐了 6 次以上，或連水分都留不住嗎？
          zh-Hans: 您照顾的人这一天来吐了 6 次以上，或连水分都留不住吗？
          en: In the past day, has he or she vomited 6 times or more, or been unable to keep fluids down?
        options:
          - label:
              zh-Hant: 是，而且快昏倒或幾乎沒尿
              zh-Hans: 是，而且快昏倒或几乎没尿
              en: Yes, and faint or passing almost no urine
            level: emergency
          - label:
              zh-Hant: 是，但人清醒，也有尿
              zh-Hans: 是，但人清醒，也有尿
              en: Yes, but alert and passing urine
            level: today
            advice:
              zh-Hant: 這需要儘快補充水分，請現在就去急診。
              zh-Hans: 这需要尽快补充水分，请现在就去急诊。
              en: This needs fluids soon, so go to the emergency department now.
          - label:
              zh-Hant: 沒有，沒那麼嚴重
              zh-Hans: 没有，没那么严重
              en: No, not as bad as that
            level: none
            advice:
              zh-Hant: 今天仍請聯絡照護團隊；吐得更多就再告訴我。
              zh-Hans: 今天仍请联系医护团队；吐得更多就再告诉我。
              en: Still contact the care team today, and write again if the vomiting increases.
  - id: diarrhoea
    lasts_hours: 48
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您這一天來，大便比平常稀，或次數比平常多嗎？
          zh-Hans: 您这一天来，大便比平常稀，或次数比平常多吗？
          en: In the past day, have your stools been looser or more frequent than usual?
        ask_caregiver:
          zh-Hant: 您照顧的人這一天來，大便比平常稀，或次數比平常多嗎？
          zh-Hans: 您照顾的人这一天来，大便比平常稀，或次数比平常多吗？
          en: In the past day, have his or her stools been looser or more frequent than usual?
        options:
          - label:
              zh-Hant: 有，還有血、發燒、劇痛或快昏倒
              zh-Hans: 有，还有血、发烧、剧痛或快昏倒
              en: Yes, with blood, fever, bad pain or faintness
            level: emergency
          - label:
              zh-Hant: 比平常多 7 次以上
              zh-Hans: 比平常多 7 次以上
              en: Yes, 7 or more times more than usual
            level: today
            advice:
              zh-Hant: 這需要儘快補充水分，請現在就去急診。
              zh-Hans: 这需要尽快补充水分，请现在就去急诊。
              en: This needs fluids soon, so go to the emergency department now.
          - label:
              zh-Hant: 有，但沒那麼多次
              zh-Hans: 有，但没那么多次
              en: Yes, but fewer times than that
            level: today
          - label:
              zh-Hant: 沒有，和平常一樣
              zh-Hans: 没有，和平常一样
              en: No, the same as usual
            level: none
            advice:
              zh-Hant: 如果開始拉肚子，或大便有血，請再告訴我。
              zh-Hans: 如果开始拉肚子，或大便有血，请再告诉我。
              en: Write again if stools turn watery or there is blood in them.
  - id: black_stool
    lasts_hours: 48
    worse: emergency
    questions:
      - id: now
        ask:
          zh-Hant: 您這一兩天有大便變黑或帶血，或吐出血、像咖啡渣的東西嗎？
          zh-Hans: 您这一两天有大便变黑或带血，或吐出血、像咖啡渣的东西吗？
          en: In the past day or two, have you had black or bloody stools, or brought up blood or something like coffee grounds?
        ask_caregiver:
          zh-Hant: 您照顧的人這一兩天有大便變黑或帶血，或吐出血、像咖啡渣的東西嗎？
          zh-Hans: 您照顾的人这一两天有大便变黑或带血，或吐出血、像咖啡渣的东西吗？
          en: In the past day or two, has he or she had black or bloody stools, or brought up blood or something like coffee grounds?
        options:
          - label:
              zh-Hant: 大便黑又黏、血很多，或有吐出來
              zh-Hans: 大便黑又黏、血很多，或有吐出来
              en: Tarry stool, much blood, or brought it up
            level: emergency
          - label:
              zh-Hant: 有，而且頭暈、很虛弱或喘
              zh-Hans: 有，而且头晕、很虚弱或喘
              en: Yes, and dizzy, very weak or breathless
            level: emergency
          - label:
              zh-Hant: 只是顏色偏黑，或有一點血
              zh-Hans: 只是颜色偏黑，或有一点血
              en: Only a darker stool, or a spot of blood
            level: today
          - label:
              zh-Hant: 沒有，都沒有
              zh-Hans: 没有，都没有
              en: No, none of these
            level: none
            advice:
              zh-Hant: 如果大便又黑又黏，或吐血，請馬上撥 {emergency_number}。
              zh-Hans: 如果大便又黑又黏，或吐血，请马上拨 {emergency_number}。
              en: If a stool is black and sticky or blood is vomited, call {emergency_number} at once.
  - id: dehydration
    lasts_hours: 48
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您今天喝進或灌進的水分比平常少很多，或尿變少、顏色很深、站起來會暈嗎？
          zh-Hans: 您今天喝进或灌进的水分比平常少很多，或尿变少、颜色很深、站起来会晕吗？
          en: Today, have you had much less fluid than usual by mouth or tube, had little or dark urine, or been dizzy on standing?
        ask_caregiver:
          zh-Hant: 您照顧的人今天喝進或灌進的水分比平常少很多，或尿變少、顏色很深、站起來會暈嗎？
          zh-Hans: 您照顾的人今天喝进或灌进的水分比平常少很多，或尿变少、颜色很深、站起来会晕吗？
          en: Today, has he or she had much less fluid than usual by mouth or tube, had little or dark urine, or been dizzy on standing?
        options:
          - label:
              zh-Hant: 有，而且昏沉、昏倒或站不起來
              zh-Hans: 有，而且昏沉、昏倒或站不起来
              en: Yes, and drowsy, fainting or unable to stand
            level: emergency
          - label:
              zh-Hant: 水分幾乎進不去，或 8 小時沒尿
              zh-Hans: 水分几乎进不去，或 8 小时没尿
              en: Almost no fluid, or no urine for 8 hours
            level: today
            advice:
              zh-Hant: 這需要儘快補充水分，請現在就去急診。
              zh-Hans: 这需要尽快补充水分，请现在就去急诊。
              en: This needs fluids soon, so go to the emergency department now.
          - label:
              zh-Hant: 有，但沒那麼嚴重
              zh-Hans: 有，但没那么严重
              en: Yes, but not as bad as that
            level: today
          - label:
              zh-Hant: 沒有，和平常一樣
              zh-Hans: 没有，和平常一样
              en: No, the same as usual
            level: none
            advice:
              zh-Hant: 如果尿變少或水分不夠，請當天聯絡照護團隊。
              zh-Hans: 如果尿变少或水分不够，请当天联系医护团队。
              en: If urine or fluids fall off, contact the care team that day.
  - id: urinary_retention
    lasts_hours: 24
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您現在尿不出來、很難解、解尿會痛，或下腹脹嗎？有導尿管的話，尿流不出來也算。
          zh-Hans: 您现在尿不出来、很难排、排尿会痛，或下腹胀吗？有导尿管的话，尿流不出来也算。
          en: Is it hard, painful or impossible for you to pass urine now, or is the lower belly swollen? A catheter that is not draining counts too.
        ask_caregiver:
          zh-Hant: 您照顧的人現在尿不出來、很難解、解尿會痛，或下腹脹嗎？有導尿管的話，尿流不出來也算。
          zh-Hans: 您照顾的人现在尿不出来、很难排、排尿会痛，或下腹胀吗？有导尿管的话，尿流不出来也算。
          en: Is it hard, painful or impossible for him or her to pass urine now, or is the lower belly swollen? A catheter that is not draining counts too.
        options:
          - label:
              zh-Hant: 尿不出來，還有劇痛、發燒或腿無力
              zh-Hans: 尿不出来，还有剧痛、发烧或腿无力
              en: No urine, with bad pain, fever or weak legs
            level: emergency
          - label:
              zh-Hant: 尿不出來，或導尿管不通
              zh-Hans: 尿不出来，或导尿管不通
              en: No urine comes, or the catheter is blocked
            level: today
            advice:
              zh-Hant: 這不能拖過幾小時，請現在就去急診。
              zh-Hans: 这不能拖过几小时，请现在就去急诊。
              en: This cannot wait hours, so go to the emergency department now.
          - label:
              zh-Hant: 尿得出來，但很難解或會痛
              zh-Hans: 尿得出来，但很难排或会痛
              en: Urine comes, but it is hard or painful
            level: today
          - label:
              zh-Hant: 沒有，和平常一樣
              zh-Hans: 没有，和平常一样
              en: No, the same as usual
            level: none
            advice:
              zh-Hant: 如果想尿卻尿不出來，請馬上去急診。
              zh-Hans: 如果想尿却尿不出来，请马上去急诊。
              en: If the bladder feels full and no urine comes, go to the emergency department.
  - id: weight_loss
    lasts_hours: 72
    worse: urgent
    questions:
      - id: now
        ask:
          zh-Hant: 您最近體重一直掉，或吃進、灌進的量比平常少很多嗎？
          zh-Hans: 您最近体重一直掉，或吃进、灌进的量比平常少很多吗？
          en: Are you losing weight, or taking much less food or feed than usual?
        ask_caregiver:
          zh-Hant: 您照顧的人最近體重一直掉，或吃進、灌進的量比平常少很多嗎？
          zh-Hans: 您照顾的人最近体重一直掉，或吃进、灌进的量比平常少很多吗？
          en: Is he or she losing weight, or taking much less food or feed than usual?
        options:
          - label:
              zh-Hant: 有，而且昏沉或虛弱到站不起來
              zh-Hans: 有，而且昏沉或虚弱到站不起来
              en: Yes, and drowsy or too weak to stand
            level: emergency
          - label:
              zh-Hant: 一天以上幾乎沒吃也沒灌
              zh-Hans: 一天以上几乎没吃也没灌
              en: Almost no food or feed for a day or more
            level: today
          - label:
              zh-Hant: 體重在掉，或量少很多
              zh-Hans: 体重在掉，或量少很多
              en: Losing weight, or taking much less
            level: today
          - label:
              zh-Hant: 沒有，體重和食量都穩定
              zh-Hans: 没有，体重和食量都稳定
              en: No, weight and intake are steady
            level: none
            advice:
              zh-Hant: 體重下降或吃得、灌得變少時，請再告訴我。
              zh-Hans: 体重下降或吃得、灌得变少时，请再告诉我。
              en: Write again if weight drops or it gets hard to finish meals or feeds.
