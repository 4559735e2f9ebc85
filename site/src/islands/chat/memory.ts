import { CHAT_STORAGE_KEY } from '@mihenk/shared/chat';

/** After this long without a message, a conversation waits until the widget is opened. */
const FOLLOWED_MS = 7 * 24 * 60 * 60 * 1000;

/** A browser may refuse all storage, and the chat works without it. */
function tolerantly<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

export function isFollowed(): boolean {
  return Number(tolerantly(() => localStorage.getItem(CHAT_STORAGE_KEY))) > Date.now();
}

export function followSince(lastActivity: number): void {
  tolerantly(() => localStorage.setItem(CHAT_STORAGE_KEY, String(lastActivity + FOLLOWED_MS)));
}

export function unfollow(): void {
  tolerantly(() => localStorage.removeItem(CHAT_STORAGE_KEY));
}

type Kept = 'view' | `${'draft' | 'unsent'}.${string}`;

/** What a tab carries from page to page. */
export function recall(name: Kept): string {
  return tolerantly(() => sessionStorage.getItem(`${CHAT_STORAGE_KEY}.${name}`)) ?? '';
}

export function keep(name: Kept, value: string): void {
  tolerantly(() => sessionStorage.setItem(`${CHAT_STORAGE_KEY}.${name}`, value));
}
