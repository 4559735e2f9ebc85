import { once } from 'node:events';
import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';

export interface RawAnswer {
  status: number | undefined;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
}

/** Unlike `fetch`, this adds no headers and leaves a compressed answer as it came. */
export async function rawGet(url: string, options: http.RequestOptions = {}): Promise<RawAnswer> {
  const [response] = (await once(http.get(url, options), 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, bytes: await buffer(response) };
}
