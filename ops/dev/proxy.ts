import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { withReloadScript } from './live-reload';

const RESTARTING =
  '<!doctype html><head><title>Mihenk</title></head><p>The server is starting. The terminal shows how far it is.';

async function relay(answer: IncomingMessage, response: ServerResponse): Promise<void> {
  const { statusCode = 502, headers } = answer;
  if (!headers['content-type']?.startsWith('text/html')) {
    response.writeHead(statusCode, headers).flushHeaders();
    return pipeline(answer, response);
  }
  const html = withReloadScript(await text(answer));
  delete headers['content-length'];
  response.writeHead(statusCode, headers).end(html);
}

/** Passes a request on to the server, and adds the reload script to the pages that come back. */
export function forward(request: IncomingMessage, response: ServerResponse, port: number): void {
  const headers = { ...request.headers, 'accept-encoding': 'identity' };
  const { method, url: path } = request;
  const upstream = http.request({ host: '127.0.0.1', port, method, path, headers, agent: false });
  upstream.on('response', (answer) => relay(answer, response).catch(() => response.destroy()));
  upstream.on('error', () => {
    if (response.headersSent) return void response.destroy();
    response.writeHead(503, { 'content-type': 'text/html' }).end(withReloadScript(RESTARTING));
  });
  response.on('close', () => upstream.destroy());
  request.pipe(upstream);
}
