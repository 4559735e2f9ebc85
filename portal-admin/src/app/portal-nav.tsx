import { APP, PORTAL } from '@mihenk/shared/urls';
import { useEffect, useRef, type ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { useUser } from '../api/session';
import { useTexts } from '../locales/use-texts';
import { usePortalLink } from '../ui/use-viewed-company';
import classes from './portal-shell.module.css';
import { texts } from './texts';

export function PortalNav(): ReactNode {
  const t = useTexts(texts);
  const { role, isLead } = useUser();
  const linkTo = usePortalLink();
  const { pathname } = useLocation();
  const nav = useRef<HTMLElement>(null);
  // On a phone the row is swiped, and the present screen's tab may lie beyond its edge.
  useEffect(() => {
    const tab = nav.current?.querySelector<HTMLElement>('[aria-current]');
    nav.current?.scrollTo({ left: (tab?.offsetLeft ?? 0) - nav.current.clientWidth / 2 });
  }, [pathname]);

  return (
    <nav ref={nav} className={classes.nav} aria-label={t('mainMenu')}>
      <NavLink to={linkTo(APP.portal)} end>
        {t('documents')}
      </NavLink>
      <NavLink to={linkTo(PORTAL.equipment)}>{t('equipment')}</NavLink>
      <NavLink to={linkTo(PORTAL.findings)}>{t('findings')}</NavLink>
      {isLead && <NavLink to={PORTAL.colleagues}>{t('colleagues')}</NavLink>}
      {role === 'customer' && <NavLink to={APP.profile}>{t('profile')}</NavLink>}
    </nav>
  );
}
