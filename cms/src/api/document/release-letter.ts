import type { Document } from '@mihenk/shared/contracts/documents';
import { APP } from '@mihenk/shared/urls';
import { publicLink } from '../../runtime/current-config';
import type { Letter } from '../mail/render-mail';

// A link and no attachment: only the portal knows whether a report still stands.

const OPEN = { tr: 'Portalı aç', en: 'Open the portal' };

const FIRST_ISSUE = {
  subject: { tr: 'Yeni dökümanınız hazır', en: 'Your new document is ready' },
  paragraphs: [
    {
      tr: 'Firmanız için yeni bir döküman yayımlandı. Müşteri portalından indirebilirsiniz.',
      en: 'A new document has been released for your company. You can download it from the customer portal.',
    },
  ],
};

const CORRECTION = {
  subject: { tr: 'Revize edilen dökümanınız hazır', en: 'Your revised document is ready' },
  paragraphs: [
    {
      tr: 'Bir dökümanınızın yeni revizyonu yayımlandı. Lütfen önceki revizyonun yerine bunu kullanın.',
      en: 'A new revision of one of your documents has been released. Please use it in place of the earlier one.',
    },
  ],
};

function letterForOne({ id, name, projectName, reportNumber, revision, reason }: Document): Letter {
  const facts = [
    { label: { tr: 'Döküman', en: 'Document' }, value: name },
    { label: { tr: 'Proje', en: 'Project' }, value: projectName ?? '' },
    { label: { tr: 'Rapor numarası', en: 'Report number' }, value: reportNumber ?? '' },
    { label: { tr: 'Revizyon', en: 'Revision' }, value: revision > 1 ? String(revision) : '' },
    { label: { tr: 'Revizyon nedeni', en: 'Reason for the revision' }, value: reason ?? '' },
  ];
  return {
    ...(revision > 1 ? CORRECTION : FIRST_ISSUE),
    facts: facts.filter(({ value }) => value),
    action: { label: OPEN, url: publicLink(`${APP.portal}?document=${id}`) },
  };
}

export function releaseLetter(documents: readonly Document[]): Letter {
  const [first] = documents;
  if (first && documents.length === 1) return letterForOne(first);
  return {
    subject: { tr: '{count} yeni dökümanınız hazır', en: 'Your {count} new documents are ready' },
    paragraphs: [
      {
        tr: 'Firmanız için aşağıdaki dökümanlar yayımlandı. Müşteri portalından tek tek veya topluca indirebilirsiniz.',
        en: 'These documents have been released for your company. You can download them from the customer portal, one by one or together.',
      },
    ],
    params: { count: documents.length },
    facts: documents.map(({ name, reportNumber, revision }) => ({
      label:
        revision > 1
          ? { tr: `Revizyon ${revision}`, en: `Revision ${revision}` }
          : { tr: 'Döküman', en: 'Document' },
      value: reportNumber && reportNumber !== name ? `${name} (${reportNumber})` : name,
    })),
    action: { label: OPEN, url: publicLink(APP.portal) },
  };
}
