import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('convert', {
  convert: { tr: 'İşe dönüştür', en: 'Convert to a job' },
  confirm: { tr: 'Dönüştür', en: 'Convert' },
  converted: {
    tr: '{code} projesinde iş oluşturuldu.',
    en: 'A job was created in project {code}.',
  },
  alreadyConverted: {
    tr: 'Bu kayıt zaten {code} projesine dönüştürülmüş. Yeni bir şey oluşturulmadı.',
    en: 'This had already been converted into project {code}. Nothing new was created.',
  },
  openProject: { tr: 'Proje: {code}', en: 'Project: {code}' },
  whichOrganization: { tr: 'Hangi firma için?', en: 'For which organization?' },
  'reason.sender': { tr: 'Gönderen bu firmada kayıtlı', en: 'The sender is on record here' },
  'reason.name': { tr: 'Adı benziyor', en: 'Similar name' },
  'reason.emailDomain': { tr: 'E-posta alan adı aynı', en: 'Same e-mail domain' },
  existingOrganization: { tr: 'Kayıtlı başka bir firma', en: 'Another existing organization' },
  newOrganization: { tr: 'Yeni firma', en: 'A new organization' },
  organizationName: { tr: 'Yeni firmanın adı', en: 'Name of the new organization' },
  addContact: { tr: 'Göndereni irtibat kişisi olarak ekle', en: 'Add the sender as a contact' },
  newProject: { tr: 'Yeni proje', en: 'A new project' },
  projectName: { tr: 'Yeni projenin adı', en: 'Name of the new project' },
  projectCode: { tr: 'Proje kodu', en: 'Project code' },
  automatic: { tr: 'Otomatik verilir', en: 'Given automatically' },
  jobTitle: { tr: 'İşin adı', en: 'Title of the job' },
  plannedDate: { tr: 'Planlanan tarih', en: 'Planned date' },
  description: { tr: 'Açıklama', en: 'Description' },
  descriptionHint: {
    tr: 'Müşteri bunu portalda görür.',
    en: 'The customer sees this in the portal.',
  },
  descriptionCut: {
    tr: 'Müşteri bunu portalda görür. Metin sığmadığı için kısaltıldı; tamamı yerinde duruyor.',
    en: 'The customer sees this in the portal. It was shortened to fit; the original stays whole.',
  },
  notes: { tr: 'İç notlar', en: 'Internal notes' },
});
