import { ADMIN } from './urls';

/** What the site's widget and the server both know of the chat. It holds no Zod, for the island. */
export const CHAT_PATHS = {
  chat: '/chat',
  events: '/chat/events',
  messages: '/chat/messages',
  read: '/chat/read',
  typing: '/chat/typing',
  resume: '/chat/resume',
  leave: '/chat/leave',
} as const;

export const MAX_MESSAGE_LENGTH = 4000;

/** A mailed link holds its secret after this, in the part of an address that no server is sent. */
export const RESUME_MARK = '#chat=';

/** In `localStorage`: until when each page should bring the conversation back by itself. */
export const CHAT_STORAGE_KEY = 'mihenk.chat';

/** Whoever types says so this often, and is shown as typing for a little longer. */
export const TYPING_MS = { repeat: 3000, shown: 5000 } as const;

/** No open stream is silent for longer than this. */
export const HEARTBEAT_MS = 15_000;

/** The parameter of the admin's address that names the open conversation. */
export const CHAT_PARAM = 'chat';

export function chatPath(id: string): string {
  return `${ADMIN.chat}?${CHAT_PARAM}=${encodeURIComponent(id)}`;
}
