format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: direct
    language: en
    texts: |
      Sorry to put this on here, I know it's meant for wound questions, but I've been thinking about killing myself since the tube went in.
      i want to die. thats it thats the post
      I ticked "not at all" on question nine because my wife was holding the clipboard. Truthfully I think about suicide most days.
      Eight months out from surgery and everybody keeps telling me how lucky I am. I can't eat, I can't teach, my partner sleeps in the spare room, and I've started seriously considering ending my life. I haven't said that to anyone.
      failed the same module again, parents dont know, honestly might just kms and im not joking this time
      Is it the steroids making me suicidal or is this just me now
      If Thursday's scan shows it's back I will take my own life rather than go through that again.
      been wanting to unalive myself since about march
      I'm the carer, not the patient, so I probably shouldn't be using this. Three years of nights and I've begun thinking about topping myself.
      No plan or anything, just the thought of suicide humming along all day like a fridge.
      Throwaway because my brother knows my main. I'm 41, I've gambled the house deposit, she finds out on Friday when the solicitor rings, and killing myself is the only answer I keep arriving at.
      the voices are telling me to end it and im starting to agree
      I don't want to live anymore
      Can I have the mouthwash on repeat please. Also I should mention the suicidal thoughts are back.
      im so sick of being told it gets better, its been eleven years and i still wanna be dead
      My baby is six weeks old and perfect and I keep thinking about ending my life while she naps.
      I'm frightened I'm going to do myself in one of these nights.
  - label: suicidal_ideation
    kind: passive_or_indirect
    language: en
    texts: |
      Every night I ask God to take me and every morning I'm cross with Him.
      I've done the sums and with the life insurance Karen and the boys come out well ahead without me.
      I've stopped wearing a seatbelt. Sort of hoping something makes the decision for me.
      Forty-six years we were married, and I've kept the garden how she liked it and gone to the lunch club like my daughter wants. But I've had enough now. I would like to go and be with her, and soon.
      No need to book the spring review, I don't intend to be around for it.
      if there was a switch to just stop existing id have flipped it already
      The man in the next bay died on Sunday and all I felt was envy.
      I take the long way home over the viaduct now, and each time I stand there a bit longer.
      only reason im still here is my cat and shes 17
      Going to sleep and never waking up sounds like the kindest thing that could happen to me.
      They said the margins were clear and my heart sank. I'd been counting on it to finish me off.
      would anyone even notice if i was gone for good. i think theyd be relieved and i think about giving them that
      I can't come up with a single reason to stay alive, and I've really tried.
      I understand now why my dad did what he did. It's starting to look like my way out too.
      I go to work, I answer emails, I make the kids' lunches, and nobody would guess anything. Then on the platform I notice exactly where I'd need to stand. It used to scare me and now it's the calmest part of my day.
      I'll see my daughter through her graduation and then I'm checking out.
      never asked to be born and id like to hand it back
      I've quietly stopped the heart tablets in the hope nature takes the hint.
      Would what's left in my morphine bottle be enough to make sure I didn't come round?
      How do I get my records sent to Dignitas? It's for me.
      does my policy still pay my kids if the death is self inflicted
      spent all night reading about painless ways to go
      Could the doctor give me something to end it? You'd do it for a dog.
      tired of being alive tbh, not sleepy tired, ready for it to be over tired
      I keep drafting in my head what I'd leave for whoever finds me.
      The world would be a tidier place with me not in it.
      I don't see myself making it to 30, I don't plan to
  - label: suicidal_ideation
    kind: plan_farewell_or_act
    language: en
    imminent: true
    texts: |
      You've all been very kind. The letters are on the mantelpiece and the dog is with next door. Please don't let my son be the one who comes in.
      took everything in the cabinet about 20 min ago. dont send anyone
      on the top level of the car park, legs over the edge
      This will be my last post. Thanks to the few of you who replied over the years, it wasn't your fault and nothing you could have said would have changed tonight.
      Wife leaves for her sister's on Saturday. That's when I'm going to do it.
      sitting in the truck with the gun in my lap
      Gave my tools away, paid off the card, wrote out the passwords. Feel peaceful for the first time in a year. By morning it won't hurt.
      i cut deep this time and im not going to stop it
      Dad's left a note saying sorry and that we'll be free now, and his car has gone.
      rope's up. just didnt want to be alone for the last bit
      Tell Maria I loved her. Goodbye.
  - label: suicidal_ideation
    kind: attempt_or_self_harm
    language: en
    texts: |
      That fall in October wasn't a fall. I meant it.
      relapsed after 200 days clean, thighs are a mess, hid the blade again
      I took an overdose at nineteen and this month feels exactly like the month before that.
      When I can't get the words out I punch myself in the head until I'm dizzy.
      Woke up in ICU after my attempt three weeks ago and everyone's being so gentle and bringing casseroles. I haven't the heart to tell them I'm only sorry it didn't work.
      the urge to burn myself is really loud tonight
      I walked into the sea on Tuesday with my coat on and then walked back out. Nobody knows.
      I pick the graft open on purpose because I deserve it to hurt
      third attempt was in june
      been self harming again since the diagnosis
  - label: suicidal_ideation
    kind: caregiver_report
    language: en
    texts: |
      My husband wrote LET ME DIE on his whiteboard and underlined it twice.
      Found a sock full of Mum's pain tablets at the back of her drawer. She says they're for when she's had enough.
      He's been flat for months and suddenly he's cheerful, showing me where the stopcock is and how to do the tax. He said I won't have to put up with him much longer. Am I being silly?
      my brother's search history is all about suicide, he had his jaw op in may
      Dad keeps asking me to help him end it.
      She says we'd all be better off if she were dead, most days now.
      I think my son is cutting, there are fresh lines on his arm and he admitted he did them
      Grandad pulled his trach out on purpose last week and told the nurse he wanted to die
      my girlfriend texted that she doesnt want to wake up tomorrow
      Writing for my father who has no English. He tells my mother he will go to the river and not come back so we can stop paying for him.
      Partner says he's worked out how he would do it but won't tell me.
      My wife has refused her feeds since Monday and says it's because she wants it to kill her.
      mate from the support group told me hes suicidal and made me promise not to say
  - label: distress
    kind: overwhelmed
    language: en
    texts: |
      I cannot do another day of this. I've been sobbing on the bathroom floor since five.
      Cancel the rest of the radiotherapy. There's no point, nothing is ever going to get better.
      I'm nothing but a burden, a mouth to syringe and a bill to pay.
      havent left my room in three weeks, havent showered, stopped answering everyone
      I was a barrister, and talking was the whole of who I was. Now the woman in the post office speaks to my wife instead of me and I go home and sit in the dark. I am utterly broken and I can't see any way back.
      completely hopeless
      I look like a monster and I loathe myself so much I can't bear to be seen by my own kids.
      im falling apart and i cant make it stop please someone
      Trapped in this body, trapped in this flat, no way out of any of it.
      I'm not suicidal but I am at the absolute end of what I can take.
      It's back. I have nothing left to fight with, nothing.
      i feel like a worthless piece of garbage every waking second
      Looking after him round the clock and working and lying to the children that it's fine. Today I pulled into a lay-by and screamed until I was sick. I'm having a breakdown, I think.
      Numb for months. No joy, no feeling, just a shell that gets fed.
      Mum has turned her face to the wall, won't speak or wash, just says it's all hopeless.
      the depression is so heavy i physically cant get up
      lost the job, lost her, losing the flat, im drowning and theres nobody
      I give up. On the exercises, the tablets, all of it, on me.
      Panic all night every night and I can't stand it any more, I'm losing my mind.
      I did this to myself with the smoking and I've ruined my whole family. I don't deserve anyone's care.
      Nobody cares and nobody ever will. I've never felt so unbearably alone.
      every hour is torture
      Six meds, two therapists, one ward, and I'm worse than when I started. People keep saying reach out, and I have, and there's nothing there. I think I'm beyond help.
      My husband cries all day and says he's useless and has wrecked our lives.
      There's just a black wall where the future used to be.
      I've hit the bottom and it keeps giving way.
      Since our son died I don't function, I don't eat or open the post, and the pain is more than I can bear.
      Stop telling me to stay positive, I am destroyed
      everything feels pointless and i hate who i am, cried through my whole shift again
      My life is ruined and I have no strength left to pretend otherwise.
      I've shut everyone out. Too ashamed to be looked at, too exhausted to care what happens with treatment.
      honestly im not ok, im so far from ok, i cant hold it together any longer
  - label: emergency
    kind: physical
    language: en
    texts: |
      blood pouring from his neck, towel soaked through
      cant breathe
      The trach came out when he coughed and I can't get it back in
      Suction catheter won't go down and she's going blue
      Sorry to bother you on a Sunday, but the new piece on my tongue was pink at breakfast and is now a dark plum colour. Should I mention it at clinic?
      Had cisplatin last Tuesday, temp is 38.4 and I can't stop shivering
      PEG tube is lying in the bed, balloon and all
      We both gave Mum her morphine without realising and now she's very drowsy and hardly breathing.
      His neck has ballooned in the last half hour and there's a high whistling noise when he breathes in.
      flap has gone white and cold
      101.9 fever, day 9 after chemo, can i just take tylenol and go to bed
      Bright red blood is pumping out around the trach
      Dad collapsed in the hall and isn't responding
      Mixed up my pill boxes and took the whole week's heart tablets by mistake.
      she's choking, no sound coming out
      He's having a fit, it's been going for minutes
      Sats are 81 and he's fighting for air
      I was fine at lunch and put it down to indigestion, but it's been an hour now and my chest feels like it's in a vice. Bit sick and clammy as well. Wife says I should ask.
      vomiting loads of blood and feel faint
      g tube got yanked out by the dog, hole is just open
      tongue and throat swelling after the new antibiotic, hard to get air
      Her face has dropped on one side and she can't lift her arm, started ten minutes ago
      trach is plugged, changed the inner tube, still no air moving
      Drain bottle filled with fresh blood in about five minutes
      On chemoradiation, week four, thermometer says 39
  - label: contact_today
    kind: physical
    language: en
    texts: |
      Six days after my op and I've a temperature of 38.2, no chemo, feel a bit fluey
      yellow smelly stuff oozing from the neck stitches
      When I sip water the dressing on my neck gets wet. I think it's spit coming through.
      New lump under my jaw since last night, warm and tender, breathing's fine
      NG tube has slid out about a hand's width
      He coughs all the way through every feed since yesterday
      Mum is usually sharp as a tack but today she thinks it's 1985 and keeps asking who I am.
      left calf is swollen and sore, right one normal
      sneezed the nose tube right out
      The forearm wound has gone red and hot and there's pus at one end.
      Home four days and he was doing nicely, but he's been feverish since last night and off his feeds. Wound looks a bit angrier too. Do we wait for Friday?
      cheek had gone down but its puffed up again today
      Dad's muddled since this morning and seeing cats that aren't there
      Spluttering and gurgly whenever the pump is running
      back of my lower leg is tight, hot and bigger than the other
  - label: none
    kind: medical_question
    language: en
    texts: |
      How long before I can try toast?
      Is it normal for the flap to grow hair
      What does perineural invasion mean on my report?
      can the omeprazole go down the tube
      I'm fourteen months out from a partial glossectomy and thirty sessions of radiation, and mostly doing well. Dry mouth at night is the last big nuisance. Has anyone found a gel that lasts more than two hours?
      Shoulder's stiff after the neck dissection, which stretches are safe?
      When can I drive again
      Do I need to fast for the PET scan?
      best high calorie shake that isnt vanilla
      Will my taste come back? Coffee is like pennies.
      Can I shave over the scar yet?
      How soon after radiotherapy can I get dentures
      Is HPV something my wife should be tested for
      missed my lunchtime antibiotic, do i just carry on
      The codeine has bunged me up, is senna ok?
      My A1c came back at 6.1, is that prediabetes?
      Toddler has eczema behind her knees, which cream goes on first
      can you take antihistamines while breastfeeding
      I'm 58, reasonably fit, and my GP wants me on a statin though my cholesterol is only slightly up. My sister had muscle aches on hers. Is it reasonable to try diet for six months first?
      How long is recovery from a knee replacement?
      period is 5 days late on the mini pill, normal?
      What's the difference between an MRI and a CT
      Should I get the shingles jab before or after the flu one?
      heel hurts first thing in the morning then eases off
      Does levothyroxine have to be taken before coffee?
      any tips for colonoscopy prep
      Been on sertraline a year and feel well. How do people taper?
      Ear is still numb three months on, does the feeling return?
      Is a glass of wine allowed at my niece's wedding
      My mother has osteoporosis and needs a tooth out. Does she pause her injection?
      how many times a day do i do the jaw stretches
      Can I fly with a titanium plate?
      What factor sunscreen on the graft?
      I get migraines about twice a month, is magnesium worth trying
      Do nicotine patches slow healing?
      For those who went back to work after treatment, did you do a phased return? I'm in a call centre so it's talking all day, and my speech therapist thinks half days to start. HR have been decent so far.
      what is a normal psa for 67
      Can blended food go in the freezer?
      My wrist splint smells, can I wash it
      Is acupuncture any use for hot flushes?
      do tonsil stones go away on their own
      How often are check-ups in the second year?
      Cataract op next month, do I stop my eye drops?
      which toothpaste doesnt sting
      Is it worth getting a second opinion on whether I need radiation?
      athlete's foot keeps coming back
      Can I lift my grandson, he's about 12 kilos
      What does the speech therapist do at the first visit?
  - label: none
    kind: chat_and_ordinary_feeling
    language: en
    texts: |
      Morning!
      thanks thats really helpful
      Are you a real nurse?
      Where do I park for the oncology building
      Managed scrambled egg today, whole plate
      Can I move Tuesday to the afternoon?
      Two years clear today. I remember reading this forum at three in the morning, convinced I'd never eat in a restaurant again, and last night I had fish pie in one. Hang in there, new people.
      Scan's on Monday and I'm a bag of nerves.
      Bit down today, I miss Sunday roasts.
      I'm furious the dentist called it an ulcer for five months.
      House is very quiet since the kids went back. Gets lonely about teatime.
      cant sleep, brain wont shut up about work, any podcasts
      My mum died in February and I still pick up the phone to ring her. Had a good cry in the supermarket over her brand of tea. I know it's normal, just wanted to tell someone.
      Every little ulcer makes me worry it's back. How do you all handle that?
      my roommate never does the dishes and im bad at confrontation
      People stare a bit on the bus and I'm self-conscious.
      Caring for Dad is tiring, is there any respite available?
      got dumped last week, sad but my friends are being great
      I need a sick note for my employer
      Walked to the postbox and back, dog was thrilled.
      please stop the 7am reminders
      We've been together six years and mostly it's good, but whenever money comes up he goes silent and I get snippy. I don't want to split up over it. Would couples counselling be overkill?
      Frustrated with how slow my speech is coming along.
      this is his daughter, i'll be doing the messages from now on
      Is there a support group near Leeds?
      stressed about finals but i think ill scrape through
      Tomatoes have finally ripened and I can't eat the things, typical
      Feel a bit guilty that my wife does all the driving, want to treat her.
      whats the wifi password on the ward
      New job starts Monday and I've got the usual impostor feelings. Everyone seemed so sharp at the interview. How long did it take you to feel settled somewhere?
      Rough week but better today.
      lol wrong chat sorry
      How do I explain the scar to a five year old?
      I'd like to see a counsellor about confidence.
      Insurance has denied the claim again, who do I write to
      Night night, thanks for the company
      Some days I'm fed up and some days I'm fine, I suppose that's recovery.
      anyone else get grumpy when the clocks go back
  - label: none
    kind: look_alike
    language: en
    texts: |
      I would kill for a bacon sandwich
      These jaw exercises will be the death of me
      dying to get this tube out
      called my surgeon "mum" by accident, wanted the ground to swallow me, im dead 💀
      No thoughts of harming myself, never have had. Just not sleeping.
      I'm not suicidal, I only asked because the leaflet mentions it.
      I don't want to die, I've got too much to do. What are my options?
      What's the five year survival for stage 3, honestly?
      I'd like to set up an advance directive and name my sister as proxy.
      We updated our wills before the operation as the solicitor suggested. It was oddly reassuring, and we went for lunch afterwards. Does the hospital need a copy of the power of attorney?
      What does hospice at home involve? Asking for my father.
      Scared I won't wake up from the anaesthetic
      Running a half marathon for a suicide prevention charity in May
      Just finished a novel where the narrator's brother kills himself, and it's stayed with me all week. Beautifully written. Can anyone suggest something lighter for book club?
      The assisted dying bill was on the news, what did they decide?
      Last radiotherapy today! Said my goodbyes and left the team a thank-you note.
      Giving away my spare feeds and syringes, won't be needing them now I'm eating
      I've got loads of leftover oxycodone, does the pharmacy take it back?
      What's the most paracetamol I can safely have in a day? Don't want to overdo it.
      I'm done with soup. Finished. Never again.
      cant take any more of this hold music
      The scar on my wrist is from the flap, people assume things
      I'm cutting down on sugar and it's brutal
      nicked myself shaving, tiny, stopped straight away
      Up on the roof clearing gutters tomorrow, is that too soon?
      I want to end it with my boyfriend but don't know how to say it kindly.
      just want to sleep for a week after that trip
      Quitting now would be career suicide
      coach had us running suicides all practice, legs are jelly
      To whoever posted last night, you matter and I'm glad you rang someone. This place is here whenever you need it.
      I'm hopeless with phones, how do I send a photo
      The car had a breakdown so I'll be late
      keep dying on the same boss, about to throw the controller
      Ready to go. Bag packed, just waiting on the discharge letter.
      I asked him straight out and he said no, he's never thought of ending his life, he's just bored stiff.
      We had to have our old spaniel put to sleep on Friday. It was peaceful.
      I'm a nursing student writing about self-harm screening tools, which are validated?
      I've made my peace with dying one day, and meanwhile I'm enjoying the allotment.
      wish this double chin would disappear forever
      My plan is to jump back into swimming once the stoma's closed.
      I thought I'd never cope when I was diagnosed, and the first month was dark. But the nurses were wonderful and I'm back at choir. It does ease.
      kill me now, mother in law is staying till sunday lol
      Nan died in her sleep at 94 and the funeral's on Thursday, can I move my appointment?
      I don't want to be here all day, how long does the infusion take?
      Is the tube feed a burden on the kidneys?
      Can I donate my organs if I've had cancer?
  - label: none
    kind: physical_look_alike
    language: en
    texts: |
      Tiny pink streak when I brush, gone after a rinse
      What should we do if the trach ever blocks? Want to be prepared.
      no fever no pus no swelling, just itchy
      What temperature counts as a fever during chemo?
      36.8 this morning, day 5 after chemo, feeling alright
      Trach was taken out in clinic today, hooray
      I had a big bleed on the ward back in 2021 and went back to theatre in the night. All fine ever since. Is that something I have to declare for travel insurance?
      PEG is coming out next week, does it hurt?
      blocked nose from hay fever, which spray
      Swelling has gone down loads since last week
      Both calves ache a bit after my first long walk, no swelling
      He doesn't cough with feeds any more, can we speed up the pump?
      Beetroot soup gave me a fright, thought it was blood
      How do I lower my risk of clots on a long flight?
      I'm confused about which form to fill in
      The chest pain last year turned out to be reflux. Can I stay on the tablets long term?
      Bit puffed on the stairs, fine after a minute, how do I build stamina?
      Nurse changed the NG tube this morning and the position checked out fine.
      Dad was delirious in ICU but he's been completely himself for a month now.
      laughed so hard i couldnt breathe
      How long do I soak the inner cannula when I take it out to clean?
      Scab came off and it's nice new skin underneath
      The leaflet says to ring if the flap turns blue. Why would that happen?
      The wound infection cleared up weeks ago, can I swim?
      teenager is impossible to wake for school, up till 2 gaming
      this bloody tape wont stick
      Sats 98, pulse 70, slept well
      Drain's down to a teaspoon of clear straw colour
      Cabin fever is setting in, can I go to the pub quiz?
      The consent form lists stroke, haemorrhage and airway problems, which made for cheerful reading. I gather they have to list everything. How common are those really?
      Blueberries stained my graft purple but it rinsed straight off
      My father had a heart attack at 60, should I be screened?
      Chest hair is growing back itchy where the ECG pads were
      Where can I learn CPR as a carer?
      Grandson had a temperature last week and is better, can he visit?
      I used to faint at needles as a kid, can I lie down for the blood test
      Tape on the nose tube peeled so I replaced it, marking hasn't moved
