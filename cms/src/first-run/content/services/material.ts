import { richText, type Entry } from '../entry';

export const material: Entry<'items'> = {
  slug: 'material-testing',
  title: 'Malzeme Testleri',
  titleEn: 'Material Testing',
  content: richText`<p>Metal malzemelerin dayanımını, kimyasal bileşimini ve mikroyapısını ölçüyor, sertifikasında yazanı karşılayıp karşılamadığını gösteriyoruz. Numuneleri kendi atölyemizde işlediğimiz için döküm numarasından rapora kadar izlenebilirlik kopmaz.</p>
  <h2>Ne zaman gerekir?</h2>
  <ul><li>Gelen sac, boru veya profilin EN 10204 muayene belgesini doğrularken</li>
  <li>Kaynak yöntemi ve kaynakçı yeterlilik sınavlarında</li>
  <li>Belgesi olmayan bir malzemenin kalitesini belirlerken</li>
  <li>Kırılan veya erken aşınan bir parçanın hasar nedenini araştırırken</li></ul>
  <h2>Sonucu nasıl okumalı?</h2>
  <p>Raporda ölçülen değerler, ürün standardının sınırlarıyla yan yana yer alır. Uygunluk beyanı isterseniz, ölçüm belirsizliğinin nasıl hesaba katılacağını belirleyen karar kuralında deneyden önce anlaşırız.</p>
  <p>Numune boyutlarını ve süreleri <a href="/laboratory">laboratuvar sayfasında</a> bulabilirsiniz.</p>`,
  contentEn: richText`<p>We measure the strength, composition and microstructure of metals, and show whether they are what their certificate says. Specimens are machined in our own workshop, so traceability is unbroken from heat number to report.</p>
  <h2>When is it needed?</h2>
  <ul><li>To verify the EN 10204 inspection document of incoming plate, pipe or sections</li>
  <li>To qualify welding procedures and welders</li>
  <li>To identify the grade of a material that has no documents</li>
  <li>To find out why a part broke or wore out early</li></ul>
  <h2>Reading the result</h2>
  <p>The report sets the measured values beside the limits of the product standard. If you need a statement of conformity, we agree beforehand on the decision rule, which says how measurement uncertainty is taken into account.</p>
  <p>Sample sizes and turnaround times are on the <a href="/en/laboratory">laboratory page</a>.</p>`,
  features: [
    'Çekme, eğme ve çentik darbe deneyleri',
    'Brinell, Rockwell ve Vickers sertlik ölçümü',
    'Spektrometrik analiz ve sahada malzeme tanımlama (PMI)',
    'Metalografi ve hasar analizi',
  ],
  featuresEn: [
    'Tensile, bend and notched-bar impact tests',
    'Brinell, Rockwell and Vickers hardness',
    'Spectrometric analysis and positive material identification (PMI) on site',
    'Metallography and failure analysis',
  ],
  technicalDetails: [
    'Çekme: 600 kN’a kadar, sınıf 1 kuvvet ölçümü',
    'Darbe: 450 J; −196 °C’den oda sıcaklığına',
    'Analiz: demir, alüminyum ve bakır esaslı alaşımlar',
    'Mikroskopi: 50–1000 kat büyütme',
  ],
  technicalDetailsEn: [
    'Tensile: up to 600 kN, class 1 force measurement',
    'Impact: 450 J; from −196 °C to room temperature',
    'Analysis: iron, aluminium and copper alloys',
    'Microscopy: magnification from 50 to 1000',
  ],
  standards: [
    'TS EN ISO 6892-1',
    'TS EN ISO 148-1',
    'TS EN ISO 6507-1',
    'TS EN ISO 5173',
    'ASTM E415',
  ],
  standardsEn: ['EN ISO 6892-1', 'EN ISO 148-1', 'EN ISO 6507-1', 'EN ISO 5173', 'ASTM E415'],
};
