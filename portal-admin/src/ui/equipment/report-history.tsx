import { Text } from '@mantine/core';
import { inspections, type Inspection } from '@mihenk/shared/contracts/inspections';
import { IconFileText } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../badge';
import { Card } from '../card';
import { DataTable, TwoLines } from '../list/data-table';
import { ListFrame } from '../list/list-view';
import { useList } from '../list/use-list';
import { ResultBadge } from './badges';
import { texts } from './texts';

const PAGE_SIZE = 10;

interface ReportHistoryProps {
  equipmentId: string;
  /** The report's name, as a link to where this side reads it. */
  link: (inspection: Inspection) => ReactNode;
}

export function ReportHistory({ equipmentId, link }: ReportHistoryProps): ReactNode {
  const t = useTexts(texts);
  const { day } = useFormat();
  const list = useList(inspections.history, {
    params: { id: equipmentId },
    fixed: { pageSize: PAGE_SIZE },
    inDialog: true,
  });

  function report(inspection: Inspection): ReactNode {
    const { reportNumber, revision, state, isCurrent } = inspection;
    const number = [reportNumber, revision > 1 && t('revision', { revision })];
    return (
      <TwoLines below={number.filter(Boolean).join(' · ')}>
        {link(inspection)}
        {isCurrent && <Badge tone="info">{t('currentReport')}</Badge>}
        {state !== 'valid' && <Badge>{t(`report.${state}`)}</Badge>}
      </TwoLines>
    );
  }

  if (list.query.data?.total === 0) {
    return (
      <Card title={t('history')}>
        <Text c="dimmed">{t('noReports')}</Text>
      </Card>
    );
  }
  return (
    <ListFrame
      list={list}
      title={t('history')}
      empty={{ icon: IconFileText, title: t('noReports') }}
    >
      {(items) => (
        <DataTable
          label={t('history')}
          items={items.map((row) => ({ ...row, id: `${row.documentId} ${row.revision}` }))}
          columns={[
            { header: t('report'), cell: report },
            { header: t('inspectedOn'), compact: true, cell: (row) => day(row.inspectionDate) },
            { header: t('result'), compact: true, cell: (row) => <ResultBadge {...row} /> },
          ]}
        />
      )}
    </ListFrame>
  );
}
