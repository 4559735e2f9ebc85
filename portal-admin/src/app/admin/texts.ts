import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('adminShell', {
  openMenu: { tr: 'Menüyü aç', en: 'Open the menu' },
  menu: { tr: 'Menü', en: 'Menu' },
  'group.system': { tr: 'Sistem', en: 'System' },
  'group.content': { tr: 'İçerik', en: 'Content' },
  'group.records': { tr: 'Kayıtlar', en: 'Logs' },
  dashboard: { tr: 'Genel Bakış', en: 'Dashboard' },
  organizations: { tr: 'Firmalar', en: 'Organizations' },
  customers: { tr: 'Müşteriler', en: 'Customers' },
  documents: { tr: 'Dökümanlar', en: 'Documents' },
  users: { tr: 'Kullanıcılar', en: 'Users' },
  panel: { tr: 'Strapi Paneli', en: 'Strapi panel' },
  outbox: { tr: 'Giden E-postalar', en: 'Outbox' },
  audit: { tr: 'Denetim Kaydı', en: 'Audit log' },
});
