import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerpt } from './excerpt';
import { plainText } from './plain-text';

test.each([
  ['<p>Kaynak <strong>mu</strong>ayenesi</p><p>ve test</p>', 120, 'Kaynak muayenesi ve test'],
  ['<ul><li>UT</li><li>RT</li></ul>bir<br>iki', 120, 'UT RT bir iki'],
  ['<p>&Ouml;l&ccedil;&#252;m &amp;&nbsp;&lt;b&gt; &amp;lt;</p>', 120, 'Ölçüm & <b> &lt;'],
  ['<p><a href="/a-very-long-address">Basınçlı kaplar</a>, kazanlar</p>', 19, 'Basınçlı kaplar…'],
  ['<p>aaaa&amp;bbbbbbbb</p>', 6, 'aaaa&…'],
  ['<p>S\u0327is\u0327e</p>', 4, 'Şişe'],
  ['<p>ab👩‍🔬cdefgh</p>', 6, 'ab…'],
  ['<img src="/uploads/a.png" alt="x">', 120, ''],
])('the excerpt of %s at %i characters is %s', (html, length, expected) => {
  expect(excerpt(plainText(html), length)).toBe(expected);
});

test('an excerpt is a start of the whole, within the length, cut between letters', () => {
  const letter = fc.constantFrom('a', 'İ', 'ğ', ' ', 'q\u0307', '𝒜', '👩‍🔬', '🇹🇷');
  fc.assert(
    fc.property(
      fc.array(letter, { maxLength: 80, size: 'max' }),
      fc.integer({ min: 1, max: 60 }),
      (letters, length) => {
        const starts = Array.from({ length: letters.length + 1 }, (_, count) =>
          letters.slice(0, count).join(''),
        );
        const short = excerpt(letters.join(''), length);
        expect(short.length).toBeLessThanOrEqual(length);
        expect(starts).toContain(short.replace(/…$/, ''));
      },
    ),
    { seed: 1 },
  );
});
