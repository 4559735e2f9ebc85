import type { Document } from '@mihenk/shared/contracts/documents';
import { HIDDEN_NAME } from '@mihenk/shared/document-labels';
import type { Language } from '@mihenk/shared/language';
import { APP } from '@mihenk/shared/urls';
import { publicLink } from '../../runtime/current-config';
import type { Letter } from '../mail/render-mail';
import { FACTS, OPEN_PORTAL } from './release-letter';

function factsOf(
  { name, isNameHidden, reportNumber }: Document,
  revision: number | null,
  reason: string | null,
  language: Language,
): Letter['facts'] {
  return [
    { label: FACTS.document, value: isNameHidden ? HIDDEN_NAME[language] : name },
    { label: FACTS.reportNumber, value: reportNumber ?? '' },
    { label: FACTS.revision, value: String(revision) },
    { label: { tr: 'Geri çekme nedeni', en: 'Reason for the withdrawal' }, value: reason ?? '' },
  ].filter(({ value }) => value);
}

export function withdrawalLetter(document: Document, language: Language): Letter {
  return {
    subject: { tr: 'Bir dökümanınız geri çekildi', en: 'One of your documents has been withdrawn' },
    paragraphs: [
      {
        tr: 'Aşağıdaki döküman geri çekildi ve artık geçerli değil. Lütfen indirdiğiniz veya yazdırdığınız kopyaları kullanmayın; ilettiğiniz kişilere de haber verin.',
        en: 'The document below has been withdrawn and is no longer valid. Please do not rely on any copy that you have downloaded or printed, and tell those you passed it on to.',
      },
    ],
    facts: factsOf(document, document.releasedRevision, document.withdrawalReason, language),
    action: { label: OPEN_PORTAL, url: publicLink(`${APP.portal}?status=suspended`) },
  };
}

export function revisionWithdrawalLetter(
  document: Document,
  { revision, reason }: { revision: number; reason: string | null },
  language: Language,
): Letter {
  return {
    subject: {
      tr: 'Bir dökümanınızın önceki revizyonu geri çekildi',
      en: 'An earlier revision of one of your documents has been withdrawn',
    },
    paragraphs: [
      {
        tr: 'Aşağıdaki revizyon geri çekildi; lütfen kopyalarını kullanmayın ve kimseye iletmeyin. Dökümanın son revizyonu geçerliliğini koruyor.',
        en: 'The revision below has been withdrawn. Please do not use any copy of it or pass it on. The latest revision of the document is still valid.',
      },
    ],
    facts: factsOf(document, revision, reason, language),
    action: { label: OPEN_PORTAL, url: publicLink(`${APP.portal}?document=${document.id}`) },
  };
}
