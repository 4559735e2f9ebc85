import type { IncomingMessage, ServerResponse } from 'node:http';
import { lookup } from 'mime-types';
import { uploadHeaders } from '../http/security-headers';
import { sendBytes } from '../http/send-bytes';
import { isHttps } from '../runtime/current-config';
import { log } from '../runtime/log';
import { PLAIN_NAME } from '../storage/file-store';
import { StorageFailure } from '../storage/storage-failure';
import { mediaStore } from '../storage/stores';
import { sendText } from './plain-answers';

/** Anything else could be loaded as a script or a style sheet by one of our own pages. */
const SHOWN_TYPES = /^(image\/|video\/|application\/(pdf|mp4|msword|vnd\.openxmlformats))/;

async function send(
  request: IncomingMessage,
  response: ServerResponse,
  name: string,
): Promise<void> {
  const store = mediaStore();
  const found = PLAIN_NAME.test(name) ? await store.find(name) : undefined;
  if (!found) return sendText(response, 404);

  const named = lookup(name) || '';
  return sendBytes(request, response, {
    size: found.size,
    etag: `"${found.version}"`,
    // A replaced file keeps its address, so the browser must ask each time.
    headers: {
      ...uploadHeaders(isHttps(), SHOWN_TYPES.test(named) ? named : 'application/octet-stream'),
      'Cache-Control': 'no-cache',
    },
    open: (range) => store.read(name, range, found.version),
  });
}

export async function serveMedia(
  request: IncomingMessage,
  response: ServerResponse,
  name: string,
): Promise<void> {
  try {
    await send(request, response, name).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT' || response.headersSent) throw error;
      // It was replaced or deleted between being found and being opened.
      return send(request, response, name);
    });
  } catch (error) {
    if (!(error instanceof StorageFailure) || response.headersSent) throw error;
    log('error', 'storage failed', { reason: error.message });
    sendText(response, 503);
  }
}
