import type { ErrorBody } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { SERVER } from '@mihenk/shared/urls';

type Answer<Body> = { body: Body } | Partial<ErrorBody>;

const TIMEOUT_MS = 30_000;

/** Without a body it reads. Never throws: where the server gave no readable answer, the answer is empty. */
export async function sendRequest<Body>(
  path: string,
  body: object | undefined,
  language: Language,
): Promise<Answer<Body>> {
  try {
    const response = await fetch(SERVER.api + path, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json', 'Accept-Language': language },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer: unknown = response.status === 204 ? undefined : await response.json();
    return response.ok ? { body: answer as Body } : { error: (answer as ErrorBody).error };
  } catch {
    return {};
  }
}
