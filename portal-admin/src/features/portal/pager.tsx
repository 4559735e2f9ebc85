import { ActionIcon, Group, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import type { List } from '../../ui/list/use-list';
import { texts } from './texts';

/** For the short lists around the documents, which have no room for page numbers. */
export function Pager({ list, name }: { list: List<unknown>; name: string }): ReactNode {
  const t = useTexts(texts);
  const { page = 1, pageSize = 1, total = 0 } = list.query.data ?? {};
  const pages = Math.ceil(total / pageSize);
  if (pages <= 1) return null;
  // They go round, since a button that became disabled would drop the keyboard's focus.
  const turn = (by: number): void => list.turnTo(((page - 1 + by + pages) % pages) + 1);
  return (
    <Group gap={2} wrap="nowrap" my={-3}>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t('previousOf', { name })}
        onClick={() => turn(-1)}
      >
        <IconChevronLeft size={16} />
      </ActionIcon>
      <Text size="xs" c="dimmed" aria-live="polite">
        {page} / {pages}
      </Text>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t('nextOf', { name })}
        onClick={() => turn(1)}
      >
        <IconChevronRight size={16} />
      </ActionIcon>
    </Group>
  );
}
