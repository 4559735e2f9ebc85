import { Group, Progress, Stack, Text, VisuallyHidden, type TextInputProps } from '@mantine/core';
import { passwordStrength, STAFF_PASSWORD_RULES } from '@mihenk/shared/passwords';
import { IconCheck, IconPoint } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { PasswordField } from '../form/fields';
import { texts } from './texts';

const MAX_SCORE = 6;
const COLOURS = { weak: 'red', medium: 'yellow.8', strong: 'teal.8' };

function Strength({ password }: { password: string }): ReactNode {
  const t = useTexts(texts);
  const { score, level } = passwordStrength(password);
  return (
    <Group gap="sm" wrap="nowrap">
      <Progress.Root flex={1} size={4} aria-hidden>
        <Progress.Section
          withAria={false}
          value={(100 * score) / MAX_SCORE}
          color={COLOURS[level]}
        />
      </Progress.Root>
      <Text size="xs" c="dimmed" aria-live="polite">
        {t('strength', { level: t(level) })}
      </Text>
    </Group>
  );
}

function StaffRules({ password }: { password: string }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  return (
    <Stack component="ul" aria-label={t('rules')} gap={2} m={0} p={0}>
      {STAFF_PASSWORD_RULES.map(({ text, holds }) => {
        const met = holds(password);
        return (
          <Group
            component="li"
            key={text.en}
            gap={6}
            fz="xs"
            c={met ? '#0a6238' : 'dimmed'}
            wrap="nowrap"
          >
            {met ? <IconCheck size={14} /> : <IconPoint size={14} />}
            <VisuallyHidden>{t(met ? 'met' : 'unmet')}</VisuallyHidden>
            {text[language]}
          </Group>
        );
      })}
    </Stack>
  );
}

interface NewPasswordProps extends TextInputProps {
  /** Staff have stricter rules than customers. */
  forStaff: boolean;
}

/** A password being chosen, with its rules and its strength. */
export function NewPasswordField({ forStaff, ...props }: NewPasswordProps): ReactNode {
  const t = useTexts(texts);
  const password = String(props.value ?? '');
  const hint = forStaff || props.error ? undefined : t('customerRule');
  return (
    <Stack gap={6}>
      <PasswordField autoComplete="new-password" description={hint} {...props} />
      {password && <Strength password={password} />}
      {forStaff && (password || props.required !== false) && <StaffRules password={password} />}
    </Stack>
  );
}

export function PasswordConfirmationField(props: TextInputProps): ReactNode {
  return (
    <PasswordField
      label={useTexts()('passwordConfirmation')}
      autoComplete="new-password"
      {...props}
    />
  );
}
