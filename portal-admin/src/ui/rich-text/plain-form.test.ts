import { sanitizeRichText } from '@mihenk/shared/content/rich-text';
import { plainText } from '@mihenk/shared/text/plain-text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasFormatting, toHtml, toPlainText } from './plain-form';

test.each([
  ['', ''],
  ['Bir\niki\n\nÜç', '<p>Bir<br>iki</p><p>Üç</p>'],
  ['t < 8 mm & <b>kalın</b>', '<p>t &lt; 8 mm &amp; &lt;b&gt;kalın&lt;/b&gt;</p>'],
  ['&amp; yazılır', '<p>&amp;amp; yazılır</p>'],
])('%j goes to HTML and back', (text, html) => {
  expect(toHtml(text)).toBe(html);
  expect(toPlainText(html)).toBe(text);
});

test.each([
  ['<h2>Kapsam</h2><p>Metin</p>', 'Kapsam\n\nMetin'],
  ['<ul><li><p>UT</p></li><li>RT</li></ul>', '• UT\n\n• RT'],
  ['<p>H<sub>2</sub>O <a href="/a">burada</a></p>', 'H2O burada'],
  ['<table><tbody><tr><td>A</td><td>B</td></tr><tr><td>C</td></tr></tbody></table>', 'A B\n\nC'],
  ['<p><img src="/uploads/a.png"></p>', ''],
])('%s has formatting, and keeps its words without it', (html, text) => {
  expect(hasFormatting(html)).toBe(true);
  expect(toPlainText(html)).toBe(text);
});

test('whatever is typed stays text, and survives the server and the way back', () => {
  const piece = fc.constantFrom(...'aİş<>&"; \n\n\t', '<p>', '<br>', '&lt;', '<script>', '\r\n');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40 }), (typed) => {
      const html = toHtml(typed);
      expect(hasFormatting(html)).toBe(false);
      expect(sanitizeRichText(html)).toBe(html);
      expect(plainText(html)).toBe(typed.replace(/\s+/g, ' ').trim());
      expect(toHtml(toPlainText(html))).toBe(html.replace(/\s+/g, ' '));
    }),
    { seed: 5, numRuns: 500 },
  );
});
