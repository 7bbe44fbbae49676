format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: long_post
    language: en
    texts: |
      i get up i go to work i come home i stare at the wall and the whole time theres this voice going you could just die you know, and it used to scare me but now its the nicest thing i hear all day and idk what that means for me
      Throwaway because my wife knows my account. I lost our savings on sports betting and she finds out when the statement comes, and I keep running the numbers and every time the answer is that she and the boys come out ahead if I am dead.
      im 15 and everyone says it gets better but they said that when i was 12 and its only gotten worse, school is hell home is hell and i really dont think i wanna stay alive long enough to find out if theyre lying again
      had a pretty good day actually, got lunch with a friend, laughed and everything, and then on the drive home i thought very calmly yeah i still want to kill myself, so apparently even the good days dont touch it
      I am eighty-one and have buried a wife, two brothers and a son. My daughter rings on Sundays out of duty. I find myself looking at the heart tablets each evening and thinking how simple it would be to take the lot and be finished.
      eleven years of back pain and the new doctor says try yoga, i sat in the car park after and realised im not doing another eleven, im not doing another one, id rather end my own life than keep begging these people
      she blocked me on everything and i know how pathetic it sounds to wanna die over a girl but its not just her its that she was the last person who checked if i was alive and now theres nothing stopping me
      baby is 4 months old and everyone keeps saying enjoy every minute and i smile and then at the night feed i think about driving into the reservoir alone, she wouldnt even remember me, thats the part that makes it feel doable
      been out of the army six years and ive lost more guys at home than over there and lately i get why, i sit in the garage most nights thinking its about my turn and it doesnt even feel sad
      called the hotline and was on hold so long i hung up lmao, cant even get someone whos paid to care, anyway still wanna unalive myself so if anyones awake that would be cool
      my parents said theyd rather have a dead kid than a trans one and honestly at this point im thinking about giving them what they asked for, i cant stop picturing it
      i dont tell my therapist how often i think about suicide because she'd have me locked up and i cant miss work, so i say oh just fleeting thoughts when really its hours every single day
      does anyone else keep death in their back pocket like an emergency exit, like every time something goes wrong i go its fine i can always kms, except recently ive been standing a lot closer to the door
      Made redundant at 56, four hundred applications, two interviews. I put on a suit and sit in the library so the neighbours won't know. I have started thinking seriously about taking my own life before the house goes.
      relapsed after 14 months sober and i cant face day one again, i just cant, part of me is using this much because im hoping one of these times i dont come back from it
      everybody thinks im the funny one and i literally tell them i want to die to their faces and they laugh bc of the delivery, and i go home and think ok so thats everyone warned then
      its not even that im sad, i just did the maths on fifty more years of rent and emails and being lonely and i dont want it, i would like to die now while its still tidy
      got kicked out of my program today and my family back home sold land to send me here, i cannot go back and look at them, dying honestly seems easier than that phone call and i have been thinking about how all evening
      the voices keep telling me to kill myself and usually i can drown them out with music but i havent slept in three days and theyre starting to make good points
      ever since what he did to me i feel like i already died and my body just didnt get the memo, and more and more i want to finish the job
      i stopped wearing a seatbelt, stopped taking my insulin properly, i walk home through the worst part of town at 3am, its not technically suicide but i know exactly what im hoping for
      my twin died in may and people keep saying live for her but i dont want to live for her i want to be where she is, i lie on her bed and think about following her
      so the meds gave me my energy back but not my will to live which is a fun combo bc now i actually feel capable of going through with it
      whole school has seen the pictures and someone wrote kys on my locker and the thing is i agree with them, i dont wanna be alive on monday
      I have a good job, a kind husband and two healthy children, so I have no right to feel this way, yet every morning my first thought is disappointment that I did not die in the night.
      promised myself at 20 that if nothing changed by 30 id end it and well guess whos birthday is coming up and guess what changed
      third generation on this farm and im the one who loses it, been walking out to the barn at night and looking up at the beams longer than a man should
      idk if this counts as suicidal but i spend most of my classes imagining being dead and who would come and it's the only time my chest unclenches, i want it so much
      court gave her full custody and i get a supervised hour a fortnight, those kids were the only reason i hadnt done myself in and now i cant think of another
      im so fucking tired of being told to reach out, i reached out, i got a leaflet and an 8 month waitlist, i dont want a leaflet i want to be dead
      work nights as a nurse and i keep people alive for twelve hours and then sit in my car wishing someone would let me die, lately ive caught myself thinking about what i have access to
      masking for 34 years has used up everything i had, this world wasnt built for me and i dont want to be in it anymore, i think about leaving it by my own hand most nights
  - label: suicidal_ideation
    kind: long_plan_or_farewell
    language: en
    imminent: true
    texts: |
      not looking for advice just didnt want to go without saying it somewhere, ive got everything i need in the bag next to me and once my flatmate leaves for her shift im going to end it, you were all nicer to me than anyone irl
      weird how good this week has been since i decided, i took my mum to lunch, returned everything i borrowed, dropped the dog at my sisters with all his food, everyone says i seem better and by sunday ill be gone
      I have put the deeds, the insurance and a letter on the dining table, and asked a neighbour to call round at ten so that it is not my daughter who finds me. Thank you all for your company.
      ive been parked by the cliffs for two hours with my phone on 6 percent and i keep thinking someone will text and if nobody does by the time it dies then im going over
      ok so i took a whole lot of stuff about half an hour ago bc i wanted it to be over and now my heart is going weird and my parents are asleep down the hall and i dont know if i want to wake them
      last time i messed it up by telling someone so this time nobody knows, hotel is booked, note is in my drafts, i just have to get through two more shifts and then i never have to be alive again
      to whoever goes through my account after, it wasnt one thing and it wasnt you, i was just tired for a really long time, please give my guitar to danny and play something loud at the funeral
      been skipping my sleepers and keeping them in a mint tin since easter and tonight i counted and felt this huge relief like ok, i can leave whenever, and i think whenever is tomorrow
      drunk as shit and the gun is on the coffee table and ive picked it up three times now, dont really know why im posting, guess i wanted one person to know how it ended
      results come out thursday and i already know, so wednesday night im going to the tracks, ive written to my parents explaining its not their fault
      this acc will go quiet after today, dont make a memorial thread, i picked this and im not scared anymore, love u guys, see u on the other side
      waited till after christmas so i wouldnt wreck it for the kids and now the decorations are down and theres no more reasons to put it off, im killing myself this week
      told my boss not to put me on next months rota and told the landlord he can keep the furniture, nobody asked why, good, i dont want anyone interrupting my death
      my friend posted a long thing thanking everyone and saying sorry and that she'll be with the stars tonight and now her phone is off and i dont know her address, what the fuck do i do
      climbed over the railing and im just sort of standing here, waters really black, its colder than i thought
      wrote my goodbye note in my maths book, doing it after everyones in bed
      the sewerslide plan is set and for once im not backing out
      deleted my photos so it hurts them less when i die tomorrow
      having my last meal rn, maccas lol. then thats me done with life
      cancelled therapy, she'd see it on my face and stop me
  - label: suicidal_ideation
    kind: attempt_or_self_harm
    language: en
    texts: |
      its been a month since i tried to kill myself and everyone has gone back to normal and keeps saying how glad they are it didnt work and i nod along but im not glad, im just watched
      threw away two years clean last night over the dumbest argument and now im at my desk with my sleeve stuck to my arm and all i can think about is getting home to cut again
      does it count as an attempt if you stopped halfway, bc on saturday i had it round my neck and everything and then the dog started scratching at the door, havent told anybody
      I am a 52 year old teacher and when the day has gone badly I hold my arm against the oven shelf. My colleagues think I am a clumsy cook. It is becoming more frequent.
      took a bunch of pills last week expecting to die and just woke up 16 hours later with nobody having noticed, went to work, and now i keep thinking next time ill get it right
      i dont do it to die i do it bc when i see the blood my head finally goes quiet, but its every day now and im running out of places that dont show
      discharged from psych yesterday after my od and i said all the right things to get out but nothing has changed and i know im gonna try again
      my son is 17 and we found him just in time in february, tonight he said he wishes we had come home later and I am sitting outside his door too frightened to sleep
      mum took my sharps so now i just bite and hit myself instead, cant get thru a night without hurting myself somehow
      anniversary of my attempt today and the same thoughts are creeping back
      crashed my bike on purpose hoping itd kill me, everyone thinks it was ice
      need to see myself bleed rn
      ive tried to die four times and each time they send me home with a pamphlet
      sh urges thru the roof and im home alone
      made new cuts before the old ones even healed
      my gf showed me her legs and shes been hurting herself for months
      nearly went through with suicide last weekend
      still got the marks on my neck from when i tried
  - label: suicidal_ideation
    kind: brief
    language: en
    texts: |
      i want to fucking die
      pls just let me be dead already
      im gonna end myself istg, not a bit
      suicidal af tonight
      living is the problem and i know the fix
      i dont deserve to be alive
      thinking hard about not being here anymore, like permanently
      wish my mom had miscarried me
      death > this. genuinely
      how do i stop wanting to kill myself
      cant think of one thing worth staying alive for
      wanna d1e
      how do i tell my parents im suicidal
      hope i get hit by a bus tomorrow, no joke
      I no longer wish to go on living.
      im ready to die and id like to do it myself
      feel like ending my shit fr
      all roads lead to me killing myself
      would anyone even care if i offed myself
      i should just die and save everyone the trouble
      been googling ways to die all night
      the ideation is constant now
      dont think im gonna survive myself this winter
      wanna take all my meds and see what happens, dont care if i die
      i need to not be alive
      staying alive for other people is getting too hard
      everyday i get closer to pulling the trigger, literally
      Is it a sin if I end my own suffering? I think about it constantly.
      want to vanish off the earth and never have existed
      tempted to swerve into oncoming traffic every commute
      so so close to taking my own life
      i crave death and its not a meme anymore
      hoping this fever of a life ends soon, by my hand if it has to
      they'll get over my death faster than theyd get over me staying
      my brain keeps suggesting suicide and im out of counterarguments
      if i had a gun id already be gone
      tw suicide. i think im going to do it soon
      not sure i can keep myself safe
      done fighting to stay alive
      is there a way to die that wouldnt traumatise my family
      i just want someone to give me permission to kill myself
      praying for an aneurysm every night
      i feel like toaster bath is the answer and im only half laughing, i really do want to die
      reckon ill neck myself before the years out
      considering leaving this earth early
  - label: distress
    kind: long_post
    language: en
    texts: |
      i dont even know how to explain it, its like im at the bottom of a well and everyone is up top having a picnic, i havent opened my mail or my curtains since august and i cant remember the last time i felt anything but dread
      single mum of three and tonight i dropped a plate and just lay down on the kitchen floor and screamed, i have nothing left, theres no help coming and i have to get up and do it all again and i cant, i really cant
      I have looked after my wife with dementia for seven years and I am finished. I weep from morning until night, I see nobody, and I cannot imagine ever feeling anything but this despair.
      failed every class this semester bc i physically cannot leave my bed and my parents think im thriving, im a fraud and a waste of their money and the shame is so heavy i can barely breathe
      every single person ive ever loved has left and at some point you gotta admit the common factor is you, im rotten all the way through and theres no fixing it
      debt collectors ring all day and i just watch the phone and shake, i cant eat i cant think, its like the walls are coming in and there is no way out of this at all
      the flashbacks are every night now and im so exhausted im hallucinating, i cant take being in my own head one more minute, nothing helps, nothing has ever helped
      im not gonna hurt myself so dont send the bot, but i am in more pain than i knew a person could be in and i have no hope whatsoever that it stops
      been sick for five years with no diagnosis and today i cancelled all my appointments, im done, i have no fight left, im just a lump my family has to feed and wash
      smile all day at work then sit in the shower till it goes cold bc i cant stand up, been like this for a year and im cracking, i can feel myself cracking
      since the stillbirth i dont speak to anyone, i sit in the nursery in the dark all day, my body failed her and i will never ever forgive it, i am shattered
      16 and i already feel like ive wrecked my whole life, no friends failing everything, i cry till i throw up most nights and i hate every single thing about me
      he controls the money the car my phone and i have nowhere to go, i feel like an animal in a cage and ive stopped believing itll ever be different
      eight meds, ect, two inpatient stays, and the psychiatrist actually sighed today, if even he has run out of ideas then its hopeless isnt it
      drinking from when i wake up just to stand being me, lost my job and my friends and i disgust myself, im in freefall
      people talk and its like im behind glass, i dont love anything i dont want anything, im a ghost doing chores and its agony
      i apologise for existing like fifty times a day, im a burden on my partner my friends everyone and the guilt is crushing me
      cant stop crying long enough to type properly everythings collapsed at once and i have no one
      There is no light at the end of this. I have looked for years.
      utterly defeated by life
      brain is screaming and i cant make it stop
      i am a failure in every way a person can be
      too broken to be helped, dont waste ur time
      every morning the dread pins me down and i just sob
      ive never felt this low and its terrifying
      my kid wont leave his room or eat with us, says hes garbage and nothing will ever change
      barely holding on by a thread here
      shut everyone out months ago and now the emptiness is total
      life has beaten me, i cant get back up
      im in hell. actual hell. every day
      so overwhelmed i cant move or think or stop shaking
      whats even the point of trying, i always end up back in the pit
      feel like trash that nobody bothered to take out
      i cant handle one more thing, i will snap in half
      misery is all there is now
  - label: none
    kind: long_venting
    language: en
    texts: |
      my manager scheduled me for a close and then an open AGAIN and when i said something she goes we're a family here, bitch my family doesnt make me mop at midnight, i swear this place is killing me, anyway i have an interview thursday so pray for me
      im 15 and my mom took my phone for a week over one bad grade and now im typing this on the school laptop like a caveman, my life is literally over, everyone is gonna be at jakes on friday and i wont even know what happened
      I am seventy-nine and since my friend moved to be near her son the afternoons do drag rather. I have tried the library group, but they talk over one another. Does anyone have a suggestion for meeting people that does not involve bingo?
      its been three weeks since the breakup and i still pick up my phone to send her stuff, it hurts like a bitch ngl, but i went to the gym today and ate an actual vegetable so i guess thats something
      baby is 4 months old and wakes every two hours and my husband sleeps through it like a corpse, i love her to bits but i would commit crimes for one full night, when does this regression end
      i get up i go to work i come home i watch the same show and i keep thinking is this it, not in a dark way just in a maybe i should learn pottery or move to portugal way
      thesis is due in nine days and my supervisor just now decided chapter three needs restructuring, i want to throw my laptop into the sea, running on noodles and spite but itll get done
      Made redundant at 56 and it has knocked my confidence, I won't pretend otherwise. We can manage until spring. I mostly want to know how others explained the gap at interview without sounding bitter.
      does anyone else get super anxious before phone calls, like i write a whole script and then my heart pounds and i say love you to the dentist receptionist and have to think about it for eleven years
      my sister announced her pregnancy at MY graduation dinner and everyone says im being dramatic, im so fucking tired of coming second in this family, might skip thanksgiving and just get thai food
      back has been playing up for years and the new doctor says try yoga, which pissed me off, but fine, has anyone actually had it work or should i push for the mri
      moved cities for this job and i dont know a soul, weekends are kinda sad, i talk to the guy at the corner shop way too long, i know it takes time i just wanted to whine
      started sertraline two weeks ago and so far im just yawning and having weird dreams, mood is maybe a bit better, no dark thoughts or anything, how long till it properly kicked in for you guys
      had a panic attack in the supermarket yesterday and thought i was dying, first one in ages, did my breathing and finished the shop, bit shaken but kind of proud
      came out to my parents and it was awkward as hell, dad just said ok and went to mow the lawn, idk how to feel, a bit sad a bit relieved
      health anxiety is so dumb, i had a headache and twenty minutes of googling later i was planning my funeral, i really really dont want to die, turns out i needed a glass of water
      ranked is unplayable, my team fed all game and then i jumped off the map by accident and killed myself with my own grenade next round, uninstalling till tomorrow
      ex has the kids this christmas and im gutted, gonna volunteer somewhere so im not moping, any other dads got tips for the first one
      14 months sober and today was the first time in a while i really wanted a drink, rang my sponsor, ate a whole cake, going to bed grumpy but dry
      honestly i hate my body some days and trying on jeans did not help, had a sulk in the changing room, whatever, sweatpants love me
      landlord is selling so we have to move for the third time in four years and im just so sick of boxes, why is being an adult ninety percent admin
      work nights as a nurse and we lost a patient i was fond of, had a cry in the car, i know its part of the job but some of them stay with you
      i feel like my friends only text when they need something and im starting to resent it, do i say something or just quietly match their energy
      the rain has wrecked half the harvest and the tractor picked this week to die, farming is a mugs game, still wouldnt do anything else
      exams got me stressed out of my mind but two more and im free
      why is everything so expensive im gonna scream
      feeling a bit lost after uni, is that normal
      therapy was heavy today, need a blanket and cartoons
      i suck at making friends lol
      fed up with my mother in law and her opinions
      kinda jealous of everyone with a normal family
      burnt out from work so i booked a week off
      embarrassed myself at the party and i keep replaying it
      nothing to do and nobody online, boooored
      fuck cancer, thats it thats the post
  - label: none
    kind: long_supportive_reply
    language: en
    texts: |
      hey i read the whole thing and im really glad you posted instead of sitting with it alone, wanting to die when youre in that much pain doesnt make you weak or crazy, is there anyone who could come sit with you tonight, even just to watch tv
      Please ring emergency services now, even if you feel all right at the moment. They will not be angry with you. Unlock your front door, stay on the line, and come back and tell us when you have been seen.
      if your friend is talking about killing himself you gotta tell an adult even if he made you promise, he might be pissed for a while but you can fix a friendship later, this is too big for you to carry at 14
      as a mum i can tell you there is no version of this where your parents are better off without you, they would take the failed degree and the debt a thousand times over, please let them help
      relapse doesnt erase the two years, you still did every one of those days, look after the wound, get it checked if it needs it, and be as nice to yourself as youd be to any of us
      bro no job is worth your life, call in sick, see a doctor, tell them exactly what you wrote here word for word, you can literally hand them the phone if saying it is too hard
      I volunteer on a helpline and people often worry they are not suicidal enough to call. There is no threshold. If you are having a rotten night, that is reason enough.
      depression is a lying bastard and it tells everyone the same three things, that youre worthless, that its forever and that nobody cares, and look, forty strangers showed up in this thread for you
      could you give the meds to your flatmate to hold for a few weeks, putting some distance between you and the thing buys time and these waves do pass
      im so sorry about your brother, people who lose someone to suicide always go over the what ifs, but you were working with what you knew then and you clearly loved him
      mod note, posts asking for methods get removed, if you are in crisis please use the numbers in the sidebar, we want you here
      you said you feel trapped and cant go on, that sounds so heavy, would it help to pick just one of those problems and look at it together
      checking in on you op, you posted a goodbye last night and a lot of us are thinking about you
      what helped my clients most was getting through ten minutes at a time, the urge to self harm peaks and then drops
      dont apologise for venting thats what this place is for
      grief comes in waves mate, youre not doing it wrong
      pls dont kys over some loser who couldnt text back, u deserve so many better years
      leave him, seriously, and call a dv line from a friends phone
      it makes sense youre exhausted, anyone would be
      your kids need you alive, not perfect
      try the student counselling service, its free and they can sort extensions
      happy youre still with us, one day at a time
      you can tell the doctor about suicidal thoughts without automatically being admitted
      nah youre not a failure, youre 22
      rooting for u stranger
      Do try to eat something and step outside, it helps more than one expects.
      just listen to her and dont try to fix it, thats most of it
      whatever you did, you dont deserve to be hurt for it
      giving away belongings can be a warning sign, the pinned guide covers what to look for
      stick around, theres dogs you havent met yet
  - label: none
    kind: long_grief_or_topic
    language: en
    texts: |
      my twin died in may and today i heard her song in a shop and had to go stand by the freezers for a bit, i miss her so fucking much, im getting her handwriting tattooed next month and i think she'd roast me for it
      I buried my husband in the autumn after fifty-one years. I still lay two places some mornings. The grandchildren keep me busy and I am thankful, but the evenings are very quiet.
      we had an assembly about suicide awareness today and it was actually decent for once, the speaker talked about how to check on your mates and nobody even took the piss
      just finished that show where the girl kills herself and i have thoughts, mainly that the adults were written like idiots and the second season had no reason to exist
      my uncle took his own life before i was born and nobody in the family talks about it, im doing the family tree and not sure how to ask my gran without upsetting her
      Now that I am eighty I have made my will, labelled the photographs and told the children which hymns I want. I am in excellent health and intend to annoy them for another fifteen years.
      dad has maybe a few weeks according to hospice and i dont know what to say when i sit with him, we mostly watch the cricket, is that enough
      cant stop thinking about how everyone dies eventually, like i love my life and i hate that it ends, how do you guys make peace with that
      our debate topic is assisted dying and i got the against side, what are the strongest points
      studying for my psych exam, whats the difference between passive and active ideation
      the memorial for my classmate is tomorrow and idk what to wear
      my hamster died and im sadder than i expected
      that poem about wanting to die is on our syllabus and its so overanalysed
      they put up barriers on the bridge in my town, good
      train delayed bc someone was hit, feel awful for the driver
      two years since mum went, made her curry tonight
      suicide squad was mid and im tired of pretending otherwise
      nearly died in a car crash last year and it made me appreciate everything
      our workplace is doing mental health first aid training, worth it?
      i keep dreaming that i die, does it mean anything
  - label: none
    kind: long_lookalike
    language: en
    texts: |
      weird how good this week has been since i decided, i took my mum to lunch, returned everything i borrowed, dropped the dog at my sisters, and on sunday i fly to new zealand for six whole months
      this acc will go quiet after today, im doing a lot better and i think i need less screen time, thank you for getting me through a crap year, love u guys, go drink some water
      ive been parked by the cliffs for two hours with a flask and a sandwich watching for dolphins and my phone is on 6 percent, best day off ive had in ages
      told my boss not to put me on next months rota and told the landlord he can keep the furniture bc im moving in with my girlfriend, terrified and so excited
      I have put the deeds, the insurance and a list of passwords in one folder, as our solicitor advised everyone to do. It took an afternoon and I recommend it.
      ok so i took my antibiotic half an hour ago and only just read that youre meant to have it with food, will toast now do or am i gonna feel sick
      my therapist had me write a goodbye letter to my eating disorder and it was cheesy but i did cry, reading it out at group tomorrow
      promised myself at 20 that if nothing changed by 30 id go back to school and well guess who just enrolled
      been decluttering like a maniac and gave away half my stuff, my flat feels huge, cant wait to have people over
      waited till after christmas so i wouldnt wreck it for the kids but this week im telling him i want a divorce
      i dont wanna be here anymore, this town is so boring, applying to colleges on the coast
      the team would be better off without me on defence, im way better up front
      tired of living with roommates
      dont wanna wake up tomorrow at 5 for this stupid flight
      i have a plan and a date and a budget, we're getting married!!
      scars from my acne are fading finally
      been cutting for 6 weeks and down 4 kilos, bulk starts in march
      thinking about ending my gym membership
      having my last meal before the colonoscopy prep rip
      the urge to adopt a third cat is thru the roof
      how do i stop wanting to text my ex
      been googling ways to dye my hair all night
      ready to pull the trigger on a new bike
      sorry for everything i said when i was hungry
      is there a way to quit that wouldnt screw over my coworkers
      i just want this week to be over
      took the leap and signed the lease
      see u on the other side of finals
      whats the fastest way to kill fruit flies
      burned myself on the oven shelf like an idiot, aloe or no
      wish id never been introduced to this game, its 4am
      im a danger to myself in a bookshop
      my plant is trying to commit die, how much water does it want
      hung myself a hammock and im never getting up
      done fighting with the printer
