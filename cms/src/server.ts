import './strapi/environment';
import { setFlagsFromString } from 'node:v8';
import type { SiteOutcome } from '@mihenk/shared/release';
import { accountPruning } from './api/account/prune';
import { startChat, stopChat } from './api/chat/lifecycle';
import { reminders } from './api/equipment/reminders/worker';
import { startMailDelivery, stopMailDelivery } from './api/mail/deliver-mail';
import { createPanelGate } from './api/panel/panel-gate';
import { Previews } from './api/preview/previews';
import { createPreviewApp } from './api/preview/serve-preview';
import { retention } from './api/privacy/retention';
import { scheduler } from './api/schedule/run-schedules';
import { Releases } from './api/site-build/releases';
import { SiteBuilds } from './api/site-build/site-builds';
import { refuseUnfinishedRestore } from './backup/restore-mark';
import { boot } from './boot';
import { isDatabaseUp } from './db/database';
import type { DemoLogin } from './demo/accounts';
import { addDemo } from './demo/add-demo';
import { refuseRealCustomers } from './demo/refuse-real-customers';
import { listen } from './front-door/listen';
import { StaticFolder } from './front-door/static-folder';
import { createApi } from './http/create-api';
import { joinInstances, leaveInstances } from './instances/lifecycle';
import { allRoutes } from './routes';
import type { Config } from './runtime/config';
import { dataPath, isHttps, productPath, setConfig } from './runtime/current-config';
import { prepareDataDir } from './runtime/data-dir';
import { logError } from './runtime/log';
import { checkStorage } from './storage/check-storage';
import { fileSweep, startFileSweep } from './storage/private-files';
import { createCms, destroyCms } from './strapi/create-strapi';
import { startUpkeep, stopUpkeep } from './upkeep/lifecycle';

export { backUp } from './commands/back-up';
export { exportSite } from './commands/export-site';
export { resetAdmin } from './commands/reset-admin';
export { checkBackup, restore } from './commands/restore';
export { strapiConfig } from './strapi/config';

export interface RunningServer {
  setupLink: string | undefined;
  demoAccounts: DemoLogin[] | undefined;
  /** Settles once the site has caught up with the content, or has failed to. */
  siteLive: Promise<SiteOutcome>;
  stop(): Promise<void>;
}

export async function startServer(config: Config, { demo = false } = {}): Promise<RunningServer> {
  // Left to itself, V8 lets the heap grow to four times what is in use before it collects.
  // It reads this at each collection, so it is set ahead of those that the boot causes.
  setFlagsFromString('--heap-growing-percent=30');
  setConfig(config);
  refuseUnfinishedRestore();
  prepareDataDir();
  // Strapi sends its events from promises that nobody awaits; one that fails must not end the server.
  process.on('unhandledRejection', (error) => logError('unhandled rejection', error));

  await checkStorage();
  const cms = createCms();
  // Ahead of the boot, which would migrate the data that is about to be refused.
  if (demo) await refuseRealCustomers();
  const setupLink = await boot(cms);
  const releases = new Releases(dataPath('releases'), isHttps());
  await releases.load();
  await startFileSweep();
  const demoAccounts = demo ? await addDemo() : undefined;

  const builds = new SiteBuilds(releases);
  const previews = new Previews(builds);
  await joinInstances(builds);
  const strapiApp = cms.server.app.callback();
  const door = await listen({
    api: createApi(allRoutes(builds, previews)),
    panel: createPanelGate(strapiApp),
    graphql: strapiApp,
    preview: createPreviewApp(previews),
    spa: await StaticFolder.open(productPath('portal-admin/dist'), isHttps()),
    releases,
    firstRelease: () => (releases.current ? undefined : siteLive),
    isDatabaseUp,
  });
  const siteLive: Promise<SiteOutcome> = builds.start();
  await scheduler.start();
  await accountPruning.start();
  await retention.start();
  await reminders.start();
  await startUpkeep(builds);
  await startChat();
  await startMailDelivery();

  async function stop(): Promise<void> {
    await scheduler.stop();
    await builds.stop();
    // Open streams would keep the door from closing.
    await stopChat();
    await door.close();
    await Promise.all([
      stopMailDelivery(),
      fileSweep.stop(),
      accountPruning.stop(),
      retention.stop(),
      reminders.stop(),
      stopUpkeep(),
    ]);
    await leaveInstances();
    await destroyCms(cms);
  }
  // The demo brings an admin, so nothing is left to set up.
  return { setupLink: demo ? undefined : setupLink, demoAccounts, siteLive, stop };
}
