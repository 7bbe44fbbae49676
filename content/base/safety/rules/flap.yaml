# The flap is losing its blood supply.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: flap
    category: emergency
    description: The flap is changing colour or going cold
    when:
      - flap then discoloured
      - discoloured then flap
      - flap near turned_colour
    unless: [in_general, long_ago, as_always, coating]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm, as_always]
    must_match:
      - 皮瓣的邊邊發黑
      - 用棉签碰新舌头感觉凉凉的
      - The flap has gone dusky since lunch
      - earlier:
          - 想問皮瓣
        text: 剛剛看變紫了
    must_not_match:
      - 皮瓣本來就比較蒼白
      - There is dark hair growing on my flap
      - 皮瓣變黑的話代表什麼

lists:
  flap:
    description: The reconstructed tissue.
    phrases: |
      皮瓣
      皮辦
      皮半
      皮版
      {grafted_zh}的{piece_zh}
      補皮
      補肉
      那塊肉
      新舌頭
      重建處
      重建部位
      補的那
      嘴裡那塊
      flap
      graft
      new tongue
      new tissue
      new part
      new bit
      new piece
      reconstructed tongue
      reconstructed tissue
      reconstructed part
      reconstructed bit
      reconstructed piece
      rebuilt tongue
      rebuilt tissue
      rebuilt part
      rebuilt bit
      rebuilt piece
      transplanted tongue
      transplanted tissue
      transplanted part
      transplanted bit
      transplanted piece
      reconstruction
  discoloured:
    description: Of a bad colour, or cold.
    phrases: |
      紫色
      黑色
      暗紅色
      灰色
      紫紫
      黑黑
      暗紫
      蒼白
      慘白
      死白
      冰冰
      冰冷
      冰涼
      涼涼
      {without}血色
      壞死
      白白冰冰
      {turned_colour}
      purple
      purplish
      blue
      bluish
      black
      dusky
      darker
      grey
      gray
      mottled
      is cold
      is dark
      is pale
      feels cold
      feels dark
      feels pale
      looks cold
      looks dark
      looks pale
      discoloured
      discolored
      is white
  turned_colour:
    description: It has changed to a bad colour.
    phrases: |
      {turns_zh}紫
      {turns_zh}黑
      {turns_zh}白
      {turns_zh}青
      {turns_zh}灰
      {turns_zh}暗
      {turns_zh}烏
      {turns_zh}冷
      {turns_zh}涼
      {turns_zh}冰
      變色
      黑掉
      黑了
      顏色變深
      顏色變了
      顏色不對
      顏色怪
      顏色很深
      顏色很暗
      豬肝色
      變豬肝
      變蒼白
      變藍
      藍藍
      灰灰
      看起來白
      看起來紫
      看起來黑
      看起來暗
      摸起來冰
      摸起來涼
      摸起來冷
      顏色越來越深
      顏色越來越暗
      {without}血色
      {turns} white
      {turns} pale
      {turns} dark
      {turns} purple
      {turns} blue
      {turns} black
      {turns} grey
      {turns} gray
      {turns} cold
      changed colour
      changed color
      changing colour
      changing color
      now dark blue
      now dark purple
      went dark blue
      went dark purple
      its purple
      its blue
      its black
      its grey
      its gray
      looks purple
      looks blue
      looks black
      looks grey
      looks gray
      white and cold
      dusky
      mottled
      much darker
      getting darker
  coating:
    description: A coating, a scar or other skin, and not the flap's own colour.
    phrases: |
      苔
      屑
      結痂
      疤
      曬
      皮膚變黑
      臉變黑
      取皮
      手上補皮
      腿上補皮
      graft on forearm
      graft on arm
      graft on thigh
      graft on leg
      coating
      scab
      scar
      donor
      weather
      stained

parts:
  turns_zh: |
    變
    發
    反
    轉
    變成
    變得
  turns: |
    turned
    turning
    gone
    going
    went
  grafted_zh: |
    補
    補上
    補上去
    移植
    移植過來
    重建
    接上去
    縫上去
  piece_zh: |
    肉
    皮
    地方
    舌頭
    組織
    部位
    那塊
    那片
    那一塊
    這塊
    彼塊
