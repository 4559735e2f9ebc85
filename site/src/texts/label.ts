export const LABEL = {
  current: { tr: 'Kontrol süresi dolmamış', en: 'Inspection in date' },
  currentText: {
    tr: 'Kayıtlarımıza göre bu ekipmanın sonraki periyodik kontrol tarihi henüz geçmedi.',
    en: 'By our records, this equipment has not passed the date of its next inspection.',
  },
  due30: { tr: 'Kontrol tarihi yaklaşıyor', en: 'Inspection due soon' },
  due30Text: {
    tr: 'Bu ekipmanın periyodik kontrolü 30 gün içinde yapılmalıdır.',
    en: 'This equipment is due for inspection within 30 days.',
  },
  overdue: { tr: 'Kontrol süresi geçmiş', en: 'Inspection overdue' },
  overdueText: {
    tr: 'Kayıtlarımıza göre kontrol tarihi geçmiştir. Kullanmadan önce sorumlusuna danışın.',
    en: 'By our records, its inspection date has passed. Ask the person in charge before using it.',
  },
  unfit: { tr: 'Kullanıma uygun değil', en: 'Unfit for use' },
  unfitText: {
    tr: 'Bu ekipman son kontrolde uygun bulunmadı. Yeniden kontrol edilene kadar kullanmayın.',
    en: 'This equipment failed its last inspection. Do not use it until it has passed a new one.',
  },
  undated: { tr: 'Kontrol tarihi kayıtlı değil', en: 'No due date on record' },
  undatedText: {
    tr: 'Bu ekipman kayıtlarımızda var, ancak sonraki kontrol tarihi belirlenmemiş.',
    en: 'This equipment is in our register, but no date has been set for its next inspection.',
  },
  retired: { tr: 'Kullanım dışı', en: 'Retired' },
  retiredText: {
    tr: 'Bu ekipman kullanımdan kaldırılmıştır ve kontrolleri artık izlenmemektedir.',
    en: 'This equipment has been taken out of service, and its inspections are no longer tracked.',
  },
  nextDueDate: { tr: 'Sonraki kontrol tarihi', en: 'Next inspection due' },
  reports: { tr: 'Giriş yapıp raporları görün', en: 'Sign in to see its reports' },
  reportsText: {
    tr: 'Ekipmanın bilgilerini ve raporlarını yalnızca sahibi olan firma ile personelimiz görebilir.',
    en: 'Only the company that owns it, and our own staff, can see its details and reports.',
  },
};
