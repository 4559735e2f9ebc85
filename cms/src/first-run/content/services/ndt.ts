import { richText, type Entry } from '../entry';

export const ndt: Entry<'items'> = {
  slug: 'ndt-services',
  title: 'Tahribatsız Muayene',
  titleEn: 'Non-Destructive Testing',
  content: richText`<p>Kaynak, döküm ve dövme parçalardaki süreksizlikleri parçaya zarar vermeden buluyor, boyutlandırıyor ve kabul ölçütlerine göre değerlendiriyoruz. Muayeneleri EN ISO 9712’ye göre belgelendirilmiş Seviye 2 personel, Seviye 3 onaylı yazılı prosedürlerle yapar.</p>
  <h2>Hangi yöntem neyi bulur?</h2>
  <p>Tek bir yöntem her kusuru göstermez. Malzemeye, kalınlığa ve beklenen kusur türüne göre çoğunlukla bir yüzey yöntemini bir hacimsel yöntemle birlikte kullanırız.</p>
  <table><tbody>
  <tr><th>Yöntem</th><th>En iyi bulduğu</th><th>Sınırı</th></tr>
  <tr><td>Ultrasonik (UT)</td><td>Çatlak, ergime noksanlığı, laminasyon</td><td>İnce kesitler ve kaba taneli yapılar</td></tr>
  <tr><td>Radyografi (RT)</td><td>Gözenek, cüruf, nüfuziyet noksanlığı</td><td>İki taraftan erişim ve güvenlik alanı gerekir</td></tr>
  <tr><td>Manyetik parçacık (MT)</td><td>Yüzeydeki ve yüzeye yakın çatlaklar</td><td>Yalnızca ferromanyetik malzemeler</td></tr>
  <tr><td>Penetrant (PT)</td><td>Yüzeye açık çatlak ve gözenekler</td><td>Temiz, gözeneksiz yüzey gerekir</td></tr>
  </tbody></table>
  <h2>Nasıl çalışıyoruz?</h2>
  <ol><li>Teknik resim ve şartnameden muayene kapsamını ve kabul seviyesini belirleriz.</li>
  <li>Cihazı referans bloklarla ayarlar, muayeneyi sahada veya atölyenizde yaparız.</li>
  <li>Kabul edilmeyen belirtileri parça üzerinde işaretler, aynı gün bildiririz.</li>
  <li>Onarılan bölgeyi yeniden muayene eder, raporu müşteri portalında yayımlarız.</li></ol>`,
  contentEn: richText`<p>We find, size and assess discontinuities in welds, castings and forgings without harming the part. Testing is done by Level 2 personnel certified to EN ISO 9712, working to written procedures approved by a Level 3.</p>
  <h2>Which method finds what?</h2>
  <p>No single method shows every flaw. Depending on the material, its thickness and the flaws to be expected, we usually pair a surface method with a volumetric one.</p>
  <table><tbody>
  <tr><th>Method</th><th>Best at finding</th><th>Limitation</th></tr>
  <tr><td>Ultrasonic (UT)</td><td>Cracks, lack of fusion, laminations</td><td>Thin sections and coarse grain</td></tr>
  <tr><td>Radiographic (RT)</td><td>Porosity, slag, lack of penetration</td><td>Needs access to both sides and a controlled area</td></tr>
  <tr><td>Magnetic particle (MT)</td><td>Cracks at or just below the surface</td><td>Ferromagnetic materials only</td></tr>
  <tr><td>Penetrant (PT)</td><td>Cracks and pores open to the surface</td><td>Needs a clean, non-porous surface</td></tr>
  </tbody></table>
  <h2>How we work</h2>
  <ol><li>We take the extent of testing and the acceptance level from your drawing and specification.</li>
  <li>We set the equipment on reference blocks and test on site or in your workshop.</li>
  <li>We mark unacceptable indications on the part and tell you the same day.</li>
  <li>We retest each repair and release the report in the customer portal.</li></ol>`,
  features: [
    'Ultrasonik muayene (UT), phased array ve TOFD',
    'Filmli ve dijital radyografi (RT)',
    'Manyetik parçacık (MT) ve penetrant (PT) muayenesi',
    'Gözle muayene (VT) ve videoskopi',
    'Girdap akımları (ET) ve sızdırmazlık (LT) muayenesi',
  ],
  featuresEn: [
    'Ultrasonic testing (UT), phased array and TOFD',
    'Film and digital radiography (RT)',
    'Magnetic particle (MT) and penetrant (PT) testing',
    'Visual testing (VT) and videoscopy',
    'Eddy current (ET) and leak (LT) testing',
  ],
  technicalDetails: [
    'UT: 8 mm ve üzeri tam nüfuziyetli ferritik çelik kaynakları',
    'RT: X-ışını, Ir-192 ve Se-75 kaynakları; A ve B sınıfı teknikler',
    'MT: renk kontrastlı veya floresan; 2–6 kA/m alan şiddeti',
    'PT: 10–50 °C yüzey sıcaklığı',
  ],
  technicalDetailsEn: [
    'UT: full-penetration welds in ferritic steel, 8 mm and thicker',
    'RT: X-ray, Ir-192 and Se-75 sources; class A and B techniques',
    'MT: colour contrast or fluorescent; field strength 2–6 kA/m',
    'PT: surface temperature 10–50 °C',
  ],
  standards: [
    'TS EN ISO 17635',
    'TS EN ISO 17640',
    'TS EN ISO 17636-1',
    'TS EN ISO 17638',
    'TS EN ISO 3452-1',
    'ASME BPVC Section V',
  ],
  standardsEn: [
    'EN ISO 17635',
    'EN ISO 17640',
    'EN ISO 17636-1',
    'EN ISO 17638',
    'EN ISO 3452-1',
    'ASME BPVC Section V',
  ],
};
