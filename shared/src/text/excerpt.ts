const letters = new Intl.Segmenter('tr', { granularity: 'grapheme' });

/**
 * At most `length` characters of a text, ellipsis included, ending on a whole word if it can.
 * Rich text goes through `plainText` first, so that no cut falls inside a tag or an entity.
 */
export function excerpt(text: string, length: number): string {
  if (text.length <= length) return text;
  // Two units more than can be kept show whether the last letter goes on.
  const end = letters.segment(text.slice(0, length + 1)).containing(length - 1)?.index ?? 0;
  const lastSpace = text.lastIndexOf(' ', end);
  const kept = text.slice(0, lastSpace > length * 0.75 ? lastSpace : end);
  return `${kept.replace(/[ .,;:]+$/, '')}…`;
}
