import type { Language } from '@mihenk/shared/language';
import { isUnder, SERVER } from '@mihenk/shared/urls';
import { localizeHref } from './localize';
import type { Pictures } from './model';

// The CMS's sanitiser quotes every attribute and escapes `<`, `>` and `"` inside it.
const IMAGE = /<img\b[^>]*>/g;
const LINK = /(<a\b[^>]*?\shref=")([^"]*)/g;
const OPENING_PARAGRAPH = /^\s*<p>((?:(?!<img|<\/p>)[^]){1,400})<\/p>/;

function attribute(tag: string, name: string): string {
  return new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? '';
}

export function isUpload(url: string): boolean {
  return isUnder(url, SERVER.uploads);
}

export function imageAddresses(html: string): string[] {
  return [...html.matchAll(IMAGE)].map(([tag]) => attribute(tag, 'src'));
}

function responsiveImage(tag: string, pictures: Pictures): string {
  const src = attribute(tag, 'src');
  const common = `alt="${attribute(tag, 'alt')}" loading="lazy" decoding="async"`;
  if (!isUpload(src)) return src && `<img src="${src}" ${common} referrerpolicy="no-referrer">`;

  const picture = pictures.get(src);
  if (!picture) return '';
  const sources = picture.srcSet
    ? ` srcset="${picture.srcSet}" sizes="(min-width: 48rem) 44rem, 90vw"`
    : '';
  const size = picture.width ? ` width="${picture.width}" height="${picture.height}"` : '';
  return `<img src="${picture.src}"${sources}${size} ${common}>`;
}

export function prepareRichText(html: string, language: Language, pictures: Pictures): string {
  return (
    html
      .replace(IMAGE, (tag) => responsiveImage(tag, pictures))
      .replace(LINK, (_, start: string, href: string) => start + localizeHref(href, language))
      // A wide table scrolls by itself, which a keyboard can only do once it has the focus.
      .replace(/<table\b/g, '<table tabindex="0"')
  );
}

export function splitLead(html: string): { lead: string; body: string } {
  const [paragraph = '', lead = ''] = OPENING_PARAGRAPH.exec(html) ?? [];
  return { lead, body: html.slice(paragraph.length).trim() };
}
