import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { Preview } from '@mihenk/shared/contracts/preview';
import { Refusal } from '@mihenk/shared/errors';
import { previewPage } from '@mihenk/shared/release';
import { SERVER } from '@mihenk/shared/urls';
import { fromNow, HOUR } from '../../db/time';
import { StaticFolder } from '../../front-door/static-folder';
import { dataPath, isHttps } from '../../runtime/current-config';
import { logError } from '../../runtime/log';
import type { SiteBuilds } from '../site-build/site-builds';
import { draftItem, type Draft } from './draft-item';

const LIFETIME_MS = HOUR;
const MOST_KEPT = 100;

/** The built previews of this process. Their folder is emptied at every start. */
export class Previews {
  /** Oldest first. */
  private readonly kept = new Map<string, StaticFolder>();

  constructor(private readonly builds: SiteBuilds) {}

  find(id: string): StaticFolder | undefined {
    return this.kept.get(id);
  }

  async create(draft: Draft): Promise<Preview> {
    const item = await draftItem(draft);
    const id = randomUUID();
    const dir = path.join(dataPath('previews'), id);
    const base = `${SERVER.preview}/${id}`;
    setTimeout(() => this.remove(id), LIFETIME_MS).unref();

    const outcome = await this.builds.buildPreview(dir, { item, base });
    if (!outcome.ok) throw new Refusal('preview_failed', { reason: outcome.reason });
    const folder = await StaticFolder.open(dir, isHttps());
    this.kept.set(id, folder);
    for (const old of [...this.kept.keys()].slice(0, -MOST_KEPT)) this.remove(old);
    return {
      urls: { tr: `${base}/tr`, en: folder.has(previewPage('en')) ? `${base}/en` : null },
      expiresAt: fromNow(LIFETIME_MS),
    };
  }

  private remove(id: string): void {
    this.kept.delete(id);
    rm(path.join(dataPath('previews'), id), { recursive: true, force: true }).catch(
      (error: unknown) => logError('an old preview stays on disk', error),
    );
  }
}
