import { expect, test } from 'vitest';
import { landingOf } from './landing';

test.each([
  ['admin', null, '/admin'],
  ['customer', null, '/portal'],
  ['manager', '/admin/documents?status=draft#top', '/admin/documents?status=draft#top'],
  ['customer', '/profile', '/profile'],
  ['customer', '/admin?tab=x', '/portal'],
  ['editor', '/cms/admin/content-manager', '/cms/admin/content-manager'],
  ['manager', '/cms/admin', '/admin'],
  ['admin', 'https://example.com/', '/admin'],
  ['admin', '//example.com', '/admin'],
  ['admin', '/\\example.com', '/admin'],
  ['admin', 'javascript:alert(1)', '/admin'],
])('a %s who asked for %s lands on %s', (role, next, landing) => {
  expect(landingOf({ role }, next)).toBe(landing);
});

test('someone who must still enrol lands on the profile, whatever they asked for', () => {
  const user = { role: 'editor', twoFactorCompulsory: true, twoFactorEnabled: false };
  expect(landingOf(user, '/cms/admin')).toBe('/profile');
});
