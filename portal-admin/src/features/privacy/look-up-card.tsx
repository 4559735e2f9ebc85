import { Group, Stack } from '@mantine/core';
import { privacy } from '@mihenk/shared/contracts/privacy';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { EmailField } from '../../ui/form/fields';
import { Form, SubmitButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Loaded } from '../../ui/loaded';
import { FindingsView } from './findings';
import { texts } from './texts';

/** The address stays out of the URL, or the browser's history would keep it after its erasure. */
export function LookUpCard(): ReactNode {
  const t = useTexts(texts);
  const handedOver = useLocation().state as { email?: string } | null;
  const [email, setEmail] = useState(handedOver?.email ?? '');
  const findings = useApi(
    privacy.lookUp,
    { query: { email } },
    { enabled: email !== '', gcTime: 0 },
  );
  const form = useApiForm({
    schema: privacy.lookUp.query,
    initialValues: { email },
    guarded: false,
    submit: async (asked) => (asked.email === email ? findings.refetch() : setEmail(asked.email)),
  });
  return (
    <Card title={t('lookUp')} description={t('lookUpText')}>
      <Stack gap="lg">
        <Form form={form}>
          <Group align="flex-start" gap="xs">
            <EmailField flex="1 1 180px" maw={380} {...form.getInputProps('email')} />
            <SubmitButton form={form} mt={26}>
              {t('find')}
            </SubmitButton>
          </Group>
        </Form>
        {email && <Loaded query={findings}>{(data) => <FindingsView findings={data} />}</Loaded>}
      </Stack>
    </Card>
  );
}
