import { siteBuild } from '@mihenk/shared/contracts/site-build';
import { Refusal } from '@mihenk/shared/errors';
import { SERVER } from '@mihenk/shared/urls';
import type { Context } from 'koa';
import { localOrigin } from '../../runtime/config';
import { config } from '../../runtime/current-config';
import { keyFor, sameSecret } from '../../runtime/secret';

const SECRET_HEADER = 'X-Webhook-Secret';

const EVENTS = [
  'entry.create',
  'entry.update',
  'entry.delete',
  'entry.publish',
  'entry.unpublish',
  'media.create',
  'media.update',
  'media.delete',
];

/**
 * Given to Strapi's runner and not stored: its address is this process's own, which changes with
 * `PORT` and differs between instances, and its secret stays out of the database.
 */
export function provisionWebhook(): void {
  strapi.get('webhookRunner').add({
    id: 'site-build',
    name: 'Rebuild the site',
    url: localOrigin(config()) + SERVER.api + siteBuild.webhook.path,
    headers: { [SECRET_HEADER]: keyFor('webhook') },
    events: EVENTS,
    isEnabled: true,
  });
}

export function requireWebhookSecret(http: Context): void {
  if (!sameSecret(http.get(SECRET_HEADER), keyFor('webhook'))) throw new Refusal('wrong_secret');
}
