import { Refusal } from '@mihenk/shared/errors';
import type { Context } from 'koa';
import { localOrigin } from '../runtime/config';
import { config } from '../runtime/current-config';

function canonical(origin: string): string {
  return origin.replace(/\/\/(localhost|\[::1\])(?=:|$)/, '//127.0.0.1');
}

/** Browsers name the sending page's origin on every write; programs send none, and pass. */
export function refuseForeignWrite(http: Context): void {
  const origin = canonical(http.get('Origin'));
  if (!origin || http.method === 'GET' || http.method === 'HEAD') return;
  const { publicUrl } = config();
  if (origin === canonical(publicUrl)) return;
  const isDirect =
    origin === canonical(localOrigin(config())) &&
    origin === canonical(`http://${http.get('Host')}`);
  if (!isDirect) throw new Refusal('foreign_origin', { url: publicUrl });
}
