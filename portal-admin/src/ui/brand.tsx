import { localizedPath, PAGES } from '@mihenk/shared/urls';
import { useState, type ReactNode } from 'react';
import { useSiteIdentity } from '../api/site-identity';
import { useLanguage } from '../locales/use-texts';
import classes from './brand.module.css';

/** The firm's logo or name, for a dark ground. It leads to the public site. */
export function Brand(): ReactNode {
  const language = useLanguage();
  const identity = useSiteIdentity();
  const [brokenLogo, setBrokenLogo] = useState<string>();
  if (!identity) return <span className={classes.brand} />;
  const { name, logo } = identity;
  return (
    <a className={classes.brand} href={localizedPath(PAGES.home, language)}>
      {logo && logo !== brokenLogo ? (
        <img className={classes.logo} src={logo} alt={name} onError={() => setBrokenLogo(logo)} />
      ) : (
        <>
          <img src="/favicon.svg" alt="" width={28} height={28} />
          <span className={classes.name}>{name}</span>
        </>
      )}
    </a>
  );
}
