import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useTexts } from '../../locales/use-texts';
import { confirm, type Confirmation } from '../dialog/confirm';
import { openDialog, type DialogOptions } from '../dialog/dialogs';
import type { RowAction } from './row-menu';

interface RecordActions {
  editing: (dialog: DialogOptions) => RowAction;
  deleting: (question: Omit<Confirmation, 'action' | 'danger'>) => RowAction;
}

/** The two actions that most records have: a form in a dialog, and a delete that asks first. */
export function useRecordActions(): RecordActions {
  const t = useTexts();
  return {
    editing: (dialog) => ({ label: t('edit'), icon: IconPencil, run: () => openDialog(dialog) }),
    deleting: (question) => ({
      label: t('delete'),
      icon: IconTrash,
      danger: true,
      run: () => confirm({ ...question, action: t('delete'), danger: true }),
    }),
  };
}
