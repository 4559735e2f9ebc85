const TAKEN_OUT = '[…]';

/** Finds an address in a text, in any letter case, but not as a part of a longer address. */
function addressPattern(email: string): RegExp {
  // The `i` flag does not know the capital of a Turkish keyboard.
  const literal = email.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll('i', '[iİ]');
  const sign = String.raw`[\p{L}\p{N}_+-]`;
  return new RegExp(String.raw`(?<!${sign}\.?)${literal}(?!\.?[\p{L}\p{N}]|-[\p{L}\p{N}])`, 'giu');
}

export function namesAddress(text: string, email: string): boolean {
  return addressPattern(email).test(text);
}

export function withoutAddress(text: string, email: string): string {
  return text.replace(addressPattern(email), TAKEN_OUT);
}
