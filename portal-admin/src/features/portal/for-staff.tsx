import { Button } from '@mantine/core';
import { APP, portalViewPath } from '@mihenk/shared/urls';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { useCan } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { MessageScreen } from '../../ui/message';
import { OrganizationSelect } from '../../ui/organization-select';
import { texts } from './texts';

export default function ForStaff(): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const mayView = useCan('documents.manage');
  return (
    <MessageScreen
      icon={IconUsers}
      title={t('portal')}
      text={t(mayView ? 'chooseCompany' : 'notForStaff')}
    >
      {mayView ? (
        <OrganizationSelect w={300} ta="start" onChange={(id) => navigate(portalViewPath(id))} />
      ) : (
        <Button component={Link} to={APP.admin} variant="default">
          {t('toAdmin')}
        </Button>
      )}
    </MessageScreen>
  );
}
