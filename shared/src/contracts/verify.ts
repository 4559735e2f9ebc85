import { z } from 'zod';
import { contract } from './contract';
import { day } from './fields';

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

export const verify = contract({
  method: 'GET',
  path: '/verify/:code',
  summary:
    'Whether a released revision still stands. Letter case, spaces and dashes in the code do not matter',
  response: verification,
});
