import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('audit', {
  title: { tr: 'Denetim Kaydı', en: 'Audit log' },
  description: {
    tr: 'Kim, hangi kayıtta, ne zaman, ne yaptı? Bu kayıtlar değiştirilemez ve silinemez.',
    en: 'Who did what to which record, and when. Entries cannot be changed or deleted.',
  },
  searchHint: { tr: 'Kişi adı veya e-posta ara', en: 'Search by person or e-mail' },
  none: { tr: 'Henüz kayıt yok', en: 'No entries yet' },
  action: { tr: 'İşlem', en: 'Action' },
  allActions: { tr: 'Tüm işlemler', en: 'All actions' },
  recordType: { tr: 'Kayıt türü', en: 'Kind of record' },
  allTypes: { tr: 'Tüm kayıt türleri', en: 'All kinds' },
  actor: { tr: 'Yapan', en: 'By' },
  record: { tr: 'Kayıt', en: 'Record' },
  time: { tr: 'Zaman', en: 'Time' },
  from: { tr: 'Başlangıç', en: 'From' },
  to: { tr: 'Bitiş', en: 'To' },
  nobody: { tr: 'Ziyaretçi veya sistem', en: 'A visitor or the system' },
  goneAccount: { tr: 'Silinmiş hesap', en: 'Deleted account' },
  narrow: { tr: 'Yalnızca bunun kayıtlarını göster', en: 'Show only the entries of this one' },
  fields: { tr: 'Değişen alanlar', en: 'Changed fields' },
  twoFactor: { tr: 'İki faktörlü doğrulama', en: 'Two-factor authentication' },
  name: { tr: 'Ad', en: 'Name' },
  yes: { tr: 'evet', en: 'yes' },
  no: { tr: 'hayır', en: 'no' },
});
