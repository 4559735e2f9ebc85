import { createRequire } from 'node:module';
import type { SiteOutcome } from '@mihenk/shared/release';
import type { Config } from '../../cms/src/runtime/config';
import { StartupError } from '../../cms/src/runtime/startup-error';
import { runScript } from '../support/processes';
import { fromRoot, isCheckout } from '../support/root';

export interface StartOptions {
  demo?: boolean;
}

export interface RunningServer {
  setupLink: string | undefined;
  demoAccounts: { role: string; email: string; password: string }[] | undefined;
  siteLive: Promise<SiteOutcome>;
  stop(): Promise<void>;
}

export interface BackupContents {
  manifest: { format: number; createdAt: string; withFiles: boolean };
  rows: number;
  files: number;
  media: number;
}

interface ServerBundle {
  backUp(
    config: Config,
    file: string,
    stop: AbortSignal,
  ): Promise<BackupContents & { missing: string[] }>;
  checkBackup(file: string, stop: AbortSignal): Promise<BackupContents>;
  restore(
    config: Config,
    file: string,
    options: { force: boolean; claim(): Promise<void>; stop: AbortSignal },
  ): Promise<BackupContents>;
  exportSite(
    config: Config,
    dir: string,
  ): Promise<{ files: number; builtAt: string; guide: string }>;
  startServer(config: Config, options?: StartOptions): Promise<RunningServer>;
  resetAdmin(config: Config, email: string | undefined): Promise<{ email: string; url: string }>;
}

/** The build runs in a process of its own, so that the server carries none of its memory. */
export async function buildWhatIsStale(stop: AbortSignal): Promise<void> {
  if (isCheckout() && !(await runScript('ops/tasks/build.ts', [], { stop }))) {
    throw new StartupError('Mihenk was not started, because the build failed.');
  }
}

export function loadServer(): ServerBundle {
  return createRequire(import.meta.url)(fromRoot('cms/dist/server.js')) as ServerBundle;
}
