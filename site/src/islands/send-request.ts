import type { ErrorBody } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { SERVER } from '@mihenk/shared/urls';

type Answer = { reference: string } | Partial<ErrorBody>;

const TIMEOUT_MS = 30_000;

/** `crypto.randomUUID` is missing on a site that is served without TLS. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Never throws: where the server gave no readable answer, the answer is empty. */
export async function sendRequest(path: string, body: object, language: Language): Promise<Answer> {
  try {
    const response = await fetch(SERVER.api + path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'Accept-Language': language },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return (await response.json()) as Answer;
  } catch {
    return {};
  }
}
