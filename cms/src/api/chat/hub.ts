import type { ChatMessage } from '@mihenk/shared/contracts/chat-fields';
import type { OwnChat } from '@mihenk/shared/contracts/chat-visitor';
import { afterCommit } from '../../db/database';
import { SECOND } from '../../db/time';

// All that the chat keeps in this process alone: who hears of a change, and who is connected.

/** Signals are plain JSON, and may arrive out of order. The database is what counts. */
export type Signal =
  | { type: 'started'; chatId: string; customerName: string }
  | { type: 'message'; chatId: string; customerName: string; message: ChatMessage }
  | { type: 'changed'; chatId: string; chat: OwnChat }
  | { type: 'deleted'; chatId: string }
  | { type: 'left'; chatId: string; secretHash: string }
  | { type: 'typing'; chatId: string; sender: ChatMessage['sender'] }
  | { type: 'visitor-presence'; chatId: string }
  | { type: 'staff-presence' }
  | { type: 'availability'; accountId: string; isAvailable: boolean }
  | { type: 'pulse'; token: string };

/** Long enough for the next page, or another tab, to connect. */
const GRACE_MS = 3 * SECOND;

const listeners = new Set<(signal: Signal) => void>();

export function subscribe(listener: (signal: Signal) => void): void {
  listeners.add(listener);
}

export function publish(signal: Signal): void {
  for (const listener of listeners) listener(signal);
}

/** For a change: nobody hears of it before it is stored, or at all if it is rolled back. */
export function publishOnCommit(signal: Signal): Promise<void> {
  return afterCommit(() => publish(signal));
}

class Presence {
  private readonly connections = new Map<string, Set<object>>();

  constructor(private readonly signalOf: (id: string) => Signal) {}

  get count(): number {
    return this.connections.size;
  }

  has(id: string): boolean {
    return this.connections.has(id);
  }

  enter(id: string, connection: object): void {
    const known = this.connections.get(id);
    this.connections.set(id, (known ?? new Set<object>()).add(connection));
    if (!known) publish(this.signalOf(id));
  }

  leave(id: string, connection: object): void {
    setTimeout(() => {
      const left = this.connections.get(id);
      if (left?.delete(connection) && left.size === 0) this.remove(id);
    }, GRACE_MS).unref();
  }

  /** At once, whatever connections there are. */
  remove(id: string): void {
    if (this.connections.delete(id)) publish(this.signalOf(id));
  }
}

/** By chat. */
export const visitorsOnline = new Presence((chatId) => ({ type: 'visitor-presence', chatId }));

/** By account: those who have set themselves available and have the admin open. */
export const staffOnline = new Presence(() => ({ type: 'staff-presence' }));
