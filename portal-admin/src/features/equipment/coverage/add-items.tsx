import { Button, Group, Text } from '@mantine/core';
import type { Document } from '@mihenk/shared/contracts/documents';
import { planning, type DueItem } from '@mihenk/shared/contracts/planning';
import { IconChecklist, IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { readAll } from '../../../api/read-all';
import { useTexts } from '../../../locales/use-texts';
import { openDialog } from '../../../ui/dialog/dialogs';
import { ItemPicker } from '../../../ui/planning/item-picker';
import { texts } from './texts';

interface AddItemsProps {
  document: Document;
  held: string[];
  onAdd: (items: DueItem[]) => void;
}

export function AddItems({ document, held, onAdd }: AddItemsProps): ReactNode {
  const t = useTexts(texts);
  const { organizationId, jobId } = document;
  const ofJob = useQuery({
    queryKey: ['items of job', jobId],
    queryFn: () => (jobId ? readAll(planning.items, { jobId }) : []),
  });
  const missing = (ofJob.data ?? []).filter(({ id }) => !held.includes(id));
  const pick = (): void =>
    openDialog({
      title: t('addLater'),
      wide: 'page',
      render: (close) => (
        <ItemPicker organizationId={organizationId} held={held} onAdd={onAdd} onDone={close} />
      ),
    });
  return (
    <Group gap="xs">
      <Button variant="default" data-autofocus leftSection={<IconPlus size={16} />} onClick={pick}>
        {t('addLater')}
      </Button>
      {missing.length > 0 && (
        <Button
          variant="light"
          leftSection={<IconChecklist size={16} />}
          onClick={() => onAdd(missing)}
        >
          {t('ofJob', { count: missing.length })}
        </Button>
      )}
      <Text c="dimmed" role="status" ml="auto">
        {t('count', { count: held.length })}
      </Text>
    </Group>
  );
}
