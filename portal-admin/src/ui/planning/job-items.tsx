import { ActionIcon, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import type { Job } from '@mihenk/shared/contracts/jobs';
import { planning, type DueItem } from '@mihenk/shared/contracts/planning';
import { ADMIN } from '@mihenk/shared/urls';
import { IconPlus, IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { send } from '../../api/queries';
import { readAll } from '../../api/read-all';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { openDialog } from '../dialog/dialogs';
import { itemLabel } from '../equipment/item-label';
import { TwoLines } from '../list/data-table';
import { Loaded } from '../loaded';
import { report } from '../notify';
import { ItemPicker } from './item-picker';
import classes from './job-items.module.css';
import { texts } from './texts';

function Row({ jobId, item }: { jobId: string; item: DueItem }): ReactNode {
  const t = useTexts(texts);
  const { day } = useFormat();
  const { id: equipmentId, site, nextDueDate } = item;
  const remove = (): void =>
    report(send(planning.removeItem, { params: { id: jobId, equipmentId } }), t('removed'));
  return (
    <li>
      <TwoLines
        below={[site, nextDueDate && `${t('nextDue')}: ${day(nextDueDate)}`]
          .filter(Boolean)
          .join(' · ')}
      >
        {itemLabel(item)}
      </TwoLines>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t('removeNamed', { name: itemLabel(item) })}
        onClick={remove}
      >
        <IconX size={16} />
      </ActionIcon>
    </li>
  );
}

/** What a job is to inspect. A change here is stored at once, apart from the job's form. */
export function JobItems({ job: { id, organizationId } }: { job: Job }): ReactNode {
  const t = useTexts(texts);
  const query = useQuery({
    queryKey: ['items of job', id],
    queryFn: () => readAll(planning.items, { jobId: id }),
  });
  const held = query.data?.map((item) => item.id) ?? [];

  const add = (items: DueItem[]): Promise<void> =>
    send(planning.addItems, { params: { id }, body: { equipmentIds: items.map(({ id }) => id) } });
  const pick = (): void =>
    openDialog({
      title: t('pick'),
      wide: 'page',
      render: (close) => (
        <ItemPicker
          organizationId={organizationId}
          held={held}
          unplannedOnly
          onAdd={add}
          onDone={close}
        />
      ),
    });

  return (
    <Stack gap={6}>
      <Group gap="sm">
        <Text fw={500} mr="auto">
          {t('equipment')} {held.length > 0 && `(${held.length})`}
        </Text>
        {held.length > 0 && (
          <Anchor component={Link} to={`${ADMIN.equipment}?jobId=${id}`} size="xs">
            {t('inRegister')}
          </Anchor>
        )}
        <Button size="xs" variant="default" leftSection={<IconPlus size={16} />} onClick={pick}>
          {t('pick')}
        </Button>
      </Group>
      <Loaded query={query}>
        {(items) =>
          items.length === 0 ? (
            <Text c="dimmed">{t('noItems')}</Text>
          ) : (
            <ul className={classes.items} aria-label={t('equipment')}>
              {items.map((item) => (
                <Row key={item.id} jobId={id} item={item} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Stack>
  );
}
