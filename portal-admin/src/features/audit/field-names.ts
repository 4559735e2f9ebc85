import { EQUIPMENT_FIELD_LABELS } from '@mihenk/shared/equipment/labels';
import type { Text } from '@mihenk/shared/language';

/** The fields of business records, and the other names that their events' details use. */
export const FIELD_NAMES: Record<string, Text> = {
  taxOffice: { tr: 'Vergi dairesi', en: 'Tax office' },
  taxNumber: { tr: 'Vergi numarası', en: 'Tax number' },
  address: { tr: 'Adres', en: 'Address' },
  position: { tr: 'Görevi', en: 'Position' },

  projectCode: { tr: 'Proje kodu', en: 'Project code' },
  customerId: { tr: 'Müşteri', en: 'Customer' },
  status: { tr: 'Durum', en: 'Status' },
  startDate: { tr: 'Başlangıç tarihi', en: 'Start date' },
  endDate: { tr: 'Bitiş tarihi', en: 'End date' },
  description: { tr: 'Açıklama', en: 'Description' },

  title: { tr: 'Başlık', en: 'Title' },
  state: { tr: 'Durum', en: 'Status' },
  siteId: { tr: 'Saha', en: 'Site' },
  methods: { tr: 'Yöntemler', en: 'Methods' },
  assigneeIds: { tr: 'Görevliler', en: 'Assigned staff' },
  plannedDate: { tr: 'Planlanan tarih', en: 'Planned date' },
  notes: { tr: 'İç notlar', en: 'Internal notes' },

  type: { tr: 'Tür', en: 'Type' },
  method: { tr: 'Yöntem', en: 'Method' },
  reportNumber: { tr: 'Rapor numarası', en: 'Report number' },
  projectId: { tr: 'Proje', en: 'Project' },
  jobId: { tr: 'İş', en: 'Job' },
  isPersonal: { tr: 'Kişiye özel', en: 'For one person' },
  zip: { tr: 'ZIP içinde', en: 'In a ZIP' },

  typeId: EQUIPMENT_FIELD_LABELS.type,
  serialNumber: EQUIPMENT_FIELD_LABELS.serialNumber,
  maker: EQUIPMENT_FIELD_LABELS.maker,
  year: EQUIPMENT_FIELD_LABELS.year,
  capacity: EQUIPMENT_FIELD_LABELS.capacity,
  intervalMonths: EQUIPMENT_FIELD_LABELS.intervalMonths,
  lastInspectionDate: EQUIPMENT_FIELD_LABELS.lastInspectionDate,
  nextDueDate: EQUIPMENT_FIELD_LABELS.nextDueDate,
  nameEn: { tr: 'İngilizce ad', en: 'English name' },
  items: { tr: 'Ekipman', en: 'Items' },
  enabled: { tr: 'Açık', en: 'Turned on' },
  created: { tr: 'Eklenen', en: 'Created' },
  updated: { tr: 'Güncellenen', en: 'Updated' },
  unchanged: { tr: 'Değişmeyen', en: 'Unchanged' },
  newSites: { tr: 'Yeni saha', en: 'New sites' },
  newTypes: { tr: 'Yeni tür', en: 'New types' },

  text: { tr: 'Bulgu', en: 'Finding' },
  severity: { tr: 'Önem derecesi', en: 'Severity' },
  deadline: { tr: 'Son tarih', en: 'Deadline' },
  equipmentId: { tr: 'Ekipman', en: 'Item' },

  ownerId: { tr: 'Sorumlu', en: 'Owner' },
  urgency: { tr: 'Aciliyet', en: 'Urgency' },
  requests: { tr: 'Talep', en: 'Requests' },
  chats: { tr: 'Sohbet', en: 'Chats' },
  requestDays: { tr: 'Talepler (gün)', en: 'Requests (days)' },
  chatDays: { tr: 'Sohbetler (gün)', en: 'Chats (days)' },
};
