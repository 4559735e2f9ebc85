import type { Document } from '@mihenk/shared/contracts/documents';
import type { Text } from '@mihenk/shared/language';
import { excerpt } from '@mihenk/shared/text/excerpt';
import { APP } from '@mihenk/shared/urls';
import { publicLink } from '../../runtime/current-config';
import type { Fact, Letter } from '../mail/render-mail';

// A link and no attachment: only the portal knows whether a report still stands.

/** A replacement corrects a report that was withdrawn. A reinstatement brings it back as it was. */
export type Issue = 'first' | 'correction' | 'replacement' | 'reinstatement';
export type Released = Document & { issue: Issue };

export const OPEN_PORTAL = { tr: 'Portalı aç', en: 'Open the portal' };

export const FACTS = {
  document: { tr: 'Döküman', en: 'Document' },
  reportNumber: { tr: 'Rapor numarası', en: 'Report number' },
  revision: { tr: 'Revizyon', en: 'Revision' },
};

const REVISED = { tr: 'Revize edilen dökümanınız hazır', en: 'Your revised document is ready' };

const WORDS: Record<Issue, { subject: Text; paragraph: Text; label(revision: number): Text }> = {
  first: {
    subject: { tr: 'Yeni dökümanınız hazır', en: 'Your new document is ready' },
    paragraph: {
      tr: 'Firmanız için yeni bir döküman yayımlandı. Müşteri portalından indirebilirsiniz.',
      en: 'A new document has been released for your company. You can download it from the customer portal.',
    },
    label: () => ({ tr: 'Yeni döküman', en: 'New document' }),
  },
  correction: {
    subject: REVISED,
    paragraph: {
      tr: 'Bir dökümanınızın yeni revizyonu yayımlandı. Lütfen önceki revizyonun yerine bunu kullanın.',
      en: 'A new revision of one of your documents has been released. Please use it in place of the earlier one.',
    },
    label: (revision) => ({
      tr: `Revizyon ${revision}, öncekinin yerine`,
      en: `Revision ${revision}, in place of the earlier one`,
    }),
  },
  replacement: {
    subject: REVISED,
    paragraph: {
      tr: 'Geri çekilen bir dökümanınızın yeni revizyonu yayımlandı. Lütfen yalnızca bunu kullanın; geri çekilen revizyon geçersiz kalır.',
      en: 'A new revision of a document that we had withdrawn has been released. Please use only this one: the withdrawn revision stays invalid.',
    },
    label: (revision) => ({
      tr: `Revizyon ${revision}, geri çekilenin yerine`,
      en: `Revision ${revision}, in place of the withdrawn one`,
    }),
  },
  reinstatement: {
    subject: {
      tr: 'Geri çekilen dökümanınız yeniden geçerli',
      en: 'Your withdrawn document is valid again',
    },
    paragraph: {
      tr: 'Geri çekilen bir dökümanınız, değiştirilmeden yeniden yayımlandı ve geçerlidir.',
      en: 'A document that we had withdrawn has been released again, unchanged, and is valid.',
    },
    label: () => ({ tr: 'Yeniden geçerli', en: 'Valid again' }),
  },
};

function letterForOne(document: Released): Letter {
  const { id, name, projectName, reportNumber, revision, reason, issue } = document;
  const facts = [
    { label: FACTS.document, value: name },
    { label: { tr: 'Proje', en: 'Project' }, value: projectName ?? '' },
    { label: FACTS.reportNumber, value: reportNumber ?? '' },
    { label: FACTS.revision, value: revision > 1 ? String(revision) : '' },
    { label: { tr: 'Revizyon nedeni', en: 'Reason for the revision' }, value: reason ?? '' },
  ];
  return {
    subject: WORDS[issue].subject,
    paragraphs: [WORDS[issue].paragraph],
    facts: facts.filter(({ value }) => value),
    action: { label: OPEN_PORTAL, url: publicLink(`${APP.portal}?document=${id}`) },
  };
}

function subjectForMany(documents: readonly Released[]): Text {
  if (documents.every(({ issue }) => issue === 'first'))
    return { tr: '{count} yeni dökümanınız hazır', en: 'Your {count} new documents are ready' };
  if (documents.every(({ issue }) => issue === 'correction' || issue === 'replacement')) {
    return {
      tr: 'Revize edilen {count} dökümanınız hazır',
      en: 'Your {count} revised documents are ready',
    };
  }
  return {
    tr: '{count} dökümanınız yayımlandı',
    en: '{count} of your documents have been released',
  };
}

function letterForMany(documents: readonly Released[]): Letter {
  return {
    subject: subjectForMany(documents),
    paragraphs: [
      {
        tr: 'Firmanız için aşağıdaki dökümanlar yayımlandı. Müşteri portalından tek tek veya topluca indirebilirsiniz.',
        en: 'These documents have been released for your company. You can download them from the customer portal, one by one or together.',
      },
    ],
    params: { count: documents.length },
    facts: documents.map(({ name, reportNumber, revision, issue }) => ({
      label: WORDS[issue].label(revision),
      value: reportNumber && reportNumber !== name ? `${name} (${reportNumber})` : name,
    })),
    action: { label: OPEN_PORTAL, url: publicLink(APP.portal) },
  };
}

/** `dangers` are the unfit items and critical findings. They come first, and show in the subject. */
export function releaseLetter(documents: readonly Released[], dangers: readonly Fact[]): Letter {
  const [first] = documents;
  const letter = first && documents.length === 1 ? letterForOne(first) : letterForMany(documents);
  const [worst] = dangers;
  if (!worst) return letter;
  const lead = (language: keyof Text): string =>
    `${worst.label[language]}: {worst}${dangers.length > 1 ? ` (+${dangers.length - 1})` : ''} · ${letter.subject[language]}`;
  return {
    ...letter,
    subject: { tr: lead('tr'), en: lead('en') },
    params: { ...letter.params, worst: excerpt(worst.value, 60) },
    warnings: dangers,
  };
}
