import { useSyncExternalStore } from 'react';

/** What the top bar, which holds the stream, shares with the panel. */
interface LiveState {
  isLost: boolean;
  /** The conversation on screen, which needs no notice. */
  shownId?: string;
  /** These two are by chat. A draft outlives a look at another chat. */
  typing: Partial<Record<string, boolean>>;
  drafts: Partial<Record<string, string>>;
}

let state: LiveState = { isLost: false, typing: {}, drafts: {} };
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
