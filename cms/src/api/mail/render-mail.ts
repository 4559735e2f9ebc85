import { say, type Language, type Text, type TextParams } from '@mihenk/shared/language';

export interface Fact {
  label: Text;
  value: string;
}

/** What a mail says. Users' text goes into `params` or `facts`, and stays text there. */
export interface Letter {
  subject: Text;
  /** Shown ahead of everything else, and in red. */
  warnings?: readonly Fact[];
  paragraphs: readonly Text[];
  params?: TextParams;
  /** Shown as a table. */
  facts?: readonly Fact[];
  action?: { label: Text; url: string };
  /** Where an answer goes, if not to `MAIL_FROM`. */
  replyTo?: string;
  /** Written by a person, so not marked as automatic. */
  isPersonal?: boolean;
  /** The id of the request, chat or account that it tells of. It is erased with that record. */
  aboutId?: string;
}

export interface RenderedMail {
  subject: string;
  text: string;
  html: string;
}

export function escapeHtml(text: string): string {
  return text
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/\r?\n/g, '<br>');
}

export function renderMail(letter: Letter, language: Language, siteName: string): RenderedMail {
  const inLanguage = (text: Text): string =>
    say(text, language, { site: siteName, ...letter.params });
  const subject = inLanguage(letter.subject).replace(/[\s\p{Cc}]+/gu, ' ');
  const paragraphs = letter.paragraphs.map(inLanguage);
  const facts = (letter.facts ?? []).map(({ label, value }) => ({
    label: inLanguage(label),
    value,
  }));
  const warnings = (letter.warnings ?? []).map(
    ({ label, value }) => `${inLanguage(label)}: ${value}`,
  );
  const action = letter.action && {
    label: inLanguage(letter.action.label),
    url: letter.action.url,
  };

  const text = [
    warnings.join('\n'),
    ...paragraphs,
    facts.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    action && `${action.label}:\n${action.url}`,
    `-- \n${siteName}`,
  ]
    .filter(Boolean)
    .join('\n\n');

  // Mail programs ignore style sheets, hence the inline styles.
  const cell = 'padding:6px 16px 6px 0;border-top:1px solid #dde3ea;vertical-align:top';
  const rows = facts.map(
    ({ label, value }) =>
      `<tr><td style="${cell};color:#55657a">${escapeHtml(label)}</td><td style="${cell}">${escapeHtml(value)}</td></tr>`,
  );
  const html = [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>`,
    '<body style="margin:0;padding:24px 12px;background:#f3f5f8;color:#0b1f33;font:16px/1.55 Helvetica,Arial,sans-serif">',
    '<div style="max-width:520px;margin:auto;padding:28px;background:#fff;border-top:4px solid #0b5cad">',
    `<p style="margin:0;color:#55657a;font-size:14px">${escapeHtml(siteName)}</p>`,
    `<h1 style="margin:6px 0 18px;font-size:21px;line-height:1.3">${escapeHtml(subject)}</h1>`,
    ...warnings.map(
      (warning) =>
        `<p style="margin:0 0 8px;padding:10px 14px;border-left:4px solid #b42318;background:#fef3f2;color:#7a1710;font-weight:bold">${escapeHtml(warning)}</p>`,
    ),
    ...paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`),
    rows.length > 0 &&
      `<table style="width:100%;border-collapse:collapse;font-size:15px">${rows.join('')}</table>`,
    action &&
      `<p style="margin:24px 0 0"><a href="${escapeHtml(action.url)}" style="display:inline-block;padding:11px 20px;background:#0b5cad;color:#fff;text-decoration:none;border-radius:4px">${escapeHtml(action.label)}</a></p>`,
    '</div></body></html>',
  ]
    .filter(Boolean)
    .join('\n');

  return { subject, text, html };
}
