import type { Entry } from './entry';

function category(name: string, nameEn: string): Entry<'labCategories'> {
  return { name, nameEn };
}

const mechanical = category('Mekanik Testler', 'Mechanical Tests');
const analysis = category('Kimyasal Analiz', 'Chemical Analysis');
const microstructure = category('Mikroyapı İncelemesi', 'Microstructure Examination');

export const labCategories = [
  mechanical,
  analysis,
  microstructure,
  category('Kimyasal Testler', 'Chemical Tests'),
  category('Mikroyapı Testleri', 'Microstructure Tests'),
  category('Korozyon Testleri', 'Corrosion Tests'),
  category('Termal Testler', 'Thermal Tests'),
];

function under({ name, nameEn }: Entry<'labCategories'>): Entry<'labTests'> {
  return { category: name, categoryEn: nameEn };
}

export const labTests: Entry<'labTests'>[] = [
  {
    ...under(mechanical),
    name: 'Çekme Testi',
    nameEn: 'Tensile Test',
    description:
      'Numune kopana kadar çekilir; akma dayanımı, çekme dayanımı, kopma uzaması ve kesit daralması belirlenir.',
    descriptionEn:
      'The specimen is pulled until it breaks, giving yield strength, tensile strength, elongation and reduction of area.',
    method: 'Oda sıcaklığında, gerinim hızı kontrollü (Yöntem A)',
    methodEn: 'At room temperature, under strain rate control (method A)',
    equipment: '600 kN üniversal test cihazı ve ekstansometre',
    equipmentEn: '600 kN universal testing machine with extensometer',
    standards: 'TS EN ISO 6892-1, TS EN ISO 4136, ASTM E8/E8M',
    standardsEn: 'EN ISO 6892-1, EN ISO 4136, ASTM E8/E8M',
    duration: '2 iş günü',
    durationEn: '2 working days',
    sampleRequirements: 'En az 300 × 50 mm parça; hadde yönü işaretlenmiş olmalıdır.',
    sampleRequirementsEn: 'A piece of at least 300 × 50 mm, with the rolling direction marked.',
    reportFormat: 'Gerilme–uzama eğrisini içeren PDF rapor',
    reportFormatEn: 'PDF report with the stress–strain curve',
  },
  {
    ...under(mechanical),
    name: 'Charpy Darbe Testi',
    nameEn: 'Charpy Impact Test',
    description:
      'Çentikli numunenin kırılırken soğurduğu enerji ölçülür. Malzemenin düşük sıcaklıkta gevrek kırılmaya direncini gösterir.',
    descriptionEn:
      'Measures the energy that a notched specimen absorbs as it breaks, which shows the material’s resistance to brittle fracture in the cold.',
    method: 'V çentikli üç numune; −196 °C ile oda sıcaklığı arasında',
    methodEn: 'Three V-notch specimens, between −196 °C and room temperature',
    equipment: '450 J sarkaçlı darbe cihazı ve soğutma banyosu',
    equipmentEn: '450 J pendulum impact machine with cooling bath',
    standards: 'TS EN ISO 148-1, TS EN ISO 9016, ASTM E23',
    standardsEn: 'EN ISO 148-1, EN ISO 9016, ASTM E23',
    duration: '3 iş günü',
    durationEn: '3 working days',
    sampleRequirements:
      '10 × 10 × 55 mm üç numune çıkacak büyüklükte parça; deney sıcaklığı belirtilmelidir.',
    sampleRequirementsEn:
      'Enough material for three specimens of 10 × 10 × 55 mm. State the test temperature.',
    reportFormat: 'Tekil ve ortalama değerleri içeren PDF rapor',
    reportFormatEn: 'PDF report with single and mean values',
  },
  {
    ...under(mechanical),
    name: 'Sertlik Testi',
    nameEn: 'Hardness Test',
    description:
      'Isıl işlemin sonucunu ve kaynakta ısıdan etkilenen bölgenin sertleşmesini kontrol etmek için malzemenin batmaya direnci ölçülür.',
    descriptionEn:
      'Measures resistance to indentation, to check a heat treatment or the hardening of a weld’s heat-affected zone.',
    method: 'Brinell (HBW), Vickers (HV) ve Rockwell (HRB, HRC)',
    methodEn: 'Brinell (HBW), Vickers (HV) and Rockwell (HRB, HRC)',
    equipment: 'Optik ölçümlü üniversal sertlik cihazı',
    equipmentEn: 'Universal hardness tester with optical measurement',
    standards: 'TS EN ISO 6506-1, TS EN ISO 6507-1, TS EN ISO 6508-1',
    standardsEn: 'EN ISO 6506-1, EN ISO 6507-1, EN ISO 6508-1',
    duration: '1 iş günü',
    durationEn: '1 working day',
    sampleRequirements: 'En az 20 × 20 mm, düz ve kaplamasız yüzey.',
    sampleRequirementsEn: 'A flat, uncoated surface of at least 20 × 20 mm.',
    reportFormat: 'Ölçüm noktalarının krokisini içeren PDF rapor',
    reportFormatEn: 'PDF report with a sketch of the test points',
  },
  {
    ...under(analysis),
    name: 'Kimyasal Analiz',
    nameEn: 'Chemical Analysis',
    description:
      'Alaşım ve kalıntı elementlerinin oranları belirlenir; malzeme kalitesi doğrulanır ve karbon eşdeğeri hesaplanır.',
    descriptionEn:
      'Determines alloying and residual elements, to confirm the grade and to calculate the carbon equivalent.',
    method: 'Kıvılcım optik emisyon spektrometrisi (OES)',
    methodEn: 'Spark optical emission spectrometry (OES)',
    equipment: 'Optik emisyon spektrometresi ve sertifikalı referans malzemeler',
    equipmentEn: 'Optical emission spectrometer with certified reference materials',
    standards: 'ASTM E415, ASTM E1086, ASTM E1251',
    standardsEn: 'ASTM E415, ASTM E1086, ASTM E1251',
    duration: '1 iş günü',
    durationEn: '1 working day',
    sampleRequirements: 'En az 20 × 20 mm düz yüzeyli, 3 mm kalınlığında parça.',
    sampleRequirementsEn: 'A piece 3 mm thick, with a flat face of at least 20 × 20 mm.',
    reportFormat: 'Bileşimi standart sınırlarıyla karşılaştıran PDF rapor',
    reportFormatEn: 'PDF report comparing the composition with the standard’s limits',
  },
  {
    ...under(microstructure),
    name: 'Metalografi',
    nameEn: 'Metallography',
    description:
      'Parlatılıp dağlanan kesitte tane boyutu, fazlar, kalıntılar ve kaynak nüfuziyeti incelenir.',
    descriptionEn:
      'Examines grain size, phases, inclusions and weld penetration on a polished and etched section.',
    method: 'Makro ve mikro inceleme; 50–1000 kat büyütme',
    methodEn: 'Macro and micro examination, at magnifications from 50 to 1000',
    equipment: 'Görüntü analizli metal mikroskobu',
    equipmentEn: 'Metallurgical microscope with image analysis',
    standards: 'TS EN ISO 17639, TS EN ISO 643, ASTM E45',
    standardsEn: 'EN ISO 17639, EN ISO 643, ASTM E45',
    duration: '4 iş günü',
    durationEn: '4 working days',
    sampleRequirements: 'İncelenecek bölgeyi içeren, ısıtılmadan kesilmiş parça.',
    sampleRequirementsEn: 'A piece that includes the area of interest, cut without heating it.',
    reportFormat: 'Ölçekli fotoğraflar ve yorum içeren PDF rapor',
    reportFormatEn: 'PDF report with scaled photographs and their interpretation',
  },
];
