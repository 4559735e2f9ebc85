import { createHmac } from 'node:crypto';
import { unescape } from 'node:querystring';
import { SECOND } from '../../db/time';
import { reasonOf } from '../../runtime/log';

export const TIME_LIMIT_MS = 30 * SECOND;

/** Gives why it failed, or null. The address may hold a token, so no reason repeats it. */
export async function postSigned(
  { url, secret }: { url: string; secret: string },
  payload: object,
  stop: AbortSignal,
): Promise<string | null> {
  const body = JSON.stringify(payload);
  const timestamp = String(Math.floor(Date.now() / SECOND));
  const signature = createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex');
  const headers = new Headers({
    'Content-Type': 'application/json',
    'User-Agent': 'Mihenk',
    'X-Mihenk-Timestamp': timestamp,
    'X-Mihenk-Signature': `sha256=${signature}`,
  });
  // `fetch` refuses an address with a password in it.
  const address = new URL(url);
  if (address.username || address.password) {
    const login = unescape(`${address.username}:${address.password}`);
    headers.set('Authorization', `Basic ${Buffer.from(login).toString('base64')}`);
    address.username = address.password = '';
  }

  const silence = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    const signal = AbortSignal.any([stop, silence]);
    const answer = await fetch(address, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal,
    });
    await answer.body?.cancel();
    if (answer.ok) return null;
    const remark = answer.status < 400 ? ', and redirects are not followed' : '';
    return `REDEPLOY_URL answered ${answer.status}${remark}`;
  } catch (error) {
    if (stop.aborted) return 'The server was stopped before REDEPLOY_URL answered';
    if (silence.aborted)
      return `REDEPLOY_URL gave no answer within ${TIME_LIMIT_MS / SECOND} seconds`;
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return `REDEPLOY_URL cannot be reached: ${reasonOf(cause) || cause.code}`;
  }
}
