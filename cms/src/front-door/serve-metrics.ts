import type { IncomingMessage, ServerResponse } from 'node:http';
import { dataHeaders } from '../http/security-headers';
import { config, isHttps } from '../runtime/current-config';
import { sameSecret } from '../runtime/secret';
import { registry, scrape } from '../upkeep/metrics';
import { sendText } from './plain-answers';

export async function serveMetrics(
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { metricsToken } = config();
  if (!metricsToken) return sendText(response, 404);
  const [, given = ''] = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '') ?? [];
  if (!sameSecret(given, metricsToken)) {
    response.setHeader('WWW-Authenticate', 'Bearer');
    return sendText(response, 401);
  }
  const text = await scrape();
  response
    .writeHead(200, { ...dataHeaders(isHttps()), 'Content-Type': registry.contentType })
    .end(text);
}
