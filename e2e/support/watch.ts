import type { BrowserContext } from '@playwright/test';

const OWN_HOSTS = ['127.0.0.1', 'localhost'];

function isThirdParty(url: URL): boolean {
  return /^(http|ws)s?:$/.test(url.protocol) && !OWN_HOSTS.includes(url.hostname);
}

/** Notes what must never happen on any page: an uncaught error, a breach of policy, a call out. */
export async function watchForProblems(context: BrowserContext, problems: string[]): Promise<void> {
  context.on('weberror', (event) => {
    problems.push(`Page error on ${event.page()?.url()}: ${event.error().stack}`);
  });
  context.on('console', (message) => {
    if (message.type() === 'error' && message.text().includes('Content Security Policy')) {
      problems.push(`Policy violation on ${message.page()?.url()}: ${message.text()}`);
    }
  });
  // A test that expects such a request answers it with `page.route`, which comes before this.
  await context.route(isThirdParty, (route) => {
    problems.push(`Third-party request: ${route.request().url()}`);
    return route.abort();
  });
}
