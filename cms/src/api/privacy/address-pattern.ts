/** Finds an address in a text, in any letter case, but not as a part of a longer address. */
export function addressPattern(email: string): RegExp {
  const literal = email.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const sign = String.raw`[\p{L}\p{N}_+-]`;
  return new RegExp(String.raw`(?<!${sign}\.?)${literal}(?!\.?[\p{L}\p{N}]|-[\p{L}\p{N}])`, 'giu');
}

export function namesAddress(text: string, email: string): boolean {
  return addressPattern(email).test(text);
}
