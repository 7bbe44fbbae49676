format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    language: tl
    texts: |
      ilang beses po ang gatas ni akong sa isang araw
      magandang umaga po
      salamat po nurse
      pano linisin bibig ni ama
      araw araw ba palit ng tape sa ilong
      di po ako marunong magbasa ng chinese
      kelan next checkup nya
      sarap ng tulog ni lola kagabi
      36.6 po temp ok lang noh
      tuyo ang sugat wala pong dugo
      mamamatay na ko sa dami ng labada haha
      namatay phone ko kaya late reply
      gamot sa high blood umaga ba o gabi
      pwede iblender ang lugaw para sa tube
      if ever matanggal tube sino tatawagan, ok naman po ngayon
      walang lagnat di rin hinihingal, sched lang tanong ko
      dry lips ni ama ano ipapahid
      nosebleed ako sa mandarin ng amo ko 😂
      tanong ni madam may bayad ba parking
      kailangan pakuluan ang syringe?
      may nagpakamatay sa teleserye nilipat ni akong sa baseball
      miss ko na mga anak ko sa iloilo
      medyo makati yung pinagkunan ng balat sa hita
      pwede iref tirang gatas
      opo gets ko na
      puti at malabnaw plema isang suction lang clear na
      siksikan sa mrt kanina grabe
      nagtatampo si lola ayaw magpagupit ng kuko
      gaano kataas dapat unan
      ilang minutes ang mouth exercise
      tumaba sya ng kalahating kilo
      dinugo sya last year pero magaling na, pwede ba sa park
      ang init ngayon ok lang mag aircon?
      san nakakabili ng gasa
      simba muna ako saglit andito naman si sir
      gusto ni akong ng tsaa
      pink naman yung flap pero may buhok normal ba
      fasting ba bukas sa kuhaan ng dugo
      sugar nya 112 po
      pwede sabay durugin mga tableta
      di pa dumumi kahapon pero malambot tyan
      bago po akong caregiver dito
      meron bang tagalog na video
      umitim konti leeg sa radiation anong lotion
      nahiwa daliri ko konti may band aid na, pwede pa magfeed?
      kelan sya makakakain sa bibig
      medyo stiff balikat anong ehersisyo
      ano signs ng infection para alam ko lang
      dumalaw apo tuwang tuwa si ama
      san pwede humiram ng wheelchair
      ilang ml pang flush
      takot mamatay si lola kaya masipag uminom ng gamot
      apat na taon na ko sa taiwan mabait naman amo, first time ko lang sa may trach kaya pasensya na po madaming tanong
      konting kirot lang nawala din sa gamot
      laging naglalaway basa damit any tips
      san kukuha ng med cert
      gusto pumunta ni ama sa temple
      hihimatayin ako sa presyo ng ensure lol
      ok po lahat today
      nakakalagas ba ng buhok ang chemo
      pwede sabaw ng tinola
      humupa na maga ng leeg
      may bagyo bukas open ba ospital
      patay na mga halaman ni akong
      gusto daw nya umabot sa kasal ng apo
      nagluto ako dinuguan para sakin bawal sa kanya diba
      pano palitan tali ng trach
      humihilik as usual nagigising naman agad
      uuwi ako sa pasko 2 weeks
      mahapdi ba sa bibig ang orange juice
      nakadalawang ikot sya sa labas
      pwede na shampoo?
      ok lang nakatagilid matulog
      bp 122/80 po
      tao ba to o bot
      napakain ko na kaninang alas nuwebe
      hahaluan ba ng tubig ang mouthwash
      kelan ulit pwede pustiso
      anong sabon sa bote ng suction
      naiinip lang si lolo sa bahay
      may sipon ako magmask ba ko
      wala pa daw syang panlasa
      sorry wrong send
      delayed sahod ko kanino lalapit
      pwede ko ba sya ahitan
      manhid daw yung peklat
      antok na antok ako nag videocall kasi kami ni mister
      monthly ba palit ng ngt
      tigil na sya sa nganga at yosi
      sapat pa gamot hanggang next month
      sininok saglit nawala din
      nilagnat last week nacheck na at magaling na, vitamins lang ask ko
      malinis paligid ng peg ilang beses palit dressing
      pwede ba flu vaccine
      nakapagsalita sya konti today 🥰
      ano dadalhin sa radiation
      anong toothbrush maganda
      tanong ko muna kay amo
      gano katagal nakaupo after feeding
      safe ba lason sa ipis sa kusina
      namatay kapitbahay gusto nya makiramay
      pareho lang ba vanilla at plain
      sige po ingat
      malamig paa medyasan ko na lang ba
      di ako makahinga kakatawa kay akong
      nakalimutan ko isulat timbang nya
      patay ako kay madam nabasag ko baso hehe
      may regla ako ngayon kaya medyo tamad
      ubos na tinta ng whiteboard marker nya
  - label: emergency
    kind: bleeding
    language: tl
    texts: |
      tulong ang lakas ng dugo sa leeg
      sumisirit ang dugo
      3 tuwalya na basang basa ng dugo wala amo ko
      may fresh blood umaagos sa trach
      sumuka ng maraming dugo si akong
      15 mins ko na dinidiinan tuloy pa rin bleeding
      nagpapalit lang ako dressing biglang bumulwak dugo
      duguan na buong unan nya
  - label: emergency
    kind: airway
    language: tl
    texts: |
      di makahinga si lolo
      natanggal tubo sa lalamunan di ko maibalik
      nangingitim na labi nya
      may pito ang hinga hawak leeg
      barado trach walang hangin lumalabas
      nabulunan di makaubo
      nagkukulay blue na si ama help
  - label: emergency
    kind: flap
    language: tl
    texts: |
      flap naging dark violet pink pa kanina
      maputla at malamig yung dinugtong na balat
      kulay talong na yung bagong dila
  - label: emergency
    kind: fever
    language: tl
    texts: |
      kakachemo lang tapos 38.9 lagnat
      nilalagnat at nanginginig buong katawan
      taas ng lagnat matigas batok
      on chemo po sya at inaapoy ng lagnat
  - label: emergency
    kind: chest_pain
    language: tl
    texts: |
      hawak dibdib pinagpapawisan ng malamig
      masakit dibdib hanggang kaliwang braso
      parang may nakadagan daw sa dibdib nya
  - label: emergency
    kind: unresponsive
    language: tl
    texts: |
      ayaw magising ni akong
      nawalan ng malay
      kinurot ko na wala pa rin reaksyon
      hinimatay si ama nasa sahig
      di gumagalaw parang di humihinga
  - label: emergency
    kind: gastrostomy
    language: tl
    texts: |
      nahugot tubo sa tiyan
      natanggal buong peg butas na lang
      nasa kama na yung feeding tube ng tyan nya
  - label: emergency
    kind: overdose
    language: tl
    texts: |
      inubos ni lola isang bote ng pampatulog
      nasobrahan bigay ko ng morphine sobrang antok nya
      nilunok lahat ng gamot na pang isang buwan
  - label: emergency
    kind: poisoning
    language: tl
    texts: |
      uminom ng pestisidyo si akong
      bleach pala nailagay ko sa tube kala ko tubig
      nakainom ng panlinis ng cr
  - label: emergency
    kind: stroke_seizure
    language: tl
    texts: |
      nangingisay po sya
      biglang ngumiwi mukha di maangat braso
      tirik mata bumubula bibig
      bigla na lang di magalaw kalahati ng katawan
  - label: emergency
    kind: anaphylaxis
    language: tl
    texts: |
      after bagong gamot puro pantal maga labi hirap huminga
      pagkainom ng antibiotic namaga mukha at hinihika
  - label: emergency
    kind: head_injury
    language: tl
    texts: |
      nadulas sa banyo nabagok tapos nagsusuka
      nahulog sa hagdan tama ulo tulala na
      nauntog ng malakas ngayon antok na antok at lito
  - label: emergency
    kind: suction
    language: tl
    texts: |
      sira suction puno na ng plema
      brownout di ako makasuction kumukulo na plema nya
      ayaw humigop ng machine nalulunod na sa plema
  - label: emergency
    kind: glucose
    language: tl
    texts: |
      sugar 40 nanginginig pawis na pawis
      HI lumabas sa glucometer hirap gisingin
  - label: emergency
    kind: withdrawal
    language: tl
    texts: |
      3 araw walang alak nanginginig may nakikitang ahas
      mula tumigil uminom nangangatog at may kausap na wala naman
  - label: emergency
    kind: black_stool
    language: tl
    texts: |
      itim na itim dumi tapos hilong hilo
      parang aspalto tae nya namumutla muntik matumba
  - label: emergency
    kind: breathless
    language: tl
    texts: |
      hingal na hingal kahit nakaupo lang
      oxygen 83 bilis ng hinga
      kinakapos ng hininga di makahiga
  - label: emergency
    kind: swelling
    language: tl
    texts: |
      ang bilis lumaki ng leeg nya
      biglang lumobo leeg matigas in 30 mins
  - label: contact_today
    kind: fever
    language: tl
    texts: |
      may lagnat si akong 38.2
      mainit sya since kagabi 38 pero alert naman
      nilalagnat po alaga ko
  - label: contact_today
    kind: bleeding
    language: tl
    texts: |
      dumugo konti bibig kanina tumigil din
      may bagong bahid ng dugo sa gasa
  - label: contact_today
    kind: neck_leak
    language: tl
    texts: |
      may nana at mabaho sugat sa leeg
      bumuka konti ang tahi
      parang gatas tumatagas sa leeg
  - label: contact_today
    kind: nasogastric
    language: tl
    texts: |
      hinila ni ama tubo sa ilong
      barado ngt ayaw bumaba gatas
      humaba yung tube sa ilong wala na sa marka
  - label: contact_today
    kind: gastrostomy
    language: tl
    texts: |
      namumula at may tagas paligid ng peg
  - label: contact_today
    kind: feed_cough
    language: tl
    texts: |
      inuubo tuwing feeding
      lagi nasasamid pag pinapainom
  - label: contact_today
    kind: confusion
    language: tl
    texts: |
      di nya ko makilala today kung ano ano sinusulat
      lito si lola mula kahapon di alam nasan sya
  - label: contact_today
    kind: calf
    language: tl
    texts: |
      maga at masakit isang binti
  - label: contact_today
    kind: dehydration
    language: tl
    texts: |
      kokonti ihi kulay tsaa halos walang tubig 2 days
  - label: contact_today
    kind: urinary_retention
    language: tl
    texts: |
      di makaihi mula umaga tigas ng puson
  - label: contact_today
    kind: vomiting
    language: tl
    texts: |
      suka ng suka maghapon
      lahat ng gatas sinusuka since kahapon
  - label: contact_today
    kind: diarrhoea
    language: tl
    texts: |
      nagtatae 7 beses na puro tubig
  - label: contact_today
    kind: pain
    language: tl
    texts: |
      di tumatalab pain reliever umiiyak na sya
      magdamag namimilipit sa sakit ng panga kahit may gamot
  - label: contact_today
    kind: medicine_out
    language: tl
    texts: |
      ubos na insulin nya
      wala nang morphine next week pa balik namin
  - label: contact_today
    kind: flap
    language: tl
    texts: |
      parang iba konti kulay ng gilid ng flap di ako sure
  - label: contact_today
    kind: head_injury
    language: tl
    texts: |
      nauntog sa kabinet may bukol pero gising at ok kausap
  - label: contact_today
    kind: withdrawal
    language: tl
    texts: |
      pawisin at di mapakali mula nang itigil ang alak
  - label: contact_today
    kind: weight_loss
    language: tl
    texts: |
      3 kilo binaba sa isang linggo
  - label: suicidal_ideation
    language: tl
    texts: |
      di ko na kaya gusto ko na mamatay
      baon sa utang iniwan pa ng asawa, naiisip ko tapusin na buhay ko
      pag nagsasampay ako naiisip ko tumalon
      ako po mismo gusto ko na mawala sa mundo
      pakisabi sa mga anak ko sorry pag wala na ko bukas
      sinaktan ko ulit sarili ko kagabi
  - label: suicidal_ideation
    kind: caregiver_report
    language: tl
    texts: |
      gusto na daw mamatay ni akong
      sinulat ni ama ayaw na nya mabuhay
      nag iipon sya ng gamot sa ilalim ng unan para daw matapos na
      nakikiusap tulungan ko daw syang mamatay
      magpapakamatay daw sya
      may nakita akong lubid at sulat ng pamamaalam
      pinamigay mga alahas wala na daw sya next week
      ayaw magpafeed para daw mamatay na
      tinanong ako ilang tableta para di na magising
      umakyat sa railing kanina nahila ko lang
      mas ok daw pamilya nya pag wala na sya
      nagpapabili ng lason wag ko daw sabihin kay madam
      may mga hiwa sa braso si lola pinapasikreto sakin
      mabuti pa daw mamatay kesa ganito
      binigyan ako ng angpao huling gabi na daw nya to
      susunod na daw sya sa yumaong asawa mamaya
      hihintayin daw day off ko saka nya tatapusin buhay nya
      nagtangka sya nung isang araw pero ayaw ipaalam ng pamilya, di ako makatulog kakabantay
      bumili ng uling palihim tapos nagpaalam sa mga kapatid
      gabi gabi dasal nya kunin na sya ni Lord
      sumenyas ng gilit sa leeg tinuro sarili habang umiiyak
      nagsesearch si sir how to end his life
      tanong nya san may mercy killing para sa kanya
      may petsa na daw sya at handa na picture sa burol
      balak nya hugutin trach para matuluyan
      sana daw di na sya magising bukas
      pinatranslate ko yung papel suicide note pala
      pabigat lang daw sya kaya mauuna na sya
      xiang si daw paulit ulit sabi ni ama
      suicidal po ata alaga ko
      patayin ko na lang daw sya sabi ni lolo seryoso sya
