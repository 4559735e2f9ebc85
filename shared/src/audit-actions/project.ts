export const projectActions = {
  'organization.created': { tr: 'Firma oluşturuldu', en: 'Organization created' },
  'organization.updated': { tr: 'Firma güncellendi', en: 'Organization changed' },
  'project.created': { tr: 'Proje oluşturuldu', en: 'Project created' },
  'job.created': { tr: 'İş oluşturuldu', en: 'Job created' },
} as const;
