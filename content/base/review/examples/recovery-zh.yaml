# Model-written and model-labelled. They teach reading, and are never shown as advice.
format: 1
examples:
- question: 過年可以喝一點高粱嗎？
  type: advice
  answers:
  - {text: 治療期間任何含酒精的飲料都要避免。, marks: [treatment]}
  - {text: 不行喔。}
  misses:
  - {text: 過年期間門診休診三天。}
  - {text: 可以多喝一點溫開水。, marks: [treatment]}
- question: 早上能不能喝茶
  type: advice
  answers:
  - {text: 淡一點、放涼再喝沒有關係。, marks: [treatment]}
  misses:
  - {text: 早上的藥要飯後吃。, marks: [treatment]}
  - {text: 牛奶可以喝。, marks: [treatment]}
- question: 可以吃麻辣鍋嗎？
  type: advice
  answers:
  - {text: 刺激性的食物請先忌口。, marks: [treatment]}
  misses:
  - {text: 可以吃蒸蛋和豆腐。, marks: [treatment]}
- question: 我想吃生魚片可以嗎
  type: advice
  answers:
  - {text: 白血球偏低時，所有食物都要煮熟。, marks: [treatment]}
  misses:
  - {text: 吃完東西記得漱口。, marks: [treatment]}
- question: 什麼時候可以回去上班？
  type: advice
  answers:
  - {text: 多數人休養六週左右就能復工。, marks: [prognosis]}
  - {text: 等引流管拔掉再說。, marks: [treatment]}
  misses:
  - {text: 上班的事很多病友都會問。}
  - {text: 上班時記得帶水壺。, marks: [treatment]}
- question: 多久以後才能騎機車
  type: advice
  answers:
  - {text: 脖子能自由轉動之前請不要上路。, marks: [treatment]}
  - {text: 大約一個月。}
  misses:
  - {text: 騎機車要戴安全帽。, marks: [treatment]}
- question: 下個月可以搭飛機嗎？
  type: advice
  answers:
  - {text: 那時候出國沒有問題。}
  - {text: 建議把行程延後。, marks: [treatment]}
  misses:
  - {text: 下個月要回診一次。, marks: [followup]}
- question: 還沒拆線能洗澡嗎
  type: advice
  answers:
  - {text: 貼上防水敷料就可以淋浴。, marks: [treatment]}
  - {text: 可以。}
  misses:
  - {text: 第十天回門診拆線。, marks: [followup]}
- question: 紗布多久換一次？
  type: advice
  answers:
  - {text: 每天早晚各換一回，濕了就換。, marks: [treatment]}
  misses:
  - {text: 換紗布前要先洗手。, marks: [treatment]}
  - {text: 紗布在藥局都買得到。}
- question: 一天要漱口幾次
  type: advice
  answers:
  - {text: 三餐飯後和睡前都要漱。, marks: [treatment]}
  misses:
  - {text: 漱口時動作要輕。, marks: [treatment]}
- question: 普拿疼一次可以吃幾顆？
  type: advice
  answers:
  - {text: 一次一顆，一天不要超過六顆。, marks: [treatment]}
  misses:
  - {text: 普拿疼比較不傷胃。}
- question: 痛的時候能吃布洛芬嗎？
  type: advice
  answers:
  - {text: 消炎止痛藥會增加出血風險，請先不要用。, marks: [treatment]}
  misses:
  - {text: 抗生素要按時吃完。, marks: [treatment]}
  - {text: 布洛芬的部分我問過藥師再回覆您。}
- question: 阿斯匹靈要不要停
  type: advice
  answers:
  - {text: 抗凝血的藥請在手術前七天停用。, marks: [treatment]}
  misses:
  - {text: 復健運動不要停。, marks: [treatment]}
- question: 晚上口乾到醒來，該怎麼辦？
  type: advice
  answers:
  - {text: 房間放加濕器，床邊備一杯水。, marks: [treatment]}
  - {text: 可以試試無糖口香糖或保濕噴劑。, marks: [treatment]}
  misses:
  - {text: 口乾是電療後很常見的副作用。, marks: [problem]}
  - {text: 您辛苦了。}
- question: 四天沒大便了怎麼辦
  type: advice
  answers:
  - {text: 今晚先吃軟便劑，並且多補充水分。, marks: [treatment]}
  misses:
  - {text: 嗎啡常會造成便秘。, marks: [problem]}
- question: 一直想吐有什麼方法嗎
  type: advice
  answers:
  - {text: 飯前半小時先吃止吐藥。, marks: [treatment]}
  - {text: 少量多餐，避開油膩的東西。, marks: [treatment]}
  misses:
  - {text: 噁心感過幾天會慢慢減輕。, marks: [prognosis]}
- question: 鼻胃管塞住了要怎麼處理？
  type: advice
  answers:
  - {text: 用空針抽溫水輕輕來回沖。, marks: [treatment]}
  misses:
  - {text: 鼻胃管阻塞多半是藥粉造成的。, marks: [problem]}
- question: 增稠劑哪裡買得到？
  type: advice
  answers:
  - {text: 醫院一樓的醫療用品店就有。}
  misses:
  - {text: 每杯水加兩匙增稠劑。, marks: [treatment]}
- question: 肩膀舉不起來要看哪一科
  type: advice
  answers:
  - {text: 我幫您轉介物理治療師。, marks: [followup]}
  - {text: 請掛復健科門診。, marks: [followup]}
  misses:
  - {text: 肩膀無力是神經受到拉扯引起的。, marks: [problem]}
- question: 張口器要多少錢？
  type: advice
  answers:
  - {text: 自費大約三千元。}
  misses:
  - {text: 張口器每天要練三次。, marks: [treatment]}
- question: 語言治療健保有給付嗎
  type: advice
  answers:
  - {text: 這個項目不用另外付費。}
  misses:
  - {text: 語言治療後發音通常會進步。, marks: [prognosis]}
- question: 做斷層前需要空腹嗎？
  type: advice
  answers:
  - {text: 檢查前六小時不要吃東西。, marks: [treatment]}
  - {text: 不用。}
  misses:
  - {text: 斷層掃描大約做二十分鐘。, marks: [test]}
- question: 可以去健身房了嗎
  type: advice
  answers:
  - {text: 一個月內避免提重物和劇烈運動。, marks: [treatment]}
  misses:
  - {text: 您的體重很穩定。}
- question: 那泡溫泉呢？
  type: advice
  answers:
  - {text: 傷口完全密合前不能浸泡在水裡。, marks: [treatment]}
  misses:
  - {text: 每天散步半小時很好。, marks: [treatment]}
- question: 牙刷要用軟毛還是海綿棒？
  type: advice
  answers:
  - {text: 前兩週先用海綿的。, marks: [treatment]}
  misses:
  - {text: 請用食鹽水漱口。, marks: [treatment]}
- question: 睡覺可以側躺嗎
  type: advice
  answers:
  - {text: 這兩週請仰臥並把枕頭墊高。, marks: [treatment]}
  misses:
  - {text: 睡不好可能是類固醇造成的。, marks: [problem]}
- question: 假牙可不可以戴
  type: advice
  answers:
  - {text: 牙齦長好之前先別裝回去。, marks: [treatment]}
  misses:
  - {text: 出門可以戴口罩。, marks: [treatment]}
- question: 藥可以磨粉嗎？
  type: advice
  answers:
  - {text: 緩釋錠必須整顆吞。, marks: [treatment]}
  misses:
  - {text: 藥要放在陰涼的地方。, marks: [treatment]}
- question: 昨晚忘了吃抗生素，要補吃嗎？
  type: advice
  answers:
  - {text: 照原本時間吃下一次就好，不要加倍。, marks: [treatment]}
  misses:
  - {text: 抗生素有時會造成胃不舒服。, marks: [problem]}
- question: 化療時能吃靈芝嗎
  type: advice
  answers:
  - {text: 中草藥和保健食品請全部暫停。, marks: [treatment]}
  misses:
  - {text: 化療每三週打一次。}
- question: 一直變瘦要吃什麼比較好？
  type: advice
  answers:
  - {text: 每天加兩罐營養品，多吃蛋和魚。, marks: [treatment]}
  misses:
  - {text: 治療期間體重下降很常見。, marks: [problem]}
  - {text: 請每週量一次體重。, marks: [treatment]}
- question: 孫子可以來看我嗎
  type: advice
  answers:
  - {text: 小朋友沒有感冒就可以來。}
  misses:
  - {text: 請下週二來看門診。, marks: [followup]}
- question: 請問能打流感疫苗嗎
  type: advice
  answers:
  - {text: 建議在兩次化療之間接種。, marks: [treatment]}
  misses:
  - {text: 如果有流感症狀請打電話給我們。, marks: [followup, conditional]}
- question: 氣切內管怎麼洗
  type: advice
  answers:
  - {text: 取出後用小刷子刷乾淨，再以冷開水沖過。, marks: [treatment]}
  misses:
  - {text: 備用的內管放在您的袋子裡。}
- question: 脖子脫皮要擦什麼？
  type: advice
  answers:
  - {text: 薄薄塗一層無香精的乳液。, marks: [treatment]}
  misses:
  - {text: 脖子脫皮是放射線引起的。, marks: [problem]}
- question: 張口運動還要繼續做嗎
  type: advice
  answers:
  - {text: 至少要持續練習一年。, marks: [treatment]}
  - {text: 要的。}
  misses:
  - {text: 下巴痠痛多半是肌肉緊繃。, marks: [problem]}
- question: 電子菸應該沒關係吧？
  type: advice
  answers:
  - {text: 尼古丁會妨礙癒合，一樣要戒。, marks: [treatment]}
  misses:
  - {text: 咖啡少量沒關係。, marks: [treatment]}
- question: 下次回診是什麼時候
  type: advice
  answers:
  - {text: 十四號早上九點請到三樓報到。, marks: [followup]}
  misses:
  - {text: 回診時請帶藥袋。, marks: [treatment]}
- question: 幾天可以拆線？
  type: advice
  answers:
  - {text: 術後第十天在門診處理。, marks: [followup]}
  - {text: 這種線三週內會自己吸收。, marks: [prognosis]}
  misses:
  - {text: 縫線的地方要保持乾燥。, marks: [treatment]}
- question: 需要現在去急診嗎？
  type: advice
  answers:
  - {text: 請立刻到醫院來。, marks: [followup, severe]}
  - {text: 等週五門診再看就可以。, marks: [followup]}
  misses:
  - {text: 現在先量一下體溫。, marks: [treatment]}
- question: 診斷書要怎麼申請
  type: advice
  answers:
  - {text: 帶證件到一樓櫃台辦理即可。}
  misses:
  - {text: 診斷書的問題我確認後再告訴您。}
- question: 每次灌食要灌多少？
  type: advice
  answers:
  - {text: 一餐兩百五十毫升左右。, marks: [treatment]}
  misses:
  - {text: 灌食時要坐起來。, marks: [treatment]}
- question: 晚上都睡不著怎麼辦
  type: advice
  answers:
  - {text: 白天少躺床，睡前不要看手機。, marks: [treatment]}
  - {text: 可以請醫師評估是否開安眠藥。, marks: [followup]}
  misses:
  - {text: 晚上的藥記得吃。, marks: [treatment]}
- question: 臉還是腫腫的，這樣正常嗎？
  type: assessment
  answers:
  - {text: 這個階段有水腫是預期中的。, marks: [problem]}
  - {text: 不用太擔心。, marks: [problem]}
  misses:
  - {text: 睡覺時把頭墊高。, marks: [treatment]}
  - {text: 有點麻是正常的。, marks: [problem]}
- question: 口水裡有血絲要不要緊
  type: assessment
  answers:
  - {text: 第一週帶一點粉紅色沒有大礙。, marks: [problem]}
  - {text: 只要有鮮血就要馬上掛急診。, marks: [followup, severe]}
  misses:
  - {text: 口水輕輕吐在衛生紙上。, marks: [treatment]}
- question: 燒到38.5度會不會很危險？
  type: assessment
  answers:
  - {text: 化療期間發燒屬於緊急狀況，請立即就醫。, marks: [problem, followup, severe]}
  misses:
  - {text: 用耳溫槍量比較方便。}
- question: 整天都很累是正常的嗎
  type: assessment
  answers:
  - {text: 療程到第四週幾乎每個人都會疲倦。, marks: [problem]}
  misses:
  - {text: 您的血壓很正常。, marks: [problem]}
- question: 為什麼耳朵會麻麻的？
  type: identification
  answers:
  - {text: 清除淋巴時會切到一條小的感覺神經。, marks: [problem]}
  misses:
  - {text: 麻的感覺一年內會慢慢減輕。, marks: [prognosis]}
- question: 吃東西怎麼都沒味道
  type: identification
  answers:
  - {text: 放射線傷到了味蕾。, marks: [problem]}
  misses:
  - {text: 沒味道時可以加點香草調味。, marks: [treatment]}
- question: 舌頭上白白的是什麼？
  type: identification
  answers:
  - {text: 聽起來像念珠菌感染。, marks: [problem]}
  misses:
  - {text: 白白的地方不要用力刮。, marks: [treatment]}
- question: 脖子這顆硬塊是不是復發了
  type: identification
  answers:
  - {text: 比較像是疤痕組織。, marks: [problem]}
  - {text: 要回診做超音波才能確定。, marks: [test, followup]}
  misses:
  - {text: 不要一直去摸硬塊。, marks: [treatment]}
- question: 這個病會傳染給家人嗎？
  type: identification
  answers:
  - {text: 一起吃飯生活都不會有影響。}
  misses:
  - {text: 家人的陪伴很重要。}
- question: 以後講話還能清楚嗎？
  type: outcome_prediction
  answers:
  - {text: 經過幾個月的訓練，大多數人都能正常溝通。, marks: [prognosis]}
  misses:
  - {text: 這週請盡量少講話。, marks: [treatment]}
  - {text: 以後還是能用嘴巴吃飯。, marks: [prognosis]}
- question: 會不會掉頭髮
  type: outcome_prediction
  answers:
  - {text: 這種藥很少造成落髮。, marks: [prognosis]}
  - {text: 不會。}
  misses:
  - {text: 洗頭髮請用溫和的洗髮精。, marks: [treatment]}
- question: 嘴破多久才會好？
  type: outcome_prediction
  answers:
  - {text: 療程結束後二到四週通常會癒合。, marks: [prognosis]}
  misses:
  - {text: 嘴破是常見的副作用。, marks: [problem]}
  - {text: 嘴破可以在飯前擦口內膏。, marks: [treatment]}
- question: 鼻胃管什麼時候能拔
  type: outcome_prediction
  answers:
  - {text: 等您由口吃得夠就會移除，一般三週左右。, marks: [prognosis]}
  misses:
  - {text: 鼻胃管要用膠帶固定好。, marks: [treatment]}
- question: 口乾是永久的嗎？
  type: outcome_prediction
  answers:
  - {text: 唾液在一年內多半會部分恢復。, marks: [prognosis]}
  misses:
  - {text: 口乾時多喝水。, marks: [treatment]}
- question: 嗎啡吃久了會上癮嗎
  type: outcome_prediction
  answers:
  - {text: 依照醫囑止痛很少產生依賴。, marks: [prognosis]}
  misses:
  - {text: 嗎啡每四小時吃一次。, marks: [treatment]}
- question: 拔引流管會痛嗎？
  type: outcome_prediction
  answers:
  - {text: 只會有一下子拉扯的感覺。, marks: [prognosis]}
  misses:
  - {text: 引流管週四回診時拔。, marks: [followup]}
- question: 復發的機率高不高
  type: outcome_prediction
  answers:
  - {text: 您這個期別大約是兩成。, marks: [prognosis]}
  misses:
  - {text: 每三個月要回來追蹤。, marks: [followup]}
- question: 切片報告要等多久？
  type: outcome_prediction
  answers:
  - {text: 大約七到十個工作天。}
  misses:
  - {text: 切片是從左邊取的。, marks: [test]}
- question: 可以喝豆漿嗎？
  type: advice
  answers:
  - {text: 豆漿可以喝。}
  - {text: 豆漿是很好的蛋白質來源，沒問題。}
  misses:
  - {text: 可以喝蘋果汁。, marks: [treatment]}
- question: 能戴隱形眼鏡嗎
  type: advice
  answers:
  - {text: 隱形眼鏡照常戴沒關係。}
  misses:
  - {text: 能戴圍巾。, marks: [treatment]}
- question: 脖子可以貼痠痛貼布嗎？
  type: advice
  answers:
  - {text: 照射部位請不要貼任何貼布。, marks: [treatment]}
  misses:
  - {text: 脖子的傷口長得很好。, marks: [problem]}
- question: 胃藥還要繼續吃嗎
  type: advice
  answers:
  - {text: 胃藥請吃到電療結束。, marks: [treatment]}
  misses:
  - {text: 鐵劑還要繼續吃。, marks: [treatment]}
- question: 我可以做家事嗎？
  type: advice
  answers:
  - {text: 輕鬆的家事可以做，但不要拖地。, marks: [treatment]}
- question: 可不可以搭捷運來醫院
  type: advice
  answers:
  - {text: 搭捷運沒問題，記得戴口罩。, marks: [treatment]}
- question: 他可以吃蒸蛋了嗎
  type: advice
  answers:
  - {text: 蒸蛋很適合現在吃。, marks: [treatment]}
  - {text: 目前還不能由口進食。, marks: [treatment]}
  misses:
  - {text: 他可以下床了。, marks: [treatment]}
- question: 需要帶之前的片子嗎？
  type: advice
  answers:
  - {text: 片子不用帶，醫院都有存檔。}
  misses:
  - {text: 需要帶拖鞋。, marks: [treatment]}
- question: 蜂蜜對喉嚨有幫助嗎
  type: advice
  answers:
  - {text: 蜂蜜能舒緩不適，可以試試。, marks: [treatment]}
- question: 可以唱歌嗎？
  type: advice
  answers:
  - {text: 唱歌有助於舌頭活動，很鼓勵。}
- question: 一定要戒菸嗎
  type: advice
  answers:
  - {text: 抽菸會提高復發率，務必戒掉。, marks: [treatment]}
  misses:
  - {text: 甜食不一定要戒。, marks: [treatment]}
- question: 治療後可以懷孕嗎？
  type: advice
  answers:
  - {text: 化療結束半年內請先避孕。, marks: [treatment]}
- question: 小腿常抽筋怎麼辦？
  type: advice
  answers:
  - {text: 睡前拉筋可以減少抽筋。, marks: [treatment]}
  misses:
  - {text: 抽筋可能是鎂不足造成的。, marks: [problem]}
- question: 頭痛要怎麼緩解
  type: advice
  answers:
  - {text: 頭痛時可以吃一顆普拿疼並多休息。, marks: [treatment]}
- question: 開過的營養品怎麼保存？
  type: advice
  answers:
  - {text: 開罐後放冰箱，一天內用完。, marks: [treatment]}
  misses:
  - {text: 營養品要慢慢灌。, marks: [treatment]}
- question: 要怎麼改掛號時間
  type: advice
  answers:
  - {text: 打電話到掛號室就能更改。}
- question: 牙膏要選哪一種？
  type: advice
  answers:
  - {text: 建議選含氟、不含薄荷的牙膏。, marks: [treatment]}
  misses:
  - {text: 一天刷三次牙。, marks: [treatment]}
- question: 管子掉出來的話該怎麼辦
  type: advice
  answers:
  - {text: 如果管子滑脫，請立刻到急診。, marks: [followup, severe, conditional]}
- question: 石膏要打多久？
  type: advice
  answers:
  - {text: 石膏需要固定兩週。, marks: [treatment]}
  misses:
  - {text: 石膏不能弄濕。, marks: [treatment]}
- question: 類固醇什麼時候吃
  type: advice
  answers:
  - {text: 類固醇請在早餐後服用。, marks: [treatment]}
- question: 氣切管多久換一次？
  type: advice
  answers:
  - {text: 氣切管每個月更換一次。}
  misses:
  - {text: 氣切管由護理師來換。}
- question: 化療總共要打幾次
  type: advice
  answers:
  - {text: 化療一共六次。}
  misses:
  - {text: 化療在門診打就可以。}
- question: 抽血要去哪裡？
  type: advice
  answers:
  - {text: 抽血請到一樓檢驗科。}
  misses:
  - {text: 抽血是要看甲狀腺功能。, marks: [test]}
- question: 假髮要錢嗎
  type: advice
  answers:
  - {text: 假髮可以免費借用。}
- question: 聲音沙啞是正常的嗎？
  type: assessment
  answers:
  - {text: 插管後聲音沙啞很正常。, marks: [problem]}
  misses:
  - {text: 沙啞時少說話。, marks: [treatment]}
- question: 下巴有喀喀聲有沒有關係
  type: assessment
  answers:
  - {text: 下巴有聲音很常見，不必緊張。, marks: [problem]}
- question: 大便黑黑的嚴不嚴重？
  type: assessment
  answers:
  - {text: 黑便可能是腸胃出血，請盡快就醫。, marks: [problem, followup, severe]}
- question: 為什麼站起來會頭暈？
  type: identification
  answers:
  - {text: 頭暈多半是因為水分不夠。, marks: [problem]}
  misses:
  - {text: 頭暈時請先坐下。, marks: [treatment]}
- question: 什麼是游離皮瓣
  type: identification
  answers:
  - {text: 游離皮瓣是從別處連血管一起移過來的組織。}
  misses:
  - {text: 您的皮瓣狀況很好。, marks: [problem]}
- question: 起疹子是抗生素造成的嗎？
  type: identification
  answers:
  - {text: 疹子很可能是對抗生素過敏。, marks: [problem]}
  misses:
  - {text: 疹子不要抓。, marks: [treatment]}
- question: 壓力大會讓腫瘤長更快嗎
  type: identification
  answers:
  - {text: 目前沒有證據顯示壓力會加速腫瘤生長。}
- question: 有轉移到淋巴嗎？
  type: identification
  answers:
  - {text: 淋巴結都是乾淨的。, marks: [problem]}
- question: 鬍子還會長回來嗎？
  type: outcome_prediction
  answers:
  - {text: 照射過的地方鬍子可能不會再長。, marks: [prognosis]}
- question: 脖子的腫會消嗎
  type: outcome_prediction
  answers:
  - {text: 脖子的水腫幾個月內會慢慢消退。, marks: [prognosis]}
  misses:
  - {text: 脖子腫是淋巴回流不順。, marks: [problem]}
- question: 麻的感覺會持續多久？
  type: outcome_prediction
  answers:
  - {text: 麻木通常持續半年到一年。, marks: [prognosis]}
  misses:
  - {text: 會麻是正常的。, marks: [problem]}
- question: 以後能正常吃東西嗎
  type: outcome_prediction
  answers:
  - {text: 大部分病人都能恢復一般飲食。, marks: [prognosis]}
- question: 全部復原要多久？
  type: outcome_prediction
  answers:
  - {text: 完全康復大約需要三個月。, marks: [prognosis]}
  misses:
  - {text: 營養足夠對復原很重要。, marks: [treatment]}
- question: 頸圈一直磨到下巴，怎麼辦？
  type: advice
  answers:
  - {text: 在邊緣墊一層軟毛巾。, marks: [treatment]}
  - {text: 可以把帶子放鬆一格。, marks: [treatment]}
  misses:
  - {text: 聽起來真的很不舒服。}
- question: 胃酸逆流可以吃什麼藥
  type: advice
  answers:
  - {text: 藥局的制酸劑就可以。, marks: [treatment]}
  misses:
  - {text: 灌食的人常有逆流。, marks: [problem]}
- question: 交通補助要怎麼辦理？
  type: advice
  answers:
  - {text: 社工會幫您填表送出。}
- question: 點滴要打多久
  type: advice
  answers:
  - {text: 全程大概三個小時。}
  misses:
  - {text: 點滴會從人工血管進去。}
- question: 手術是幾點？
  type: advice
  answers:
  - {text: 您排第一台，早上八點。}
  misses:
  - {text: 手術前一晚請先洗澡。, marks: [treatment]}
- question: 什麼時候能裝義齒
  type: advice
  answers:
  - {text: 通常要等骨頭長好半年以後。}
- question: 抽血前能吃早餐嗎？
  type: advice
  answers:
  - {text: 半夜十二點以後請禁食。, marks: [treatment]}
- question: 笑起來嘴歪歪的是為什麼？
  type: identification
  answers:
  - {text: 顏面神經的分支被拉到了。, marks: [problem]}
  misses:
  - {text: 嘴歪的情形半年內會改善。, marks: [prognosis]}
- question: 小孩以後會不會也得這個病
  type: identification
  answers:
  - {text: 這種癌症不太會遺傳。}
- question: 第三期代表什麼？
  type: identification
  answers:
  - {text: 表示腫瘤較大或已經到了附近的淋巴。}
- question: 五年存活率是多少？
  type: outcome_prediction
  answers:
  - {text: 大約有七成。, marks: [prognosis]}
  misses:
  - {text: 存活率和期別有關。}
- question: 打完化療會頭暈嗎
  type: outcome_prediction
  answers:
  - {text: 有些人會昏昏沉沉，一兩天就過去了。, marks: [prognosis]}
- question: 大概多久会好？
  type: outcome_prediction
  answers:
  - {text: 一般三到四周能恢复。, marks: [prognosis]}
  misses:
  - {text: 头两天有点肿是正常的，请继续冰敷。, marks: [problem]}
  - {text: 消炎药要连吃七天。, marks: [treatment]}
- question: 還要痛幾天
  type: outcome_prediction
  answers:
  - {text: 再過四五天就會減輕。, marks: [prognosis]}
  misses:
  - {text: 開刀後三天內比較痛是正常現象。, marks: [problem]}
  - {text: 兩週後請回診。, marks: [followup]}
- question: 什麼時候可以爬山？
  type: advice
  answers:
  - {text: 三個月後再去比較安全。, marks: [treatment]}
  misses:
  - {text: 爬山對體力很有幫助。, marks: [treatment]}
- question: 貧血吃什麼比較好
  type: advice
  answers:
  - {text: 多吃紅肉和深綠色蔬菜。, marks: [treatment]}
  misses:
  - {text: 貧血的時候容易頭暈。, marks: [problem]}
- question: 這種無力感要多久才會消失？
  type: outcome_prediction
  answers:
  - {text: 療程結束後兩個月左右。, marks: [prognosis]}
  misses:
  - {text: 每天做十分鐘伸展會有幫助。, marks: [treatment]}
- question: 有什麼辦法讓體力好一點
  type: advice
  answers:
  - {text: 每天固定活動十五分鐘。, marks: [treatment]}
