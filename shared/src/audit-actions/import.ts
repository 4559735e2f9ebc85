export const importActions = {
  'equipment.imported': { tr: 'Ekipmanlar içe aktarıldı', en: 'Equipment imported' },
} as const;
