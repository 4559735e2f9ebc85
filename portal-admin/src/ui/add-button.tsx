import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { openDialog, type DialogOptions } from './dialog/dialogs';

/** A card's quiet twin of `CreateButton`. */
export function AddButton(dialog: DialogOptions): ReactNode {
  return (
    <Button
      size="xs"
      variant="default"
      leftSection={<IconPlus size={16} />}
      onClick={() => openDialog(dialog)}
    >
      {dialog.title}
    </Button>
  );
}
