import { useLocalStorage } from '@mantine/hooks';
import { ADMIN, APP } from '@mihenk/shared/urls';
import { IconArrowUpRight, IconChevronDown, IconLogout, IconUserCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { mustEnrol, useUser } from '../../api/session';
import { NewRequestsBadge } from '../../features/requests/new-requests-badge';
import { useTexts } from '../../locales/use-texts';
import { useSignOut } from '../shell-parts';
import { texts as appTexts } from '../texts';
import { groupsFor, useScreenLabel, type AdminScreen } from './screens';
import { ScrollingMenu } from './scrolling-menu';
import classes from './sidebar.module.css';
import { texts } from './texts';

interface SidebarProps {
  onNavigate?: () => void;
}

function ScreenLink({ screen, onNavigate }: SidebarProps & { screen: AdminScreen }): ReactNode {
  const labelOf = useScreenLabel();
  const { path, label, icon: Icon, Screen } = screen;
  return (
    <NavLink
      className={classes.link}
      to={path}
      end={path === APP.admin}
      reloadDocument={!Screen}
      onClick={onNavigate}
    >
      <Icon size={18} stroke={1.6} />
      <span>{labelOf(label)}</span>
      {path === ADMIN.requests && <NewRequestsBadge />}
      {!Screen && <IconArrowUpRight size={14} />}
    </NavLink>
  );
}

export function Sidebar({ onNavigate }: SidebarProps): ReactNode {
  const t = useTexts(texts);
  const app = useTexts(appTexts);
  const user = useUser();
  const signOut = useSignOut();
  const [folded, setFolded] = useLocalStorage<string[]>({
    key: 'mihenk.foldedGroups',
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const toggle = (label: string): void =>
    setFolded(
      folded.includes(label) ? folded.filter((each) => each !== label) : [...folded, label],
    );
  return (
    <nav className={classes.sidebar} aria-label={app('mainMenu')}>
      <ScrollingMenu>
        {(mustEnrol(user) ? [] : groupsFor(user.role)).map(({ label, screens }) => (
          <div key={label ?? ''}>
            {label && (
              <button
                type="button"
                className={classes.heading}
                aria-expanded={!folded.includes(label)}
                onClick={() => toggle(label)}
              >
                {t(label)}
                <IconChevronDown size={14} />
              </button>
            )}
            <ul aria-label={label && t(label)} hidden={label && folded.includes(label)}>
              {screens.map((screen) => (
                <li key={screen.path}>
                  <ScreenLink screen={screen} onNavigate={onNavigate} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </ScrollingMenu>
      <div className={classes.account}>
        <p className={classes.user}>
          <strong>{user.fullName}</strong>
          {t(`role.${user.role}`)}
        </p>
        <NavLink className={classes.link} to={APP.profile} onClick={onNavigate}>
          <IconUserCircle size={18} stroke={1.6} />
          <span>{app('profile')}</span>
        </NavLink>
        <button type="button" className={classes.link} onClick={signOut}>
          <IconLogout size={18} stroke={1.6} />
          <span>{app('signOut')}</span>
        </button>
      </div>
    </nav>
  );
}
