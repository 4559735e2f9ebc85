import { z } from 'zod';
import { EQUIPMENT_STATES } from '../equipment/state';
import { contract } from './contract';
import { day, id } from './fields';

export const VERIFICATION_STATES = ['valid', 'superseded', 'withdrawn'] as const;

/** Anyone who holds the paper may read this, so it names no customer. */
const verification = z.object({
  state: z.enum(VERIFICATION_STATES),
  reportNumber: z.string().nullable(),
  revision: z.int(),
  issuedOn: day,
  sha256: z.string(),
});
export type Verification = z.output<typeof verification>;

/**
 * Anyone who walks past the item may read this. Its name, serial number, site and even its type
 * are typed or imported text that could tell whose it is, so none of them is here.
 */
const labelScan = z.object({
  state: z.enum(EQUIPMENT_STATES),
  nextDueDate: day.nullable(),
  /** For the link to its page, which needs sign-in. */
  equipmentId: id,
});
export type LabelScan = z.output<typeof labelScan>;

export const verify = contract({
  method: 'GET',
  path: '/verify/:code',
  summary:
    'Whether a released revision still stands, or for the code of a label, the item’s state and due date. Letter case, spaces and dashes in the code do not matter',
  response: z.union([verification, labelScan]),
});
