/**
 * The form in which texts are searched: lower case, with no accents, and one `i` for all four.
 * Databases fold Turkish letters wrongly or not at all, so they are given this form ready-made.
 */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('ı', 'i')
    .replaceAll('ς', 'σ')
    .replace(/\s+/g, ' ')
    .trim();
}

export function searchWords(query: string): string[] {
  return fold(query).split(' ').filter(Boolean);
}

/** Whether every word of the query occurs somewhere in the texts. */
export function matchesSearch(query: string, texts: readonly string[]): boolean {
  const haystack = fold(texts.join(' '));
  return searchWords(query).every((word) => haystack.includes(word));
}
