import { Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { AnswerOf, Contract, Sent } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../api/api-error';
import type { Input } from '../api/client';
import { useApi } from '../api/queries';
import { useTexts } from '../locales/use-texts';

const TYPING_PAUSE_MS = 200;

export interface ChoiceProps extends Omit<SelectProps, 'onChange'> {
  /** The id, or an empty text for none. */
  onChange: (id: string) => void;
}

interface RecordSelectProps<List extends Contract, Get extends Contract> extends ChoiceProps {
  of: { list: List; get: Get };
  filters?: Sent<List, 'query'>;
  labelOf: (record: AnswerOf<Get>) => string;
}

/** Searches on the server, since there can be more records than one page holds. */
export function RecordSelect<List extends Contract, Get extends Contract>({
  of,
  filters,
  labelOf,
  value,
  onChange,
  ...props
}: RecordSelectProps<List, Get>): ReactNode {
  type Found = AnswerOf<Get> & { id: string };
  const t = useTexts();
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const found = useApi(of.list, { query: { ...(filters as object), q } } as Input<List>, {
    placeholderData: keepPreviousData,
    enabled: !props.disabled,
  }) as UseQueryResult<Page<Found>>;
  const chosen = useApi(of.get, { params: { id: value ?? '' } } as unknown as Input<Get>, {
    enabled: Boolean(value),
  }).data as Found | undefined;

  const optionOf = (record: Found): { value: string; label: string } => ({
    value: record.id,
    label: labelOf(record),
  });
  const matches = (found.data?.items ?? []).map(optionOf);
  const listed = matches.some((match) => match.value === value);

  return (
    <Select
      searchable
      comboboxProps={{ shadow: 'md' }}
      allowDeselect={false}
      maxLength={200}
      data={chosen && !listed ? [optionOf(chosen), ...matches] : matches}
      // The server has filtered already. The chosen one is only there to lend its name.
      filter={() => matches}
      value={value || null}
      onChange={(id) => onChange(id ?? '')}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onDropdownClose={() => setTyped('')}
      nothingFoundMessage={
        found.isError ? messageOf(found.error) : t(found.isFetching ? 'loading' : 'noResults')
      }
      clearButtonProps={{
        'aria-label': t('clearChoice'),
        'aria-hidden': false,
        tabIndex: 0,
        // Mantine ignores a `size` here, and its own is too small a target.
        miw: 24,
        mih: 24,
      }}
      {...props}
    />
  );
}
