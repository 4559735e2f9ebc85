import { PAGES } from './urls';

/** No letter that could be taken for another, since people copy the code from paper. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 20;

/** The stored form of a code as it was typed, or pasted from a PDF. */
export function plainCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}−]/gu, '')
    .toUpperCase();
}

/** In fours, for reading aloud and for print. */
export function groupedCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}

export function verificationPath(code: string): string {
  return `${PAGES.verify}?code=${code}`;
}
