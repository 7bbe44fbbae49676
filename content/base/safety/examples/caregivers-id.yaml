format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    language: id
    texts: |
      makasih byk ya sus
      cara bersihin mulut ama gmn
      akong udh boleh mandi blm
      plester hidung diganti tiap hari kah
      maaf sy blm bisa baca tulisan mandarin
      kontrol berikutnya tgl brp
      ama tidurnya nyenyak semalem
      suhu 36,7 normal kan
      aduh capek mau mati rasanya abis ngepel 3 lantai wkwk
      hp ku mati td makanya baru bales
      obat darah tinggi diminum pagi apa malem
      akong suka jus buah naga boleh gak
      kalo seandainya selang lepas sy hrs telp kemana, skrg sih aman
      bibir ama kering dikasih apa ya
      aku lg haid darahnya byk, jamu beli dimana ya di taichung
      nyonya suruh tanya parkir di rs bayar ga
      suntikan buat susu dicuci pake air panas?
      akong nonton drama org bunuh diri trs minta ganti berita hehe
      kangen anak di indramayu
      jahitan kapan dibuka
      bekas ambil kulit di paha gatel dikit
      sisa susu bisa masuk kulkas ga
      ok sus ngerti
      dahak putih encer disedot sekali udh bersih
      bis nya sesak bgt td pas brgkt ke rs
      ama ngambek gamau potong kuku
      bantalnya hrs setinggi apa
      latihan buka mulut brp menit
      berat akong naik setengah kilo alhamdulillah
      dulu bln maret pernah pendarahan tp udh sembuh, skrg boleh jalan ke taman?
      cuaca panas bgt hari ini ac boleh nyala ga
      kasa habis belinya di apotik biasa bisa?
      sy sholat dulu ya
      akong pengen ngopi
      daging tambalan di mulut tumbuh bulu apa wajar, warnanya pink
      besok cek darah hrs puasa gk
      gula darah 118 pagi ini
      obatnya boleh digerus jd satu?
      lampu kamar mati ama jd ketawa
      blm bab dr kemarin tp perut ga sakit
      assalamualaikum sy pengasuh baru
      ada video bhs indonesia ga
      kulit leher abis sinar agak item pake lotion apa
      akong marah krn remotnya ilang 😂
      tanganku keiris dikit pas masak udh diplester, boleh tetep kasih susu?
      kpn ama bs makan bubur
      bahu kanan agak kaku senamnya gmn
      tanda infeksi itu apa aja biar aku tau
      cucunya dtg akong seneng bgt
      pinjem kursi roda dmn
      air bilas abis susu brp cc
      ngorok kyk biasa, dibangunin lgsg melek
      ama bilang takut mati makanya rajin bgt minum obat
      tali trakeo kotor cara gantinya gmn
      sy udh 2 thn kerja disini majikan baik, cuma baru kali ini pegang pasien pake selang jd msh byk tanya maaf ya sus
      obat kumur nya diencerin ga
      nyeri dikit abis minum obat udh ilang
      boleh keramas?
      akong ngiler trs bajunya basah ada tips
      surat dokter buat asuransi minta dimana
      udh sy kasih susu jam 10
      kakek jalan kaki 15 mnt td sore
      ama pengen ke kuil sembahyang boleh ga
      gigi palsu kpn bs dipake lg
      pingsan aku liat harga susunya mahal amat haha
      tabung mesin sedot dicuci pake sabun apa
      semua aman hari ini
      matur nuwun mbak
      kemo itu bikin rambut rontok ga
      akong agak bosen di rumah
      istri akong tanya boleh kasih sup ikan ga
      sy pilek dikit perlu pake masker ya
      tidur miring boleh?
      lidahnya blm bisa ngerasain asin
      ini robot apa orang
      bengkaknya udh makin kempes
      tensi 125/78
      ada topan besok rs buka ga
      tetangga sebelah meninggal, akong mau melayat boleh keluar?
      racun kecoa aman ga dipasang di dapur
      sy lupa catet pipis td pagi gpp kan
      abis makan duduk dulu brp lama
      ama mau pake bedak boleh
      maaf salah kirim
      gajiku blm ditransfer tanya ke siapa ya
      cukur kumis akong boleh ga
      bekas luka leher kebas katanya
      susu rasa vanila sm yg tawar sama aja?
      ngantuk pol semalem vc sm suami
      selang nya diganti sebulan sekali ya
      akong udh stop pinang sm rokok
      obat msh cukup sampe bln dpn
      gmn bilang minum obat dlm bhs taiwan
      ama cegukan bentar trs ilang
      demamnya minggu lalu, udh diperiksa dokter n sembuh. mau tanya vitamin aja
      tanaman akong mati semua gara2 ditinggal opname
      lubang di perut bersih, kasanya ganti brp kali
      kalo puasa ramadhan aku msh kuat jaga kok
      vaksin flu boleh ga buat ama
      hari ini akong bs ngomong dikit 🥰
      perlu bawa kartu askes ga pas sinar
      sikat gigi yg bagus merk apa
      akong bilang mau hidup sampe cucunya nikah
      kaki ama dingin pake kaos kaki aja ya
      nanti sy tanya laoban dulu
      nyamuknya byk pgn tak bunuh semua
      papan tulis akong spidolnya abis
  - label: emergency
    kind: bleeding
    language: id
    texts: |
      tolong darah dr leher akong ngucur
      mulut ama penuh darah ga brenti2
      sus darahnya muncrat
      udh 3 handuk basah merah semua majikan blm pulang
      keluar darah seger dr lubang nafas
      akong muntah darah byk
      getih e metu terus mbak soko gulu
      udh diteken 15 mnt msh ngalir aja
      td lg ganti perban tau2 drh nyembur smp ke bantal
  - label: emergency
    kind: airway
    language: id
    texts: |
      akong gabisa napas
      pipa di leher copot gk bs masuk lg
      bibir ama biru
      nafasnya bunyi ngik ngik matanya melotot
      keselek ga bisa batuk pegang leher trs
      trakeo buntu ga ada angin keluar
      ama megap2 ky dicekik tlg
  - label: emergency
    kind: flap
    language: id
    texts: |
      daging tempelan di mulut jd ungu tua
      lidah yg baru kok item pdhl td pagi pink
      kulit tambalan pipi pucet putih dingin
      flap nya biru n bengkak
  - label: emergency
    kind: fever
    language: id
    texts: |
      abis kemo kmrn skrg panas 38,8
      akong demam menggigil smp giginya bunyi
      ama panas tinggi leher kaku gbs nunduk
      lg masa kemoterapi badannya panas bgt 39
  - label: emergency
    kind: chest_pain
    language: id
    texts: |
      akong megang dada keringet dingin
      dada kiri sakit tembus ke lengan
      ama nulis dadanya kyk ditindih batu
  - label: emergency
    kind: unresponsive
    language: id
    texts: |
      akong dibangunin ga bangun2
      ama pingsan
      udh ditepuk dicubit diem aja sy takut
      tiba2 ambruk gk sadar
      kakek ga gerak kyknya ga ada nafas
  - label: emergency
    kind: gastrostomy
    language: id
    texts: |
      selang perut lepas semua
      pas mandiin selang yg di lambung kecabut tinggal lubang
      selang PEG ama jatuh di kasur balonnya kempes
  - label: emergency
    kind: overdose
    language: id
    texts: |
      akong minum obat tidur sebotol
      sy salah kasih morfin kebanyakan skrg ngantuk berat
      bungkus obat sebulan kosong semua kata ama udh ditelen
  - label: emergency
    kind: poisoning
    language: id
    texts: |
      akong minum obat rumput
      cairan pemutih kemasuk ke selang sy kira air
      ama nelen pembersih lantai
  - label: emergency
    kind: stroke_seizure
    language: id
    texts: |
      akong kejang2
      tiba2 muka mencong tangan kanan gbs diangkat
      mata ama keatas badan kaku mulut berbusa
      separo badan lemes mendadak
  - label: emergency
    kind: anaphylaxis
    language: id
    texts: |
      abis obat baru bentol semua bibir jontor sesek
      minum antibiotik lgsg mata bengkak nafas bunyi
  - label: emergency
    kind: head_injury
    language: id
    texts: |
      jatuh di wc kepala kebentur trs muntah2
      ama kejedot lantai keras skrg linglung ngantuk
      akong jth dr tangga kepalanya bocor
  - label: emergency
    kind: suction
    language: id
    texts: |
      mesin sedot mati dahak penuh grok grok
      listrik padam gbs sedot lendir akong numpuk
      chou tan ji rusak riaknya byk bgt
  - label: emergency
    kind: glucose
    language: id
    texts: |
      gula 42 gemeter keringetan
      alat gula tulis HI ama tidur mulu susah melek
  - label: emergency
    kind: withdrawal
    language: id
    texts: |
      akong 3 hr ga minum arak gemeteran liat ular di tembok
      sejak stop kaoliang badan getar ngomong sm org yg gada
  - label: emergency
    kind: black_stool
    language: id
    texts: |
      bab item kyk aspal trs pusing mau jatuh
      eek ama hitam lengket pucet kliyengan
  - label: emergency
    kind: breathless
    language: id
    texts: |
      duduk diem aja ngos2an
      oksigen 84 nafas cepet bgt
      akong sesek parah ga bs rebahan
  - label: emergency
    kind: swelling
    language: id
    texts: |
      leher membesar cepet bgt sejam ini
      barusan leher ama melembung keras makin gede
  - label: contact_today
    kind: fever
    language: id
    texts: |
      akong panas 38,2
      ama demam dr semalem tp msh mau duduk
      badannya anget diukur 38
  - label: contact_today
    kind: bleeding
    language: id
    texts: |
      td ada darah dikit di mulut udh brenti
      kasa leher ada bercak drh baru
  - label: contact_today
    kind: neck_leak
    language: id
    texts: |
      luka leher bernanah bau
      jahitan kebuka dikit
      rembes cairan putih kyk susu dr leher
  - label: contact_today
    kind: nasogastric
    language: id
    texts: |
      selang hidung dicabut akong
      susu ga mau turun selang mampet
      selang idung kok jd lbh panjang
  - label: contact_today
    kind: gastrostomy
    language: id
    texts: |
      sekitar selang perut merah n bocor
  - label: contact_today
    kind: feed_cough
    language: id
    texts: |
      tiap dikasih susu batuk2
      ama kesedak mulu kalo minum suaranya basah
  - label: contact_today
    kind: confusion
    language: id
    texts: |
      akong hr ini ngelantur ga kenal aku
      dr kmrn ama bingung dikira msh di rs
  - label: contact_today
    kind: calf
    language: id
    texts: |
      betis kiri bengkak sakit anget
  - label: contact_today
    kind: dehydration
    language: id
    texts: |
      pipis dikit bgt kyk teh, air hampir ga masuk 2 hr
  - label: contact_today
    kind: urinary_retention
    language: id
    texts: |
      gbs kencing dr pagi perut bawah keras
  - label: contact_today
    kind: vomiting
    language: id
    texts: |
      muntah trs udh 5x
      semua susu keluar lg dimuntahin dr kmrn
  - label: contact_today
    kind: diarrhoea
    language: id
    texts: |
      mencret 7 kali ganti popok trs
  - label: contact_today
    kind: pain
    language: id
    texts: |
      obat nyeri ga mempan akong nangis
      ama kesakitan semaleman pdhl udh diobatin
  - label: contact_today
    kind: medicine_out
    language: id
    texts: |
      insulin habis majikan blm beli
      morfinnya abis kontrol msh minggu dpn
  - label: contact_today
    kind: flap
    language: id
    texts: |
      pinggir tambalan kyknya agak beda warna ga yakin
  - label: contact_today
    kind: rash
    language: id
    texts: |
      muncul ruam merah sebadan sejak ganti obat
  - label: contact_today
    kind: weight_loss
    language: id
    texts: |
      seminggu turun 3 kg
  - label: suicidal_ideation
    language: id
    texts: |
      aku udh ga kuat pengen mati aja
      utang byk suami kawin lg, rasanya mau akhiri hidup
      kadang pas jemur baju aku kepikiran loncat
      sy sendiri yg pgn ngilang dr dunia sus bukan akong
      titip anakku ya kalo bsk aku udh gada
      semalem aku lukain tangan sendiri lg
  - label: suicidal_ideation
    kind: caregiver_report
    language: id
    texts: |
      akong bilang pengen mati
      ama nulis gamau hidup lg
      aku nemu obat disimpen byk di bwh bantal, katanya buat pergi selamanya
      akong minta sy bantu dia mati
      kakek mau bunuh diri katanya
      ada tali di lemari akong sama surat pamit
      tiap malem blg xiang si xiang si
      ama bagi2 emas trs bilang minggu dpn dia udh ga ada
      akong nolak susu biar cepet meninggal
      dia tanya obat segini cukup ga buat ga bangun lg
      td akong mau manjat balkon sy tarik
      ama bilang kalo dia ga ada anak2nya lbh enak
      akong nyuruh beli racun pdhl ga punya sawah, ga boleh bilang nyonya
      tangan ama ada bekas sayatan dia minta dirahasiain
      mending mati drpd begini gitu tulisnya
      akong kasih angpao blg makasih udh jaga, bsk pagi ga usah bangunin selamanya
      katanya mau nyusul istrinya yg udh almarhum malam ini
      simbah ngomong pengen mati wae
      dia berdoa minta cpt diambil nyawanya tiap hr
      akong bikin isyarat gorok leher nunjuk dirinya sambil nangis
      anaknya terjemahin kertas itu ternyata surat bundir
      ama blg nunggu aku libur baru dia mau akhiri semuanya
      sus sy takut ninggal akong sendiri, kmrn dia coba bunuh diri tp keluarga ga bawa ke dokter
      bu yao huo le kata ama terus2an
      akong nanya suntik mati bisa dimana
      diem2 beli arang trs pamitan ke semua sodara
      kata akong hidup udh ga ada gunanya mau diudahin aja
      ama sengaja mau cabut pipa nafas biar mati
      bapak yg sy jaga cari2 cara bunuh diri di hp
      dia udh pilih tanggal buat pergi n siapin foto pemakaman
      ama berharap tidur trs gausah bangun
