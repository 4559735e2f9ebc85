import { readFileSync } from 'node:fs';
import type { Language, Text } from '@mihenk/shared/language';
import { fromRoot } from '../support/root';

export const INK = '#0b1f33';
export const ACCENT = '#0b5cad';

const SAMPLE_NOTE: Text = {
  tr: 'ÖRNEK BELGE. İçeriği kurgusaldır ve geçerliliği yoktur; kendi belgenizle değiştirin.',
  en: 'SAMPLE DOCUMENT. Its content is invented and has no validity; replace it with your own.',
};

/** A document in one language, or in both at once. */
export interface Paper {
  name: string;
  languages: readonly Language[];
  title: string;
  body: string;
}

export function inEachLanguage(name: string, title: Text, body: Text): Paper[] {
  return (['tr', 'en'] as const).map((language) => ({
    name: `${name}-${language}`,
    languages: [language],
    title: title[language],
    body: body[language],
  }));
}

/** Rows of cells parted by ` | `. The first row is the header. */
export function table(...rows: string[]): string {
  const cells = (row: string, tag: string): string =>
    `<tr><${tag}>${row.replaceAll(' | ', `</${tag}><${tag}>`)}</${tag}></tr>`;
  return `<table>${rows.map((row, index) => cells(row, index === 0 ? 'th' : 'td')).join('')}</table>`;
}

const STYLE = `
  body { margin: 0; font: 10pt/1.5 'Liberation Sans', Arial, sans-serif; color: ${INK} }
  header { display: flex; align-items: center; gap: 3mm; font-size: 15pt; font-weight: 700 }
  header svg { width: 9mm }
  aside { margin: 5mm 0; padding: 2mm 3mm; border-left: 1mm solid ${ACCENT}; background: #e8f1fb; font-size: 8.5pt }
  h1 { margin: 8mm 0 4mm; font-size: 19pt; line-height: 1.2 }
  h2 { margin: 5mm 0 1mm; font-size: 11pt; color: ${ACCENT} }
  p, ul, ol { margin: 0 0 2mm }
  table { width: 100%; margin: 3mm 0; border-collapse: collapse; font-size: 9pt }
  th, td { padding: 1.5mm 2mm; border-bottom: 0.2mm solid #c9d3de; text-align: left; vertical-align: top }
  th { border-bottom: 0.4mm solid ${INK} }`;

export function paperHtml({ languages, title, body }: Paper): string {
  const mark = readFileSync(fromRoot('site/public/favicon.svg'), 'utf8');
  const note = languages.map((language) => SAMPLE_NOTE[language]).join('<br>');
  return `<!doctype html><html lang="${languages[0]}"><title>${title}</title><style>${STYLE}</style>
    <header>${mark} Mihenk</header><aside>${note}</aside><h1>${title}</h1>${body}</html>`;
}
