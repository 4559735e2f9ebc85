import { richText, type Entry } from './entry';

export const news: Entry<'items'>[] = [
  {
    slug: 'phased-array-or-radiography',
    title: 'Radyografi yerine phased array: ne zaman, hangi koşulla?',
    titleEn: 'Phased array in place of radiography: when, and on what terms?',
    content: richText`<p>Radyografi çekilirken çevredeki işler durur. Phased array ultrasonik muayene (PAUT) iyonlaştırıcı radyasyon kullanmadığından, aynı kaynak üretim sürerken muayene edilebilir.</p>
    <h2>Kazandırdıkları</h2>
    <p>PAUT, çatlak ve ergime noksanlığı gibi düzlemsel kusurlara daha duyarlıdır ve kusurun derinliğini de verir. Tarama, konum bilgisiyle kaydedildiği için sonradan yeniden değerlendirilebilir.</p>
    <h2>Önce sorulması gerekenler</h2>
    <ul><li>İmalat standardı ve müşteri şartnamesi ultrasonik muayeneye izin veriyor mu?</li>
    <li>Et kalınlığı en az 6 mm mi? EN ISO 13588 bu kalınlıktan başlar; daha ince çelikler için EN ISO 20601 uygulanır.</li>
    <li>Dikişin iki yanında prob için yeterli, düzgün bir yüzey var mı?</li></ul>
    <p>Dağınık gözeneğin belirleyici olduğu işlerde radyografi hâlâ daha iyi bir seçimdir.</p>`,
    contentEn: richText`<p>While a radiograph is exposed, all work around it stops. Phased array ultrasonic testing (PAUT) uses no ionising radiation, so the same weld can be tested while production goes on.</p>
    <h2>What you gain</h2>
    <p>PAUT is more sensitive to planar flaws such as cracks and lack of fusion, and gives their depth too. The scan is recorded with its position, so it can be evaluated again later.</p>
    <h2>What to ask first</h2>
    <ul><li>Do the construction standard and the customer’s specification allow ultrasonic testing?</li>
    <li>Is the wall at least 6 mm thick? EN ISO 13588 starts there; thinner steel comes under EN ISO 20601.</li>
    <li>Is there enough smooth surface for the probe on both sides of the weld?</li></ul>
    <p>Where scattered porosity decides acceptance, radiography is still the better choice.</p>`,
  },
  {
    slug: 'preparing-for-a-periodic-inspection',
    title: 'Periyodik kontrole hazırlık: beş maddelik liste',
    titleEn: 'Preparing for a periodic inspection: a five-point list',
    content: richText`<p>Ertelenen kontrollerin çoğunda neden ekipman değil, eksik hazırlıktır. Muayene mühendisi gelmeden önce şu beş maddeyi tamamlamanız, işin tek ziyarette bitmesini sağlar.</p>
    <ol><li><strong>Belgeler.</strong> Önceki raporu, kullanım kılavuzunu ve bakım kayıtlarını hazır bulundurun.</li>
    <li><strong>Etiket.</strong> Seri numarasının ve kapasitenin okunabildiğinden emin olun.</li>
    <li><strong>Basınçlı kaplar.</strong> Kabı soğutun, basıncını boşaltın ve hatlardan ayırın.</li>
    <li><strong>Kaldırma ekipmanları.</strong> Ağırlığı bilinen deney yükünü ve operatörü hazır edin.</li>
    <li><strong>Erişim.</strong> Yüksekte veya kapalı alanda çalışma izinlerini önceden çıkarın.</li></ol>`,
    contentEn: richText`<p>Most inspections that get postponed are held up by the preparation, not by the equipment. See to these five points before the engineer arrives, and one visit will be enough.</p>
    <ol><li><strong>Documents.</strong> Have the last report, the manual and the maintenance records to hand.</li>
    <li><strong>Nameplate.</strong> Make sure that the serial number and the capacity can be read.</li>
    <li><strong>Pressure vessels.</strong> Cool, depressurise and isolate the vessel.</li>
    <li><strong>Lifting equipment.</strong> Provide a test load of known weight, and an operator.</li>
    <li><strong>Access.</strong> Issue permits for work at height or in confined spaces beforehand.</li></ol>`,
  },
  {
    slug: 'inspection-documents-3-1-and-3-2',
    title: '3.1 ile 3.2 muayene belgesi arasındaki fark',
    titleEn: 'The difference between inspection certificates 3.1 and 3.2',
    content: richText`<p>EN 10204’teki iki belge türü de teslim edilen partiye ait deney sonuçlarını içerir. Aralarındaki fark, sonuçları kimin doğruladığıdır.</p>
    <p><strong>3.1 belgesini</strong> üreticinin, imalat bölümünden bağımsız yetkili muayene temsilcisi onaylar. <strong>3.2 belgesinde</strong> buna, alıcının yetkili temsilcisinin veya mevzuatın belirlediği muayene görevlisinin onayı eklenir.</p>
    <h2>Siparişten önce karar verin</h2>
    <p>3.2 belgesi, bağımsız tarafın numune alımına ve deneylere katılmasını gerektirir. Stoktan alınmış bir malzemeyi sonradan test ettirmek özelliklerini doğrular, ancak üreticinin belgesini kendiliğinden 3.2’ye dönüştürmez.</p>`,
    contentEn: richText`<p>Both types of EN 10204 certificate give test results for the batch that was delivered. They differ in who validates those results.</p>
    <p>A <strong>3.1 certificate</strong> is validated by the manufacturer’s authorised inspection representative, who is independent of production. A <strong>3.2 certificate</strong> is also validated by the purchaser’s authorised representative, or by an inspector whom regulations designate.</p>
    <h2>Decide before you order</h2>
    <p>A 3.2 certificate needs the independent party to take part in sampling and testing. Having stock material tested afterwards confirms its properties, but does not by itself turn the manufacturer’s certificate into a 3.2.</p>`,
  },
];
