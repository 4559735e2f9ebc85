import { Button } from '@mantine/core';
import type { Equipment } from '@mihenk/shared/contracts/equipment';
import { portalEquipmentPath } from '@mihenk/shared/urls';
import { IconCrane, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { useItemColumns } from '../../../ui/equipment/item-columns';
import {
  ItemSearch,
  SiteFilter,
  StateFilter,
  TypeFilter,
} from '../../../ui/equipment/item-filters';
import { itemLabel } from '../../../ui/equipment/item-label';
import { ListFrame } from '../../../ui/list/list-view';
import { TickTable } from '../../../ui/list/tick-table';
import type { List } from '../../../ui/list/use-list';
import { useSelection } from '../../../ui/list/use-selection';
import { usePortalLink } from '../../../ui/use-viewed-company';
import { CurrentReportIcon } from './current-report';
import { Downloads } from './downloads';
import classes from './equipment.module.css';
import { RequestButton } from './request-button';
import { texts } from './texts';

interface RegisterProps {
  list: List<Equipment, 'siteId' | 'typeId' | 'state' | 'month'>;
}

function ChosenMonth({ list }: RegisterProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  if (!list.filters.month) return null;
  const month = new Date(`${list.filters.month}-15T12:00`).toLocaleDateString(language, {
    month: 'long',
    year: 'numeric',
  });
  return (
    <Button
      size="compact-sm"
      variant="light"
      rightSection={<IconX size={14} />}
      aria-label={t('month', { month })}
      onClick={() => list.setFilters({ month: null })}
    >
      {month}
    </Button>
  );
}

export function Register({ list }: RegisterProps): ReactNode {
  const t = useTexts(texts);
  const linkTo = usePortalLink();
  const selection = useSelection(list);
  const { name, site, last, due, state } = useItemColumns((id) => linkTo(portalEquipmentPath(id)));
  return (
    <ListFrame
      list={list}
      title={t('list')}
      aside={<ChosenMonth list={list} />}
      filters={
        <>
          <ItemSearch list={list} />
          <SiteFilter list={list} />
          <TypeFilter list={list} />
          <StateFilter list={list} />
        </>
      }
      empty={{ icon: IconCrane, title: t('none'), text: t('noneText') }}
    >
      {() => (
        <div className={classes.register}>
          <TickTable
            list={list}
            selection={selection}
            nameOf={itemLabel}
            label={t('list')}
            columns={[name, site, last, due, state]}
            actions={(item) => <CurrentReportIcon item={item} />}
          >
            <RequestButton items={selection.chosen} size="xs" onSent={selection.clear} />
            <Downloads list={list} chosen={selection.chosen} />
          </TickTable>
        </div>
      )}
    </ListFrame>
  );
}
