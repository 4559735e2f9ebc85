import { richText, type Entry } from '../entry';

export const lifting: Entry<'items'> = {
  slug: 'lifting-equipment-inspection',
  title: 'Kaldırma Ekipmanları Muayenesi',
  titleEn: 'Lifting Equipment Inspection',
  content: richText`<p>Vinçleri, forkliftleri, platformları ve kaldırma aksesuarlarını ilk kullanımdan önce ve periyodik olarak muayene ediyoruz. Yükün izlediği yolu kancadan temele kadar, her halkasıyla kontrol ediyoruz.</p>
  <h2>Neye bakıyoruz?</h2>
  <ul><li><strong>Taşıyıcı yapı:</strong> kiriş, bom ve bağlantılarda çatlak, korozyon ve kalıcı şekil değişikliği.</li>
  <li><strong>Halat ve zincir:</strong> kırık tel sayısı, çap azalması, uzama ve uç bağlantıları.</li>
  <li><strong>Kanca:</strong> ağız açılması, aşınma, emniyet mandalı; gerekirse manyetik parçacık muayenesi.</li>
  <li><strong>Güvenlik donanımı:</strong> frenler, sınır anahtarları, aşırı yük sınırlayıcı ve acil durdurma.</li></ul>
  <h2>Yük deneyleri</h2>
  <p>Statik deney yapının dayanımını, dinamik deney mekanizma ve frenlerin yük altındaki davranışını gösterir. Deney yükünü ekipmanın standardı ve üreticinin talimatı belirler.</p>
  <h2>Rapor ve takip</h2>
  <p>Kusurları hafif ve ağır olarak sınıflandırırız. Ağır kusuru, sahadan ayrılmadan sorumlunuza yazılı olarak bildiririz. Kaldırma ekipmanlarında olağan kontrol aralığı on iki ay, iskelelerde altı aydır.</p>`,
  contentEn: richText`<p>We examine cranes, forklifts, work platforms and lifting accessories before first use and at regular intervals. Every link in the load path is checked, from the hook down to the foundation.</p>
  <h2>What we look at</h2>
  <ul><li><strong>Structure:</strong> cracks, corrosion and permanent deformation in girders, jibs and connections.</li>
  <li><strong>Ropes and chains:</strong> broken wires, loss of diameter, elongation and terminations.</li>
  <li><strong>Hooks:</strong> throat opening, wear and safety latch, with magnetic particle testing where needed.</li>
  <li><strong>Safety devices:</strong> brakes, limit switches, the overload limiter and the emergency stop.</li></ul>
  <h2>Load tests</h2>
  <p>The static test proves the strength of the structure; the dynamic test shows how mechanisms and brakes behave under load. The test load follows from the equipment’s standard and the manufacturer’s instructions.</p>
  <h2>Report and follow-up</h2>
  <p>We class defects as minor or major, and report a major one in writing to the person in charge before we leave the site. The usual interval is twelve months for lifting equipment and six for scaffolds.</p>`,
  features: [
    'Köprülü, portal, kule ve mobil vinçler',
    'Forkliftler, istif makineleri ve transpaletler',
    'Yükseltilebilen seyyar iş platformları',
    'Sapanlar, mapalar, traversler ve caraskallar',
  ],
  featuresEn: [
    'Overhead, gantry, tower and mobile cranes',
    'Forklifts, stackers and pallet trucks',
    'Mobile elevating work platforms',
    'Slings, shackles, spreader beams and chain hoists',
  ],
  technicalDetails: [
    'Statik deney: çoğunlukla anma yükünün 1,25 katı',
    'Dinamik deney: çoğunlukla anma yükünün 1,1 katı',
    'Halat: ISO 4309 hizmetten çıkarma ölçütleri',
    'Sehim: yük altında lazerle ölçüm',
  ],
  technicalDetailsEn: [
    'Static test: usually 1.25 times the rated load',
    'Dynamic test: usually 1.1 times the rated load',
    'Wire rope: discard criteria of ISO 4309',
    'Deflection: measured by laser under load',
  ],
  standards: [
    'TS ISO 9927-1',
    'TS ISO 4309',
    'TS EN 15011',
    'TS EN 13000',
    'TS EN ISO 3691-1',
    'TS EN 280-1',
  ],
  standardsEn: ['ISO 9927-1', 'ISO 4309', 'EN 15011', 'EN 13000', 'EN ISO 3691-1', 'EN 280-1'],
};
