import type { Problem } from './errors';
import type { Text } from './language';
import { isStaff, type Role } from './permissions';

export const MAX_PASSWORD_LENGTH = 256;
const MIN_CUSTOMER_LENGTH = 6;

// Letters of any alphabet count, so `Şifre` has its capital.
const LOWER = /\p{Ll}/u;
const UPPER = /\p{Lu}/u;
const DIGIT = /\d/;
const OTHER = /[^\p{Ll}\p{Lu}\d]/u;

function lengthOf(password: string): number {
  return [...password.normalize('NFC')].length;
}

export const STAFF_PASSWORD_RULES: readonly { text: Text; holds: (password: string) => boolean }[] =
  [
    {
      text: {
        tr: 'Şifre en az 8 karakter olmalıdır',
        en: 'The password must be at least 8 characters',
      },
      holds: (password) => lengthOf(password) >= 8,
    },
    {
      text: { tr: 'En az bir küçük harf içermelidir', en: 'Must contain a lowercase letter' },
      holds: (password) => LOWER.test(password),
    },
    {
      text: { tr: 'En az bir büyük harf içermelidir', en: 'Must contain an uppercase letter' },
      holds: (password) => UPPER.test(password),
    },
    {
      text: { tr: 'En az bir rakam içermelidir', en: 'Must contain a digit' },
      holds: (password) => DIGIT.test(password),
    },
  ];

export function passwordProblem(password: string, role: Role): Problem | undefined {
  if (!isStaff(role)) {
    return lengthOf(password) < MIN_CUSTOMER_LENGTH
      ? { code: 'password_short', params: { min: MIN_CUSTOMER_LENGTH } }
      : undefined;
  }
  const broken = STAFF_PASSWORD_RULES.filter(({ holds }) => !holds(password)).map(
    ({ text }) => text,
  );
  if (broken.length === 0) return undefined;
  const tr = broken.map((text) => text.tr).join(', ');
  const en = broken.map((text) => text.en).join(', ');
  return { code: 'password_rules', params: { tr, en } };
}

export interface PasswordStrength {
  /** From 0 to 6. */
  score: number;
  level: 'weak' | 'medium' | 'strong';
}

export function passwordStrength(password: string): PasswordStrength {
  const length = lengthOf(password);
  const classes = [LOWER, UPPER, DIGIT, OTHER].map((pattern) => pattern.test(password));
  const score = [length >= 8, length >= 12, ...classes].filter(Boolean).length;
  return { score, level: score <= 2 ? 'weak' : score <= 4 ? 'medium' : 'strong' };
}
