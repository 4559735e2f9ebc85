export const equipmentActions = {
  'equipment.created': { tr: 'Ekipman oluşturuldu', en: 'Equipment created' },
} as const;
