import { Anchor } from '@mantine/core';
import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import { headlineOf } from '@mihenk/shared/request-text';
import { CONTACT_METHODS } from '@mihenk/shared/requests';
import { formatPhone } from '@mihenk/shared/text/phone';
import { ADMIN, recordPath } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCan } from '../../api/session';
import { LANGUAGE_NAMES } from '../../locales/language';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Facts } from '../../ui/facts';
import { texts } from './texts';

export function SenderCard({ request }: { request: InboxRequest }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const isAdmin = useCan('privacy.manage');
  const { email, phone, organizationId, privacyVersion } = request;
  const { sender, company } = headlineOf(request, language);
  const address = encodeURIComponent(email);
  return (
    <Card title={t('sender')}>
      <Facts
        facts={[
          [t('fullName'), sender],
          [
            t('organization'),
            company && organizationId ? (
              <Anchor component={Link} to={recordPath('organizations', organizationId)}>
                {company}
              </Anchor>
            ) : (
              company
            ),
          ],
          [
            t('email'),
            <Anchor key="email" href={`mailto:${address.replace('%40', '@')}`}>
              {email}
            </Anchor>,
          ],
          [t('phone'), phone && <Anchor href={`tel:${phone}`}>{formatPhone(phone)}</Anchor>],
          [
            t('preferredContact'),
            request.kind === 'quote' && CONTACT_METHODS[request.preferredContactMethod][language],
          ],
          [t('language'), LANGUAGE_NAMES[request.language]],
          [t('privacyVersion'), privacyVersion && t('version', { version: privacyVersion })],
        ]}
      />
      {isAdmin && (
        <Anchor
          component={Link}
          to={ADMIN.privacy}
          state={{ email }}
          display="inline-block"
          mt="sm"
        >
          {t('personalData')}
        </Anchor>
      )}
    </Card>
  );
}
