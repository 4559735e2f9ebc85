import type { Coverage } from '@mihenk/shared/contracts/inspections';
import type { Outlook } from '@mihenk/shared/contracts/planning';
import { dueAfter } from '@mihenk/shared/equipment/due-dates';
import type { ReactNode } from 'react';
import { useFormat } from '../../../locales/format';
import { useTexts } from '../../../locales/use-texts';
import { ResultBadge } from '../../../ui/equipment/badges';
import { TwoLines, type Column } from '../../../ui/list/data-table';
import { RecordLink } from '../../../ui/record-link';
import { texts } from './texts';

type Covered = Coverage['items'][number];

/** With an `outlook`, the last column tells what a release will do. Without, what the report says. */
export function useCoverageColumns(outlook: Outlook[] | undefined): Column<Covered>[] {
  const t = useTexts(texts);
  const format = useFormat();
  const day = (date: string | null): string => (date ? format.day(date) : t('noDate'));

  function onRelease({ equipmentId }: Covered): ReactNode {
    const effect = outlook?.find((each) => each.equipmentId === equipmentId);
    if (!effect) return null;
    const { dueNow, dueOnRelease, isOutdated } = effect;
    const same = t(isOutdated ? 'outdated' : 'unchanged');
    return (
      <TwoLines below={dueNow === dueOnRelease ? same : t('now', { day: day(dueNow) })}>
        {day(dueOnRelease)}
      </TwoLines>
    );
  }
  const asReported = ({ nextDueDate, inspectionDate, intervalMonths }: Covered): string =>
    day(nextDueDate ?? dueAfter(inspectionDate, intervalMonths));

  return [
    {
      header: t('item'),
      cell: ({ equipmentId, name, serialNumber, site }) => (
        <TwoLines below={[serialNumber, site].filter(Boolean).join(' · ')}>
          <RecordLink list="equipment" id={equipmentId}>
            {name}
          </RecordLink>
        </TwoLines>
      ),
    },
    { header: t('result'), compact: true, cell: ({ result }) => <ResultBadge result={result} /> },
    { header: t('inspected'), compact: true, cell: (item) => day(item.inspectionDate) },
    outlook
      ? { header: t('dueOnRelease'), cell: onRelease }
      : { header: t('nextDue'), compact: true, cell: asReported },
  ];
}
