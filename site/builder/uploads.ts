const TIMEOUT_MS = 30_000;

/** The image is there but cannot be had just now, so the build fails and is tried again. */
class Unavailable extends Error {
  constructor(url: string, reason: unknown) {
    super(`The image ${url} cannot be read from the storage: ${String(reason)}`);
  }
}

function unavailable(url: string): (error: unknown) => never {
  return (error) => {
    throw new Unavailable(url, error);
  };
}

async function request(cmsOrigin: string, url: string, method: 'GET' | 'HEAD'): Promise<Response> {
  const response = await fetch(cmsOrigin + url, {
    method,
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unavailable(url));
  if (response.ok) return response;
  await response.body?.cancel();
  const reason = `status ${response.status}`;
  throw response.status >= 500 ? new Unavailable(url, reason) : new Error(reason);
}

/** The media library can replace a file and keep its address. */
export async function versionOf(cmsOrigin: string, url: string): Promise<string> {
  const { headers } = await request(cmsOrigin, url, 'HEAD');
  return ['etag', 'last-modified', 'content-length'].map((name) => headers.get(name)).join();
}

export async function download(cmsOrigin: string, url: string): Promise<Buffer> {
  const response = await request(cmsOrigin, url, 'GET');
  return Buffer.from(await response.arrayBuffer().catch(unavailable(url)));
}

/** For `catch`: an image that is missing or broken is left out, and any other failure stays one. */
export function leaveOut(url: string): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof Unavailable) throw error;
    console.warn(`The image ${url} is left out of the site: ${String(error)}`);
  };
}
