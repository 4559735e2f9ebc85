import { requestErrors } from '@mihenk/shared/errors/request';

export const QUOTE = {
  title: { tr: 'Teklif Talebi', en: 'Quote request' },
  companyName: { tr: 'Firma Adı', en: 'Company name' },
  contactPerson: { tr: 'Yetkili Kişi', en: 'Contact person' },
  services: { tr: 'Hizmetler', en: 'Services' },
  noService: requestErrors.no_service,
  servicesLoading: { tr: 'Hizmetler yükleniyor…', en: 'Loading the services…' },
  servicesFailed: {
    tr: 'Hizmet listesi yüklenemedi.',
    en: 'The list of services could not be loaded.',
  },
  retry: { tr: 'Tekrar dene', en: 'Try again' },
  projectDescription: { tr: 'Proje Açıklaması', en: 'Project description' },
  urgency: { tr: 'Aciliyet', en: 'Urgency' },
  preferredContactMethod: { tr: 'Tercih Edilen İletişim Yöntemi', en: 'Preferred contact method' },
  additionalNotes: { tr: 'Ek Notlar', en: 'Additional notes' },
  send: { tr: 'Talebi Gönder', en: 'Send request' },
  sent: { tr: 'Talebiniz Gönderildi!', en: 'Your request has been sent!' },
};
