import { richText, type Entry } from '../entry';

export const pressure: Entry<'items'> = {
  slug: 'pressure-vessel-inspection',
  title: 'Basınçlı Kap Muayenesi',
  titleEn: 'Pressure Vessel Inspection',
  content: richText`<p>Kazanların, hava tanklarının ve proses kaplarının periyodik kontrollerini yapıyor, güvenle çalışıp çalışamayacaklarını ölçümle ortaya koyuyoruz. Kontrolleri, üretiminizi en az etkileyecek biçimde duruş takviminize göre planlıyoruz.</p>
  <h2>Kontrolün kapsamı</h2>
  <ol><li>Etiket bilgilerinin, imalat dosyasının ve önceki raporların incelenmesi</li>
  <li>Gövde, bombe, nozul ve mesnetlerin dıştan, erişim varsa içten muayenesi</li>
  <li>Korozyona açık bölgelerde ultrasonik et kalınlığı ölçümü</li>
  <li>Hidrostatik test veya işletme koşulları elvermiyorsa uygun tahribatsız muayeneler</li>
  <li>Emniyet ventili, manometre ve seviye donanımının işlev kontrolü</li></ol>
  <h2>Ne sıklıkla?</h2>
  <p>İş Ekipmanlarının Kullanımında Sağlık ve Güvenlik Şartları Yönetmeliği, standardında başka bir süre belirtilmemişse kazanlar ve hava tankları için en çok bir yıllık aralık öngörür. Önemli bir onarım veya değişiklikten sonra kontrol yinelenir. Bir sonraki kontrol tarihi raporda yazılıdır.</p>
  <h2>Kalan ömür</h2>
  <p>Kalınlığı her seferinde aynı noktalardan ölçer, korozyon hızını hesaplarız. Böylece bir kabın ne zaman onarılması veya değiştirilmesi gerektiğini önceden bilirsiniz.</p>`,
  contentEn: richText`<p>We carry out periodic inspections of boilers, air receivers and process vessels, and establish by measurement whether they are safe to run. Visits are planned around your shutdowns, to disturb production as little as possible.</p>
  <h2>What an inspection covers</h2>
  <ol><li>Review of the nameplate, the manufacturing file and earlier reports</li>
  <li>External examination of shell, heads, nozzles and supports, and internal where there is access</li>
  <li>Ultrasonic wall thickness measurement where corrosion is likely</li>
  <li>A hydrostatic test or, where service conditions rule it out, suitable non-destructive tests</li>
  <li>Function checks of safety valves, pressure gauges and level devices</li></ol>
  <h2>How often?</h2>
  <p>The Turkish regulation on health and safety in the use of work equipment sets an interval of at most one year for boilers and air receivers, unless their standard gives another. Inspection is repeated after any major repair or alteration. The report states the next due date.</p>
  <h2>Remaining life</h2>
  <p>We measure thickness at the same points each time and work out the corrosion rate, so you know well ahead when a vessel will need repair or replacement.</p>`,
  features: [
    'Buhar, kızgın su ve kızgın yağ kazanları',
    'Kompresör hava tankları, hidroforlar ve genleşme tankları',
    'Otoklavlar, reaktörler ve ısı değiştiriciler',
    'Depolama tankları ve proses boru hatları',
  ],
  featuresEn: [
    'Steam, hot water and thermal oil boilers',
    'Air receivers, pressure tanks and expansion vessels',
    'Autoclaves, reactors and heat exchangers',
    'Storage tanks and process piping',
  ],
  technicalDetails: [
    'Test basıncı: imalat standardına ve etiket değerine göre',
    'Et kalınlığı: boya üzerinden, 0,1 mm çözünürlükle',
    'Basınç kaydı: kalibrasyonlu dijital manometreyle',
    'Emniyet ventili: açma basıncı ve sızdırmazlık kontrolü',
  ],
  technicalDetailsEn: [
    'Test pressure: from the construction standard and the nameplate',
    'Wall thickness: through paint, to a resolution of 0.1 mm',
    'Pressure record: by calibrated digital gauge',
    'Safety valves: set pressure and seat tightness',
  ],
  standards: [
    'TS EN 13445-5',
    'TS EN 286-1',
    'TS EN 12953-5',
    'TS EN ISO 4126-1',
    'API 510',
    '2014/68/AB',
  ],
  standardsEn: ['EN 13445-5', 'EN 286-1', 'EN 12953-5', 'EN ISO 4126-1', 'API 510', '2014/68/EU'],
};
