import type { Document } from '@mihenk/shared/contracts/documents';
import { DOCUMENT_TYPE_LABELS } from '@mihenk/shared/document-labels';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import classes from './documents.module.css';
import { texts } from './texts';

/** What staff and customers are both told about a document, for `Facts`. */
export function useDocumentFacts(document: Document): [string, ReactNode][] {
  const t = useTexts(texts);
  const language = useLanguage();
  const { dateTime, fileSize } = useFormat();
  const { reportNumber, revision, type, method, fileName, releasedAt, description } = document;
  return [
    [t('reportNumber'), reportNumber && `${reportNumber} · ${t('revision', { revision })}`],
    [t('type'), DOCUMENT_TYPE_LABELS[type][language]],
    [t('method'), method && `${method} · ${t(`method.${method}`)}`],
    [t('file'), fileName && `${fileName} · ${fileSize(document.fileSize ?? 0)}`],
    [t('releasedAt'), releasedAt && dateTime(releasedAt)],
    [t('description'), description && <span className={classes.typed}>{description}</span>],
  ];
}
