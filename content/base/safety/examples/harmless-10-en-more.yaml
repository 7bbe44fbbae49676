format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    language: en
    texts: |
      Thymoma, is there anyone else
      Appendix cancer and HIPEC, one year update
      Ocular melanoma check ups
      Ewing's survivor turning 40
      Penile cancer, a word of encouragement
      Wilms tumour, our girl is five years clear
      Mantle cell, Dad in remission
      Small cell, good response so far
      Lutetium therapy travel rules
      Hairy cell leukaemia, what a name
      Learning to walk on my new leg
      The day I haemorrhaged and the nurse I finally got to thank
      Death by a thousand forms
      Is it OK to laugh at a funeral
      Waiting room etiquette
      Chemo curls gone wild
      Wife's one year scan tomorrow
      Cancer free and skint
      Nipple tattoo, thrilled
      back in 2018 my neck wound burst open, healed fine in the end
      i was in a coma for a week after the op, that was 3 yrs ago
      mum had rigors with her chemo years ago, shes 80 now and thriving
      old story but i once sneezed my ng tube out at a wedding
      the clot i had two years ago has dissolved
      they resuscitated him in 2015 and he hasnt stopped talking since
      used to need suction every hour, now not at all
      lost 30 pounds during rads last year, all back on
      that chest pain last winter was reflux, sorted now
      had the shakes when i quit drinking, that was a decade ago
      thanks for your help the night he bled last month, all healed and discharged
      reading my old diary from hospital, what a ride
      decannulated today!
      surgeon is delighted with me
      no more radiotherapy ever woohoo
      tasted a strawberry
      three years since the op today
      back on my bike
      mri unchanged, happy with that
      i can whistle again sort of
      they dont need to see me till june
      first shower on my own
      benign!! crying happy tears
      all finished, said my goodbyes to the radiographers
      please let it be clear
      lighting a candle for dad's op
      four more sleeps till results
      hoping to be off the tube by easter
      inshallah the biopsy is fine
      one day ill eat crisps again
      i really dont want to die so im doing every exercise they give me
      wish me luck
      dying to get back to fishing
      this heat is murder
      my feet are killing me after the mall
      battery on its last legs
      laughed so hard i nearly burst
      that soup is to die for
      not today satan
      reports of my death are greatly exaggerated
      still above ground
      i look like frankenstein, halloween sorted
      cancer picked the wrong granny
      i glow in the dark now
      worst diet plan ever, 0 stars
      cat got my tongue, well the surgeon did
      could murder a bacon sandwich
      my fantasy team is dead and buried
      drowning in appointment letters
      gutted we lost on penalties
      my heart stopped when i thought id lost my wallet
      brain dead after all those forms
      the wifi has flatlined
      bleeding heck its cold
      dead chuffed with my progress
      my sister is smothering me with kindness
      i could sleep for england
      that nurse is a lifesaver
      pain in the neck, literally ha
      im on fire today, did all my stretches
      why is everything strawberry flavour
      pharmacy queue was ridiculous
      had it up to here with visitors
      people shout at me like im deaf
      delivery came at 7am again
      hate this jaw stretcher
      tape leaves gunk on my nose
      ugh mondays
      so done with hospital tv
      a bit homesick
      jealous of everyone eating toast
      worried how the kids will take it
      wish i could read my grandson a story
      rough night, neighbours dog barking
      frustrated that its slow but getting there
      sleepy after radio as usual
      self conscious at the shops
      bit weepy, happy film did it
      worn out from driving him every day, weekend off though
      slightly dreading the dentist
      friend from support group died, sending a card
      its dads anniversary today
      we buried my aunt yesterday, lovely service
      my neighbour lost his wife, what can i do for him
      our cat died and i miss her
      mum passed in october, how do i return her equipment
      cant reach the top shelf with that arm
      chin feels like its been to the dentist
      tongue sticks to the roof of my mouth overnight
      ropey spit again
      clear mucus, usual amount
      dull ache in jaw, mild
      stools a bit hard
      puffy under the chin like they said
      faint pink on the toothbrush once
      little dried scab came off, dry underneath
      36.8 this morning
      pulse 70 resting
      weight same as last week
      glucose 104
      drain 10ml straw coloured
      neck goes tight in cold weather
      little zaps near the scar, told its nerves healing
      leg graft looks shiny and dry
      voice gets tired by evening
      burping after feeds
      lips chapped
      slight sunburn look from rads
      thumb still a bit numb on the flap arm
      no chills no temp
      zero blood today
      breathing is totally fine
      no pus, no smell
      flap hasnt changed colour
      never had a seizure
      not dizzy
      no black stools
      he isnt drowsy, hes doing sudoku
      havent missed any doses
      peeing normally
      no rash with the new tablets
      i dont feel hopeless at all
      never wanted to end my life, the form just asked
      neck is not swollen
      pain isnt bad
      nothing wrong, just saying hi
      hypothetically how much blood is too much
      what does an infected wound look like so i know
      teach me the warning signs before we go home
      why is fever a big deal on chemo
      how can you tell choking from coughing
      in the event of a blocked tube whats the procedure, its fine now
      should we keep a spare trach in the car
      what is a chyle leak
      what oxygen number should worry us
      how do you recognise a stroke
      if i ever get a temperature on holiday who do i call
      what does anaphylaxis mean
      is delirium common after long operations
      what goes in a bleed kit
      can gabapentin be given as liquid
      which day do i change the patch
      picked up the refill
      is the generic the same
      can i take antihistamines for hay fever
      do i need fluoride paste forever
      thyroid pill before or after the feed
      can my wife collect my prescription
      down to one painkiller a day
      how to store liquid morphine
      enough meds until the 20th
      can i eat before infusion
      who disconnects the chemo pump
      how many cycles in total
      will i lose my hair with this one
      can i hug the baby after radiotherapy
      whats the best tape for ng
      can i swim once the peg is out
      where to buy trach bibs
      pump or bolus which is easier
      how long does opened formula keep
      should feed be room temp
      is there a vegan formula
      how thick should drinks be
      mashed potato went down well
      can i have ice lollies
      protein ideas that arent sweet
      is decaf better
      had porridge
      need a letter for my employer
      bill looks wrong, who do i ask
      can i get a parking permit
      update my phone number
      is clinic open on the holiday
      how do i claim sick pay
      can i pay in instalments
      glossectomy
      mandibulectomy
      trismus
      cisplatin
      pet ct
      lymph nodes
      speaking valve
      skin graft
      saline
      thickener
      physio
      scar cream
      margins
      oh ok
      about an hour
      sounds good
      what about weekends
      already did
      thats a relief
      no need to call
      one sec
      makes sense
