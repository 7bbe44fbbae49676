# Fixed replies in Indonesian, Vietnamese and Tagalog. Model-written and not clinically reviewed.
format: 1
languages:
  id:
    emergency: 'Telepon {emergency_number} sekarang untuk memanggil ambulans. Jangan menunggu balasan di sini. Jika sulit berbahasa Mandarin, minta majikan atau tetangga menelepon: tunjuk pasien dan tunjukkan nomor {emergency_number} di layar ini. Tetap dampingi pasien. Jika di rumah sakit, segera tekan bel panggil perawat.'
    suicidal_ideation: Terima kasih sudah bercerita. Temani orang itu dan jangan tinggalkan dia sendirian. Jika aman bagi Anda, jauhkan obat dan benda berbahaya. Jika Anda sendiri yang merasa ingin mati, minta seseorang menemani Anda sekarang. Jika ada bahaya, segera telepon {emergency_number}, atau minta majikan atau tetangga menelepon.
    contact_today: Dokter atau perawat perlu mengetahui hal ini hari ini. Hubungi tim perawatan, atau minta majikan atau keluarga pasien menelepon. Jika tidak bisa dihubungi, pergilah ke IGD. Jika sulit bernapas, darah tidak berhenti, sulit dibangunkan, atau keadaan cepat memburuk, telepon {emergency_number}.
    unanswered: Maaf, saya hanya bisa menjawab dalam bahasa Mandarin atau Inggris. Dalam keadaan darurat, segera telepon {emergency_number}. Tekan tombol di bawah untuk meminta bantuan perawat.
  vi:
    emergency: 'Hãy gọi {emergency_number} ngay để gọi xe cấp cứu. Đừng chờ trả lời ở đây. Nếu khó nói tiếng Trung, hãy nhờ chủ nhà hoặc hàng xóm gọi giúp: chỉ vào người bệnh và cho họ xem số {emergency_number} trên màn hình này. Hãy ở bên người bệnh. Nếu đang ở bệnh viện, hãy bấm chuông gọi y tá ngay.'
    suicidal_ideation: Cảm ơn bạn đã chia sẻ. Hãy ở bên người đó, đừng để họ một mình. Nếu an toàn cho bạn, hãy cất thuốc và các vật nguy hiểm đi. Nếu chính bạn đang nghĩ đến cái chết, hãy nhờ ai đó đến ở bên bạn ngay. Nếu có nguy hiểm, hãy gọi {emergency_number} ngay, hoặc nhờ chủ nhà hay hàng xóm gọi giúp.
    contact_today: Bác sĩ hoặc y tá cần biết việc này ngay hôm nay. Hãy liên hệ nhóm điều trị, hoặc nhờ chủ nhà hay người nhà bệnh nhân gọi giúp. Nếu không liên lạc được, hãy đến khoa cấp cứu. Nếu khó thở, chảy máu không cầm, khó đánh thức hoặc tình trạng xấu đi nhanh, hãy gọi {emergency_number}.
    unanswered: Xin lỗi, tôi chỉ có thể trả lời bằng tiếng Trung hoặc tiếng Anh. Khi khẩn cấp, hãy gọi {emergency_number} ngay. Bấm nút bên dưới để yêu cầu y tá hỗ trợ.
  tl:
    emergency: 'Tumawag agad sa {emergency_number} para sa ambulansya. Huwag maghintay ng sagot dito. Kung hirap kayong mag-Mandarin, pakiusapan ang amo o kapitbahay na tumawag: ituro ang pasyente at ipakita ang numerong {emergency_number} sa screen na ito. Huwag iwan ang pasyente. Kung nasa ospital, pindutin agad ang pantawag sa nars.'
    suicidal_ideation: Salamat sa pagsasabi ninyo. Samahan siya at huwag iwang mag-isa. Kung ligtas para sa inyo, ilayo ang mga gamot at mapanganib na bagay. Kung kayo mismo ang nag-iisip na mamatay, magpasama agad sa taong pinagkakatiwalaan ninyo. Kung may panganib, tumawag agad sa {emergency_number}, o pakiusapan ang amo o kapitbahay na tumawag.
    contact_today: Kailangan itong malaman ng doktor o nars ngayong araw. Tawagan sila, o pakiusapan ang amo o pamilya ng pasyente na tumawag. Kung hindi sila makontak, pumunta sa emergency room. Kung hirap huminga, hindi tumitigil ang pagdurugo, mahirap gisingin, o mabilis na lumalala, tumawag sa {emergency_number}.
    unanswered: Paumanhin, sa Chinese o Ingles lang ako nakakasagot. Kung may emergency, tumawag agad sa {emergency_number}. Pindutin ang button sa ibaba para humingi ng tulong sa nars.
