import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLink } from './links';
import { isBlankRichText, RICH_TEXT_TAGS, sanitizeRichText } from './rich-text';

test.each([
  ['<p class="a" style="color:red" onclick="x()">Metin</p>', '<p>Metin</p>'],
  ['<h1>A</h1><h6>B</h6><b>c</b><I>d</I>', '<h2>A</h2><h4>B</h4><strong>c</strong><em>d</em>'],
  ['a<script>x()</script><style>p{}</style><!-- c -->b', 'ab'],
  ['<a href=" JaVa&#115;cript:x()">a</a>', 'a'],
  ['<a href="/a?b=1&amp;c=2" target="_blank">a</a>', '<a href="/a?b=1&amp;c=2">a</a>'],
  [
    '<a href=\'https://example.com/"onclick="x()\'>a</a>',
    '<a href="https://example.com/&quot;onclick=&quot;x()">a</a>',
  ],
  [
    '<img src="/uploads/a.png" alt="A &amp; B" width="40" height="x" onerror="x()"/>',
    '<img src="/uploads/a.png" alt="A &amp; B" width="40">',
  ],
  ['<img src="data:image/svg+xml,x"><img src="/api/documents">', ''],
  ['<table><tr><td colspan=2>a', '<table><tr><td colspan="2">a</td></tr></table>'],
  ['</p></table><strong>a<em>b</strong>c', '<strong>a<em>b</em></strong>c'],
  [
    '<!--[if gte mso 9]><xml>x</xml><![endif]--><p class=MsoNormal><span lang=TR>Word<o:p></o:p></span></p>',
    '<p>Word</p>',
  ],
  ['t < 8 mm ve d > 3 mm', 't &lt; 8 mm ve d &gt; 3 mm'],
  ['Bir\niki\n\nÜç', '<p>Bir<br>iki</p><p>Üç</p>'],
  ['<div>Bir</div><div>İki</div>', '<p>Bir<br>İki</p>'],
])('%s', (sent, kept) => {
  expect(sanitizeRichText(sent)).toBe(kept);
});

const PIECES = [
  '<',
  '>',
  '</',
  '/>',
  '"',
  "'",
  '=',
  ' ',
  '\n',
  '&',
  '&#60;',
  '<!--',
  '-->',
  'p',
  'a',
  'ş',
  '<p>',
  '</p>',
  '<a href=',
  '<img src=',
  ' alt=',
  ' onerror=',
  '/uploads/a',
  'javascript:x',
  '<script>',
  '</script>',
  '<svg',
  '<td>',
  '<b>',
  '</b>',
];
const soup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' })
  .map((pieces) => pieces.join(''));

test('any input leaves allowed, balanced tags only, and a second pass changes nothing', () => {
  const property = fc.property(soup, (sent) => {
    const kept = sanitizeRichText(sent);
    const open = [];
    const text = kept.replace(
      /<(\/?)(\w+)((?: \w+="[^"<>]*")*)>/g,
      (_, closing, tag, attributes) => {
        expect(RICH_TEXT_TAGS).toHaveProperty([tag]);
        for (const [, name, value] of attributes.matchAll(/ (\w+)="([^"]*)"/g)) {
          expect(RICH_TEXT_TAGS[tag][name](value)).toBe(true);
        }
        if (closing) expect(open.pop()).toBe(tag);
        else if (!['br', 'hr', 'img'].includes(tag)) open.push(tag);
        return '';
      },
    );
    expect(open).toEqual([]);
    expect(text).not.toMatch(/[<>]/);
    expect(sanitizeRichText(kept)).toBe(kept);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a tag that is padded to the length limit is still read', () => {
  expect(sanitizeRichText(`<a ${' '.repeat(199_000)}href="/">a</a>`)).toBe('<a href="/">a</a>');
});

test('an emptied editor is blank, and a lone image is not', () => {
  expect(['<p></p>', '<p>&nbsp;<br></p>'].map(isBlankRichText)).toEqual([true, true]);
  expect(isBlankRichText('<p><img src="/uploads/a.png"></p>')).toBe(false);
});

test('a link leads to this site, the web, a mailbox or a phone', () => {
  const good = [
    '/',
    '/en/services?a=1#b',
    '#top',
    'HTTPS://example.com',
    'mailto:a@example.com',
    'tel:+902160000000',
  ];
  const bad = [
    '',
    'services',
    '//example.com',
    '/\\example.com',
    '/\t/example.com',
    'javascript:x',
    'data:text/html,x',
    'https:example.com',
    'https://',
  ];
  expect(good.filter((link) => !isLink(link))).toEqual([]);
  expect(bad.filter(isLink)).toEqual([]);
});
