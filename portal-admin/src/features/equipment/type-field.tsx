import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { equipmentTypes, type EquipmentType } from '@mihenk/shared/contracts/equipment-types';
import { typeNameIn } from '@mihenk/shared/equipment/labels';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { readAll } from '../../api/read-all';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { texts } from './texts';

interface TypeFieldProps extends Omit<NativeSelectProps, 'onChange'> {
  onChange: (type: EquipmentType | undefined) => void;
}

export function TypeField({ onChange, error, ...props }: TypeFieldProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const types = useQuery({
    queryKey: ['all equipment types'],
    queryFn: () => readAll(equipmentTypes.list),
  });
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
