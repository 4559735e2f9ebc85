import { rm } from 'node:fs/promises';
import { describeProblem } from '@mihenk/shared/errors';
import { DEFAULT_LANGUAGE } from '@mihenk/shared/language';
import type { Context, Next } from 'koa';
import { currentRequest } from '../../runtime/request-context';

// These run inside Strapi's app, after it has parsed the body.

interface Parsed {
  body?: Record<string, unknown>;
  files?: Record<string, { filepath: string } | { filepath: string }[]>;
}

/** Strapi removes only the files of one field, and none after an error. */
export async function removeParsedFiles(http: Context, next: Next): Promise<void> {
  const files = Object.values((http.request as Parsed).files ?? {}).flat();
  try {
    await next();
  } finally {
    await Promise.all(files.map(({ filepath }) => rm(filepath, { force: true })));
  }
}

/** The panel's user is a mirror: it must never get a password, and its name comes from our account. */
export async function keepPanelUserMirrored(http: Context, next: Next): Promise<void> {
  if (http.method !== 'PUT' || http.path !== '/admin/users/me') return next();
  const request = http.request as Parsed;
  if (request.body?.password) {
    const message = describeProblem(
      { code: 'use_your_profile' },
      currentRequest()?.language ?? DEFAULT_LANGUAGE,
    );
    http.status = 403;
    http.body = {
      data: null,
      error: { status: 403, name: 'ForbiddenError', message, details: {} },
    };
    return;
  }
  request.body = { preferedLanguage: request.body?.preferedLanguage };
  return next();
}
