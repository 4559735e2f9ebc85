import { rm } from 'node:fs/promises';
import { describeProblem, Refusal } from '@mihenk/shared/errors';
import { MEDIA_ENDINGS } from '@mihenk/shared/media-limits';
import type { Context, Next } from 'koa';
import { currentLanguage } from '../../runtime/request-context';
import { inspectFile } from '../../storage/inspect-file';

// These run inside Strapi's app, after it has parsed the body.

interface ParsedFile {
  filepath: string;
  originalFilename: string | null;
  size: number;
}

interface Parsed {
  body?: Record<string, unknown>;
  files?: Record<string, ParsedFile | ParsedFile[]>;
}

/** In Strapi's error format, which is the one that the panel shows. */
function refuse(http: Context, refusal: Refusal): void {
  const message = describeProblem(refusal, currentLanguage());
  http.status = refusal.status;
  http.body = {
    data: null,
    error: { status: refusal.status, name: 'ApplicationError', message, details: {} },
  };
}

export function uploadedFiles(http: Context): ParsedFile[] {
  return Object.values((http.request as Parsed).files ?? {}).flat();
}

/** Also removes the parsed files: Strapi does so only for one field, and never after an error. */
export async function checkUploads(http: Context, next: Next): Promise<void> {
  const files = uploadedFiles(http);
  try {
    for (const { filepath, originalFilename, size } of files) {
      await inspectFile({ path: filepath, name: originalFilename ?? '', size }, MEDIA_ENDINGS);
    }
    await next();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse(http, error);
  } finally {
    await Promise.all(files.map(({ filepath }) => rm(filepath, { force: true })));
  }
}

/** The panel's user is a mirror: it must never get a password, and its name comes from our account. */
export async function keepPanelUserMirrored(http: Context, next: Next): Promise<void> {
  if (http.method !== 'PUT' || http.path !== '/admin/users/me') return next();
  const request = http.request as Parsed;
  if (request.body?.password) return refuse(http, new Refusal('use_your_profile'));
  request.body = { preferedLanguage: request.body?.preferedLanguage };
  return next();
}
