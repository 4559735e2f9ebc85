export const NOTICES = {
  notFound: { tr: 'Sayfa bulunamadı', en: 'Page not found' },
  goHome: { tr: 'Ana sayfaya dönün', en: 'Go to the home page' },
  maintenance: { tr: 'Sitemiz bakımda', en: 'Our site is under maintenance' },
  maintenanceText: {
    tr: 'Kısa süre sonra yeniden yayında olacağız. Müşteri portalı açıktır.',
    en: 'We will be back shortly. The customer portal remains open.',
  },
};
