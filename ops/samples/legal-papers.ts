import { inEachLanguage, table } from './paper';

const privacyNotice = inEachLanguage(
  'privacy-notice',
  { tr: 'KVKK Aydınlatma Metni ve Gizlilik Politikası', en: 'Privacy Notice under the KVKK' },
  {
    tr: `<p>Sürüm 1.0. Bu metin, 6698 sayılı Kişisel Verilerin Korunması Kanunu’nun 10. maddesi uyarınca hazırlanmıştır.</p>
    <h2>1. Veri sorumlusu</h2>
    <p>Mihenk (örnek firma), Örnek Sanayi Sitesi, Ölçü Sokak No: 1, Tuzla, İstanbul; kvkk@example.com.</p>
    <h2>2. İşlenen veriler, amaçları ve hukuki sebepleri</h2>
    ${table(
      'Veri | Amaç | Hukuki sebep',
      'Ad, firma, e-posta, telefon ve mesaj | Teklif ve iletişim taleplerini yanıtlamak | Sözleşmenin kurulması (md. 5/2-c); meşru menfaat (md. 5/2-f)',
      'Portal hesabı ve indirme kayıtları | Raporları yetkili kişilere ulaştırmak | Sözleşmenin ifası (md. 5/2-c)',
      'IP adresi ve oturum kayıtları | Bilgi güvenliğini sağlamak | Hukuki yükümlülük (md. 5/2-ç); meşru menfaat (md. 5/2-f)',
    )}
    <h2>3. Toplama yöntemi ve çerezler</h2>
    <p>Veriler, sitedeki formlar ve müşteri portalı aracılığıyla elektronik ortamda toplanır. Yalnızca oturum için zorunlu çerezler kullanılır; dil tercihiniz tarayıcınızda saklanır. Harita, siz açmadıkça yüklenmez.</p>
    <h2>4. Aktarım ve saklama</h2>
    <p>Veriler, yukarıdaki amaçlarla sınırlı olarak barındırma ve e-posta hizmeti sağlayıcılarına ve kanunen yetkili kurumlara aktarılabilir. İşleme amacı ve yasal saklama süresi sona erdiğinde silinir veya anonim hâle getirilir.</p>
    <h2>5. Haklarınız</h2>
    <p>Kanun’un 11. maddesi uyarınca verilerinizin işlenip işlenmediğini, amacını ve kimlere aktarıldığını öğrenebilir; düzeltilmesini veya silinmesini ve bunun aktarılan kişilere bildirilmesini isteyebilir; yalnızca otomatik analizle aleyhinize çıkan bir sonuca itiraz edebilir; kanuna aykırı işlemeden doğan zararınızın giderilmesini talep edebilirsiniz.</p>
    <h2>6. Başvuru</h2>
    <p>Başvurunuzu yukarıdaki adrese yazılı olarak veya sistemimizde kayıtlı e-posta adresinizden iletebilirsiniz. En geç otuz gün içinde yanıtlarız.</p>`,
    en: `<p>Version 1.0. This notice is given under Article 10 of Turkish Law No. 6698 on the Protection of Personal Data (KVKK).</p>
    <h2>1. Data controller</h2>
    <p>Mihenk (a sample firm), Örnek Sanayi Sitesi, Ölçü Sokak No: 1, Tuzla, Istanbul; kvkk@example.com.</p>
    <h2>2. Data, purposes and legal grounds</h2>
    ${table(
      'Data | Purpose | Legal ground',
      'Name, company, e-mail, phone and message | Answering requests and messages | Entering into a contract (Art. 5/2-c); legitimate interest (Art. 5/2-f)',
      'Portal account and download records | Delivering reports to authorised people | Performing a contract (Art. 5/2-c)',
      'IP address and session records | Keeping information secure | Legal obligation (Art. 5/2-ç); legitimate interest (Art. 5/2-f)',
    )}
    <h2>3. Collection and cookies</h2>
    <p>Data is collected electronically, through the site’s forms and the customer portal. The only cookies are those that a session needs; your choice of language is kept in your browser. The map does not load until you open it.</p>
    <h2>4. Transfer and retention</h2>
    <p>For the purposes above only, data may be passed to our hosting and e-mail providers and to authorities entitled to it by law. It is erased or made anonymous once its purpose and its legal retention period have ended.</p>
    <h2>5. Your rights</h2>
    <p>Under Article 11 you may learn whether and why your data is processed and who has received it; have it corrected or erased, and the recipients told; object to an adverse result reached by automated analysis alone; and claim compensation for harm from unlawful processing.</p>
    <h2>6. Applications</h2>
    <p>Write to the address above, or send an e-mail from the address that we hold for you. We answer within thirty days.</p>`,
  },
);

const termsOfUse = inEachLanguage(
  'terms-of-use',
  { tr: 'Kullanım Koşulları', en: 'Terms of Use' },
  {
    tr: `<h2>1. Kapsam</h2><p>Bu koşullar, Mihenk (örnek firma) web sitesinin ve müşteri portalının kullanımını düzenler. Muayene ve deney hizmetleri, ayrıca imzalanan teklif ve sözleşmeye tabidir.</p>
    <h2>2. Sitedeki bilgiler</h2><p>Sitedeki teknik bilgiler genel niteliktedir; ilgili standardın, mevzuatın veya bir muayenenin yerini tutmaz. Teklif talebi göndermek sözleşme kurmaz.</p>
    <h2>3. Portal hesabı</h2><p>Hesaplar kişiye özeldir ve onaydan sonra açılır. Şifrenizi gizli tutmanız, yetkisiz kullanımı ve firmanızdan ayrılan kullanıcıları gecikmeden bildirmeniz gerekir.</p>
    <h2>4. Raporların kullanımı</h2><p>Sonuçlar yalnızca muayene edilen öğe ve muayene tarihi için geçerlidir. Raporlar değiştirilemez ve yazılı izin olmadan kısmen çoğaltılamaz. Yeni bir revizyon, öncekinin yerine geçer.</p>
    <h2>5. Fikri haklar</h2><p>Sitedeki metin ve çizimler, kaynak gösterilmeden ticari amaçla kullanılamaz.</p>
    <h2>6. Erişim ve değişiklikler</h2><p>Site, bakım nedeniyle geçici olarak kapatılabilir. Koşulların güncel hâli bu sitede yayımlanır.</p>
    <h2>7. Uygulanacak hukuk</h2><p>Bu koşullara Türk hukuku uygulanır. Sorularınız için: info@example.com.</p>`,
    en: `<h2>1. Scope</h2><p>These terms govern the use of the website and customer portal of Mihenk (a sample firm). Inspection and testing services are subject to their own signed quotation and contract.</p>
    <h2>2. Information on the site</h2><p>Technical information on the site is general. It does not replace a standard, a regulation or an inspection. Asking for a quote does not form a contract.</p>
    <h2>3. Portal accounts</h2><p>Accounts are personal, and open after approval. Keep your password secret, and tell us at once of any unauthorised use and of users who leave your company.</p>
    <h2>4. Use of reports</h2><p>Results apply only to the item examined, on the day of the examination. Reports may not be altered, nor reproduced in part without written permission. A new revision supersedes the one before it.</p>
    <h2>5. Intellectual property</h2><p>The site’s texts and drawings may not be used commercially without naming their source.</p>
    <h2>6. Availability and changes</h2><p>The site may close for a time for maintenance. The current terms are published on this site.</p>
    <h2>7. Governing law</h2><p>These terms are governed by Turkish law. Questions: info@example.com.</p>`,
  },
);

export const legalPapers = [...privacyNotice, ...termsOfUse];
