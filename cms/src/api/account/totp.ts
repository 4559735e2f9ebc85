import { Secret, TOTP } from 'otpauth';

const STEP_MS = 30_000;

export function newTotpSecret(): string {
  return new Secret({ size: 20 }).base32;
}

export function totpUri(base32: string, issuer: string, email: string): string {
  // Authenticator apps split the label at its first colon.
  return new TOTP({ secret: base32, issuer: issuer.replaceAll(':', ' '), label: email }).toString();
}

/**
 * The time step that a code belongs to, if it is right and later than the last one accepted.
 * One step either way allows for a slow hand or a clock that drifts.
 */
export function acceptedStep(
  base32: string,
  code: string,
  lastStep: number | null,
  at = Date.now(),
): number | undefined {
  if (!/^\d{6}$/.test(code)) return undefined;
  const drift = new TOTP({ secret: base32 }).validate({ token: code, timestamp: at, window: 1 });
  const step = drift === null ? undefined : Math.floor(at / STEP_MS) + drift;
  return step !== undefined && step > (lastStep ?? -1) ? step : undefined;
}
