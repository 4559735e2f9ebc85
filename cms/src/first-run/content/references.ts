import type { Entry } from './entry';

/** The firms are invented, and their names say so. */
function firm(key: string, tr: string, en: string): Entry<'references'> {
  return {
    name: `${tr} (örnek)`,
    nameEn: `${en} (sample)`,
    logo: `logo-${key}.webp`,
    website: `https://${key}.example.com`,
  };
}

export const references: Entry<'references'>[] = [
  {
    ...firm('karayelkovan', 'Karayelkovan Tersanesi', 'Karayelkovan Shipyard'),
    sector: 'Gemi inşa',
    sectorEn: 'Shipbuilding',
    description: 'Tekne kaynaklarının ultrasonik ve radyografik muayenesi, kaynakçı sınavları.',
    descriptionEn: 'Ultrasonic and radiographic testing of hull welds, and welder qualification.',
  },
  {
    ...firm('imbikli', 'İmbikli Petrokimya', 'Imbikli Petrochemicals'),
    sector: 'Petrokimya',
    sectorEn: 'Petrochemicals',
    description: 'Planlı duruşlarda reaktör, kolon ve ısı değiştirici muayeneleri.',
    descriptionEn: 'Inspection of reactors, columns and heat exchangers during planned shutdowns.',
  },
  {
    ...firm('yelkanat', 'Yelkanat Enerji', 'Yelkanat Energy'),
    sector: 'Enerji',
    sectorEn: 'Energy',
    description: 'Rüzgâr türbini kulelerinde imalat gözetimi ve flanş kaynağı muayenesi.',
    descriptionEn: 'Supervision of wind turbine tower fabrication, and testing of flange welds.',
  },
  {
    ...firm('haddeli', 'Haddeli Çelik', 'Haddeli Steel'),
    sector: 'Demir çelik',
    sectorEn: 'Iron and steel',
    description: 'Sac ve profillerin parti bazında çekme, darbe ve kimyasal analiz deneyleri.',
    descriptionEn: 'Tensile, impact and chemical tests on each batch of plate and sections.',
  },
  {
    ...firm('palamarli', 'Palamarlı Liman', 'Palamarli Port'),
    sector: 'Liman işletmeciliği',
    sectorEn: 'Port operations',
    description: 'Rıhtım vinçlerinin ve istif makinelerinin periyodik kontrolleri.',
    descriptionEn: 'Periodic inspection of quay cranes and reach stackers.',
  },
  {
    ...firm('kemergoz', 'Kemergöz Yapı', 'Kemergoz Construction'),
    sector: 'Çelik yapı',
    sectorEn: 'Steel construction',
    description: 'Köprü kirişlerinde EN 1090-2’ye göre kaynak muayenesi.',
    descriptionEn: 'Weld inspection of bridge girders to EN 1090-2.',
  },
];
