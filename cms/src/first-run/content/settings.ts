import type { Settings } from '@mihenk/shared/content/settings';
import type { SentValues } from '@mihenk/shared/contracts/content-fields';

export const settings = {
  siteName: 'Mihenk',
  siteNameEn: 'Mihenk',
  tagline: 'Muayene, Test ve Laboratuvar',
  taglineEn: 'Inspection, Testing and Laboratory',
  description:
    'Yirmi beş yılı aşkın deneyimle tahribatsız muayene, periyodik kontrol, kalibrasyon ve malzeme testleri sunan bağımsız muayene kuruluşu ve akredite laboratuvar.',
  descriptionEn:
    'An independent inspection body and accredited laboratory, with more than twenty-five years in non-destructive testing, periodic inspection, calibration and material testing.',
  phone: '+902160000000',
  email: 'info@example.com',
  address: 'Örnek Sanayi Sitesi, Ölçü Sokak No: 1\nTuzla, İstanbul',
  addressEn: 'Örnek Sanayi Sitesi, Ölçü Sokak No: 1\nTuzla, Istanbul, Türkiye',
  workingHours: 'Pazartesi - Cuma: 08:00-18:00\nCumartesi: 08:00-13:00',
  workingHoursEn: 'Monday - Friday: 08:00-18:00\nSaturday: 08:00-13:00',
  directions:
    'Otoyolun Tuzla çıkışından sanayi sitesi tabelalarını izleyin. Numune kabul, binanın yan girişindedir; ağır numuneler için gelmeden önce bizi arayın.',
  directionsEn:
    'Leave the motorway at Tuzla and follow the signs to the industrial estate. Samples are received at the side entrance; please call ahead if yours are heavy.',
  mapLocation: '40.8792, 29.3531',
  seo: {
    metaTitle: 'Mihenk | Tahribatsız Muayene ve Periyodik Kontrol',
    metaTitleEn: 'Mihenk | Non-Destructive Testing and Plant Inspection',
    metaDescription:
      'Tahribatsız muayene, kaynak muayenesi, basınçlı kap ve kaldırma ekipmanı kontrolleri ile malzeme testleri. Bağımsız uzmanlardan güvenilir raporlar alın.',
    metaDescriptionEn:
      'Non-destructive testing, welding inspection, pressure vessel and lifting equipment inspection, and material testing. Reliable reports from independent experts.',
    keywords:
      'tahribatsız muayene, periyodik kontrol, kaynak muayenesi, basınçlı kap, kaldırma ekipmanı, malzeme testi, kalibrasyon',
    keywordsEn:
      'non-destructive testing, periodic inspection, welding inspection, pressure vessel, lifting equipment, material testing, calibration',
  },
  documents: {
    privacyDeclarationUrl: 'privacy-notice-tr.pdf',
    privacyDeclarationUrlEn: 'privacy-notice-en.pdf',
    privacyDeclarationVersion: '1.0',
    termsUrl: 'terms-of-use-tr.pdf',
    termsUrlEn: 'terms-of-use-en.pdf',
  },
  stats: {
    experience: { value: '25+', labelTr: 'Yıl Deneyim', labelEn: 'Years Experience' },
    projects: { value: '500+', labelTr: 'Proje', labelEn: 'Projects' },
    customers: { value: '100+', labelTr: 'Müşteri', labelEn: 'Customers' },
  },
} satisfies SentValues<Settings>;
