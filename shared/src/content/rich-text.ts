import xss from 'xss';
import { plainText } from '../text/plain-text';
import { isLink, isMediaAddress } from './links';

// `xss` is CommonJS: under Node's own loader its helpers exist on the default export only.
const { escapeAttrValue, escapeHtml, friendlyAttrValue, parseTag, stripCommentTag } =
  xss as unknown as typeof import('xss');

type Check = (value: string) => boolean;
const anyText: Check = () => true;
const isCount: Check = (value) => /^[1-9]\d{0,3}$/.test(value);
// Tiptap writes a span of 1 on every cell, which says nothing.
const isSpan: Check = (value) => value !== '1' && isCount(value);
const CELL = { colspan: isSpan, rowspan: isSpan };

/** Every tag that rich text may hold, with its attributes. The editors can hold them all. */
export const RICH_TEXT_TAGS: Readonly<Record<string, Readonly<Record<string, Check>>>> = {
  ...Object.fromEntries(
    'p br hr h2 h3 h4 strong em u s sub sup code pre blockquote ul li table tbody tr'
      .split(' ')
      .map((tag) => [tag, {}]),
  ),
  ol: { start: isCount },
  a: { href: isLink },
  img: { src: isMediaAddress, alt: anyText, title: anyText, width: isCount, height: isCount },
  th: CELL,
  td: CELL,
};

/** A page has one `h1`, its title, so headings inside it start at `h2`. */
const SYNONYMS = new Map(
  Object.entries({
    h1: 'h2',
    h5: 'h4',
    h6: 'h4',
    b: 'strong',
    i: 'em',
    del: 's',
    strike: 's',
    thead: 'tbody',
    tfoot: 'tbody',
  }),
);
const VOID_TAGS = new Set(['br', 'hr', 'img']);
const DROPPED_WHOLE = new Set([
  'script',
  'style',
  'title',
  'template',
  'iframe',
  'svg',
  'math',
  'xml',
]);
const POINTLESS_WITHOUT: Readonly<Record<string, string>> = { a: 'href', img: 'src' };
const MAX_DEPTH = 40;

// The attribute parser of `xss` needs seconds for a few thousand spaces inside a tag.
const ATTRIBUTE = /([^\s"'=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

/** The tag with its allowed attributes, or nothing if it lacks the one it exists for. */
function openingTag(tag: string, source: string): string | undefined {
  const checks = RICH_TEXT_TAGS[tag] ?? {};
  const kept = new Map<string, string>();
  const written = source.replace(/^<[^\s/>]+|\/?>$/g, '');
  for (const [, typedName = '', double, single, bare] of written.matchAll(ATTRIBUTE)) {
    const name = typedName.toLowerCase();
    if (!Object.hasOwn(checks, name)) continue;
    const value = friendlyAttrValue(double ?? single ?? bare ?? '');
    if (checks[name]?.(value)) kept.set(name, value);
  }
  const needed = POINTLESS_WITHOUT[tag];
  if (needed && !kept.has(needed)) return undefined;
  const attributes = [...kept].map(([name, value]) => ` ${name}="${escapeAttrValue(value)}"`);
  return `<${tag}${attributes.join('')}>`;
}

function closingTags(tags: string[]): string {
  return tags
    .reverse()
    .map((tag) => `</${tag}>`)
    .join('');
}

/** Text typed with no markup keeps its paragraphs and line breaks. */
function withParagraphs(text: string): string {
  if (text.includes('<') || !text.includes('\n')) return text;
  const paragraphs = text.split(/\n\s*\n/).map((lines) => lines.trim().replaceAll('\n', '<br>'));
  return `<p>${paragraphs.join('</p><p>')}</p>`;
}

/**
 * Leaves the allowed tags only, and closes each that it opens, so that a text can neither run a
 * script nor swallow the rest of its page.
 */
export function sanitizeRichText(html: string): string {
  const open: string[] = [];
  let dropping: string | undefined;

  function keptOf(written: string, source: string, isClosing: boolean): string {
    if (dropping) {
      if (isClosing && written === dropping) dropping = undefined;
      return '';
    }
    if (DROPPED_WHOLE.has(written) && !isClosing && !source.endsWith('/>')) dropping = written;

    const tag = SYNONYMS.get(written) ?? written;
    if (!Object.hasOwn(RICH_TEXT_TAGS, tag)) return isClosing && tag === 'div' ? '\n' : '';
    if (isClosing) {
      const depth = open.lastIndexOf(tag);
      return depth < 0 ? '' : closingTags(open.splice(depth));
    }
    const opening = open.length < MAX_DEPTH ? openingTag(tag, source) : undefined;
    if (opening && !VOID_TAGS.has(tag)) open.push(tag);
    return opening ?? '';
  }

  const clean = parseTag(
    // As in a browser, the `<` of "t < 8 mm" starts no tag.
    stripCommentTag(html).replace(/<(?![a-z/!?])/gi, '&lt;'),
    (_from, _to, tag, source, isClosing) => keptOf(tag, source, isClosing),
    (text) => (dropping ? '' : escapeHtml(text)),
  );
  return withParagraphs(clean.trim()) + closingTags(open);
}

/** An editor that was emptied still holds a paragraph. */
export function isBlankRichText(html: string): boolean {
  return plainText(html) === '' && !html.includes('<img');
}
