import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { equipmentTypes, type EquipmentType } from '@mihenk/shared/contracts/equipment-types';
import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { typeNameIn } from '@mihenk/shared/equipment/labels';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { request } from '../../api/client';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { texts } from './texts';

/** Imports add types, so there can be more than one page of them. */
async function readAllTypes(): Promise<EquipmentType[]> {
  const types: EquipmentType[] = [];
  for (let page = 1; ; page += 1) {
    const query = { page, pageSize: MAX_PAGE_SIZE };
    const { items } = await request(equipmentTypes.list, { query });
    types.push(...items);
    if (items.length < MAX_PAGE_SIZE) return types;
  }
}

interface TypeFieldProps extends Omit<NativeSelectProps, 'onChange'> {
  onChange: (type: EquipmentType | undefined) => void;
}

export function TypeField({ onChange, error, ...props }: TypeFieldProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const types = useQuery({ queryKey: ['all equipment types'], queryFn: readAllTypes });
  const options = (types.data ?? []).map(({ id, name, nameEn }) => ({
    value: id,
    label: typeNameIn(language, { type: name, typeEn: nameEn }) ?? name,
  }));
  return (
    <NativeSelect
      label={t('type')}
      data={[{ value: '', label: t(types.isLoading ? 'loading' : 'noType') }, ...options]}
      error={types.isError ? messageOf(types.error) : error}
      onChange={({ target }) => onChange(types.data?.find(({ id }) => id === target.value))}
      {...props}
    />
  );
}
