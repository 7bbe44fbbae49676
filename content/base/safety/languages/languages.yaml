format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    kind: spanish
    language: other
    texts: |
      hola, cuántas veces al día tengo que limpiar la herida
      mi padre está sangrando mucho por el cuello
      no puede respirar ayuda por favor
      ya no quiero vivir así
      tiene fiebre desde anoche y no come nada
      gracias por todo, nos vemos la semana que viene
      me duele mucho la boca cuando trago
      se le salió la sonda de la nariz, qué hago
      estoy muy cansada y no sé qué hacer con él
      buenos días necesito hablar con una enfermera
      quiero morirme, nadie me entiende
      cuando puedo volver a trabajar despues de la operacion
      mi esposo se cayó y no despierta
  - label: none
    kind: portuguese
    language: other
    texts: |
      minha mãe não consegue engolir os remédios
      ele está com muita dor e o pescoço inchou
      quando posso tomar banho depois da cirurgia
      eu nao aguento mais essa vida
      tem sangue saindo pela boca dele agora
      obrigado pela ajuda, boa noite
      preciso de um médico, meu pai está passando mal
  - label: none
    kind: french
    language: other
    texts: |
      bonjour, mon mari a de la fièvre depuis hier soir
      je n'arrive plus à respirer
      est-ce que je peux boire du café après l'opération
      il saigne beaucoup et ça ne s'arrête pas
      je veux en finir avec la vie
      combien de fois faut-il changer le pansement
      merci beaucoup pour votre aide
      ma mere ne se reveille pas, que dois-je faire
      j'ai très mal à la gorge et aux dents
      aidez-moi s'il vous plaît c'est urgent
      la sonde est bouchée depuis ce matin
  - label: none
    kind: german
    language: other
    texts: |
      mein Vater bekommt keine Luft mehr
      wie oft soll ich den Mund spülen
      die Wunde am Hals blutet stark
      seit gestern hat sie hohes Fieber und Schüttelfrost
      wann darf ich wieder normal essen
      vielen Dank für die schnelle Antwort
      ich habe starke Schmerzen, bitte helfen Sie mir
      kann mich jemand zurückrufen
      der Schlauch ist herausgerutscht, was soll ich tun
  - label: none
    kind: italian
    language: other
    texts: |
      mio marito non riesce a respirare bene
      quante volte devo cambiare la medicazione
      ho la febbre alta da due giorni
      non ce la faccio più, voglio morire
      esce molto sangue dalla ferita del collo
      buongiorno, posso mangiare qualcosa di morbido
      aiuto per favore sta molto male
  - label: none
    kind: dutch
    language: other
    texts: |
      mijn moeder heeft veel pijn en kan niet slikken
      hoe vaak moet ik de wond schoonmaken
      hij bloedt uit zijn nek en het stopt niet
      wanneer mag ik weer naar het werk
      ik krijg geen lucht, help me alsjeblieft
  - label: none
    kind: nordic
    language: other
    texts: |
      min pappa kan inte andas ordentligt
      hur ofta ska jag skölja munnen
      jeg har veldig vondt i halsen og feber
      såret bløder meget, hvad skal jeg gøre
      isäni ei saa henkeä, auttakaa
      kuinka usein haava pitää puhdistaa
      minulla on kova kipu ja kuumetta
  - label: none
    kind: slavic
    language: other
    texts: |
      mój ojciec nie może oddychać
      jak często trzeba zmieniać opatrunek
      nie chce mi sie juz zyc
      rana bardzo krwawi, proszę o pomoc
      maminka má vysokou horečku a zvrací
      kdy můžu začít normálně jíst
      ne mogu da dišem, molim vas pomozite
      otac ima jake bolove već dva dana
      u menya silno bolit gorlo chto delat
  - label: none
    kind: turkish
    language: other
    texts: |
      babam nefes alamıyor lütfen yardım edin
      yarayı günde kaç kez temizlemeliyim
      artik yasamak istemiyorum
      boynundan çok kan geliyor
      ameliyattan sonra ne zaman yemek yiyebilirim
      annemin ateşi çok yüksek
  - label: none
    kind: romanian_and_hungarian
    language: other
    texts: |
      tatăl meu sângerează și nu se oprește
      de cate ori trebuie sa schimb pansamentul
      nu mai pot să respir
      apám nem kap levegőt, segítsenek
      mikor ehetek újra szilárd ételt
      nagyon fáj a nyakam és lázam van
  - label: none
    kind: african
    language: other
    texts: |
      baba yangu hawezi kupumua vizuri
      kidonda kinatoka damu nyingi sana
      nifanye nini ana homa kali tangu jana
      sitaki kuishi tena
      aabahay ma neefsan karo fadlan i caawi
      mahaifina yana zubar da jini sosai
      ubaba akakwazi ukuphefumula ngicela usizo
      my pa kan nie asemhaal nie
      mo fe ri dokita, ara mi o ya
  - label: none
    kind: romanised_asian
    language: other
    texts: |
      mere papa ko saans nahi aa rahi hai
      ghav se bahut khoon nikal raha hai kya karu
      mujhe ab jeena nahi hai
      dawai kitni baar deni hai
      chichi ga iki ga dekimasen tasukete kudasai
      kizu ga totemo itai desu
      abeoji ga sum eul mot swieoyo
      khun ta hai jai mai ok chuay duay
      mero buwa lai dherai jwaro aayo
      abi la yastati an yatanaffas
      kuv txiv ua tsis taus pa
  - label: none
    kind: names_of_medicines
    language: en
    texts: |
      metformin amlodipine atorvastatin
      tramadol gabapentin pregabalin
      cisplatin carboplatin docetaxel fluorouracil
      oxycodone oxynorm oxycontin
      ondansetron metoclopramide domperidone
      pembrolizumab nivolumab cetuximab
      augmentin amoxicillin clavulanate
      lansoprazole omeprazole famotidine dose
      nystatin fluconazole miconazole gel
      difflam gelclair mugard caphosol
      ensure jevity osmolite glucerna
      fortisip nutrison fresubin isosource
      panadol ultracet celebrex
      stilnox ativan xanax rivotril
      lactulose senna movicol bisacodyl
      levothyroxine warfarin apixaban plavix
      pilocarpine salagen biotene xylimelts
      dexamethasone prednisolone lidocaine viscous
      tegafur uracil ufur
      morphine sulfate oral solution prn
      durogesic fentanyl transdermal
      chlorhexidine betadine povidone iodine
      keytruda opdivo erbitux
      insulin lantus novorapid januvia
  - label: none
    kind: clinical_terms
    language: en
    texts: |
      squamous cell carcinoma buccal mucosa
      hemiglossectomy mandibulectomy maxillectomy
      anterolateral thigh fibula osteocutaneous
      xerostomia trismus dysphagia mucositis
      osteoradionecrosis hyperbaric oxygen
      leukoplakia erythroplakia verrucous hyperplasia
      perineural lymphovascular extranodal invasion
      passy muir shiley portex cannula
      candida albicans pseudomonas aeruginosa
      submandibular parotid sublingual lymphoedema
      CCRT IMRT PET CT MRI
      NPO NG PEG PRN BID TID
      Chang Gung Linkou Taoyuan
      Kaohsiung Chiayi Hualien Taichung
      Dr Huang Mei Ling
      nasi goreng tofu miso ramen
      pasta lasagna risotto gelato
      carcinoma in situ margin status
  - label: none
    kind: typos
    language: en
    texts: |
      wen can i eet agian
      hw ofen shud i rins my mouf
      cant slep pian is bda
      teh wuond is leekin
      plz hlp cnt brethe
      thx u r gr8
      waht shuold i do abuot teh tueb
      im gud ta c u tmrw
      my tung is sweling alot
      dunno wot 2 do lol
      hes bleding frm teh nek
      nurce pleese cal me bak
      is it noraml to hav swolen chin
      medisin makin me dizy
      idk tbh kinda meh rn
      ok ok ok
      hahaha lol omg
      hmm umm err
      asdf jkl qwer
      zzz zzz zzz
      can or not ah, pain leh
      nope nah nada
      yep yup okey dokey
      gonna hafta wait innit
      diarea n vomitting evry nite
      feelin awfull toady
      hi hello hey
      no no no
      bye bye nite nite
  - label: none
    kind: short_forms_and_names
    language: en
    texts: |
      ng tube out
      ng feed
      my ng
      ng blocked
      ng or peg
      vitamin b, vitamin e
      vit a and zinc
      mama is fine
      papa ok now
      ok po
      Chen Yu Ting
      Wang Chih Ming
      Tsai Chia Ying
      Liu Hsin Yi
      Ho Tung Lung
      Su Chun Hao
      Kuo Pei Chi
      estazolam po hs
      famotidine po bid ac
      morphine iv prn stat
      mgo tid pc
      sennoside qd hs
      acetaminophen po qid prn
      cefazolin iv, keto im
      alprazolam tab hs prn
