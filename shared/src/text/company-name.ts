import { fold } from './fold';

/** Legal forms and their usual company, which half of all Turkish firms have in their names. */
const COMMON = new Set(
  'as anonim ltd limited sti sirketi san sanayi sanayii tic ticaret ve inc co llc gmbh and the'.split(
    ' ',
  ),
);

function tellingWords(name: string): string[] {
  const words = fold(name).split(/[^\p{L}\p{N}]+/u);
  return [...new Set(words)].filter((word) => word.length > 1 && !COMMON.has(word));
}

/** From 0 to 1. Above 0 when the names begin alike, or share more than half their telling words. */
export function nameLikeness(one: string, other: string): number {
  const [a, b] = [tellingWords(one), tellingWords(other)];
  if (a.length === 0 || b.length === 0) return 0;
  if (a.join('') === b.join('')) return 1;
  const share = a.filter((word) => b.includes(word)).length / Math.max(a.length, b.length);
  return a[0] === b[0] || share > 0.5 ? share : 0;
}
