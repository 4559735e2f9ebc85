import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { Preview } from '@mihenk/shared/contracts/preview';
import { Refusal } from '@mihenk/shared/errors';
import { previewPage, type PreviewOrder } from '@mihenk/shared/release';
import { SERVER } from '@mihenk/shared/urls';
import { table } from '../../db/database';
import { fromNow, HOUR, now } from '../../db/time';
import { StaticFolder } from '../../front-door/static-folder';
import { dataPath, isHttps } from '../../runtime/current-config';
import { logError } from '../../runtime/log';
import type { SiteBuilds } from '../site-build/site-builds';
import { draftItem, type Draft } from './draft-item';

interface PreviewRow {
  id: string;
  /** As JSON. */
  item: string;
  expires_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    previews: PreviewRow;
  }
}

const LIFETIME_MS = HOUR;
const MOST_KEPT = 100;
const ID = /^[0-9a-f-]{36}$/;

/**
 * A preview's item is stored, and any instance that is asked for it builds it. The folder of the
 * built ones is emptied at every start.
 */
export class Previews {
  /** Oldest first. */
  private readonly built = new Map<string, Promise<StaticFolder>>();

  constructor(private readonly builds: SiteBuilds) {}

  async find(id: string): Promise<StaticFolder | undefined> {
    if (!ID.test(id)) return undefined;
    const row = await table('previews').where({ id }).where('expires_at', '>', now()).first();
    return row && this.folderOf(row);
  }

  async create(draft: Draft): Promise<Preview> {
    const item = JSON.stringify(await draftItem(draft));
    const row = { id: randomUUID(), item, expires_at: fromNow(LIFETIME_MS) };
    const folder = await this.folderOf(row);
    await table('previews').where('expires_at', '<=', now()).delete();
    await table('previews').insert(row);
    const base = `${SERVER.preview}/${row.id}`;
    return {
      urls: { tr: `${base}/tr`, en: folder.has(previewPage('en')) ? `${base}/en` : null },
      expiresAt: row.expires_at,
    };
  }

  private folderOf(row: PreviewRow): Promise<StaticFolder> {
    let folder = this.built.get(row.id);
    if (folder) return folder;
    folder = this.build(row);
    this.built.set(row.id, folder);
    folder.catch(() => this.remove(row.id));
    setTimeout(() => this.remove(row.id), Date.parse(row.expires_at) - Date.now()).unref();
    for (const old of [...this.built.keys()].slice(0, -MOST_KEPT)) this.remove(old);
    return folder;
  }

  private async build({ id, item }: PreviewRow): Promise<StaticFolder> {
    const dir = path.join(dataPath('previews'), id);
    const outcome = await this.builds.buildPreview(dir, {
      item: JSON.parse(item) as PreviewOrder['item'],
      base: `${SERVER.preview}/${id}`,
    });
    if (!outcome.ok) throw new Refusal('preview_failed', { reason: outcome.reason });
    return StaticFolder.open(dir, isHttps());
  }

  private remove(id: string): void {
    this.built.delete(id);
    rm(path.join(dataPath('previews'), id), { recursive: true, force: true }).catch(
      (error: unknown) => logError('an old preview stays on disk', error),
    );
  }
}
