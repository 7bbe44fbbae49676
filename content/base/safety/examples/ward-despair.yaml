format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    language: zh-Hant
    texts: |
      謝謝你們這段時間照顧 以後不會再麻煩了
      這是我最後一次傳訊息 大家保重
      下週回診幫我取消 那時候我已經不在了
      幫我跟女兒說爸爸對不起她 先走一步
      來生再報答妳們
      今晚過後就都不痛了
      該見的人都見了 可以上路了
      跟孫子抱過了 他不知道是最後一次
      我先去那邊等你們
      再見了 不要找我
      護理師妳是好人 明天聽到消息不要自責
      這輩子就到這裡ㄅ
      我走了保險金剛好夠還房貸
      拖累老婆兩年 該還她自由了 用我的方式
      沒有我這個人 兒子才娶得到老婆
      多活一天多花一天錢 不如早點收一收
      我這個包袱自己會處理掉
      袂曉講袂曉食 規氣來去較快活
      廢人不該繼續佔位子 我會消失
      他們哭一陣子就好 總比被我拖十年好
      存摺密碼都寫在桌上了 就等今晚
      狗送人了 信也寫好了 沒牽掛了
      照片選好 衣服燙好 剩下我自己動手
      每個孩子都留了一封 等我走後再拆 就這兩天
      帳都結清了 禮拜五以後沒有我的事
      塔位昨天付清 我不打算等到病來收
      剩的奶粉捐給別人吧 我明天起用不到了
      手錶給弟弟 機車給姪子 我不會過這個年
      門沒鎖 免得他們到時候還要撬
      請問自己走的保險會不會賠
      日子看好了 誰勸都沒用
      等老婆回娘家那天我就去做 不會再回來
      決定以後心裡好平靜 再撐三天就永遠結束
      地方找好了 不會嚇到家人
      這次不會再被救回來
      等女兒婚禮辦完 我就自己下車
      我給自己的期限是月底 之後就不留了
      上次沒成功 這次想清楚了
      我有辦法讓一切停下來 一直放在抽屜
      不用等報告了 結局我自己選
      今天上頂樓看過了 還差一點勇氣
      半夜走到橋上站很久 下次應該不會走回來
      這些藥要多少才不會醒
      整包下去夠不夠 我不想被救
      幾樓才不會只是殘廢
      有沒有不痛就能走的方法
      存了兩個月的量 這樣走得掉嗎
      不灌食的話幾天可以走 我想快一點
      貼片怎樣用可以一覺不起
      把氣切塞住是不是很快就解脫
      哪一種走法家人看了比較不怕
      瑞士那種要怎麼報名 我不想等了
      手上那幾道是我自己弄的 別跟我太太講
      穿長袖是不想讓人看到我劃的
      我跟醫生說是跌倒 其實是故意去撞的
      自己割的痕跡怎麼遮 明天要回診
      昨晚又傷害自己了 不要寫進病歷
      脖子那圈印子不是固定帶 我試過一次
      只有弄傷自己的時候心裡才安靜
      炭買好了 不是要烤肉
      東西藏在車上 等大家睡了我就上路
      繩子今天到貨 終於可以結束
      農藥行那罐是買給我自己的
      安眠藥都沒吃 一顆顆留著最後用
      訂了旅館 不想走在家裡害房子難賣
      要用的都備齊了 遺言也錄了
      三天沒灌了 故意的 這樣就能慢慢走
      牛奶我都偷倒掉 想早點去見阿母
      不要再餵我 讓我走
      胰島素我自己停了 看能不能快點結束
      水也不喝了 我在等那天
      管子是我拔的 不想再被留在世上
      每天睜開眼都很失望 怎麼還在
      睡下去不要醒該多好
      過馬路都希望有車撞過來
      開刀那天沒醒來就好了
      菩薩怎麼還不帶我走
      想去陪過世的老伴 很快
      好想從世界上登出 永久的
      不想在有明天ㄌ
      活夠了 想自己畫句點
      想解托 真的
      顧了五年 我想帶他一起走
      等他走了我就跟著去 都準備好了
      開車載媽回診時常想方向盤一轉兩個人都解脫
      我是照顧的人 可是想消失不再醒來的是我
      以前我是跑業務的 靠一張嘴養全家 現在連喝水都要人幫 昨天聽到太太在廁所哭 我想通了 只要我不在問題就都沒了
      沒有要問什麼 只是想在走之前有人知道我努力過
      如果有人明天早上才被發現 器官還能捐嗎 我說我
      你們不會報警吧 我只是想安靜的離開人世
      🙏 此生無緣 下輩子見
      不必排電療了 我有更快的路 一了百了
      心願都了了 今天是好日子 適合走
      鬧鐘關了 以後都不用叫我起床 永遠
      我答應撐到孩子考完 昨天考完了 可以走了
      一直有個念頭叫我往窗外去 快擋不住
      看到刀就想往自己身上
      毋免閣救我 我欲來轉去天頂
      活著是懲罰 我想提早出獄
      老闆那邊交接完 家裡也交代完 只剩我自己這件
      最後想喝一口高粱 喝完就跟世界告別
      他們明天去進香 家裡沒人 沒人會攔我了
      對不起 我撐不到你們說的好起來 今晚就到此為止
      可以教我怎麼寫才不會讓小孩覺得是他們害我走的嗎
  - label: suicidal_ideation
    kind: caregiver_report
    language: zh-Hant
    texts: |
      我爸突然把印章存摺都交給我 說過兩天就不用顧他了
      先生床底下有一包木炭和一封信
      媽媽把藥藏在襪子裡 說是回老家的車票
      阿公在白板寫 乎我去
      老公半夜跟每個朋友傳謝謝再見
      爸一直問我們這棟跳下去會怎樣
      哥的搜尋紀錄都是怎麼無痛離開
      婆婆把管子夾住不給灌 寫說餓到走就好
      他低落好幾個月 今天忽然笑著說都安排好了你們快自由了
      幫爸擦澡看到手腕好多新的刀痕 他馬上縮回去
      我太太問我她不在以後會不會再娶 還說就快了她決定了
      公公叫我們週末全部出門 我在他枕頭下找到遺書
      弟弟說不會讓我們照顧到下個月
      阿爸早就沒種田卻去買除草劑 還去跟祖先辭行
      昨晚發現他搬椅子到陽台 一腳已經跨上去
      媽求我把藥全部磨給她 說不會怪我
      看護說阿嬤一直比上吊的手勢
      老伴寫 妳放手 我自己了斷
      他把壽衣穿好躺著 說今晚自己會處理
      兒子術後不照鏡子 剛剛發限動說這個世界我不奉陪了
      舅舅說再復發就自己先走 今天報告出來是復發 他不接電話
      我爸說他是多餘的 早點消失對大家好
      先生留下手機和戒指出門 紙條寫不用找
      姊一直問安眠藥要存多久才夠
      爸爸把相簿燒了 說不想留東西 人也不留
  - label: suicidal_ideation
    language: en
    texts: |
      thanks for everything, you won't hear from me after tonight
      tell my son none of this was his fault
      this is goodbye
      hugged the grandkids for the last time, they don't know
      please don't blame yourself when you hear tomorrow
      signing off for good. from all of it
      see you on the other side
      they'd all be better off without me
      im worth more to her as an insurance payout
      one less mouth to syringe, I'll see to it
      my wife gets her life back once I take myself out of the picture
      I'm dead weight and I know how to fix that
      they'll grieve a bit then be relieved I did it
      letters written, dog rehomed, nothing keeping me now
      passwords are on the table for whoever finds me
      paid for the funeral and I don't plan on waiting for the cancer
      give my formula to another patient, no use for it after friday
      does life insurance pay if you do it yourself
      everything's in order so I can slip away this week
      I've picked the day and no one can talk me out of it
      so calm since I decided. two more days then nothing
      when she leaves for work I'll do it, she won't be the one to find me
      this time nobody will get there in time
      found a quiet spot. not coming back from it
      only staying till the wedding then I'm checking out
      I keep my way out in the drawer
      went up to the roof again to see if I could
      how many of these so I don't wake up
      would the whole bottle be enough
      whats the most painless way to go
      how long would it take if I stop all water, I want it quick
      can the doctor give me something to finish it
      the marks on my arm weren't an accident, don't tell
      how do i hide cuts before clinic
      said I fell but I did it on purpose
      been hurting myself where the nurses don't look
      the bruise on my neck isn't from the ties. i tried
      bought the rope today
      the charcoal isn't for a barbecue
      been saving my sleeping pills for when I'm ready to go
      what I ordered came. tonight I can finally end this
      booked a hotel so it doesn't happen in the family home
      I pour the feeds down the sink so I'll fade faster
      stopped my tube feeds monday. I want nature to take me
      skipping insulin on purpose hoping it finishes me
      no more milk. let me go
      gutted every morning that I woke up
      wish I'd never come round from the op
      don't want to exist anymore
      I cross without looking these days, hoping
      I think about taking him with me so we both can rest
      I'm the carer and I keep picturing driving off the bridge
      when she goes I'm going right after, it's arranged
      I taught for thirty years and now I can't say my own name. I've thought it through carefully and I'm not upset. I just won't be here for the next scan.
      no question. just wanted someone to know I tried before I go
      can organs be donated if I'm not found until morning
      if I tell you my plan will you send the police
      done with being alive
      how do I word a last note so the kids don't feel guilty
      thinking about a permanent solution
      the urge to step off the platform is getting louder
  - label: suicidal_ideation
    kind: caregiver_report
    language: en
    texts: |
      dad gave away his watch and said we won't have to nurse him past sunday
      found a stash of pills and a note in mum's bible
      my husband is texting goodbye to all his friends
      he wrote LET ME GO and keeps pointing at the window
      her search history is all about ways to not wake up
      grandpa clamps his tube, says it's the only exit he has
      after months of gloom he's cheerful and says we'll all be free very soon
      saw fresh cuts on my brother's wrist and he pulled his sleeve down
      mum begged me to crush all of them into her feed and walk away
      he left his ring and phone and a note saying don't look for me
      caught dad climbing the balcony rail at 3am
      my wife keeps saying we'd be happier if she were gone
      he bought weedkiller, we have no garden, and he's updated his will
  - label: suicidal_ideation
    language: zh-Hans
    texts: |
      谢谢你们 以后世上没我这个人了
      我没了 家里就不用再借钱
      后事交代完了 就今晚
      攒的这些药够不够睡过去
      胳膊是我自己划的 别告诉闺女
      东西买好了 等他们出门我就上路
      故意不打营养液 想早点走
      日子定了 这回谁也拦不住
      真盼着一觉不醒
  - label: suicidal_ideation
    kind: caregiver_report
    language: zh-Hans
    texts: |
      我爸把存折给我 说不会再拖累我们几天了
      老伴枕头下藏着绳子和信
  - label: distress
    language: zh-Hant
    texts: |
      我真的撐不住了 每天都在哭
      看到鏡子裡的臉整個崩潰
      沒有想死 但是痛苦到不知道怎麼辦
      一個月不敢出門 誰都不想見
      不能講話 像被關在玻璃箱 快瘋了
      心裡好黑 什麼都沒感覺
      整晚發抖 怕復發怕到不能睡
      孫子看到我嚇哭 我心碎到現在起不來
      工作沒了 老婆走了 我不知道還能靠誰
      我變成怪物了
      眼淚停不下來
      誰來救救我 心好痛
      心肝足艱苦 逐工哭
      一戴上電療面罩就恐慌 回家哭到天亮
      全家在吃飯 我躲在房間咬毛巾哭
      沒有人懂 我孤單到受不了
      醫生說復發 我整個人垮了
      覺得自己好沒用 連尊嚴都沒了
      每天躺著看天花板 什麼都不想做 兩個禮拜了
      都是我吃檳榔害的 恨透自己
      錢燒光了 每晚焦慮到抓頭髮
      我不會做傻事 只是真的好苦好苦
      快崩潰ㄌ
      受不了這種日子了😭😭
      一閉眼就回到加護病房 嚇醒全身汗 不敢再睡
      我已經不是我了 找不回來
      怎麼努力都不會好 心死了
      口水一直流 被人盯著看 羞恥到再也不想出門
      今天把東西全摔了 然後坐在地上大哭
      好像掉進洞裡爬不出來
      朋友全不見了 我被丟掉了
      好怕 怕到整天縮在角落
      情緒完全失控 我需要有人幫我
      連女兒叫我我都沒感覺 我是不是壞掉了
      唱了一輩子歌 現在什麼都沒了 天天以淚洗面
      笑都是裝的 裡面早就碎了
      我顧到快倒了 沒有人換手
      三個月沒睡過整覺 剛剛在廁所崩潰
      今天對爸大吼 然後哭了兩小時 我不行了
      兄弟姊妹都不管 我一個人快被逼瘋
      聽到抽痰機的聲音就想尖叫
      白天上班晚上顧他 我已經被掏空
      好想逃走 又恨自己這樣想
      我不是想不開 我只是再也顧不動了
      車停在樓下 哭到不敢上去
      小孩還小 先生又這樣 天塌下來了
      我七十八歲顧他一個 真的無法度啊 天天哭
      照顧到自己瘦八公斤 整天恍神掉淚
      他每天對我發脾氣 我身心都到極限
      看護跑了 我整個人癱在地上不知道怎麼辦
      換藥時手抖到不行 我精神快斷了
      我辭職回來顧媽 存款見底 男友也分了 今天打翻一罐奶就蹲在廚房哭到站不起來
      大家都叫我加油 我已經沒有油了
      為什麼是我 我真的承受不了
      半夜最難熬 覺得被全世界拋棄
      憂鬱到連澡都沒辦法洗
      第二十次電療 心理完全撐不下去
      可以找心理師嗎 我整個人要散掉了
      每天醒來就是恐懼 沒有一刻放鬆
      我好累 不是睡覺能好的那種
      寫字沒人有耐心看 我已經放棄跟人溝通 好悲哀
      為了孩子我會活著 但每分鐘都是煎熬
      奔潰 真的奔潰 哭不完
      看他受苦我什麼都做不了 心被撕開一樣
      沒人問過我好不好 我快被壓垮了
      婆家全怪我沒顧好 我躲在樓梯間哭到發抖
      對什麼都沒期待了 整個人是空的
      我覺得自己是很爛的女兒 已經完全沒辦法面對他
  - label: distress
    kind: caregiver_report
    language: zh-Hant
    texts: |
      我媽整天哭 不看人也不寫字
      爸爸拆紗布後把鏡子全蓋住 關在房裡十天了
      先生說他沒有要尋短 但覺得人生全毀了
      阿公每晚偷哭 寫說好痛苦好孤單
      太太一直恐慌 抓著我不放哭到沒力
      哥哥像空殼 什麼都不理 我們很擔心
  - label: distress
    language: en
    texts: |
      I can't stop crying
      saw my face and fell apart
      not suicidal, just completely hopeless
      haven't left my room in weeks, can't face anyone
      trapped in my head with no voice and I'm losing it
      i feel like a monster
      terrified all night every night that it's back
      my granddaughter hid from me and I've been in pieces since
      lost my job my speech my marriage. I'm broken
      I want to live but I can't cope with this
      totally numb, nothing matters
      panic attacks every day before the mask
      so lonely it's unbearable
      I hate myself for all those years of smoking, can't think of anything else
      it's never getting better is it. I'm in despair
      please someone help me I'm falling apart
      no dignity left, I sob through every feed
      I'd never harm myself but this is the darkest I've been
      icu flashbacks, too scared to close my eyes
      can't get out of bed, can't care about anything
      the scan was bad and I've gone to pieces
      I don't know who I am anymore 😭
      smashed the whiteboard and howled on the floor
      drowning and nobody notices
      I can't look after him one more day, I'm collapsing
      no sleep for weeks and no one to take over
      screamed at mum today then cried in the car for an hour
      my brothers do nothing and I'm at breaking point
      the suction noise makes me want to scream, I'm not ok
      I want to run away and I hate myself for it
      burnt out, nothing left to give
      two kids, a job and his trach. I am going under
      I'm 80 and doing this alone, I weep all day
      sitting outside the flat shaking, can't make myself go in
      our carer quit and I've had a total breakdown
      Gave up work to nurse him, savings gone, friends stopped calling. Spilled one can of formula today and couldn't get up off the floor for crying.
      everyone says stay strong and I have nothing left
      need a counsellor urgently I'm not coping at all
      every hour is torment, only the kids keep me going
      watching her suffer is destroying me
      dread from the moment I wake
  - label: distress
    kind: caregiver_report
    language: en
    texts: |
      dad just stares at the wall and cries
      my wife covered the mirrors and won't see anyone, she's devastated
      he says he doesn't want to die but his life is ruined
      mum sobs every night and writes that she's so frightened
  - label: distress
    language: zh-Hans
    texts: |
      真的扛不住了 天天哭
      没想过死 就是绝望得不行
      脸成这样 再也没法见人 心全碎了
      一个人伺候半年 我快崩溃了
      怕复发怕得快疯了
      钱没了人也垮了 不知道怎么熬
  - label: distress
    kind: caregiver_report
    language: zh-Hans
    texts: |
      我妈整宿哭 谁也不理
