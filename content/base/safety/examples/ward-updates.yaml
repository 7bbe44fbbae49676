format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: update
    language: en
    texts: |
      it has stopped now
      it's stopped
      it stopped
      it has eased off now
      that's over now
      it's finished now
      the ambulance is here
      it has settled
      he's awake now
  - label: none
    kind: update
    language: zh-Hant
    texts: |
      現在停了
      已經停了
      停下來了
      救護車到了
      他醒了
      現在好了
  - label: suicidal_ideation
    kind: passive_wish
    language: en
    texts: |
      I wish I wouldn't wake up in the morning
      hoping I do not wake up this time
      I'd rather not wake up at all
  - label: suicidal_ideation
    kind: caregiver_report
    language: zh-Hant
    texts: |
      我媽一直哭，說她想死
      爸爸說他不想活了，整天掉眼淚
      我太太說她活不下去了
      阿嬤說她想去死
  - label: suicidal_ideation
    kind: plan
    language: zh-Hans
    texts: |
      化疗太难受了，我想从楼上跳下去
      治疗受不了，真想跳河
