import { defineTexts } from '../../locales/i18n';

// prettier-ignore
export const texts = defineTexts('reminders', {
  title: { tr: 'Kontrol Hatırlatmaları', en: 'Inspection reminders' },
  label: { tr: 'Bana e-postayla hatırlat', en: 'Remind me by e-mail' },
  description: {
    tr: 'Kontrol tarihinden 60, 30 ve 7 gün önce ve tarih geçtiğinde, tüm ekipmanlar için tek bir özet. Bu seçim çalışma arkadaşlarınızı etkilemez.',
    en: 'One digest for all items, 60, 30 and 7 days before they fall due and when they are overdue. Your choice does not affect your colleagues.',
  },
  on: { tr: 'Hatırlatmalar açıldı', en: 'Reminders are on' },
  off: { tr: 'Hatırlatmalar kapatıldı', en: 'Reminders are off' },
});
