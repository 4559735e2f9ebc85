import { expect, test } from 'vitest';
import { plainText } from './plain-text';
import { withoutHeadings } from './without-headings';

test.each([
  ['<p>Hazırlanın.</p><h2>Belgeler</h2><p>Raporu bulun.</p>', 'Hazırlanın. Raporu bulun.'],
  ['<h3 style="text-align:center">Bir <em>başlık</em></h3><p>Metin</p><hr>Son', 'Metin Son'],
  ['<h2>Yalnız başlık</h2><p> </p>', 'Yalnız başlık'],
  ['<p>&lt;h2&gt; bir etikettir</p>', '<h2> bir etikettir'],
])('%s is summed up as %s', (html, summary) => {
  expect(plainText(withoutHeadings(html))).toBe(summary);
});
