import { Button, Group } from '@mantine/core';
import { IconLogout } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useUser } from '../api/session';
import { useTexts } from '../locales/use-texts';
import { Brand } from '../ui/brand';
import { LanguageSwitch } from '../ui/language-switch';
import { PortalNav } from './portal-nav';
import classes from './portal-shell.module.css';
import { Main, SkipLink, useSignOut } from './shell-parts';
import { texts } from './texts';

interface PortalShellProps {
  /** For staff who look at a company's portal: its name, and the banner that says so. */
  viewed?: { name: string | undefined; banner: ReactNode };
  /** In place of the screen. */
  children?: ReactNode;
}

export function PortalShell({ viewed, children }: PortalShellProps): ReactNode {
  const t = useTexts(texts);
  const user = useUser();
  const signOut = useSignOut();
  return (
    <div className={classes.shell}>
      <header className={classes.header}>
        <SkipLink />
        {viewed?.banner}
        <div className={classes.row}>
          <Brand />
          <Group gap="xs" wrap="nowrap">
            <LanguageSwitch />
            <Button
              variant="transparent"
              c="inherit"
              px={6}
              leftSection={<IconLogout size={18} />}
              onClick={signOut}
            >
              {t('signOut')}
            </Button>
          </Group>
        </div>
        <div className={classes.company}>
          <span>{t('portal')}</span>
          <strong>{viewed ? viewed.name : user.organizationName}</strong>
        </div>
        {!children && <PortalNav />}
      </header>
      {children ?? <Main />}
    </div>
  );
}
