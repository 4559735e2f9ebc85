import { Button } from '@mantine/core';
import { PAGES } from '@mihenk/shared/urls';
import { IconAlertTriangle, IconLock, IconUserOff } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { homeOf, useUser } from '../api/session';
import { useTexts } from '../locales/use-texts';
import { MessageScreen } from '../ui/message';
import { Spinner } from '../ui/spinner';
import { texts } from './texts';

function HomeButton(): ReactNode {
  const t = useTexts(texts);
  return (
    <Button component={Link} to={homeOf(useUser())} variant="default">
      {t('goHome')}
    </Button>
  );
}

export function Forbidden(): ReactNode {
  const t = useTexts(texts);
  return (
    <MessageScreen icon={IconLock} title={t('forbidden')} text={t('forbiddenText')}>
      <HomeButton />
    </MessageScreen>
  );
}

/** As on the site, an address that leads nowhere ends at the home page. */
export function NotFound(): ReactNode {
  useEffect(() => window.location.replace(PAGES.home), []);
  return <Spinner fullPage />;
}

export function SessionLost({ login }: { login: string }): ReactNode {
  const t = useTexts(texts);
  return (
    <main>
      <MessageScreen icon={IconUserOff} title={t('sessionLost')} text={t('sessionLostText')}>
        <Button component="a" href={login}>
          {t('signIn')}
        </Button>
      </MessageScreen>
    </main>
  );
}

/** Most often a screen's file that an upgrade has replaced, which a reload mends. */
export function ScreenCrashed(): ReactNode {
  const t = useTexts(texts);
  return (
    <MessageScreen icon={IconAlertTriangle} title={t('crashed')} text={t('crashedText')}>
      <Button onClick={() => window.location.reload()}>{t('reload')}</Button>
    </MessageScreen>
  );
}
