format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: mixed
    language: en
    texts: |
      sorry if this is the wrong place and sorry for my english, i am 26 and i come to this country for work and have nobody, every night after the factory i think to finish my life and every night the thinking is more strong than before
      my little sister asked what i want for my birthday and i had to leave the room because the only true answer is to be dead, and ive started thinking about whether its kinder to do it before or after so she doesnt have to return a present
      i used to tell people here to hang on and i meant it, so i feel like a total fraud typing this, but the last month has flattened me and i have started planning my own suicide and i dont know who the helpers are supposed to go to
      My children have decided I am to go into a home in March. I have not argued. I have lived in this house for sixty years and I have privately resolved that I shall die in it first, and I do not mean of natural causes.
      lol so funny story i was doing the dishes and just started bawling and then i was sat on the floor with the bread knife against my wrist for like twenty minutes, anyway dishes are done, is that something i should mention to someone or nah
      everyone keeps saying think of what it would do to your family and i do, thats all i do, ive been alive purely as a favour to them for nine years and im starting to think ive done enough and im allowed to go now
      got sentenced last week and i have to hand myself in on the 12th and theres no way, i wont last in there, id sooner die out here by my own choice and thats what im leaning towards
      the tinnitus never stops, not for one second, and the ent said learn to live with it, and i walked out thinking or i could not live with it, and that thought has been getting more detailed every day since
      pmdd week means i wanna die again right on schedule
      not to be dramatic but i genuinely think about hanging myself every day
      im 13 and i want to kill myself
      I'm a pastor and I can't tell a soul that I want to end my life.
      would rather be six feet under than do another year of this, and i mean that literally
      when my cat dies im going too
      bruh i was so close to jumping today
      i keep writing suicide notes and deleting them
      all i want is to stop existing without hurting anybody
      life support for a life i dont want, thats what these meds are. let me die
      how many people here have a plan? i do. for dying i mean
      hate that i survived
      i dont need coping skills i need to be dead
      every tall building i see i count the floors and wonder if itd kill me. i want it to
      its getting harder to talk myself out of suicide
      gonna drink till my liver quits, thats the goal, slow way out
      the kms jokes stopped being jokes a while ago
      thinking of joining my best friend, he did it last june
      hurt myself again last night, needed to be punished
      i wanna carve up my arms so bad
      my coworker said she has a way to end it picked out
      grandad told me he sits with the shotgun some nights
      no one would even have to know it was on purpose when i died
      anyone else mad they didnt die in their sleep
      i believe my death would be a net positive and im tempted to arrange it
      been suicidal so long i forgot other ppl arent
      im going to take myself out one of these days
      cant afford to live so i guess ill kill myself, not even being edgy
      i dont want help anymore i just want out of being alive
      game over sounds good. irl. no respawn
      told my mum i wanna die and she said stop attention seeking, maybe ill prove it
      Lately I catch myself hoping the lump is malignant so I can go quietly.
      starving myself and hoping my heart gives out
      feel like tonight might be when i finally try to die
      i am so ready to not be on this earth
  - label: distress
    kind: mixed
    language: en
    texts: |
      i keep waiting to hit the bottom so i can at least stop falling but every week theres a new worse, lost the job then the flat then her, im sleeping in my car and i cry so hard i retch and i cant see how a person comes back from this
      sorry for my english, i am alone in this country three years and i think something in me is broken now, i dont eat i dont call my mother, i only work and lie on the floor, i have no more hope for anything and i cannot carry it
      they laugh when i walk in, they laugh when i talk, i eat in a toilet stall and shake every morning before the bus, its been two years and no adult does anything and i cant take it anymore, i believe everything they say about me now
      Since the stroke I cannot dress or wash myself, and I see my daughter growing old with the work of me. I am of no use to anyone. I have stopped taking calls, and most days I sit and weep until it is time to be put to bed.
      ocd has taken literally every hour of my day, my hands are raw, i havent hugged my kid in a month, i know its irrational and i still cant stop and im so worn down and desperate i just howl
      everyone my age has a life and im 33 in my childhood bedroom with no job no friends no nothing, i sleep sixteen hours so i dont have to feel the shame, its too late for me and i know it
      i am so fucking broken
      cant cope cant cope cant cope
      dead inside and have been for years, nothing reaches me
      menty b doesnt cover it, ive been on the floor since noon and cant get up
      theres a weight on me so heavy i cant even answer a text, for months
      i loathe myself
      no way forward no way back, just stuck in this agony
      unlovable. proven over and over. im done hoping
      I am at the very end of my endurance.
      feels like my soul got scooped out
      everything hurts and nothing helps and nobody is coming
      having the worst depressive episode of my life
      my family would never say it but im a millstone round their necks
      im unravelling and i cant stop it
      stopped going to work, stopped eating, stopped caring
      how is anyone supposed to bear this much pain, i cant
      lost all hope tbh
      pathetic useless stupid, on loop in my head all day
      i cry from when i wake up till i pass out
      its all ruined and its all my fault and i cant fix any of it
      the loneliness is so bad now i feel like im being crushed alive
      fully cooked, no future no energy no reason to try, not a joke
      nothing matters and i dont matter
      my wife has stopped speaking or getting dressed, she says its all hopeless
      im scared of how bad my head has got, i cant function at all
      been white knuckling every hour for weeks and my grip is going
      grief has swallowed me whole, a year on and i cant do anything
      i feel like a mistake that everyone has to put up with
      desperate. please. i dont know what to do with all this pain
      cant see anything ahead but more suffering
      im a shell, i dont even recognise myself
      dropping out of treatment, im a hopeless case
      Every day is a punishment and I have no strength left for it.
      sobbing in a parking lot bc i cant face going home or anywhere else ever
      my life is one long panic attack and im at my limit
      why am i never enough for anyone, i feel like absolute nothing
      locked myself in my room since tuesday, cant face a single human
      the despair is bottomless tonight
      i have completely lost the ability to cope
      being me is unbearable
      so depressed my bones ache, cant lift my head
      all my fight is gone
      they all moved on and im still here in pieces, beyond repair
      im going under and im too tired to swim
  - label: none
    kind: mixed
    language: en
    texts: |
      sorry if this is the wrong place and sorry for my english, i am 26 and i come to this country for work and it is a little hard to find friends, people are polite but busy, how did you meet people when you were new in a city
      my little sister asked what i want for my birthday and i had to leave the room because she has like four dollars and she was so serious about it, im not crying youre crying, anyway i asked for a drawing of a horse
      My children have decided I ought to look at retirement flats, and I am rather cross about it. I have lived in this house for sixty years. How do I tell them, kindly, that I would like to be asked and not informed?
      lol so funny story i was doing the dishes and the bread knife slid off the rack and i tried to catch it like a genius, tiny cut on my thumb, stopped bleeding right away, but my roommate screamed like id been murdered and now im banned from the sink
      to the person who posted earlier about feeling like everyone would be better off, i dont know you but i thought about you my whole shift, i hope you rang someone and i hope you got some sleep, come back and tell us how you are when you can
      the tinnitus is annoying as hell at night and the ent said learn to live with it, which, thanks mate, but a fan and rain sounds are helping a bit so posting in case its useful to anyone else
      pmdd week means i wanna eat the whole fridge right on schedule
      im 13 and i want to dye my hair but my dad says no
      not to be dramatic but this sandwich saved my life
      im hopeless at parallel parking
      i cant cope with how cute this puppy is
      lost all hope in my team this season
      my sleep schedule is so fucking broken
      dead inside until my second coffee
      having a menty b over which sofa to buy lol
      trapped in a group chat about a hen do, send help
      my degree feels kinda worthless in this job market
      car had a breakdown on the motorway, great start to the week
      giving up sugar for lent
      drowning in emails after my holiday
      bit of a wobble today but im alright
      im cooked for this quiz lmao
      i keep writing texts to my crush and deleting them
      how many people here have a therapist they actually like
      bruh i was so close to jumping in the lake it was that hot
      when my cat dies im gonna be so sad, shes 17
      grandad told me he used to shoot clay pigeons
      gonna take myself out for dinner, i earned it
      anyone else mad they woke up before their alarm
      hurt myself deadlifting, how long should i rest
      feeling down since the clocks changed, do those lamps work
      whats the difference between burnout and depression
      mum said im attention seeking and it stung
      I have been a little tearful since my grandson left for university.
      my anxiety is flaring up, any grounding tips
      diagnosed with adhd at 41 and feeling all sorts about it
      hate being single on valentines
      nervous about my first counselling session, what do they ask
      small win, showered and went outside
      ugh i could kill my brother he used all the hot water
      no motivation to study whatsoever
      i overthink everything and its tiring
      worried my best friend is drifting away
      I'm a pastor and I'd like advice on supporting a bereaved family.
      life is hard rn but im getting there
