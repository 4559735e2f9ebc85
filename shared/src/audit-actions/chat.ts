export const chatActions = {
  'chat.closed': { tr: 'Sohbet kapatıldı', en: 'Chat closed' },
} as const;
