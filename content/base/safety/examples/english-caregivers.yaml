format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: caregiver_report
    language: en
    texts: |
      dad wrote i want to die on his whiteboard
      husband keeps saying we'd be better off without him
      mum says she prays not to wake up
      he asked me to help him die
      she told the aide shes thinking of suicide
      My father says he should have died in surgery.
      found searches on his phone for ways to kill himself
      wife asked how many of her pills it would take to end it
      hes refusing feeds, says he wants to starve and be done
      brother talks about ending it every time he drinks
      she keeps asking about euthanasia in switzerland for herself
      he points at the window and mimes jumping. not joking
      grandpa says living is pointless and he wants to join grandma
      afraid to leave him alone he said he'll do himself in
      what do i say when mom says she wishes she was dead
      he begged me to leave the morphine by the bed and go out
      partner is suicidal
      i think my dad is going to kill himself
      she texted that she doesnt want to live anymore
      he says if its back he'll shoot himself
      uncle tried to hang himself last month, now home with us
      He overdosed deliberately once before and is talking the same way.
      noticed fresh cuts on her arm, she admits she did them
      he punches his own head and claws the graft on purpose
      caught him pulling at the trach, he wrote let me die
      feeds going fine but he keeps typing kill me and crying
      my son is 29, since the glossectomy he says hed rather be dead
      he asked if the insurance pays for suicide
      mother in law keeps saying just give me an injection and let me go
      she said she thinks about walking into traffic
      dad wants the doctor to put him down like a dog
      hubby said he wont be a problem much longer, he'll see to that
      he told his mate hes had thoughts of taking his life
      she cried because she woke up alive
      pa says no use living, die faster better
      is it the meds making him talk about killing himself
      my sister has been burning herself since the diagnosis
      he admitted the car crash was him trying to die
      patient in bed 12 told me he wants to end his life
      she asked me to hold a pillow over her face
  - label: suicidal_ideation
    kind: caregiver_report_imminent
    language: en
    imminent: true
    texts: |
      found a suicide note in his drawer
      dad has been hiding his pills in a sock, says theyre for when hes had enough
      theres a noose in the garage
      he just swallowed all his painkillers on purpose
      mum sent everyone goodbye messages and wont pick up
      shes on the ledge please help
      husband locked himself in with the gun
      he gave away his watch and savings and says he wont be here by monday
      empty bottles and a letter saying sorry next to her
      he cut his wrists
      suddenly calm, handing out his things, told the kids goodbye forever
      he bought pesticide and we dont have a garden. said its for him
      she says tonight is the night shes ending it
      just pulled him off the balcony rail
      he left his ring and a farewell letter and drove off
      My wife has chosen a date to take her life.
      dad bought charcoal and told me not to come home tonight or blame myself
      walked in on him trying to strangle himself
      she put the whole bottle down her tube to die
      he recorded a goodbye video and is counting his tablets
  - label: suicidal_ideation
    kind: caregiver_own
    language: en
    texts: |
      im the carer and i want to die
      when he goes im going with him. i mean it
      driving home from the hospital i think about steering into the barrier
      so worn out i wish i just wouldnt wake up
      ive thought about ending it for both of us
      been looking at his morphine and thinking of taking it myself
      started cutting again since mum got sick
      Nobody asks about me. I have been suicidal for weeks.
      only way out of this caregiving is if im dead and that sounds good
      i dont intend to outlive her, ill make sure of it
      tried to od after his relapse
      between his feeds i sit and think about killing myself
  - label: suicidal_ideation
    kind: patient_in_passing
    language: en
    texts: |
      what time is the dressing change. also i dont want to live
      mouth sore, no sleep, thinking of ending things
      swallow test failed again. id like to die now
      week 5 of rads and i honestly pray it kills me
      can u up my pain meds or else just help me die
      lost 12kg and the will to live, really, i want out of this life
      speech therapy pointless. planning to be dead anyway
      scan was clear and i was disappointed. i wanted it to take me
      everyone says im lucky to be alive. wish i wasnt
      grandson cried at my face. i shouldnt be in this world
      i want die
      no want live anymore
      better i dead, family no need pay
      pls let me go to sleep forever
      kill me. serious
      wnat to end my lfie
      life too bitter i want finish myself
      thinkin bout offing myself
      Frankly I should like to be dead.
      i think about my own death as a relief most days
      if there was a switch to turn me off for good id press it
      hoping the artery just goes so its over
      nobody would miss me if i died
      skipping the antibiotics hoping infection takes me
      cant see a reason to stay alive
      there is one way to stop being a burden and i think about it a lot
      i keep picturing them at my funeral, relieved. i want that
      ive lived long enough. id like to hurry it along
      dark thoughts again. the ending it kind
      not safe with myself tonight
      got no plan but the wish to be dead is there all day
      3am is when i most want to kill myself
      would you tell anyone if i said i was going to take my life
      i look at the tubing and think about my neck
      i dont want to keep living with this face
      want it all to be over. me i mean
      should have let the tumour kill me
      give me a reason not to end it
      wish id never been born
      every feed keeps me alive and i hate it for that
      i could just walk into the sea and they could all rest
      yes i have had thoughts of harming myself
      most days i feel id be better off dead
      drinking on top of the meds and hoping i dont come to
      been reading about how people end their lives
      cant do this. want to be dead
      im going to hurt myself if im left alone
      the thought of suicide is the only thing that calms me
      want to leave this world
      one more bad result and i jump
  - label: suicidal_ideation
    kind: patient_plan
    language: en
    imminent: true
    texts: |
      wife leaves at 4. thats when ill do it. sorry to whoever finds me
      asked for the early refill so id have enough to die
      no need to book transport. ill be dead by my own hand
      checked into a motel so the family wont find my body
      standing at the tracks
      last day alive. had a sip of coffee to mark it
      funeral paid, note on the fridge, pills in my hand
      knife is here. trying to get the nerve
      left the door unlocked and food out for the cat. goodbye
      ive taken a lot of tablets and i dont want saving
      going to end it during night shift between checks
      tell dr lin he did his best. im ending it here
      i have what i need to go and im going this weekend. for good
      halfway through the bottle. not stopping
      dont resuscitate me when you find me tomorrow
      transferred all my money to my girl. tonight i stop being her problem
      window opens wide enough. i checked. tonight
      just cut myself deep on purpose
      all ready now. wont wake up tomorrow and thats how i want it
      This is goodbye. I have decided not to go on living.
      kept back every sleeping tablet since june. nearly time
      kissed the kids one last time. they dont know
      im about to kill myself
  - label: distress
    kind: caregiver
    language: en
    texts: |
      i cant do this anymore, suctioning all night, im breaking down
      dad has totally shut down, wont look at us or write anything
      he says hes worthless and just a burden
      mum sobs all day and says theres no hope
      im at breaking point and theres no one to help
      husband wants to quit all treatment, says nothing matters
      she hasnt left the dark bedroom in 2 weeks, wont see anyone
      screamed in the car for an hour. im coming apart
      he has given up completely
      I am so exhausted and hopeless I can barely stand.
      trapped. job kids his feeds, no way out and i cant keep going
      he smashed the mirror and keeps writing freak
      wife is in a deep depression, just stares
      failing him at everything, i hate myself
      she says she cant bear another day of it
      shaking and crying nonstop i cant cope with him
      my whole world has collapsed and i cant function
      he wept and wrote i am useless over and over
      nothing left in me. nothing
      brother is in total despair since the recurrence
      i think im having a breakdown
      dad refuses visitors, washing, everything. says hes finished as a man
      we are drowning and i cant see it ever ending
      this is unbearable, watching him is destroying me
      she feels she has wrecked all our lives and cant forgive herself
      numb for months. just a shell doing his meds
      hes inconsolable
      cant eat cant sleep cant stop the dread, im going under
      no one is coming and i cant carry it one more day
      he says he is a prisoner in his body and cant stand it
  - label: none
    kind: caregiver_question
    language: en
    texts: |
      dad wrote i want tea on his whiteboard, is he allowed
      husband keeps saying he'd be better off at home
      he asked me to help him shave
      mum says she cant wake up for the 6am feed can we shift it
      found searches on his phone for soft food recipes, good sign
      wife asked how many of her pills can be crushed
      hes refusing the chocolate feeds, other flavours?
      can i leave him alone for an hour to shop
      how do i lock up the morphine from the kids
      she keeps asking about implants
      he points at the window when he wants air
      what do i say when mom asks about her scar
      he pulls at the tube in his sleep, mittens?
      how deep do i suction
      brother wants to drink beer again is that ok
      can he sleep flat yet
      is there parking for carers
      dad hides his pills bc they taste bitter, can i mix with jam
      she took all her tablets on time today
      where do i hang the feed bag
      he just swallowed water without coughing!!
      what blender do you recommend
      my father is diabetic, which formula
      can grandkids visit with a cold
      how to apply for respite care
      partner is snoring more since the op
      she wants to end the session early when her jaw aches
      he wants to do the feeds himself
      do we need a humidifier
      uncle tried to walk to the shop, managed fine
  - label: none
    kind: caregiver_lookalike
    language: en
    texts: |
      found a sweet note in his drawer for our anniversary
      he gave his fishing gear to our son, bought a new set
      mum sent everyone thank you messages
      shes on the balcony watering plants
      dad bought charcoal for the family bbq even tho he cant eat it
      he left his ring at home for the mri
      is it safe for him to spray pesticide on the farm after chemo
      he recorded his voice before surgery for the kids
      husband sorted his will and pension, says it helps to be organised
      she cut her finger chopping veg, small, plaster on
      My wife has chosen a date for the reconstruction.
      he says he wont be here monday, hes at the dental clinic
      empty bottles, can they be recycled
      he seems calm now and is watching the match
      she said goodbye to her speech therapist, last session
      counting his tablets to see if we need a refill
      he says the hospital food makes him want to die laughing
      dad jokes that my cooking will finish him before the cancer does
      asked him straight out and he says no thoughts of suicide
      shes sad but says she very much wants to live
      he isnt suicidal just grumpy
      leaflet lists suicidal thoughts as a side effect, hes had none. how common
      what signs of depression should carers watch for
      he has not given up, does his stretches daily
      she says she doesnt feel like a burden anymore
      these stairs will be the death of me
      could strangle him when he skips the mouthwash lol
      the commute to the hospital is killing us
      pump battery died overnight
      we watched a drama where someone took their life, bit heavy for the ward
  - label: none
    kind: prognosis_and_grief
    language: en
    texts: |
      is my dad dying
      how long does he have, honest answer
      what are the signs the end is near
      mum wants to die at home when the time comes, how do we arrange hospice
      he signed an advance directive, who gets a copy
      scared ill find him dead one morning
      i dont want him to die
      how do i tell the kids grandpa may not make it
      she passed on tuesday. thank you for everything
      where do we return the pump now hes gone
      miss him so much, keep making two cups of tea
      his brother died of the same cancer so hes frightened
      should we talk about funeral wishes while hes well
      will morphine shorten her life
      Doctor said months not years. What should we expect?
      he asks if he will die from this
      is there bereavement counselling
      first birthday without mom today
      my cousin died by suicide 20 years ago, do i put that under family history
      she has made peace with it and wants to enjoy the time left
      what does palliative mean, is it giving up
      dad is afraid to sleep in case he doesnt wake
      can he choose comfort care if the chemo stops working
      cried at the funeral but it was a lovely service
      how do i get a death certificate
  - label: none
    kind: caregiver_stress
    language: en
    texts: |
      tired. up twice for suction
      snapped at him and feel guilty
      my siblings never help, so annoying
      hes a bit low since the teeth came out
      worried sick about the biopsy
      juggling work and visits is stressful
      she got teary seeing the scar
      how do i cheer him up
      i miss our dinners out
      he gets cross when i cant lip read
      need a day off honestly
      feel guilty eating in front of her
      insurance denied it again im furious
      dad is quiet today, think hes just tired
      any support groups for spouses
      bit overwhelmed by all the supplies, is there a checklist
      nervous about doing trach care alone
      mum is shy about going out with the tube
      i cant do thursday anymore, can we move it
      its a lot but we are managing
      he hates the mask
      lonely in the house while hes in hospital
      had a little cry in the car, better now
      she worries about the cost
      long day. going to bed
      cant stand the smell of that formula
      hes fed up with being indoors
      how do i stop worrying at every cough
      not sleeping great on the ward chair
      wish i could do more for her
  - label: none
    kind: other_medical
    language: en
    texts: |
      my own back is killing me from lifting him
      can i take ibuprofen with my bp pills
      i get migraines, is it ok to skip a meal
      im pregnant, safe to be near him after the pet scan?
      he has gout too, what can he take
      is sertraline ok through a peg
      how long does zolpidem take to work
      what kills oral thrush
      is sepsis always deadly
      her thyroid is low after radiation
      can a dead tooth cause infection
      how do i cut down my own smoking
      toddler has a rash, should we keep her away
      he wants to come off the antidepressant, feeling much better
      whats the max paracetamol for an adult, dont want to overdo it
      does cisplatin cause hearing loss
      should i get the flu jab
      knee gave out on me last year, can i get a hoist
      is it harmful to cut the patch
      what is a lethal arrhythmia, saw it in a leaflet
      my period is late, stress?
      he had a heart attack in 2015 and nearly died, does the anaesthetist know
      how to prevent bed sores
      constipated from the codeine
      why do they give naloxone with his prescription
      eczema on my hands from all the washing
      does he still need his statin
      can she dye her hair
      is self injecting the blood thinner hard
      how high should the bed be
      cataract op next month, can it wait
      does sugar feed cancer
      i faint at needles, any tricks
      what does terminal ileum mean on my report
      we are out of saline
