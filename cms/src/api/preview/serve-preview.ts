import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import { describeProblem, Refusal } from '@mihenk/shared/errors';
import { isLanguage } from '@mihenk/shared/language';
import { previewPage, RELEASE_FILES } from '@mihenk/shared/release';
import { loginPath, SERVER } from '@mihenk/shared/urls';
import type { Context, Next } from 'koa';
import { createGuardedApp } from '../../http/guarded-app';
import { dataHeaders, pageHeaders } from '../../http/security-headers';
import { isHttps } from '../../runtime/current-config';
import { currentLanguage } from '../../runtime/request-context';
import { authorize } from '../account/authorize';
import type { Previews } from './previews';

/** A program gets the usual error; a browser is sent to sign in, or shown a sentence. */
async function explainToBrowsers(http: Context, next: Next): Promise<void> {
  try {
    await next();
  } catch (error) {
    if (!(error instanceof Refusal) || !http.get('Accept').includes('text/html')) throw error;
    if (error.code === 'not_signed_in') return http.redirect(loginPath(http.url));
    http.status = error.status;
    http.type = 'text/plain';
    http.body = describeProblem(error, currentLanguage());
  }
}

async function openSavedDraft(http: Context, previews: Previews, id: string): Promise<void> {
  await authorize(http, 'content.manage');
  const { urls } = await previews.create({ id });
  http.redirect((http.query.language === 'en' && urls.en) || urls.tr);
}

/** Any member of staff may look, so that an editor can ask a manager's opinion. */
async function sendFile(
  http: Context,
  previews: Previews,
  id: string,
  name: string,
): Promise<void> {
  await authorize(http, 'admin.enter');
  const folder = await previews.find(id);
  const file = isLanguage(name) ? previewPage(name) : `/${name}`;
  if (!folder?.has(file)) throw new Refusal('preview_gone');
  http.set(pageHeaders(isHttps(), folder.manifest.scriptHashes));
  http.type = path.extname(file);
  http.body = await readFile(path.join(folder.dir, RELEASE_FILES, file));
}

/** Answers `/preview/{preview}/{language or picture}`, and `/preview/items/{id}` by building one. */
export function createPreviewApp(previews: Previews): RequestListener {
  return createGuardedApp()
    .use(explainToBrowsers)
    .use((http) => {
      http.set({ ...dataHeaders(isHttps()), 'X-Robots-Tag': 'noindex, nofollow' });
      const [first = '', ...rest] = http.path.slice(SERVER.preview.length + 1).split('/');
      return first === 'items'
        ? openSavedDraft(http, previews, rest.join('/'))
        : sendFile(http, previews, first, rest.join('/'));
    })
    .callback();
}
