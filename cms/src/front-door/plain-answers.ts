import { STATUS_CODES, type ServerResponse } from 'node:http';
import { dataHeaders } from '../http/security-headers';
import { isHttps } from '../runtime/current-config';

export function sendText(
  response: ServerResponse,
  status: number,
  text = STATUS_CODES[status] ?? '',
): void {
  response
    .writeHead(status, { ...dataHeaders(isHttps()), 'Content-Type': 'text/plain; charset=utf-8' })
    .end(`${text}\n`);
}

/** Not for the browser to keep: an editor may give the old slug back. */
export function sendMoved(response: ServerResponse, location: string): void {
  response.writeHead(301, { Location: location, 'Cache-Control': 'no-cache' }).end();
}
