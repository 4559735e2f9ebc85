import path from 'node:path';
import type { Config } from './config';

let current: Config | undefined;

/** A process serves one installation, so its configuration is set once at start. */
export function setConfig(next: Config): void {
  current = next;
}

export function config(): Config {
  if (!current) throw new Error('The configuration was read before the server started');
  return current;
}

export function isHttps(): boolean {
  return config().publicUrl.startsWith('https:');
}

/** Links that leave the server are built here, never from what a request says its host is. */
export function publicLink(localPath: string): string {
  return config().publicUrl + localPath;
}

/** Everything that the server writes, by its place in `DATA_DIR`. */
const DATA = {
  database: 'mihenk.sqlite',
  secret: 'secret',
  privateFiles: 'files',
  public: 'public',
  media: 'public/uploads',
  releases: 'releases',
  previews: 'previews',
  builder: 'builder',
  strapi: 'strapi',
  temporary: 'tmp',
  backups: 'backups',
  fileHold: 'backup.lock',
  restoreMark: 'restore-unfinished',
} as const;

export function dataPath(what: keyof typeof DATA): string {
  return path.join(config().dataDir, DATA[what]);
}

/** A path in the checkout or installed package. The bundle runs from `cms/dist`. */
export function productPath(relative: string): string {
  return path.resolve(__dirname, '../..', relative);
}
