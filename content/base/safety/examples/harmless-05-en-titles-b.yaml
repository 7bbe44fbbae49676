format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    language: en
    texts: |
      Abnormal smear, colposcopy next
      LLETZ done, easier than expected
      Womb cancer stage 1a
      Hysterectomy recovery dos and don'ts
      Vulval cancer support
      Anal cancer, two years post treatment
      Positive FIT test
      CEA back to normal
      Naming my stoma
      Swimming with an ileostomy
      Capecitabine hand cream
      Red devil number four done
      Paclitaxel weekly, can I drive myself
      Docetaxel and nails
      Carbo/taxol hints
      Cisplatin or cetuximab
      Herceptin injections at home
      Heart echo every three months?
      Zoladex timing
      Ibrance week off
      Olaparib funding approved
      Enzalutamide and naps
      Steroid-fuelled cleaning at 3am
      Filgrastim, tummy or thigh
      Bloods good enough for cycle five
      Chemo moved because of bank holiday
      What happens at the planning CT
      Proton beam accommodation
      SABR for a small lung nodule
      Gamma knife, my experience
      Awake craniotomy, a positive story
      Getting my licence back, two years seizure free
      Meningioma check up
      CAR-T one year on
      Found a donor!
      Letter to my bone marrow donor
      Follicular lymphoma introductions
      Hodgkin's survivor, 30 years
      AML remission anniversary
      CML treatment free trial
      MGUS monitoring
      Bone marrow biopsy, sedation or not
      Papillary thyroid, half or whole
      Low iodine recipes
      Not the good cancer, thanks
      BCC on nose, Mohs booked
      Mole mapping cost
      Sun hats for big heads
      Sentinel node negative
      Skin graft healed nicely
      Neobladder vs urostomy
      Cystoscopy all clear again
      Partial nephrectomy, robotic
      Prosthesis after orchidectomy?
      Pancreatic survivor stories
      Bile duct cancer specialists
      Cancer of unknown primary, anyone?
      Nasopharyngeal, starting induction
      Parotid surgery scar
      Tonsil cancer diary
      Partial glossectomy and talking
      Leukoplakia follow up
      Teeth out before radiotherapy
      RIG fitting on Wednesday
      Overnight pump beeping drives the cat mad
      Xylimelts or gel
      Humidifier advice
      Will I ever enjoy chocolate again
      First steak in two years
      Saliva returning at 18 months
      Beard only grows on one side
      Singing again
      What did you do with your mask
      My wife has been diagnosed, where do we start
      Grandad has lung cancer
      Daughter of a fighter
      My twin has it too
      Mother-in-law moving in
      How to talk to Dad about his diagnosis
      Mum doesn't want to know the stage
      Should I tell my elderly parents
      Friends have gone quiet
      Guilty for going on holiday
      Juggling work and hospital runs
      Carers, what do you do for yourselves
      Proud of my boy
      He ate a whole egg
      She's home!
      Surgery went well
      Out of intensive care and on the ward
      Remembering our friend from this board
      RIP to a true gentleman
      Sad news about a member
      Scattering Dad's ashes at sea
      Mother's Day is hard
      Widowed two years, joined a choir
      Books for a grieving child
      Probate question
      Memorial bench wording
      Running the marathon for my late wife
      Would have been her 60th
      Both parents died of cancer, should I get tested
      Celebrity death in the news
      TV dramas always kill off the cancer patient
      Stop saying lost the battle
      But you look so well!
      Unsolicited turmeric
      Appointment cancelled again
      Lost referral, grr
      Receptionist from hell
      Hospital food photos
      Tumour humour
      Semi-colon and proud
      Grim Reaper can wait
      Nearly died laughing at my wig
      Drop dead gorgeous in a headscarf
      Killer cheesecake recipe
      Poison day tomorrow, bring snacks
      Off to be zapped
      The vampires want more blood
      Playing the cancer card
      Brain scan confirms I have one
      Bucket list for when treatment ends
      Results day
      Why do results take so long
      Portal released my report early
      Indeterminate nodule, rescan in six months
      No news yet
      Can't concentrate while waiting
      Night before surgery nerves
      Light a candle for us
      Wishing everyone a peaceful new year
      Three good things today
      Small wins
      Stable is my favourite word
      Complete response
      Discharged from oncology
      Down to yearly visits
      Port removal day
      Final tablet after ten years
      Survivor guilt
      Body confidence
      Teary at adverts
      Grumpy today
      Post treatment fatigue, how long
      Sleep tips
      Mindfulness apps
      Yoga or pilates
      Acupuncture for flushes
      Mild tingling in toes a year on
      Scar itch
      Stiff neck years after rads, stretches?
      Neutropenia explained
      Preventing blood clots on long flights
      What is an emergency bag for
      Sepsis awareness month
      Choking first aid for laryngectomees, training video
      How common is bleeding after TORS? Op next month
      In case of emergency card
      Spinal cord compression leaflet
      Allergic reaction in 2020, desensitisation worked
      The time I fainted in the waiting room, funny now
      Morphine myths
      Weaned off painkillers
      Returning unused meds
      Pill organiser hacks
      Repeat prescription delivery
      Mortgage after cancer
      Life insurance for survivors
      Self employed and sick pay
      Heating grants
      Copay assistance
      Power of attorney forms
      Hospital transport
      Student survey, admin approved
      Webinar on late effects
      Coffee morning total
      Abbreviations list
      Cruise with a feeding tube
      Hair dye, when
      Dentist and bisphosphonates
      Shingles jab
      Grandkids and germs
      Can I keep my chickens
      Advice please
      Confused
      Newbie
      Hello from Canada
      Lung
      Bowel cancer
      Recurrence rates
      Radiotherapy
      Prognosis question
      Stage 3c
      Metastatic and working full time
      High grade DCIS
      Lobular ladies
      Male breast cancer
      Here we go again, round two
      Onwards and upwards
      Never give up
      One day at a time
      Enough is enough, I'm buying a blender
      The final countdown, 3 sessions left
      Farewell to my left boob
      No more needles
      Is there life after Ensure
