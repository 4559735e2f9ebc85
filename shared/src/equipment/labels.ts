import type { Language, Text } from '../language';
import type { InspectionResult } from './due-dates';
import type { EquipmentState, EquipmentStatus } from './state';

export const RESULT_LABELS = {
  fit: { tr: 'Uygun', en: 'Fit' },
  'fit-with-remarks': { tr: 'Şartlı uygun', en: 'Fit with remarks' },
  unfit: { tr: 'Uygun değil', en: 'Unfit' },
} as const satisfies Record<InspectionResult, Text>;

export const EQUIPMENT_STATUS_LABELS = {
  'in-service': { tr: 'Kullanımda', en: 'In service' },
  retired: { tr: 'Kullanım dışı', en: 'Retired' },
} as const satisfies Record<EquipmentStatus, Text>;

export const EQUIPMENT_STATE_LABELS = {
  unfit: RESULT_LABELS.unfit,
  overdue: { tr: 'Süresi geçmiş', en: 'Overdue' },
  due30: { tr: '30 gün içinde', en: 'Due in 30 days' },
  due90: { tr: '90 gün içinde', en: 'Due in 90 days' },
  current: { tr: 'Güncel', en: 'Up to date' },
  undated: { tr: 'Tarihi yok', en: 'No due date' },
  retired: EQUIPMENT_STATUS_LABELS.retired,
} as const satisfies Record<EquipmentState, Text>;

/** The columns of an exported register, which the importer reads back. */
export const EQUIPMENT_FIELD_LABELS = {
  name: { tr: 'Ekipman Adı', en: 'Name' },
  type: { tr: 'Tür', en: 'Type' },
  serialNumber: { tr: 'Seri No', en: 'Serial Number' },
  site: { tr: 'Saha', en: 'Site' },
  maker: { tr: 'Üretici', en: 'Maker' },
  year: { tr: 'İmal Yılı', en: 'Year' },
  capacity: { tr: 'Kapasite', en: 'Capacity' },
  intervalMonths: { tr: 'Periyot (Ay)', en: 'Interval (Months)' },
  lastInspectionDate: { tr: 'Son Kontrol', en: 'Last Inspection' },
  nextDueDate: { tr: 'Sonraki Kontrol', en: 'Next Due Date' },
  status: { tr: 'Kullanım Durumu', en: 'Status' },
} as const satisfies Record<string, Text>;

export function typeNameIn(
  language: Language,
  { type, typeEn }: { type: string | null; typeEn: string | null },
): string | null {
  return language === 'en' ? (typeEn ?? type) : type;
}
