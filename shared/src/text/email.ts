const MAX_EMAIL_LENGTH = 254;

// Excludes whatever has a meaning in a mail header, so one address is always one recipient.
const PART = String.raw`[^\s\p{C}@<>()[\]\\,;:".]+`;
const ADDRESS = new RegExp(String.raw`^${PART}(?:\.${PART})*@${PART}(?:\.${PART})+$`, 'u');

/** A Turkish keyboard capitalises `i` as `İ`, which plain lower-casing turns into two characters. */
export function normalizeEmail(typed: string): string {
  return typed.normalize('NFC').trim().replaceAll('İ', 'i').toLowerCase();
}

export function isEmail(address: string): boolean {
  return address.length <= MAX_EMAIL_LENGTH && ADDRESS.test(address);
}
