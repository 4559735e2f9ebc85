export const findingActions = {
  'finding.created': { tr: 'Bulgu kaydedildi', en: 'Finding recorded' },
  'finding.updated': { tr: 'Bulgu düzenlendi', en: 'Finding edited' },
  'finding.answered': { tr: 'Bulgu yanıtlandı', en: 'Finding answered' },
  'finding.sentBack': { tr: 'Bulgu geri gönderildi', en: 'Finding sent back' },
  'finding.closed': { tr: 'Bulgu kapatıldı', en: 'Finding closed' },
  'finding.reopened': { tr: 'Bulgu yeniden açıldı', en: 'Finding reopened' },
  'finding.deleted': { tr: 'Bulgu silindi', en: 'Finding deleted' },
} as const;
