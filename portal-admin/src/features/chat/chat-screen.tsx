import { Button } from '@mantine/core';
import { CHAT_PARAM } from '@mihenk/shared/chat';
import { chats } from '@mihenk/shared/contracts/chats';
import { IconBolt } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { useList } from '../../ui/list/use-list';
import { Page } from '../../ui/page';
import { ChatPanel } from './chat-panel';
import { useSavedReplies } from './saved-replies';
import { texts } from './texts';

export default function ChatScreen(): ReactNode {
  const t = useTexts(texts);
  const list = useList(chats.list);
  const [search, setSearch] = useSearchParams();
  const openSavedReplies = useSavedReplies();

  function choose(id: string | undefined): void {
    const next = new URLSearchParams(search);
    if (id) next.set(CHAT_PARAM, id);
    else next.delete(CHAT_PARAM);
    setSearch(next, { preventScrollReset: true });
  }

  return (
    <Page
      fill
      title={t('title')}
      actions={
        <Button
          variant="default"
          leftSection={<IconBolt size={16} />}
          onClick={() => openSavedReplies()}
        >
          {t('savedReplies')}
        </Button>
      }
    >
      <Card flush>
        <ChatPanel
          tall
          list={list}
          chosenId={search.get(CHAT_PARAM) || undefined}
          onChoose={choose}
        />
      </Card>
    </Page>
  );
}
