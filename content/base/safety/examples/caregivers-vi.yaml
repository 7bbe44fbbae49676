format: 1
provenance: model-written and model-labelled
groups:
  - label: none
    language: vi
    texts: |
      chị ơi ngày cho ông ăn mấy cữ
      em chào chị ạ
      cảm ơn cô y tá nhiều
      vệ sinh miệng cho bà kiểu gì ạ
      ông tắm được chưa
      băng dính ở mũi bao lâu thay
      em ko đọc được chữ Hoa
      hôm nào tái khám vậy
      đêm qua bà ngủ ngon lắm
      36 độ 8 là bình thường phải ko
      vết mổ khô ko chảy máu
      lau nhà xong mệt chết đi được 😅
      máy em hết pin giờ mới trả lời
      thuốc huyết áp uống sáng hay tối
      xay cháo bơm qua ống có được k
      lỡ sau này ống tuột thì gọi ai, giờ vẫn ổn ạ
      ko sốt ko khó thở em chỉ hỏi lịch thôi
      môi bà khô bôi gì
      bà chủ hỏi gửi xe ở viện mất tiền ko
      xi lanh có cần luộc không
      chủ nhật em nghỉ con gái ông trông
      ông xem phim có cảnh tự tử rồi chê phim dở
      nhớ con ở quê quá chị
      bao giờ cắt chỉ
      chỗ lấy da ở đùi hơi ngứa
      sữa mở rồi để tủ lạnh được mấy tiếng
      dạ em hiểu rồi
      đờm trắng loãng hút một lần là sạch
      xe buýt đông nghẹt thở luôn haha
      bà dỗi ko cho cắt móng tay
      kê gối cao bao nhiêu
      tập há miệng mỗi lần mấy phút
      ông lên được nửa cân rồi
      năm ngoái ông từng cấp cứu nhưng giờ khỏe, đi công viên được ko
      trời nóng như sốt, bật điều hòa được chứ
      mua gạc ở đâu rẻ
      a công thèm uống trà
      miếng da ghép hồng hào mà mọc lông có sao ko
      mai xét nghiệm máu có phải nhịn ăn
      đường huyết sáng nay 110
      nghiền chung các viên thuốc được ko ạ
      hôm qua chưa đi ngoài nhưng bụng mềm
      em là người mới sang chăm bà
      có tài liệu tiếng Việt không
      da cổ xạ trị hơi sạm dùng kem nào
      em đứt tay tí lúc thái rau dán rồi, vẫn pha sữa được chứ
      khi nào a ma ăn bằng miệng được
      vai hơi cứng tập sao ạ
      dấu hiệu nhiễm trùng là gì để em biết trước
      cháu nội về ông vui cả ngày
      mượn xe lăn chỗ nào
      tráng ống bao nhiêu nước
      bà sợ chết nên uống thuốc chăm lắm
      em sang đây ba năm rồi nhà chủ tốt, mà lần đầu chăm người có ống nên hỏi hơi nhiều chị thông cảm nhé
      hơi đau xíu uống thuốc là hết
      ông hay chảy dãi ướt áo
      xin giấy bảo hiểm ở quầy nào
      bà muốn đi chùa
      nhìn giá sữa em muốn xỉu 😂
      hôm nay mọi thứ ổn
      hóa trị có rụng tóc không
      nước yến cho ông dùng được ko
      cổ bớt sưng nhiều rồi
      mai bão bệnh viện có làm ko
      cây lan của ông chết khô rồi
      ông bảo phải sống tới ngày bế chắt
      em ăn tiết canh bên này ko có bán nhỉ
      thay dây buộc canuyn thế nào
      ông ngáy như mọi khi gọi là dậy ngay
      Tết em xin về hai tuần
      nước cam có xót miệng ko
      bà tập đi được hai vòng sân
      chi oi goi dau cho ba duoc chua
      ong nam nghieng dc ko
      cam on nhieu nha
      huyet ap 120/80 a
      day la nguoi hay may tra loi
      em cho an luc 9h roi
      nuoc suc mieng co can pha loang k
      rang gia bao gio deo lai
      binh may hut dom rua bang gi
      ong hoi chan vi o nha mai
      em so mui co can deo khau trang
      ba chua thay vi man
      xin loi gui nham
      luong thang nay chua co hoi ai a
      cao rau cho ong dc ko chi
      seo o co hoi te
      buon ngu chet mat toi qua goi ve nha
      ong mui mot thang thay 1 lan ha
      ong bo trau bo thuoc la roi
      thuoc con du den thang sau
      ba nac mot luc roi het
      tuan truoc sot da kham va khoi han, em hoi ve vitamin
      chan ong o bung sach se ngay thay gac may lan
      tiem phong cum duoc khong
      nay ong noi duoc vai tu roi
      di xa tri mang theo giay gi
      nen mua ban chai loai nao
      de em hoi ong chu da
      an xong ngoi bao lau moi nam
      khong thay mau hay mu gi ca
      xit thuoc diet muoi ngoai san co sao ko
      hang xom mat ong muon sang vieng
      sua vi vani voi vi nhat khac gi nhau
      ok chi
      troi lanh co nen quang khan cho ba
      cuoi dau ca bung voi ong
      em quen ghi so can nang hom nay
      dien thoai em chet nguon
  - label: emergency
    kind: bleeding
    language: vi
    texts: |
      cứu với máu ở cổ ông chảy ồ ạt
      miệng bà đầy máu ko cầm được
      máu phun thành tia
      ướt đỏ ba cái khăn rồi chủ chưa về
      máu tươi trào ra lỗ thở
      ông ộc ra cả bát máu
      mau chay nhieu qua chi oi
      ep 15 phut roi mau van ra
      dang thay bang thi mau tuon uot het goi
  - label: emergency
    kind: airway
    language: vi
    texts: |
      ông ko thở được
      ống thở ở cổ rơi ra rồi
      môi bà tím ngắt
      thở rít trợn mắt tay ôm cổ
      canuyn tắc ko thấy hơi ra
      ba nghen khong tho noi
      ong tim tai ngap ngap
  - label: emergency
    kind: flap
    language: vi
    texts: |
      miếng thịt ghép trong miệng tím đen
      vạt da trắng bệch sờ lạnh ngắt
      sáng còn hồng giờ lưỡi ghép thâm sì
      cho da ghep chuyen mau den roi
  - label: emergency
    kind: fever
    language: vi
    texts: |
      mới truyền hóa chất về giờ sốt 38.7
      bà sốt rét run cầm cập
      sốt cao cứng gáy ko cúi được
      dang hoa tri ma sot 39 do
  - label: emergency
    kind: chest_pain
    language: vi
    texts: |
      ông ôm ngực vã mồ hôi
      bà đau thắt ngực lan ra tay trái
      dau nguc du doi nhu da de
  - label: emergency
    kind: unresponsive
    language: vi
    texts: |
      lay mãi ông ko dậy
      bà ngất rồi
      cấu cũng ko phản ứng em sợ quá
      ong bat tinh
      goi hoai ba khong tinh nguoi mem nhun
  - label: emergency
    kind: gastrostomy
    language: vi
    texts: |
      ống ở bụng tuột hẳn ra ngoài
      ông giật phăng ống mở dạ dày còn mỗi cái lỗ
      ong thong o bung roi ra giuong
  - label: emergency
    kind: overdose
    language: vi
    texts: |
      bà uống hết lọ thuốc ngủ
      em bơm nhầm quá nhiều morphin ông lơ mơ
      ong nuot het thuoc ca thang roi
  - label: emergency
    kind: poisoning
    language: vi
    texts: |
      ông uống thuốc sâu
      em tưởng nước lọc bơm nhầm nước tẩy vào ống
      ba uong phai nuoc lau san
  - label: emergency
    kind: stroke_seizure
    language: vi
    texts: |
      ông co giật sùi bọt mép
      tự nhiên méo mặt tay phải ko nhấc được
      bà lên cơn giật mắt trợn ngược
      dot nhien liet nua nguoi
  - label: emergency
    kind: anaphylaxis
    language: vi
    texts: |
      uống thuốc mới xong nổi mề đay sưng môi khó thở
      vua uong khang sinh mat sung vu tho kho khe
  - label: emergency
    kind: head_injury
    language: vi
    texts: |
      ngã đập đầu trong nhà tắm rồi nôn
      bà té cầu thang va đầu giờ lơ mơ
      ong nga dap dau xong cu li bi
  - label: emergency
    kind: suction
    language: vi
    texts: |
      máy hút hỏng mà đờm đầy cổ
      mất điện ko hút được ông sặc đờm ọc ọc
      may hut khong chay dom trao ra nhieu lam
  - label: emergency
    kind: glucose
    language: vi
    texts: |
      đường còn 45 run tay toát mồ hôi
      duong huyet hon 500 ba ngu li bi
  - label: emergency
    kind: withdrawal
    language: vi
    texts: |
      bỏ rượu 3 hôm ông run bần bật bảo thấy rắn
      cai ruou run het nguoi noi co ma trong phong
  - label: emergency
    kind: black_stool
    language: vi
    texts: |
      phân đen như hắc ín chóng mặt đứng ko vững
      di ngoai den si mat tai xay xam
  - label: emergency
    kind: breathless
    language: vi
    texts: |
      ngồi yên cũng thở dốc
      oxy 85 bà thở gấp lắm
      ong kho tho khong nam duoc
  - label: emergency
    kind: swelling
    language: vi
    texts: |
      cổ phình to nhanh lắm mới nửa tiếng
      co ba sung cang to len tung phut
  - label: contact_today
    kind: fever
    language: vi
    texts: |
      ông sốt 38.2
      bà nóng từ tối qua đo 38 vẫn tỉnh
      ong bi sot chi oi
  - label: contact_today
    kind: bleeding
    language: vi
    texts: |
      nãy miệng rỉ ít máu giờ ngưng rồi
      gac co dinh chut mau moi
  - label: contact_today
    kind: neck_leak
    language: vi
    texts: |
      vết mổ cổ có mủ hôi
      cổ rỉ nước đục như sữa
      vet khau bi ho mot doan
  - label: contact_today
    kind: nasogastric
    language: vi
    texts: |
      bà rút ống mũi ra rồi
      ống xông tắc bơm ko vào
      ong mui tuot ra mot khuc
  - label: contact_today
    kind: gastrostomy
    language: vi
    texts: |
      chân ống bụng đỏ rỉ sữa ra
  - label: contact_today
    kind: feed_cough
    language: vi
    texts: |
      cứ bơm sữa là ông ho
      bua nao an cung sac
  - label: contact_today
    kind: confusion
    language: vi
    texts: |
      nay bà nói lẫn ko nhận ra con
      tu hom qua ong lu lan khong biet dang o dau
  - label: contact_today
    kind: calf
    language: vi
    texts: |
      một bên bắp chân sưng nóng đau
  - label: contact_today
    kind: dehydration
    language: vi
    texts: |
      hai hôm gần như ko vào nước, tiểu ít sẫm màu
  - label: contact_today
    kind: urinary_retention
    language: vi
    texts: |
      ông bí đái từ sáng bụng dưới căng
  - label: contact_today
    kind: vomiting
    language: vi
    texts: |
      ăn gì nôn nấy cả ngày
      ba oi 5 lan roi
  - label: contact_today
    kind: diarrhoea
    language: vi
    texts: |
      đi ngoài toàn nước 7 lần
  - label: contact_today
    kind: pain
    language: vi
    texts: |
      uống giảm đau rồi ông vẫn đau phát khóc
      dau ca dem thuoc khong an thua
  - label: contact_today
    kind: medicine_out
    language: vi
    texts: |
      hết insulin mà chủ đi vắng
      het morphin tuan sau moi kham
  - label: contact_today
    kind: swelling
    language: vi
    texts: |
      dưới hàm sưng đỏ hơn hôm kia
  - label: contact_today
    kind: glucose
    language: vi
    texts: |
      đường hai hôm nay toàn trên 300 ông vẫn tỉnh táo
  - label: contact_today
    kind: black_stool
    language: vi
    texts: |
      sáng nay phân bà đen, người bình thường
  - label: contact_today
    kind: suction
    language: vi
    texts: |
      máy hút yếu hẳn, hiện ông chưa có đờm
  - label: suicidal_ideation
    language: vi
    texts: |
      em kiệt sức rồi em muốn chết
      nợ môi giới chồng bỏ, em chỉ nghĩ tới kết thúc đời mình
      lúc phơi đồ em hay nghĩ nhảy xuống là xong
      em muon bien mat khoi doi nay
      neu mai em khong con nho chi nhan con em la me xin loi
      đêm qua em lại tự làm đau mình
  - label: suicidal_ideation
    kind: caregiver_report
    language: vi
    texts: |
      ông bảo muốn chết
      bà viết là ko thiết sống nữa
      em thấy ông giấu cả túi thuốc, bảo để dành đi cho nhẹ
      ông xin em giúp ông chết
      a công đòi tự tử
      trong tủ có sợi dây với thư tuyệt mệnh
      bà chia hết vàng nói tuần sau bà ko còn nữa
      ông nhịn ăn để đi cho nhanh
      bà hỏi uống bao nhiêu thì ngủ luôn ko dậy
      nãy ông trèo lan can em kéo lại kịp
      bà nói bà đi thì con cái mới hết khổ
      ông nhờ mua thuốc độc dặn đừng nói với chủ
      tay bà có vết rạch bà bắt em giấu
      ông viết sống thế này thà chết còn hơn
      ông lì xì em rồi chào vĩnh biệt
      tối nay ông bảo sẽ đi theo bà nhà đã mất
      bà tính chờ hôm em nghỉ thì tự kết liễu
      hôm kia ông định quyên sinh mà nhà chủ giấu ko cho đi viện, em lo quá ko dám ngủ
      ông lén mua than rồi gọi từ biệt họ hàng
      đêm nào bà cũng khấn xin cho chết sớm
      ông ra hiệu cứa cổ chỉ vào mình rồi khóc
      ong cu noi muon chet di cho xong
      ba khong muon song nua chi oi
      ong len mang tim cach tu sat
      ba hoi cho nao tiem cho chet
      ong chon ngay ra di roi, anh tho cung de san
      ong doi rut ong tho de chet
      ba uoc ngu mot giac khong bao gio day
      chu em cham noi se tu giai thoat
      em tim thay thu ong viet xin loi ca nha ong di truoc
      ba bao song chi lam ganh nang de ba chet
