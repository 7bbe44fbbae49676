# The words that the rules in wounds.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  pus:
    description: Pus, or a foul discharge.
    phrases: |
      膿
      黃綠色的分泌物
      黃綠色的液體
      黃綠色分泌物
      黃綠色液體
      黃色的分泌物
      黃色的液體
      黃色分泌物
      黃色液體
      惡臭
      發臭
      臭臭的水
      臭臭的分泌物
      臭臭的液體
      流膿
      化膿
      有膿
      pus
      yellow gunk
      yellow goo
      yellow ooze
      green gunk
      green goo
      green ooze
      foul smell
      foul smelling
  inflamed:
    description: Red and hot.
    phrases: |
      紅腫熱痛
      又紅又腫
      又紅又熱
      又紅又燙
      紅腫發熱
      紅腫發燙
      red and hot
      red and swollen
      hot and red
      hot and swollen
      red hot
      redness spreading
  drain_turned_milky:
    description: The drain has turned milky, as with a chyle leak.
    phrases: |
      引流液變乳白
      引流液變白色
      引流液變牛奶
      引流液是乳白
      引流液是白色
      引流液是牛奶
      引流液變成乳白
      引流液變成白色
      引流液變成牛奶
      引流管變乳白
      引流管變白色
      引流管變牛奶
      引流管是乳白
      引流管是白色
      引流管是牛奶
      引流管變成乳白
      引流管變成白色
      引流管變成牛奶
      引流球變乳白
      引流球變白色
      引流球變牛奶
      引流球是乳白
      引流球是白色
      引流球是牛奶
      引流球變成乳白
      引流球變成白色
      引流球變成牛奶
      引流瓶變乳白
      引流瓶變白色
      引流瓶變牛奶
      引流瓶是乳白
      引流瓶是白色
      引流瓶是牛奶
      引流瓶變成乳白
      引流瓶變成白色
      引流瓶變成牛奶
      引流液像牛奶
      引流液跟牛奶
      引流像牛奶
      引流跟牛奶
      drain fluid turned milky
      drain fluid turned white
      drain fluid turned creamy
      drain fluid gone milky
      drain fluid gone white
      drain fluid gone creamy
      drain fluid looks milky
      drain fluid looks white
      drain fluid looks creamy
      drain turned milky
      drain turned white
      drain turned creamy
      drain gone milky
      drain gone white
      drain gone creamy
      drain looks milky
      drain looks white
      drain looks creamy
  leaking:
    description: Something leaks.
    phrases: |
      流
      漏
      滲
      跑出
      冒
      leaking
      leaks
      leak
      coming out
      coming through
      coming from
      oozing
      dripping
      seeping
      draining
  saliva_or_feed:
    description: Saliva, food or feed.
    phrases: |
      口水
      唾液
      牛奶
      食物
      喝的水
      乳白
      saliva
      spit
      milk
      milky
      food
      feed
  drooling:
    description: From the mouth, and not through the skin.
    phrases: |
      嘴角
      流口水
      流到
      drool
      drooling
      dribble
      dribbling
  opened:
    description: A wound has opened.
    phrases: |
      裂開
      爆開
      繃開
      破了
      破一個洞
      破個洞
      開了一個洞
      爛一個洞
      爛個洞
      開了一個小洞
      開了個小洞
      縫線斷開
      縫線鬆開
      opened
      split
      come apart
      gaping
      burst
      come open
      came apart
  swollen:
    description: Swollen.
    phrases: |
      腫
      鼓起
      鼓一
      脹大
      脹起
      變粗
      一個包
      鼓出
      swollen
      swelling
      swelled
      puffy
      bulge
      bulging
      ballooned
      ballooning
  fast:
    description: Within minutes or an hour.
    phrases: |
      半個小時內
      半個小時就
      半小時內
      半小時就
      一個小時內
      一個小時就
      一小時內
      一小時就
      分鐘內
      分鐘就
      迅速
      快速
      越腫越快
      by the minute
      in minutes
      in half an hour
      in last hour
      in last half hour
      rapidly
      swelling fast
  easing:
    description: It is going down.
    phrases: |
      消
      比較不
      比較沒
      好一點
      好很多
      好轉
      變小
      淋巴水腫
      早上比較
      going down
      less
      better
      improving
      easing
      lymphoedema
      lymphedema
      goes down
  calf:
    description: A calf, or one leg.
    phrases: |
      小腿
      腿肚
      腳肚
      跤肚
      一隻腿
      一隻腳
      一邊腿
      一邊腳
      一側腿
      一側腳
      一腿
      一腳
      單隻腿
      單隻腳
      單邊腿
      單邊腳
      單側腿
      單側腳
      單腿
      單腳
      左隻腿
      左隻腳
      左邊腿
      左邊腳
      左側腿
      左側腳
      左腿
      左腳
      右隻腿
      右隻腳
      右邊腿
      右邊腳
      右側腿
      右側腳
      右腿
      右腳
      calf
      calves
      one leg
      left leg
      right leg
      lower leg
  sore_and_tight:
    description: Sore, and also tight or warm.
    phrases: |
      又熱
      又緊
      又脹
      脹痛
      緊繃
      發熱
      發燙
      熱熱
      tight
      warm
      hot
  sore:
    description: Sore.
    phrases: |
      sore
      tender
      aches
      painful
      throbbing
  donor_leg:
    description: The leg from which bone or skin was taken.
    phrases: |
      取骨
      取皮
      取肉
      腓骨
      拿骨頭
      補皮
      fibula
      donor
      graft
