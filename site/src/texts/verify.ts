export const VERIFY = {
  title: { tr: 'Rapor ve etiket doğrulama', en: 'Verify a report or label' },
  lead: {
    tr: 'Bir raporumuzun geçerliliğini veya bir ekipmanın kontrol durumunu sorgulayın.',
    en: 'Check that a report of ours still stands, or when equipment is due for inspection.',
  },
  code: { tr: 'Doğrulama kodu', en: 'Verification code' },
  submit: { tr: 'Doğrula', en: 'Verify' },
  noScript: {
    tr: 'Doğrulama için tarayıcınızda JavaScript açık olmalıdır.',
    en: 'Verification needs JavaScript to be switched on in your browser.',
  },
  idle: { tr: 'Kodu nerede bulurum?', en: 'Where do I find the code?' },
  idleText: {
    tr: 'Rapordaki veya etiketteki karekodu okutun ya da yanındaki 20 karakterlik kodu yazın. Büyük ve küçük harf, boşluk ve tire fark etmez.',
    en: 'Scan the QR code on the report or label, or type the 20 characters beside it. Letter case, spaces and dashes do not matter.',
  },
  checking: { tr: 'Kod kontrol ediliyor…', en: 'Checking the code…' },
  valid: { tr: 'Geçerli', en: 'Valid' },
  validText: {
    tr: 'Bu rapor tarafımızca düzenlenmiştir ve güncel revizyondur.',
    en: 'We issued this report, and this is its current revision.',
  },
  superseded: { tr: 'Yerine yeni revizyon yayımlandı', en: 'Superseded' },
  supersededText: {
    tr: 'Bu revizyon artık güncel değildir. Raporun sahibinden son revizyonu isteyin.',
    en: 'A newer revision has replaced this one. Ask the report’s holder for the latest.',
  },
  withdrawn: { tr: 'Geri çekildi', en: 'Withdrawn' },
  withdrawnText: {
    tr: 'Bu rapor tarafımızca geri çekilmiştir ve kullanılmamalıdır.',
    en: 'We have withdrawn this report, and it must not be relied on.',
  },
  unknown: { tr: 'Kod bulunamadı', en: 'Code not found' },
  unknownText: {
    tr: 'Bu kodla yayımlanmış bir rapor veya etiket yok. Kodu kontrol edin; doğruysa bize ulaşın.',
    en: 'No report or label has been issued with this code. Check it, and contact us if it is right.',
  },
  tipLetters: {
    tr: 'Kod 20 karakterdir; içinde 0, 1, I, L, O ve U bulunmaz. Rapor numarası doğrulama kodu değildir.',
    en: 'A code has 20 characters, and never 0, 1, I, L, O or U. The report number is not the code.',
  },
  tipScan: {
    tr: 'Yazım hatasını önlemek için karekodu telefonunuzun kamerasıyla okutun.',
    en: 'To rule out a typing error, scan the QR code with your phone’s camera.',
  },
  tipDraft: {
    tr: 'Bir rapor ancak yayımlandıktan sonra doğrulanabilir.',
    en: 'A report can be verified only once it has been released.',
  },
  limited: { tr: 'Çok fazla deneme yapıldı', en: 'Too many attempts' },
  limitedText: {
    tr: 'Lütfen bir dakika sonra tekrar deneyin.',
    en: 'Please try again in a minute.',
  },
  failed: { tr: 'Kod kontrol edilemedi', en: 'The code could not be checked' },
  failedText: {
    tr: 'Sunucuya ulaşılamadı. Bağlantınızı kontrol edip tekrar deneyin.',
    en: 'The server could not be reached. Check your connection and try again.',
  },
  reportNumber: { tr: 'Rapor numarası', en: 'Report number' },
  revision: { tr: 'Revizyon', en: 'Revision' },
  issuedOn: { tr: 'Yayım tarihi', en: 'Issued on' },
  sha256: { tr: 'Dosyanın SHA-256 özeti', en: 'SHA-256 of the file' },
  scopeTitle: { tr: 'Doğrulama neyi gösterir?', en: 'What does this show?' },
  scopeIssued: {
    tr: 'Kod, o numara ve revizyondaki raporu firmamızın düzenlediğini gösterir. İçeriğin değiştirilmediğini görmek için dosyayı da karşılaştırın.',
    en: 'The code shows that we issued a report with that number and revision. To see that its content is unaltered, compare the file as well.',
  },
  scopeLabel: {
    tr: 'Etiketteki kod, ekipmanın kayıtlarımızdaki bugünkü durumunu gösterir. Kontrol raporunun yerine geçmez.',
    en: 'The code on a label shows how the equipment stands in our register today. It does not replace the inspection report.',
  },
  scopeLimits: {
    tr: 'Bu sayfa elektronik imzayı denetlemez ve akreditasyon kurumu adına beyanda bulunmaz. Müşteri bilgisi göstermez.',
    en: 'This page does not check electronic signatures, and does not speak for the accreditation body. It shows no customer data.',
  },
  contactUs: { tr: 'Bize ulaşın', en: 'Contact us' },
};
