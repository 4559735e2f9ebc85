import { Code, Stack, Text } from '@mantine/core';
import { ERRORS } from '@mihenk/shared/errors';
import { SERVER } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { mustEnrol, useCan, useUser } from '../../api/session';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Columns } from '../../ui/columns';
import { Facts } from '../../ui/facts';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { ReminderSwitch } from '../../ui/reminders/reminder-switch';
import { texts as reminderTexts } from '../../ui/reminders/texts';
import { DetailsCard } from './details-card';
import { PasswordCard } from './password-card';
import { Sessions } from './sessions';
import { texts } from './texts';
import { TwoFactorCard } from './two-factor-card';

const DOCUMENT_ROUTES = { apiList: '/documents', apiZip: '/documents/bulk-download' } as const;

function AccountCard(): ReactNode {
  const t = useTexts(texts);
  const { email, role, organizationName } = useUser();
  return (
    <Card title={t('account')}>
      <Facts
        facts={[
          [t('email'), email],
          [t('role'), t(`role.${role}`)],
          [t('organization'), organizationName],
        ]}
      />
    </Card>
  );
}

function Reminders(): ReactNode {
  return (
    <Card title={useTexts(reminderTexts)('title')}>
      <ReminderSwitch />
    </Card>
  );
}

function DocumentRoutes(): ReactNode {
  const t = useTexts(texts);
  return (
    <Card title={t('api')}>
      <Stack gap="sm">
        <Text c="dimmed">{t('apiText')}</Text>
        {(['apiList', 'apiZip'] as const).map((route) => (
          <div key={route}>
            <Code>{`GET ${SERVER.api}${DOCUMENT_ROUTES[route]}`}</Code>
            <Text size="xs" c="dimmed" mt={2}>
              {t(route)}
            </Text>
          </div>
        ))}
      </Stack>
    </Card>
  );
}

export default function ProfileScreen(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const enrolling = mustEnrol(useUser());
  const readsDocuments = useCan('documents.read');
  const isReminded = useCan('reminders.choose');
  return (
    <Page title={t('title')}>
      {enrolling && <Notice tone="warning">{ERRORS.two_factor_enrolment[language]}</Notice>}
      <Columns
        side={
          <>
            <AccountCard />
            {readsDocuments && !enrolling && <DocumentRoutes />}
          </>
        }
      >
        {!enrolling && <DetailsCard />}
        {isReminded && !enrolling && <Reminders />}
        <TwoFactorCard />
        {!enrolling && <PasswordCard />}
        {!enrolling && <Sessions />}
      </Columns>
    </Page>
  );
}
