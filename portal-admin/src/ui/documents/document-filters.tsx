import { Button } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { DOCUMENT_TYPES, INSPECTION_METHODS } from '@mihenk/shared/contracts/documents';
import { DOCUMENT_TYPE_LABELS } from '@mihenk/shared/document-labels';
import { IconFilter } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { DayFilter, FilterSelect, SearchBox } from '../list/filters';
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

/** On a phone they would fill the screen, so all but the search wait behind a button. */
export function DocumentFilters({ list, children }: DocumentFiltersProps): ReactNode {
  const t = useTexts(texts);
  const { type, method } = useDocumentChoices();
  const isPhone = useMediaQuery('(max-width: 36em)', false, { getInitialValueInEffect: false });
  const applied = Object.keys(list.filters).filter((name) => !/^(q$|page)/.test(name)).length;
  const [unfolded, setUnfolded] = useState(false);
  return (
    <>
      <SearchBox list={list} placeholder={t('searchHint')} />
      {isPhone && (
        <Button
          variant={applied > 0 ? 'light' : 'default'}
          flex="1 0 100%"
          leftSection={<IconFilter size={16} />}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {t('filters')}
          {applied > 0 && ` (${applied})`}
        </Button>
      )}
      {(!isPhone || unfolded) && (
        <>
          {children}
          <FilterSelect list={list} name="type" all={t('allTypes')} {...type} />
          <FilterSelect list={list} name="method" all={t('allMethods')} {...method} />
          <DayFilter list={list} name="from" />
          <DayFilter list={list} name="to" />
        </>
      )}
    </>
  );
}
