import type { BrowserContext, Page, Route } from '@playwright/test';

const OWN_HOSTS = ['127.0.0.1', 'localhost'];

/** Chromium's flags for reaching nobody else. Intercepting requests would switch its cache off. */
export const OWN_HOSTS_ONLY = [
  '--no-proxy-server',
  `--host-resolver-rules=MAP * ~NOTFOUND, ${OWN_HOSTS.map((host) => `EXCLUDE ${host}`).join(', ')}`,
];

const standIns = new WeakMap<BrowserContext, string>();

function isThirdParty(url: URL): boolean {
  return /^(http|ws)s?:$/.test(url.protocol) && !OWN_HOSTS.includes(url.hostname);
}

/** Answers in place of the one third party that a test expects its page to call. */
export async function standInFor(
  page: Page,
  origin: string,
  answer: (route: Route) => Promise<void>,
): Promise<void> {
  standIns.set(page.context(), origin);
  await page.route(`${origin}/**`, answer);
}

/** Notes what must never happen on any page: an uncaught error, a breach of policy, a call out. */
export function watchForProblems(context: BrowserContext, problems: string[]): void {
  context.on('weberror', (event) => {
    problems.push(`Page error on ${event.page()?.url()}: ${event.error().stack}`);
  });
  context.on('console', (message) => {
    if (message.type() === 'error' && message.text().includes('Content Security Policy')) {
      problems.push(`Policy violation on ${message.page()?.url()}: ${message.text()}`);
    }
  });
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (isThirdParty(url) && url.origin !== standIns.get(context))
      problems.push(`Third-party request: ${url.href}`);
  });
}
