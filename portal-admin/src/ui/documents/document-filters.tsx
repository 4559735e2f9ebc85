import { DOCUMENT_TYPES, INSPECTION_METHODS } from '@mihenk/shared/contracts/documents';
import { DOCUMENT_TYPE_LABELS } from '@mihenk/shared/document-labels';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { DayFilter, FilterSelect, SearchBox } from '../list/filters';
import { FoldedFilters } from '../list/folded-filters';
import type { Filters } from '../list/use-list';
import { texts } from './texts';

interface Choice {
  label: string;
  options: { value: string; label: string }[];
}

export function useDocumentChoices(): Record<'type' | 'method', Choice> {
  const t = useTexts(texts);
  const language = useLanguage();
  return {
    type: {
      label: t('type'),
      options: DOCUMENT_TYPES.map((value) => ({
        value,
        label: DOCUMENT_TYPE_LABELS[value][language],
      })),
    },
    method: {
      label: t('method'),
      options: INSPECTION_METHODS.map((value) => ({
        value,
        label: `${value} · ${t(`method.${value}`)}`,
      })),
    },
  };
}

interface DocumentFiltersProps {
  list: Filters<'type' | 'method' | 'from' | 'to'>;
  /** Further filters, placed after the search box. */
  children?: ReactNode;
}

export function DocumentFilters({ list, children }: DocumentFiltersProps): ReactNode {
  const t = useTexts(texts);
  const { type, method } = useDocumentChoices();
  return (
    <>
      <SearchBox list={list} placeholder={t('searchHint')} />
      <FoldedFilters list={list}>
        {children}
        <FilterSelect list={list} name="type" all={t('allTypes')} {...type} />
        <FilterSelect list={list} name="method" all={t('allMethods')} {...method} />
        <DayFilter list={list} name="from" />
        <DayFilter list={list} name="to" />
      </FoldedFilters>
    </>
  );
}
