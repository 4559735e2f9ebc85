import type { Encoding } from '@mihenk/shared/release';

const SMALLEST_FIRST: [Encoding, RegExp][] = [
  ['br', /(?:^|,) *br *(?:$|,|; *q=(?!0(?:\.0*)? *(?:$|,)))/i],
  ['gzip', /(?:^|,) *gzip *(?:$|,|; *q=(?!0(?:\.0*)? *(?:$|,)))/i],
];

/** The smallest stored twin that the client names with a weight above zero. */
export function acceptedEncoding(
  header: string | undefined,
  stored: readonly Encoding[],
): Encoding | undefined {
  if (header === undefined) return undefined;
  return SMALLEST_FIRST.find(
    ([encoding, pattern]) => stored.includes(encoding) && pattern.test(header),
  )?.[0];
}
