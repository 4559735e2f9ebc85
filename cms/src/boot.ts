import type { Core } from '@strapi/strapi';
import { prepareFirstAdmin } from './api/account/operations/first-admin';
import { provisionRoles } from './api/account/roles';
import { bootstrapContent, registerContent } from './api/content';
import { guardPanelSaves } from './api/content/rules/panel-saves';
import { keepHistory } from './api/history/record-history';
import { checkReplacement } from './api/media/check-replacement';
import { countMediaChanges } from './api/media/count-changes';
import { adoptMediaLibrary, keepUsedMedia } from './api/media/library-rules';
import { storeMediaOurselves } from './api/media/stored-media';
import { checkUploads, keepPanelUserMirrored } from './api/panel/panel-middleware';
import { provisionPanelRoles, removeApiTokens } from './api/panel/panel-roles';
import { cancelSchedulesOfDeleted } from './api/schedule/run-schedules';
import { provisionWebhook } from './api/site-build/webhook';
import { backUpBeforeUpgrade } from './backup/before-upgrade';
import { migrate, storedFormatVersion, withDatabaseToOurselves } from './db/migrate';
import { provideTrigramIndex } from './db/trigrams';
import { adoptStorage, requireOwnStorage } from './storage/storage-id';
import { replaceChangedIndexes } from './strapi/changed-indexes';

/** Takes Strapi and the database to where requests can be served. Gives the setup link, if one is due. */
export async function boot(cms: Core.Strapi): Promise<string | undefined> {
  cms.app = { register: (): void => registerContent(cms) };
  await cms.register();
  replaceChangedIndexes(cms);

  const setupLink = await withDatabaseToOurselves(async () => {
    const format = await storedFormatVersion();
    await requireOwnStorage(format);
    await backUpBeforeUpgrade(format);
    // Strapi's schema sync comes first, since our tables point at its users.
    await cms.bootstrap();
    await migrate();
    await provideTrigramIndex();
    await adoptStorage();
    storeMediaOurselves();
    countMediaChanges();
    await bootstrapContent(cms);
    await keepHistory();
    await provisionRoles();
    await provisionPanelRoles();
    const link = await prepareFirstAdmin();
    await removeApiTokens();
    return link;
  });

  provisionWebhook();
  adoptMediaLibrary();
  cancelSchedulesOfDeleted();
  cms.server
    .use(checkUploads)
    .use(keepPanelUserMirrored)
    .use(checkReplacement)
    .use(keepUsedMedia)
    .use(guardPanelSaves)
    .mount();
  cms.isLoaded = true;
  return setupLink;
}
