import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { isUnder, SERVER } from '@mihenk/shared/urls';
import { Counter, Histogram, type Registry } from 'prom-client';

// Every label comes from a fixed set, whatever paths and methods callers make up.

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];
const FOLDERS = [SERVER.api, SERVER.cms, SERVER.preview, SERVER.uploads];
const PATHS: readonly string[] = [SERVER.graphql, SERVER.health, SERVER.ready, SERVER.metrics];
const STATIC = 'static';
/** As nginx calls a request whose sender left before the answer. */
const ABANDONED = 499;

/** Answers since the last scrape, by status. Plain numbers, since the lane counts its microseconds. */
export const fastLaneAnswers = { 200: 0, 304: 0 };

const patterns = new WeakMap<ServerResponse, string>();

/** For the router, which alone knows the pattern that a path matched. */
export function nameRoute(response: ServerResponse, pattern: string): void {
  patterns.set(response, pattern);
}

function areaOf({ url = '/' }: IncomingMessage): string {
  const [path = ''] = url.split('?', 1);
  const folder = FOLDERS.find((each) => isUnder(path, each));
  if (folder) return `${folder}/*`;
  return PATHS.includes(path) ? path : STATIC;
}

/** Gives the same listener, with its requests counted. */
export function measureRequests(registry: Registry, listener: RequestListener): RequestListener {
  const requests = new Counter({
    name: 'mihenk_http_requests_total',
    help: 'Requests, by route pattern. The site and the SPA are the route "static".',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
    collect(): void {
      for (const status of [200, 304] as const) {
        this.inc({ method: 'GET', route: STATIC, status }, fastLaneAnswers[status]);
        fastLaneAnswers[status] = 0;
      }
    },
  });
  const durations = new Histogram({
    name: 'mihenk_http_request_duration_seconds',
    help: 'Time until the last byte of the answer. Static files and event streams are left out.',
    labelNames: ['method', 'route'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
    registers: [registry],
  });

  return (request, response) => {
    const began = performance.now();
    // Now, since the panel's gate rewrites the address.
    const area = areaOf(request);
    const method = METHODS.find((each) => each === request.method) ?? 'other';
    response.once('close', () => {
      const route = patterns.get(response) ?? area;
      const status = response.headersSent ? response.statusCode : ABANDONED;
      requests.inc({ method, route, status });
      if (route !== STATIC && !route.endsWith('/events'))
        durations.observe({ method, route }, (performance.now() - began) / 1000);
    });
    listener(request, response);
  };
}
