import { z } from 'zod';
import { contract } from './contract';
import { timestamp } from './fields';

const siteState = z.object({
  /** `building` also covers a change whose build is about to start. */
  state: z.enum(['building', 'live', 'failed']),
  /** The release being served shows visitors only the maintenance notice. */
  maintenance: z.boolean(),
  /** When the release being served went live. */
  liveSince: timestamp.nullable(),
  /** Why the last build failed. */
  reason: z.string().nullable(),
  /** How long the release being served took to build. */
  buildMs: z.int().nullable(),
  /** Builds that this process has started. */
  builds: z.int(),
});
export type SiteState = z.output<typeof siteState>;

export const siteBuild = {
  state: contract({
    method: 'GET',
    path: '/site-build',
    summary: 'The state of the public site',
    response: siteState,
  }),
  rebuild: contract({
    method: 'POST',
    path: '/site-build',
    summary: 'Build the site again',
    response: siteState,
    status: 202,
  }),
  webhook: contract({
    method: 'POST',
    path: '/site-build/webhook',
    summary: 'Receives Strapi’s webhook, with its secret in `X-Webhook-Secret`',
    status: 202,
  }),
};
