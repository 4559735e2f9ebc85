import { isMediaAddress } from './links';

type ListTag = 'ul' | 'ol';

interface WordListItem {
  tag: ListTag;
  level: number;
  start: number;
  content: string;
}

const TAG = /<[^<>]*>/g;
const IMAGE = /<img\b[^<>]*>/gi;
const MARKER_START = /<!(?:--)?\[if !supportLists\](?:--)?>/i;
const MARKER_END = /<!(?:--)?\[endif\](?:--)?>/i;
const NUMBERING = /^\(?(?:\d|(?:\p{L}|[ivxlcdm]+)[.)])/iu;

function wordsOf(html: string): string {
  return html.replace(TAG, '').replaceAll('&nbsp;', ' ').trim();
}

/** Word has no lists: it sends paragraphs that begin with a typed-out bullet or number. */
function listItemOf(paragraph: string): WordListItem | undefined {
  const [opening = ''] = /^<p\s[^<>]*>/i.exec(paragraph) ?? [];
  const level = /mso-list:\s*l\d+\s+level(\d)/i.exec(opening)?.[1];
  if (!level) return undefined;
  const inner = paragraph.slice(opening.length).replace(/<\/p>$/i, '');
  const [before = '', marked = ''] = inner.split(MARKER_START);
  const [marker = '', ...after] = marked.split(MARKER_END);
  const sign = wordsOf(marker);
  return {
    tag: NUMBERING.test(sign) ? 'ol' : 'ul',
    level: Number(level),
    start: Number(/(\d+)\D?$/.exec(sign.slice(-8))?.[1] ?? 1),
    content: before + after.join(''),
  };
}

function withRealLists(pieces: string[]): string {
  const open: WordListItem[] = [];
  let html = '';
  function closeWhile(ends: (list: WordListItem) => boolean): void {
    for (let list = open.at(-1); list && ends(list); list = open.at(-1)) {
      html += `</li></${list.tag}>`;
      open.pop();
    }
  }

  for (const piece of pieces) {
    const item = listItemOf(piece);
    if (!item) {
      if (piece.trim() !== '') closeWhile(() => true);
      if (open.length === 0) html += piece;
      continue;
    }
    const { tag, level, start, content } = item;
    closeWhile((list) => list.level > level || (list.level === level && list.tag !== tag));
    if (open.at(-1)?.level === level) {
      html += '</li>';
    } else {
      html += tag === 'ol' && start > 1 ? `<ol start="${start}">` : `<${tag}>`;
      open.push(item);
    }
    html += `<li><p>${content}</p>`;
  }
  closeWhile(() => true);
  return html;
}

function isReachable(image: string): boolean {
  return isMediaAddress(/\ssrc=["']?([^"'\s>]*)/i.exec(image)?.[1] ?? '');
}

/** Whether it holds an image that exists only on the sender's computer or in the clipboard. */
export function hasLocalImages(html: string): boolean {
  return !(html.match(IMAGE) ?? []).every(isReachable);
}

function isSpacer(piece: string): boolean {
  return /^<p[\s>]/i.test(piece) && wordsOf(piece) === '' && !/<img\b/i.test(piece);
}

function titleAsHeading(piece: string): string {
  return /^<p class=["']?MsoTitle\b/i.test(piece) ? `<h2${piece.slice(2, -4)}</h2>` : piece;
}

/**
 * Puts the structure of a pasted document into tags that the editor knows. Fonts, colours and
 * classes need no work: the editor has nowhere to keep them.
 */
export function cleanPastedHtml(html: string): string {
  const isFromEditor = html.includes('data-pm-slice');
  if (isFromEditor) return html;
  const pieces = html
    .replace(IMAGE, (image) => (isReachable(image) ? image : ''))
    .replace(/(<\/?h)([156])\b/gi, (_tag, start: string, level) => start + (level === '1' ? 2 : 4))
    .replace(/(?:&nbsp;|\u00a0){2,}/g, ' ')
    .split(/(?=<p[\s>])|(?<=<\/p>)/i);
  return withRealLists(pieces.filter((piece) => !isSpacer(piece)).map(titleAsHeading));
}
