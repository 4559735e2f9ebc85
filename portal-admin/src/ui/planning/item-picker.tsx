import { Button, Group, Stack, Text } from '@mantine/core';
import { MAX_SELECTED_ITEMS } from '@mihenk/shared/contracts/equipment-fields';
import { planning, type DueItem } from '@mihenk/shared/contracts/planning';
import { IconCrane } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { readAll } from '../../api/read-all';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../badge';
import dialogClasses from '../dialog/dialog.module.css';
import { ItemSearch, SiteFilter, TypeFilter } from '../equipment/item-filters';
import { itemLabel } from '../equipment/item-label';
import { ListView } from '../list/list-view';
import { useList } from '../list/use-list';
import { Notice } from '../notice';
import { useDueColumns } from './due-columns';
import { texts } from './texts';

interface ItemPickerProps {
  organizationId: string;
  /** The ids of those that were there when it opened. */
  held: string[];
  /** For a job, which cannot take what another job has. */
  unplannedOnly?: boolean;
  onAdd: (items: DueItem[]) => unknown;
  onDone: () => void;
}

/** Each choice takes effect at once, so one search can follow another. */
export function ItemPicker(props: ItemPickerProps): ReactNode {
  const { organizationId, held, unplannedOnly, onAdd, onDone } = props;
  const t = useTexts(texts);
  const fixed = { organizationId, status: 'in-service', pageSize: 10 } as const;
  const list = useList(planning.items, { fixed, inDialog: true });
  const { name, due } = useDueColumns({ withSite: true, plain: true });
  const [added, setAdded] = useState<string[]>([]);
  const taken = new Set([...held, ...added]);
  const isFree = ({ id, job }: DueItem): boolean => !taken.has(id) && !(unplannedOnly && job);
  const total = list.query.data?.total ?? 0;
  const isTooLong = total > MAX_SELECTED_ITEMS;

  const adding = useMutation({
    mutationFn: async (one?: DueItem) => {
      const { q, siteId, typeId } = list.filters;
      const found = one ? [one] : await readAll(planning.items, { ...fixed, q, siteId, typeId });
      const items = found.filter(isFree);
      if (items.length > 0) await onAdd(items);
      setAdded((before) => [...new Set([...before, ...items.map(({ id }) => id)])]);
    },
  });

  function action(item: DueItem): ReactNode {
    if (!taken.has(item.id) && !isFree(item)) return <Badge tone="info">{t('planned')}</Badge>;
    // The button stays, or the keyboard's focus would be lost with it.
    return (
      <Button
        size="xs"
        variant={isFree(item) ? 'default' : 'light'}
        aria-label={isFree(item) ? t('addNamed', { name: itemLabel(item) }) : undefined}
        aria-disabled={!isFree(item)}
        onClick={() => adding.mutate(item)}
      >
        {t(isFree(item) ? 'add' : 'added')}
      </Button>
    );
  }

  return (
    <Stack>
      {adding.isError && <Notice tone="danger">{messageOf(adding.error)}</Notice>}
      {isTooLong && <Notice tone="info">{t('tooMany', { max: MAX_SELECTED_ITEMS })}</Notice>}
      <ListView
        list={list}
        label={t('equipment')}
        filters={
          <>
            <ItemSearch list={list} />
            <SiteFilter list={list} organizationId={organizationId} />
            <TypeFilter list={list} />
          </>
        }
        empty={{ icon: IconCrane, title: t('emptyRegister') }}
        columns={[name, due]}
        actions={action}
      />
      <Group gap="xs" justify="flex-end" className={dialogClasses.footer}>
        <Text role="status" c="dimmed" mr="auto">
          {added.length > 0 && t('addedCount', { count: added.length })}
        </Text>
        <Button
          variant="default"
          disabled={total === 0 || isTooLong}
          loading={adding.isPending && !adding.variables}
          onClick={() => adding.mutate(undefined)}
        >
          {t('addAll')}
        </Button>
        <Button disabled={adding.isPending} onClick={onDone}>
          {t('done')}
        </Button>
      </Group>
    </Stack>
  );
}
