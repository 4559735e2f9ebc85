import type { Core } from '@strapi/strapi';
import { RICH_TEXT_FIELD, uidOf } from '@mihenk/shared/content/attributes';
import { LISTS } from '@mihenk/shared/content/lists';
import { SETTINGS_RECORDS } from '@mihenk/shared/content/settings';
import { lock, transaction } from '../../db/database';
import { createFirstRunContent } from '../../first-run/create-content';
import { registerGraphql } from './graphql/register-graphql';
import { keepIndexes } from './indexes';
import { ensureLocales } from './locales';
import { layOutPanel } from './panel-layout';
import { contentRules } from './rules/middleware';

export { publishedServices } from './operations/published-services';
export { readFeatures, readSettings } from './operations/settings';
export { contentRoutes } from './routes';

/** Who may edit what in the panel. The feature toggles are changed in our admin area only. */
export const PANEL_CONTENT: { editors: readonly string[]; adminsOnly: readonly string[] } = {
  editors: [...Object.values(LISTS), SETTINGS_RECORDS.identity].map(uidOf),
  adminsOnly: [uidOf(SETTINGS_RECORDS.site)],
};

/**
 * The site makes its own sizes of an image. Re-encoding drops a photograph's location, and with
 * it the note of which way is up, so the image must be turned first.
 */
const UPLOAD_SETTINGS = {
  responsiveDimensions: false,
  sizeOptimization: true,
  autoOrientation: true,
  aiMetadata: false,
};

export function registerContent(cms: Core.Strapi): void {
  cms.customFields.register({ name: RICH_TEXT_FIELD, type: 'richtext' });
  cms.documents.use(contentRules);
  registerGraphql(cms);
}

/** One transaction: a crash leaves nothing half made, and instances that start together take turns. */
export function bootstrapContent(cms: Core.Strapi): Promise<void> {
  return transaction(async () => {
    await lock('content');
    await ensureLocales(cms);
    await layOutPanel(cms);
    await cms.plugin('upload').service('upload').setSettings(UPLOAD_SETTINGS);
    await createFirstRunContent(cms);
    await keepIndexes();
  });
}
