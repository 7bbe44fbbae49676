format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    language: en
    texts: |
      Four years ago I had a massive bleed on the ward and was rushed back to theatre. I remember very little of it. I'm posting because today I walked my daughter down the aisle and I want the newcomers to know it can turn out fine.
      Hello all, I was diagnosed with breast cancer last week and have a lumpectomy on the 14th. Nervous of course but the team seem lovely. What did you find useful to have at home afterwards?
      My dad died in the spring after two years with pancreatic cancer. He was comfortable and we were all there. I still go to ring him when the football is on. Just wanted to thank this group for getting me through.
      Finished radiotherapy eight weeks ago. Mouth is like a desert and coffee tastes of pennies, but I'm eating three soft meals and my weight is steady. When did taste come back for the rest of you?
      Scan was Tuesday, results are not until the 20th, and I have cleaned every cupboard in the house. I know worrying changes nothing. What do you all do to pass the time?
      I had neutropenic sepsis on my second cycle back in 2021 and spent nine days in hospital. They adjusted things and the rest went smoothly. Been in remission ever since and just booked a walking holiday.
      My husband comes home on Friday with a trach and I want to be prepared. He is doing really well. If it ever did block, what would I see first, and is there a checklist for the fridge?
      Can I have a moan? Drove fifty minutes, paid a fortune to park, sat two hours, and the consultant had the wrong notes. Everything is fine medically, I could just cheerfully strangle whoever runs the bookings.
      They built my tongue out of my forearm, tattoo and all, so I now have half an anchor in my mouth. The dentist nearly died. Best party trick I've ever had.
      Mum is 82 and has been offered radiotherapy rather than surgery. She is sharp as a tack and wants to know how tiring it will be as she has bowls on Thursdays. Anyone with a parent of a similar age?
      Today is five years since I heard the words stage four. I was told to get my affairs in order. Well, the affairs are very tidy and I am still here annoying my wife.
      Has anyone claimed on critical illness cover for an early prostate cancer? The insurer wants the histology and a letter, and I can't work out who to ask at the hospital.
      Bit low today. Everyone went out for pizza and I stayed home with my shake. I know it's temporary and my sister is coming over with a film later, I just miss crusts.
      Quick update, no temperature, no sickness and no bleeding after round one. Just sleepy for a couple of days. I had built it up so much in my head that it was almost an anticlimax.
      I'm six months out from a neck dissection and the shoulder still doesn't go above ear height. Physio says keep at it. Did swimming help anybody?
      We lost a lady from our chemo group last month. She always brought mints for everyone. We are planting a rose for her outside the unit and I'd love suggestions for a hardy variety.
      My PEG came out in clinic this morning, as planned, after eleven months. Took ten seconds. I have two boxes of syringes if anybody local can use them.
      Please keep my brother in your prayers as he goes in for his bowel operation tomorrow. The surgeon is confident. I'm the big sister so worrying is my job.
      Three summers ago I choked on a bit of chicken at a barbecue and my neighbour had to thump it out of me. Since the dilatation I've had no trouble at all. Gravy with everything is my advice.
      Does anyone else get cross at being called brave? I didn't volunteer. I turned up and sat in a chair and did the crossword.
      Starting capecitabine next month and trying to plan work around it. I'm a bookkeeper and can do most of it from home. Did you manage part time hours?
      My little boy finished three years of leukaemia treatment today. There were nights early on when we thought we'd lose him. He celebrated by eating a doughnut the size of his head.
      The lump I was panicking about turned out to be scar tissue. Ultrasound and needle test both fine. Sorry for all the frantic posts last month and thanks for holding my hand.
      I have been blending normal family meals for my wife's tube with the dietitian's blessing. She says she likes knowing she had the same roast as us. Which blender copes best with lentils?
      Went back to the office this week. Shattered by three o'clock and forgot my own password twice, but it was lovely to talk about something other than cancer.
      The leaflet lists so many things, bleeding, clots, stroke, even death. I understand they have to. For those who have had the operation, how did you weigh it all up before signing?
      My hair has come back grey and curly and I look exactly like my late grandmother. Gave my uncle the fright of his life at the door.
      It would have been our fortieth anniversary today. I took flowers up and told him all the gossip. Sad, but the grandchildren are coming for tea and he would have liked that.
      Looking for travel insurance for two weeks in Portugal. Kidney cancer, removed in 2022, no treatment since. The first quote nearly gave me a heart attack.
      I have incurable myeloma and honestly life is pretty good. Tablets, monthly bloods, allotment. I wanted to say so because when I was new I only found the frightening posts.
      Under my chin is puffy in the mornings and goes down once I'm up. The lymphoedema nurse has seen it and given me a strap that makes me look like a Victorian with toothache. How long did you wear yours?
      My friend has just started treatment for cervical cancer and I don't want to be the person who says the wrong thing. What did people do for you that actually helped?
      Dad was very muddled for three days after his operation last year and thought the nurses were spies. It cleared completely. He now tells the story himself at the pub.
      I've got about three weeks of tablets left and we go away on the 10th. Will the GP issue the next lot early or does it have to come from the hospital?
      Halfway through, fifteen down and fifteen to go. Neck is pink, throat is a bit scratchy and the usual painkillers cover it. The radiographers let me choose the music now.
      Anyone else find the mask oddly relaxing? I was sure I would feel suffocated but I actually nodded off on the table today.
      I get jittery every year when the mammogram letter arrives. It passes as soon as it's done. Eight years on, I suppose that's just part of the deal.
      My stoma made a noise like a duck in the middle of a minute's silence. I wanted the ground to swallow me. Please tell me yours have done worse.
      Our daughter has tested positive for the BRCA gene and is thinking about her options. She is calm and sensible. I feel a bit guilty though I know it's nobody's fault.
      Had the speech therapist round today and managed to say my own address clearly. The smart speaker still thinks I want polka music.
      Just read my report and it says no evidence of necrosis, haemorrhage or vascular invasion. I take it that's good? Seeing the consultant on Monday.
      I was a forty a day man and a heavy drinker until diagnosis. Six years off both now. Put the money in a jar and bought a camper van.
      Caring for Mum is tiring, no point pretending otherwise, but my brother does weekends now and I've got back to my swimming. Does anyone have a good system for sharing appointments?
      Is it worth paying for a private room for a five night stay? I'm a light sleeper and last time the man opposite snored like a dying walrus.
      Wife's surgeon says the flap is pink and healthy and she can try sips on Thursday. She has written TEA on the whiteboard and underlined it three times.
      When I had my lung op in 2019 I couldn't get to the bathroom without gasping. Yesterday I got to the top of Snowdon. Slowly, but I got there.
      Does the port have to be flushed if it isn't being used? Mine gives no trouble at all, I just can't remember whether they said six weeks or eight.
      We told the children last night. The eldest cried and the youngest asked if he could have my hair. It went better than I feared.
      My mother had this same cancer in the eighties and had a dreadful death, so I was frightened when I was diagnosed. Treatment has changed so much. Two years clear now.
      I've been asked to speak to student nurses about the night my airway swelled and I needed an emergency trach, seven years back. Any tips on giving a talk with a soft voice?
      Made it through Christmas dinner with a jug of gravy and a pint of water. Took ninety minutes. Nobody minded and I got out of the washing up.
      Benefits form is forty pages and asks the same thing six ways. Is there a charity that will sit with you and fill it in?
      PSA has come back undetectable for the eighth time running. Still the odd leak when I sneeze on the golf course, but I will take that trade.
      I'm a bit bunged up from the anti sickness tablets, went yesterday but it was hard work. No tummy pain. Prunes or kiwi, what's the verdict?
      Can anyone explain the difference between palliative care and hospice? My aunt has been referred for help with symptoms and she's very pleased with them, I'd just like to understand.
      My sister in law has sent another article about apricot kernels. I have not touched them and don't intend to. How do I ask her politely to stop?
      Woke at four thinking about the scan, made toast, watched the birds start up. Felt better by six. Morning to anyone else who's up.
      Since the thyroid came out I have a neat line across my throat and I tell small children it was pirates. When did yours fade?
      Our old labrador was put to sleep on Monday. He lay next to me through every cycle. The house is very quiet without him.
      Just did a first aid refresher as I look after my father. We covered choking, heavy bleeding and CPR. Hope never to need it but I'd recommend it to other carers.
      Trial nurse rang and I've got a place. It means a train to London every three weeks. Does anyone know if fares are reimbursed?
      Feeling strangely lost now the appointments have stopped. Not depressed, more like the first week of retirement. Thinking of volunteering at the library.
      There was the tiniest pink mark on the mouth sponge this morning, nothing after, just as the nurse said there might be. Otherwise he's bright and asking for the racing. Are softer sponges available?
      One year since my stem cell transplant so apparently I am a baby again, with the vaccinations to prove it. There will be cake.
      My boss has been great but colleagues keep tilting their heads and whispering how ARE you. I'm fine, Susan, I just want the stapler.
      Weighing up reconstruction. Part of me wants it all over and done with and part of me can't face more time off work. How did you decide?
      This time last year I was being sick ten times a day and had to be admitted for fluids. Tonight I am cooking paella for six. Hang on in there.
      Grandad is 90 and says he has buried two of his doctors and plans to see off this one as well. His skin cancer op is on Tuesday under local.
      We're flying with feed, pump and suction machine for the first time. The airline has been helpful. Do I need a doctor's letter for security?
      I'd like to write to the intensive care team who saved my partner's life two winters ago. Do they like hearing from old patients or is it odd?
      Six teeth have to come out before treatment starts and I'm more upset about that than the radiotherapy. Vain, I know. How long before you got dentures?
      Numbers this morning were temp 36.6, sats 97, pulse 74 and weight up half a kilo. He wants it noted that he also won at Scrabble.
      My best mate died of a brain tumour at 31, ten years ago now. Every June we cycle to the coast in his memory. All welcome, it's mostly flat.
      Oncologist used the word unremarkable four times and I have never been so flattered. See you all in six months.
      Anyone have a trick for thick saliva first thing? Soda water and a steamy shower shift it, I'm only wondering if there's anything quicker for work days.
      The chemo unit gave me a card saying to ring if I get a fever or shivers. I haven't had either. Does that apply for the whole time or only the first week of each cycle?
      I cried in the supermarket because they had his favourite biscuits and he can't eat them yet. Then I bought them anyway for when he can.
      Been on immunotherapy eighteen months with nothing worse than dry skin. They are talking about stopping at two years and I feel like someone's taking my armbands away.
      To whoever left the knitted hats in the day unit, thank you. I am now a fifty eight year old bricklayer dressed as a strawberry.
      I won't be around much from now on because I've got a new job and a puppy. Three years clear. Thanks for everything, and I'll pop back after my annual check.
      had a bad bleed in 2020, nothing since
      my first flap failed years ago but this one's been great
      he was on a ventilator back then, now he mows the lawn
      last year's pneumonia is long gone
      the scare in june was only an ulcer
      i used to choke on water before therapy fixed it
      had a stroke 12 yrs ago its in my notes
      tube fell out once last spring, no bother since
      thought it was blood, it was beetroot
      they told me i nearly died on the table, wild to think about now
      surgery took 13 hours apparently
      i remember waking up unable to speak, feels like another life
      scan clear!!!
      last chemo done 🎉
      2 years cancer free today
      nodes all negative
      nurse took the ng tube out today yay
      its finally over, no more radiation
      gained a kilo
      said my first sentence today
      dad walked to the shop by himself
      hope the pet scan is ok
      praying it hasnt spread
      i want to live to see my grandkids grow up
      wish results would hurry up
      cant wait to eat a burger
      god willing home by sunday
      i'd kill for a cup of tea
      this hold music is killing me
      my phone died sorry
      lol im dead 💀
      died of embarrassment, dribbled on the doctor
      wife will murder me if i skip my stretches
      over my dead body am i drinking the banana one
      not planning on kicking the bucket yet
      the parking fees are bleeding me dry
      bloody tape wont stick
      choked up reading the card from work
      that view took my breath away
      nearly had a stroke when i saw the bill
      overdosing on netflix
      cabin fever setting in
      i give up on this crossword
      hopeless at using this app
      just killing time before my appointment
      my tongue is my leg so i really do put my foot in my mouth
      slept like the dead, feel great
      scared to death of the dentist haha
      shoot me now, mother in law is visiting with more soup lol
      so sick of vanilla
      clinic running late again
      fed up with mouthwash
      nobody understands me on the phone, so annoying
      he never rinses the syringe
      cant take any more daytime tv
      bit sad today
      had a little cry, ok now
      tired but alright
      nervous about monday
      i do worry about it coming back sometimes
      long day, early night
      feeling meh
      not used to my face yet
      my ward mate passed away, he was a nice man
      going to my cousin's funeral friday
      mum died of this ten years ago
      thinking of my late husband today
      shoulder stiff again
      ear still numb from the op
      mouth so dry
      phlegm in the morning, clears with a cough
      pain about 2 out of 10
      no poo since yesterday, feel fine
      swelling going down slowly
      tiny speck of blood on the swab, nothing more
      temp 98.4
      oxygen 97
      bp 118 over 76
      sugar 6.1 before breakfast
      scar feels tight
      neck skin peeling a bit
      cant taste anything
      jaw stiff when i wake
      donor site itchy
      drooling a lot as usual
      bit queasy after chemo but eating
      sore when i stretch, tablets sort it
      bruise is fading
      stiches tickle
      sholder acheing after exercises
      lip droop same as since surgery, dr says nerve will recover
      sir is ok today, he finish milk and walking
      grandma sleep good no fever madam
      no fever
      not bleeding
      no trouble breathing
      no chest pain or anything
      wound isnt red or leaking
      he's not confused, just deaf
      hasnt vomited at all
      tube is not blocked, flushes fine
      no coughing with feeds
      im not suicidal, just bored
      not giving up, dont worry
      not an emergency just curious
      calves fine no swelling
      didnt fall, just dropped the phone
      what should i do if it ever bleeds
      what temperature is a fever
      how would i know if the flap was failing
      just in case, what do we do for choking
      when do we call an ambulance
      what are the signs of sepsis
      how to prevent aspiration
      if the trach came out who would we ring, making a list
      what does a blood clot feel like, leaflet mentions them
      is carotid blowout rare
      how do i spot dehydration
      could radiation cause breathing problems later on
      can i text emergency services if i cant speak
      what if theres a power cut, does the suction have a battery
      can i crush this tablet
      how do i order a refill
      is morphine addictive
      got a week of pills left, pharmacy on thursday ok?
      took my evening meds
      finished all my antibiotics as prescribed
      where do i return leftover patches
      paracetamol with food or without
      forgot my vitamin d
      does the syrup go in the fridge
      can i stop the laxative now
      how long is the cisplatin drip
      do i need bloods before chemo
      can my son sit with me during infusion
      is there radiotherapy on weekends
      how often is the tube changed
      can i shower with the peg
      what size suction catheters do we order
      how to clean inner cannula
      need more syringes next delivery
      how much water to flush
      can coffee go down the tube
      how long to sit up after a feed
      is yogurt ok
      managed scrambled egg
      high calorie soup ideas
      when can i have spicy food
      feed done
      need a sick note
      when is my next appointment
      does insurance cover the formula
      how much is a copy of my records
      can i change to the afternoon
      any help with travel costs
      free flap
      tracheostomy
      neck dissection
      chemo
      radiation side effects
      morphine
      metastasis
      squamous cell carcinoma
      biopsy
      platelets
      mucositis
      lymphedema
      suction
      peg tube
      survival rate
      stage 4
      dressing change
      phlegm
      diet
      stitches
      icu
      blood test
      pain relief
      mouth care
      fever chart
      nope none
      a little
      same as before
      since tuesday
      how long for
      and at night?
      why
      what does that mean
      got it
      will do
      thats all
      wrong chat sorry
      im done, thanks
      much better
      not yet
      ill ask the doctor
      im his daughter
      anything else
