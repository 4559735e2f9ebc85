import { z } from 'zod';
import { language } from './account-fields';
import {
  chatMessage,
  chatState,
  messageText,
  newMessage,
  readMark,
  sender,
  type ChatMessage,
} from './chat-fields';
import { contract } from './contract';
import { basedOn, id, line, timestamp } from './fields';
import { flag, listQuery, pageOf } from './list';
import { MAIL_STATES } from './outbox';

const chat = z.object({
  id,
  customerName: z.string(),
  customerEmail: z.string(),
  customerPhone: z.string().nullable(),
  language,
  privacyVersion: z.string().nullable(),
  state: chatState,
  /** Whether the visitor has a page of the site open. */
  isOnline: z.boolean(),
  unreadCount: z.int(),
  /** Its text is cut to 200 characters. */
  lastMessage: z.object({ text: z.string(), sender, timestamp }).nullable(),
  createdAt: timestamp,
});
export type Chat = z.output<typeof chat>;

const conversation = chat.extend({ messages: z.array(chatMessage) });
export type Conversation = z.output<typeof conversation>;

const chatInFull = conversation.extend({
  /** What became of the mail of the last reply, unless the visitor has seen that reply. */
  replyMail: z.enum(['due', 'unconfigured', ...MAIL_STATES]).nullable(),
});
export type ChatInFull = z.output<typeof chatInFull>;

const counts = z.object({
  total: z.int(),
  open: z.int(),
  /** Open chats that do not end in a reply. */
  unanswered: z.int(),
  /** Chats whose visitor is on the site. */
  online: z.int(),
  /** Visitors' messages that no member of staff has seen. */
  unread: z.int(),
});
export type ChatCounts = z.output<typeof counts>;

const availability = z.object({ isAvailable: z.boolean() });

export type StaffEvent =
  /** The first event of a stream. Whatever happened before it is read from the other routes. */
  | { type: 'ready' }
  | { type: 'counts'; counts: ChatCounts }
  | { type: 'availability'; isAvailable: boolean }
  | { type: 'started'; chatId: string; customerName: string }
  | { type: 'message'; chatId: string; customerName: string; message: ChatMessage }
  | { type: 'changed'; chatId: string }
  | { type: 'typing'; chatId: string }
  /** To be answered at `chats.pulse`. */
  | { type: 'ping'; token: string };

export const chats = {
  list: contract({
    method: 'GET',
    path: '/chats',
    summary: 'List chats, the latest activity first. `q` searches name, e-mail address and phone',
    query: listQuery.extend({
      state: chatState.optional(),
      unread: flag.optional(),
      unanswered: flag.optional(),
    }),
    response: pageOf(chat),
  }),
  counts: contract({
    method: 'GET',
    path: '/chats/counts',
    summary: 'Count the chats, the visitors online and the unread messages',
    response: counts,
  }),
  events: contract({
    method: 'GET',
    path: '/chats/events',
    summary: 'Server-sent events about every chat. While it is open, you count as in the admin',
    response: 'file',
  }),
  pulse: contract({
    method: 'POST',
    path: '/chats/pulse',
    summary: 'Answer a `ping` of a staff stream. A stream that leaves three unanswered is ended',
    body: z.object({ token: z.string().min(1).max(200) }),
  }),
  availability: contract({
    method: 'GET',
    path: '/chats/availability',
    summary: 'Whether you have set yourself available',
    response: availability,
  }),
  setAvailability: contract({
    method: 'PUT',
    path: '/chats/availability',
    summary: 'Set yourself available or away',
    body: availability,
    response: availability,
  }),
  get: contract({
    method: 'GET',
    path: '/chats/:id',
    summary: 'A chat with its messages',
    response: chatInFull,
  }),
  reply: contract({
    method: 'POST',
    path: '/chats/:id/messages',
    summary: 'Reply. It reopens a closed chat',
    body: newMessage,
    response: chatMessage,
    status: 201,
  }),
  read: contract({
    method: 'POST',
    path: '/chats/:id/read',
    summary: 'Mark the visitor’s messages as read',
    body: readMark,
  }),
  typing: contract({
    method: 'POST',
    path: '/chats/:id/typing',
    summary: 'Tell the visitor that you are typing',
  }),
  close: contract({
    method: 'POST',
    path: '/chats/:id/close',
    summary: 'Close a chat',
    response: chat,
  }),
  reopen: contract({
    method: 'POST',
    path: '/chats/:id/reopen',
    summary: 'Reopen a chat',
    response: chat,
  }),
};

const savedReply = z.object({ id, title: z.string(), text: z.string(), updatedAt: timestamp });
export type SavedReply = z.output<typeof savedReply>;

const replyFields = z.object({ title: line(80), text: messageText });

export const savedReplies = {
  list: contract({
    method: 'GET',
    path: '/saved-replies',
    summary: 'List the saved replies, which all staff share, by title',
    query: listQuery,
    response: pageOf(savedReply),
  }),
  create: contract({
    method: 'POST',
    path: '/saved-replies',
    summary: 'Save a reply',
    body: replyFields,
    response: savedReply,
    status: 201,
  }),
  update: contract({
    method: 'PATCH',
    path: '/saved-replies/:id',
    summary: 'Change a saved reply',
    body: replyFields.partial().extend({ updatedAt: basedOn }),
    response: savedReply,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/saved-replies/:id',
    summary: 'Delete a saved reply',
  }),
};
