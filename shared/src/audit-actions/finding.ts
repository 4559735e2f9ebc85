export const findingActions = {
  'finding.created': { tr: 'Bulgu kaydedildi', en: 'Finding recorded' },
} as const;
