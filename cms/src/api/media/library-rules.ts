import { randomBytes } from 'node:crypto';
import type { AuditAction } from '@mihenk/shared/audit-actions';
import { slugify } from '@mihenk/shared/text/slug';
import type { Context, Next } from 'koa';
import { rowNumber } from '../../db/row-number';
import { recordAudit } from '../audit/record-audit';
import { changeContent } from '../content/rules/content-change';
import { forPanel } from '../content/rules/panel-error';
import { FILE_UID } from '../content/store/rows';
import { findFiles, uploadPlugin, type FileRow } from './files';
import { deleteFile } from './operations/remove-media';
import { refuseUsed } from './uses';

// What holds for the media library, whichever editor uses it.

function auditing(action: AuditAction): (event: { result?: FileRow | null }) => Promise<void> {
  return async ({ result }) => {
    if (result) await recordAudit(action, String(result.id), { title: result.name });
  };
}

export function adoptMediaLibrary(): void {
  strapi.db.lifecycles.subscribe({
    models: [FILE_UID],
    afterCreate: auditing('media.uploaded'),
    afterUpdate: auditing('media.updated'),
    afterDelete: auditing('media.deleted'),
  });
  uploadPlugin().service('upload').remove = deleteFile;
  // Strapi would spell `Ölçüm` as `Oelcuem`.
  uploadPlugin().service('image-manipulation').generateFileName = (name): string =>
    `${slugify(name) || 'file'}-${randomBytes(5).toString('hex')}`.replaceAll('-', '_');
}

async function filesChosen(body: unknown): Promise<FileRow[]> {
  const { fileIds, folderIds } = (body ?? {}) as Record<string, unknown>;
  const numbers = (ids: unknown): number[] => [ids].flat().map(rowNumber);
  const folders: { path: string }[] = await strapi.db
    .query('plugin::upload.folder')
    .findMany({ where: { id: numbers(folderIds) } });
  const inFolders = folders.flatMap(({ path }) => [
    { folderPath: path },
    { folderPath: { $startsWith: `${path}/` } },
  ]);
  return findFiles({ $or: [{ id: numbers(fileIds) }, ...inFolders] });
}

/** The panel's answer has no room for a part, so one file in use keeps its whole selection. */
export async function keepUsedMedia(http: Context, next: Next): Promise<void> {
  const call = `${http.method} ${http.path}`;
  const [, id] = /^DELETE \/upload\/files\/(\d+)$/.exec(call) ?? [];
  if (!id && call !== 'POST /upload/actions/bulk-delete') return next();
  const chosen = id ? { fileIds: [Number(id)] } : (http.request as { body?: unknown }).body;
  try {
    await changeContent(async () => {
      await refuseUsed(await filesChosen(chosen));
      await next();
    });
  } catch (error) {
    throw forPanel(error);
  }
}
