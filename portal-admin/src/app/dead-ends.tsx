import { Button } from '@mantine/core';
import { IconAlertTriangle, IconLock, IconMapSearch, IconUserOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { homeOf, useUser } from '../api/session';
import { useTexts } from '../locales/use-texts';
import { MessageScreen } from '../ui/message';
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

export function NotFound(): ReactNode {
  const t = useTexts(texts);
  return (
    <MessageScreen icon={IconMapSearch} title={t('notFound')} text={t('notFoundText')}>
      <HomeButton />
    </MessageScreen>
  );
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
