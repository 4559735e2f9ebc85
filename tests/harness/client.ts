import type { Credentials } from './product';

export interface Answer<Body = unknown> {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, else text. */
  body: Body;
  bytes: Buffer;
}

export interface RequestOptions {
  headers?: Record<string, string>;
}

type Read = <Body = unknown>(path: string, options?: RequestOptions) => Promise<Answer<Body>>;

/** A string, bytes or a form is sent as it is, and anything else as JSON. */
type Write = <Body = unknown>(
  path: string,
  body?: unknown,
  options?: RequestOptions,
) => Promise<Answer<Body>>;

export interface Client {
  url: string;
  /** By name. Every cookie is sent to every path. */
  cookies: Map<string, string>;
  get: Read;
  head: Read;
  post: Write;
  patch: Write;
  put: Write;
  delete: Write;
}

function keepCookies(cookies: Map<string, string>, headers: Headers): void {
  for (const line of headers.getSetCookie()) {
    const [, name = '', value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
    const expires = Date.parse(/;\s*expires=([^;]+)/i.exec(line)?.[1] ?? '');
    if (!value || /;\s*max-age=(0|-)/i.test(line) || expires <= Date.now()) cookies.delete(name);
    else cookies.set(name, value);
  }
}

function isSentAsIs(
  body: unknown,
): body is string | FormData | Uint8Array<ArrayBuffer> | undefined {
  return (
    body === undefined ||
    typeof body === 'string' ||
    body instanceof FormData ||
    body instanceof Uint8Array
  );
}

/** One visitor, with a cookie jar. Redirects are not followed. */
export function createClient(url: string, defaults: RequestOptions = {}): Client {
  const cookies = new Map<string, string>();

  async function send<Body>(
    method: string,
    path: string,
    body: unknown,
    options: RequestOptions = {},
  ): Promise<Answer<Body>> {
    const headers = new Headers();
    if (cookies.size > 0) {
      headers.set('cookie', [...cookies].map((pair) => pair.join('=')).join('; '));
    }
    if (!isSentAsIs(body)) headers.set('content-type', 'application/json');
    for (const [name, value] of Object.entries({ ...defaults.headers, ...options.headers })) {
      headers.set(name, value);
    }
    const response = await fetch(path.startsWith('/') ? url + path : path, {
      method,
      headers,
      body: isSentAsIs(body) ? body : JSON.stringify(body),
      redirect: 'manual',
    });
    keepCookies(cookies, response.headers);
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = bytes.length > 0 && /json/.test(response.headers.get('content-type') ?? '');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(bytes.toString()) : (bytes.toString() as Body),
      bytes,
    };
  }

  return {
    url,
    cookies,
    get: (path, options) => send('GET', path, undefined, options),
    head: (path, options) => send('HEAD', path, undefined, options),
    post: (path, body, options) => send('POST', path, body, options),
    patch: (path, body, options) => send('PATCH', path, body, options),
    put: (path, body, options) => send('PUT', path, body, options),
    delete: (path, body, options) => send('DELETE', path, body, options),
  };
}

/** For the steps that prepare a test: gives the body, or fails with the server's reason. */
export async function bodyOf<Body>(request: Promise<Answer<Body>>): Promise<Body> {
  const { status, body, bytes } = await request;
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${bytes.toString()}`);
  return body;
}

export async function signIn(url: string, { email, password }: Credentials): Promise<Client> {
  const client = createClient(url);
  await bodyOf(client.post('/api/auth/login', { email, password }));
  return client;
}

export interface Upload {
  name: string;
  bytes: Uint8Array | string;
  type?: string;
}

/** A multipart body, with its parts in the order given. */
export function multipart(parts: Record<string, string | Upload | undefined>): FormData {
  const form = new FormData();
  for (const [field, part] of Object.entries(parts)) {
    if (typeof part === 'string') form.append(field, part);
    else if (part)
      form.append(field, new Blob([Buffer.from(part.bytes)], { type: part.type }), part.name);
  }
  return form;
}
