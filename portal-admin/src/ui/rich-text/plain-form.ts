import { plainText } from '@mihenk/shared/text/plain-text';

const BLOCK_EDGE = /<\/?(?:p|h[2-4]|li|tr|pre|blockquote|hr)>/;
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Whether sanitised HTML holds more than paragraphs and line breaks, which plain text can hold. */
export function hasFormatting(html: string): boolean {
  return /<(?!\/?p>|br>)/.test(html);
}

/** An empty line parts paragraphs. A list's items keep a bullet. */
export function toPlainText(html: string): string {
  return html
    .replace(/<li>(?:<p>)?/g, '<li>• ')
    .split(BLOCK_EDGE)
    .map((block) => block.split('<br>').map(plainText).join('\n').trim())
    .filter(Boolean)
    .join('\n\n');
}

export function toHtml(text: string): string {
  return text
    .replace(/[&<>]/g, (sign) => ESCAPES[sign] ?? sign)
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .trim()
    .split(/\n{2,}/)
    .filter(Boolean)
    .map((paragraph) => `<p>${paragraph.replaceAll('\n', '<br>')}</p>`)
    .join('');
}
