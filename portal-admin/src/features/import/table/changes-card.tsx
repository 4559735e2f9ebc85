import type { ImportChange } from '@mihenk/shared/contracts/imports';
import { IMPORT_FIELDS, type ImportKind } from '@mihenk/shared/import/fields';
import type { Text } from '@mihenk/shared/language';
import type { ReactNode } from 'react';
import { useFormat } from '../../../locales/format';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { Badge } from '../../../ui/badge';
import { Card } from '../../../ui/card';
import { DataTable, TwoLines, type Column } from '../../../ui/list/data-table';
import { usePages } from '../use-pages';
import { FirstOf } from './first-of';
import { texts } from './texts';

const SHOWN = {
  equipment: ['serialNumber', 'type', 'site', 'lastInspectionDate', 'nextDueDate'],
  organizations: ['taxNumber', 'taxOffice', 'address'],
};

interface ChangesCardProps {
  kind: ImportKind;
  changes: ImportChange[];
  total: number;
}

export function ChangesCard({ kind, changes, total }: ChangesCardProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { day } = useFormat();
  const { items, pages } = usePages(
    changes.map((change) => ({ ...change, id: String(change.row) })),
  );
  if (total === 0) return null;

  const labels: Partial<Record<string, Text>> = IMPORT_FIELDS[kind];
  const labelOf = (field: string): string => labels[field]?.[language] ?? field;
  const name: Column<ImportChange> = {
    header: labelOf('name'),
    cell: ({ row, action, values, changed }) => {
      const fields =
        changed.length > 0 && t('changed', { fields: changed.map(labelOf).join(', ') });
      return (
        <TwoLines below={[t('atRow', { row }), fields].filter(Boolean).join(' · ')}>
          {values.name}
          <Badge tone={action === 'created' ? 'success' : 'info'}>{t(action)}</Badge>
        </TwoLines>
      );
    },
  };
  const others = SHOWN[kind].map((field): Column<ImportChange> => {
    const isDay = field.endsWith('Date');
    return {
      header: labelOf(field),
      compact: isDay,
      cell: ({ values: { [field]: value } }) => (isDay && value ? day(String(value)) : value),
    };
  });

  return (
    <Card title={t('changes')} aside={<FirstOf shown={changes.length} total={total} />} flush>
      <DataTable label={t('changes')} items={items} columns={[name, ...others]} />
      {pages}
    </Card>
  );
}
