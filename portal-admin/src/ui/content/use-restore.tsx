import { List } from '@mantine/core';
import type { Sent } from '@mihenk/shared/contracts/contract';
import { history } from '@mihenk/shared/contracts/history';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { openDialog } from '../dialog/dialogs';
import { notify } from '../notify';
import { texts } from './texts';

export type RestoreOptions = Sent<typeof history.restore, 'body'>;

/** Restores an entry of the history, and says what could not be put back as it was. */
export function useRestore(): (id: string, body?: RestoreOptions) => Promise<void> {
  const t = useTexts(texts);
  return async (id, body = {}) => {
    const { notes } = await send(history.restore, { params: { id }, body });
    if (notes.length === 0) return notify(t('restored'));
    openDialog({
      title: t('restoredWithNotes'),
      render: () => (
        <List size="sm" listStyleType="disc">
          {notes.map((note) => (
            <List.Item key={note}>{note}</List.Item>
          ))}
        </List>
      ),
    });
  };
}
