import { z } from 'zod';
import { AUDIT_ACTIONS, AUDITED_TYPES, type AuditAction, type AuditedType } from '../audit-actions';
import { contract } from './contract';
import { day, id, timestamp } from './fields';
import { listQuery, pageOf } from './list';

const action = z.enum(Object.keys(AUDIT_ACTIONS) as AuditAction[]);
const recordType = z.enum(Object.keys(AUDITED_TYPES) as AuditedType[]);

/** Names are looked up when the log is read, and are `null` once their record is gone. */
const auditEvent = z.object({
  id,
  action,
  /** `null` for a visitor or the server itself. */
  actorId: id.nullable(),
  actorName: z.string().nullable(),
  recordType,
  recordId: id,
  recordName: z.string().nullable(),
  /** Such as the names of the changed fields, or a new role. Never personal data. */
  details: z.record(
    z.string(),
    z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]),
  ),
  createdAt: timestamp,
});
export type AuditEvent = z.output<typeof auditEvent>;

export const audit = {
  list: contract({
    method: 'GET',
    path: '/audit-events',
    summary: 'Read the audit log, newest first. `q` finds people by name or e-mail address',
    query: listQuery.extend({
      action: action.optional(),
      actorId: id.optional(),
      recordType: recordType.optional(),
      recordId: id.optional(),
      from: day.optional(),
      to: day.optional(),
    }),
    response: pageOf(auditEvent),
  }),
  activity: contract({
    method: 'GET',
    path: '/organizations/:id/activity',
    summary: 'What happened to an organization and its records, newest first',
    query: listQuery.omit({ q: true }),
    response: pageOf(auditEvent.omit({ details: true })),
  }),
};
