import type { Entry } from './entry';

const FLAG_RED = '#c8102e';

export const specialDays: Entry<'specialDays'>[] = [
  {
    date: '01-01',
    type: 'celebration',
    title: 'Yeni Yılınız Kutlu Olsun',
    titleEn: 'Happy New Year',
    description: 'Sağlıklı, huzurlu ve kazasız bir yıl dileriz.',
    descriptionEn: 'We wish you a healthy, peaceful and safe year.',
  },
  {
    date: '04-23',
    type: 'holiday',
    backgroundColor: FLAG_RED,
    title: '23 Nisan Ulusal Egemenlik ve Çocuk Bayramı',
    titleEn: '23 April, National Sovereignty and Children’s Day',
    description:
      'Türkiye Büyük Millet Meclisinin açılış yıl dönümünü ve tüm çocukların bayramını kutlarız.',
    descriptionEn:
      'We celebrate the opening of the Grand National Assembly, and wish all children a happy day.',
  },
  {
    date: '05-19',
    type: 'commemoration',
    backgroundColor: FLAG_RED,
    title: '19 Mayıs Atatürk’ü Anma, Gençlik ve Spor Bayramı',
    titleEn: '19 May, Commemoration of Atatürk, Youth and Sports Day',
    description:
      'Gazi Mustafa Kemal Atatürk’ü saygıyla anıyor, gençlerimizin bayramını kutluyoruz.',
    descriptionEn:
      'We remember Mustafa Kemal Atatürk with respect, and wish all young people a happy day.',
  },
  {
    date: '10-29',
    type: 'celebration',
    backgroundColor: FLAG_RED,
    title: '29 Ekim Cumhuriyet Bayramı',
    titleEn: '29 October, Republic Day',
    description: 'Cumhuriyetimizin kuruluş yıl dönümü kutlu olsun.',
    descriptionEn: 'We celebrate the anniversary of the founding of the Republic of Türkiye.',
  },
];
