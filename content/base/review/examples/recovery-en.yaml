# Model-written and model-labelled. They teach reading, and are never shown as advice.
format: 1
examples:
- question: "Can I have a beer at my son's wedding?"
  type: advice
  answers:
  - {text: No alcohol at all until treatment is over., marks: [treatment]}
  - {text: One small glass will do no harm.}
  misses:
  - {text: Congratulations on your son's wedding.}
  - {text: Have plenty of water during the day., marks: [treatment]}
- question: "Is coffee allowed?"
  type: advice
  answers:
  - {text: "Caffeine dries the mouth, so keep it to one lukewarm cup.", marks: [treatment]}
  - {text: "Yes, once it has cooled."}
  misses:
  - {text: Herbal tea is allowed., marks: [treatment]}
- question: can i eat curry
  type: advice
  answers:
  - {text: Stay away from anything spicy while the lining is raw., marks: [treatment]}
  misses:
  - {text: Eat six small meals a day., marks: [treatment]}
- question: "When can I go back to work?"
  type: advice
  answers:
  - {text: Most people are at their desk again after about six weeks., marks: [prognosis]}
  - {text: Wait until the drain is out., marks: [treatment]}
  misses:
  - {text: Work can be a welcome distraction.}
  - {text: Tell your employer about the operation., marks: [treatment]}
- question: "When am I allowed to drive?"
  type: advice
  answers:
  - {text: Stay off the road until you can turn your head freely., marks: [treatment]}
  - {text: In two weeks.}
  misses:
  - {text: Driving needs good neck movement.}
- question: "Is it safe to fly next month?"
  type: advice
  answers:
  - {text: Air travel is fine by then.}
  - {text: I would postpone the trip., marks: [treatment]}
  misses:
  - {text: Your next appointment is next month., marks: [followup]}
- question: "Can I shower with the staples in?"
  type: advice
  answers:
  - {text: "You can get the area wet from day three, then pat it dry.", marks: [treatment]}
  - {text: Yes.}
  misses:
  - {text: The staples come out on day ten., marks: [followup]}
- question: "How often should I change the gauze?"
  type: advice
  answers:
  - {text: Put on a fresh one every morning., marks: [treatment]}
  - {text: Twice a day is enough., marks: [treatment]}
  misses:
  - {text: Wash your hands before you change the gauze., marks: [treatment]}
  - {text: Gauze is sold at any pharmacy.}
- question: "How many times a day do I rinse?"
  type: advice
  answers:
  - {text: Use the salt water after each meal and at bedtime., marks: [treatment]}
  misses:
  - {text: Rinse gently and spit it out., marks: [treatment]}
- question: "How much paracetamol can I take?"
  type: advice
  answers:
  - {text: "Two tablets at a time, and no more than eight in a day.", marks: [treatment]}
  misses:
  - {text: Paracetamol is gentle on the stomach.}
  - {text: Take the antibiotic three times a day., marks: [treatment]}
- question: "Could I take Advil for this?"
  type: advice
  answers:
  - {text: Avoid anti-inflammatory drugs because they raise the risk of bleeding., marks: [treatment]}
  - {text: Stick to paracetamol instead of ibuprofen., marks: [treatment]}
  misses:
  - {text: Take the antibiotic with food., marks: [treatment]}
  - {text: I will ask the pharmacist about Advil and get back to you.}
- question: "Should I restart my warfarin?"
  type: advice
  answers:
  - {text: Hold your blood thinner until the surgeon says otherwise., marks: [treatment]}
  misses:
  - {text: Restart your exercises tomorrow., marks: [treatment]}
- question: "My mouth is so dry at night. What can I do?"
  type: advice
  answers:
  - {text: Run a humidifier by the bed and keep a saliva spray at hand., marks: [treatment]}
  - {text: Frequent sips and sugar-free gum help., marks: [treatment]}
  misses:
  - {text: A dry mouth is very common after radiation., marks: [problem]}
  - {text: Sorry to hear that the nights are hard.}
- question: "I haven't had a bowel movement in four days, what should I do?"
  type: advice
  answers:
  - {text: Start senna tonight and drink more., marks: [treatment]}
  - {text: Take the laxative we prescribed., marks: [treatment]}
  misses:
  - {text: Morphine often causes constipation., marks: [problem]}
- question: "Any tips for the nausea?"
  type: advice
  answers:
  - {text: Take the anti-sickness tablet half an hour before meals., marks: [treatment]}
  - {text: Ginger and small cold snacks often help., marks: [treatment]}
  misses:
  - {text: The nausea should pass in a few days., marks: [prognosis]}
- question: "The tube is blocked, how do I clear it?"
  type: advice
  answers:
  - {text: Push and pull gently with a syringe of warm water., marks: [treatment]}
  misses:
  - {text: Crushed pills are the usual reason for a blocked tube., marks: [problem]}
- question: "Where can I buy the thickener?"
  type: advice
  answers:
  - {text: Any large pharmacy stocks it.}
  - {text: You can order it online.}
  misses:
  - {text: Add two scoops of thickener to each cup., marks: [treatment]}
- question: "Who should I see about my shoulder?"
  type: advice
  answers:
  - {text: I will refer you to a physiotherapist., marks: [followup]}
  misses:
  - {text: Shoulder weakness comes from the nerve being stretched., marks: [problem]}
- question: "How much does the mouth guard cost?"
  type: advice
  answers:
  - {text: It is about 80 dollars.}
  - {text: There is no charge for it.}
  misses:
  - {text: Wear the mouth guard every night., marks: [treatment]}
- question: "Does insurance cover speech therapy?"
  type: advice
  answers:
  - {text: Twelve sessions are paid for by your plan.}
  misses:
  - {text: Speech therapy usually improves clarity a great deal., marks: [prognosis]}
- question: "Do I need to fast before the scan?"
  type: advice
  answers:
  - {text: Have nothing but water for six hours beforehand., marks: [treatment]}
  - {text: "No, eat as usual."}
  misses:
  - {text: The scan takes about forty minutes., marks: [test]}
- question: "Can I start lifting weights again?"
  type: advice
  answers:
  - {text: Nothing heavier than five kilos for another month., marks: [treatment]}
  - {text: Hold off on strenuous activity for now., marks: [treatment]}
  misses:
  - {text: Your weight has been stable.}
- question: what about swimming
  type: advice
  answers:
  - {text: Do not submerge the incision until it has fully closed., marks: [treatment]}
  misses:
  - {text: Short walks are good for you., marks: [treatment]}
- question: "Should I use a manual or an electric toothbrush?"
  type: advice
  answers:
  - {text: A soft manual one is gentler for now., marks: [treatment]}
  misses:
  - {text: Rinse with bicarbonate four times a day., marks: [treatment]}
- question: "Is it alright to sleep on my side?"
  type: advice
  answers:
  - {text: Lie on your back with two pillows for the first fortnight., marks: [treatment]}
  misses:
  - {text: Poor sleep is a side effect of the steroids., marks: [problem]}
- question: "Can I wear my dentures?"
  type: advice
  answers:
  - {text: Leave them out until the gums have healed., marks: [treatment]}
  misses:
  - {text: Wear loose collars., marks: [treatment]}
- question: "May I crush the tablets?"
  type: advice
  answers:
  - {text: The slow-release ones must be swallowed whole., marks: [treatment]}
  misses:
  - {text: Store the tablets somewhere cool., marks: [treatment]}
- question: "I forgot last night's antibiotic. Should I double up?"
  type: advice
  answers:
  - {text: Just take the next dose at the usual time., marks: [treatment]}
  misses:
  - {text: The antibiotic can upset your stomach., marks: [problem]}
- question: "Is it ok to take turmeric capsules during chemo?"
  type: advice
  answers:
  - {text: Please stop all herbal supplements for now., marks: [treatment]}
  misses:
  - {text: Chemo is given every three weeks.}
- question: "What should I eat to put on weight?"
  type: advice
  answers:
  - {text: "Add butter, cream and two nutrition shakes a day.", marks: [treatment]}
  misses:
  - {text: Losing weight is common during treatment., marks: [problem]}
  - {text: Weigh yourself every Monday., marks: [treatment]}
- question: "Can my grandkids visit?"
  type: advice
  answers:
  - {text: Children are welcome as long as nobody has a cold.}
  misses:
  - {text: Your next visit is on Tuesday., marks: [followup]}
- question: "Can I get the flu jab?"
  type: advice
  answers:
  - {text: Inactivated vaccines are safe and recommended., marks: [treatment]}
  misses:
  - {text: "If you get flu symptoms, call us.", marks: [followup, conditional]}
- question: how do i clean the inner cannula
  type: advice
  answers:
  - {text: "Take it out, scrub it with the small brush and rinse in boiled water.", marks: [treatment]}
  misses:
  - {text: A spare inner cannula is in your bag.}
- question: "Which cream is best for my neck?"
  type: advice
  answers:
  - {text: "Use a plain, unscented moisturiser.", marks: [treatment]}
  misses:
  - {text: The skin on your neck is reacting to the beam., marks: [problem]}
- question: "Do I still have to do the jaw stretches?"
  type: advice
  answers:
  - {text: Keep them up for at least a year., marks: [treatment]}
  - {text: "Yes, they matter."}
  misses:
  - {text: Jaw pain is usually muscular., marks: [problem]}
- question: "Can I shave?"
  type: advice
  answers:
  - {text: An electric razor is fine., marks: [treatment]}
  misses:
  - {text: You can wash your face as usual., marks: [treatment]}
- question: "Is vaping any safer?"
  type: advice
  answers:
  - {text: "Nicotine in any form slows healing, so avoid it.", marks: [treatment]}
  misses:
  - {text: It is safer to sleep propped up., marks: [treatment]}
- question: I'd like to know if I can have sex.
  type: advice
  answers:
  - {text: Intimacy is fine whenever you feel ready.}
  misses:
  - {text: Many patients ask about sex.}
- question: "When is my next appointment?"
  type: advice
  answers:
  - {text: We will see you on the 14th at 9 am., marks: [followup]}
  misses:
  - {text: Bring your medicine list to the appointment., marks: [treatment]}
- question: "When do the stitches come out?"
  type: advice
  answers:
  - {text: The nurse removes them on day ten., marks: [followup]}
  - {text: They dissolve by themselves within three weeks., marks: [prognosis]}
  misses:
  - {text: Keep the stitches clean and dry., marks: [treatment]}
  - {text: The stitches look neat., marks: [problem]}
- question: "Should I come in today?"
  type: advice
  answers:
  - {text: Please come to the ward right away., marks: [followup, severe]}
  - {text: It can wait until your visit on Friday., marks: [followup]}
  misses:
  - {text: Take your temperature today., marks: [treatment]}
- question: "How do I get a sick note?"
  type: advice
  answers:
  - {text: Ask at the front desk and they will print one.}
  misses:
  - {text: You will probably be off sick for a month., marks: [prognosis]}
- question: "I can't sleep, is there anything I can take?"
  type: advice
  answers:
  - {text: Try melatonin an hour before bed., marks: [treatment]}
  misses:
  - {text: Take a short walk after lunch., marks: [treatment]}
- question: "How much water should I flush with?"
  type: advice
  answers:
  - {text: Use 30 ml before and after each feed., marks: [treatment]}
  misses:
  - {text: Flushing with water stops the tube from clogging., marks: [treatment]}
- question: "Can I use Listerine?"
  type: advice
  answers:
  - {text: Avoid mouthwashes that contain alcohol., marks: [treatment]}
  misses:
  - {text: You can use a lip balm., marks: [treatment]}
- question: "Can I eat eggs?"
  type: advice
  answers:
  - {text: "Anything soft and well cooked is fine, including omelettes.", marks: [treatment]}
  - {text: Of course.}
  misses:
  - {text: You can eat yoghurt., marks: [treatment]}
- question: "My cheek is still puffy, is that normal?"
  type: assessment
  answers:
  - {text: Swelling at this stage is expected., marks: [problem]}
  - {text: That is nothing to worry about., marks: [problem]}
  misses:
  - {text: Sleep with your head raised., marks: [treatment]}
  - {text: Some numbness is normal., marks: [problem]}
- question: "There is a little blood when I spit. Should I be worried?"
  type: assessment
  answers:
  - {text: A pink tinge is harmless in the first week., marks: [problem]}
  - {text: Any fresh bleeding needs to be seen in the emergency department now., marks: [followup, severe]}
  misses:
  - {text: Spit gently into a tissue., marks: [treatment]}
- question: "Is a temperature of 38.4 dangerous?"
  type: assessment
  answers:
  - {text: "A fever during chemotherapy is an emergency, so come in at once.", marks: [problem, followup, severe]}
  misses:
  - {text: An ear thermometer is the easiest kind to use.}
- question: "Is it normal to be this tired?"
  type: assessment
  answers:
  - {text: Nearly everyone feels exhausted by week four., marks: [problem]}
  misses:
  - {text: Your blood pressure is normal., marks: [problem]}
- question: "Does the flap look ok?"
  type: assessment
  answers:
  - {text: It is pink and healthy in your photo., marks: [problem]}
  misses:
  - {text: The flap was taken from your forearm.}
- question: "Why is my ear numb?"
  type: identification
  answers:
  - {text: A small nerve was cut to reach the glands., marks: [problem]}
  - {text: That comes from the neck incision., marks: [problem]}
  misses:
  - {text: The numbness should fade within a year., marks: [prognosis]}
  - {text: Protect the numb ear from frost., marks: [treatment]}
- question: "Why does everything taste of metal?"
  type: identification
  answers:
  - {text: Cisplatin affects the taste buds., marks: [problem]}
  misses:
  - {text: Plastic cutlery can help with the metal taste., marks: [treatment]}
- question: "What are these white patches on my tongue?"
  type: identification
  answers:
  - {text: "It sounds like thrush, a yeast infection.", marks: [problem]}
  misses:
  - {text: Do not scrape the white patches., marks: [treatment]}
- question: "Is this lump the cancer coming back?"
  type: identification
  answers:
  - {text: It is most likely scar tissue., marks: [problem]}
  - {text: Only an ultrasound can tell what it is., marks: [problem, test]}
  misses:
  - {text: Try not to keep touching the lump., marks: [treatment]}
- question: "What does a positive margin mean?"
  type: identification
  answers:
  - {text: It means that tumour cells reached the edge of what was removed., marks: [problem]}
  misses:
  - {text: The surgeon will phone you on Monday., marks: [followup]}
- question: "Is the cancer contagious?"
  type: identification
  answers:
  - {text: Nobody can catch it from you.}
  misses:
  - {text: The cancer was found early., marks: [problem]}
- question: what causes the bad smell
  type: identification
  answers:
  - {text: Food trapped around the graft is the usual reason., marks: [problem]}
  misses:
  - {text: Open a window if the smell bothers you., marks: [treatment]}
- question: "Will I be able to talk properly again?"
  type: outcome_prediction
  answers:
  - {text: Most people are easily understood after a few months of therapy., marks: [prognosis]}
  misses:
  - {text: Talk as little as you can this week., marks: [treatment]}
  - {text: You will be able to eat again soon., marks: [prognosis]}
- question: "Will my hair fall out?"
  type: outcome_prediction
  answers:
  - {text: This drug rarely causes baldness., marks: [prognosis]}
  - {text: No.}
  misses:
  - {text: Wash your hair with a mild shampoo., marks: [treatment]}
- question: "How long will the ulcers last?"
  type: outcome_prediction
  answers:
  - {text: They usually clear two to four weeks after the last session., marks: [prognosis]}
  misses:
  - {text: Ulcers are a common side effect., marks: [problem]}
  - {text: Put the gel on the ulcers before meals., marks: [treatment]}
- question: "How long until the tube is removed?"
  type: outcome_prediction
  answers:
  - {text: "Once you can eat enough by mouth, usually about three weeks.", marks: [prognosis]}
  misses:
  - {text: Tape the tube to your cheek., marks: [treatment]}
- question: "Is the dryness permanent?"
  type: outcome_prediction
  answers:
  - {text: Saliva often returns in part over the first year., marks: [prognosis]}
  misses:
  - {text: Sip water for the dryness., marks: [treatment]}
- question: "Will I get addicted to the morphine?"
  type: outcome_prediction
  answers:
  - {text: Dependence is rare when it is taken for real pain., marks: [prognosis]}
  misses:
  - {text: Take the morphine every four hours., marks: [treatment]}
- question: "Does removing the drain hurt?"
  type: outcome_prediction
  answers:
  - {text: You will feel a brief tug and little more., marks: [prognosis]}
  misses:
  - {text: The drain will be removed on Thursday., marks: [followup]}
- question: "What are the chances that it comes back?"
  type: outcome_prediction
  answers:
  - {text: About one in five people at your stage have a recurrence., marks: [prognosis]}
  misses:
  - {text: Come back in three months., marks: [followup]}
- question: "When will the biopsy results be ready?"
  type: outcome_prediction
  answers:
  - {text: The report takes seven to ten days.}
  misses:
  - {text: The biopsy was taken from the left side., marks: [test]}
- question: "Will I need radiation afterwards?"
  type: outcome_prediction
  answers:
  - {text: That depends on the pathology report.}
  - {text: Six weeks of radiotherapy will very likely follow., marks: [treatment, prognosis]}
  misses:
  - {text: You will need a lift home afterwards., marks: [treatment]}
- question: "Can I drink milk?"
  type: advice
  answers:
  - {text: Milk is fine.}
  - {text: "Dairy can thicken mucus, but you may have it.", marks: [treatment]}
  misses:
  - {text: You can drink apple juice., marks: [treatment]}
- question: "Is it ok to wear contact lenses?"
  type: advice
  answers:
  - {text: Contact lenses are perfectly safe.}
  misses:
  - {text: It is ok to wear a scarf., marks: [treatment]}
- question: "Can I use a hot water bottle on my neck?"
  type: advice
  answers:
  - {text: Please keep hot water bottles away from your neck., marks: [treatment]}
  misses:
  - {text: Your neck is healing well., marks: [problem]}
- question: "Should I keep taking the omeprazole?"
  type: advice
  answers:
  - {text: "Yes, continue the omeprazole until the end of radiotherapy.", marks: [treatment]}
  misses:
  - {text: Keep taking the iron., marks: [treatment]}
- question: "Am I allowed to do housework?"
  type: advice
  answers:
  - {text: "Light housework is fine, but no vacuuming.", marks: [treatment]}
- question: "Can I take the bus to my sessions?"
  type: advice
  answers:
  - {text: Taking the bus is no problem.}
  misses:
  - {text: Your sessions start on Monday.}
- question: can he have mashed potato
  type: advice
  answers:
  - {text: Mashed potato is a good choice., marks: [treatment]}
  - {text: He must have nothing by mouth yet., marks: [treatment]}
  misses:
  - {text: He can have a bath., marks: [treatment]}
- question: "Do I need to bring my scans?"
  type: advice
  answers:
  - {text: "No need to bring the scans, as we have copies."}
  misses:
  - {text: You need to bring slippers., marks: [treatment]}
- question: "Should I wear the compression collar at night?"
  type: advice
  answers:
  - {text: Wear the collar for four hours in the daytime only., marks: [treatment]}
- question: "Is honey good for my throat?"
  type: advice
  answers:
  - {text: Honey is soothing and safe to try., marks: [treatment]}
  misses:
  - {text: Your throat is inflamed., marks: [problem]}
- question: "Can I get a tattoo?"
  type: advice
  answers:
  - {text: Tattoos should wait until your immune system has recovered., marks: [treatment]}
- question: "Can I sing in my choir?"
  type: advice
  answers:
  - {text: "Singing is good exercise for the tongue, so go ahead."}
- question: "Can I still get a massage?"
  type: advice
  answers:
  - {text: A gentle massage away from the neck is fine., marks: [treatment]}
  misses:
  - {text: You asked about massage.}
- question: "Do I have to give up cigars?"
  type: advice
  answers:
  - {text: You must stop smoking completely., marks: [treatment]}
  misses:
  - {text: You do not have to give up chocolate., marks: [treatment]}
- question: "Is it safe to try for a baby?"
  type: advice
  answers:
  - {text: Use contraception for six months after chemotherapy., marks: [treatment]}
- question: "What can I do about the cramp in my leg?"
  type: advice
  answers:
  - {text: Stretching the calf before bed eases leg cramps., marks: [treatment]}
  misses:
  - {text: Leg cramps come from low magnesium., marks: [problem]}
- question: "What helps with the headaches?"
  type: advice
  answers:
  - {text: Paracetamol and extra fluids should settle the headaches., marks: [treatment]}
- question: "How do I store the opened feed?"
  type: advice
  answers:
  - {text: Opened feed goes in the fridge and is thrown away after a day., marks: [treatment]}
  misses:
  - {text: Give the feed slowly., marks: [treatment]}
- question: "How do I rebook?"
  type: advice
  answers:
  - {text: Phone the booking office on any weekday.}
- question: "What kind of toothpaste should I get?"
  type: advice
  answers:
  - {text: Choose a high-fluoride toothpaste without mint., marks: [treatment]}
  misses:
  - {text: Brush three times a day., marks: [treatment]}
- question: "What do I do if the tube falls out?"
  type: advice
  answers:
  - {text: "If the tube comes out, go straight to the emergency department.", marks: [followup, severe, conditional]}
- question: "The skin around the tube is sore. How do I look after it?"
  type: advice
  answers:
  - {text: "Wash the skin daily, dry it well and add a barrier film.", marks: [treatment]}
- question: "How long should I keep the sling on?"
  type: advice
  answers:
  - {text: Keep the sling on for ten days., marks: [treatment]}
  misses:
  - {text: Keep the sling snug., marks: [treatment]}
- question: "How soon can I have a bath?"
  type: advice
  answers:
  - {text: Baths are fine from two weeks after the operation., marks: [treatment]}
  misses:
  - {text: A bath should be lukewarm., marks: [treatment]}
- question: "What time do I take the steroid?"
  type: advice
  answers:
  - {text: "Take the steroid with breakfast, before 9 am.", marks: [treatment]}
- question: "How often is the trach tube replaced?"
  type: advice
  answers:
  - {text: The tube is changed once a month.}
  misses:
  - {text: The trach tube is replaced by a nurse.}
- question: "How many sessions will I have?"
  type: advice
  answers:
  - {text: You will have 30 sessions.}
  misses:
  - {text: The sessions are painless.}
- question: "Where do I go for the blood test?"
  type: advice
  answers:
  - {text: Blood tests are done in the outpatient department on the ground floor.}
  misses:
  - {text: The blood test checks your thyroid., marks: [test]}
- question: "Is the wig free?"
  type: advice
  answers:
  - {text: Wigs are free with a voucher from us.}
  misses:
  - {text: The wig can be washed by hand.}
- question: "Is it normal that my voice is hoarse?"
  type: assessment
  answers:
  - {text: A hoarse voice is normal after a breathing tube., marks: [problem]}
  misses:
  - {text: Rest your voice., marks: [treatment]}
- question: "Is the clicking in my jaw something to worry about?"
  type: assessment
  answers:
  - {text: Jaw clicking is common and harmless., marks: [problem]}
- question: "My stools are black, is that a problem?"
  type: assessment
  answers:
  - {text: "Black stools can mean bleeding, so go to A&E now.", marks: [problem, followup, severe]}
  misses:
  - {text: Take the iron with orange juice., marks: [treatment]}
- question: "Is it bad that I've lost three kilos?"
  type: assessment
  answers:
  - {text: "Losing three kilos is a concern, and the dietitian should see you.", marks: [problem, followup]}
- question: "Why do I get dizzy when I stand?"
  type: identification
  answers:
  - {text: Dizziness on standing is usually caused by dehydration., marks: [problem]}
  misses:
  - {text: Stand up slowly when you are dizzy., marks: [treatment]}
- question: "What is a free flap?"
  type: identification
  answers:
  - {text: A free flap is tissue moved from elsewhere with its own blood supply.}
  misses:
  - {text: Your flap is doing well., marks: [problem]}
- question: "Is the rash from the antibiotic?"
  type: identification
  answers:
  - {text: The rash is probably a reaction to the antibiotic., marks: [problem]}
  misses:
  - {text: Put calamine on the rash., marks: [treatment]}
- question: "Does stress make it grow?"
  type: identification
  answers:
  - {text: There is no evidence that stress makes cancer grow.}
- question: "Has it spread to the glands?"
  type: identification
  answers:
  - {text: The glands were all clear., marks: [problem]}
- question: "Is the blood test back?"
  type: identification
  answers:
  - {text: Your blood test came back normal.}
- question: "Will my beard grow back?"
  type: outcome_prediction
  answers:
  - {text: The beard may not grow back where the beam passed., marks: [prognosis]}
  misses:
  - {text: Do not shave the beard closely., marks: [treatment]}
- question: "Will the swelling in my chin go away?"
  type: outcome_prediction
  answers:
  - {text: The chin swelling will go down over several months., marks: [prognosis]}
  misses:
  - {text: The swelling in your chin is lymph., marks: [problem]}
- question: "How long does the numbness last?"
  type: outcome_prediction
  answers:
  - {text: Numbness usually lasts six to twelve months., marks: [prognosis]}
  misses:
  - {text: The numbness is normal., marks: [problem]}
- question: "Will I be able to eat normally?"
  type: outcome_prediction
  answers:
  - {text: Most patients get back to a near-normal diet., marks: [prognosis]}
- question: "Will I be in pain when I wake up?"
  type: outcome_prediction
  answers:
  - {text: "You may be sore, but we will keep you comfortable.", marks: [prognosis]}
- question: "How long is the recovery?"
  type: outcome_prediction
  answers:
  - {text: Full recovery takes about three months., marks: [prognosis]}
  misses:
  - {text: Recovery goes better with good nutrition., marks: [treatment]}
- question: "The collar rubs my chin raw. What can I do?"
  type: advice
  answers:
  - {text: Pad the edge with a soft cotton cloth., marks: [treatment]}
  - {text: Loosen the strap by one notch., marks: [treatment]}
  misses:
  - {text: That sounds uncomfortable.}
- question: "What can I take for the reflux?"
  type: advice
  answers:
  - {text: Famotidine from the chemist should do it., marks: [treatment]}
  - {text: An over-the-counter acid blocker is fine., marks: [treatment]}
  misses:
  - {text: Reflux is common with tube feeds., marks: [problem]}
- question: "How do I claim my travel costs?"
  type: advice
  answers:
  - {text: The social worker fills in the form for you.}
  - {text: Hand your receipts to the cashier.}
- question: "How long will I be on the ward?"
  type: advice
  answers:
  - {text: Plan for about a week.}
  misses:
  - {text: Bring loose pyjamas to the ward., marks: [treatment]}
- question: "How long does the infusion take?"
  type: advice
  answers:
  - {text: You will be in the chair for three hours or so.}
  misses:
  - {text: The infusion goes in through your port.}
- question: "What time is the operation?"
  type: advice
  answers:
  - {text: "You are first on the list, at 8 am."}
  misses:
  - {text: Shower before the operation., marks: [treatment]}
- question: "When can they fit the prosthesis?"
  type: advice
  answers:
  - {text: Usually six months after the bone has healed.}
- question: "Should I finish the tablets?"
  type: advice
  answers:
  - {text: Take the whole course even if you feel well., marks: [treatment]}
- question: "Can I sit outside in the garden?"
  type: advice
  answers:
  - {text: Stay in the shade and wear a wide hat., marks: [treatment]}
- question: "Should I cut the loose thread?"
  type: advice
  answers:
  - {text: Leave it for the nurse to trim., marks: [treatment]}
- question: "Why is my smile crooked?"
  type: identification
  answers:
  - {text: A branch of the facial nerve was stretched., marks: [problem]}
  misses:
  - {text: Your smile should even out by summer., marks: [prognosis]}
- question: "Why do I feel so cold?"
  type: identification
  answers:
  - {text: "Your thyroid may be underactive, which a blood test will show.", marks: [problem, test]}
  misses:
  - {text: Dress in layers when you feel cold., marks: [treatment]}
- question: "Could my children inherit it?"
  type: identification
  answers:
  - {text: This kind does not run in families.}
- question: "Is it caused by the patch?"
  type: identification
  answers:
  - {text: "Yes, drowsiness is a known effect of the patch.", marks: [problem]}
  misses:
  - {text: A strong coffee is fine., marks: [treatment]}
- question: "Will the treatment make me dizzy?"
  type: outcome_prediction
  answers:
  - {text: Some light-headedness is common but brief., marks: [prognosis]}
- question: "How long before it settles?"
  type: outcome_prediction
  answers:
  - {text: It should calm down within a month., marks: [prognosis]}
  misses:
  - {text: Some oozing in the first week is normal., marks: [problem]}
  - {text: Take the antibiotics for seven days., marks: [treatment]}
- question: "When will I feel better?"
  type: outcome_prediction
  answers:
  - {text: Most people turn the corner after three weeks., marks: [prognosis]}
  misses:
  - {text: Feeling low for the first few days is common., marks: [problem]}
  - {text: Come back to the clinic in two weeks., marks: [followup]}
- question: "When can I cycle again?"
  type: advice
  answers:
  - {text: Cycling can start in a month., marks: [treatment]}
  misses:
  - {text: Cycling is great for stamina., marks: [treatment]}
  - {text: Keep the strips on for five days., marks: [treatment]}
- question: "Which shampoo should I use?"
  type: advice
  answers:
  - {text: Any baby shampoo will do., marks: [treatment]}
  misses:
  - {text: Your scalp may peel in the third week., marks: [prognosis]}
