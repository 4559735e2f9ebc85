import { richText, type Entry } from '../entry';

export const welding: Entry<'items'> = {
  slug: 'welding-inspection',
  title: 'Kaynak Muayenesi',
  titleEn: 'Welding Inspection',
  content: richText`<p>Kaynağı ağız hazırlığından son kabule kadar izliyor; kaynak yöntemlerinin ve kaynakçıların yeterlilik sınavlarını yürütüyoruz. Çünkü bir kaynağın kalitesi, yalnızca bitmiş dikişe bakılarak doğrulanamaz.</p>
  <h2>Üç aşamada kontrol</h2>
  <ul><li><strong>Kaynaktan önce:</strong> malzeme sertifikaları, kaynak yöntemi şartnamesi (WPS), kaynakçı belgeleri, ağız geometrisi ve ön ısıtma.</li>
  <li><strong>Kaynak sırasında:</strong> akım, gerilim, ilerleme hızı, pasolar arası sıcaklık ve sarf malzemelerinin saklanması.</li>
  <li><strong>Kaynaktan sonra:</strong> gözle muayene, boyut kontrolü, ısıl işlem kayıtları ve <a href="/services/ndt-services">tahribatsız muayene</a>.</li></ul>
  <h2>Yöntem ve kaynakçı yeterliliği</h2>
  <p>Deney parçasının kaynağına gözetmenlik eder; çekme, eğme, darbe, sertlik ve makro incelemelerini kendi laboratuvarımızda yaparız. Yeterlilik kaydı (WPQR), geçerli olduğu malzeme grubunu, kalınlık ve çap aralığını açıkça belirtir.</p>
  <h2>Elinize ne geçer?</h2>
  <p>Her dikişi kaynakçısına, yöntemine ve muayene raporuna bağlayan bir kaynak haritası ile teslim dosyanıza doğrudan girebilecek kayıtlar.</p>`,
  contentEn: richText`<p>We follow a weld from joint preparation to final acceptance, and run the qualification tests for procedures and welders. The quality of a weld cannot be verified by looking at the finished seam alone.</p>
  <h2>Inspection in three stages</h2>
  <ul><li><strong>Before welding:</strong> material certificates, the welding procedure specification (WPS), welder certificates, joint geometry and preheat.</li>
  <li><strong>During welding:</strong> current, voltage, travel speed, interpass temperature and the storage of consumables.</li>
  <li><strong>After welding:</strong> visual and dimensional checks, heat treatment records and <a href="/en/services/ndt-services">non-destructive testing</a>.</li></ul>
  <h2>Procedure and welder qualification</h2>
  <p>We witness the welding of the test piece and carry out the tensile, bend, impact, hardness and macro tests in our own laboratory. The qualification record (WPQR) states the material group and the ranges of thickness and diameter that it covers.</p>
  <h2>What you receive</h2>
  <p>A weld map that ties every seam to its welder, procedure and test report, and records that go straight into your handover file.</p>`,
  features: [
    'Kaynak yöntemi yeterliliği (WPQR) ve WPS incelemesi',
    'Kaynakçı ve kaynak operatörü sınavları',
    'Atölyede ve şantiyede imalat gözetimi',
    'Onarım kaynaklarının takibi',
  ],
  featuresEn: [
    'Procedure qualification (WPQR) and WPS review',
    'Tests for welders and welding operators',
    'Supervision of fabrication in the shop and on site',
    'Follow-up of repair welds',
  ],
  technicalDetails: [
    'Yöntemler: örtülü elektrot (111), tozaltı (121), MAG (135, 136), TIG (141)',
    'Malzemeler: yapı çelikleri, basınçlı kap çelikleri, paslanmaz çelikler',
    'Kalite seviyeleri: EN ISO 5817 B, C ve D',
    'Gözle muayene: en az 350 lx aydınlatma',
  ],
  technicalDetailsEn: [
    'Processes: manual metal arc (111), submerged arc (121), MAG (135, 136), TIG (141)',
    'Materials: structural, pressure vessel and stainless steels',
    'Quality levels: EN ISO 5817 B, C and D',
    'Visual testing: at least 350 lx',
  ],
  standards: [
    'TS EN ISO 15614-1',
    'TS EN ISO 9606-1',
    'TS EN ISO 3834-2',
    'TS EN ISO 5817',
    'TS EN 1090-2',
    'ASME BPVC Section IX',
  ],
  standardsEn: [
    'EN ISO 15614-1',
    'EN ISO 9606-1',
    'EN ISO 3834-2',
    'EN ISO 5817',
    'EN 1090-2',
    'ASME BPVC Section IX',
  ],
};
