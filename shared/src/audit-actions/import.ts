export const importActions = {
  'organization.imported': { tr: 'Firmalar içe aktarıldı', en: 'Organizations imported' },
  'organization.equipmentImported': { tr: 'Ekipmanlar içe aktarıldı', en: 'Equipment imported' },
} as const;
