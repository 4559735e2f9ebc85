import type { Chat, Conversation } from '@mihenk/shared/contracts/chats';
import { bodyOf, createClient, type Client } from '../../harness/client';
import { unique, uniqueEmail } from '../../harness/samples';
import type { Dice } from './dice';
import type { Subject, Writer } from './ledger';
import { auditOf, onlyItemOf, type Stage } from './stage';

interface State {
  /** Number, sender and text. */
  messages: string[];
  audit: string[];
}

const MOST_MESSAGES = 20;

class Talk implements Subject<State> {
  readonly name = uniqueEmail('visitor');
  known: State | null = null;
  private id = '';
  private readonly visitor: Client;

  constructor(private readonly stage: Stage) {
    this.visitor = createClient(stage.product.url);
  }

  /** A visitor whose start was cut off has no cookie with which to go on. */
  get isOver(): boolean {
    if (!this.known) return false;
    return this.known.messages.length >= MOST_MESSAGES || this.visitor.cookies.size === 0;
  }

  async observe(): Promise<State | null> {
    const { admin } = this.stage;
    const found = await onlyItemOf<Chat>(admin, `/api/chats?q=${this.name}`);
    if (!found) return null;
    this.id = found.id;
    const { messages } = await bodyOf(admin.get<Conversation>(`/api/chats/${found.id}`));
    return {
      messages: messages.map(({ number, sender, text }) => `${number} ${sender} ${text}`),
      audit: await auditOf(admin, 'chat', found.id),
    };
  }

  async say(sender: 'user' | 'admin'): Promise<void> {
    const { known, visitor } = this;
    const { ledger, admin } = this.stage;
    const text = unique('Örnek ileti');
    if (!known) {
      const contact = { name: 'Örnek Ziyaretçi', email: this.name, initialMessage: text };
      const first = { messages: [`1 user ${text}`], audit: ['started'] };
      const sent = visitor.post<{ id: string }>('/api/chat', contact);
      this.id = (await ledger.change('chat started', this, first, sent)).id;
      return;
    }
    const messages = [...known.messages, `${known.messages.length + 1} ${sender} ${text}`];
    const sent =
      sender === 'user'
        ? visitor.post('/api/chat/messages', { text })
        : admin.post(`/api/chats/${this.id}/messages`, { text });
    await ledger.change('chat message', this, { ...known, messages }, sent);
  }
}

export function chatWriter(stage: Stage, dice: Dice): Writer {
  let talk = new Talk(stage);
  return () => {
    if (talk.isOver) talk = new Talk(stage);
    return talk.say(dice.oneIn(2) ? 'user' : 'admin');
  };
}
