import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { Refusal } from '@mihenk/shared/errors';
import { languageOfHeader } from '@mihenk/shared/language';
import { isDatabaseAway, outageEvents } from '../db/outage';
import { RETRY_SECONDS } from '../http/guarded-app';
import { dataHeaders } from '../http/security-headers';
import { isHttps } from '../runtime/current-config';

function sendUnavailable(request: IncomingMessage, response: ServerResponse): void {
  if (response.headersSent) return;
  const refusal = new Refusal('unavailable');
  const body = refusal.toBody(languageOfHeader(request.headers['accept-language']));
  response
    .writeHead(refusal.status, {
      ...dataHeaders(isHttps()),
      'Content-Type': 'application/json; charset=utf-8',
      'Retry-After': String(RETRY_SECONDS),
    })
    .end(JSON.stringify(body));
}

/** For all that needs the database. */
export function closedInOutage(handler: RequestListener): RequestListener {
  return (request, response) =>
    isDatabaseAway() ? sendUnavailable(request, response) : handler(request, response);
}

/** For Strapi, which would answer the requests that an outage catches with an error of its own. */
export function overtakenByOutage(handler: RequestListener): RequestListener {
  return (request, response) => {
    const refuse = (): void => sendUnavailable(request, response);
    outageEvents.once('began', refuse);
    response.once('close', () => outageEvents.off('began', refuse));
    handler(request, response);
  };
}
