import { Button } from '@mantine/core';
import { contentContracts } from '@mihenk/shared/contracts/content';
import { IconTrash, IconWorldUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { useHistoryAction } from '../../ui/content/history-list';
import { confirm } from '../../ui/dialog/confirm';
import { RowMenu } from '../../ui/list/row-menu';
import type { List } from '../../ui/list/use-list';
import { Thumbnail } from '../../ui/media/thumbnail';
import { notifyFailure } from '../../ui/notify';
import { isShown, titleOf, type AnyRecord, type ListSpec } from './list-spec';
import { RecordSummary } from './record-summary';
import classes from './records.module.css';
import { texts } from './texts';

interface RecordRowProps {
  spec: ListSpec;
  list: List<AnyRecord, string>;
  record: AnyRecord;
  onEdit: () => void;
}

function Leading({ spec, list, record }: Omit<RecordRowProps, 'onEdit'>): ReactNode {
  if (spec.leading) return spec.leading(record, list);
  const [image] =
    Object.entries(spec.descriptor.fields).find(([, { kind }]) => kind === 'image') ?? [];
  return image && <Thumbnail src={record[image] as string | null} icon={spec.icon} />;
}

export function RecordRow({ spec, list, record, onEdit }: RecordRowProps): ReactNode {
  const t = useTexts(texts);
  const { descriptor, words } = spec;
  const { id, updatedAt } = record;
  const name = titleOf(descriptor, record);
  const shown = isShown(descriptor, record);
  const [show, hide] = spec.toggle ?? [t('activate'), t('deactivate')];
  const history = useHistoryAction({
    name,
    list: descriptor.name,
    recordId: id,
    fields: descriptor.fields,
    restoring: { updatedAt },
  });
  const visibility = useMutation({
    mutationFn: (state: 'shown' | 'hidden') => {
      const body = { [descriptor.visibility.field]: descriptor.visibility[state], updatedAt };
      return send(contentContracts(descriptor).update, { params: { id }, body });
    },
    onError: notifyFailure,
  });

  function remove(): void {
    confirm({
      title: t('deleting', { name }),
      text: words.confirmDelete,
      action: t('delete'),
      danger: true,
      run: () => send(contentContracts(descriptor).remove, { params: { id } }),
      done: t('deletedRecord'),
    });
  }

  return (
    <div className={classes.row}>
      <Leading spec={spec} list={list} record={record} />
      <RecordSummary spec={spec} record={record} />
      <div className={classes.actions}>
        <Button
          variant="default"
          size="xs"
          aria-busy={visibility.isPending}
          onClick={() => !visibility.isPending && visibility.mutate(shown ? 'hidden' : 'shown')}
        >
          {shown ? hide : show}
        </Button>
        <Button variant="default" size="xs" data-edits={id} onClick={onEdit}>
          {t('edit')}
        </Button>
        <RowMenu
          name={name}
          actions={[
            record.hasUnpublishedChanges && {
              label: t('publishChanges'),
              icon: IconWorldUpload,
              run: () => visibility.mutate('shown'),
            },
            ...(spec.menu?.(record) ?? []),
            history,
            { label: t('delete'), icon: IconTrash, danger: true, run: remove },
          ]}
        />
      </div>
    </div>
  );
}
