import { chats } from '@mihenk/shared/contracts/chats';
import { IconMessages } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Message } from '../../ui/message';
import { Notice } from '../../ui/notice';
import { ChatList, type ListOfChats } from './chat-list';
import classes from './chat.module.css';
import { ConversationView } from './conversation-view';
import { useLiveState } from './live-state';
import { texts } from './texts';

interface ChatPanelProps {
  list: ListOfChats;
  chosenId: string | undefined;
  onChoose: (id: string | undefined) => void;
  /** It fills the window. */
  tall?: boolean;
}

function Counters(): ReactNode {
  const t = useTexts(texts);
  const { number } = useFormat();
  const counts = useApi(chats.counts).data;
  return (
    <dl className={classes.counters}>
      {(['total', 'online', 'unread'] as const).map((name) => (
        <div key={name}>
          <dt>{t(name)}</dt>
          <dd>{counts ? number(counts[name]) : '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The list and the conversation stand side by side, or where there is no room, one at a time. */
export function ChatPanel({ list, chosenId, onChoose, tall }: ChatPanelProps): ReactNode {
  const t = useTexts(texts);
  const panes = useRef<HTMLDivElement>(null);
  const isLost = useLiveState((state) => state.isLost);
  const isEmpty = !list.isFiltered && list.query.data?.total === 0 && !chosenId;

  function back(): void {
    const row = panes.current?.querySelector<HTMLElement>('[aria-current="true"]');
    onChoose(undefined);
    setTimeout(() => row?.focus());
  }

  return (
    <div className={classes.panel}>
      <Counters />
      {isLost && <Notice tone="warning">{t('disconnected')}</Notice>}
      {isEmpty ? (
        <Message icon={IconMessages} title={t('none')} text={t('noneText')} />
      ) : (
        <div ref={panes} className={classes.panes} data-tall={tall} data-chosen={chosenId && ''}>
          <ChatList list={list} chosenId={chosenId} onChoose={onChoose} />
          <div className={classes.conversation}>
            {chosenId ? (
              <ConversationView key={chosenId} id={chosenId} onBack={back} />
            ) : (
              <Message icon={IconMessages} title={t('choose')} />
            )}
          </div>
        </div>
      )}
    </div>
  );
}
