import { NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import classes from './list.module.css';
import type { Filters } from './use-list';

const TYPING_PAUSE_MS = 250;
const MAX_SEARCH_LENGTH = 200;

export function SearchBox({
  list,
  placeholder,
  label,
}: {
  list: Filters;
  placeholder: string;
  /** For a screen that has more than one. */
  label?: string;
}): ReactNode {
  const t = useTexts();
  const applied = list.filters.q ?? '';
  // What is typed leads the URL by a pause. Otherwise the URL leads, as on going back.
  const [typed, setTyped] = useState<string>();
  if (typed === applied) setTyped(undefined);
  const apply = useDebouncedCallback((q: string) => list.setFilters({ q }), TYPING_PAUSE_MS);
  return (
    <TextInput
      type="search"
      className={classes.search}
      aria-label={label ?? t('search')}
      placeholder={placeholder}
      maxLength={MAX_SEARCH_LENGTH}
      leftSection={<IconSearch size={16} />}
      value={typed ?? applied}
      onChange={({ target }) => {
        setTyped(target.value);
        apply(target.value);
      }}
    />
  );
}

interface FilterSelectProps<Name extends string> {
  list: Filters<NoInfer<Name>>;
  name: Name;
  label: string;
  /** The choice that filters nothing. */
  all: string;
  options: { value: string; label: string }[];
}

export function FilterSelect<Name extends string>({
  list,
  name,
  label,
  all,
  options,
}: FilterSelectProps<Name>): ReactNode {
  return (
    <NativeSelect
      aria-label={label}
      data={[{ value: '', label: all }, ...options]}
      value={list.filters[name] ?? ''}
      onChange={({ target }) =>
        list.setFilters({ [name]: target.value } as Parameters<typeof list.setFilters>[0])
      }
    />
  );
}

export function DayFilter({
  list,
  name,
}: {
  list: Filters<'from' | 'to'>;
  name: 'from' | 'to';
}): ReactNode {
  const t = useTexts();
  // A year that is still being typed is no filter yet, and must not be wiped for that.
  const [typed, setTyped] = useState<string>();
  return (
    <TextInput
      type="date"
      aria-label={t(name)}
      max="9999-12-31"
      miw={216}
      leftSection={t(name)}
      leftSectionWidth={80}
      leftSectionPointerEvents="none"
      leftSectionProps={{
        'aria-hidden': true,
        style: { justifyContent: 'start', paddingLeft: 10 },
      }}
      value={typed ?? list.filters[name] ?? ''}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        list.setFilters({ [name]: target.value.startsWith('0') ? null : target.value });
      }}
    />
  );
}
