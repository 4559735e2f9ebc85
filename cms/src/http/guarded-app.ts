import { Refusal } from '@mihenk/shared/errors';
import { languageOfHeader } from '@mihenk/shared/language';
import Koa, { type Context } from 'koa';
import { isConnectionLoss, isDatabaseAway } from '../db/outage';
import { log, logError } from '../runtime/log';
import { refuseForeignWrite } from './check-origin';

/** The last is PostgreSQL's. */
const DISK_FULL = ['ENOSPC', 'EDQUOT', 'EFBIG', 'SQLITE_FULL', '53100'];

export const RETRY_SECONDS = 5;

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  logError('request failed', error);
  if (isDatabaseAway() || isConnectionLoss(error)) return new Refusal('unavailable');
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return new Refusal(DISK_FULL.includes(code) ? 'disk_full' : 'internal');
}

function answerWith(http: Context, refusal: Refusal): void {
  if (http.res.writableEnded) return;
  if (http.headerSent) return void http.res.destroy();
  http.respond = true;
  http.status = refusal.status;
  http.body = refusal.toBody(languageOfHeader(http.get('Accept-Language')));
  http.set('Cache-Control', 'no-store');
  if (refusal.code === 'too_fast') http.set('Retry-After', String(refusal.params.seconds));
  if (refusal.code === 'unavailable') http.set('Retry-After', String(RETRY_SECONDS));
  // An unread body is discarded as it arrives, so that its sender gets to read the refusal.
  http.req.resume();
}

/** A Koa app that refuses foreign writes, and answers every failure in the one error format. */
export function createGuardedApp(): Koa {
  const app = new Koa();
  app.on('error', (error: Error) => log('debug', 'connection failed', { reason: error.message }));
  return app.use(async (http, next) => {
    try {
      refuseForeignWrite(http);
      await next();
    } catch (error) {
      answerWith(http, refusalFor(error));
    }
  });
}
