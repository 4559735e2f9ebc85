import { MultiSelect } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { equipment } from '@mihenk/shared/contracts/equipment';
import type { MatchedItem } from '@mihenk/shared/contracts/imports';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../../../api/api-error';
import { useApi } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { itemLabel } from '../../../ui/equipment/item-label';
import { texts } from './texts';

const TYPING_PAUSE_MS = 200;

interface ItemsSelectProps {
  organizationId: string;
  value: MatchedItem[];
  disabled: boolean;
  onChange: (items: MatchedItem[]) => void;
}

const optionOf = (item: MatchedItem): { value: string; label: string } => ({
  value: item.id,
  label: itemLabel(item),
});

export function ItemsSelect({
  organizationId,
  value,
  disabled,
  onChange,
}: ItemsSelectProps): ReactNode {
  const t = useTexts(texts);
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const found = useApi(
    equipment.list,
    { query: { organizationId, q, sort: 'name' } },
    { placeholderData: keepPreviousData },
  );
  const matches = found.data?.items ?? [];
  const known = new Map([...matches, ...value].map((item) => [item.id, item]));

  return (
    <MultiSelect
      label={t('equipment')}
      placeholder={value.length === 0 ? t('search') : undefined}
      searchable
      styles={{ inputField: { minWidth: 24 } }}
      maxLength={200}
      comboboxProps={{ shadow: 'md' }}
      disabled={disabled}
      data={[...known.values()].map(optionOf)}
      // The server has filtered already.
      filter={() => matches.map(optionOf)}
      searchValue={typed}
      onSearchChange={setTyped}
      value={value.map(({ id }) => id)}
      onChange={(ids) => onChange(ids.flatMap((id) => known.get(id) ?? []))}
      nothingFoundMessage={
        found.isError ? messageOf(found.error) : t(found.isFetching ? 'loading' : 'noResults')
      }
    />
  );
}
