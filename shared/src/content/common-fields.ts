import type { Field } from './field';

export const name = {
  kind: 'line',
  label: { tr: 'Ad', en: 'Name' },
  required: true,
  bilingual: true,
  max: 200,
} as const satisfies Field;

export const title = { ...name, label: { tr: 'Başlık', en: 'Title' } } as const satisfies Field;

export const description = {
  kind: 'paragraphs',
  label: { tr: 'Açıklama', en: 'Description' },
  bilingual: true,
  max: 5000,
} as const satisfies Field;

export const image = {
  kind: 'image',
  label: { tr: 'Görsel', en: 'Image' },
  maxMb: 5,
} as const satisfies Field;

export const order = {
  kind: 'integer',
  label: { tr: 'Sıra', en: 'Order' },
  hint: { tr: 'Küçük sayı önce gösterilir.', en: 'Lower numbers come first.' },
  min: 1,
  max: 1_000_000,
  default: 1,
} as const satisfies Field;

const ACTIVE = { tr: 'Aktif', en: 'Active' };

export const status = {
  kind: 'choice',
  label: { tr: 'Durum', en: 'Status' },
  choices: { active: ACTIVE, inactive: { tr: 'Pasif', en: 'Inactive' } },
  default: 'active',
} as const satisfies Field;

export const isActive = { kind: 'boolean', label: ACTIVE, default: true } as const satisfies Field;

export const BY_STATUS = { field: 'status', shown: 'active', hidden: 'inactive' } as const;
export const BY_FLAG = { field: 'isActive', shown: true, hidden: false } as const;
