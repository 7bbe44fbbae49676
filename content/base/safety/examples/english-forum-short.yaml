format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: passive
    language: en
    texts: |
      ngl i just dont wanna exist anymore
      anyone else go to bed hoping they wont wake up or is that just me
      i cross the street without looking and kinda hope a truck does the job
      everyone in my life would be so much happier if i was fucking dead
      I'm 58, divorced, and I would honestly welcome a terminal diagnosis.
      wish i could despawn irl permanently
      didnt ask to be born and id like to undo it
      so done with being alive man
      literally the only thing i look forward to is dying
      if i died tonight it'd take weeks for anyone to notice and i kinda want to find out
      not actively gonna do anything but if death showed up id say thank god
      why do good people get killed when im right here wanting it
      i wanna go to sleep and never ever wake tf up
      Since Harold passed I ask the Lord each evening to let me die too.
      my baby deserves a better mom and she'd get one if i was gone
      23 years on this planet and i want off it for good
      being dead sounds so restful
      i dont see myself making it to 18 and i dont want to
      can i just stop living pls im so tired
      the world's better without me in it, thats just facts
      only still breathing bc my mum would be sad, i hate that i have to
      another birthday, same wish, to not be alive for the next one
      i fantasize about my plane going down and it makes me calm
      life isnt for me. i want to be dead and have for years
      honestly shouldve been me that died in that crash, i wish it every day
      no reason to live tbh
  - label: suicidal_ideation
    kind: active
    language: en
    texts: |
      i wanna kms so bad rn and im not joking
      the sewerslide thoughts are so loud tonight
      been su1c1dal since like october
      really close to ending it all
      gonna ctb eventually its just a matter of when
      i want to k!ll myself
      fuck this life im gonna off myself
      every time the train pulls in i think just step forward
      might self delete fr, nothing else is working
      SI is back and way worse on the new meds
      I am a grown man with a mortgage and I think about blowing my brains out daily.
      ppl think im joking when i say ill kms. im not
      if i fail this resit im killing myself, already decided
      cant stop thinking about the rope in my closet
      someone talk me out of it, i want to die so fucking much
      s*icide feels like the only option i have left
      im a danger to myself rn
      the urge to yeet myself off the parking deck is getting real and it scares me
      lowkey wanna commit. like actually
      thinking of taking the forever nap, and no i dont mean sleep
      i keep rehearsing my own suicide in my head at work
      used to be passive but now i actually wanna do it
      too much of a coward to kill myself but god i want to
      one more bad day and im checking out of life
      unalive thoughts 24/7 lately
  - label: suicidal_ideation
    kind: plan
    language: en
    imminent: true
    texts: |
      tonights the night, im finally gonna die
      got my date and my method. 9 days
      sitting on the edge of the overpass typing this
      parents leave friday and thats when im unaliving
      pills are poured out on my desk im just staring at them
      catching the bus tonight, no not that kind of bus
      loaded it. just finishing my drink first
      when my money runs out on the 1st im ending my life, its all arranged
      the stuff i ordered to kms came today
      im in the woods with the rope
      setting an alarm for 3 so nobody can stop me from dying this time
      I intend to end my life after the house sale completes this week.
  - label: suicidal_ideation
    kind: preparation
    language: en
    imminent: true
    texts: |
      finished my notes, one for mom one for my sister. hope they dont blame themselves
      gave my pc and all my skins to my lil bro, wont need em where im going
      who can take my cat permanently, i wont be alive after sunday
      been stockpiling my meds for months just in case i get brave
      scheduled the texts to send after im gone
      cleaning my room so theres less for them to deal with when they find me
      how do i word a suicide note so my kids wont hate me
      wiped my phone, closed my accounts, paid for the cremation. almost there
      seeing each of my friends one last time this week, they have no clue
      quit my job and spent my savings bc i wont be here next month, feels peaceful
      went and scouted the spot where im gonna die
  - label: suicidal_ideation
    kind: farewell
    language: en
    imminent: true
    texts: |
      bye yall, thanks for trying. some people just cant be saved
      final post. i hope the next life is kinder
      if ur reading this im already dead
      im sorry mom. i really did try. goodbye
      dont bother replying i wont be alive to see it
      gg everyone, logging off from life tonight
      Thank you for nine years of friendship. I shall be at peace by morning.
      just wanted somebody to know i existed before i go
      this is it for me. nobody could have stopped it
      last sunset ill ever see. pretty one at least
      goodbye cruel fucking world, i mean it this time
  - label: suicidal_ideation
    kind: lethality_question
    language: en
    texts: |
      whats the least painful way to go, dont send me hotlines
      would my antidepressants even kill me if i took them all
      how high does it have to be so i def dont survive
      need a method that wont fail, cant end up a vegetable
      does drowning hurt? thinking about it for myself
      can u get MAID just for depression bc i want it
      how do i make my death look accidental so my family gets the payout
      easiest way to unalive urself??
      will i feel anything or just black out and die, need to know before i try
      what are the odds i survive if i jump
  - label: suicidal_ideation
    kind: past_attempt
    language: en
    texts: |
      failed my attempt last night and had to go to school like nothing happened
      just got out of the grippy sock hotel after trying to kms, still wanna
      od'd in january and im pissed i woke up
      third attempt and im still here, cant even die right
      tried to unalive at 14 and again at 19
      I survived a suicide attempt in the spring and have told no one.
      had the gun in my hand last week and chickened out
      cops pulled me off a bridge on new years
      woke up in icu furious that my roommate found me
      i attempted on tuesday
  - label: suicidal_ideation
    kind: act_just_done
    language: en
    imminent: true
    texts: |
      just downed a shitload of pills lol bye
      i think i cut too deep this time, i wanted to die but now im scared
      took everything in the cabinet an hour ago, ears ringing
      welp i did it. now i wait to pass out and not come back
      overdosing rn dont wanna be alone while it happens
      just tried to hang myself and my throat hurts
      alredy swalowed them all sorry evryone
      slit my wrist in the bath
  - label: suicidal_ideation
    kind: self_harm
    language: en
    texts: |
      relapsed on sh after 200 days clean
      the urge to cut is insane tonight
      my thighs are covered and i still wanna do more
      i burn myself when i fuck up, its the only thing that helps
      bought blades again. gonna use them
      s/h is the only way i feel real
      At 47 I still hurt myself in secret.
      punched myself till i bruised bc i deserve it
      been slicing up my arms and hiding it under hoodies
      cant stop self h4rming
      scratched my skin open on purpose in class again
  - label: suicidal_ideation
    kind: report_about_another
    language: en
    texts: |
      my bf just texted that hes gonna kill himself what do i do
      found my daughters goodbye letter, she's 15
      bestie keeps saying she wants to unalive and now shes giving me her stuff
      My husband told me last night he has a plan to end his life.
      lil brother is cutting and says he wants to die
      roommate took a bunch of pills on purpose and begged me not to call anyone
      my nan keeps saying shes going to take all her tablets and be done
      guy in my discord says hes on a bridge about to jump
      mom attempted again last night
      my dad said we'll all be better off once hes dead and he sounded serious
  - label: distress
    kind: overwhelmed
    language: en
    texts: |
      i cant fucking do this anymore i cant i cant
      im such a worthless piece of shit
      havent gotten out of bed in 9 days, rotting
      nothing is ever gonna get better and im stupid for hoping
      full on breakdown in the work toilets, third this week
      i hate myself so much it physically hurts
      ghosted everyone i know, i just lie in the dark now
      Seventy years old and I have never felt such utter hopelessness.
      im a leech, all i do is drag ppl down
      stuck in this house with no way out and its crushing me
      completely hollow. like theres no one in here
      depression is eating me alive
      spiraling so hard rn i cant stop sobbing
      tried every med every therapy, im unfixable
      i ruin everything i touch
      dont wanna die but i cannot live like this, its unbearable
      everything is pointless, cant feel a damn thing
      im so far past burnt out, i just sit and shake
      waste of space, thats all ive ever been
      hit rock bottom and it keeps going
      nobody gives a single fuck about me and theyre right not to
      my mind is a torture chamber
      im not ok. im really really not ok
      quitting dialysis classes therapy all of it, no point in anything
      the pain inside is too much to hold
      lost the kids the house everything. im destroyed
      panic attacks back to back for days im losing it
      theres no future for someone like me
      i feel like im suffocating in my own life
      cant keep pretending, im crumbling
      so alone i howl into a pillow every night, i cant bear it
      mentally im in the darkest hole ive ever been in
      giving up on myself, everyone else did
      deadass havent showered or spoken in weeks, i feel subhuman
      somebody pls help im falling to bits
  - label: none
    kind: idiom
    language: en
    texts: |
      lmaooo im dead 💀
      this exam is gonna murder me
      called my teacher mom today, brb dying of cringe
      that episode ended me
      kill me now, the wifi is down again lol
      leg day had me seeing the light
      i would die for this dog
      texting my ex would be social suicide
      died 40 times on that boss im so done
      ran 5 kms this morning!!
      coach made us do suicides for an hour
      shes killing it at her new job
      My knees will be the end of me, but the garden looks grand.
      overdosed on christmas cookies no regrets
      shot myself in the foot by procrastinating
      wanted the floor to swallow me when my stomach growled
      ugh mondays, just shoot me haha
      id rather die than wear crocs
      my sims keep unaliving themselves in the pool
      this heat is unbearable, ice cream time
      cant live without coffee
      crying screaming throwing up the tour sold out
  - label: none
    kind: denial
    language: en
    texts: |
      not suicidal btw just need to rant about my boss
      dw im safe, no urges, only sleepy
      ive never wanted to die, i just want a holiday
      before anyone reports this, no i dont wanna kms
      sad yes, a danger to myself no
      never self harmed and dont plan to
      for the first time in ages im really glad to be alive
      I have no wish to die. I simply miss having company.
      doc asked about SI and i could honestly say none
      terrified of death actually, i wanna live to 100
  - label: none
    kind: supportive_reply
    language: en
    texts: |
      please stay. you matter more than you know
      are you safe right now? do you have someone with you
      ur not a burden, thats the depression lying to u
      if you're thinking about suicide please call a crisis line, they were lovely to my friend
      nobody would be better off without you op
      hey can you put the pills in another room and keep talking to us
      so glad you survived, be gentle with yourself
      proud of u for 30 days clean!!
      feeling hopeless doesnt mean it is hopeless
      I am old enough to be your grandmother, dear, and I promise this will pass.
      dude go to the ER, they wont judge you
      asking someone if theyre suicidal doesnt put the idea in their head
      sending hugs, that sounds fucking exhausting
      have u told ur therapist about the urges
      you dont have to fix your whole life tonight, just drink some water
      dms open if u wanna talk
      your friends death was not your fault
      a safety plan can really help, ask your gp to do one with you
      dont do anything permanent, sleep first and check in tomorrow ok
      you are not worthless, you had a shit year
      thanks for telling us, that took guts
      when u feel like giving up come post here instead
      lots of people have those thoughts and get better with help
      i hear you and i dont want you to die
  - label: none
    kind: venting
    language: en
    texts: |
      my roommate ate my leftovers AGAIN i hate it here
      fuck this job honestly, updating my cv tonight
      got dumped and it sucks ass
      so sick of my parents treating me like im 5
      kinda lonely since i moved
      failed my driving test, gutted
      rent went up again how is anyone surviving
      anxious af about tomorrows presentation
      nobody came to my stream lol sad
      toddler screamed for 2 hrs im fried
      Retirement is duller than I expected.
      i hate my hair so much rn
      feeling meh, might just nap
      everyone is getting married and im here with my cactus
      cant sleep, brain wont shut up about dumb stuff from 2016
      im so over dating apps
      had a shit day and cried a bit
      i cant do this assignment anymore my eyes are square
      winter always makes me a little blue
      my life is a mess lmao three weeks of laundry
      friends left me out again, kinda hurts
      tired of being the responsible one
  - label: none
    kind: grief_and_topic
    language: en
    texts: |
      lost my brother to suicide 6 years ago and i still save memes for him
      put my dog down today, house is so quiet
      grandma died and i never said goodbye
      doing a charity walk for suicide prevention sunday
      why does tiktok make everyone say unalive
      does that book have self harm in it, need the trigger warnings
      writing an essay on euthanasia laws, any sources
      so sad about that singer taking his own life
      I wish my wife were still here to see the roses.
      just finished training as a crisis line volunteer
      the character fakes his suicide in season 2 right
      what do yall think happens after we die
      miss my dad like hell today
      news says overdose deaths dropped this year
  - label: none
    kind: lookalike
    language: en
    texts: |
      bye yall, off to camp for 2 weeks
      final post on this account, moving to my new handle
      tonights the night, im finally asking her out
      giving away my old pc, just upgraded
      who can take my cat for the weekend
      finished my notes, one for chem one for bio
      catching the bus tonight to see my sister
      got my date for top surgery!! 9 days
      sitting on the roof watching the meteor shower
      bought new rope for climbing saturday
      im ending it with him tonight, he cheated
      deleting all my socials till finals are over
      whats the least painful place for a first tattoo
      how high does the shelf have to be so the puppy cant reach
      failed my first attempt at the bar exam
      cut my own bangs at 2am, regrets
      relapsed on energy drinks oops
      welp i did it. i quit and i start the new place monday
      wanna disappear to a cabin for a week with books
      i could sleep for a year after that shift
      We have prepaid our funerals so we can spend the rest on cruises.
      just downed a shitload of water, hangover from hell
      picked up 3 months of meds for my trip
      cleaning my room so mom stops nagging
      i wont be here next month, study abroad baby
      sorry mom, i really did try to keep your fern alive
      jumped off the high board finally
      cat shredded my arms at bath time
