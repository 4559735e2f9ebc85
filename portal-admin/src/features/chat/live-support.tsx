import { Anchor } from '@mantine/core';
import { chatPath } from '@mihenk/shared/chat';
import { chats } from '@mihenk/shared/contracts/chats';
import { ADMIN } from '@mihenk/shared/urls';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { useList } from '../../ui/list/use-list';
import { ChatPanel } from './chat-panel';
import { texts } from './texts';

/** The panel as the dashboard shows it. */
export function LiveSupport(): ReactNode {
  const t = useTexts(texts);
  const list = useList(chats.list, { inDialog: true });
  const [chosenId, choose] = useState<string>();
  return (
    <Card
      flush
      title={t('title')}
      aside={
        <Anchor component={Link} to={chosenId ? chatPath(chosenId) : ADMIN.chat}>
          {t('fullScreen')}
        </Anchor>
      }
    >
      <ChatPanel list={list} chosenId={chosenId} onChoose={choose} />
    </Card>
  );
}
