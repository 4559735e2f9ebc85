import { DESCRIPTORS, isList, uidOf } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { say } from '@mihenk/shared/language';
import { ERRORS } from '@mihenk/shared/errors';
import type { Context, Next } from 'koa';
import { currentLanguage } from '../../../runtime/request-context';
import { dataOfRow } from '../store/values';
import { findStored, latestUpdate, type Data, type StoredRecord } from '../store/rows';
import { changeContent } from './content-change';

const CONTENT_PATH = /^\/content-manager\/(?:collection|single)-types\/([^/]+)(?:\/([a-z0-9]+))?/;

async function findRecord(
  descriptor: Descriptor,
  documentId: string | undefined,
): Promise<StoredRecord | undefined> {
  if (isList(descriptor) && !documentId) return undefined;
  const [stored] = await findStored(descriptor, isList(descriptor) ? { documentId } : {});
  return stored;
}

function updatedAtOf(stored: StoredRecord | undefined): string {
  return latestUpdate([stored?.edited, stored?.live]);
}

/** Gives the form the `updatedAt` of the whole record, which its next save carries. */
function stamp(http: Context, stored: StoredRecord | undefined): void {
  const meta = (http.body as { meta?: Data } | undefined)?.meta;
  if (meta && stored) meta.updatedAt = updatedAtOf(stored);
}

/** Only after a `ValidationError` does the panel's form know that it is still unsaved. */
function refuseStaleForm(http: Context, descriptor: Descriptor, stored: StoredRecord): void {
  const { tr, en } = stored.edited;
  const own = http.query.locale === 'en' ? en : tr;
  const shared = Object.keys(dataOfRow(descriptor, tr, 'shared')).map((name) => [name, tr[name]]);
  const message = say(ERRORS.stale, currentLanguage());
  const details = {
    errors: [{ name: 'ValidationError', path: ['updatedAt'], message }],
    conflict: { updatedAt: updatedAtOf(stored), values: { ...own, ...Object.fromEntries(shared) } },
  };
  http.status = 409;
  http.body = { data: null, error: { status: 409, name: 'ValidationError', message, details } };
}

/**
 * Makes each request of the panel's content manager one change, so that it gets one entry in the
 * history, and refuses a save that is based on an older state of the record.
 */
export async function guardPanelSaves(http: Context, next: Next): Promise<void> {
  const [, uid, id] = CONTENT_PATH.exec(http.path.replaceAll('%3A', ':')) ?? [];
  const descriptor = DESCRIPTORS.find((each) => uidOf(each) === uid);
  if (!descriptor) return next();

  if (http.method === 'GET' || http.method === 'HEAD') {
    // Read first: a stamp that is too old gives a needless conflict, one too new would hide one.
    const stored = await findRecord(descriptor, id);
    await next();
    return stamp(http, stored);
  }

  const { body } = http.request as { body?: Data };
  const basedOn = body?.updatedAt;
  delete body?.updatedAt;
  await changeContent(async (change) => {
    change.source = 'panel';
    const stored = typeof basedOn === 'string' && (await findRecord(descriptor, id));
    if (stored && basedOn !== updatedAtOf(stored)) return refuseStaleForm(http, descriptor, stored);
    await next();
    stamp(http, await findRecord(descriptor, id));
  });
}
