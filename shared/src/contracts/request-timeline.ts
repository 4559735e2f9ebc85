import { z } from 'zod';
import { REQUEST_STATES } from '../requests';
import { contract } from './contract';
import { id, idempotencyKey, paragraphs, timestamp } from './fields';
import { listQuery, pageOf } from './list';
import { MAIL_STATES } from './outbox';
import { keyOf } from './request-fields';

const entry = z.object({
  id,
  kind: z.enum(['note', 'reply', 'state', 'owner', 'conversion']),
  authorId: id.nullable(),
  authorName: z.string().nullable(),
  /** Of a note or a reply. */
  text: z.string().nullable(),
  /** What the state or the owner was changed to. */
  state: keyOf(REQUEST_STATES).nullable(),
  ownerName: z.string().nullable(),
  /** Of a reply. `unconfigured` waits for `SMTP_URL` to be set. */
  delivery: z
    .object({
      state: z.enum([...MAIL_STATES, 'unconfigured']),
      reason: z.string().nullable(),
      sentAt: timestamp.nullable(),
    })
    .nullable(),
  createdAt: timestamp,
});
export type RequestEntry = z.output<typeof entry>;

/** Without a key, the same text from the same person is taken once a minute. */
const writing = z.object({ text: paragraphs(10_000), idempotencyKey });
export type Writing = z.output<typeof writing>;

export const timeline = {
  list: contract({
    method: 'GET',
    path: '/requests/:id/timeline',
    summary: 'A request’s notes, replies and changes, newest first',
    query: listQuery.omit({ q: true }),
    response: pageOf(entry),
  }),
  addNote: contract({
    method: 'POST',
    path: '/requests/:id/notes',
    summary: 'Add a note that only staff see',
    body: writing,
    response: entry,
    status: 201,
  }),
  deleteNote: contract({
    method: 'DELETE',
    path: '/requests/:id/notes/:entryId',
    summary: 'Delete a note of your own, or as an admin anyone’s',
  }),
  reply: contract({
    method: 'POST',
    path: '/requests/:id/replies',
    summary: 'Answer the sender by e-mail',
    body: writing,
    response: entry,
    status: 201,
  }),
  retryReply: contract({
    method: 'POST',
    path: '/requests/:id/replies/:entryId/retry',
    summary: 'Try a waiting or failed reply now',
    response: entry,
  }),
};
