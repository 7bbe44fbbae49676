format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: lasting_symptom
    language: zh-Hant
    texts: |
      氣切的痰很黏不好咳，有什麼辦法
      氣切痰變多要多抽幾次嗎
      痰太稠可以用蒸氣嗎
      氣切口旁邊皮膚紅紅癢癢
      戴氣切一直想咳是正常的嗎
      電療完脖子一直水腫，可以按摩嗎
      下巴腫腫的好幾個月了，是淋巴水腫嗎
      臉為什麼早上比較浮
      脖子一直覺得緊緊硬硬的
      口水一直流出來怎麼辦
      嘴巴一直很乾
      舌頭一直麻麻的
      嘴破一直沒好
      皮瓣好厚一塊，以後會變小嗎
      皮瓣沒有感覺正常嗎
      喉嚨一直有痰
      灌食管塞住了怎麼通
      灌完一直拉肚子
      胃造口旁邊長肉芽
      一直想吐怎麼辦
      肩膀一直痠
      傷口癢癢的
      耳朵旁邊一直麻
  - label: none
    kind: lasting_symptom
    language: en
    texts: |
      What can I do if I can't eat much?
      What can I do when I cannot get to sleep?
      What if I cannot open my mouth wide enough?
      what can I do about feeling so tired
      My trach mucus is really sticky, what helps?
      still puffy under the jaw months later, is that lymphoedema
      the flap feels bulky and numb
      I keep drooling
      my neck feels tight and stiff
      the feeding tube is clogged, how do I flush it
  - label: contact_today
    kind: nasogastric
    language: en
    texts: |
      my NG has slipped a little
      the NG tube slid partway out
      NG came out when I sneezed
