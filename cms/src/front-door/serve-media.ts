import { open, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { lookup } from 'mime-types';
import { uploadHeaders } from '../http/security-headers';
import { sendBytes } from '../http/send-bytes';
import { dataPath, isHttps } from '../runtime/current-config';
import { sendText } from './plain-answers';

const PLAIN_NAME = /^[^./\\\0][^/\\\0]*$/;

/** Anything else could be loaded as a script or a style sheet by one of our own pages. */
const SHOWN_TYPES = /^(image\/|video\/|application\/(pdf|mp4|msword|vnd\.openxmlformats))/;

export async function serveMedia(
  request: IncomingMessage,
  response: ServerResponse,
  name: string,
): Promise<void> {
  const file = path.join(dataPath('media'), name);
  const found = PLAIN_NAME.test(name) ? await stat(file).catch(() => undefined) : undefined;
  if (!found?.isFile()) return sendText(response, 404);

  const named = lookup(name) || '';
  return sendBytes(request, response, {
    size: found.size,
    etag: `"${found.size}-${Math.round(found.mtimeMs)}"`,
    // A replaced file keeps its address, so the browser must ask each time.
    headers: {
      ...uploadHeaders(isHttps(), SHOWN_TYPES.test(named) ? named : 'application/octet-stream'),
      'Cache-Control': 'no-cache',
    },
    open: async (range) => (await open(file)).createReadStream(range),
  });
}
