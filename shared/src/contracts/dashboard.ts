import { z } from 'zod';
import { contract } from './contract';
import { timestamp } from './fields';

/** `redeploy` is there only where that webhook is configured. */
const PROBES = ['database', 'storage', 'signIn', 'mail', 'site', 'redeploy'] as const;

const probe = z.object({
  name: z.enum(PROBES),
  /** `off` is mail with no SMTP server, `busy` a site being built, `low` a disk nearly full. */
  state: z.enum(['ok', 'off', 'busy', 'low', 'failed']),
  /** Why it failed, in the words of whatever failed. Only admins are told. */
  reason: z.string().nullable(),
});
export type Probe = z.output<typeof probe>;

const month = z.object({ month: z.string(), count: z.int() });
export type ReleasesOfMonth = z.output<typeof month>;

export const dashboard = {
  releases: contract({
    method: 'GET',
    path: '/dashboard/releases',
    summary: 'Reports released in each of the last twelve months, oldest first',
    response: z.object({ months: z.array(month) }),
  }),
  status: contract({
    method: 'GET',
    path: '/dashboard/status',
    summary: 'Try the database, storage, sign-in, mail and the site now',
    response: z.object({ checkedAt: timestamp, probes: z.array(probe) }),
  }),
};
