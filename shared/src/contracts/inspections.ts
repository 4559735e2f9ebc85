import { z } from 'zod';
import { INSPECTION_RESULTS } from '../equipment/due-dates';
import { contract } from './contract';
import { MAX_SELECTED_ITEMS } from './equipment-fields';
import { basedOn, day, id, optional, timestamp } from './fields';
import { listQuery, pageOf } from './list';
import { VERIFICATION_STATES } from './verify';

const result = z.enum(INSPECTION_RESULTS);
const text = z.string().nullable();

/** What a report says of one item. */
const inspectionFields = z.object({
  equipmentId: id,
  result,
  /** Today or earlier. */
  inspectionDate: day,
  /** The date written on the report, which wins over the item's interval. */
  nextDueDate: optional(day),
});
export type InspectionFields = z.output<typeof inspectionFields>;

const said = { equipmentId: id, result, inspectionDate: z.string(), nextDueDate: text };

const coverage = z.object({
  documentId: id,
  /** The newest for staff, the latest released one for customers. */
  revision: z.int(),
  /** The document's. */
  updatedAt: timestamp,
  items: z.array(
    z.object({
      ...said,
      name: z.string(),
      serialNumber: text,
      site: text,
      intervalMonths: z.int().nullable(),
      /** It was released with this revision, so only a correction can change it. */
      isFrozen: z.boolean(),
    }),
  ),
});
export type Coverage = z.output<typeof coverage>;

const inspection = z.object({
  ...said,
  documentId: id,
  documentName: z.string(),
  reportNumber: text,
  revision: z.int(),
  /** A customer gets only `valid` ones. */
  state: z.enum(['draft', ...VERIFICATION_STATES]),
  /** The item's dates come from this one. */
  isCurrent: z.boolean(),
  releasedAt: timestamp.nullable(),
});
export type Inspection = z.output<typeof inspection>;

export const inspections = {
  history: contract({
    method: 'GET',
    path: '/equipment/:id/inspections',
    summary: 'An item’s reports with their results, the latest inspection first',
    query: listQuery.omit({ q: true }),
    response: pageOf(inspection),
  }),
  ofReport: contract({
    method: 'GET',
    path: '/documents/:id/equipment',
    summary: 'The items that a report covers, with their results',
    response: coverage,
  }),
  setOfReport: contract({
    method: 'PUT',
    path: '/documents/:id/equipment',
    summary:
      'Set all the items of a report’s newest revision. Results that were released must be sent unchanged; items added to a released report count at once',
    body: z.object({
      items: z.array(inspectionFields).max(MAX_SELECTED_ITEMS),
      updatedAt: basedOn,
    }),
    response: coverage,
  }),
};
