export const requestActions = {
  'request.received': { tr: 'Talep alındı', en: 'Request received' },
  'privacy.exported': { tr: 'Kişisel veriler dışa aktarıldı', en: 'Personal data exported' },
} as const;
