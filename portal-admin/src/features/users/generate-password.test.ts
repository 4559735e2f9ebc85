import { passwordProblem } from '@mihenk/shared/passwords';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GENERATED_LENGTH, generatePassword } from './generate-password';

test('a generated password has its length, meets the staff rules, and has symbols only if secure', () => {
  fc.assert(
    fc.property(
      fc.integer(GENERATED_LENGTH),
      fc.constantFrom('secure', 'simple'),
      (length, mode) => {
        const password = generatePassword(length, mode);
        expect(password).toHaveLength(length);
        expect(passwordProblem(password, 'admin')).toBeUndefined();
        expect(/[^A-Za-z0-9]/.test(password)).toBe(mode === 'secure');
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
