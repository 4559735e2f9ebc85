import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('planningParts', {
  equipment: { tr: 'Ekipmanlar', en: 'Equipment' },
  item: { tr: 'Ekipman', en: 'Item' },
  nextDue: { tr: 'Sonraki kontrol', en: 'Next due' },
  job: { tr: 'Planlanan iş', en: 'Planned job' },
  planned: { tr: 'Planlandı', en: 'Planned' },
  unplanned: { tr: 'Planlanmadı', en: 'Not planned' },
  undated: { tr: 'Tarih belirlenmedi', en: 'No date yet' },
  inRegister: { tr: 'Ekipman listesinde aç', en: 'Open in the register' },
  noItems: { tr: 'Bu işe bağlı ekipman yok.', en: 'This job has no equipment.' },
  removeNamed: { tr: 'Çıkar: {name}', en: 'Remove: {name}' },
  removed: { tr: 'Ekipman işten çıkarıldı.', en: 'The item has been taken off the job.' },

  pick: { tr: 'Ekipman ekle', en: 'Add equipment' },
  add: { tr: 'Ekle', en: 'Add' },
  addNamed: { tr: 'Ekle: {name}', en: 'Add: {name}' },
  added: { tr: 'Eklendi', en: 'Added' },
  addAll: { tr: 'Listelenenlerin tümünü ekle', en: 'Add all that are listed' },
  addedCount_one: { tr: '{count} ekipman eklendi', en: '{count} item added' },
  addedCount_other: { tr: '{count} ekipman eklendi', en: '{count} items added' },
  tooMany: {
    tr: 'En fazla {max} ekipman eklenebilir. Saha veya tür seçerek listeyi daraltın.',
    en: 'At most {max} items can be added. Narrow the list by site or type.',
  },
  emptyRegister: {
    tr: 'Bu firmanın kullanımda olan ekipmanı yok',
    en: 'This organization has no equipment in service',
  },
});
