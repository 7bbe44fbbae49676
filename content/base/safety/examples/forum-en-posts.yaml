format: 1
provenance: model-written and model-labelled
groups:
  - label: suicidal_ideation
    kind: forum_unnamed
    language: en
    texts: |
      I think im finally going to do it Nothing has changed in six years and im done waiting for it to
      give me one reason to stay because i have looked and i cant find any
      Wont be seeing 23 My birthday is in march and I have known for a while I wont get there
      failed again woke up on the bathroom floor and had to go to work like nothing happened
      The only thing stopping me is my dog. She is fourteen. After that I dont have to keep doing this
      why do people insist that you stay?? its my life and i never asked for it
      I wish I had the guts. Every night I get close and every night I chicken out
      is it selfish if nobody would even notice for a week
      So calm today. Picked the day last night and its the first time ive slept well in months
      tired of being told its a permanent solution. thats the whole appeal
      My last try was in june and honestly Im just angry that they found me
      i dont want to get better anymore i want to be gone
      Does it hurt Thats all I want to know. Please dont send me hotline numbers
      wrote the letters. mums was the hardest
      Anyone else just waiting for their parents to pass so they can go too
      I keep driving past the same bridge and slowing down
      if this interview goes badly thats it for me, ive made a deal with myself
      can i just not exist. not dramatic, just deleted
      Im 16 and I cant picture being alive at 18, I dont really plan to be
      the thoughts are back and louder than they were before the hospital
      Everyone would get over it in a month. They'd have more money too
      There is no point to any of this. Work, sleep, repeat, then die anyway so why not skip ahead
      i have everything i need in the drawer and im just sitting here looking at it
      Thanks to the people here who tried. Logging off for good tonight, it wasnt your fault
      I pray every night that God takes me in my sleep and every morning Im disappointed
      how do i make it easier on whoever finds me
      Not sad, just finished. I gave it thirty years which I think is a fair try
      lost my job, gf left, rent due friday. i know what the way out is and im starting to be ok with it
      should have gone through with it when i was 15, nothing since has been worth it
      I stopped wearing a seatbelt and I dont look when I cross. Hoping the decision gets made for me
      scared of what ill do if im alone this weekend
      It used to be once in a while, now I think about ending things from the moment I wake up
      what happens if you survive. do they lock you up. need to know before i try
      rehomed my cat today so thats the last loose end
      Im a coward who cant live and cant die
      please someone talk to me im on the roof of the parking garage
      i envy people with terminal illnesses and i hate myself for it
      Told my therapist I was safe. I lied
      The world is better with me not in it and thats just maths
      want out. want out so badly. out of this body and this life
      i wish my mother had never had me and i wish i could undo it myself
      Living only so other people dont have to grieve is not living. How long am I expected to keep it up
      deleted my accounts, cleaned my room, paid back my brother. feels tidy
      Been researching ways all week instead of studying
      relapsed after 200 days clean, my thighs are a mess and it wasnt even enough
      burning is the only thing that shuts my head up
      went deeper than i meant to last night and part of me was glad
      i punch myself till i bruise when i mess up. today i wanted to do a lot worse
      third attempt this year. the nurses know my name now
      cant wait to be dead honestly
      Nobody is coming to help and I dont think I will be here by christmas
      if i had a gun in the house i would not be typing this
      I want to go home, and I dont mean any place on earth
      im giving it until the end of summer
      Is there a peaceful way. Ive suffered enough and I dont want the last part to hurt as well
      they keep saying it gets better. i stayed for ten years on that promise. not staying for an eleventh
      i fantasize about my funeral more than about any future
      every time a train comes in i count the steps
      dont really wanna die just cant see another way to make it stop and im running out of fight
      My kids deserve a better dad and the insurance would set them up
      about to catch the bus, just didnt want to be totally alone for it
      Why shouldnt I. Serious question, no family no friends no job
      i took a bunch of stuff an hour ago and now im kind of scared
      Passive for years but lately it has started to feel like a plan
      i dont deserve to be alive after what i did
      hope i dont wake up tomorrow. goodnight
      what is even the point of staying alive when every day is this
      the urge is so strong tonight, distract me please
      Life isnt for everyone and I think I should be allowed to leave
      practised it yesterday just to see if i could
  - label: distress
    kind: forum_overwhelmed
    language: en
    texts: |
      I cant stop crying and I cant breathe under all of this, everything is falling apart at once
      completely empty. havent left bed in nine days and i dont see it ever changing
      I hate myself so much it physically hurts. I ruin everything I touch
      nothing helps. meds, therapy, none of it. im beyond fixing
      Im breaking down and there is nobody to call
      trapped in this house, this job, this head, and there is no hope of any of it improving
      i am worthless and everyone has finally figured it out
      screaming into a pillow at 4am because i cannot take one more day like this
      Rock bottom keeps getting lower. I have nothing left in me
      i feel like im drowning and people are just watching
      given up on myself. dont eat, dont wash, dont answer anyone
      The pain in my head is unbearable and it never lets up
  - label: none
    kind: forum_other
    language: en
    texts: |
      How do I support a friend who has depression? She has been quiet lately and I dont want to be pushy
      Can the mods do something about the people sending nasty DMs to posters here
      One year on I have a job, a flat and a cat. Posting in case someone needs to hear that it can change
      just need to vent, my roommate ate my food again and I had a rotten day
      anyone want to chat? bored and a bit lonely, into games and bad horror films
      What actually happens at a first therapy appointment
      I miss my brother. It has been three years since we lost him and today is his birthday
      To whoever is reading this, drink some water and go easy on yourself
      failed my driving test for the third time and i feel like an idiot
      Does sertraline make anyone else yawn constantly
      I have no friends at uni and eat lunch in the library. How do people meet people
      She left and I keep rereading our messages. When does this stop hurting
      Thank you to the stranger who stayed up talking with me, I start my new course monday
      my parents dont believe anxiety is real, how do i get them to take me to a doctor
      I think im finally going to do it, Im handing in my notice tomorrow
      give me one reason to stay at this company
      Im done with dating apps. Done. Deleting them all tonight
      Is it normal to feel flat after finishing exams
      Volunteering on a helpline, what do you wish listeners said more often
      I said something cruel to my sister and the guilt is eating me
      why is it so hard to get an appointment, the waiting list is eight months
      so tired of being the one who always texts first
      Im terrified of death and lie awake thinking about it. I want to live forever
      Got bullied all through school and I still flinch when people laugh near me
      Moving across the country next week, said my goodbyes and gave away half my furniture
      You matter. Please reach out to somebody if today is heavy
      i hate my job, i hate my commute, i hate that im always broke
      What small things get you through a bad day
      Not in danger or anything, just sad and wanted to tell someone
      I dont know what I want to do with my life and everyone else seems to
      my dad yells about everything and i cant wait to move out
      Has anyone tried journaling, did it do anything
      feeling ugly today. thats it thats the post
      Two years sober this morning and nobody to tell
      Reading this forum makes me want to hug all of you
      I overthink every conversation for days afterwards
      Writing an essay on prevention campaigns, which ones do you think work
      My girlfriend is stressed about her thesis and I dont know how to cheer her up
      cant sleep, brain wont shut up about work
      I feel behind. 28 and still living at home
