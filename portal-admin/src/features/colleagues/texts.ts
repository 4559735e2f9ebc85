import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('colleagues', {
  title: { tr: 'Çalışma Arkadaşları', en: 'Colleagues' },
  description: {
    tr: 'Buradaki herkes firmanızın raporlarını görebilir.',
    en: 'Everyone here can see your company’s reports.',
  },
  searchHint: { tr: 'Ad veya e-posta ara', en: 'Search by name or e-mail' },
  none: { tr: 'Henüz kimse yok', en: 'Nobody here yet' },
  invite: { tr: 'Çalışma Arkadaşı Davet Et', en: 'Invite a colleague' },
  inviteAction: { tr: 'Davet Et', en: 'Invite' },
  mailLanguage: { tr: 'Davetin dili', en: 'Language of the invitation' },
  mailed: {
    tr: 'Davet {email} adresine gönderildi.',
    en: 'The invitation has been sent to {email}.',
  },
  notMailed: { tr: 'Davet kaydedildi', en: 'The invitation is saved' },
  notMailedText: {
    tr: 'Bu site şu anda e-posta gönderemiyor. {name} için davet bağlantısını ekibimizden isteyin.',
    en: 'This site cannot send e-mail at present. Ask our team for the invitation link of {name}.',
  },
  remove: { tr: 'Çıkar', en: 'Remove' },
  removeNamed: { tr: 'Çıkar: {name}', en: 'Remove: {name}' },
  removeTitle: { tr: 'Çalışma arkadaşını çıkar', en: 'Remove the colleague' },
  removeText: {
    tr: '{name} ({email}) firmanızın portalına artık giremeyecek. Çıkarmak istediğinizden emin misiniz?',
    en: '{name} ({email}) will lose access to your company’s portal. Are you sure you want to remove them?',
  },
  removed: { tr: '{name} çıkarıldı.', en: '{name} has been removed.' },
});
