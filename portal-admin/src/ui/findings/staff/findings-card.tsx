import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../../locales/use-texts';
import { openDialog } from '../../dialog/dialogs';
import { FindingsFrame, type FindingsOwner } from '../findings-frame';
import { FindingForm } from './finding-form';
import { StaffFindings } from './staff-findings';
import { texts } from './texts';

function AddFinding({ documentId }: { documentId: string }): ReactNode {
  const title = useTexts(texts)('add');
  const render = (close: () => void): ReactNode => (
    <FindingForm documentId={documentId} onDone={close} />
  );
  return (
    <Button
      size="xs"
      variant="default"
      leftSection={<IconPlus size={16} />}
      onClick={() => openDialog({ title, render })}
    >
      {title}
    </Button>
  );
}

export function FindingsCard(owner: FindingsOwner): ReactNode {
  const t = useTexts(texts);
  const isReport = 'documentId' in owner;
  return (
    <FindingsFrame
      owner={owner}
      emptyText={t(isReport ? 'noneOnReport' : 'noneOnItem')}
      aside={isReport && <AddFinding documentId={owner.documentId} />}
    >
      {(items) => <StaffFindings items={items} within={isReport ? 'report' : 'item'} />}
    </FindingsFrame>
  );
}
