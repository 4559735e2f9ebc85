import type { Entry } from './entry';

type Document = Entry<'library'>;

const LEGAL = { category: 'Yasal Dökümanlar', categoryEn: 'Legal Documents' };
const CERTIFICATES = { category: 'Sertifikalar', categoryEn: 'Certificates' };
const TECHNICAL = { category: 'Teknik Dökümanlar', categoryEn: 'Technical Documents' };

function named(tr: string, en: string): Document {
  return { name: `${tr} (örnek)`, nameEn: `${en} (sample)` };
}

function inTwoFiles(key: string): Document {
  return { url: `${key}-tr.pdf`, urlEn: `${key}-en.pdf` };
}

export const library: Document[] = [
  {
    ...named('KVKK Aydınlatma Metni ve Gizlilik Politikası', 'Privacy Notice under the KVKK'),
    ...inTwoFiles('privacy-notice'),
    ...LEGAL,
    description:
      'Hangi kişisel verileri, hangi amaçla işlediğimiz ve 6698 sayılı Kanun kapsamındaki haklarınız.',
    descriptionEn:
      'Which personal data we process and why, and your rights under Turkish Law No. 6698.',
  },
  {
    ...named('Kullanım Koşulları', 'Terms of Use'),
    ...inTwoFiles('terms-of-use'),
    ...LEGAL,
    description: 'Web sitesinin, müşteri portalının ve raporların kullanımına ilişkin koşullar.',
    descriptionEn:
      'The terms on which the website, the customer portal and our reports may be used.',
  },
  {
    ...named('Laboratuvar Akreditasyon Belgesi', 'Laboratory Accreditation Certificate'),
    ...CERTIFICATES,
    type: 'certificate',
    url: 'accreditation-certificate.pdf',
    description:
      'TS EN ISO/IEC 17025 belgesinin ve deney kapsamının yerini tutan, geçerliliği olmayan örnek.',
    descriptionEn:
      'A sample with no validity, standing in for the EN ISO/IEC 17025 certificate and its scope.',
  },
  {
    ...named('Kalite Yönetim Sistemi Belgesi', 'Quality Management Certificate'),
    ...CERTIFICATES,
    type: 'certificate',
    url: 'quality-certificate.pdf',
    description: 'TS EN ISO 9001 belgesinin yerini tutan, geçerliliği olmayan örnek.',
    descriptionEn: 'A sample with no validity, standing in for the EN ISO 9001 certificate.',
  },
  {
    ...named('Tahribatsız Muayene Yöntem Seçim Kılavuzu', 'Guide to Choosing an NDT Method'),
    ...inTwoFiles('ndt-method-guide'),
    ...TECHNICAL,
    description: 'Kaynaklar için yöntem, uygulama standardı ve kabul standardı tek tabloda.',
    descriptionEn: 'Method, testing standard and acceptance standard for welds, in one table.',
  },
  {
    ...named('Ultrasonik Muayene Raporu', 'Ultrasonic Test Report'),
    ...TECHNICAL,
    type: 'report',
    url: 'ultrasonic-test-report.pdf',
    description: 'Bir alın kaynağı muayenesinin nasıl raporlandığını gösteren, iki dilli rapor.',
    descriptionEn: 'A bilingual report that shows how the testing of butt welds is recorded.',
  },
  {
    ...named('Kaynak Kusurları Şeması', 'Chart of Weld Imperfections'),
    category: 'Görseller',
    categoryEn: 'Images',
    type: 'image',
    url: 'weld-imperfections.png',
    description: 'Sık görülen altı kaynak kusuru, kesit çizimleri ve EN ISO 6520-1 numaralarıyla.',
    descriptionEn: 'Six common weld imperfections in section, with their EN ISO 6520-1 numbers.',
  },
  {
    ...named('Tanıtım Broşürü', 'Company Brochure'),
    ...inTwoFiles('brochure'),
    category: 'Tanıtım',
    categoryEn: 'Company Profile',
    description: 'Hizmetlerimiz, çalışma biçimimiz ve iletişim bilgilerimiz tek sayfada.',
    descriptionEn: 'Our services, the way we work and how to reach us, on one page.',
  },
];
