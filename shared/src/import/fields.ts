import { EQUIPMENT_FIELD_LABELS } from '../equipment/labels';
import type { Text } from '../language';

export type ImportKind = 'equipment' | 'organizations';

/** What a column can be mapped to, in the order of the template and with its titles. */
export const IMPORT_FIELDS = {
  equipment: { ...EQUIPMENT_FIELD_LABELS, organization: { tr: 'Firma', en: 'Organization' } },
  organizations: {
    name: { tr: 'Firma Adı', en: 'Name' },
    taxOffice: { tr: 'Vergi Dairesi', en: 'Tax Office' },
    taxNumber: { tr: 'Vergi No', en: 'Tax Number' },
    address: { tr: 'Adres', en: 'Address' },
  },
} as const satisfies Record<ImportKind, Record<string, Text>>;
