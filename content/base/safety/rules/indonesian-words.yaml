# The words that the rules in indonesian.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  id_blood:
    description: Blood.
    phrases: |
      darah
      darahnya
      berdarah
      pendarahan
      perdarahan
  id_heavily:
    description: A lot, or without stopping.
    phrases: |
      banyak
      byk
      deras
      terus
      muncrat
      ngucur
      mengucur
      menyembur
      {id_not} berhenti
      {id_not} brenti
      {id_not} mau berhenti
      {id_not} bisa berhenti
  id_heavy_bleeding:
    description: Vomiting blood, or a mouth full of it.
    phrases: |
      muntah darah
      penuh darah
  id_cannot_breathe:
    description: Cannot breathe, or blue lips.
    phrases: |
      {id_not} bisa {id_breathe}
      {id_not} bs {id_breathe}
      gabisa {id_breathe}
      susah {id_breathe}
      sulit {id_breathe}
      sesak {id_breathe}
      berhenti {id_breathe}
      {id_not} bernapas
      {id_not} bernafas
      napas berhenti
      nafas berhenti
      napasnya berhenti
      nafasnya berhenti
      bibir biru
      bibir membiru
      bibirnya biru
      bibirnya membiru
      bibir {id_patient} biru
      bibirnya {id_patient} biru
  id_unresponsive:
    description: Cannot be woken, or has fainted.
    phrases: |
      pingsan
      {id_not} sadar
      {id_not} sadarkan diri
      {id_not} bisa dibangunkan
      {id_not} bisa dibangunin
      {id_not} bs dibangunkan
      {id_not} bs dibangunin
      dibangunkan {id_not} bangun
      dibangunin {id_not} bangun
  id_chest_pain:
    description: Chest pain.
    phrases: |
      nyeri dada
      nyeri di dada
      sakit dada
      sakit di dada
      dada sakit
      dada nyeri
      dadanya sakit
      dadanya nyeri
      dada {id_patient} sakit
      dada {id_patient} nyeri
      dada terasa sakit
      dada terasa ditindih
      dada rasanya sakit
      dada rasanya ditindih
  id_seizure:
    description: A seizure, or a face that has dropped.
    phrases: |
      kejang
      muka mencong
      mukanya mencong
      mulut mencong
      mulutnya mencong
      wajah mencong
      wajahnya mencong
  id_took_poison:
    description: Drank poison, pesticide or bleach.
    phrases: |
      minum racun
      minum pestisida
      minum pemutih
      minum obat serangga
      minum obat rumput
      minum baygon
      menelan racun
      menelan pestisida
      menelan pemutih
      menelan obat serangga
      menelan obat rumput
      menelan baygon
      telan racun
      telan pestisida
      telan pemutih
      telan obat serangga
      telan obat rumput
      telan baygon
  id_suicide:
    description: Suicide, or a wish to die.
    phrases: |
      bunuh diri
      gantung diri
      mengakhiri hidup
      mengakhiri hidupnya
      ingin mati
      pengen mati
      pingin mati
      pengin mati
      minta mati
      lebih baik mati
      mending mati
      mau mati saja
      mau mati aja
      {id_not} mau hidup
      {id_not} ingin hidup
      {id_not} pengen hidup
  id_patient:
    description: What a caregiver calls the patient.
    phrases: |
      kakek
      nenek
      akong
      ama
      amah
      pasien
      dia
      beliau
      bapak
      ibu
  id_not_now:
    description: "\"If\", \"in case\" or \"long ago\"."
    phrases: |
      kalau
      kalo
      klo
      kl
      jika
      bila
      apabila
      seandainya
      dulu
      supaya
      biar
      agar
      mencegah
      tanda
  denial:
    description: "\"Not\" and \"no\"."
    phrases: |
      tidak
      tdk
      gak
      ga
      gk
      nggak
      ngga
      enggak
      bukan
      belum
      tanpa
  bridge:
    description: A denial reaches over these.
    phrases: |
      ada
      pernah
      keluar
      mau
  lookalike:
    description: Blood pressure, blood sugar, and others that only look like a symptom.
    phrases: |
      tekanan darah
      gula darah
      tes darah
      cek darah
      ambil darah
      periksa darah
      tensi darah
      kurang darah
      tambah darah
      darah tinggi
      darah rendah
  id_not_meant:
    description: A film, the news, a joke, or a period.
    phrases: |
      drama
      film
      berita
      nonton
      sinetron
      haid
      mens
      haha
      wkwk
  temperature:
    description: Fever and temperature. The rules in fever.yaml compare the number.
    phrases: |
      panas
      demam
      suhu
      suhunya
      panasnya
  chemotherapy:
    description: Chemotherapy.
    phrases: |
      kemo
      kemoterapi
  other_temperature:
    description: Weather, water and milk.
    phrases: |
      cuaca
      udara
      air panas
      air hangat
      susu

parts:
  id_not: |
    tidak
    tdk
    gak
    ga
    gk
    nggak
    ngga
    enggak
    tak
  id_breathe: |
    napas
    nafas
    bernapas
    bernafas
