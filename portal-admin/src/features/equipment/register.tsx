import { Button } from '@mantine/core';
import { equipment, type Equipment } from '@mihenk/shared/contracts/equipment';
import { recordPath } from '@mihenk/shared/urls';
import { IconCalendarPlus, IconCrane, IconQrcode } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { openDialog } from '../../ui/dialog/dialogs';
import { Glance } from '../../ui/equipment/glance';
import { useItemColumns } from '../../ui/equipment/item-columns';
import { itemLabel } from '../../ui/equipment/item-label';
import { TwoLines, type Column } from '../../ui/list/data-table';
import { ListFrame } from '../../ui/list/list-view';
import { RowMenu } from '../../ui/list/row-menu';
import { TickTable } from '../../ui/list/tick-table';
import { useFilterLink } from '../../ui/list/use-filter-link';
import { useList } from '../../ui/list/use-list';
import { useSelection, type Selection } from '../../ui/list/use-selection';
import { PlanFromRegister } from './due/plan';
import { texts as dueTexts } from './due/texts';
import { labelsPath } from './labels/labels-path';
import { RegisterFilters } from './register-filters';
import { texts } from './texts';
import { useItemActions } from './use-item-actions';

function ItemMenu({ item }: { item: Equipment }): ReactNode {
  return <RowMenu name={itemLabel(item)} actions={Object.values(useItemActions(item))} />;
}

function SelectionActions({ selection }: { selection: Selection<Equipment> }): ReactNode {
  const t = useTexts(texts);
  const planTitle = useTexts(dueTexts)('plan');
  const { chosen, clear } = selection;
  const plan = (): void =>
    openDialog({
      title: planTitle,
      wide: true,
      render: (close) => (
        <PlanFromRegister
          items={chosen}
          onDone={() => {
            clear();
            close();
          }}
        />
      ),
    });
  return (
    <>
      <Button
        component={Link}
        to={labelsPath({ ids: chosen.map(({ id }) => id).join() })}
        size="xs"
        variant="default"
        leftSection={<IconQrcode size={16} />}
      >
        {t('labelsOfChosen')}
      </Button>
      <Button size="xs" leftSection={<IconCalendarPlus size={16} />} onClick={plan}>
        {planTitle}
      </Button>
    </>
  );
}

/** Every customer's equipment, or with `fixed`, that of one. */
export function Register({ fixed }: { fixed?: { organizationId: string } }): ReactNode {
  const t = useTexts(texts);
  const linkWith = useFilterLink();
  const list = useList(equipment.list, { fixed });
  const selection = useSelection(list);
  const { q, organizationId, siteId, typeId, state } = { ...list.filters, ...fixed };
  const summary = useApi(equipment.summary, { query: { q, organizationId, siteId, typeId } }).data;
  const {
    name,
    site,
    last,
    due,
    state: badge,
  } = useItemColumns((id) => recordPath('equipment', id));
  const owner: Column<Equipment> = {
    header: t('organization'),
    cell: (item) => <TwoLines below={item.site}>{item.organizationName}</TwoLines>,
  };

  return (
    <>
      <Glance summary={summary} chosen={state} linkTo={(state) => linkWith({ state })} />
      <ListFrame
        list={list}
        filters={<RegisterFilters list={list} ownerId={fixed?.organizationId} />}
        empty={{ icon: IconCrane, title: t('none'), text: t('noneText') }}
      >
        {() => (
          <TickTable
            list={list}
            selection={selection}
            label={t('title')}
            nameOf={itemLabel}
            columns={[name, fixed ? site : owner, last, due, badge]}
            actions={(item) => <ItemMenu item={item} />}
          >
            {selection.chosen.length > 0 && <SelectionActions selection={selection} />}
          </TickTable>
        )}
      </ListFrame>
    </>
  );
}
