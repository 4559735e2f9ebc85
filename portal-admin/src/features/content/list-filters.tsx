import type { Field } from '@mihenk/shared/content/field';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { FilterSelect, SearchBox } from '../../ui/list/filters';
import type { List } from '../../ui/list/use-list';
import type { AnyRecord, ListSpec } from './list-spec';
import { texts } from './texts';

interface ListFiltersProps {
  spec: ListSpec;
  list: List<AnyRecord, string>;
}

/** The search, and a choice for each of the descriptor's filters that has few values. */
export function ListFilters({ spec, list }: ListFiltersProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { fields, filters, searchIn, visibility } = spec.descriptor;

  function select(name: string, label: string, options: Record<string, string>): ReactNode {
    return (
      <FilterSelect
        key={name}
        list={list}
        name={name}
        label={label}
        all={t('all', { name: label })}
        options={Object.entries(options).map(([value, text]) => ({ value, label: text }))}
      />
    );
  }

  function selectFor(name: string, field: Field | undefined): ReactNode {
    if (!field || spec.fixed?.[name]) return null;
    const label = name === visibility.field ? t('status') : field.label[language];
    if (field.kind === 'boolean') {
      return select(name, label, { true: t('active'), false: t('inactive') });
    }
    if (field.kind !== 'choice') return null;
    const choices = Object.entries(field.choices).map(([value, text]) => [value, text[language]]);
    return select(name, label, Object.fromEntries(choices));
  }

  return (
    <>
      <SearchBox
        list={list}
        placeholder={searchIn.map((name) => fields[name]?.label[language]).join(', ')}
      />
      {spec.filters?.(list)}
      {filters.map((name) => selectFor(name, fields[name]))}
      {select('untranslated', t('translation'), {
        true: t('untranslated'),
        false: t('translated'),
      })}
    </>
  );
}
