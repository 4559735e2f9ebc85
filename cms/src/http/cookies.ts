import type { Context } from 'koa';
import { isHttps } from '../runtime/current-config';

/** Over TLS the prefix keeps a sibling subdomain from planting the cookie. */
function fullName(name: string): string {
  return `${isHttps() ? '__Host-' : ''}mihenk_${name}`;
}

export function readCookie(http: Context, name: string): string | undefined {
  return http.cookies.get(fullName(name)) || undefined;
}

/** `Secure` follows `PUBLIC_URL`, since behind a proxy the connection itself is plain. */
export function writeCookie(http: Context, name: string, value: string, lifeMs: number): void {
  const attributes = `Path=/; Max-Age=${Math.floor(lifeMs / 1000)}; HttpOnly; SameSite=Lax${isHttps() ? '; Secure' : ''}`;
  http.append('Set-Cookie', `${fullName(name)}=${value}; ${attributes}`);
}

export function clearCookie(http: Context, name: string): void {
  writeCookie(http, name, '', 0);
}
