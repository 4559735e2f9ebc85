import type { ChatMessage } from '@mihenk/shared/contracts/chat-fields';
import type { Language } from '@mihenk/shared/language';
import { splitAtLinks } from '@mihenk/shared/live/links';
import type { ReactElement, ReactNode } from 'react';
import { CHAT } from '../../texts/chat';
import { formatMoment } from '../../texts/format';

interface Props {
  language: Language;
  message: ChatMessage;
}

function withLinks(reply: string): ReactNode {
  return splitAtLinks(reply).map(({ text, isLink }, index) =>
    isLink ? (
      <a key={index} href={text} target="_blank" rel="noreferrer">
        {text}
      </a>
    ) : (
      text
    ),
  );
}

export function Bubble({ language, message }: Props): ReactElement {
  const { sender, authorName, text, timestamp } = message;
  return (
    <div className="chat-message" data-sender={sender}>
      <p className="chat-meta">
        {sender === 'user' ? CHAT.you[language] : (authorName ?? CHAT.team[language])} ·{' '}
        <time dateTime={timestamp}>{formatMoment(timestamp, language)}</time>
      </p>
      <p className="chat-text" dir="auto">
        {sender === 'user' ? text : withLinks(text)}
      </p>
    </div>
  );
}
