import type { ChatInFull } from '@mihenk/shared/contracts/chats';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import classes from './chat.module.css';
import { useLiveState } from './live-state';
import { texts } from './texts';

export function Transcript({ chat }: { chat: ChatInFull }): ReactNode {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const { messages, customerName: name } = chat;
  const isTyping = useLiveState(({ typing }) => typing[chat.id]);
  const last = messages.at(-1);
  const scroller = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);

  useLayoutEffect(() => {
    if (last?.sender === 'admin') isAtEnd.current = true;
  }, [last?.id, last?.sender]);
  // Whoever has scrolled back to read is left there.
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return undefined;
    const follow = (): void => {
      if (isAtEnd.current) box.scrollTo({ top: box.scrollHeight });
    };
    follow();
    // A growing field or a phone's keyboard takes room from it.
    const sizes = new ResizeObserver(follow);
    sizes.observe(box);
    return (): void => sizes.disconnect();
  });

  return (
    <div
      ref={scroller}
      className={classes.transcript}
      tabIndex={0}
      onScroll={({ currentTarget: box }) => {
        isAtEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
      }}
    >
      <p className={classes.meta} data-place="centre">
        {t('began', { time: dateTime(chat.createdAt), language: t(`site.${chat.language}`) })}
      </p>
      <div role="log" aria-label={t('messages')}>
        {messages.map(({ id, sender, authorName, timestamp, text }) => (
          <div key={id} className={classes.message} data-sender={sender}>
            <p className={classes.meta}>
              {sender === 'user' ? name : (authorName ?? t('team'))} ·{' '}
              <time dateTime={timestamp}>{dateTime(timestamp)}</time>
            </p>
            <p className={classes.text} dir="auto">
              {text}
            </p>
          </div>
        ))}
      </div>
      {(chat.replyMail || (last?.sender === 'admin' && last.isRead)) && (
        <p className={classes.meta} data-place="end" data-mail={chat.replyMail}>
          {t(chat.replyMail ? `mail.${chat.replyMail}` : 'seen')}
        </p>
      )}
      <p className={classes.meta} data-place="start" aria-live="polite">
        {isTyping && t('typing', { name })}
      </p>
    </div>
  );
}
