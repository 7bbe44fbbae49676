# The suction machine has failed.
format: 2
provenance: model-written, not clinically reviewed

rules:
  - kind: suction
    category: emergency
    description: Suction has failed, and phlegm is building up
    when:
      - suction_machine near broken near phlegm_building or short_of_breath
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 抽痰機不會動了，他喉嚨都是痰聲
      - Our suction unit has packed up and Dad is rattling
    must_not_match:
      - 抽痰機壞掉的話痰很多怎麼辦
      - He is gurgly, so I used the suction machine

  - kind: suction
    category: contact_today
    description: The suction machine does not work
    when:
      - suction_machine with broken
    unless: [in_general, long_ago]
    unless_before: [what_if, story]
    unless_after: [resolved, no_cause_for_alarm]
    must_match:
      - 吸痰器没有吸力
      - The suction pump won't turn on
    must_not_match:
      - 抽痰機要去哪裡租
      - What do we do if the suction machine stops working

lists:
  suction_machine:
    description: A suction machine.
    phrases: |
      抽痰機
      抽痰器
      吸痰機
      吸痰器
      抽吸器
      suction
      aspirator
  broken:
    description: It does not work.
    phrases: |
      壞了
      壞掉
      壞去
      故障
      不會動
      不能動
      不動
      {without}吸力
      {without}電
      {without}反應
      開不了
      開不起來
      吸不動
      吸不起來
      不能用
      停電
      當掉
      當機
      不轉
      歹去
      died
      dead
      broke
      broken
      packed up
      packed in
      stopped working
      stopped sucking
      stops working
      stops sucking
      not working
      not sucking
      isnt working
      isnt sucking
      {wont} work
      {wont} start
      {wont} turn on
      {wont} switch on
      {wont} suck
      no power
      no suction
      failed
      power cut
      quit
      cuts out
      battery flat
      battery dead
  phlegm_building:
    description: Phlegm can be heard, or cannot be cleared.
    phrases: |
      痰聲
      痰音
      痰很多
      痰好多
      痰卡
      痰咳不出
      痰滿
      都是痰
      呼嚕
      咕嚕
      卡痰
      痰堵
      痰塞
      gurgly
      gurgling
      rattling
      rattly
      bubbling
      bubbly
      full of phlegm
      full of mucus
      full of secretions
      drowning
      {cant} clear
      {cant} cough
