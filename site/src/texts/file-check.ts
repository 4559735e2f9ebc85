export const FILE_CHECK = {
  label: { tr: 'Elinizdeki dosyayı karşılaştırın', en: 'Compare your copy of the file' },
  hint: {
    tr: 'Buraya bırakın veya seçin. Dosya cihazınızdan çıkmaz.',
    en: 'Drop it here, or choose it. The file never leaves your device.',
  },
  reading: { tr: 'Dosya okunuyor…', en: 'Reading the file…' },
  same: { tr: 'Dosya eşleşiyor', en: 'The file matches' },
  sameText: {
    tr: '{file}, bu revizyon için yayımladığımız dosyayla birebir aynıdır.',
    en: '{file} is, byte for byte, the file that we issued as this revision.',
  },
  different: { tr: 'Dosya eşleşmiyor', en: 'The file does not match' },
  differentText: {
    tr: '{file}, bu revizyon için yayımladığımız dosya değildir. Değiştirilmiş, taranmış veya yeniden kaydedilmiş olabilir.',
    en: '{file} is not the file that we issued as this revision. It may have been altered, scanned or saved anew.',
  },
  unreadable: { tr: 'Dosya okunamadı', en: 'The file could not be read' },
  unreadableText: {
    tr: 'Lütfen {file} dosyasını yeniden seçin.',
    en: 'Please choose {file} again.',
  },
};
