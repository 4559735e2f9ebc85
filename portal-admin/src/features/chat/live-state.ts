import { useSyncExternalStore } from 'react';

/** What the top bar, which holds the stream, shares with the panel. */
interface LiveState {
  isLost: boolean;
  /** The conversation on screen, which needs no notice. */
  shownId?: string;
  /** These are by chat. A draft outlives a look at another chat, or at another screen. */
  typing: Partial<Record<string, boolean>>;
  sending: Partial<Record<string, boolean>>;
  drafts: Partial<Record<string, string>>;
}

let state: LiveState = { isLost: false, typing: {}, sending: {}, drafts: {} };
const listeners = new Set<() => void>();

function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function liveState(): LiveState {
  return state;
}

export function setLiveState(changes: Partial<LiveState>): void {
  state = { ...state, ...changes };
  for (const listener of listeners) listener();
}

export function useLiveState<Value>(select: (state: LiveState) => Value): Value {
  return useSyncExternalStore(watch, () => select(state));
}

/** Whether a page load would lose a reply. */
export function hasUnsentReply(): boolean {
  const { drafts, sending } = state;
  return Object.values(drafts).some((text) => text?.trim()) || Object.values(sending).some(Boolean);
}
