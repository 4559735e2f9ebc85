import { expect, test } from 'vitest';
import { splitAtLinks } from './links';

test.each([
  ['Bakın: https://example.com/a?b=1&c.', ['https://example.com/a?b=1&c']],
  [
    '(http://example.com), <https://example.com/ö>',
    ['http://example.com', 'https://example.com/ö'],
  ],
  ['javascript:alert(1) https:// example.com', []],
])('%s', (text, links) => {
  const parts = splitAtLinks(text);
  expect(parts.filter(({ isLink }) => isLink).map((part) => part.text)).toEqual(links);
  expect(parts.map((part) => part.text).join('')).toBe(text);
});
