import type { ChatInFull } from '@mihenk/shared/contracts/chats';
import { EndFollower } from '@mihenk/shared/live/follow-end';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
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
  const [end] = useState(() => new EndFollower());

  useLayoutEffect(() => {
    if (last?.sender === 'admin') end.resume();
  }, [end, last?.id, last?.sender]);
  useLayoutEffect(() => end.follow(scroller.current));

  return (
    <div ref={scroller} className={classes.transcript} tabIndex={0}>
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
