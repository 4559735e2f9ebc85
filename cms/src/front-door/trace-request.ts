import { randomUUID } from 'node:crypto';
import { AsyncResource } from 'node:async_hooks';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { languageOfHeader } from '@mihenk/shared/language';
import { log } from '../runtime/log';
import { withinRequest } from '../runtime/request-context';

/** These store nothing, and the chat's come every few seconds. */
const READS_BY_POST = /^\/graphql$|^\/api\/chats?\/(.+\/)?(typing|pulse)$/;

/** Gives a request its id, and logs its end. The query string is left out: it may hold a token. */
export function traceRequest(
  handler: RequestListener,
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
): void {
  const requestId = randomUUID();
  const started = performance.now();
  response.setHeader('X-Request-Id', requestId);
  withinRequest(
    { requestId, language: languageOfHeader(request.headers['accept-language']) },
    () => {
      const logEnd = (): void => {
        const { method } = request;
        const status = response.statusCode;
        const isQuietRead =
          status < 400 && (method === 'GET' || method === 'HEAD' || READS_BY_POST.test(path));
        log(isQuietRead ? 'debug' : 'info', 'request', {
          method,
          path,
          status,
          ms: Math.round(performance.now() - started),
        });
      };
      response.once('close', AsyncResource.bind(logEnd));
      handler(request, response);
    },
  );
}
