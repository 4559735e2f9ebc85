import { APP } from '@mihenk/shared/urls';
import { IconArrowUpRight, IconLogout, IconUserCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { mustEnrol, useUser } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { useSignOut } from '../shell-parts';
import { texts as appTexts } from '../texts';
import { groupsFor, useScreenLabel, type AdminScreen } from './screens';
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
      {!Screen && <IconArrowUpRight size={14} />}
    </NavLink>
  );
}

export function Sidebar({ onNavigate }: SidebarProps): ReactNode {
  const t = useTexts(texts);
  const app = useTexts(appTexts);
  const user = useUser();
  const signOut = useSignOut();
  return (
    <nav className={classes.sidebar} aria-label={app('mainMenu')}>
      <div className={classes.groups}>
        {(mustEnrol(user) ? [] : groupsFor(user.role)).map(({ label, screens }) => (
          <div key={label ?? ''}>
            {label && <p className={classes.heading}>{t(label)}</p>}
            <ul aria-label={label && t(label)}>
              {screens.map((screen) => (
                <li key={screen.path}>
                  <ScreenLink screen={screen} onNavigate={onNavigate} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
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
