import { Button } from '@mantine/core';
import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { history } from '@mihenk/shared/contracts/history';
import { IconTrash } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Author } from '../../ui/content/history-list';
import { useRestore } from '../../ui/content/use-restore';
import { openDialog } from '../../ui/dialog/dialogs';
import { TwoLines } from '../../ui/list/data-table';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { notifyFailure } from '../../ui/notify';
import { texts } from './texts';

function RestoreButton({ id }: { id: string }): ReactNode {
  const t = useTexts(texts);
  const restore = useRestore();
  const attempt = useMutation({ mutationFn: () => restore(id), onError: notifyFailure });
  return (
    <Button
      variant="default"
      size="xs"
      loading={attempt.isPending}
      onClick={() => attempt.mutate()}
    >
      {t('bringBack')}
    </Button>
  );
}

function DeletedRecords({ descriptor }: { descriptor: ListDescriptor }): ReactNode {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const list = useList(history.deleted, {
    inDialog: true,
    fixed: { list: descriptor.name, pageSize: 10 },
  });
  return (
    <ListView
      list={list}
      label={t('deleted')}
      empty={{ icon: IconTrash, title: t('noneDeleted') }}
      columns={[
        { header: t('record'), cell: ({ title }) => title },
        {
          header: t('deletedAt'),
          cell: (entry) => (
            <TwoLines below={<Author entry={entry} />}>{dateTime(entry.createdAt)}</TwoLines>
          ),
        },
      ]}
      actions={({ id }) => <RestoreButton id={id} />}
    />
  );
}

export function DeletedButton({ descriptor }: { descriptor: ListDescriptor }): ReactNode {
  const title = useTexts(texts)('deleted');
  const render = (): ReactNode => <DeletedRecords descriptor={descriptor} />;
  return (
    <Button
      variant="default"
      leftSection={<IconTrash size={16} />}
      onClick={() => openDialog({ title, wide: true, render })}
    >
      {title}
    </Button>
  );
}
