import { maxHeaderSize, STATUS_CODES, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { describeProblem, type ErrorBody, type Problem } from '@mihenk/shared/errors';
import { LANGUAGES } from '@mihenk/shared/language';
import { SECOND } from '../db/time';

const LINGER_MS = 2 * SECOND;

const STATUSES: Partial<Record<string, number>> = {
  HPE_HEADER_OVERFLOW: 431,
  HPE_CHUNK_EXTENSIONS_OVERFLOW: 413,
  ERR_HTTP_REQUEST_TIMEOUT: 408,
};

/** In both languages, since the header that would choose one was not read. */
function tooLong(): string {
  const problem: Problem = { code: 'head_too_large', params: { max: maxHeaderSize / 1024 } };
  const message = LANGUAGES.map((language) => describeProblem(problem, language)).join(' / ');
  return JSON.stringify({ error: { code: problem.code, message } } satisfies ErrorBody);
}

/**
 * Answers a request that could not be parsed. Node's own answer to one that is too long has no
 * reason, and is often lost: closing with bytes unread resets the connection.
 */
export function refuseUnreadable(
  error: NodeJS.ErrnoException,
  socket: Duplex & { _httpMessage?: ServerResponse | null },
): void {
  const status = STATUSES[error.code ?? ''] ?? 400;
  // The rest of a refused request fails in the same way.
  if (status === 431 && socket.writableEnded) return;
  if (!socket.writable || socket._httpMessage?.headersSent) return void socket.destroy();

  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n`;
  if (status !== 431) {
    socket.write(`${head}\r\n`);
    return void socket.destroy();
  }
  const body = tooLong();
  socket.end(
    `${head}Content-Type: application/json; charset=utf-8\r\n` +
      `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
  );
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}
