import { decodeHTML } from 'entities/decode';

const INLINE_TAG = /^<\/?(?:a|b|code|em|i|mark|s|span|strong|sub|sup|u)[\s>]/i;

/** The words of sanitised HTML on one line. The result is text, to be escaped where it is shown. */
export function plainText(html: string): string {
  return decodeHTML(html.replace(/<[^<>]*>/g, (tag) => (INLINE_TAG.test(tag) ? '' : ' ')))
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
}
