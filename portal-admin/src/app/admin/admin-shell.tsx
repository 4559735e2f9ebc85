import { ActionIcon, Drawer } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconMenu2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mustEnrol, useCan, useUser } from '../../api/session';
import { ChatNotice } from '../../features/chat/chat-notice';
import { NoMailNotice } from '../../features/outbox/no-mail-notice';
import { Search } from '../../features/search/search';
import { SiteIndicator } from '../../features/site-state/site-indicator';
import { useTexts } from '../../locales/use-texts';
import { Brand } from '../../ui/brand';
import { LanguageSwitch } from '../../ui/language-switch';
import { Main, SkipLink } from '../shell-parts';
import classes from './admin-shell.module.css';
import { Sidebar } from './sidebar';
import { texts } from './texts';

export default function AdminShell(): ReactNode {
  const t = useTexts(texts);
  const [menuOpen, menu] = useDisclosure();
  const enrolled = !mustEnrol(useUser());
  const managesMail = useCan('outbox.manage');
  const searches = useCan('projects.manage');
  return (
    <div className={classes.shell}>
      <SkipLink />
      <aside className={classes.side}>
        <div className={classes.brand}>
          <Brand />
        </div>
        <Sidebar />
      </aside>
      <Drawer
        opened={menuOpen}
        onClose={menu.close}
        title={t('menu')}
        size={280}
        closeButtonProps={{ 'aria-label': t('close'), c: 'white', bg: 'transparent' }}
        classNames={{
          content: classes.drawer,
          header: classes.drawerHeader,
          body: classes.drawerBody,
        }}
      >
        <Sidebar onNavigate={menu.close} />
      </Drawer>
      <div className={classes.column}>
        <header className={classes.bar}>
          <ActionIcon
            hiddenFrom="md"
            variant="subtle"
            color="gray"
            size="lg"
            aria-label={t('openMenu')}
            onClick={menu.open}
          >
            <IconMenu2 size={20} />
          </ActionIcon>
          <div className={classes.state}>{enrolled && <SiteIndicator />}</div>
          {enrolled && searches && <Search />}
          {enrolled && <ChatNotice />}
          <LanguageSwitch compact />
        </header>
        <Main>{enrolled && managesMail && <NoMailNotice />}</Main>
      </div>
    </div>
  );
}
