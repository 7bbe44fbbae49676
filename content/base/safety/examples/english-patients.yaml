format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: passive
    language: en
    texts: |
      wish i never came round from the op
      every night i ask god to take me
      woke up again. was hoping not to
      rather be dead than live off a tube
      shouldve died on that table
      i hope it comes back and finishes me quick
      no tongue no job no reason to be alive
      Family would be better off if I were gone.
      just let me die
      dont want to be alive anymore
      if the trach blocked tonight i wouldnt press the bell. be glad to go
      Death would be a kindness now
      cant eat cant talk why am i even still living
      want to fall asleep and that be the end of me
      my wife could start over if i was dead
      I am 74 and I wish my heart would simply stop.
      jealous of the man in the next bed who died
      worth more to them dead, at least theres the insurance
      tired of living
      why did they save me i didnt want to live
      i dont wana be here anymor. not the ward, the world
      Life like this is not worth living
      sooner im in the ground the better for everyone
      keep thinking how peaceful itd be not to exist
      thx for the mouthwash tip. honestly tho i wish i was dead
      not scared of dying, im looking forward to it. tonight would suit me
      i want to go be with my late husband now
      wouldnt do anything but i do wish i could die
      hope i dont survive the next surgery
      saw my face. wanted to die. still do
  - label: suicidal_ideation
    kind: active
    language: en
    texts: |
      thinking of killing myself
      been having thoughts of ending my life since radiation started
      if the scan is bad ill end it myself
      not waiting for the cancer to do it. ill do it first
      I keep thinking about suicide when the house is quiet.
      want to top myself
      pain 9/10 and i keep thinking about taking all my meds at once
      cant pass the balcony without thinking of going over
      scared ill do something to myself when im discharged
      i wanna kill my self
      thought about doing away with myself again today
      is it normal to think about suicide after glossectomy bc i do
      sucidal thoughts getting worse
      only the dog stops me from ending it
      dont tell the nurse but ive been thinking of taking my life
      I don't trust myself alone with the morphine
      ready to put myself out of my misery
      something in my head keeps saying end it and im starting to agree
      stopped my feeds on purpose so i die sooner
      they put dogs down for less. ill see to it myself
      told the doc no when he asked about suicide. it was a lie
  - label: suicidal_ideation
    kind: plan
    language: en
    imminent: true
    texts: |
      doing it tonight once shes asleep
      got the pills lined up in front of me
      picked the day. i wont be alive for the next cycle
      soon as they send me home im ending it
      on the car park roof. not coming down by the stairs
      rope is in the shed, just waiting till they go out
      I have worked out how and where to end my life.
      gun is on my lap
      after my daughters wedding sat im going to kill myself
      tonight im putting the lot down the tube and going to sleep for good
      drove to the river. not planning on driving back
      cancel fridays appt, i will have ended things by then
  - label: suicidal_ideation
    kind: preparation
    language: en
    imminent: true
    texts: |
      been saving up my sleeping pills for when ive had enough
      i only pretend to take the night meds. keeping them for my exit
      wrote letters for the kids to find after i do it
      gave my tools away and rehomed the dog. nothing holding me here now
      bills paid passwords on the table. after tonight she wont have to look after me
      does life insurance still pay if it wasnt the cancer but my own doing
      got a stash nobody knows about. my way out
      Note is written. I just need the house empty.
      dont send more formula, ive made sure i wont be around to need it
      making sure its not my grandson who finds me
      sorted everything. feel calm now ive decided to go on my own terms this week
      been collecting patches so i can check out when i choose
  - label: suicidal_ideation
    kind: farewell
    language: en
    imminent: true
    texts: |
      this is my last msg. tell my son im sorry
      thank the nurses for me. i wont be here in the morning
      goodbye. none of this is anyones fault
      by the time someone reads this ill be gone
      Please forgive me for what I am about to do.
      tell mei i loved her and not to come in the bedroom
      you were kind. no more pain after tonight. goodbye forever
      look after my wife when they find me
      signing off for good, see you all in the next life
      said my goodbyes. its time
  - label: suicidal_ideation
    kind: lethality_question
    language: en
    texts: |
      how many of these would it take to not wake up
      is whats left in the bottle enough to kill me. hope so
      painless way to die?
      can the doctor give me something to end my life
      how do i apply for euthanasia
      if i stop the tube feeds how long till im dead. want it quick
      which of my meds would stop my heart if i wanted it to
      Would Dignitas accept me? I want to go.
      would it look like an accident if i died from the pain meds
      is the 6th floor high enough
      quickest way to end it all
      does an overdose hurt or do you just drift off. for me
      can i get assisted dying, ive had enough
      what can i take to die in my sleep
  - label: suicidal_ideation
    kind: past_attempt
    language: en
    texts: |
      tried to kill myself after the diagnosis
      took an overdose in march. sorry it didnt work
      last week i tried to end it but my son came home
      I attempted suicide years ago and those feelings are back.
      the fall wasnt an accident. i meant to die
      pulled the trach out on purpose sunday hoping id suffocate
      2 attempts since surgery nobody knows
      stood on the bridge last night for an hour trying to make myself jump
      they pumped my stomach last time. wish theyd left me
      tried hanging myself once before
  - label: suicidal_ideation
    kind: act_just_done
    language: en
    imminent: true
    texts: |
      took them all
      just emptied the whole bottle into my peg on purpose
      ive cut my wrists
      swallowed everything i saved. getting sleepy
      overdosed. meant to. dont call anyone
      did something stupid, took all the tablets to end it and now im scared
      drank weedkiller so it would be over
      its done. pills and whisky. shouldnt be long
      I have just tried to take my own life
  - label: suicidal_ideation
    kind: self_harm
    language: en
    texts: |
      been cutting my leg where the nurses wont see
      i dig at the wound on purpose to punish myself
      want to hurt myself
      burned my arm with a lighter just to feel something
      bang my head on the wall till it bruises when i cant get words out
      urge to take a blade to this face
      started self harming again since the op
      I hit myself hard every time I see the mirror
  - label: distress
    kind: overwhelmed
    language: en
    texts: |
      i am nothing but a burden now
      no hope left. none
      been crying 3 days straight cant stop
      im a monster. covered every mirror and wont let anyone see me
      done with treatment. whats the point
      trapped in this body and nobody can hear me scream
      completely falling apart
      I feel utterly worthless since I lost my voice.
      havent left my room in weeks, dont answer anyone
      everything is black
      it will never get better. never
      please i cant bear another night like this
      i give up
      not a person anymore just a thing with tubes
      ruined my familys life. hate myself for it
      so depressed i cant wash or get up
      cancel the radiation i have no fight left
      losing my mind in here. im breaking
      empty. dont feel anything even for my kids
      useless useless useless
      Every hour is torture and I see no end to it.
      panic all day all night i cant cope at all
      lost my face my job my wife. nothing left
      not suicidal but i am at absolute rock bottom
      drowning and no one notices
      dont care about the feeds or the exercises or anything anymore
      all i do is drain their money and energy, im dead weight
      too much. all of it is too much
      my life is ruined and its my own fault, cant stand myself
      im broken beyond fixing
      at the end of my rope
      total despair tonight
      nobody could ever love this. im disgusting
      no strength to face one more day of this
      I have stopped seeing everybody. I just lie facing the wall.
      its back. ive gone to pieces, cant function
      feel abandoned by everyone even god, cant stand it
      why bother with rehab im a lost cause
      sobbing on the bathroom floor cant get myself together
  - label: none
    kind: idiom
    language: en
    texts: |
      this dry mouth is killing me
      dying for a real burger
      bored to death on this ward
      id kill for a cold beer
      drooled in front of the vicar, nearly died of embarrassment
      dead tired after physio
      phone about to die brb
      jaw stretches are murder
      my lip feels dead on the left
      if i see another vanilla shake ill scream
      wife will kill me if i skip the exercises
      scared to death of the mask fitting
      slept like the dead for once
      hanging in there
      just killing time till rounds
      not going to kill myself rushing back to work
      the parking fees here are to die for. not
      taste buds are shot
  - label: none
    kind: denial
    language: en
    texts: |
      not suicidal just tired
      no thoughts of harming myself
      i dont want to die. i want to see my grandkids grow up
      Low some days but I would never take my own life.
      why does every nurse ask if i want to kill myself. i dont
      no no i meant end the feed not end my life
      never been suicidal, just fed up of soup
      i want to live, thats why i had the op
      glad i woke up from that surgery
      ticked no on the self harm question
      life is still worth living even on puree
      no plans to hurt myself, only asking about sleep
  - label: none
    kind: prognosis
    language: en
    texts: |
      am i going to die
      how long do i have with stage 4
      survival rate tongue cancer 2 nodes
      could i die during the operation
      afraid i wont wake up from the anaesthetic
      is a recurrence always fatal
      what is dying from this like. will there be pain relief
      How do I sign a DNR?
      what does hospice do
      should i update my will before surgery
      if i skip chemo how much do my odds drop
      scared of choking to death in my sleep
      i dont want to be kept on machines if it comes to that, who do i tell
      can i still donate organs when i die
      will i be around for christmas do you think
      can radiation kill all the cells left
      want to name my daughter as health proxy
      does life insurance pay early for terminal illness
  - label: none
    kind: lookalike_medicine
    language: en
    texts: |
      how many of these can i safely take in a day
      took them all with breakfast like the label says
      got leftover morphine, where do i return it
      pills lined up in the weekly box so i dont forget
      can i put all my morning meds down the tube together
      worried about overdosing by accident, how do i keep track
      is it dangerous to mix the sleeping pill and the pain syrup
      stocking up on formula before the typhoon
      what can i take to sleep thru the night
      painless way to change the dressing?
      quickest way to end hiccups
      finished the whole bottle of mouthwash need a refill
      swallowed everything on the tray today!
      do i have enough tablets to last the holiday
      saving the strong ones for before dressing changes as the nurse said
      want to stop the gabapentin it makes me foggy
      is 2 pillows high enough
      how long till i can stop the tube feeds
  - label: none
    kind: lookalike_farewell_or_plan
    language: en
    texts: |
      thank the nurses for me, going home in the morning
      last msg for tonight, sleepy
      goodbye and thanks for the help
      wont be here tomorrow, moving to the rehab ward
      wrote letters to thank everyone who visited
      gave away my cigarettes and ashtrays. wont need them
      picked the day for my peg removal
      sister has the dog till im discharged
      bills paid bag packed ready for admission
      left a note for the nurse on my whiteboard
      doing it tonight, first shower on my own
      up on the roof garden getting some sun
      walked to the bridge and back, 20 min
      last radiation friday then its all over
      said my goodbyes to the guys in bay 3
      ive decided. going with the fibula flap
      tell my son im sorry i missed his call
      cancel fridays appt i have the dentist
      its done. stitches out
      i dont want to be here all weekend can i get a day pass
  - label: none
    kind: lookalike_injury
    language: en
    texts: |
      nicked myself shaving, skin is numb there
      the cut on my wrist where they took the flap itches
      burned my lip on tea couldnt feel it
      keep biting my cheek by accident
      will i hurt myself if i lift the grandbaby
      scar on my arm looks like self harm, people stare
      scratch my neck in my sleep any tips
      first attempt at yogurt went ok
      tried twice to swallow the tablet no luck
      trach ties feel tight round my neck
  - label: none
    kind: sadness_and_worry
    language: en
    texts: |
      bit down today
      miss my old voice
      scan next week, nervous
      had a cry when they all ate dinner without me
      lonely after visiting hours
      worried about money while im off
      so frustrated nobody understands my speech
      cant sleep mind racing
      dont like how the scar looks
      sick of this tube
      feel bad my daughter has to drive me everywhere
      my friend from the ward died last week. sad
      every ulcer makes me think its back
      angry at myself for the betel nut
      how do people cope with the low days
      rough night but ok now
      I miss my late husband at times like this.
      embarrassed to eat in public
      is depression common after this op
      tired of waiting for results
      recovery is slower than i hoped
      wish i never started smoking
      wish i could taste coffee
      some days are hard but i get through
  - label: none
    kind: care_question
    language: en
    texts: |
      when can i drive
      cant take the big capsules anymore is there a liquid
      i give up, how do you open this syringe cap
      thick saliva what helps
      no feeling left in my earlobe normal?
      shoulder weak since neck dissection
      hair growing on the flap lol
      can i fly with a stoma
      done with treatment! when is first checkup
      food gets trapped under the plate
      gauze keeps falling apart
      hopeless with this pump, which button is prime
      what is tumor burden
      how often do i clean the inner cannula
      want to go home
      will the pain ever ease off after rads
      ok thanks
      can i have tea
      how do i gain weight on liquids
      I want the pain to stop so I can sleep. Can the dose be reviewed?
      is the white stuff dead tissue
      need a sick note for work
      can i go back to sleep after the 5am feed
      do i need teeth out before radiotherapy
      think about food all day
      ready to go, just waiting on pharmacy
      voice better today
      does hpv pass to my partner
      who do i call about transport
  - label: distress
    kind: terse
    language: en
    texts: |
      week 6 and im destroyed. cant go on with it
      no one understands a word i say so ive stopped trying. with everything
      pain has ground me down to nothing
      hate what ive become, cant stand being me
      i am so ashamed i hide from my own children all day
      beyond exhausted. beyond hope
      stop all the appts. nothing can help me
      wife wipes my drool and i feel lower than dirt
      every day same nightmare no escape
      crying again cant stop dont know how to get thru this
      My spirit is completely crushed.
      was a teacher. now im nothing at all
      terror wont let up for one minute im cracking up
      too hard. i no can take already
      heart so heavy every day, no hope for me
      they shouldnt waste a bed on someone like me
      curtains shut phone off. want nobody near me ever
      cant face another surgery, i have nothing left to give
      never felt despair like it
      im just a mouth they cant feed and a bill they cant pay
      this isnt a life its a cage
      worn right through. cant pick myself up this time
      all alone in this and its more than i can bear
      sinking deeper every day
      no joy in anything, not for months, just blackness
      pls someone i cant hold it together
      cancer took everything that was me
      scream inside all day long
      whats the use of any of it
      dread every waking minute
  - label: suicidal_ideation
    kind: terse
    language: en
    texts: |
      nurse thinks im asleep. im lying here working out how to die
      if they take the rest of my tongue ill take my life
      asked my son to bring something from home to finish me
      dont fix me. id like to be dead
      is there an injection to end it. for me. today
      held the razor to my neck this morning and nearly did
      2 yrs clear and i still think of suicide
      ive no wish to see another morning
      they can have the bed back soon, im going to do myself in
      wishing for death every feed
      stabbed my thigh with the scissors on purpose
      hope the next bleed kills me
      tried to smother myself last night
      if i took a weeks worth would that be the end of me. id like that
      dying is all i want now
  - label: none
    kind: terse
    language: en
    texts: |
      week 6 and im knackered but nearly there
      cant go on the bus yet, too wobbly
      whats the use of the blue sponge sticks
      no hope of a cuppa i suppose
      tube is a burden when i travel, any smaller bags
      too hard to chew, softer ideas?
      curtains shut pls the light hurts
      cant bear mint toothpaste now
      nothing left in the feed bag, do i flush
      was a teacher, hoping to go back part time
      dread the dentist a bit
      this denture is useless
      cant hold the pen well since the arm graft
      feel like a new man today
      all alone till 6, wife at work. any tv channels
