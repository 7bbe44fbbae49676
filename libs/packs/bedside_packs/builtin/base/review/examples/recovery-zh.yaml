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
