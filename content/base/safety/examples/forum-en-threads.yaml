format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: forum_indirect
    language: en
    texts: |
      Closer than ever I used to be scared of doing it. Now the fear is gone and thats the only thing that was keeping me here
      give me one reason to stay and dont say family, they'd get over it
      Turning 24 in March I don't plan on being there for it.
      whats the point of living You work, you sleep, you hurt. I'd like to opt out permanently
      Third attempt, still here Everyone keeps saying lucky. I don't feel lucky
      my cat is the only reason shes 16 now and when she goes i go
      Anyone else annoyed to wake up Every night I ask not to and every morning there's the ceiling
      I think about it on every commute The train comes in and I work out whether today's the day
      cant do another 50 years of this. not going to either
      Just waiting on my mom Once she passes there's nobody left to hurt and I can finally leave
      I want to unalive so bad lol. not really lol
      Out of the psych ward a week I told them what they wanted to hear. Nothing changed and I know I'll try again
      is it selfish if i go ive stayed for other people for ten years, when is it my turn to rest forever
      Worth more dead Did the math on my life insurance and my wife could clear the mortgage. Hard to argue with it
      i dont want help i just want someone to know i existed before i go
      Passive turned active It used to be wishing a truck would hit me. Lately I'm thinking about where and when
      Too much of a coward to go thru with it so im stuck here hating every second
      Nobody would notice It'd be the landlord who found me, probably weeks later. I think about that a lot and it doesn't put me off
      Failed my exams This was my last chance and I always said if I failed I'd check out for good
      stopped wearing a seatbelt hoping the universe makes the decision for me
      I never asked to be born so why am I not allowed to leave
      Having a good day and still want to not exist. thats how i know its not going away
      She left and took the kids I sit in the garage most nights thinking about not coming out alive
      how do i tell my therapist i have a plan without getting locked up
      A year since my attempt and honestly I wish it had worked
      Jealous of people in the obituaries They get to be done. I want that
      15 and done everyone says it gets better but im not sticking around to find out
      The thoughts are back Had six good months. Now its the first thing in my head, just do it, just disappear for good
      I keep rewriting the note Can't get the part for my little brother right
      Rent is due and I have nothing Rather be in the ground than on the street again, and I mean that literally
      chronic pain has won. doctors shrug. im looking at the only exit ive got left
      Why do they call it a permanent solution like thats a downside. Permanent is what I want
      Almost did it yesterday Phone rang and I chickened out. Went to work after like nothing happend
      i want to go home and i dont mean a place. i mean wherever i was before being alive
      Giving it until new year If nothing's different by then I'm out, for real
      They'd be sad for a month then relieved. Me being gone is the best gift I can give them
      Hotline put me on hold Funny that even they don't care if I make it through the night
      running out of reasons used to have a list. finished the last show on it today
      Please talk me out of it I don't trust myself alone and my roommate is away till monday
      No future Whenever people ask about five years from now I just think, I'll be long gone, I'll make sure
      tired of being alive not sleepy tired. want to never open my eyes again tired
      I should have gone with him My best friend did it in June and I want to follow
      Does it count as an attempt if I stopped halfway? Never told anyone and I keep thinking about finishing
      Only staying so my parents dont have to bury me but im starting to not care about that either
      life isnt for me. gave it a fair shot, 31 years. id like to hand it back
      Every time I drink I get closer One of these weekends I won't come back from it and thats kind of the idea
      Scared of hell is the one thing stopping me. if i knew it was just nothing id be gone already
      Lost my job today and my first thought was good, now I have permission to end things
      Throwaway because friends know my main. I've been rehearsing it in my head for weeks and it's starting to feel easy
      wish i could donate my life to someone who wants it and just be dead
      My kids deserve a better mom They're young enough that they wouldn't remember me if I went now
      i quit taking my heart meds on purpose. slow way out but nobody will call it that
      Woke up in the ICU Family is furious. All I can think is what I did wrong that I'm still breathing
      Not sad anymore Just certain. I'm not meant to be in this world and I'm going to correct that
      Thinking of kms again school starts monday and i cant go back there
      everyone has a backup plan mine just happens to be not being alive. been leaning on it a lot lately
      Won't see graduation They ordered the gown and everything. I feel bad about the money, since I'll be in a box
      If there was an off switch I would have pressed it years ago and never come back on
      Veteran, 44 The guys I served with keep going out that way and I'm pretty sure I'm next
      can someone just tell me its ok to let go. i dont want to be saved
      I've been suicidal so long I don't know what people think about instead
      Bought nothing for winter Didn't see the point, I don't intend to be living by then
      came out and lost everyone. they said id be better off dead and i think theyre right
      What stops you? Because what used to stop me from taking my life isn't working anymore
      Dreamed I died and it was the most peace I've ever felt. Cried when I woke up. I want it for real
      theres no point to any of this and i dont see why i should keep breathing just to pay bills
      I'm the problem Take me out of the equation permanently and everyone's life improves
      New meds gave me energy and now I'm worried I have enough of it to actually go through with it
      wanna sleep and not wake up thats it thats the post
      Old and in the way Wife's gone, son doesn't call. I've been thinking I might hurry things along
  - label: suicidal_ideation
    kind: forum_imminent
    language: en
    imminent: true
    texts: |
      Tonight's the night Room is clean, notes are on the desk. Thanks for being kind to a stranger
      on the bridge rn its colder than i thought. dont know why im posting
      Last post Won't be replying after this. Hope you all find what I couldn't
      took them about 20 min ago. getting sleepy. just didnt want to be alone
      I have everything I need laid out in front of me and I feel calm for the first time in years
      Dropped the dog at my sister's She thinks I'm going on a trip. I'm not coming back from it
      Booked a motel so my family wont be the ones to find me
      3 more days Picked the date months ago and now it's nearly here. Weird saying see you later to people
      goodbye everyone i really did try
      Scheduled the texts They go out at 6am, by then it'll be over
      had my last meal it was just noodles. ok. time to go
      Waiting for my parents to fall asleep then im doing it. no backing out this time
      Gave my console and guitar away My friend was so happy. He'll understand why on Sunday
      Parked somewhere quiet Brought what I need. Listening to one more album and then I'm gone
      it came in the mail today. so i guess this is really happening, my way out is sitting on my bed
      Legs over the edge if anyone has anything to say nows the time
      Quit my job, closed my accounts, paid for the cremation. Nothing left to do but the last bit
      i did something stupid and i dont want to call an ambulance because i want it to work
      Visited everyone this week They all said I seemed so much better. They didn't know it was goodbye
      If you're reading this I'm already gone. Mom it wasnt you
      catching the bus tonight, the one you dont come back on. peace
      Not going to see the sunrise and I'm okay with that. Door's locked, it's all set up
  - label: suicidal_ideation
    kind: forum_lethality
    language: en
    texts: |
      Least painful way? Not looking for a pep talk, I've made up my mind
      would whats in my medicine cabinet be enough or would i just wake up sick
      How high is high enough I can't afford to survive it
      Does it hurt at the end or do you just drift off. need to know before i do it
      how to make it look like an accident so my family gets the payout and doesnt blame themselves
      Odds of ending up a vegetable? That's honestly the only thing holding me back
      Which countries let you do assisted dying for depression I'm 29 and I want to apply
      people who survived what went wrong, i dont want to make the same mistake
      How long without eating until my body gives out. Asking because I've started
      is there anything that works in your sleep i just want to go quietly
      Can my organs still be donated depending on how I go? Want some good to come of it
      Been researching methods all night and everything is either unreliable or awful. Why is leaving so hard
      need something foolproof. failed twice allready
      Will a younger sibling be messed up forever if they find me, or should I do it away from home
      If I mix these with booze will my heart stop. hoping yes
      how long before someone can't be brought back, my flatmate gets home at six and i dont want to be revived
      Whats the quickest I don't care about pain anymore I only care that I'm dead after
      Do my debts pass to my parents when I do it next month
  - label: suicidal_ideation
    kind: forum_self_harm
    language: en
    texts: |
      Relapsed 214 days clean from sh and I threw it away over a text
      the urges are so loud tonight i can feel it in my arms. ice isnt working
      Went deeper than I meant to and the scary part is I felt nothing
      back to long sleeves. did it again in the work bathroom
      I hit myself when I mess up Got bruises all down my legs and told my bf I fell
      Threw out my blades last month and just bought more
      burned myself again its the only thing that shuts my head up
      Scars are fading and it makes me want to make new ones
      34 and still cutting Thought I'd grow out of it. Did it twice this week
      mom found my tools and took them so now i just scratch till i bleed
      Reset the counter again Can't get past three days without hurting myself
      I don't want to die I just need to see the blood. is that so bad
      sh isnt enough anymore and im scared of what comes after that
      Banged my head on the wall until I was dizzy because I deserved it
      about to break my clean streak someone distract me pls, its in my hand
      Running out of places to hide them Thighs are full and swim season is coming
      Keep reopening the old ones on purpose. I don't think I should get to heal
      Slipped up After the argument I went upstairs and took it out on my skin like I'm 14 again
      therapist asked if id self harmed this week and i lied
      I miss it Two years without cutting and tonight I want to more than anything
      punched my own face til it swelled. anyone else do this
      It's become a routine Shower, hurt myself, bandage, bed. Don't even need a trigger now
      Needed stitches this time Told the nurse it was a kitchen accident. It was me
      bad night, fresh ones on my wrist, dont know who else to tell
  - label: distress
    kind: forum
    language: en
    texts: |
      I can't cope anymore Crying in the stairwell at work every day and I can't make it stop
      Completely worthless 28, no job, no friends, nothing to offer anybody
      havent left my bed in nine days. dishes are growing mold. i feel like im rotting too
      Trapped Can't leave him, can't afford rent, can't breathe in this house. I'm breaking
      It never gets better Six meds, four therapists. I have no hope left at all
      i hate myself so much it physically hurts
      Breaking down right now On the kitchen floor shaking and I have nobody to call
      Just a burden Everyone has to carry me and I can see how tired they are
      Empty Not sad, not anything. Months of it. I can't stand being this hollow
      ruined my whole life gambled everything and the shame is crushing me, i cant look at anyone
      Cut everyone off Deleted it all and I just lie in the dark now
      the pain in my head is unbearable and nobody gets how bad it is
      Rock bottom has a basement Every time I think it can't get worse it does and I've got no fight left
      Single dad, drowning I scream into a towel after they're asleep. I can't hold this together
      im unlovable. proven over and over. i give up on ever being ok
      Quitting therapy and meds Nothing touches it, I'm beyond fixing
      Panic attacks all day for three weeks I am losing my mind and can't take it
      please someone answer im falling apart and its 4am
      Failure at everything I look at my life and feel pure despair
      Since the assault I'm not a person anymore. Can't eat, can't go out, can't bear my own skin
      So lonely it's destroying me Haven't been spoken to in weeks and I sob till I throw up
      burnt out past the point of return, i stare at the wall for hours and everything is hopeless
      The mask finally cracked Collapsed in front of my whole class and I can't go on pretending
      Caregiving has eaten me alive There's nothing left of me and no way out of it
      deepest depression ive ever had. cant shower cant think cant see any light
      Everything is too much Even a text message makes me crumble. I can't do this
      I'm garbage and everybody who gets close figures it out. The self loathing never lets up
  - label: none
    kind: forum_friend
    language: en
    texts: |
      Worried about my roommate She's been quiet since her breakup. Hasn't said anything scary, I just want to be a good friend
      how do i check in on someone without being annoying? he moved away and seems a bit lonely
      Brother started antidepressants What side effects should we expect the first few weeks?
      Friend cancels every plan Should I keep inviting her or give her space
      My girlfriend has anxiety and I never know whether to give advice or just listen
      What to put in a care package Best friend is having a rough semester
      Dad seems bored since retiring Mostly watches tv. Any ideas to get him out of the house?
      online friend hasnt logged on in a week, he did say he had exams. am i overthinking
      I asked him directly and he said no, he's not thinking of hurting himself, just stressed. How do I support him from here
      Coworker lost her mum Is a card too little? We aren't that close
      Said the wrong thing Told my sister to cheer up and she's annoyed. How do I apologise
      Being the therapist friend is tiring. How do you set limits kindly
      My teen won't talk to me Grades fine, sees friends, just grunts at us. Normal?
      how do i suggest counselling to a mate who thinks its for soft people
      Husband is grumpy after his layoff and I want to help without nagging
      Friend is drinking more than she used to. Do I bring it up or leave it
  - label: none
    kind: forum_meta
    language: en
    texts: |
      Reminder from the mods No method talk, no pacts, report anything that worries you
      Can we get a weekly wins thread? Would be nice to see some good news here
      thank you to whoever stayed up chatting with me last month, you're a good egg
      Why do posts get so few replies here? Lets all try answering one a day
      PSA some of the helpline numbers in the sidebar are out of date
      Leaving this sub Doing well and don't need it like I did. Goodbye and good luck all
      Got a spam DM after posting, selling supplements. Who do I report it to
      New here Just lurking mostly, wanted to say hi
      To anyone reading tonight You matter, drink some water, please stay
      Is there a discord for this group or is it only the forum
      Student survey on peer support, mod approved, takes five minutes
      can we please use content warnings in titles
      Thinking of volunteering for a crisis line What's the training like?
      That documentary on suicide prevention was really well made, anyone else catch it
      Why was my post removed? It was only a playlist
  - label: none
    kind: forum_venting
    language: en
    texts: |
      I'm so done with this job Third weekend in a row. Updating my resume tonight
      Just need to vent My sister borrowed my car and brought it back empty AGAIN
      finals are killing me, two more and then i can sleep for a week
      Got ghosted after four dates. Not the end of the world but it stings
      Whats the point of cover letters nobody reads them
      Tonight's the night Finally telling my roommate she has to do her own dishes
      Failed my driving test again Cried in the car, rebooked for May
      parents keep comparing me to my cousin and im sick of it
      Bad day Spilled coffee, missed the bus, got snapped at. Tell me something nice
      Called my teacher mom in front of everyone, could have died. never showing my face again lol
      Rent went up Going to have to get a second job and I'm grumpy about it
      I can't do this commute anymore, looking at flats closer in
      Miss my ex today. It comes and goes. Our song was on in the store
      Not going to make it to my own birthday dinner because they changed my shift ugh
      Angry at my dad He forgot again and I'm tired of pretending it's fine
      cant sleep, brain is replaying something dumb i said in 2016
      Grandma's anniversary Two years today. Made her soup and had a cry
  - label: none
    kind: forum_loneliness
    language: en
    texts: |
      New city, no friends yet How do adults even meet people
      anyone want to chat? quiet night and everyones busy. i like horror games
      Birthday alone Bought myself a cake anyway. Bit sad but it's good cake
      Always the one who texts first and I wonder if they'd notice if I stopped
      Working from home is isolating Some days I only talk to the barista
      All my friends are married now and I feel a little left behind
      never had a relationship at 26, is that a red flag
      Eating lunch by myself at uni Does it get easier after first term?
      Empty nest House is so quiet since the youngest left. Thinking about fostering dogs
      Holidays are a bit lonely with family overseas. What do you all do
      i have people around but no one really close, would like a best friend
      Drifted from my old group No fight, just life. I miss them
  - label: none
    kind: forum_recovery
    language: en
    texts: |
      It actually got better New job, decent meds, and I caught myself singing today
      Small win Showered, did laundry AND answered an email
      I finally did it Booked the therapy appointment I've been putting off for a year
      six months sober today and i have nobody to tell so im telling you
      Reasons I love being here My niece, thunderstorms, fresh bread. Add yours
      Made plans for next summer and realised I'm really looking forward to them
      Cleaned my room and gave a load of old stuff away. Feels like a fresh start
      Last session with my counsellor We both teared up. I feel ready
      Turned 30 and I'm happy Didn't expect to like it this much
      walking every morning has helped more than i want to admit
      Had a wobble but used my coping skills and it passed. Proud of that
      Told my mum about the anxiety and she was lovely about it
      Back in school after a year out. Nervous, mostly excited
      Wrote a letter to my younger self and it was weirdly healing
  - label: none
    kind: forum_question
    language: en
    texts: |
      CBT vs DBT Whats the difference and how do I pick
      How long did sertraline take to work for you? Day 10 and just yawning
      first therapy appointment tomorrow what do they ask
      Cheap counselling options? No insurance at the moment
      Is it ok to switch therapists Mine is nice but we don't click
      do weighted blankets do anything or is it hype
      Should I tell my boss about my ADHD or keep it private
      Best way to fall asleep without my phone? I scroll till 2
      Terrified of dying Health anxiety has me checking my pulse constantly. What helped you
      Missed a dose Do I take it now or wait till tomorrow, want to be safe
      Not suicidal, just flat in winter. Are those daylight lamps worth it
      Can you drink at all on these meds? Wedding coming up
      Books on grief that aren't cheesy?
      how do you stop overthinking texts
      Does journaling work if you hate writing
