import { Button, NativeSelect, VisuallyHidden } from '@mantine/core';
import type { Chat } from '@mihenk/shared/contracts/chats';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { SearchBox } from '../../ui/list/filters';
import { Pages } from '../../ui/list/pages';
import type { List } from '../../ui/list/use-list';
import { Loaded } from '../../ui/loaded';
import { Message } from '../../ui/message';
import { RelativeTime } from '../../ui/relative-time';
import classes from './chat.module.css';
import { useLiveState } from './live-state';
import { texts } from './texts';

const FLAGS = ['unanswered', 'unread'] as const;

export type ListOfChats = List<Chat, 'state' | (typeof FLAGS)[number]>;

interface ChatListProps {
  list: ListOfChats;
  chosenId: string | undefined;
  onChoose: (id: string) => void;
}

function Summary({ chat }: { chat: Chat }): ReactNode {
  const t = useTexts(texts);
  const { customerName: name, lastMessage: last, unreadCount } = chat;
  const isTyping = useLiveState(({ typing }) => typing[chat.id]);
  const preview = last?.sender === 'admin' ? t('replied', { text: last.text }) : last?.text;
  return (
    <>
      <span
        className={classes.dot}
        data-online={chat.isOnline}
        role="img"
        aria-label={t(chat.isOnline ? 'online' : 'offlineNow')}
      />
      <strong>{name}</strong>
      <RelativeTime time={last?.timestamp ?? chat.createdAt} />
      <span className={classes.address}>{chat.customerEmail}</span>
      <span className={classes.preview} data-unread={unreadCount > 0}>
        {isTyping ? t('typing', { name }) : (preview ?? t('noMessage'))}
      </span>
      {unreadCount > 0 && (
        <span className={classes.count}>
          <VisuallyHidden>{t('unread')}: </VisuallyHidden>
          {unreadCount}
        </span>
      )}
      {chat.state === 'closed' && <Badge>{t('closed')}</Badge>}
    </>
  );
}

/** One choice on screen, of three filters in the URL. */
function Filter({ list }: { list: ListOfChats }): ReactNode {
  const t = useTexts(texts);
  const choices = (['open', ...FLAGS, 'closed'] as const).map((value) => ({
    value,
    label: t(value),
  }));

  function choose(value: string): void {
    const flag = FLAGS.find((name) => name === value);
    const chosen = flag ? { [flag]: 'true' } : { state: value };
    list.setFilters({ state: null, unread: null, unanswered: null, ...chosen });
  }

  return (
    <NativeSelect
      aria-label={t('status')}
      data={[{ value: '', label: t('allChats') }, ...choices]}
      value={FLAGS.find((name) => list.filters[name] === 'true') ?? list.filters.state ?? ''}
      onChange={({ target }) => choose(target.value)}
    />
  );
}

export function ChatList({ list, chosenId, onChoose }: ChatListProps): ReactNode {
  const t = useTexts(texts);
  return (
    <div className={classes.list}>
      <div className={classes.filters}>
        <SearchBox list={list} placeholder={t('searchHint')} />
        <Filter list={list} />
      </div>
      <Loaded query={list.query}>
        {({ items }) =>
          items.length === 0 ? (
            <Message icon={IconSearch} title={t('noResults')}>
              <Button variant="default" onClick={list.clearFilters}>
                {t('clearFilters')}
              </Button>
            </Message>
          ) : (
            <ul aria-label={t('chats')} aria-busy={list.query.isPlaceholderData}>
              {items.map((chat) => (
                <li key={chat.id}>
                  <button
                    type="button"
                    className={classes.row}
                    aria-current={chat.id === chosenId}
                    onClick={() => onChoose(chat.id)}
                  >
                    <Summary chat={chat} />
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {list.query.data && (
        <Pages
          data={list.query.data}
          siblings={0}
          onPage={(page) => list.setFilters({ page: String(page) })}
        />
      )}
    </div>
  );
}
