import { defineTexts } from '../../../locales/i18n';

export const texts = defineTexts('equipmentTypes', {
  title: { tr: 'Ekipman Türleri', en: 'Equipment types' },
  description: {
    tr: 'Yeni bir ekipman, türünün kontrol periyoduyla başlar.',
    en: 'A new item starts with the inspection interval of its type.',
  },
  search: { tr: 'Tür ara', en: 'Search types' },
  none: { tr: 'Henüz tür yok', en: 'No types yet' },
  new: { tr: 'Yeni Tür', en: 'New type' },
  editTitle: { tr: 'Türü Düzenle', en: 'Edit the type' },
  name: { tr: 'Türkçe adı', en: 'Turkish name' },
  nameEn: { tr: 'İngilizce adı', en: 'English name' },
  interval: { tr: 'Varsayılan periyot', en: 'Default interval' },
  intervalField: { tr: 'Varsayılan periyot (ay)', en: 'Default interval (months)' },
  intervalHint: {
    tr: 'Kayıtlı ekipmanlar kendi periyotlarını korur. Sabit bir periyot yoksa boş bırakın.',
    en: 'Existing items keep their own intervals. Leave it empty where there is no fixed one.',
  },
  months_one: { tr: '{count} ay', en: '{count} month' },
  months_other: { tr: '{count} ay', en: '{count} months' },
  noInterval: { tr: 'Yok', en: 'None' },
  items: { tr: 'Bu türdeki ekipmanlar', en: 'Items of this type' },
  created: { tr: 'Tür eklendi.', en: 'The type has been added.' },
  deleteTitle: { tr: 'Türü Sil', en: 'Delete the type' },
  deleteText: {
    tr: '“{name}” türünü silmek istediğinizden emin misiniz?',
    en: 'Are you sure you want to delete the type “{name}”?',
  },
  deleted: { tr: 'Tür silindi.', en: 'The type has been deleted.' },
});
