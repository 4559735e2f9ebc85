import { Button, Stack, Text } from '@mantine/core';
import { describeProblem } from '@mihenk/shared/errors';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Notice } from '../notice';
import classes from './content.module.css';
import { valueAt, type Values } from './draft';
import { texts } from './texts';
import type { DraftForm } from './use-draft-form';
import { useSlotLabel } from './use-slot-label';
import { Versions, type Version } from './versions';

/** Both versions stay in view until the next save, so either can be taken or copied from. */
export function ConflictNotice({ form }: { form: DraftForm }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const labelOf = useSlotLabel(true);
  if (!form.conflict) return null;
  const { mine, theirs, contested, adopted } = form.conflict;

  const versionOf = (title: string, draft: Values): Version => ({
    title,
    draft,
    control: ({ name }): ReactNode => {
      const inForm = valueAt(form.values, name) === valueAt(draft, name);
      return (
        <Button
          size="compact-sm"
          variant={inForm ? 'filled' : 'default'}
          leftSection={inForm && <IconCheck size={14} />}
          onClick={() => form.setFieldValue(name, valueAt(draft, name))}
        >
          {t(inForm ? 'inForm' : 'useThis')}
        </Button>
      );
    },
  });

  return (
    <Stack component="section" gap="sm" aria-label={t('conflict')} className={classes.conflict}>
      <Notice tone="danger">
        <strong>{describeProblem({ code: 'stale' }, language)}</strong> {t('conflictText')}
      </Notice>
      <Versions
        slots={contested}
        versions={[versionOf(t('mine'), mine), versionOf(t('theirs'), theirs)]}
      />
      {adopted.length > 0 && (
        <Text>{t('adopted', { fields: adopted.map(labelOf).join(', ') })}</Text>
      )}
    </Stack>
  );
}
