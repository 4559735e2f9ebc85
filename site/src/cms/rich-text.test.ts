import { expect, test } from 'vitest';
import { prepareRichText, splitLead } from './rich-text';

test.each([
  ['/', '/en'],
  ['/services/ndt?a=1#b', '/en/services/ndt?a=1#b'],
  ['/en/about', '/en/about'],
  ['/login', '/login'],
  ['/uploads/terms.pdf', '/uploads/terms.pdf'],
  ['//example.com/about', '//example.com/about'],
  ['https://example.com/about', 'https://example.com/about'],
  ['#top', '#top'],
])('on an English page, a link to %s leads to %s', (href, expected) => {
  expect(prepareRichText(`<a href="${href}">x</a>`, 'en', new Map())).toBe(
    `<a href="${expected}">x</a>`,
  );
});

test('an upload gets its sizes, and one that is broken goes', () => {
  const pictures = new Map([
    ['/uploads/a.jpg', { src: '/a.webp', srcSet: '/a.webp 40w', width: 40, height: 30 }],
  ]);
  const html = prepareRichText(
    '<img src="/uploads/a.jpg" alt="Vinç"><img src="/uploads/b.jpg">',
    'tr',
    pictures,
  );
  expect(html).toMatch(
    /^<img src="\/a.webp" srcset="\/a.webp 40w" [^>]*width="40" height="30" alt="Vinç"[^>]*>$/,
  );
});

test.each([
  ['<p>Bir <em>iki</em></p><p>üç</p>', 'Bir <em>iki</em>', '<p>üç</p>'],
  ['<h2>Bir</h2><p>iki</p>', '', '<h2>Bir</h2><p>iki</p>'],
  ['<p><img src="a"></p>', '', '<p><img src="a"></p>'],
  [`<p>${'a'.repeat(401)}</p>`, '', `<p>${'a'.repeat(401)}</p>`],
])('only a short opening paragraph of text leads a page (%#)', (html, lead, body) => {
  expect(splitLead(html)).toEqual({ lead, body });
});
