import { z } from 'zod';
import { contract } from './contract';
import { email, id, timestamp } from './fields';
import { listQuery, pageOf } from './list';

export const MAIL_STATES = ['waiting', 'sending', 'sent', 'failed'] as const;
const state = z.enum(MAIL_STATES);

/** Bodies are never shown, since some hold a sign-in link. */
const mail = z.object({
  id,
  recipient: z.string(),
  subject: z.string(),
  state,
  attempts: z.int(),
  /** Why the last attempt failed, in the mail server's words. */
  reason: z.string().nullable(),
  nextAttemptAt: timestamp.nullable(),
  sentAt: timestamp.nullable(),
  createdAt: timestamp,
});
export type OutboxMail = z.output<typeof mail>;

export const outbox = {
  list: contract({
    method: 'GET',
    path: '/outbox',
    summary: 'List mail, newest first',
    query: listQuery.extend({ state: state.optional() }),
    response: pageOf(mail),
  }),
  status: contract({
    method: 'GET',
    path: '/outbox/status',
    summary: 'Whether an SMTP server is set, and how much mail waits or has failed',
    response: z.object({ mailConfigured: z.boolean(), waiting: z.int(), failed: z.int() }),
  }),
  retry: contract({
    method: 'POST',
    path: '/outbox/:id/retry',
    summary: 'Try a waiting or failed mail now',
    response: mail,
  }),
  sendTest: contract({
    method: 'POST',
    path: '/outbox/test',
    summary: 'Queue a test mail, to yourself unless `to` is given',
    body: z.object({ to: email.optional() }),
    response: mail,
    status: 202,
  }),
};
