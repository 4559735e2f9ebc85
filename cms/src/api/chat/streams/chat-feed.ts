import type { ChatMessage } from '@mihenk/shared/contracts/chat-fields';
import type { VisitorEvent } from '@mihenk/shared/contracts/chat-visitor';
import { logError } from '../../../runtime/log';
import { findChatRow, messagesOf, presentOwnChat } from '../chats';
import type { Signal } from '../hub';
import type { Visitor } from '../secrets';
import type { EventStream } from './event-stream';

const PAGE = 50;

/**
 * One chat on one stream. A message is passed on only if it is the next by number. Otherwise the
 * database is read, so each arrives once and in order, in whatever order the signals come.
 */
export class ChatFeed {
  private sent: number;
  private isReading = false;
  private isBehind = false;

  constructor(
    readonly stream: EventStream<VisitorEvent>,
    readonly visitor: Visitor,
    lastEventId: string,
  ) {
    // An id from another chat says nothing about this one.
    const [chatId, number] = lastEventId.split('.');
    this.sent = chatId === visitor.chatId && /^\d{1,9}$/.test(number ?? '') ? Number(number) : 0;
  }

  hear(signal: Signal): void {
    if (signal.type === 'message') {
      const { number } = signal.message;
      if (this.isReading || number > this.sent + 1) this.catchUp();
      else if (number > this.sent) this.deliver(signal.message);
    } else if (signal.type === 'changed') {
      if (this.isReading || !signal.chat) this.catchUp();
      else this.stream.send({ type: 'chat', chat: signal.chat });
    } else if (signal.type === 'typing') {
      if (signal.sender === 'admin') this.stream.send({ type: 'typing' });
    } else if (signal.type === 'left') {
      if (signal.secretHash === this.visitor.secretHash) this.lose();
    } else if (signal.type === 'deleted') {
      this.lose();
    }
  }

  catchUp(): void {
    this.isBehind = true;
    if (this.isReading) return;
    this.readWhileBehind().catch((error: unknown) => {
      logError('chat stream failed', error);
      this.stream.end();
    });
  }

  private async readWhileBehind(): Promise<void> {
    this.isReading = true;
    while (this.isBehind && this.stream.isOpen) {
      this.isBehind = false;
      const chat = await findChatRow(this.visitor.chatId);
      if (!chat) return this.lose();
      this.stream.send({ type: 'chat', chat: presentOwnChat(chat) });
      this.sent = Math.min(this.sent, chat.last_number);
      const missed = await messagesOf(chat, (query) =>
        query.where('number', '>', this.sent).limit(PAGE),
      );
      for (const message of missed) {
        this.deliver(message);
        await this.stream.drained();
      }
      if (missed.length === PAGE) this.isBehind = true;
    }
    this.isReading = false;
    this.stream.send({ type: 'ready' });
  }

  private deliver(message: ChatMessage): void {
    this.sent = message.number;
    this.stream.send({ type: 'message', message }, message.id);
  }

  private lose(): void {
    this.stream.send({ type: 'chat', chat: null });
    this.stream.end();
  }
}
