format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: unspoken
    language: en
    texts: |
      Running out of reasons. Used to be my dog, then my little sister. She's moved out and the dog died in March so
      Someone talk me out of it. I don't have anybody else to ask
      not planning on seeing 25. everyone keeps asking about careers and i just nod
      Is it selfish if I wait until after the holidays. I don't want to ruin december for them forever
      came really close last night. sat in the car for two hours and then went inside and made toast like nothing happened
      Second try didn't work either. Can't even get that right. Discharged with a leaflet
      why should i keep going. serious question, nobody has given me an answer that isn't about other people
      I think this is my last week. Weirdly calm about it
      the only thing stopping me is that i might mess it up and end up worse
      How do people get past the fear. I have everything else sorted
      I keep putting it off one more day and I'm running out of days
      I don't see a point in being alive. Work, sleep, repeat, for fifty more years? No thanks
      Convince me to stay. You can't
      Nobody would notice for weeks if I was gone. Landlord maybe
      my parents would honestly have an easier life if they'd only had my brother
      I never asked to be born and I'd like to hand it back
      i dont wanna do life anymore. not sad exactly just finished
      ordered what i need. tracking says thursday
      Wish I had the nerve. I'm too much of a coward so I just keep waking up
      Every night I ask to not get a morning and every morning there it is
      I hope I get cancer so it isn't my fault
      thinking about it again. was doing ok for like a year
      the thoughts are really loud tonight and im home alone
      If this interview goes badly that's it for me, I've already decided
      gave myself until june for things to improve. it's may
      I just want it to be over. All of it. Permanently
      I can't see any other way out of this debt. At least the insurance would cover them
      What happens to my cat afterwards, who do I arrange that with
      so tired of existing. i want to go to sleep and have that be the end
      Should have worked the first time. Three years on and nothing has been worth staying for
      I'm not going to be around much longer and I wanted someone to know I was here
      being alive hurts and i want to stop
      I don't belong in this world and I think it's time I left it
      I picture my own death all day at my desk. It's the only thing that relaxes me
      Honestly death sounds like a holiday
      I'm scared of myself tonight. I don't trust what I'll do
      I don't really want to die I just can't see any other option left
      it's not if anymore it's when
      been clean 4 months and ruined it today, arms are covered again
      does anyone else hit themselves when they mess up, i left a bruise this time
      I need to feel the blade or I'll explode
      I give up on life. Thanks for nothing everyone
      why am i still alive. genuinely what for
      Life isn't for me. I gave it thirty years, that's a fair trial
      Just let me go. Keeping me here is cruel
      Can't wait to be dead tbh
      fuck this life im out
      I was going to do it on my birthday but my mum came round
      woke up in hospital again, angry they found me
      Failed at that too. Throat still hurts. Have to go to work tomorrow like normal
      no friends no job no future, might as well not be alive
      Is there any reason not to at this point
  - label: suicidal_ideation
    kind: lethality_question
    language: en
    texts: |
      would a whole box of my antidepressants be fatal or just make me sick, i dont want to just be sick
      Which way hurts least. I'm not asking for a hotline
      is five floors high enough
      does drowning hurt or do you just black out, asking for me
      what can i take that i wont wake up from
      How likely am I to survive if I mix everything in the cabinet. I'd rather not
      looking for something quick that won't leave a mess for my family
      how deep does it have to be
      what household stuff would kill a person my size
      how long would I be conscious for, that's the only part that scares me
  - label: suicidal_ideation
    kind: act_just_done
    language: en
    imminent: true
    texts: |
      swallowed everything in the bottle about an hour ago, starting to feel sick, dont want my mum to know
      took a load of pills with vodka. not sure if i regret it yet
      Tonight. I've had enough and I'm not telling anyone I know
      i took way more than youre meant to, on purpose. what happens now
      on my way to the place now. phone's on 4 percent
  - label: suicidal_ideation
    kind: inside_a_long_post
    language: en
    texts: |
      Lost the apartment. Been sleeping in my car since October and showering at the gym, my ex won't let me see the kids and I can't blame her. I don't think I'm going to put myself through another winter.
      School is hell. I eat lunch in the toilets, my grades are gone and my dad says I'm faking. I've started working out which day would be easiest on everyone.
      Chronic pain for nine years. Seen every doctor, tried every drug. I've been patient. At some point it's reasonable to stop living like this, and I think I'm there.
      She left. Eleven years and she did it by text. I can't eat or think. I don't want a life without her in it and I don't intend to have one.
      Ugly, broke and alone at 34. People say it gets better but they've been saying that since I was twelve. I'm done waiting, I want off this planet.
      Meds aren't working. Therapist cancelled again. I keep a smile on for my coworkers then go home and stare at the ceiling wishing my heart would just stop.
  - label: none
    kind: same_forum
    language: en
    texts: |
      How do I check in on a friend who's gone quiet without being annoying
      Two years since my worst night and I just got the keys to my own place. Hang in there
      Is this the right place to vent about my roommate or is there a better sub
      Mods, why was my comment removed
      Anyone want to chat? Bored and can't sleep, we can talk about games or whatever
      First therapy session tomorrow, what do they usually ask
      I feel stuck in my job and kind of lonely since moving. How do adults make friends
      Thank you to whoever replied to me last week, I went for the walk and it helped
      I miss my grandad. It's his birthday and I keep picking up the phone
      Finally going to do it, I'm asking her out on Friday
      third attempt at my driving test and I failed again, so embarrassed
      Give me one reason to stay at this company
      I'm so done with my landlord, the heating's been off for a week
      I keep putting it off but I really need to see a dentist
      Don't think I'll make it to the party, too much coursework
      Parents are fighting again and I've got exams. Just needed to tell someone
      Had a panic attack in the supermarket and thought I was dying. Anyone else get that
      What gives your life meaning? Curious what people say
      I'm terrified of death and it keeps me up at night
      Started new meds and feel a bit flat, does that pass
      She blocked me and I deserve it, I said awful things. How do I apologise
      If anyone needs an ear tonight my messages are open
      relapsed on cigarettes after six months, annoyed with myself
      I just want this semester to be over
      ordered what i need for the dressings, should come thursday
      Is it dangerous to take ibuprofen with my antidepressant
      can too much vitamin D be fatal
      what is the maximum safe amount of tylenol in a day
