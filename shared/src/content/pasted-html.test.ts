import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../text/plain-text';
import { cleanPastedHtml, hasLocalImages } from './pasted-html';
import { sanitizeRichText } from './rich-text';

function wordItem(marker, text, level = 1) {
  return `<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp;
</span></span></span><![endif]>${text}<o:p></o:p></p>\n\n`;
}

const kept = (html) => sanitizeRichText(cleanPastedHtml(html));
const li = (text, inner = '') => `<li><p>${text}</p>${inner}</li>`;

test.each([
  ['bullets', wordItem('·', 'Bir') + wordItem('·', 'İki'), `<ul>${li('Bir')}${li('İki')}</ul>`],
  ['numbers', wordItem('1.', 'Bir') + wordItem('2.', 'İki'), `<ol>${li('Bir')}${li('İki')}</ol>`],
  ['Turkish letters', wordItem('ç)', 'Dört'), `<ol>${li('Dört')}</ol>`],
  ['Roman numerals', wordItem('iv.', 'Dört'), `<ol>${li('Dört')}</ol>`],
  ['a list that goes on', wordItem('3.', 'Üç'), `<ol start="3">${li('Üç')}</ol>`],
  [
    'the hollow bullet, which is the letter o',
    wordItem('1.', 'Bir') + wordItem('o', 'Alt', 2) + wordItem('2.', 'İki'),
    `<ol>${li('Bir', `<ul>${li('Alt')}</ul>`)}${li('İki')}</ol>`,
  ],
  [
    'bullets straight after numbers',
    wordItem('1.', 'Bir') + wordItem('§', 'İki'),
    `<ol>${li('Bir')}</ol><ul>${li('İki')}</ul>`,
  ],
  [
    'markers written as comments',
    wordItem('·', '<b>Bir</b>').replace(/<!(\[.*?\])>/g, '<!--$1-->'),
    `<ul>${li('<strong>Bir</strong>')}</ul>`,
  ],
  [
    'a list in a table cell',
    `<table><tr><td>${wordItem('·', 'Bir').trim()}</td></tr></table>`,
    `<table><tr><td><ul>${li('Bir')}</ul></td></tr></table>`,
  ],
  ['the title', '<p class=MsoTitle>Kapsam</p>', '<h2>Kapsam</h2>'],
  ['empty lines', '<p>A</p><p class=MsoNormal><o:p>&nbsp;</o:p></p><p>B</p>', '<p>A</p><p>B</p>'],
])('%s', (_name, pasted, expected) => {
  expect(kept(pasted)).toBe(expected);
});

test('headings take the levels that the editor has', () => {
  expect(cleanPastedHtml('<h1 lang=TR>A</h1><h3>B</h3><H6>C</H6>')).toBe(
    '<h2 lang=TR>A</h2><h3>B</h3><H4>C</H4>',
  );
});

test.each([
  ['file:///C:/Temp/clip_image002.png', true],
  ['data:image/png;base64,AAAA', true],
  ['https://example.com/a.png', false],
  ['/uploads/a.png', false],
])('an image at %s is local: %s', (address, isLocal) => {
  const html = `<p>A<img width=10\nsrc="${address}"></p>`;
  expect(hasLocalImages(html)).toBe(isLocal);
  expect(cleanPastedHtml(html)).toBe(isLocal ? '<p>A</p>' : html);
});

test('what was copied in the editor comes back as it was', () => {
  const copied = '<p data-pm-slice="1 1 []">A</p><p></p>';
  expect(cleanPastedHtml(copied)).toBe(copied);
});

test('any outline keeps its words in order, loses its markers and closes its lists', () => {
  const line = fc.record({
    text: fc.stringMatching(/^[a-zçğıöşüİ]{1,8}$/),
    marker: fc.constantFrom(undefined, '·', 'o', '1.', 'b)'),
    level: fc.integer({ min: 1, max: 9 }),
  });
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const clean = cleanPastedHtml(
        lines
          .map(({ text, marker, level }) =>
            marker ? wordItem(marker, text, level) : `<p class=MsoNormal>${text}</p>`,
          )
          .join(''),
      );
      const count = (tag) => clean.split(tag).length - 1;
      expect(plainText(clean)).toBe(lines.map(({ text }) => text).join(' '));
      expect(count('<li>')).toBe(lines.filter(({ marker }) => marker).length);
      for (const tag of ['li', 'ul', 'ol']) expect(count(`</${tag}>`)).toBe(count(`<${tag}>`));
    }),
    { seed: 5 },
  );
});
