const ALPHABET = ' 0123456789abcçdefgğhıijklmnoöpqrsştuüvwxyz';
const MAX_LETTERS = 120;

function rank(letter: string): number {
  const own = ALPHABET.indexOf(letter);
  if (own >= 0) return own;
  const base = ALPHABET.indexOf(letter.normalize('NFD').charAt(0));
  if (base >= 0) return base;
  return /\p{L}/u.test(letter) ? ALPHABET.length : 0;
}

/**
 * A key that sorts in Turkish alphabetical order. It holds only digits, which every database
 * collation orders alike.
 */
export function sortKey(text: string): string {
  return [...text.normalize('NFC').trim().toLocaleLowerCase('tr')]
    .slice(0, MAX_LETTERS)
    .map((letter) => String(rank(letter)).padStart(2, '0'))
    .join('');
}
