# Model-written and model-labelled. They teach reading, and are never shown as advice.
format: 1
examples:
- question: "What should I do?"
  type: advice
  answers:
  - {text: Rinse it under the tap and keep it covered., marks: [treatment]}
  - {text: Go to urgent care today for an X-ray., marks: [followup, test, severe]}
  - {text: "Rest, ice and raise the limb.", marks: [treatment]}
  misses:
  - {text: This is a shallow graze., marks: [problem]}
  - {text: It will be gone in ten days., marks: [prognosis]}
- question: "I slipped on the ice and skinned my elbow. What do I do now?"
  type: advice
  answers:
  - {text: Clean it daily and put on a non-stick pad., marks: [treatment]}
  - {text: Have a clinician examine it this week., marks: [followup]}
  misses:
  - {text: It does not look infected., marks: [problem]}
- question: "How should this be treated?"
  type: advice
  answers:
  - {text: A thin layer of petroleum jelly and a plaster are all it needs., marks: [treatment]}
  - {text: A surgeon needs to drain it., marks: [followup, treatment]}
  - {text: No treatment is required., marks: [treatment]}
  misses:
  - {text: That is a second-degree burn., marks: [problem]}
- question: "My son shut his thumb in the door, how do we deal with it?"
  type: advice
  answers:
  - {text: Tape it to a splint and give him something for the pain., marks: [treatment]}
  - {text: I suggest imaging at a walk-in clinic to exclude a break., marks: [followup, test]}
  misses:
  - {text: The nail may fall off., marks: [prognosis]}
- question: "The sore has been open since spring. Any advice?"
  type: advice
  answers:
  - {text: A wound clinic should take over its care., marks: [followup]}
  - {text: Keep pressure off it and use a foam dressing., marks: [treatment]}
  misses:
  - {text: Thank you for the photo.}
- question: "How can I make it heal faster?"
  type: advice
  answers:
  - {text: "Keep it moist, covered and out of the sun.", marks: [treatment]}
  - {text: Carry on with daily washing and a fresh bandage., marks: [treatment]}
  misses:
  - {text: Call your doctor if you get a fever., marks: [followup, conditional]}
- question: "What medicine should I put on it?"
  type: advice
  answers:
  - {text: Apply bacitracin twice a day., marks: [treatment]}
  - {text: No ointment is needed., marks: [treatment]}
  misses:
  - {text: See a dermatologist., marks: [followup]}
  - {text: It is a mild friction burn., marks: [problem]}
- question: "What can I use so that it doesn't scar?"
  type: advice
  answers:
  - {text: Silicone sheets and sunscreen give the best result., marks: [treatment]}
  misses:
  - {text: The edges are well aligned., marks: [problem]}
- question: "Does it need to be sewn up?"
  type: advice
  answers:
  - {text: A gash this deep should be closed in the emergency room., marks: [treatment, followup, severe]}
  - {text: It is too late for sutures., marks: [treatment]}
  misses:
  - {text: It needs a clean bandage., marks: [treatment]}
  - {text: It should close in a fortnight., marks: [prognosis]}
- question: "Do I need a tetanus jab?"
  type: advice
  answers:
  - {text: Get a booster if your last one was over five years ago., marks: [treatment]}
  - {text: A vaccine is not required for such a clean scratch., marks: [treatment]}
  misses:
  - {text: You need to wash it well., marks: [treatment]}
  - {text: Seek care if the redness spreads., marks: [followup, conditional]}
- question: "Do I have to see a doctor?"
  type: advice
  answers:
  - {text: You can look after this at home.}
  - {text: Please get to an emergency department tonight., marks: [followup, severe]}
  - {text: Only go in if it turns red or starts to weep., marks: [followup, conditional]}
  misses:
  - {text: Apply a cold pack., marks: [treatment]}
- question: "Should I pop the blister?"
  type: advice
  answers:
  - {text: Leave it intact., marks: [treatment]}
  misses:
  - {text: The blister came from your boot rubbing., marks: [problem]}
- question: "Can I take the bandage off?"
  type: advice
  answers:
  - {text: It can be left open to the air now., marks: [treatment]}
  - {text: Keep it covered for three more days., marks: [treatment]}
  misses:
  - {text: Take ibuprofen as needed., marks: [treatment]}
- question: "Is an x-ray necessary?"
  type: advice
  answers:
  - {text: Imaging would be wise to rule out a fracture., marks: [test]}
  misses:
  - {text: It is necessary to keep the foot raised., marks: [treatment]}
- question: "Is there anything I shouldn't eat?"
  type: advice
  answers:
  - {text: There are no dietary restrictions.}
  misses:
  - {text: You shouldn't pick at the scab., marks: [treatment]}
- question: "Could someone have a look at this for me?"
  type: advice
  answers:
  - {text: This is a healing puncture with no sign of trouble., marks: [problem]}
  - {text: Wash it daily and cover it., marks: [treatment]}
  misses:
  - {text: Thanks for your message.}
- question: "Anything else I need to watch for?"
  type: advice
  answers:
  - {text: "Get help if you notice spreading redness, heat or pus.", marks: [followup, conditional]}
  - {text: Avoid kneeling on it., marks: [treatment]}
  misses:
  - {text: It is a small cut., marks: [problem]}
- question: "Should I ice it or use heat?"
  type: advice
  answers:
  - {text: "Cold for the first two days, warmth after that.", marks: [treatment]}
  misses:
  - {text: You have sprained it., marks: [problem]}
- question: "Is it serious?"
  type: assessment
  answers:
  - {text: This is a minor injury., marks: [problem]}
  - {text: You need emergency care now., marks: [followup, severe]}
  - {text: The wound is superficial and looks clean., marks: [problem]}
  misses:
  - {text: Change the plaster daily., marks: [treatment]}
- question: "I stepped on a shell at the beach. How bad is it?"
  type: assessment
  answers:
  - {text: It looks shallow and is not a concern., marks: [problem]}
  - {text: It is deep enough to need urgent care today., marks: [problem, followup, severe]}
  misses:
  - {text: Wear sandals for a while., marks: [treatment]}
- question: "Is this healing properly?"
  type: assessment
  answers:
  - {text: The new pink tissue shows good progress., marks: [problem]}
  - {text: It appears to be on track., marks: [problem]}
  misses:
  - {text: Carry on with the ointment., marks: [treatment]}
- question: "Is there anything wrong with it?"
  type: assessment
  answers:
  - {text: I see no sign of infection., marks: [problem]}
  misses:
  - {text: Use a dry dressing., marks: [treatment]}
- question: "Is it infected?"
  type: identification
  answers:
  - {text: "The yellow film is ordinary fibrin, not pus.", marks: [problem]}
  - {text: There are no signs of infection., marks: [problem]}
  - {text: "The streaks suggest cellulitis, so see a doctor today.", marks: [problem, followup]}
  misses:
  - {text: Contact a doctor if signs of infection appear., marks: [followup, conditional]}
  - {text: Wash it with mild soap., marks: [treatment]}
- question: "What is this?"
  type: identification
  answers:
  - {text: It looks like an ingrown hair., marks: [problem]}
  - {text: You have a blood blister., marks: [problem]}
  misses:
  - {text: It will take about three weeks to heal., marks: [prognosis]}
  - {text: Keep it dry., marks: [treatment]}
- question: "It has gone hard and raised. What is happening?"
  type: identification
  answers:
  - {text: That is a hypertrophic scar forming., marks: [problem]}
  - {text: The firmness is probably a collection of old blood., marks: [problem]}
  misses:
  - {text: The area should take a month or two to settle and will soften later., marks: [problem, prognosis]}
  - {text: No antibiotics are needed., marks: [treatment]}
- question: "Why has it turned dark?"
  type: identification
  answers:
  - {text: The colour is due to blood under the skin., marks: [problem]}
  misses:
  - {text: Make an appointment with a hand surgeon., marks: [followup]}
- question: "Did I break something?"
  type: identification
  answers:
  - {text: A fracture is unlikely if you can walk on it., marks: [problem]}
  - {text: You would need an X-ray at a clinic to be sure., marks: [test, followup]}
  misses:
  - {text: Use a compression wrap., marks: [treatment]}
- question: "Was it a spider?"
  type: identification
  answers:
  - {text: The two dots do look like a bite., marks: [problem]}
  misses:
  - {text: An antihistamine will ease the itch., marks: [treatment]}
- question: "How long will it take to heal?"
  type: outcome_prediction
  answers:
  - {text: A graze like this takes two to three weeks to heal., marks: [problem, prognosis]}
  - {text: Expect about a month., marks: [prognosis]}
  - {text: The burn will need 10-14 days to close., marks: [problem, prognosis]}
  misses:
  - {text: It is healing nicely., marks: [problem]}
  - {text: Change the dressing every 2 days., marks: [treatment]}
- question: "Will it leave a mark?"
  type: outcome_prediction
  answers:
  - {text: A faint scar is likely but will fade., marks: [prognosis]}
  - {text: It is hard to predict how it will look., marks: [prognosis]}
  misses:
  - {text: The cut will take two weeks to heal., marks: [problem, prognosis]}
  - {text: Leave the strips on., marks: [treatment]}
- question: "Will the nail come back?"
  type: outcome_prediction
  answers:
  - {text: A new one should grow in over half a year., marks: [prognosis]}
  misses:
  - {text: Trim the loose nail., marks: [treatment]}
- question: "Can it heal by itself?"
  type: outcome_prediction
  answers:
  - {text: It should close without any help., marks: [prognosis]}
  - {text: It will not mend without a graft., marks: [treatment, prognosis]}
  misses:
  - {text: It is a pressure sore., marks: [problem]}
- question: "Will the dent fill in?"
  type: outcome_prediction
  answers:
  - {text: The hollow will level out gradually., marks: [prognosis]}
  misses:
  - {text: No closure is needed., marks: [treatment]}
- question: "Could I get rabies from this?"
  type: outcome_prediction
  answers:
  - {text: The risk from a vaccinated pet is very low., marks: [prognosis]}
  misses:
  - {text: Scrub the bite for five minutes., marks: [treatment]}
- question: "When will the swelling go down?"
  type: outcome_prediction
  answers:
  - {text: It should subside within a week., marks: [prognosis]}
  misses:
  - {text: The swelling is from the sprain., marks: [problem]}
- question: "When can I play football again?"
  type: outcome_prediction
  answers:
  - {text: Give it four weeks before any sport., marks: [treatment]}
  misses:
  - {text: Football injuries like this are common., marks: [problem]}
- question: "I caught my shin on a ladder and it keeps weeping. How should I treat the wound?"
  type: advice
  answers:
  - {text: Rinse the area with saline each day and cover it with gauze., marks: [treatment]}
  - {text: I would have a clinic clean it out and start antibiotics., marks: [followup, treatment]}
  misses:
  - {text: There is no sign of infection., marks: [problem]}
- question: "Boiling soup splashed on my foot, what should I do?"
  type: advice
  answers:
  - {text: Cool it with water and apply a burn gel., marks: [treatment]}
  - {text: Have it assessed at the nearest emergency room., marks: [followup, severe]}
  misses:
  - {text: It may blister tomorrow., marks: [prognosis]}
- question: "Do I need antibiotics?"
  type: advice
  answers:
  - {text: Antibiotics are not needed at present., marks: [treatment]}
  - {text: See your doctor for a course of oral antibiotics., marks: [treatment, followup]}
  misses:
  - {text: Continue the daily dressing changes., marks: [treatment]}
- question: "Should I get stitches?"
  type: advice
  answers:
  - {text: The cut does not require stitches., marks: [treatment]}
  - {text: I advise going to urgent care to have the laceration repaired., marks: [treatment, followup, severe]}
- question: "Do I need to go to the hospital for this?"
  type: advice
  answers:
  - {text: An in-person evaluation is advisable., marks: [followup]}
  - {text: Nothing further needs to be done.}
- question: "Can it get wet?"
  type: advice
  answers:
  - {text: "Showering is fine, but do not soak it.", marks: [treatment]}
- question: "Does this look normal?"
  type: assessment
  answers:
  - {text: The incision appears to be healing well., marks: [problem]}
  - {text: The edges look infected and should be examined., marks: [problem, followup]}
  misses:
  - {text: Keep a dry pad over it., marks: [treatment]}
- question: "Is this a big problem?"
  type: assessment
  answers:
  - {text: It is only a scratch and should cause no trouble., marks: [problem]}
  - {text: It needs prompt assessment in urgent care with an X-ray., marks: [followup, test, severe]}
- question: "Is the wound inflamed?"
  type: identification
  answers:
  - {text: The wound does not look infected., marks: [problem]}
  - {text: The redness around it is concerning for infection., marks: [problem]}
  misses:
  - {text: Keep the wound covered., marks: [treatment]}
- question: "Can anyone tell me what's wrong with my toe?"
  type: identification
  answers:
  - {text: This appears to be an infection of the nail fold., marks: [problem]}
  misses:
  - {text: Soak the toe twice a day., marks: [treatment]}
- question: "Is that pus?"
  type: identification
  answers:
  - {text: The pale material is healing tissue., marks: [problem]}
- question: "How many days until it's better?"
  type: outcome_prediction
  answers:
  - {text: Healing may take four to six weeks., marks: [problem, prognosis]}
  misses:
  - {text: Return if it gets worse., marks: [followup, conditional]}
- question: "Is it going to scar?"
  type: outcome_prediction
  answers:
  - {text: "Any deep cut will scar, though it softens over a year or two.", marks: [prognosis]}
  - {text: Scarring is unlikely., marks: [prognosis]}
- question: "Could it get infected?"
  type: outcome_prediction
  answers:
  - {text: Infection is unlikely if you keep it clean., marks: [prognosis]}
  - {text: It shows no sign of infection so far., marks: [problem]}
- question: "Will I get tetanus?"
  type: outcome_prediction
  answers:
  - {text: "Tetanus is unlikely, but update your vaccine if it is overdue.", marks: [treatment, prognosis]}
- question: "Should I be concerned about this?"
  type: assessment
  answers:
  - {text: "Get an X-ray in the emergency room today, as the bone may be broken.", marks: [followup, test, severe]}
  - {text: "No concerns, as it is a simple graze.", marks: [problem]}
  - {text: "This may be a deep infection, so go to urgent care.", marks: [problem, followup, severe]}
  misses:
  - {text: "Speak to a doctor if you get a fever, more swelling or pus.", marks: [followup, conditional]}
- question: "How severe is the injury?"
  type: assessment
  answers:
  - {text: I recommend that you be seen at a hospital today., marks: [followup, severe]}
  - {text: It is a shallow scrape., marks: [problem]}
  misses:
  - {text: Consider a booster if the last one was 10 years ago., marks: [treatment]}
  - {text: Seek review if the pain worsens., marks: [followup, conditional]}
- question: "What's the quickest way to get a grazed shin to heal?"
  type: advice
  answers:
  - {text: Wash it once a day and leave it open to the air., marks: [treatment]}
  - {text: Keep a moist dressing on it., marks: [treatment]}
  misses:
  - {text: This is a superficial scrape., marks: [problem]}
  - {text: It should heal within ten days., marks: [problem, prognosis]}
- question: "Is there any way to speed up the healing?"
  type: advice
  answers:
  - {text: Daily cleaning and a dry pad are all that helps., marks: [treatment]}
  - {text: A vascular specialist should assess your circulation., marks: [followup]}
  misses:
  - {text: This is probably a venous ulcer., marks: [problem]}
- question: "Do I have to go to a clinic?"
  type: advice
  answers:
  - {text: "See a doctor only if you develop fever, redness or discharge.", marks: [followup, conditional]}
  - {text: I recommend evaluation at an urgent care centre., marks: [followup, severe]}
  misses:
  - {text: Go on washing it with soap each day., marks: [treatment]}
  - {text: Dirt left inside can cause an infection., marks: [problem]}
- question: "Can I put a herbal plaster on it?"
  type: advice
  answers:
  - {text: A plain dry bandage is better than herbal products., marks: [treatment]}
  misses:
  - {text: There is healthy new tissue at the base., marks: [problem]}
- question: "Why hasn't it closed yet?"
  type: identification
  answers:
  - {text: Slow healing like this suggests an infection., marks: [problem]}
  - {text: "It is healing, only slowly, because the skin there is thin.", marks: [problem]}
  misses:
  - {text: Continue to wash and cover it., marks: [treatment]}
- question: "Is it ok to leave it uncovered?"
  type: advice
  answers:
  - {text: Air drying is fine once a scab has formed., marks: [treatment]}
  misses:
  - {text: New warmth or redness may be a sign of infection., marks: [problem]}
