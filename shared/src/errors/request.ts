import type { ErrorDefinitions } from './definition';

export const requestErrors = {
  no_service: {
    status: 400,
    tr: 'En az bir hizmet seçmelisiniz.',
    en: 'You must choose at least one service.',
  },
  unknown_service: {
    status: 400,
    tr: 'Seçtiğiniz hizmetlerden biri sunulmuyor: {service}',
    en: 'One of the chosen services is not offered: {service}',
  },
  wished_date_past: {
    status: 400,
    tr: 'İstenen tarih geçmişte olamaz',
    en: 'The wished date cannot be in the past',
  },
  not_a_request_owner: {
    status: 400,
    tr: 'Sorumlu, aktif bir yönetici veya sistem yöneticisi olmalıdır',
    en: 'The owner must be an active manager or administrator',
  },
  request_is_spam: {
    status: 409,
    tr: 'Bu talep spam olarak işaretli. Önce durumunu değiştirin.',
    en: 'This request is marked as spam. Change its state first.',
  },
  visit_stays: {
    status: 400,
    tr: 'Ziyaret talebi, onu gönderen firmadan başkasına bağlanamaz',
    en: 'A visit request stays with the company that sent it',
  },
  project_of_another: {
    status: 400,
    tr: 'Seçilen proje bu firmaya ait değil',
    en: 'The chosen project belongs to another organization',
  },
  address_of_staff: {
    status: 409,
    tr: 'Bu adres bir personel hesabına ait. Önce hesabı Kullanıcılar ekranından silin.',
    en: 'This address belongs to a staff account. First delete that account on the Users screen.',
  },
} as const satisfies ErrorDefinitions;
