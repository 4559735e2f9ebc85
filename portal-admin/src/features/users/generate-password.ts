export const GENERATED_LENGTH = { min: 8, max: 32, usual: 12 };

export type PasswordMode = 'secure' | 'simple';

// Without l, I, O, 0 and 1, since the password is often read out or copied by eye.
const PLAIN = ['abcdefghijkmnopqrstuvwxyz', 'ABCDEFGHJKLMNPQRSTUVWXYZ', '23456789'];
const CLASSES: Record<PasswordMode, string[]> = {
  simple: PLAIN,
  secure: [...PLAIN, '!@#$%&*+-=?_'],
};

function pick(alphabet: string): string {
  // Drawing again, where a remainder would favour the first letters.
  for (;;) {
    const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
    const letter = alphabet[byte % 128];
    if (letter) return letter;
  }
}

/** Holds every class of its mode, so it always meets the rules for staff. */
export function generatePassword(length: number, mode: PasswordMode): string {
  const classes = CLASSES[mode];
  const alphabet = classes.join('');
  for (;;) {
    const letters = Array.from({ length }, () => pick(alphabet));
    if (classes.every((members) => letters.some((letter) => members.includes(letter)))) {
      return letters.join('');
    }
  }
}
