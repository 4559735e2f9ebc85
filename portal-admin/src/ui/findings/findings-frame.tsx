import { Text } from '@mantine/core';
import { findings, type Finding } from '@mihenk/shared/contracts/findings';
import { IconClipboardCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../card';
import { ListFrame } from '../list/list-view';
import { useList } from '../list/use-list';
import { texts } from './texts';

const PAGE_SIZE = 10;

export type FindingsOwner = { documentId: string } | { equipmentId: string };

interface FrameProps {
  owner: FindingsOwner;
  emptyText: string;
  aside?: ReactNode;
  children: (items: Finding[]) => ReactNode;
}

/** The card of findings on the page of a report or an item. It leaves the URL to that page. */
export function FindingsFrame({ owner, emptyText, aside, children }: FrameProps): ReactNode {
  const t = useTexts(texts);
  const list = useList(findings.list, { fixed: { ...owner, pageSize: PAGE_SIZE }, inDialog: true });
  // Most records have none, and need no more room than a line.
  if (list.query.data?.total === 0) {
    return (
      <Card title={t('findings')} aside={aside}>
        <Text c="dimmed">{emptyText}</Text>
      </Card>
    );
  }
  return (
    <ListFrame
      list={list}
      title={t('findings')}
      aside={aside}
      empty={{ icon: IconClipboardCheck, title: t('none') }}
    >
      {children}
    </ListFrame>
  );
}
