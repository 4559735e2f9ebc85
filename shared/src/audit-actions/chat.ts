export const chatActions = {
  'chat.started': { tr: 'Sohbet başlatıldı', en: 'Chat started' },
  'chat.closed': { tr: 'Sohbet kapatıldı', en: 'Chat closed' },
  'chat.reopened': { tr: 'Sohbet yeniden açıldı', en: 'Chat reopened' },
  'chat.savedReplyCreated': { tr: 'Hazır yanıt oluşturuldu', en: 'Saved reply created' },
  'chat.savedReplyUpdated': { tr: 'Hazır yanıt güncellendi', en: 'Saved reply changed' },
  'chat.savedReplyDeleted': { tr: 'Hazır yanıt silindi', en: 'Saved reply deleted' },
} as const;
