import type { Context } from 'koa';
import { DAY, HOUR, MINUTE } from '../../db/time';
import { readCookie, writeCookie } from '../../http/cookies';
import { AddressLimit, Limit } from '../../http/rate-limit';
import { randomToken, sameSecret, sign } from '../../runtime/secret';
import type { Throttle } from './hashing';

const DEVICE_COOKIE = 'device';

const failuresFromAddress = new AddressLimit(50, 15 * MINUTE, 'failures from address');
const failuresOnAccount = new Limit(10, 15 * MINUTE, 'failures on account');

export const signInsFromAddress = new AddressLimit(120, MINUTE, 'sign ins from address');
export const registrationsFromAddress = new AddressLimit(30, HOUR, 'registrations from address');
export const resetsFromAddress = new AddressLimit(20, HOUR, 'resets from address');
export const linkUsesFromAddress = new AddressLimit(60, 15 * MINUTE, 'link uses from address');
export const resetMailsToAccount = new Limit(5, HOUR, 'reset mails to account');
export const invitationsByLead = new Limit(30, DAY, 'invitations by lead');

/** Marks this browser as one that has proved itself for this account. */
export function trustDevice(http: Context, email: string): void {
  const device = randomToken();
  writeCookie(http, DEVICE_COOKIE, `${device}.${sign('device', `${device} ${email}`)}`, 365 * DAY);
}

function trustedDevice(http: Context, email: string): string | undefined {
  const [device = '', signature = ''] = readCookie(http, DEVICE_COOKIE)?.split('.') ?? [];
  return sameSecret(signature, sign('device', `${device} ${email}`)) ? device : undefined;
}

function throttle(subject: string, address: string): Throttle {
  return {
    async check(): Promise<void> {
      await failuresFromAddress.check(address);
      await failuresOnAccount.check(subject);
    },
    async countFailure(): Promise<void> {
      await failuresFromAddress.count(address);
      await failuresOnAccount.count(subject);
    },
  };
}

/**
 * All strangers share one allowance for an account, wherever they come from, and each trusted
 * browser has its own. So guessing is slow, and yet cannot lock the owner out.
 */
export function signInThrottle(http: Context, email: string, address: string): Throttle {
  return throttle(`sign-in ${email} ${trustedDevice(http, email) ?? ''}`, address);
}

/** For a password or a code asked of someone who is already past the sign-in form. */
export function proofThrottle(
  kind: 'password' | 'code',
  accountId: string,
  address: string,
): Throttle {
  return throttle(`${kind} ${accountId}`, address);
}
