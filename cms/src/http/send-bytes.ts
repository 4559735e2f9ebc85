import { once } from 'node:events';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** Both ends included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** A file to answer with, wherever it is stored. */
export interface Bytes {
  size: number;
  etag: string;
  headers: OutgoingHttpHeaders;
  open: (range?: ByteRange) => Promise<Readable>;
}

/** Bytes that are made as they are sent, and so have no size, ETag or ranges. */
export interface Stream {
  headers: OutgoingHttpHeaders;
  open: () => Readable;
}

/** One range is honoured. For anything else the whole file is a correct answer. */
export function parseRange(
  header: string | undefined,
  size: number,
): ByteRange | 'unsatisfiable' | undefined {
  const [, from = '', to = ''] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if ((!from && !to) || (from && to && Number(to) < Number(from))) return undefined;
  const start = from ? Number(from) : Math.max(0, size - Number(to));
  const end = from && to ? Math.min(Number(to), size - 1) : size - 1;
  return start < size ? { start, end } : 'unsatisfiable';
}

export function isFresh(request: IncomingMessage, etag: string): boolean {
  return request.headers['if-none-match']?.includes(etag) ?? false;
}

export async function sendBytes(
  request: IncomingMessage,
  response: ServerResponse,
  bytes: Bytes,
): Promise<void> {
  const { size, etag } = bytes;
  const headers = { ...bytes.headers, ETag: etag, 'Accept-Ranges': 'bytes' };
  if (isFresh(request, etag)) return void response.writeHead(304, headers).end();

  const isSameFile = (request.headers['if-range'] ?? etag) === etag;
  const range = isSameFile ? parseRange(request.headers.range, size) : undefined;
  if (range === 'unsatisfiable')
    return void response.writeHead(416, { 'Content-Range': `bytes */${size}` }).end();

  // Opened before the status is sent, so that a file that cannot be read is still a clean error.
  const body = request.method === 'HEAD' ? undefined : await bytes.open(range);
  if (range) {
    response.writeHead(206, {
      ...headers,
      'Content-Length': range.end - range.start + 1,
      'Content-Range': `bytes ${range.start}-${range.end}/${size}`,
    });
  } else {
    response.writeHead(200, { ...headers, 'Content-Length': size });
  }
  await sendBody(response, body);
}

export async function sendStream(
  request: IncomingMessage,
  response: ServerResponse,
  { headers, open }: Stream,
): Promise<void> {
  const body = request.method === 'HEAD' ? undefined : open();
  // The status waits for the first bytes, so that storage that is away is still a clean error.
  if (body) await Promise.race([once(body, 'readable'), once(body, 'close')]);
  await sendBody(response.writeHead(200, headers), body);
}

async function sendBody(response: ServerResponse, body: Readable | undefined): Promise<void> {
  if (!body) return void response.end();
  await pipeline(body, response).catch((error: NodeJS.ErrnoException) => {
    // `pipeline` leaves it open if the reader had gone before it began.
    body.destroy();
    // A reader who leaves halfway is no fault.
    if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE' && error.code !== 'ERR_STREAM_UNABLE_TO_PIPE')
      throw error;
  });
}
