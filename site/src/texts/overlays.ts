export const OVERLAYS = {
  close: { tr: 'Kapat', en: 'Close' },
  pause: { tr: 'Duraklat', en: 'Pause' },
  resume: { tr: 'Devam et', en: 'Resume' },
  closesIn: { tr: '{seconds} saniye sonra kapanır', en: 'Closes in {seconds} s' },
  loadFailed: {
    tr: 'Sayfanın bu bölümü yüklenemedi. Bağlantınızı kontrol edip sayfayı yenileyin.',
    en: 'This part of the page could not be loaded. Check your connection and reload the page.',
  },
};
