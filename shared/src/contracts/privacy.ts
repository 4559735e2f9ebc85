import { z } from 'zod';
import { language } from './account-fields';
import { contract } from './contract';
import { basedOn, storedEmail as email, timestamp } from './fields';

const MAX_RETENTION_DAYS = 3650;

const erasable = z.object({
  requests: z.int(),
  /** The notes and replies on those requests. */
  writings: z.int(),
  chats: z.int(),
  /** To the address, or about it. */
  mails: z.int(),
  contacts: z.int(),
  /** Jobs, with their projects, into which a request or a chat was copied. */
  copies: z.int(),
  /** Organizations that bear the person's name, and lose it. */
  organizationNames: z.int(),
  /** Other people's records whose text names the address. Only the address is taken out. */
  mentions: z.int(),
  accounts: z.int(),
  sessions: z.int(),
});
export type Erasable = z.output<typeof erasable>;

const findings = z.object({
  email: z.string(),
  /** Then nothing can be erased until that account is deleted. */
  isStaff: z.boolean(),
  erasable,
  kept: z.object({
    /** Documents for this person alone. */
    documents: z.int(),
    auditEvents: z.int(),
  }),
});
export type Findings = z.output<typeof findings>;

const days = z.int().min(1).max(MAX_RETENTION_DAYS);
const daysInQuery = z.coerce.number<number>().int().min(1).max(MAX_RETENTION_DAYS).optional();

/** Days since the last activity. `null` keeps for good. */
const periods = z.object({ requestDays: days.nullable(), chatDays: days.nullable() });
const retention = periods.extend({ updatedAt: timestamp });
export type Retention = z.output<typeof retention>;

export const privacy = {
  lookUp: contract({
    method: 'GET',
    path: '/privacy/records',
    summary:
      'Count what is held on an e-mail address: what erasure would remove, and what it would keep',
    query: z.object({ email }),
    response: findings,
  }),
  export: contract({
    method: 'GET',
    path: '/privacy/export',
    summary:
      'Everything that is held on an e-mail address, as one page that can be read and printed',
    query: z.object({ email, language: language.optional() }),
    response: 'file',
  }),
  erase: contract({
    method: 'POST',
    path: '/privacy/erase',
    summary: 'Erase what is held on an e-mail address. Documents and the audit log stay',
    body: z.object({ email }),
    response: erasable,
  }),
  retention: contract({
    method: 'GET',
    path: '/privacy/retention',
    summary: 'How many days requests and chats are kept after their last activity',
    response: retention,
  }),
  setRetention: contract({
    method: 'PATCH',
    path: '/privacy/retention',
    summary: 'Change the retention. What is past it is removed at once',
    body: periods.partial().extend({ updatedAt: basedOn }),
    response: retention,
  }),
  previewRetention: contract({
    method: 'GET',
    path: '/privacy/retention/preview',
    summary: 'Count what a retention would remove now',
    query: z.object({ requestDays: daysInQuery, chatDays: daysInQuery }),
    response: z.object({ requests: z.int(), openRequests: z.int(), chats: z.int() }),
  }),
};
