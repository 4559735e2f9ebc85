import { expect, test } from 'vitest';
import { namesAddress } from './address-pattern';

test.each([
  ['Yazın: ALI+1@Example.com.', true],
  ['ALİ+1@EXAMPLE.COM', true],
  ['<ali+1@example.com>', true],
  ['mailto:ali+1@example.com, veli@example.com', true],
  ['vali+1@example.com', false],
  ['can.ali+1@example.com', false],
  ['ali+1@example.com.tr', false],
  ['ali+1@example.company', false],
  ['alii1@example.com', false],
])('%s names ali+1@example.com: %s', (text, expected) => {
  expect(namesAddress(text, 'ali+1@example.com')).toBe(expected);
});
