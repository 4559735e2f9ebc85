import { Accordion, Button, Group, Stack, Text } from '@mantine/core';
import type { Fields } from '@mihenk/shared/content/field';
import { history, type HistoryEntry } from '@mihenk/shared/contracts/history';
import { IconHistory, IconRestore } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../badge';
import { confirm } from '../dialog/confirm';
import { openDialog } from '../dialog/dialogs';
import { TwoLines } from '../list/data-table';
import { ListFrame } from '../list/list-view';
import type { RowAction } from '../list/row-menu';
import { useList } from '../list/use-list';
import { Loaded } from '../loaded';
import { differing, draftOf, editableLeaves, slotsOf, type Slot } from './draft';
import { texts } from './texts';
import { useRestore, type RestoreOptions } from './use-restore';
import { useSlotLabel } from './use-slot-label';
import { Versions } from './versions';

interface HistoryOptions {
  /** What the dialog's title calls the record. */
  name: string;
  list: string;
  recordId?: string;
  fields: Fields;
  restoring: RestoreOptions;
}

/** Who made a change, and where if not here. */
export function Author({ entry: { authorName, source } }: { entry: HistoryEntry }): ReactNode {
  const t = useTexts(texts);
  return [authorName, source !== 'admin' && t(`source.${source}`)].filter(Boolean).join(' · ');
}

function Changes({ id, slots }: { id: string; slots: Slot[] }): ReactNode {
  const t = useTexts(texts);
  return (
    <Loaded query={useApi(history.get, { params: { id } })}>
      {({ values, previousValues }) => {
        const before = { title: t('before'), draft: draftOf(slots, previousValues ?? {}) };
        const after = { title: t('after'), draft: draftOf(slots, values) };
        const changed = differing(slots, before.draft, after.draft);
        if (changed.length === 0) return <Text c="dimmed">{t('noFieldChanged')}</Text>;
        return <Versions slots={changed} versions={previousValues ? [before, after] : [after]} />;
      }}
    </Loaded>
  );
}

function HistoryList(props: HistoryOptions & { close: () => void }): ReactNode {
  const { list: listName, recordId, fields, restoring, close } = props;
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const labelOf = useSlotLabel(true);
  const restore = useRestore();
  const [open, setOpen] = useState<string | null>(null);
  const list = useList(history.list, {
    inDialog: true,
    fixed: { list: listName, recordId, pageSize: 10 },
  });
  const slots = editableLeaves(fields).flatMap(slotsOf);

  function ask({ id, createdAt }: HistoryEntry): void {
    const scope = restoring.fields ? ` ${t('ownFieldsOnly')}` : '';
    confirm({
      title: t('restoreVersion'),
      text: t('restoreText', { time: dateTime(createdAt) }) + scope,
      action: t('restore'),
      run: () => restore(id, restoring).then(close),
    });
  }

  function itemOf(entry: HistoryEntry): ReactNode {
    const changed = slots.filter(({ name }) => entry.fields.includes(name));
    return (
      <Accordion.Item key={entry.id} value={entry.id}>
        <Accordion.Control>
          <TwoLines below={entry.action !== 'created' && changed.map(labelOf).join(', ')}>
            <Text span fw={500}>
              {dateTime(entry.createdAt)}
            </Text>
            <Badge>{t(`action.${entry.action}`)}</Badge>
            <Text span>
              <Author entry={entry} />
            </Text>
          </TwoLines>
        </Accordion.Control>
        <Accordion.Panel>
          {open === entry.id && (
            <Stack gap="sm">
              <Changes id={entry.id} slots={slots} />
              <Group>
                <Button leftSection={<IconRestore size={16} />} onClick={() => ask(entry)}>
                  {t('restoreVersion')}
                </Button>
              </Group>
            </Stack>
          )}
        </Accordion.Panel>
      </Accordion.Item>
    );
  }

  return (
    <ListFrame list={list} empty={{ icon: IconHistory, title: t('noHistory') }}>
      {(entries) => (
        <Accordion value={open} transitionDuration={0} onChange={setOpen}>
          {entries.map(itemOf)}
        </Accordion>
      )}
    </ListFrame>
  );
}

/** The action that opens a record's history. */
export function useHistoryAction(options: HistoryOptions): RowAction {
  const t = useTexts(texts);
  return {
    label: t('history'),
    icon: IconHistory,
    run: () =>
      openDialog({
        title: t('historyOf', { name: options.name }),
        wide: 'page',
        render: (close) => <HistoryList {...options} close={close} />,
      }),
  };
}
