format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: adjusting
    language: zh-Hant
    texts: |
      開完刀臉有點不一樣，出門總覺得別人在看，要怎麼慢慢找回自信？
      電療做到第三週，心情起起伏伏，有沒有什麼方法讓自己穩定一點？
      出院後作息全亂了，白天睡晚上醒，該怎麼調回來比較好？
      每次回診前幾天都很緊張，怕聽到壞消息，大家是怎麼放鬆的？
      療程還很長，我想保持希望，可是偶爾會洩氣，有什麼建議嗎？
      講話不太清楚，接電話會有點怕，要怎麼練習才敢開口？
      以前最愛跟朋友聚餐，現在只能吃軟的，怎麼參加才不尷尬？
      我想回去上班，又擔心體力跟不上，應該怎麼跟老闆談？
      孫子看到我的疤會問，我不想嚇到他，要怎麼解釋比較好？
      最近比較容易對太太發脾氣，事後又後悔，該怎麼控制情緒？
      嘴巴一有破洞就擔心是復發，雖然醫生說沒事，要怎麼不胡思亂想？
      在家休養有點無聊，又不能太累，可以安排哪些活動？
      復健進步得很慢，有時候會灰心，怎麼讓自己持續下去？
      一直都是我照顧別人，現在換人照顧我，很不習慣，要怎麼調適？
      戒了檳榔跟菸以後，跟老朋友好像沒話聊，怎麼維持交情？
      味覺還沒回來，吃飯少了樂趣，有辦法讓三餐開心一點嗎？
      帶著鼻胃管去公園會不好意思，可是又想走走，有什麼小技巧？
      親戚一直問病情，我知道是關心，但有點煩，要怎麼回應？
      晚上安靜下來就會想很多，雖然還睡得著，有沒有靜心的方法？
      治療結束反而有點空空的，不知道生活重心放哪，這常見嗎？
      想參加病友團體，但我比較內向，第一次去要準備什麼？
      體重掉了不少，衣服都不合，看了有點難過，怎麼接受現在的樣子？
      我跟先生很久沒有親密了，怕他介意，該怎麼開口聊？
      每天灌食、漱口、張口運動排得滿滿的，怎麼安排才不會忘東忘西？
      下週要開始化療，有點害怕，也想做好準備，心態上要注意什麼？
      隔壁床恢復得比我快，難免會比較，要怎麼看待自己的進度？
      過年要回老家見很多人，我還沒準備好被問，可以怎麼應對？
      有時候覺得很感恩，有時候又覺得不公平，心情這樣變來變去正常嗎？
      想寫日記記錄抗癌過程，可是不知道從何下筆，對心情真的有幫助嗎？
      女兒為了陪我請了長假，我有點過意不去，怎麼表達謝謝比較好？
      以前是做業務的，靠嘴巴吃飯，現在想轉行，要怎麼重新規劃？
      戴放療面罩的時候會緊張，雖然都有做完，有沒有轉移注意力的方法？
      口水會不自覺流下來，跟人講話時沒自信，別人都怎麼處理？
      醫生說恢復得不錯，我卻還不太敢高興，怎樣才能安心過日子？
      早上精神比較好，下午就懶懶的，運動跟休息要怎麼分配？
      我想恢復去廟裡當志工，家人怕我太累，要怎麼說服他們？
      看到網路上的存活率會怕，但又忍不住查，該怎麼拿捏？
      爸爸術後比較安靜，不過還是會下棋看報，我們怎麼陪他最好？
      媽媽擔心外表不想拍照，下個月妹妹結婚，怎麼幫她建立信心？
      一邊上班一邊照顧先生，有點累，怎麼留一點時間給自己？
      想鼓勵哥哥多出門，又怕給他壓力，話要怎麼說才剛好？
      孩子還在念國中，我希望家裡氣氛正常一點，可以怎麼做？
      住院久了有點想家，也想念我的狗，有什麼辦法讓日子好過些？
      只能用白板溝通，別人猜錯我會急，怎樣比較有耐心？
      生病後才發現以前太拼了，想換個步調生活，從哪裡開始好？
      對未來有點不確定，不知道該不該訂明年的旅行，你覺得呢？
      天氣一陰心情就悶，曬曬太陽會好一點，還有別的方式嗎？
      我不是想放棄，只是想知道累的時候怎麼幫自己打氣？
      朋友都叫我正向一點，可是我偶爾也想難過一下，這樣可以嗎？
      第一次照鏡子有嚇到，現在比較習慣了，還要多久才會完全自在？
      以前愛唱卡拉OK，現在聲音變了，有什麼興趣可以代替？
      回到家少了護理師在旁邊，有點不安，怎麼建立自己照顧的信心？
      等病理報告這幾天坐不住，做什麼事比較能分心？
      想學靜坐或腹式呼吸來減壓，脖子開過刀的人適合怎麼開始？
      收入少了一些，心裡有壓力，除了申請補助，心情上怎麼調整？
      吃一頓飯要一個小時，家人都吃完了，怎麼讓自己不那麼在意？
      同事不知道我生病，回去以後要不要說，說多少比較好？
      治療滿一年了，想做點什麼紀念，也給自己鼓勵，有什麼點子？
      有病友最近復發，我聽了心裡毛毛的，要怎麼關心他又不影響自己？
      我很怕死，也很想看孩子長大，怎麼把這份害怕變成動力？
      後悔以前吃那麼多檳榔，有時會怪自己，怎麼學著往前看？
      肩膀舉不高，家事做得慢，怎樣才能覺得自己還是有幫上忙？
      每天跑醫院電療像上班一樣，有點膩，怎麼讓這六週過快一點？
      口乾半夜要起來喝水，隔天心情就差，睡前可以建立什麼習慣？
      想自己去買菜，又怕老闆聽不懂，有沒有循序漸進的做法？
      我單身，以後還想交朋友談感情，什麼時候提生病的事比較好？
      家人把我當玻璃一樣，什麼都不讓我做，該怎麼溝通？
      偶爾看到以前的照片會掉眼淚，哭完就好了，需要特別處理嗎？
      設定小目標真的有用嗎，像我現在剛能喝水，下一步訂什麼好？
      信仰給我很大力量，但現在不方便去教會，在家可以怎麼維持？
      本來計畫退休去環島，現在得延後，怎麼讓自己保持期待？
      要拔氣切了，既期待又怕不適應，心理上怎麼準備？
      大家都說我很勇敢，其實我也會怕，怎麼跟家人說真心話？
      化療那幾天比較沒勁，過了就好，低潮的日子可以先安排什麼？
      口罩戴習慣了，不太敢拿下來，要怎麼跨出第一步？
      想找心理師聊聊怎麼適應新生活，不是很嚴重也可以約嗎？
      老婆煮得很用心，我卻吃不多，怕她失望，該怎麼跟她說？
      從醫院回來後對小事特別敏感，電視演到生病就轉台，會慢慢好嗎？
      以前每天晨泳，現在不能下水，要怎麼找到新的規律？
      我希望不要整天只想著病，有什麼方法把注意力放回生活？
      假牙還要等半年，這段時間不太敢笑，怎麼自在一點？
      工地的兄弟約我出去，我怕被勸酒，要怎麼拒絕又不傷感情？
      有些朋友生病後就少聯絡了，有點失落，我該主動找他們嗎？
      追蹤從一個月變三個月，反而不放心，怎麼適應這個間隔？
      想把經驗分享給新病友，可是怕講到自己也難過，怎麼準備？
      手上取皮瓣的疤很明顯，夏天想穿短袖，怎麼克服心理障礙？
      聽說後面幾週會比較辛苦，我想先有心理準備，過來人都怎麼撐過去？
      一個人住，白天沒人講話有點寂寞，社區有什麼活動適合我？
      術後記性跟專注力差一點，看書看不久，怎麼重新培養？
      我個性很急，偏偏恢復急不得，有什麼方法練習慢下來？
      兒子在國外，我不想讓他擔心，又想多聯絡，怎麼平衡？
      出門要帶一堆東西，想到就懶，怎麼讓外出變得簡單一點？
      現在心情大致還可以，想預防之後變憂鬱，平常能做些什麼？
      婆婆一直介紹偏方，我壓力有點大，怎麼婉拒比較好？
      語言治療上了兩個月，陌生人還是常聽錯，怎麼不被打擊？
      中秋節大家烤肉我不能吃，怎麼一起過節又不覺得掃興？
      想重新開車接送小孩，找回一點日常，需要先注意什麼？
      早上起來常有點提不起勁，動一動就好，有推薦的晨間習慣嗎？
      我把生病當成人生的轉彎，可是方向還不清楚，可以怎麼探索？
      怕痛所以常拖著不做張口練習，怎麼給自己一點獎勵跟動力？
      先生出院後很依賴我，我想讓他多自己來，怎麼做不會傷他自尊？
      我們兄妹輪流顧爸爸，意見常不同，怎麼減少摩擦讓他安心？
      阿嬤怕麻煩別人都不按鈴，其實精神不錯，怎麼讓她放心開口？
      陪病這段時間我也睡得淺，有點焦慮，有簡單的紓壓方法嗎？
      好消息壞消息輪流來，像坐雲霄飛車，怎麼保持平常心？
      第二次手術是修疤，我期待很高，又怕失望，該抱什麼心態？
      鄰居問我臉怎麼了，我一時答不出來，可以先準備什麼說法？
      不能大口吃肉有點可惜，不過命保住了，怎麼多看好的一面？
      體力大概回來七成，想爬郊山，怎麼訂計畫才不會挫折？
      睡前會擔心明天的治療，聽音樂有點用，還能試什麼？
      以前用抽菸紓壓，現在戒了，煩的時候可以改做什麼？
      復工後開會要發言，我會緊張到手心流汗，有什麼訣竅？
      想養隻貓陪我，讓生活有點寄託，治療期間合適嗎？
      家裡大小事以前都我決定，現在角色變了，要怎麼重新找位置？
      有時會夢到又進開刀房，醒來有點悶，白天還好，要怎麼放下？
      別人說看不出來我開過刀，我自己卻很在意，怎麼縮小這種落差？
      療程剩最後五次，有點累但想好好完成，可以給我一些鼓勵嗎？
      請假太久怕跟社會脫節，在家可以怎麼保持連結？
      每個小痠痛都想問醫生，又怕太緊張，怎麼學會相信自己的身體？
      要跟八十歲的媽媽說我生病的事，怕她難過，怎麼講比較溫和？
      想每天記三件好事，但常常忘記，怎麼養成習慣？
      住院時很有鬥志，回家反而鬆懈，要怎麼維持規律？
      在餐廳拿剪刀剪食物會被看，我想大方一點，怎麼想比較好？
      這場病讓我跟家人更親近，我想把這份感覺留住，有什麼建議？
      換了新的主治醫師，有點不安，怎麼重新建立信任？
      偶爾羨慕別人能正常吃喝，然後覺得自己小氣，這種心情怎麼消化？
      頭髮變少、皮膚變黑，想打扮一下提振心情，有什麼要注意？
      我才四十歲，病友多半比我年長，哪裡能找到同輩互相打氣？
      白天家人都去上班，我想把一天過得充實，能幫我排個表嗎？
      聽到癌症兩個字還是會心頭一緊，時間久了會比較淡嗎？
      之前太逞強，現在想學著請人幫忙，要怎麼開口才自然？
      小吃攤想重新開張，怕老客人不習慣我的聲音，該怎麼面對？
      有好幾天狀況很好，突然一天又很累，怎麼接受這種進兩步退一步？
      想帶太太出去玩謝謝她，但還要灌食，怎麼規劃才不會手忙腳亂？
      醫生叫我放寬心，可是我天生愛操煩，有沒有具體一點的做法？
      視訊時看到自己的臉會分心，又想跟孫女聊天，怎麼辦比較好？
      已經接受要長期用胃造口了，接下來怎麼把它融入日常？
      病房晚上比較吵，我隔天容易煩躁，有什麼方法維持好心情？
      快滿五年了，既開心又怕太早放心，這時候該用什麼態度生活？
      我想當孩子的好榜樣，讓他們看到爸爸在努力，平常可以怎麼做？
      雖然還有很多關要過，我相信會好起來，怎麼把這股信心維持久一點？
  - label: none
    kind: adjusting
    language: en
    texts: |
      My face looks a bit different since surgery and I feel shy in shops, so how do I build my confidence back?
      I'm three weeks into radiation and my mood goes up and down, what helps keep it steady?
      Since coming home my days have no shape, and I nap too much, how do I get a routine going?
      I get nervous before every scan, even when I feel well, so what do people do in that week?
      There's a long way to go and I want to stay hopeful, any ideas for the flat days?
      My speech is slurred and I put off phone calls, how can I ease back into them?
      I used to love eating out, and now I'm slow and messy, how do I still enjoy it with friends?
      I'd like to go back to work but worry about stamina, how should I raise it with my manager?
      The grandkids are curious about my scar and I don't want to scare them, what should I say?
      I've been snappy with my wife, who's been wonderful, how do I handle frustration better?
      Every little ulcer makes me think it's back, though checks are clear, how do I keep that in proportion?
      Progress with swallowing is slow and I get discouraged, how do I stay motivated?
      I've always been the helper, and being looked after feels odd, how do I get used to it?
      now that treatment's over I feel a bit lost, like what do I do with my weeks, is that common?
      Food tastes of cardboard and I miss cooking, are there ways to make meals fun again?
      I want to walk in the park with my feeding tube, but people stare, how do others shrug it off?
      Relatives keep asking for updates, which is kind but tiring, how do I set limits?
      My mind gets busy at bedtime, mostly about appointments, is there a wind-down you'd suggest?
      I'm thinking about a support group, but I'm not a talker, would I still get something from it?
      We haven't been close since the operation and I feel awkward about kissing, how do I bring it up?
      Between feeds, rinses and stretches the day fills up, how can I leave room for things I enjoy?
      Chemo starts Monday and I'm scared but ready, how can I prepare mentally?
      The man in the next bed is healing faster, and I keep comparing, how do I focus on my own pace?
      Some days I'm grateful and some days I'm cross about it all, is that a usual part of adjusting?
      I taught for thirty years and my voice was my tool, how do I work out what comes next?
      The mask makes me tense, although I get through each session, what could I think about instead?
      Dad is quieter than before but still does his crossword, how can we keep his spirits up?
      Mum is self-conscious about photos and there's a wedding coming, how do I help her feel good?
      I'm juggling work and caring for my husband, and mostly managing, how do I fit in a break?
      Friends tell me to stay positive, but sometimes I just want a moan, is that okay?
      I'm not giving up, I just get tired, so what are good ways to recharge?
      Without nurses nearby I second-guess myself, how do I get confident with the care at home?
      I regret the years of smoking, and it nags at me, how do I forgive myself and move on?
      I'm afraid of dying and I have so much I want to do, how do I stop the fear hogging my attention?
      My family won't let me lift a finger, and I'd like some independence, how do I tell them?
      Old photos make me a little teary, then I'm fine, does that ease with time?
      I'm single and would like to date again someday, when would you mention the surgery?
      We'd planned a big trip for retirement, should I book something to look forward to or wait?
      I used to smoke when stressed, and now I've quit, what can I do instead?
      Checkups are moving to every three months, which is good news, so why do I feel uneasy?
      I live alone and afternoons drag a bit, what hobbies suit someone with low energy?
      I'm impatient by nature and healing won't be rushed, how do I set realistic goals?
      A friend from the ward has had a recurrence, and it rattled me, how do I support him and stay calm?
      My mood is decent right now, and I'd like to keep it so through radiation, what habits help?
      Christmas is all about food in our house, how do I join in when I can only manage soup?
      The lads meet at the pub and I no longer drink, how do I keep those friendships?
      I have two good days then a tired one, how do I plan without getting disappointed?
      People say I look fine, yet I notice every change, how do I get comfortable in the mirror?
      I'd like to try mindfulness, though I'm a sceptic, where would a beginner start?
      I've accepted the PEG is staying for a while, how do I make it just part of normal life?
      Meetings make me anxious now that I have to repeat myself, any tips for speaking up?
      Waiting on pathology and I can't settle to anything, what's a good distraction?
      My teeth won't be done for months and I hide my smile, how can I feel more like myself?
      I want home to feel normal for my teenagers, while being honest, how do I strike that balance?
      I was so determined in hospital, and at home I've got lazy with exercises, how do I restart?
      Singing in the choir was my joy, and I miss it, is there a way to stay involved?
      Only five sessions left, I'm weary but proud, how do I keep going to the finish?
      This illness changed my priorities, mostly for the better, how do I hold on to that?
      Asking for help doesn't come naturally, but neighbours have offered, how do I say yes gracefully?
      It's nearly a year since my operation and I feel both glad and wobbly, how do others mark the day?
