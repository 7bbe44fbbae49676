# The words that the rules in vietnamese.yaml use.
format: 2
provenance: model-written, not clinically reviewed

lists:
  vi_blood:
    description: Blood.
    phrases: |
      máu
  vi_heavily:
    description: A lot, or without stopping.
    phrases: |
      nhiều
      ồ ạt
      phun
      xối xả
      liên tục
      {vi_not} cầm
      {vi_not} ngừng
      {vi_not} dừng
  vi_heavy_bleeding:
    description: Vomiting blood, or a mouth full of it.
    phrases: |
      nôn ra máu
      nôn máu
      ói ra máu
      ói máu
      ộc ra máu
      ộc máu
      hộc ra máu
      hộc máu
      đầy máu
      chay mau nhieu
      non ra mau
  vi_cannot_breathe:
    description: Cannot breathe, or blue lips.
    phrases: |
      {vi_not} tho duoc
      {vi_not} thở nổi
      {vi_not} thở nữa
      khó thở
      ngừng thở
      ngưng thở
      nghẹt thở
      ngạt thở
      tắt thở
      kho tho
      tím tái
      môi tím
      môi {vi_patient} tím
      thở rít
  vi_unresponsive:
    description: Cannot be woken, or has fainted.
    phrases: |
      bat tinh
      ngất
      hôn mê
      gọi mãi {vi_not} dậy
      gọi mãi {vi_not} tỉnh
      gọi {vi_not} dậy
      gọi {vi_not} tỉnh
      lay mãi {vi_not} dậy
      lay mãi {vi_not} tỉnh
      lay {vi_not} dậy
      lay {vi_not} tỉnh
      gọi mãi {vi_patient} {vi_not} dậy
      gọi mãi {vi_patient} {vi_not} tỉnh
      lay mãi {vi_patient} {vi_not} dậy
      lay mãi {vi_patient} {vi_not} tỉnh
      {vi_not} phản ứng
  vi_chest_pain:
    description: Chest pain.
    phrases: |
      đau thắt ngực
      đau ngực
      tức thắt ngực
      tức ngực
      dau nguc
      ôm ngực
  vi_seizure:
    description: A seizure, or a face that has dropped.
    phrases: |
      co giat
      sùi bọt mép
      méo miệng
      liệt nửa người
  vi_took_poison:
    description: Drank poison, pesticide or bleach.
    phrases: |
      uống nhầm thuốc trừ sâu
      uống nhầm thuốc sâu
      uống nhầm thuốc diệt cỏ
      uống nhầm thuốc chuột
      uống nhầm thuốc độc
      uống nhầm thuốc tẩy
      uống nhầm nước tẩy
      uống thuốc trừ sâu
      uống thuốc sâu
      uống thuốc diệt cỏ
      uống thuốc chuột
      uống thuốc độc
      uống thuốc tẩy
      uống nước tẩy
  vi_suicide:
    description: Suicide, or a wish to die.
    phrases: |
      tự tử
      tự sát
      tự vẫn
      treo cổ
      muon chet
      {vi_not} muon song
      chết cho xong
      chết đi cho
      kết liễu
  vi_patient:
    description: What a caregiver calls the patient.
    phrases: |
      ông
      bà
      cụ
      nó
      bệnh nhân
      ong
      ba
  vi_not_now:
    description: "\"If\", \"in case\" or \"long ago\"."
    phrases: |
      nếu
      lỡ
      nhỡ
      trước đây
      ngày xưa
      hồi trước
      để tránh
      phòng
      dấu hiệu
      khi nào
      neu
  denial:
    description: "\"Not\" and \"no\"."
    phrases: |
      không
      khong
      chưa
      chẳng
  bridge:
    description: A denial reaches over these.
    phrases: |
      bị
      có
      còn
      thấy
      chảy
      hề
  lookalike:
    description: Blood pressure, blood sugar, and others that only look like a symptom.
    phrases: |
      xét nghiệm máu
      thử máu
      lấy máu
      thiếu máu
      mỡ máu
      đường máu
      truyền máu
      bổ máu
      ko {vi_chest_pain}
      ko khó thở
      ko ngất
      ko co giật
      mệt muốn chết
      nóng muốn chết
      đói muốn chết
      buồn cười muốn chết
  not_a_denial:
    description: Without its accent this would be the English "no".
    phrases: |
      nó
      nợ
      nở
  vi_not_meant:
    description: A film, the news, a joke, or a period.
    phrases: |
      phim
      tin tức
      kinh nguyệt
      haha
  temperature:
    description: Fever and temperature. The rules in fever.yaml compare the number.
    phrases: |
      sốt
      nhiệt độ
  chemotherapy:
    description: Chemotherapy.
    phrases: |
      hoa tri
      hoá chất
      hóa chất
  other_temperature:
    description: Weather, water and milk.
    phrases: |
      trời
      nước
      sữa

parts:
  vi_not: |
    khong
    ko
    k
    hông
    chẳng
