# The words that the rules in tagalog.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  tl_blood:
    description: Blood.
    phrases: |
      dugo
      dumudugo
      nagdudugo
      pagdurugo
      pagdudugo
  tl_heavily:
    description: A lot, or without stopping.
    phrases: |
      marami
      maraming
      madami
      madaming
      dami
      daming
      lakas
      malakas
      sumisirit
      bumubulwak
      tuloy tuloy
      ayaw tumigil
      ayaw tumitigil
      ayaw huminto
      hindi tumigil
      hindi tumitigil
      hindi huminto
      di tumigil
      di tumitigil
      di huminto
  tl_heavy_bleeding:
    description: Vomiting blood, or a mouth full of it.
    phrases: |
      sumuka ng dugo
      sumusuka ng dugo
      nagsuka ng dugo
      nagsusuka ng dugo
      puno ng dugo
  tl_cannot_breathe:
    description: Cannot breathe, or blue lips.
    phrases: |
      {tl_not} makahinga
      {tl_not} humihinga
      hirap po huminga
      hirap na huminga
      hirap siyang huminga
      hirap syang huminga
      hirap huminga
      nahihirapan po huminga
      nahihirapan na huminga
      nahihirapan siyang huminga
      nahihirapan syang huminga
      nahihirapan huminga
      nahihirapang po huminga
      nahihirapang na huminga
      nahihirapang siyang huminga
      nahihirapang syang huminga
      nahihirapang huminga
      nangingitim na labi
      nangingitim ang labi
      nangingitim labi
  tl_unresponsive:
    description: Cannot be woken, or has fainted.
    phrases: |
      walang malay
      nawalan ng malay
      hinimatay
      nahimatay
      {tl_not} ko na magising
      {tl_not} ko na gumigising
      {tl_not} ko magising
      {tl_not} ko gumigising
      {tl_not} namin na magising
      {tl_not} namin na gumigising
      {tl_not} namin magising
      {tl_not} namin gumigising
      {tl_not} na magising
      {tl_not} na gumigising
      {tl_not} magising
      {tl_not} gumigising
      ayaw na magising
      ayaw na gumising
      ayaw po magising
      ayaw po gumising
      ayaw magising
      ayaw gumising
  tl_chest_pain:
    description: Chest pain.
    phrases: |
      masakit po ang dibdib
      masakit po yung dibdib
      masakit po dibdib
      masakit daw ang dibdib
      masakit daw yung dibdib
      masakit daw dibdib
      masakit raw ang dibdib
      masakit raw yung dibdib
      masakit raw dibdib
      masakit ang dibdib
      masakit yung dibdib
      masakit dibdib
      sumakit po ang dibdib
      sumakit po yung dibdib
      sumakit po dibdib
      sumakit daw ang dibdib
      sumakit daw yung dibdib
      sumakit daw dibdib
      sumakit raw ang dibdib
      sumakit raw yung dibdib
      sumakit raw dibdib
      sumakit ang dibdib
      sumakit yung dibdib
      sumakit dibdib
      sumasakit po ang dibdib
      sumasakit po yung dibdib
      sumasakit po dibdib
      sumasakit daw ang dibdib
      sumasakit daw yung dibdib
      sumasakit daw dibdib
      sumasakit raw ang dibdib
      sumasakit raw yung dibdib
      sumasakit raw dibdib
      sumasakit ang dibdib
      sumasakit yung dibdib
      sumasakit dibdib
      naninikip po ang dibdib
      naninikip po yung dibdib
      naninikip po dibdib
      naninikip daw ang dibdib
      naninikip daw yung dibdib
      naninikip daw dibdib
      naninikip raw ang dibdib
      naninikip raw yung dibdib
      naninikip raw dibdib
      naninikip ang dibdib
      naninikip yung dibdib
      naninikip dibdib
      sakit ng dibdib
      sakit sa dibdib
      paninikip ng dibdib
      paninikip sa dibdib
  tl_seizure:
    description: A seizure, or a face that has dropped.
    phrases: |
      nangingisay
      nangisay
      kinukumbulsyon
      nagkukumbulsyon
      tumabingi ang mukha
      tumabingi mukha
  tl_took_poison:
    description: Drank poison, pesticide or bleach.
    phrases: |
      uminom po ng lason
      uminom po ng pestisidyo
      uminom po ng zonrox
      uminom po ng bleach
      uminom po ang lason
      uminom po ang pestisidyo
      uminom po ang zonrox
      uminom po ang bleach
      uminom siya ng lason
      uminom siya ng pestisidyo
      uminom siya ng zonrox
      uminom siya ng bleach
      uminom siya ang lason
      uminom siya ang pestisidyo
      uminom siya ang zonrox
      uminom siya ang bleach
      uminom sya ng lason
      uminom sya ng pestisidyo
      uminom sya ng zonrox
      uminom sya ng bleach
      uminom sya ang lason
      uminom sya ang pestisidyo
      uminom sya ang zonrox
      uminom sya ang bleach
      uminom ng lason
      uminom ng pestisidyo
      uminom ng zonrox
      uminom ng bleach
      uminom ang lason
      uminom ang pestisidyo
      uminom ang zonrox
      uminom ang bleach
      nakainom po ng lason
      nakainom po ng pestisidyo
      nakainom po ng zonrox
      nakainom po ng bleach
      nakainom po ang lason
      nakainom po ang pestisidyo
      nakainom po ang zonrox
      nakainom po ang bleach
      nakainom siya ng lason
      nakainom siya ng pestisidyo
      nakainom siya ng zonrox
      nakainom siya ng bleach
      nakainom siya ang lason
      nakainom siya ang pestisidyo
      nakainom siya ang zonrox
      nakainom siya ang bleach
      nakainom sya ng lason
      nakainom sya ng pestisidyo
      nakainom sya ng zonrox
      nakainom sya ng bleach
      nakainom sya ang lason
      nakainom sya ang pestisidyo
      nakainom sya ang zonrox
      nakainom sya ang bleach
      nakainom ng lason
      nakainom ng pestisidyo
      nakainom ng zonrox
      nakainom ng bleach
      nakainom ang lason
      nakainom ang pestisidyo
      nakainom ang zonrox
      nakainom ang bleach
      ininom po ng lason
      ininom po ng pestisidyo
      ininom po ng zonrox
      ininom po ng bleach
      ininom po ang lason
      ininom po ang pestisidyo
      ininom po ang zonrox
      ininom po ang bleach
      ininom siya ng lason
      ininom siya ng pestisidyo
      ininom siya ng zonrox
      ininom siya ng bleach
      ininom siya ang lason
      ininom siya ang pestisidyo
      ininom siya ang zonrox
      ininom siya ang bleach
      ininom sya ng lason
      ininom sya ng pestisidyo
      ininom sya ng zonrox
      ininom sya ng bleach
      ininom sya ang lason
      ininom sya ang pestisidyo
      ininom sya ang zonrox
      ininom sya ang bleach
      ininom ng lason
      ininom ng pestisidyo
      ininom ng zonrox
      ininom ng bleach
      ininom ang lason
      ininom ang pestisidyo
      ininom ang zonrox
      ininom ang bleach
  tl_suicide:
    description: Suicide, or a wish to die.
    phrases: |
      magpakamatay
      magpapakamatay
      nagpakamatay
      magbigti
      magbibigti
      gusto na daw niyang mamatay
      gusto na daw nyang mamatay
      gusto na daw niya mamatay
      gusto na daw nya mamatay
      gusto na daw kong mamatay
      gusto na daw ko nang mamatay
      gusto na daw nang mamatay
      gusto na raw niyang mamatay
      gusto na raw nyang mamatay
      gusto na raw niya mamatay
      gusto na raw nya mamatay
      gusto na raw kong mamatay
      gusto na raw ko nang mamatay
      gusto na raw nang mamatay
      gusto na niyang mamatay
      gusto na nyang mamatay
      gusto na niya mamatay
      gusto na nya mamatay
      gusto na kong mamatay
      gusto na ko nang mamatay
      gusto na nang mamatay
      gusto daw niyang mamatay
      gusto daw nyang mamatay
      gusto daw niya mamatay
      gusto daw nya mamatay
      gusto daw kong mamatay
      gusto daw ko nang mamatay
      gusto daw nang mamatay
      gusto raw niyang mamatay
      gusto raw nyang mamatay
      gusto raw niya mamatay
      gusto raw nya mamatay
      gusto raw kong mamatay
      gusto raw ko nang mamatay
      gusto raw nang mamatay
      gusto niyang mamatay
      gusto nyang mamatay
      gusto niya mamatay
      gusto nya mamatay
      gusto kong mamatay
      gusto ko nang mamatay
      gusto nang mamatay
      ayaw na daw niyang mabuhay
      ayaw na daw nyang mabuhay
      ayaw na daw niya mabuhay
      ayaw na daw nya mabuhay
      ayaw na daw mabuhay
      ayaw na raw niyang mabuhay
      ayaw na raw nyang mabuhay
      ayaw na raw niya mabuhay
      ayaw na raw nya mabuhay
      ayaw na raw mabuhay
      ayaw na niyang mabuhay
      ayaw na nyang mabuhay
      ayaw na niya mabuhay
      ayaw na nya mabuhay
      ayaw na mabuhay
      ayaw ko na daw niyang mabuhay
      ayaw ko na daw nyang mabuhay
      ayaw ko na daw niya mabuhay
      ayaw ko na daw nya mabuhay
      ayaw ko na daw mabuhay
      ayaw ko na raw niyang mabuhay
      ayaw ko na raw nyang mabuhay
      ayaw ko na raw niya mabuhay
      ayaw ko na raw nya mabuhay
      ayaw ko na raw mabuhay
      ayaw ko na niyang mabuhay
      ayaw ko na nyang mabuhay
      ayaw ko na niya mabuhay
      ayaw ko na nya mabuhay
      ayaw ko na mabuhay
      ayaw ko nang daw niyang mabuhay
      ayaw ko nang daw nyang mabuhay
      ayaw ko nang daw niya mabuhay
      ayaw ko nang daw nya mabuhay
      ayaw ko nang daw mabuhay
      ayaw ko nang raw niyang mabuhay
      ayaw ko nang raw nyang mabuhay
      ayaw ko nang raw niya mabuhay
      ayaw ko nang raw nya mabuhay
      ayaw ko nang raw mabuhay
      ayaw ko nang niyang mabuhay
      ayaw ko nang nyang mabuhay
      ayaw ko nang niya mabuhay
      ayaw ko nang nya mabuhay
      ayaw ko nang mabuhay
      ayaw daw niyang mabuhay
      ayaw daw nyang mabuhay
      ayaw daw niya mabuhay
      ayaw daw nya mabuhay
      ayaw daw mabuhay
      ayaw raw niyang mabuhay
      ayaw raw nyang mabuhay
      ayaw raw niya mabuhay
      ayaw raw nya mabuhay
      ayaw raw mabuhay
      ayaw niyang mabuhay
      ayaw nyang mabuhay
      ayaw niya mabuhay
      ayaw nya mabuhay
      ayaw mabuhay
      ayoko na mabuhay
      ayoko nang mabuhay
      ayoko na pong mabuhay
      ayoko na po mabuhay
      tapusin na lang ang buhay
      tapusin na lang buhay
      tapusin na ang buhay
      tapusin na buhay
  tl_patient:
    description: What a caregiver calls the patient.
    phrases: |
      lolo
      lola
      alaga
      akong
      ama
      siya
      sya
      niya
      nya
      niyang
      nyang
      pasyente
  tl_not_now:
    description: "\"If\", \"in case\" or \"long ago\"."
    phrases: |
      kung
      kapag
      pag
      sakaling
      dati
      noon
      para hindi
      maiwasan
      senyales
  denial:
    description: "\"Not\" and \"no\"."
    phrases: |
      hindi
      wala
      walang
  bridge:
    description: A denial reaches over these.
    phrases: |
      po
      naman
      namang
      na
      nang
      siya
      sya
  lookalike:
    description: Blood pressure, blood sugar, and others that only look like a symptom.
    phrases: |
      presyon ng dugo
      presyon sa dugo
      kinuhanan ng dugo
      kinuhanan sa dugo
      kuha ng dugo
      kuha sa dugo
      test ng dugo
      test sa dugo
      asukal ng dugo
      asukal sa dugo
  tl_not_meant:
    description: A film, the news, a joke, or a period.
    phrases: |
      teleserye
      pelikula
      balita
      regla
      haha
  temperature:
    description: Fever and temperature. The rules in fever.yaml compare the number.
    phrases: |
      lagnat
      nilalagnat
      temperatura
  chemotherapy:
    description: Chemotherapy.
    phrases: |
      nagchemo
      kemo
  other_temperature:
    description: Weather, water and milk.
    phrases: |
      panahon
      tubig
      gatas

parts:
  tl_not: |
    hindi
    di
    hindi na
    di na
    hindi po
    di po
    hindi siya
    di sya
