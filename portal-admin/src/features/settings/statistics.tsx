import { SimpleGrid, Stack, Text } from '@mantine/core';
import { SETTINGS_FIELDS, type Settings } from '@mihenk/shared/content/settings';
import { pick } from '@mihenk/shared/content/translation';
import type { ReactNode } from 'react';
import { useLanguage } from '../../locales/use-texts';
import { FieldGrid } from '../../ui/content/field-grid';
import { LivePreview } from './live-preview';
import type { SectionProps } from './sections';
import classes from './settings.module.css';

export function Statistics({ form, leaves }: SectionProps): ReactNode {
  const language = useLanguage();
  const { stats } = form.values as Settings;
  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 3 }} spacing={20}>
        {Object.entries(SETTINGS_FIELDS.stats.fields).map(([name, { label }]) => (
          <Stack key={name} role="group" aria-label={label[language]} gap={6}>
            <Text fw={600}>{label[language]}</Text>
            <FieldGrid form={form} leaves={leaves.filter(({ path }) => path[1] === name)} />
          </Stack>
        ))}
      </SimpleGrid>
      <LivePreview>
        <div className={classes.figures}>
          {Object.entries(stats).map(([name, figure]) => (
            <p key={name}>
              <strong>{figure.value}</strong> {pick(figure, 'labelTr', language).value}
            </p>
          ))}
        </div>
      </LivePreview>
    </>
  );
}
