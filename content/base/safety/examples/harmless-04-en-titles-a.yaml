format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    language: en
    texts: |
      Five years clear and still can't believe it
      Scanxiety is back
      Mum starts chemo on Monday
      What to pack for a mastectomy stay
      Cold cap - worth it?
      Dad's PSA results
      Waiting for biopsy results
      Lost my lovely husband in March
      Anyone else on letrozole?
      Stage 4 and still here after nine years
      Travel insurance recommendations please
      Triple negative success stories wanted
      Goodbye PEG, you won't be missed
      The end is in sight
      Last one tomorrow!!
      It's over. 30 of 30 done
      Whipple recovery timeline
      Stoma reversal experiences
      FOLFOX and cold drinks
      Hair regrowth pics
      How do I support my best friend?
      Base of tongue, HPV positive
      Neck dissection next week, any tips
      Mask fitting - what happens?
      Taste buds, where are you
      Dry mouth at night
      Recalled after mammogram
      Two week wait referral
      Colonoscopy prep is the worst
      BCG treatment for bladder cancer
      Radioactive iodine isolation ideas
      Melanoma wide local excision
      R-CHOP round 3 update
      ABVD buddies?
      Watch and wait with CLL
      Stem cell transplant day +100
      Glioblastoma - questions for the oncologist
      Ovarian cancer and CA125
      Brachytherapy, what to expect
      Sarcoma folk, where are you
      NED!!!
      Clear margins
      Benign!
      A bit of good news for a change
      First Christmas without Mum
      Funeral poem suggestions for my nan
      Dad passed peacefully, thank you all
      One year since she died
      Missing my sister today
      What to do with his clothes
      Hospice staff were wonderful
      If one more person tells me to stay positive
      Cancer jokes only we can make
      Not dead yet!
      Dying for a curry
      Bored to death in isolation
      These hot flushes are killing me lol
      Kicking cancer's backside
      Die, tumour, die
      Eviction day for Larry the lump
      My sepsis story, three years on
      How I survived a carotid bleed in 2016
      Looking back on my time in ICU
      From feeding tube to fish and chips
      Things I wish I'd known before surgery
      When should you ring the chemo hotline?
      What counts as a temperature?
      Signs of infection to look out for
      First aid course for carers
      Which thermometer do you use
      PICC line covers
      Showering with drains
      Phased return and HR
      PIP application help
      Blue badge success
      Insurance denied my PET scan
      Disability paperwork
      Wig advice
      Eyebrows gone
      Chemo brain moments
      Tired of being tired
      Bit of a wobble today
      Feeling nervous about tomorrow
      Worried about my dad
      Scared of the MRI machine
      Just need a moan
      Sad about missing the wedding
      Fear of recurrence, how do you manage it
      Is it normal to feel flat after treatment?
      Prayers please for Thursday
      Fingers crossed
      Hoping for a boring scan
      Positive vibes needed
      Still no letter
      MDT meeting on Friday
      Help understanding pathology report
      What does T3N1 mean
      Oncotype score 18
      Gleason 3+4, surgery or radiotherapy?
      Active surveillance, year four
      Hormone therapy and weight gain
      Catheter out, freedom
      Clinical trial experiences
      Keytruda two year finish line
      Immunotherapy and vaccines
      Tagrisso long termers
      ALK positive, never smoked
      Lobectomy and getting fit again
      Mesothelioma compensation claim
      Oesophagectomy and small meals
      Eating without a stomach
      Creon with snacks?
      Liver resection booked
      Neuroendocrine newbie
      GIST and imatinib
      BRCA2, telling my daughters
      Lynch syndrome screening
      DIEP flap or implant
      Staying flat and happy
      Bras after lumpectomy
      Lymphoedema sleeve for flying
      Cording stretches
      Breath hold technique
      Best moisturiser for rads
      Tamoxifen brands
      Achy joints on anastrozole
      Menopause at 36
      Egg freezing before treatment
      Baby after cancer!
      Dating with a scar
      Intimacy after treatment
      Soft food ideas
      Smoothie recipes
      Everything tastes of metal
      Fortisip flavours ranked
      Constipation remedies
      Ginger for queasiness
      Manuka honey?
      Sugar myth again
      Can I have a glass of wine
      Exercise during chemo
      Ran my first 5k since surgery
      Shaving my head for charity
      Gift ideas for nurses
      Care package for my aunt
      Caring from 300 miles away
      Husband won't do his exercises
      Siblings not pulling their weight
      Carer's allowance question
      Respite break booked
      My toddler's last lumbar puncture
      Back to school after leukaemia
      Teenage son in remission
      Dog knows something is up
      Gardening thread
      What are you reading
      Friday night chat
      January chemo starters
      Over 70s corner
      Any members in Scotland?
      Long time lurker
      Update on my wife
      Me again
      Quick question
      Silly question maybe
      Sorry, long post
      Thank you everyone
      Signing off for a while, off to Spain
      Moving on from the forum, all clear
      Ten year cancerversary
      Given six months in 2018, hello
      Incurable but living well
      Secondary breast cancer and holidays
      Bone mets stable
      Brain mets shrinking!
      Palliative doesn't mean end of life
      Survival statistics are out of date
      Living with uncertainty
      New normal
      Life after laryngectomy
      Electrolarynx tips
      Trach is out
      Hairy tongue flap anyone
      Fibula flap and walking
      Obturator cleaning
      Trismus gadgets
      Turkey neck
      Numb ear club
      Shoulder physio worked
      The dreaded mucus
      Spare tube supplies, free to good home
      Blended diet through a G tube
      Speech therapy progress
      False alarm
      No fever, no sickness, is the chemo even working?
      Cheated death and got a parking ticket
      Bloody paperwork
      Sick to death of soup
      Light at the end of the tunnel
