import type { ChatMessage } from '@mihenk/shared/contracts/chat-fields';
import type { OwnChat } from '@mihenk/shared/contracts/chat-visitor';
import { afterCommit } from '../../db/database';
import { topic } from '../../instances/bus';
import { Presence } from './presence';

// Who hears of a change, and who is connected, on this instance and on the others.

/** Signals are plain JSON, and may arrive out of order. The database is what counts. */
export type Signal =
  | { type: 'started'; chatId: string; customerName: string }
  | { type: 'message'; chatId: string; customerName: string; message: ChatMessage }
  | { type: 'changed'; chatId: string; chat?: OwnChat }
  | { type: 'deleted'; chatId: string }
  | { type: 'left'; chatId: string; secretHash: string }
  | { type: 'typing'; chatId: string; sender: ChatMessage['sender'] }
  | { type: 'visitor-presence'; chatId: string }
  | { type: 'staff-presence' }
  | { type: 'availability'; accountId: string; isAvailable: boolean }
  | { type: 'pulse'; token: string };

const listeners = new Set<(signal: Signal) => void>();

export function subscribe(listener: (signal: Signal) => void): void {
  listeners.add(listener);
}

function tellOwn(signal: Signal): void {
  for (const listener of listeners) listener(signal);
}

const tellOthers = topic('chat', tellOwn);

export function publish(signal: Signal): void {
  tellOwn(signal);
  // A later change over there could overtake this one, so they read the chat for themselves.
  tellOthers(signal.type === 'changed' ? { type: 'changed', chatId: signal.chatId } : signal);
}

/** For a change: nobody hears of it before it is stored, or at all if it is rolled back. */
export function publishOnCommit(signal: Signal): Promise<void> {
  return afterCommit(() => publish(signal));
}

/** By chat. */
export const visitorsOnline = new Presence('visitors', (chatId) =>
  tellOwn({ type: 'visitor-presence', chatId }),
);

/** By account: those who have set themselves available and have the admin open. */
export const staffOnline = new Presence('staff', () => tellOwn({ type: 'staff-presence' }));
