import { Anchor } from '@mantine/core';
import type { Equipment } from '@mihenk/shared/contracts/equipment';
import { typeNameIn } from '@mihenk/shared/equipment/labels';
import { Link } from 'react-router-dom';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { TwoLines, type Column } from '../list/data-table';
import { ResultBadge, StateBadge } from './badges';
import { DueDate } from './due-date';
import { texts } from './texts';

type Name = 'name' | 'site' | 'last' | 'due' | 'state';

export function useItemColumns(pathOf: (id: string) => string): Record<Name, Column<Equipment>> {
  const t = useTexts(texts);
  const language = useLanguage();
  const { day } = useFormat();
  return {
    name: {
      header: t('item'),
      cell: (item) => (
        <TwoLines
          below={[item.serialNumber, typeNameIn(language, item)].filter(Boolean).join(' · ')}
        >
          <Anchor component={Link} to={pathOf(item.id)} fw={500}>
            {item.name}
          </Anchor>
        </TwoLines>
      ),
    },
    site: { header: t('site'), cell: ({ site }) => site },
    last: {
      header: t('lastInspection'),
      compact: true,
      cell: ({ lastInspectionDate, result }) =>
        lastInspectionDate && (
          <TwoLines below={result === 'fit-with-remarks' && <ResultBadge result={result} />}>
            {day(lastInspectionDate)}
          </TwoLines>
        ),
    },
    due: { header: t('nextDue'), compact: true, cell: (item) => <DueDate item={item} /> },
    state: {
      header: t('status'),
      compact: true,
      cell: ({ state }) => <StateBadge state={state} />,
    },
  };
}
