export const requestActions = {
  'request.received': { tr: 'Talep alındı', en: 'Request received' },
  'request.updated': { tr: 'Talep güncellendi', en: 'Request changed' },
  'request.noted': { tr: 'Talebe not eklendi', en: 'Note added to a request' },
  'request.noteDeleted': { tr: 'Talebin notu silindi', en: 'Note of a request deleted' },
  'request.replied': { tr: 'Talep yanıtlandı', en: 'Request answered' },
  'request.converted': { tr: 'Talep işe dönüştürüldü', en: 'Request converted into a job' },
  'request.exported': { tr: 'Talepler dışa aktarıldı', en: 'Requests exported' },
  'chat.converted': { tr: 'Sohbet işe dönüştürüldü', en: 'Chat converted into a job' },
  'privacy.exported': { tr: 'Kişisel veriler dışa aktarıldı', en: 'Personal data exported' },
  'privacy.erased': { tr: 'Kişisel veriler silindi', en: 'Personal data erased' },
  'privacy.retentionSet': { tr: 'Saklama süreleri değiştirildi', en: 'Retention changed' },
  'privacy.expired': {
    tr: 'Saklama süresi dolan kayıtlar silindi',
    en: 'Records past their retention removed',
  },
} as const;
