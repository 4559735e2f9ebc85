import { Anchor, Checkbox, Text } from '@mantine/core';
import type { DueGroup, DueItem } from '@mihenk/shared/contracts/planning';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../../../locales/use-texts';
import { itemLabel } from '../../../ui/equipment/item-label';
import { DataTable } from '../../../ui/list/data-table';
import selectionClasses from '../../../ui/list/selection.module.css';
import { texts as listTexts } from '../../../ui/list/texts';
import { useDueColumns } from '../../../ui/planning/due-columns';
import classes from './due.module.css';
import { Tally } from './tally';
import { texts } from './texts';
import type { PlanSelection } from './use-plan-selection';

const SHOWN_AT_FIRST = 5;

interface SiteGroupProps {
  group: DueGroup;
  selection: PlanSelection;
}

export function SiteGroup({ group, selection }: SiteGroupProps): ReactNode {
  const t = useTexts(texts);
  const ofLists = useTexts(listTexts);
  const { name, due, job } = useDueColumns();
  const [isOpen, setOpen] = useState(false);
  const { items, total } = group;
  const title = `${group.organizationName} · ${group.site ?? t('noSite')}`;

  function tickBox(label: string, of: DueItem[]): ReactNode {
    const free = of.filter(selection.allows);
    const ticked = free.filter(selection.has).length;
    return (
      <label>
        <Checkbox
          size="xs"
          radius={4}
          aria-label={ofLists('selectNamed', { name: label })}
          disabled={free.length === 0}
          checked={ticked > 0 && ticked === free.length}
          indeterminate={ticked > 0 && ticked < free.length}
          onChange={({ target }) => selection.change(group, free, target.checked)}
        />
      </label>
    );
  }

  const tickable = (item: DueItem): ReactNode => (
    <div className={selectionClasses.tickable}>
      {tickBox(itemLabel(item), [item])}
      {name.cell(item)}
    </div>
  );

  return (
    <div className={classes.group}>
      <div className={classes.head}>
        <div className={selectionClasses.tickable}>
          {tickBox(title, items)}
          <h3>{title}</h3>
        </div>
        <Text size="xs" c="dimmed">
          <Tally {...group} />
        </Text>
      </div>
      <DataTable
        label={title}
        items={isOpen ? items : items.slice(0, SHOWN_AT_FIRST)}
        columns={[{ ...name, cell: tickable }, due, job]}
      />
      {!isOpen && items.length > SHOWN_AT_FIRST && (
        <Anchor component="button" size="xs" className={classes.rest} onClick={() => setOpen(true)}>
          {t('showAll', { count: items.length })}
        </Anchor>
      )}
      {isOpen && total > items.length && (
        <Text size="xs" c="dimmed" className={classes.rest}>
          {t('cut', { count: items.length })}
        </Text>
      )}
    </div>
  );
}
