import { Button, type ButtonProps } from '@mantine/core';
import type { Equipment } from '@mihenk/shared/contracts/equipment';
import { IconCalendarPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useCan } from '../../../api/session';
import { useTexts } from '../../../locales/use-texts';
import { openDialog } from '../../../ui/dialog/dialogs';
import VisitForm from '../visit-form';
import { texts } from './texts';

interface RequestButtonProps extends ButtonProps {
  items: Equipment[];
  onSent?: () => void;
}

export function RequestButton({ items, onSent, ...look }: RequestButtonProps): ReactNode {
  const t = useTexts(texts);
  const title = t('request');
  if (!useCan('visits.request')) return null;
  const render = (close: () => void): ReactNode => (
    <VisitForm items={items} onSent={onSent} onDone={close} />
  );
  return (
    <Button
      leftSection={<IconCalendarPlus size={16} />}
      disabled={items.length === 0}
      title={items.length === 0 ? t('tickFirst') : undefined}
      onClick={() => openDialog({ title, wide: true, render })}
      {...look}
    >
      {title}
    </Button>
  );
}
