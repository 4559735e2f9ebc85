import { z } from 'zod';
import {
  FINDING_STATES,
  FINDING_STEPS,
  MAX_PHOTO_MB,
  SEVERITIES,
  type FindingStep,
  type Severity,
} from '../findings';
import { contract } from './contract';
import { basedOn, day, id, idempotencyKey, optional, paragraphs, timestamp } from './fields';
import { listQuery, pageOf } from './list';

const severity = z.enum(Object.keys(SEVERITIES) as Severity[]);
const note = paragraphs(4000);

const entry = z.object({
  id,
  step: z.enum(Object.keys(FINDING_STEPS) as FindingStep[]),
  /** `null` once the account is gone. Customers are not told which member of staff it was. */
  authorName: z.string().nullable(),
  note: z.string().nullable(),
  hasPhoto: z.boolean(),
  createdAt: timestamp,
});
export type FindingEntry = z.output<typeof entry>;

const finding = z.object({
  id,
  organizationId: id,
  organizationName: z.string(),
  documentId: id,
  documentName: z.string(),
  reportNumber: z.string().nullable(),
  equipmentId: id.nullable(),
  equipmentName: z.string().nullable(),
  serialNumber: z.string().nullable(),
  text: z.string(),
  severity,
  deadline: day,
  state: z.enum(FINDING_STATES),
  /** Its report is released, so the customer has it. */
  isIssued: z.boolean(),
  /** Issued, waiting for the customer, and past its deadline. */
  isOverdue: z.boolean(),
  /** Oldest first. */
  entries: z.array(entry),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Finding = z.output<typeof finding>;

const owners = z.object({
  organizationId: id.optional(),
  documentId: id.optional(),
  /** With the findings that are about the whole of a report that covers the item. */
  equipmentId: id.optional(),
});

const filters = owners.extend({
  id: id.optional(),
  /** The overdue ones are also among the open ones. */
  state: z.enum([...FINDING_STATES, 'overdue']).optional(),
  severity: severity.optional(),
});

const details = z.object({
  /** One of the items that the report covers. */
  equipmentId: optional(id),
  text: paragraphs(2000),
  severity,
  deadline: day,
});

const backToCustomer = z.object({ note, deadline: day.optional(), updatedAt: basedOn });

export const findings = {
  list: contract({
    method: 'GET',
    path: '/findings',
    summary: 'List findings: first those that wait for you, then by deadline',
    query: listQuery.extend(filters.shape),
    response: pageOf(finding),
  }),
  counts: contract({
    method: 'GET',
    path: '/findings/counts',
    summary: 'Count findings by state',
    query: owners,
    response: z.object({ open: z.int(), overdue: z.int(), answered: z.int(), closed: z.int() }),
  }),
  get: contract({
    method: 'GET',
    path: '/findings/:id',
    summary: 'Read a finding, with its answers',
    response: finding,
  }),
  create: contract({
    method: 'POST',
    path: '/findings',
    summary: 'Record a finding on a report. Customers see it while the report is released',
    body: details.extend({ documentId: id, idempotencyKey }),
    response: finding,
    status: 201,
  }),
  update: contract({
    method: 'PATCH',
    path: '/findings/:id',
    summary: 'Change a finding that is not closed',
    body: details.partial().extend({ updatedAt: basedOn }),
    response: finding,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/findings/:id',
    summary: 'Delete a finding that was never answered',
  }),
  answer: contract({
    method: 'POST',
    path: '/findings/:id/answers',
    summary: 'Say what was done about a finding, with a photo as `file` if you have one',
    form: z.object({ note, idempotencyKey }),
    fileLimit: () => ({ maxMb: MAX_PHOTO_MB }),
    response: finding,
    status: 201,
  }),
  photo: contract({
    method: 'GET',
    path: '/findings/:id/answers/:entryId/photo',
    summary: 'The photo of an answer, as JPEG',
    response: 'file',
  }),
  close: contract({
    method: 'POST',
    path: '/findings/:id/close',
    summary: 'Close a finding',
    body: z.object({ note: optional(note), updatedAt: basedOn }),
    response: finding,
  }),
  sendBack: contract({
    method: 'POST',
    path: '/findings/:id/send-back',
    summary: 'Send an answered finding back to the customer, perhaps with a new deadline',
    body: backToCustomer,
    response: finding,
  }),
  reopen: contract({
    method: 'POST',
    path: '/findings/:id/reopen',
    summary: 'Open a closed finding again, perhaps with a new deadline',
    body: backToCustomer,
    response: finding,
  }),
};
