import { z } from 'zod';
import { MAX_MESSAGE_LENGTH } from '../chat';
import { id, line, optional, paragraphs, timestamp } from './fields';

const CHAT_STATES = ['open', 'closed'] as const;
export const chatState = z.enum(CHAT_STATES);
export type ChatState = z.output<typeof chatState>;

/** `user` is the visitor, and `admin` any member of staff. */
export const sender = z.enum(['user', 'admin']);
export type Sender = z.output<typeof sender>;

export const chatMessage = z.object({
  id,
  /** Its place in the chat: 1, 2, 3, with no gap. */
  number: z.int(),
  text: z.string(),
  sender,
  /** Of the staff member who wrote it, while their account exists. */
  authorName: z.string().nullable(),
  timestamp,
  /** By the other side. */
  isRead: z.boolean(),
});
export type ChatMessage = z.output<typeof chatMessage>;

export const messageText = paragraphs(MAX_MESSAGE_LENGTH);

export const newMessage = z.object({
  text: messageText,
  /** A message that is sent again under the same key is stored once. */
  idempotencyKey: optional(line(200)),
});
export type NewMessage = z.output<typeof newMessage>;

export const readMark = z.object({
  /** The number of the last message that was seen. All of them, if left out. */
  upTo: z.int().min(0).optional(),
});
