import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import type { AnswerOf } from '@mihenk/shared/contracts/contract';
import { twoFactor } from '@mihenk/shared/contracts/two-factor';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { CopyButton } from '../../ui/copy-button';
import { CodeField } from '../../ui/form/fields';
import { Form, SubmitButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Notice } from '../../ui/notice';
import { useFreshProof } from './fresh-proof';
import { useShowRecoveryCodes } from './recovery-codes';
import { texts } from './texts';

type Secret = AnswerOf<typeof twoFactor.setup>;

function Enrolment({ secret, onCancel }: { secret: Secret; onCancel: () => void }): ReactNode {
  const t = useTexts(texts);
  const showCodes = useShowRecoveryCodes();
  const form = useApiForm({
    schema: twoFactor.enable.body,
    initialValues: { token: '' },
    guarded: false,
    submit: async (body) => showCodes((await send(twoFactor.enable, { body })).recoveryCodes),
  });
  return (
    <Form form={form}>
      <Text>{t('scan')}</Text>
      <Group align="flex-start" gap="lg">
        <img src={secret.qr} alt={t('qr')} width={200} height={200} />
        <Stack flex="1 1 260px" maw={440}>
          <Stack gap="xs" align="flex-start">
            <Textarea
              w="100%"
              label={t('secret')}
              description={t('secretText')}
              readOnly
              autosize
              variant="filled"
              value={secret.base32}
              styles={{ input: { fontFamily: 'monospace' } }}
            />
            <CopyButton value={secret.base32} />
          </Stack>
          <CodeField maw={200} autoFocus {...form.getInputProps('token')} />
          <Group gap="xs">
            <SubmitButton form={form}>{t('enable')}</SubmitButton>
            <Button variant="default" onClick={onCancel}>
              {t('cancel')}
            </Button>
          </Group>
        </Stack>
      </Group>
    </Form>
  );
}

export function TwoFactorSetup(): ReactNode {
  const t = useTexts(texts);
  const withProof = useFreshProof();
  const [secret, setSecret] = useState<Secret>();
  const start = useMutation({
    mutationFn: () => withProof(async (body) => setSecret(await send(twoFactor.setup, { body }))),
  });
  if (secret) return <Enrolment secret={secret} onCancel={() => setSecret(undefined)} />;
  return (
    <Stack align="flex-start">
      <Text>{t('offText')}</Text>
      {start.isError && <Notice tone="danger">{messageOf(start.error)}</Notice>}
      <Button variant="default" loading={start.isPending} onClick={() => start.mutate()}>
        {t('startSetup')}
      </Button>
    </Stack>
  );
}
