import { Anchor, Group, TextInput } from '@mantine/core';
import { twoFactor } from '@mihenk/shared/contracts/two-factor';
import { useState, type ReactNode } from 'react';
import { hasCode, messageOf } from '../../api/api-error';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { CodeField } from '../../ui/form/fields';
import { Form, SubmitButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { AuthLayout } from './auth-layout';
import { texts } from './texts';

interface ChallengeProps {
  /** Passed or given up, or else with the reason why it must be begun again. */
  onEnd: (reason?: string) => void;
}

function CodeForm({
  field,
  onEnd,
}: ChallengeProps & { field: 'token' | 'recoveryCode' }): ReactNode {
  const t = useTexts(texts);
  const form = useApiForm({
    schema: twoFactor.verify.body,
    initialValues: { [field]: '' },
    guarded: false,
    submit: async (body) => {
      try {
        await send(twoFactor.verify, { body });
        onEnd();
      } catch (error) {
        if (!hasCode(error, 'challenge_expired')) throw error;
        onEnd(messageOf(error));
      }
    },
  });
  return (
    <Form form={form}>
      {field === 'token' ? (
        <CodeField autoFocus {...form.getInputProps(field)} />
      ) : (
        <TextInput
          label={t('recoveryCode')}
          required
          autoFocus
          autoComplete="off"
          spellCheck={false}
          {...form.getInputProps(field)}
        />
      )}
      <SubmitButton form={form} h={40}>
        {t('verify')}
      </SubmitButton>
    </Form>
  );
}

export function Challenge({ onEnd }: ChallengeProps): ReactNode {
  const t = useTexts(texts);
  const [recovering, setRecovering] = useState(false);
  const field = recovering ? 'recoveryCode' : 'token';
  return (
    <AuthLayout
      title={t('challenge')}
      description={t(recovering ? 'recoveryText' : 'challengeText')}
    >
      <CodeForm key={field} field={field} onEnd={onEnd} />
      <Group justify="space-between">
        <Anchor component="button" onClick={() => setRecovering(!recovering)}>
          {t(recovering ? 'useApp' : 'useRecovery')}
        </Anchor>
        <Anchor component="button" onClick={() => onEnd()}>
          {t('backToLogin')}
        </Anchor>
      </Group>
    </AuthLayout>
  );
}
