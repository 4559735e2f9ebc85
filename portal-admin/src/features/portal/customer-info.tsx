import { organizations } from '@mihenk/shared/contracts/organizations';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useUser } from '../../api/session';
import { readablePhone } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Facts } from '../../ui/facts';
import { texts } from './texts';
import { useViewedCompany } from '../../ui/use-viewed-company';

function ViewedCompany({ id }: { id: string }): ReactNode {
  const t = useTexts(texts);
  const company = useApi(organizations.get, { params: { id } }).data;
  return <Facts facts={[[t('organization'), company?.name]]} />;
}

export function CustomerInfo(): ReactNode {
  const t = useTexts(texts);
  const viewed = useViewedCompany();
  const { organizationName, fullName, email, phone } = useUser();
  return (
    <Card title={t('customerInfo')}>
      {viewed ? (
        <ViewedCompany id={viewed} />
      ) : (
        <Facts
          facts={[
            [t('organization'), organizationName],
            [t('fullName'), fullName],
            [t('email'), email],
            [t('phone'), phone && readablePhone(phone)],
          ]}
        />
      )}
    </Card>
  );
}
