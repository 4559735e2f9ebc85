import type { Entry } from './entry';

export const regions: Entry<'regions'>[] = [
  {
    name: 'Marmara Bölgesi',
    nameEn: 'Marmara Region',
    description:
      'Merkez laboratuvarımız ve saha ekiplerimizle tersanelere, rafinerilere ve organize sanayi bölgelerine hizmet veriyoruz.',
    descriptionEn:
      'Our main laboratory and field teams serve the region’s shipyards, refineries and industrial zones.',
    cities: ['İstanbul', 'Kocaeli', 'Bursa', 'Tekirdağ', 'Sakarya', 'Yalova'],
    citiesEn: ['Istanbul', 'Kocaeli', 'Bursa', 'Tekirdağ', 'Sakarya', 'Yalova'],
    services: [
      'Tahribatsız muayene',
      'Kaynak muayenesi',
      'Malzeme testleri',
      'Basınçlı kap muayenesi',
    ],
    servicesEn: [
      'Non-destructive testing',
      'Welding inspection',
      'Material testing',
      'Pressure vessel inspection',
    ],
    contactPhone: '+902160000001',
    contactEmail: 'marmara@example.com',
  },
  {
    name: 'Ege Bölgesi',
    nameEn: 'Aegean Region',
    description:
      'İzmir’deki ekibimiz petrokimya tesislerinde, rüzgâr ve jeotermal santrallerinde duruş muayenelerini yürütür.',
    descriptionEn:
      'Our Izmir team handles shutdown inspections at petrochemical works and at wind and geothermal plants.',
    cities: ['İzmir', 'Manisa', 'Aydın', 'Denizli', 'Muğla'],
    citiesEn: ['Izmir', 'Manisa', 'Aydın', 'Denizli', 'Muğla'],
    services: ['Basınçlı kap muayenesi', 'Tahribatsız muayene', 'Kaldırma ekipmanları muayenesi'],
    servicesEn: [
      'Pressure vessel inspection',
      'Non-destructive testing',
      'Lifting equipment inspection',
    ],
    contactPhone: '+902320000002',
    contactEmail: 'ege@example.com',
  },
  {
    name: 'Akdeniz Bölgesi',
    nameEn: 'Mediterranean Region',
    description:
      'Mersin’den İskenderun Körfezi’ne kadar limanlarda, demir çelik tesislerinde ve depolama terminallerinde çalışıyoruz.',
    descriptionEn:
      'We work in ports, steelworks and storage terminals from Mersin to the Gulf of Iskenderun.',
    cities: ['Mersin', 'Adana', 'Hatay', 'Antalya', 'Osmaniye'],
    citiesEn: ['Mersin', 'Adana', 'Hatay', 'Antalya', 'Osmaniye'],
    services: ['Kaldırma ekipmanları muayenesi', 'Kaynak muayenesi', 'Tahribatsız muayene'],
    servicesEn: ['Lifting equipment inspection', 'Welding inspection', 'Non-destructive testing'],
    contactPhone: '+903240000003',
    contactEmail: 'akdeniz@example.com',
  },
];
