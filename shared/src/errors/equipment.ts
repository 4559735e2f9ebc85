import type { ErrorDefinitions } from './definition';

export const equipmentErrors = {
  inspection_in_future: {
    status: 400,
    tr: 'Kontrol tarihi bugünden sonra olamaz',
    en: 'The inspection date cannot be after today',
  },
  due_before_inspection: {
    status: 400,
    tr: 'Sonraki kontrol tarihi, kontrol tarihinden önce olamaz',
    en: 'The next due date cannot be before the inspection date',
  },
  equipment_elsewhere: {
    status: 400,
    tr: 'Seçilen ekipman bu firmaya ait değil',
    en: 'The chosen equipment does not belong to this organization',
  },
  equipment_repeated: {
    status: 400,
    tr: 'Bir ekipman bir raporda yalnızca bir kez yer alabilir',
    en: 'An item can appear only once in a report',
  },
  equipment_stays: {
    status: 400,
    tr: 'Bir ekipman başka bir firmaya taşınamaz',
    en: 'An item cannot be moved to another organization',
  },
  pack_too_large: {
    status: 400,
    tr: 'Bir denetim paketi en fazla {max} ekipman içerebilir. Saha veya tür seçerek listeyi daraltın.',
    en: 'An audit pack can hold at most {max} items. Narrow the list by site or type.',
  },
  pack_empty: {
    status: 404,
    tr: 'Denetim paketine eklenecek ekipman bulunamadı',
    en: 'There is no equipment to put in an audit pack',
  },
  serial_number_taken: {
    status: 409,
    tr: 'Bu firmada aynı seri numaralı başka bir ekipman var',
    en: 'Another item of this organization has this serial number',
  },
  equipment_type_taken: {
    status: 409,
    tr: 'Bu adla bir ekipman türü zaten var',
    en: 'There is already a type of equipment with this name',
  },
  equipment_type_in_use: {
    status: 409,
    tr: 'Bu tür silinemez, çünkü ona bağlı {records} var.',
    en: 'This type cannot be deleted, because it still has {records}.',
  },
  site_has_records: {
    status: 409,
    tr: 'Bu saha silinemez, çünkü ona bağlı {records} var.',
    en: 'This site cannot be deleted, because it still has {records}.',
  },
  equipment_has_reports: {
    status: 409,
    tr: 'Yayımlanmış raporu olan bir ekipman silinemez. Bunun yerine kullanım dışı olarak işaretleyebilirsiniz.',
    en: 'An item with a released report cannot be deleted. You can retire it instead.',
  },
  dates_set_by_report: {
    status: 409,
    tr: 'Bu tarihler yayımlanmış bir rapordan geliyor. Raporu revize edin veya daha yeni bir kontrol tarihi girin.',
    en: 'These dates come from a released report. Correct the report, or enter a later inspection date.',
  },
  results_frozen: {
    status: 409,
    tr: 'Yayımlanmış sonuçlar değiştirilemez. Değiştirmek için raporun yeni bir revizyonunu başlatın.',
    en: 'Released results cannot be changed. Begin a new revision of the report to change them.',
  },
  report_covers_equipment: {
    status: 409,
    tr: 'Bu rapor firmanın ekipmanlarını kapsıyor. Başka bir firmaya taşımadan önce ekipmanları rapordan çıkarın.',
    en: 'This report covers the organization’s equipment. Take the items off it before moving it to another organization.',
  },
} as const satisfies ErrorDefinitions;
