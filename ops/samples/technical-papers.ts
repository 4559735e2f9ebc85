import { LANGUAGES } from '@mihenk/shared/language';
import { inEachLanguage, table, type Paper } from './paper';

const NO_ISSUER = `<p>Belge no / Certificate no: ÖRNEK-0000</p>
  <p>Bu örneği hiçbir akreditasyon veya belgelendirme kuruluşu düzenlememiştir.<br>No accreditation or certification body issued this sample.</p>`;

const accreditation: Paper = {
  name: 'accreditation-certificate',
  languages: LANGUAGES,
  title: 'Laboratuvar Akreditasyon Belgesi / Laboratory Accreditation Certificate',
  body: `${NO_ISSUER}<h2>TS EN ISO/IEC 17025: deney kapsamı / scope of testing</h2>
  ${table(
    'Malzeme / Material | Deney / Test | Yöntem / Method',
    'Metaller / Metals | Çekme / Tensile | EN ISO 6892-1',
    'Metaller / Metals | Charpy darbe / Charpy impact | EN ISO 148-1',
    'Metaller / Metals | Vickers sertlik / Vickers hardness | EN ISO 6507-1',
    'Düşük alaşımlı çelik / Low-alloy steel | Spektrometrik analiz / Spectrometric analysis | ASTM E415',
    'Kaynaklar / Welds | Makro ve mikro inceleme / Macro and micro examination | EN ISO 17639',
  )}`,
};

const quality: Paper = {
  name: 'quality-certificate',
  languages: LANGUAGES,
  title: 'Kalite Yönetim Sistemi Belgesi / Quality Management Certificate',
  body: `${NO_ISSUER}<h2>TS EN ISO 9001: kapsam / scope</h2>
  ${table(
    'Faaliyet | Activity',
    'Tahribatsız muayene ve kaynak muayenesi | Non-destructive testing and welding inspection',
    'İş ekipmanlarının periyodik kontrolü | Periodic inspection of work equipment',
    'Malzeme testleri ve kalibrasyon | Material testing and calibration',
  )}`,
};

const report: Paper = {
  name: 'ultrasonic-test-report',
  languages: LANGUAGES,
  title: 'Ultrasonik Muayene Raporu / Ultrasonic Test Report',
  body: `${table(
    'Rapor no / Report no | ÖRNEK-UT-0001, Rev. 0',
    'Müşteri / Customer | Kemergöz Yapı (örnek / sample)',
    'Parça / Item | Köprü ana kirişi / Bridge main girder, S355J2+N, t = 20 mm',
    'Birleştirme / Joint | Çift V alın kaynağı / Double-V butt weld, 135',
    'Muayene / Testing | EN ISO 17640, seviye / level B',
    'Kabul / Acceptance | EN ISO 11666, seviye / level 2',
    'Problar / Probes | 0°, 60°, 70°; 4 MHz',
    'Referans / Reference | DAC, Ø 3 mm yan delik / side-drilled hole',
  )}<h2>Sonuçlar / Results</h2>${table(
    'Kaynak / Weld | Boy / Length | Belirti / Indication | Sonuç / Result',
    'W-01 | 1200 mm | Yok / None | Kabul / Accepted',
    'W-02 | 1200 mm | x = 410 mm, z = 10 mm, l = 35 mm, DAC +2 dB | Ret / Rejected',
    'W-02 R1 | 200 mm | Onarımdan sonra yok / None after repair | Kabul / Accepted',
    'W-03 | 800 mm | Yok / None | Kabul / Accepted',
  )}<p>Sonuçlar yalnızca muayene edilen kaynaklara aittir. / The results relate only to the welds tested.</p>`,
};

const guide = inEachLanguage(
  'ndt-method-guide',
  { tr: 'Tahribatsız Muayene Yöntem Seçim Kılavuzu', en: 'Guide to Choosing an NDT Method' },
  {
    tr: `<p>EN ISO 17635, kaynağın EN ISO 5817 kalite seviyesini her yöntemin muayene ve kabul seviyesine bağlar.</p>
    ${table(
      'Yöntem | Bulduğu kusurlar | Uygulama | Kabul',
      'Gözle (VT) | Biçim kusurları, yanma oluğu | EN ISO 17637 | EN ISO 5817',
      'Penetrant (PT) | Yüzeye açık kusurlar | EN ISO 3452-1 | EN ISO 23277',
      'Manyetik parçacık (MT) | Ferromanyetik çelikte yüzey çatlakları | EN ISO 17638 | EN ISO 23278',
      'Radyografi (RT) | Hacimsel iç kusurlar | EN ISO 17636-1 | EN ISO 10675-1',
      'Ultrasonik (UT) | Düzlemsel iç kusurlar | EN ISO 17640 | EN ISO 11666',
      'Phased array (PAUT) | İç kusurlar, kayıtlı tarama | EN ISO 13588 | EN ISO 19285',
    )}<h2>Seçim sırası</h2><ol><li>Her kaynağı önce gözle muayene edin.</li><li>Yüzey için ferritik çelikte MT, östenitik çelik ve alüminyumda PT seçin.</li><li>İç kusurlar için 8 mm’nin altında RT’yi, kalın kesitlerde UT’yi öne alın.</li><li>Gecikmeli çatlak riski varsa imalat standardındaki bekleme süresine uyun.</li></ol>`,
    en: `<p>EN ISO 17635 links a weld’s EN ISO 5817 quality level to each method’s testing and acceptance level.</p>
    ${table(
      'Method | What it finds | Testing | Acceptance',
      'Visual (VT) | Imperfect shape, undercut | EN ISO 17637 | EN ISO 5817',
      'Penetrant (PT) | Flaws open to the surface | EN ISO 3452-1 | EN ISO 23277',
      'Magnetic particle (MT) | Surface cracks in ferromagnetic steel | EN ISO 17638 | EN ISO 23278',
      'Radiographic (RT) | Volumetric internal flaws | EN ISO 17636-1 | EN ISO 10675-1',
      'Ultrasonic (UT) | Planar internal flaws | EN ISO 17640 | EN ISO 11666',
      'Phased array (PAUT) | Internal flaws, with a recorded scan | EN ISO 13588 | EN ISO 19285',
    )}<h2>How to choose</h2><ol><li>Examine every weld visually first.</li><li>For the surface, use MT on ferritic steel, and PT on austenitic steel and aluminium.</li><li>For internal flaws, prefer RT below 8 mm and UT in thick sections.</li><li>Where delayed cracking is a risk, keep to the hold time of the construction standard.</li></ol>`,
  },
);

const brochure = inEachLanguage(
  'brochure',
  { tr: 'Güven, ölçümle başlar', en: 'Confidence starts with measurement' },
  {
    tr: `<p>Mihenk, sanayi tesislerine ve imalatçılara hizmet veren bağımsız bir muayene kuruluşu ve deney laboratuvarıdır.</p>
    ${table(
      'Hizmet | Kapsam',
      'Tahribatsız muayene | UT, RT, PT, MT, VT, ET ve LT',
      'Kaynak muayenesi | Yöntem ve kaynakçı yeterliliği, imalat gözetimi',
      'Basınçlı kaplar | Kazan, hava tankı ve proses kaplarının periyodik kontrolü',
      'Kaldırma ekipmanları | Vinç, forklift, platform ve aksesuar muayenesi',
      'Malzeme testleri | Çekme, darbe, sertlik, kimyasal analiz ve metalografi',
    )}<h2>Nasıl çalışırız?</h2><p>Kapsamı birlikte belirler, muayeneyi takviminize göre planlar ve raporu müşteri portalından teslim ederiz.</p>
    <h2>İletişim</h2><p>Marmara, Ege ve Akdeniz bölgelerinde: info@example.com</p>`,
    en: `<p>Mihenk is an independent inspection body and testing laboratory for industrial plants and manufacturers.</p>
    ${table(
      'Service | Scope',
      'Non-destructive testing | UT, RT, PT, MT, VT, ET and LT',
      'Welding inspection | Procedure and welder qualification, supervision of fabrication',
      'Pressure vessels | Periodic inspection of boilers, air receivers and process vessels',
      'Lifting equipment | Cranes, forklifts, platforms and accessories',
      'Material testing | Tensile, impact, hardness, chemical analysis and metallography',
    )}<h2>How we work</h2><p>We agree the scope with you, plan the inspection around your schedule, and deliver the report through the customer portal.</p>
    <h2>Contact</h2><p>In the Marmara, Aegean and Mediterranean regions: info@example.com</p>`,
  },
);

export const technicalPapers = [accreditation, quality, report, ...guide, ...brochure];
