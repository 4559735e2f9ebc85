import { Stack, Switch } from '@mantine/core';
import { SETTINGS_FIELDS, type Features } from '@mihenk/shared/content/settings';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import type { SectionProps } from './sections';
import classes from './settings.module.css';
import { texts } from './texts';

const { fields } = SETTINGS_FIELDS.features;

export function FeatureToggles({ form }: SectionProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  return (
    <Stack gap="xs">
      {(Object.keys(fields) as (keyof Features)[]).map((name) => {
        const isDanger = name === 'maintenanceMode';
        return (
          <div key={name} className={classes.toggle} data-tone={isDanger ? 'danger' : undefined}>
            <Switch
              color={isDanger ? 'red' : undefined}
              label={fields[name].label[language]}
              description={t(`effect.${name}`)}
              {...form.getInputProps(`features.${name}`, { type: 'checkbox' })}
            />
          </div>
        );
      })}
    </Stack>
  );
}
