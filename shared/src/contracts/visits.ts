import { z } from 'zod';
import { VISIT_STATES } from '../requests';
import { contract } from './contract';
import { equipmentIds } from './equipment-fields';
import { day, id, idempotencyKey, optional, paragraphs, timestamp } from './fields';
import { listQuery, pageOf } from './list';
import { keyOf, privacyVersion, urgency } from './request-fields';

/** A visit request as its company sees it: no owner, no notes and no verdict of the staff's. */
const visitRequest = z.object({
  id,
  reference: z.string(),
  state: keyOf(VISIT_STATES),
  requestedBy: z.string(),
  siteId: id.nullable(),
  siteName: z.string().nullable(),
  projectId: id.nullable(),
  projectName: z.string().nullable(),
  wishedDate: day.nullable(),
  urgency,
  message: z.string(),
  /** `/equipment?requestId=` lists them. */
  equipmentCount: z.int(),
  createdAt: timestamp,
});
export type VisitRequest = z.output<typeof visitRequest>;

export const visits = {
  request: contract({
    method: 'POST',
    path: '/visit-requests',
    summary: 'Ask for a visit, at a site and for a project of your own company',
    body: z
      .object({
        siteId: optional(id),
        projectId: optional(id),
        /** Today or later. */
        wishedDate: optional(day),
        urgency: urgency.default('normal'),
        /** Required, unless equipment is named. */
        message: optional(paragraphs(10_000)).transform((text) => text ?? ''),
        /** The items of your register that are to be inspected. */
        equipmentIds: equipmentIds.optional(),
        privacyVersion,
        idempotencyKey,
      })
      .refine(({ message, equipmentIds }) => message !== '' || Boolean(equipmentIds?.length), {
        path: ['message'],
        error: 'required',
      }),
    response: visitRequest,
    status: 201,
  }),
  list: contract({
    method: 'GET',
    path: '/visit-requests',
    summary: 'List your company’s visit requests, newest first. Staff choose by `organizationId`',
    query: listQuery.extend({ organizationId: id.optional(), projectId: id.optional() }),
    response: pageOf(visitRequest),
  }),
};
