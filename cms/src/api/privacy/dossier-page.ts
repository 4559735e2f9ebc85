import type { Language, Text } from '@mihenk/shared/language';
import { escapeHtml } from '../mail/render-mail';

/** A line with no value is left out. */
export type Line = [label: string, value: string | null | undefined];

export interface Section {
  title: Text;
  /** Each is one table. */
  records: Line[][];
}

const TITLE = { tr: 'Kişisel veri dökümü', en: 'Personal data report' };
const NOTHING = { tr: 'Bu adresle ilgili kayıt yok.', en: 'Nothing is held on this address.' };

const STYLE = `
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; color: #0b1f33; font: 15px/1.5 Helvetica, Arial, sans-serif }
h2 { margin-top: 2.5rem; font-size: 1.15rem }
table { width: 100%; margin: 1rem 0; border: 1px solid #dde3ea; border-collapse: collapse }
th, td { padding: 6px 12px; border-top: 1px solid #dde3ea; text-align: start; vertical-align: top; overflow-wrap: anywhere }
th { width: 32%; background: #f3f5f8; color: #44546a; font-weight: normal }`;

function tableOf(lines: Line[]): string {
  const rows = lines.flatMap(([label, value]) =>
    value ? `<tr><th scope="row">${escapeHtml(label)}</th><td>${escapeHtml(value)}</td></tr>` : [],
  );
  return rows.length > 0 ? `<table>\n${rows.join('\n')}\n</table>` : '';
}

/** One file that needs nothing else, and that any browser shows and prints. */
export function dossierPage(head: Line[], sections: Section[], language: Language): string {
  const body = sections.flatMap(({ title, records }) => {
    const tables = records.map(tableOf).filter(Boolean);
    return tables.length > 0 ? [`<h2>${title[language]}</h2>`, ...tables] : [];
  });
  return [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width">',
    `<title>${TITLE[language]}</title><style>${STYLE}</style></head><body>`,
    `<h1>${TITLE[language]}</h1>`,
    tableOf(head),
    ...(body.length > 0 ? body : [`<p>${NOTHING[language]}</p>`]),
    '</body></html>',
  ].join('\n');
}
