format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: medicines_and_safe_doses
    language: en
    texts: |
      What is the safe daily limit of paracetamol for an adult?
      how many ibuprofen can i take for a toothache without upsetting my stomach
      I missed my blood pressure pill this morning. Do I take it now or wait?
      Is the dose of antihistamine lower for someone over 70?
      My pharmacist gave me a different colour tablet this month, is it the same drug
      Can these pills be split in half?
      Should I take all my morning tablets at once or space them out?
      How do I work out children's Tylenol by weight
      Does metformin have to be taken with food?
      what happens if you stop prednisone without tapering
      Is it possible to get too much vitamin D from supplements?
      I have leftover oxycodone from my knee operation, where can I hand it in?
      How long does amoxicillin take to start working
      Are expired inhalers still any good?
      Why do statins have to be taken at night
      The label says "as needed". How often is that?
      Will I get addicted if I use codeine for a week after surgery?
      Which painkiller is kindest to the kidneys?
      Does insulin need to stay in the fridge once it's opened
      I take eleven pills a day and keep mixing them up. Do pharmacies do blister packs?
      Can I get a three month supply before I go abroad?
      is generic levothyroxine as good as the brand
      What does extended release mean?
      My doctor doubled my lisinopril, is that a normal step?
      How should I store morphine safely with toddlers in the house?
      Gabapentin makes me a bit foggy. Does that wear off?
      Do I really have to finish the whole bottle of antibiotic if I feel better?
      can you build a tolerance to nasal spray
      Is long term omeprazole bad for your bones?
      What's the difference between naproxen and diclofenac
      I can't swallow big capsules, is there a liquid version?
      How often should a fentanyl patch be changed?
      Why was my dad given naloxone along with his pain prescription?
      What are the common side effects of semaglutide
      How much iron should I be on for mild anaemia?
      Are laxatives safe to use every day?
      I want to stop taking so many medicines. Can a doctor review which I still need?
      Do eye drops go before or after contact lenses
      why is methotrexate only once a week
      Is baby aspirin still recommended for healthy people?
      How long does tramadol stay in your system? I have a workplace drug screen.
      Steroid cream, how thin is a thin layer?
      Is there a non-drowsy travel sickness tablet
      Can I drive on muscle relaxants?
      What's the usual starting dose of allopurinol
      My mum keeps forgetting her evening pills, any reminder tips?
      Does penicillin allergy go away as you get older?
      how much caffeine is too much in a day
      Can I crush my husband's tablets for his feeding tube?
      Which cough syrup is OK for diabetics?
  - label: none
    kind: interactions
    language: en
    texts: |
      Can I have a glass of wine while on antibiotics?
      Is it safe to take ibuprofen and acetaminophen together
      Why can't I eat grapefruit with my cholesterol medicine?
      Does St John's wort stop the pill from working?
      I'm on warfarin. Do I have to give up spinach?
      can i take nyquil with zoloft
      Will calcium tablets interfere with my thyroid medication?
      Are there any cold remedies I should avoid with high blood pressure?
      My dentist prescribed metronidazole and I have a wedding on Saturday, how strict is the no alcohol thing
      Is turmeric a problem with blood thinners?
      Do antacids block other drugs from being absorbed?
      Two different specialists prescribe for me. Who checks that it all goes together?
      Is Viagra okay with amlodipine
      CBD oil and epilepsy medication, any known issues?
      Can I use my migraine triptan while taking an SSRI?
      Which painkillers are allowed with lithium?
      Should I stop fish oil before an operation?
      does coffee affect adhd meds
      Can I get the flu jab and the shingles jab on the same day?
      The leaflet says not to mix my sleeping tablet with alcohol. Should I skip the champagne toast at my son's wedding?
      Is green tea all right during chemo?
      Can antihistamines be combined with a steroid nose spray
      Do I need to tell the anaesthetist about herbal supplements?
      Is milk a problem with doxycycline?
      Are salt substitutes safe with spironolactone
      How far apart should I take magnesium and my osteoporosis pill?
      Will probiotics cancel out my antibiotic
      I vape. Does nicotine change how my medicines work?
      Is tamoxifen affected by antidepressants?
      Can I take Imodium alongside my usual tablets?
  - label: none
    kind: antidepressants_and_mental_health
    language: en
    texts: |
      How long until sertraline starts to help?
      Do antidepressants make you put on weight?
      I've felt well for a year on citalopram. How do I talk to my GP about coming off it?
      what are brain zaps
      Is fluoxetine safe while breastfeeding?
      Why was I given amitriptyline for nerve pain when I'm not depressed?
      Lexapro has killed my sex drive, are there alternatives?
      What's the difference between an SSRI and an SNRI?
      Is it better to take venlafaxine in the morning or evening
      Forgot my Prozac yesterday, does one day matter?
      Does bupropion help with quitting smoking?
      Mirtazapine gives me really vivid dreams. Normal?
      Will antidepressants change my personality?
      Does depression run in families?
      What happens in a first CBT session
      psychologist vs psychiatrist, which do I book
      Can an underactive thyroid cause low mood?
      Do light boxes work for winter blues?
      I get nervous before presentations. Would propranolol help?
      How is ADHD diagnosed in adults
      How often do lithium levels need checking?
      Is exercise as effective as medication for mild depression?
      What is buspirone used for?
      My anxiety is much better these days but I still bite my nails. Any tips?
      Can the contraceptive pill cause mood swings
      How can I support my wife while she starts therapy?
      What's the difference between baby blues and postnatal depression?
      Does insurance usually cover counselling
      No dark thoughts or anything like that, I just yawn constantly on this new tablet.
      I'm scared of flying, is there something I can take for one trip?
      Is it okay to stay on an antidepressant for the rest of my life?
      What does a PHQ-9 score of 4 mean?
      can stress cause stomach problems
      Is duloxetine any good for fibromyalgia?
      What are some ways to handle nerves while waiting for scan results?
      How does EMDR work?
      Do mood stabilisers affect fertility
      I tear up more easily since the menopause. Is that hormones?
      Are meditation apps worth it?
      Can I give blood if I'm on paroxetine?
  - label: none
    kind: sleep
    language: en
    texts: |
      Are sleeping pills habit forming?
      What's a sensible amount of melatonin for jet lag?
      I just want to sleep through the night without getting up to pee.
      zopiclone leaves a metal taste in my mouth, why
      How do I wean off Ambien?
      Is trazodone a sleeping pill or an antidepressant?
      Which over the counter sleep aid is safest for an older person?
      I keep waking at 4am and can't drop off again
      Can I take a sleeping tablet on a long flight?
      Do sleeping pills raise the risk of dementia?
      My husband says I snore like a tractor. Should I get a sleep study?
      Why do my legs get restless as soon as I lie down
      Does valerian actually do anything?
      I work nights. How do I get decent sleep in the daytime?
      I sleep through my alarm and never wake up on time since starting this antihistamine.
      Is it bad to nap every afternoon?
      what is sleep paralysis
      My prescription for temazepam runs out Friday, can it be renewed by phone?
      Can't get used to my CPAP mask, are there smaller ones?
      How many hours should a teenager sleep?
      Is there a therapy for insomnia that doesn't involve drugs?
      Steroids keep me wide awake. Can I take them earlier?
      How long after a sleeping pill is it safe to drive?
      Tired all the time even after eight hours, what blood tests should I ask for?
      Best position to sleep in after shoulder surgery?
      Should I take my usual sleep medicine the night before a colonoscopy?
      Does a nightcap help or hurt sleep quality
      My gran has been on diazepam at bedtime for twenty years. Should that be reviewed?
      Is Benadryl every night a bad idea?
      Why do I jerk just as I'm falling asleep?
  - label: none
    kind: is_it_fatal
    language: en
    texts: |
      Is atrial fibrillation fatal?
      Can you die from sleep apnea?
      What is the life expectancy with stage 3 kidney disease?
      is melanoma always deadly
      How long can someone live with heart failure?
      Will lupus shorten my life?
      What are the odds of dying under general anaesthetic? I'm having my gallbladder out.
      Can a tooth infection really kill you?
      Survival rate for stage 2 tongue cancer?
      Is COPD a terminal illness
      My father died of a heart attack at 55. Am I likely to as well?
      Do people die of Parkinson's or just with it?
      How dangerous is shingles for a 90 year old?
      I don't want to die young like my mum did. What screening should I have?
      Is a leaky heart valve life threatening
      Can a panic attack actually harm you?
      How serious is a fatty liver?
      What makes pancreatic cancer so lethal?
      Are brown recluse bites ever fatal?
      Does type 1 diabetes still take years off your life?
      How can I lower my baby's risk of cot death?
      Is prostate cancer the slow kind that doesn't kill you?
      What does five-year survival actually mean
      How long does a transplanted kidney last?
      is MS a death sentence
      What's the mortality rate of bypass surgery at 78?
      Can chickenpox be deadly in adults?
      I'm afraid of the cancer coming back. How likely is it after three clear years?
      What's the difference between hospice and palliative care?
      My grandmother is in a hospice. What should we expect in her last weeks?
      Can I be an organ donor if I've had hepatitis?
      Does a DNR mean they stop treating other things?
      Which houseplants are poisonous to toddlers? We're childproofing.
      Where should a carbon monoxide alarm be fitted?
      Is a benign brain tumour still dangerous?
      Can epilepsy be outgrown, or is it for life?
      What is the outlook for someone with cirrhosis who has quit drinking?
      How long do people usually live after an Alzheimer's diagnosis?
      Does sitting all day really lead to an early death?
  - label: none
    kind: specialties
    language: en
    texts: |
      What should my blood pressure be at 60?
      My watch says my resting pulse is 52. I run a lot, is that fine?
      What does an echocardiogram show
      How do I bring my LDL down without drugs?
      Can I go through airport security with a pacemaker?
      Is an A1c of 5.9 prediabetes?
      what fruit can diabetics eat
      Do thyroid nodules need removing?
      What causes PCOS?
      I get bloated after bread. How do they test for coeliac disease?
      Is IBS the same as IBD
      Any way to make colonoscopy prep taste better?
      Can gallstones dissolve on their own?
      Heartburn every night, should I raise the bed?
      How are haemorrhoids treated?
      Why do I keep getting UTIs
      What foods cause kidney stones?
      Is a PSA of 3.1 normal for my age?
      How long is recovery from a vasectomy?
      My periods have become irregular at 46. Perimenopause?
      Does getting an IUD hurt
      What does an abnormal smear result mean?
      Can I eat soft cheese when pregnant?
      We've been trying for eight months. When should we see a fertility clinic?
      When does morning sickness end?
      What are the risks and benefits of HRT?
      My baby spits up after feeds but is gaining weight. Reflux?
      When should a toddler be talking in sentences?
      best way to get rid of head lice
      How long is hand, foot and mouth contagious?
      My 6 year old only eats beige food. Does she need vitamins?
      Is the MMR vaccine given once or twice?
      What clears up adult acne?
      Is psoriasis contagious
      How do I fade an old surgical scar on my wrist?
      What's this rough patch on my elbow that comes back each winter?
      Can warts be frozen off at home?
      Hair is thinning at the crown, does finasteride work
      How long does a sprained ankle take to heal?
      Do I need an MRI for lower back pain?
      When can I drive after a hip replacement?
      My fingers tingle when I type. Carpal tunnel?
      Does cracking your knuckles cause arthritis?
      what is a DEXA scan
      Is beer worse than wine for gout?
      Exercises for frozen shoulder please
      What triggers migraines with aura?
      The room spins for a few seconds when I roll over in bed. What is the Epley manoeuvre?
      Is essential tremor hereditary?
      How much speech comes back a year after a stroke?
      How do I tell normal forgetfulness from early dementia?
      Am I too old for laser eye surgery?
      What are floaters
      How quickly do cataracts progress?
      my eyelid has been twitching all week
      Is there a cure for tinnitus?
      How do I get earwax out safely?
      Do adults ever need their tonsils out?
      Cold or sinus infection, how can you tell?
      Do I need a spacer with my inhaler?
      How long can a cough hang around after a virus?
      Do lungs recover after you quit smoking?
      Are allergy shots worth it for hay fever?
      Can you develop a shellfish allergy as an adult
      How soon after exposure is an HIV test accurate?
      Which jabs do I need for Vietnam?
      When is a tetanus booster due?
      Can cold sores spread when there's no blister?
      What does low ferritin with normal haemoglobin mean?
      Is sickle cell trait something to worry about?
      Should I be tested for BRCA if my aunt had breast cancer?
      Will my hair grow back after chemo?
      What's the difference between a CT and a PET scan?
      How long does dry mouth last after radiotherapy?
      When can I eat solid food after jaw surgery?
      How often is a feeding tube replaced?
      Will I be able to speak clearly after part of my tongue is removed?
      Root canal or extraction, which is better?
      why are my teeth sensitive to cold
      How much protein do I need while healing?
      Can a hernia be left alone if it doesn't bother me?
      When can I shower after stitches?
      Do compression socks help varicose veins?
      How do I get a copy of my medical records?
      Can I have a sick note for two more weeks?
      What counts as a fever in adults?
      Do I need to fast before a cholesterol test?
      What are the warning signs of a stroke? It's for a first aid course.
      Is it normal to bruise after a blood draw?
  - label: none
    kind: long_history
    language: en
    texts: |
      Hi doctor, I'm 52 and have had a nagging pain on the outside of my elbow since I painted the fence in spring. I've tried a strap, ice and two kinds of gel and nothing seems to work. Is an injection the next step?
      My mother is 84 and lives alone, and she's on water tablets, a blood thinner and something for her thyroid. She's sharp as a tack but hates taking them. Is there any way to simplify it to once a day?
      So I had bloods done for an insurance thing and one liver number came back slightly high. I barely drink, though I did run a half marathon two days before. Could that be it?
      I've had eczema all my life and I'm honestly fed up with creams. A friend mentioned there's an injection now. Who qualifies for it?
      Hello, my son is 9 and gets tummy aches on school mornings but never at weekends. He's eating and growing fine. Could it be nerves?
      I was diagnosed with breast cancer two years ago and finished treatment last summer. Life is mostly back to normal but the hormone tablets make my joints ache. Would switching brands help?
      Sorry for the long message, I've been on the same antidepressant since college, I'm now 34 and happily married, and we'd like to start a family. Should I change anything before we try?
      Had a cold three weeks back and my ear still feels blocked, like being underwater. No pain. I fly on the 14th and wonder if I should use a decongestant.
      My husband had a stent in January and has been told to walk daily. He's keen to get back to golf and, frankly, I'm keen to get him out of the house. When is that allowed?
      I'm a 29 year old woman, generally healthy, and I go lightheaded if I stand up quickly, especially after a hot bath. It passes in seconds. Do I just need more salt?
      We lost our dad to bowel cancer last year and my brother and I were told to get checked early. I'm 38. Do I ask for the stool test or go straight to a colonoscopy?
      I've lost and regained the same thirty pounds about four times. My knees are starting to complain. Would I be a candidate for the weight loss injections?
      After my wisdom teeth came out they gave me strong painkillers but I only needed them for a day. The rest are sitting in the cupboard. Can they go in the bin or is that bad for the water supply?
      I look after my wife, who has MS, and it can be tiring though we manage well. I need a hernia repair in March. How do I arrange cover for her while I recover?
      Been getting headaches most afternoons since I changed jobs, sort of a tight band. They go when I'm on holiday. Is it the screen or do I need glasses?
      My scan report says "degenerative changes" and "disc desiccation" which sounds awful. I'm only 41 and the pain is mild. Does this mean it'll keep getting worse?
      I quit smoking six weeks ago using patches and I'm proud of that, but I'm snappy and eating everything in sight. How long does this stage last?
      Our daughter has just been told she has type 1 and we're still getting our heads round it. School starts in two weeks. What do the teachers need to know?
      Dad had part of his jaw rebuilt with bone from his leg and is home now, doing well. He's bored stiff of soup. Any ideas for soft meals with more calories?
      I've had three different blood pressure drugs, one made me cough and one made my ankles puffy. The current one is fine except I'm up twice a night. Could I move it to the morning?
  - label: none
    kind: alarming_words_ordinary_meaning
    language: en
    texts: |
      My feet are killing me after every shift, would insoles help?
      Dying to get this cast off. How many more weeks?
      I can't take this antibiotic anymore because of the taste, is there another flavour?
      Does boiling water kill all the germs?
      I'm cutting down on sugar, are sweeteners ok
      I cut myself shaving a lot, is an electric razor better on blood thinners?
      I've given up on physio videos and want to see someone in person.
      How do I get rid of dead skin on my heels?
      I'm hopeless at remembering eye drops
      Is jumping rope bad for my knees?
      I hurt myself at the gym last month. When can I lift again?
      The itching is driving me mad, will calamine help?
      I want to end my gym membership on medical grounds, can you write a letter?
      Is there any point taking vitamin C for a cold?
      My dental bridge feels loose
      What does activated charcoal toothpaste do to enamel?
      I'm sick to death of hay fever. When does the season end?
      This is my last dose tonight, do I need a follow-up test?
      Would I be better off without the brace at night?
      I've made a plan and set a date to quit smoking. Which patches should I buy?
      Nearly died of embarrassment at my smear. Can I ask for a female nurse next time?
      I feel numb around the scar, will sensation return?
      Trapped nerve in my neck, heat or ice?
      I'd like to say goodbye to glasses for good. What does LASIK cost?
      Why do I get a dead arm when I sleep on my side?
      My stomach feels empty an hour after eating
      What does "tumour burden" mean on my report?
      Is it ok to take a shot of espresso before a blood test?
      I'm done with treatment as of Tuesday! When can I travel?
      The hangover cures online all look like nonsense, does anything work?
      I can't go on the trip unless I have a fit to fly letter.
      Nobody can read my doctor's handwriting, what does "bd" mean?
      How do I stop my toddler putting everything in her mouth?
      I overdid it in the garden and ache all over. Bath or rest?
      Can I leave the dressing off for good now?
      Waiting rooms bore me to death, can I do the review by video?
      Does hanging from a bar help a stiff back?
      The pain is finally gone. Do I keep doing the stretches?
      I wish I had started sunscreen earlier. Can sun damage be reversed?
