import { Group, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import type { ImportLayout } from '@mihenk/shared/contracts/imports';
import { IMPORT_FIELDS, type ImportKind } from '@mihenk/shared/import/fields';
import type { Text } from '@mihenk/shared/language';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { texts } from './texts';
import type { Choices } from './use-table-import';

const HEADER_ROWS = 30;
const ONE_LINE = {
  display: 'block',
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
} as const;

interface MappingCardProps {
  kind: ImportKind;
  layout: ImportLayout;
  /** They are ahead of the layout while the server reads the file again. */
  choices?: Choices;
  disabled: boolean;
  onChange: (choices: Choices) => void;
}

export function MappingCard({
  kind,
  layout,
  choices = {},
  disabled,
  onChange,
}: MappingCardProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { sheet = layout.sheet ?? undefined, headerRow = layout.headerRow } = choices;
  const pairs =
    choices.mapping?.split(',').map((pair) => pair.split(':')) ??
    layout.columns.map(({ letter, field }) => [letter, field ?? '']);
  const fields = Object.entries<Text>(IMPORT_FIELDS[kind]).map(([value, label]) => ({
    value,
    label: label[language],
  }));
  const rows = new Set([...Array(HEADER_ROWS + 1).keys(), headerRow]);

  function map(letter: string, field: string): void {
    const others = pairs.filter((pair) => pair[0] !== letter && pair[1] !== field);
    const mapped = [...others, [letter, field]].filter((pair) => pair[1]);
    onChange({ sheet, headerRow, mapping: mapped.map((pair) => pair.join(':')).join() || 'none' });
  }

  return (
    <Card title={t('columns')} description={t('columnsText')}>
      <Stack>
        <Group gap="sm">
          {layout.sheets.length > 1 && (
            <NativeSelect
              label={t('sheet')}
              data={[...new Set(layout.sheets)]}
              value={sheet}
              disabled={disabled}
              onChange={({ target }) => onChange({ sheet: target.value })}
            />
          )}
          <NativeSelect
            label={t('headerRow')}
            w={110}
            data={[...rows].map((row) => ({
              value: String(row),
              label: row ? String(row) : t('noHeader'),
            }))}
            value={String(headerRow)}
            disabled={disabled}
            onChange={({ target }) => onChange({ sheet, headerRow: Number(target.value) })}
          />
        </Group>
        <SimpleGrid cols={{ base: 2, md: 3, lg: 4 }} spacing="sm">
          {layout.columns.map(({ letter, title, example }) => (
            <NativeSelect
              key={letter}
              label={[letter, title].filter(Boolean).join(' · ')}
              description={example ? t('example', { value: example }) : t('noExample')}
              styles={{ label: ONE_LINE, description: ONE_LINE }}
              data={[{ value: '', label: `— ${t('skip')} —` }, ...fields]}
              value={pairs.find((pair) => pair[0] === letter)?.[1] ?? ''}
              disabled={disabled}
              onChange={({ target }) => map(letter, target.value)}
            />
          ))}
        </SimpleGrid>
      </Stack>
    </Card>
  );
}
