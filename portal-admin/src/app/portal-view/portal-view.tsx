import { organizations } from '@mihenk/shared/contracts/organizations';
import { ADMIN, recordPath } from '@mihenk/shared/urls';
import { IconBuildingOff, IconEye } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { hasCode } from '../../api/api-error';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { MessageScreen } from '../../ui/message';
import { PortalShell } from '../portal-shell';
import classes from './portal-view.module.css';
import { texts } from './texts';

/** The customer's shell, for a member of staff. */
export default function PortalView({ organizationId }: { organizationId: string }): ReactNode {
  const t = useTexts(texts);
  const company = useApi(organizations.get, { params: { id: organizationId } });
  const isUnknown = hasCode(company.error, 'not_found');
  const banner = (
    <div className={classes.banner} data-tone="warning" role="note">
      <IconEye size={18} aria-hidden />
      <span>
        <strong>{t('viewing')}</strong> {t('viewingText')}
      </span>
      <Link to={isUnknown ? ADMIN.organizations : recordPath('organizations', organizationId)}>
        {t('leave')}
      </Link>
    </div>
  );
  return (
    <PortalShell viewed={{ name: company.data?.name, banner }}>
      {isUnknown ? (
        <main>
          <MessageScreen icon={IconBuildingOff} title={t('unknown')} text={t('unknownText')} />
        </main>
      ) : undefined}
    </PortalShell>
  );
}
