import type { Text } from '@mihenk/shared/language';

const BOTH_LANGUAGES = {
  tr: 'Bu işlem kayıtların <em>Türkçe ve İngilizce</em> sürümlerine birlikte uygulanır.',
  en: 'This applies to the <em>Turkish and English</em> versions together.',
};

/** Our own texts, and those of Strapi that name it or would not be true here. */
export const OWN_TEXTS = {
  'app.components.LeftMenu.navbrand.title': { tr: 'Mihenk', en: 'Mihenk' },
  'HomePage.header.title': { tr: 'Merhaba {name}', en: 'Hello {name}' },
  'HomePage.header.subtitle': {
    tr: 'Burada yayımladığınız içerik birkaç saniye içinde sitede görünür.',
    en: 'What you publish here appears on the site within seconds.',
  },
  'content-manager.plugin.name': { tr: 'İçerik Yöneticisi', en: 'Content Manager' },
  'content-manager.components.LeftMenu.collection-types': { tr: 'Listeler', en: 'Lists' },
  'content-manager.components.LeftMenu.single-types': { tr: 'Ayarlar', en: 'Settings' },
  'i18n.Settings.locales.modal.locales.label': { tr: 'İçerik dili', en: 'Content language' },
  'i18n.list-view.table.header.label': { tr: 'Diller', en: 'Languages' },
  'content-manager.actions.delete.label': {
    tr: 'Kaydı sil (iki dilde de)',
    en: 'Delete entry (both languages)',
  },
  'i18n.Settings.list.actions.deleteAdditionalInfos': BOTH_LANGUAGES,
  'i18n.Settings.list.actions.publishAdditionalInfos': BOTH_LANGUAGES,
  'i18n.Settings.list.actions.unpublishAdditionalInfos': BOTH_LANGUAGES,

  'mihenk.backToAdmin': { tr: 'Yönetim paneline dön', en: 'Back to the admin area' },
  'mihenk.preview': { tr: 'Kayıtlı taslağı önizle', en: 'Preview the saved draft' },
  'mihenk.conflict': {
    tr: 'Kaydedilmedi. Yazdıklarınız duruyor; diğer kişinin değişiklikleri de forma eklendi. İkinizin de değiştirdiği alanların altında onun metni yazıyor. Gözden geçirip yeniden kaydedin; onun sürümü geçmişte kalır.',
    en: 'Not saved. What you typed is still here, and the other person’s changes were added to the form. Under a field that you both changed stands their text. Review, then save again; their version stays in the history.',
  },
  'mihenk.theirText': { tr: 'Diğer kişinin kaydettiği:', en: 'The other person saved:' },
  'mihenk.richText': { tr: 'Zengin metin', en: 'Rich text' },
  'mihenk.formatting': { tr: 'Biçimlendirme', en: 'Formatting' },
  'mihenk.heading2': { tr: 'Bölüm başlığı', en: 'Section heading' },
  'mihenk.heading3': { tr: 'Alt başlık', en: 'Subheading' },
  'mihenk.heading4': { tr: 'Küçük başlık', en: 'Minor heading' },
  'mihenk.bold': { tr: 'Kalın', en: 'Bold' },
  'mihenk.italic': { tr: 'İtalik', en: 'Italic' },
  'mihenk.underline': { tr: 'Altı çizili', en: 'Underline' },
  'mihenk.strike': { tr: 'Üstü çizili', en: 'Strike through' },
  'mihenk.sub': { tr: 'Alt simge', en: 'Subscript' },
  'mihenk.sup': { tr: 'Üst simge', en: 'Superscript' },
  'mihenk.bulletList': { tr: 'Madde işaretli liste', en: 'Bulleted list' },
  'mihenk.orderedList': { tr: 'Numaralı liste', en: 'Numbered list' },
  'mihenk.blockquote': { tr: 'Alıntı', en: 'Quotation' },
  'mihenk.link': { tr: 'Bağlantı', en: 'Link' },
  'mihenk.image': { tr: 'Görsel ekle', en: 'Insert an image' },
  'mihenk.table': { tr: 'Tablo ekle', en: 'Insert a table' },
  'mihenk.addRow': { tr: 'Satır ekle', en: 'Add row' },
  'mihenk.addColumn': { tr: 'Sütun ekle', en: 'Add column' },
  'mihenk.deleteRow': { tr: 'Satırı sil', en: 'Delete row' },
  'mihenk.deleteColumn': { tr: 'Sütunu sil', en: 'Delete column' },
  'mihenk.deleteTable': { tr: 'Tabloyu sil', en: 'Delete table' },
  'mihenk.linkText': { tr: 'Bağlantı metni', en: 'Link text' },
  'mihenk.linkAddress': { tr: 'Bağlantı adresi', en: 'Link address' },
  'mihenk.applyLink': { tr: 'Uygula', en: 'Apply' },
  'mihenk.removeLink': { tr: 'Bağlantıyı kaldır', en: 'Remove link' },
} as const satisfies Record<string, Text>;

type NameOf<Id> = Id extends `mihenk.${infer Name}` ? Name : never;
export type OwnTextName = NameOf<keyof typeof OWN_TEXTS>;
