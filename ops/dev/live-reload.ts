import type { IncomingMessage, ServerResponse } from 'node:http';

const SCRIPT = '/_dev/reload.js';
const EVENTS = '/_dev/events';

export interface LiveReload {
  /** Answers the request if it is one of its own, and tells whether it was. */
  handle(request: IncomingMessage, response: ServerResponse): boolean;
  reloadBrowsers(): void;
}

/** A file rather than inline code, so that pages keep their content security policy. */
export function withReloadScript(html: string): string {
  return html.replace('</head>', `<script src="${SCRIPT}" defer></script></head>`);
}

export function createLiveReload(): LiveReload {
  const browsers = new Set<ServerResponse>();
  return {
    handle({ url }, response): boolean {
      if (url === SCRIPT) {
        response.writeHead(200, { 'content-type': 'text/javascript' });
        response.end(`new EventSource('${EVENTS}').onmessage = () => location.reload();`);
      } else if (url === EVENTS) {
        response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
        browsers.add(response.on('close', () => browsers.delete(response)));
      }
      return url === SCRIPT || url === EVENTS;
    },
    reloadBrowsers(): void {
      for (const browser of browsers) browser.write('data: reload\n\n');
    },
  };
}
