import { z } from 'zod';
import { CHAT_PATHS } from '../chat';
import { fullName, language } from './account-fields';
import {
  chatMessage,
  chatState,
  messageText,
  newMessage,
  readMark,
  type ChatMessage,
} from './chat-fields';
import { contract } from './contract';
import { email, id, line, optional } from './fields';
import { phone } from './phone-field';

const ownChat = z.object({
  id,
  email: z.string(),
  state: chatState,
  /** The number of the last message that each side has seen. */
  readByVisitor: z.int(),
  readByStaff: z.int(),
});
export type OwnChat = z.output<typeof ownChat>;

const ownConversation = ownChat.extend({ messages: z.array(chatMessage) });
export type OwnConversation = z.output<typeof ownConversation>;

export type VisitorEvent =
  | { type: 'presence'; online: boolean }
  | { type: 'chat'; chat: OwnChat | null }
  | { type: 'message'; message: ChatMessage }
  /** What was missed has been sent, and messages are new from here on. */
  | { type: 'ready' }
  | { type: 'typing' }
  | { type: 'ping' };

/** A visitor's one conversation, which is that of the secret in their `chat` cookie. */
export const visitorChat = {
  start: contract({
    method: 'POST',
    path: CHAT_PATHS.chat,
    summary: 'Start a chat. Sets the cookie that the other routes under `/chat` go by',
    body: z.object({
      name: fullName,
      email,
      phone: optional(phone),
      initialMessage: optional(messageText),
      /** That of `Accept-Language`, if left out. */
      language: language.optional(),
      /** Of the privacy notice that the visitor was shown; the current one, if left out. */
      privacyVersion: optional(line(40)),
      /** Random. The same details under the same key lead to the same chat. */
      idempotencyKey: optional(line(200).min(16)),
      /** A field that people never see. A chat that fills it is refused. */
      website: z.literal('').nullish(),
    }),
    response: ownConversation,
    status: 201,
  }),
  get: contract({
    method: 'GET',
    path: CHAT_PATHS.chat,
    summary: 'Your chat with its messages',
    response: ownConversation,
  }),
  events: contract({
    method: 'GET',
    path: CHAT_PATHS.events,
    summary:
      'Server-sent events: whether staff are online, and your chat’s messages after `Last-Event-ID` or `after`',
    query: z.object({ after: z.string().max(100).optional() }),
    response: 'file',
  }),
  send: contract({
    method: 'POST',
    path: CHAT_PATHS.messages,
    summary: 'Send a message. It reopens a closed chat',
    body: newMessage,
    response: chatMessage,
    status: 201,
  }),
  read: contract({
    method: 'POST',
    path: CHAT_PATHS.read,
    summary: 'Mark replies as seen, so that they are not mailed',
    body: readMark,
  }),
  typing: contract({ method: 'POST', path: CHAT_PATHS.typing, summary: 'Say that you are typing' }),
  resume: contract({
    method: 'POST',
    path: CHAT_PATHS.resume,
    summary: 'Continue a chat in this browser, with the secret of a mailed link',
    body: z.object({
      secret: z.string().min(1).max(200),
      /** Without it, a browser that holds another chat gets 409. */
      replace: z.boolean().default(false),
    }),
    response: ownConversation,
  }),
  leave: contract({
    method: 'POST',
    path: CHAT_PATHS.leave,
    summary: 'Make this browser forget the chat. Replies still come by e-mail',
  }),
};
