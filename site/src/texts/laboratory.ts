export const LABORATORY = {
  title: { tr: 'Laboratuvar Testleri', en: 'Laboratory tests' },
  other: { tr: 'Diğer', en: 'Other' },
  none: { tr: 'Test bulunamadı.', en: 'No tests found.' },
};
