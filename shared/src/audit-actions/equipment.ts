export const equipmentActions = {
  'equipment.created': { tr: 'Ekipman oluşturuldu', en: 'Equipment created' },
  'equipment.updated': { tr: 'Ekipman güncellendi', en: 'Equipment changed' },
  'equipment.deleted': { tr: 'Ekipman silindi', en: 'Equipment deleted' },
  'equipment.typeAdded': { tr: 'Ekipman türü eklendi', en: 'Equipment type added' },
  'equipment.typeUpdated': { tr: 'Ekipman türü güncellendi', en: 'Equipment type changed' },
  'equipment.typeDeleted': { tr: 'Ekipman türü silindi', en: 'Equipment type deleted' },
  'document.equipmentSet': {
    tr: 'Raporun kapsadığı ekipmanlar güncellendi',
    en: 'Equipment covered by the report changed',
  },
  'equipment.exported': { tr: 'Ekipman listesi dışa aktarıldı', en: 'Equipment register exported' },
  'account.remindersChosen': {
    tr: 'Hatırlatma tercihi değiştirildi',
    en: 'Reminder choice changed',
  },
} as const;
