import { fold } from './fold';

export const MAX_SLUG_LENGTH = 100;

export function slugify(title: string): string {
  return fold(title)
    .replace(/['’]/g, '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-/, '')
    .slice(0, MAX_SLUG_LENGTH)
    .replace(/-$/, '');
}
