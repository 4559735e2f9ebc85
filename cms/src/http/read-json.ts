import type { IncomingMessage } from 'node:http';
import { Refusal } from '@mihenk/shared/errors';

async function readBytes(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const tooLarge = (): Refusal => new Refusal('body_too_large', { max: maxBytes / 1024 });
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // The connection must outlive a refusal, or the client would never read it.
    for await (const chunk of request.iterator({
      destroyOnReturn: false,
    }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Refusal('malformed_body');
  }
  if (size > maxBytes) throw tooLarge();
  return Buffer.concat(chunks);
}

/** No body counts as an empty object, so a route whose fields are all optional needs none. */
export async function readJson(request: IncomingMessage, maxBytes: number): Promise<object> {
  const bytes = await readBytes(request, maxBytes);
  if (bytes.length === 0) return {};
  try {
    const value: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  } catch {
    // Refused below, like any other body that is not an object.
  }
  throw new Refusal('malformed_body');
}
