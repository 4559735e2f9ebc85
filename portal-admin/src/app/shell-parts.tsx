import { Suspense, useEffect, useRef, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { signOut } from '../api/session';
import { unsavedWork } from '../api/unsaved-work';
import { useTexts } from '../locales/use-texts';
import { useConfirmDiscard } from '../ui/form/unsaved-changes';
import { notifyFailure } from '../ui/notify';
import { Spinner } from '../ui/spinner';
import classes from './shell-parts.module.css';
import { texts } from './texts';

const MAIN_ID = 'main';

export function useSignOut(): () => void {
  const confirmDiscard = useConfirmDiscard();
  return () =>
    unsavedWork.size > 0 ? confirmDiscard(signOut) : void signOut().catch(notifyFailure);
}

export function SkipLink(): ReactNode {
  const t = useTexts(texts);
  return (
    <a className={classes.skip} href={`#${MAIN_ID}`}>
      {t('skipToContent')}
    </a>
  );
}

/** Takes the focus after a change of screen, as a page load would move it. */
export function Main({ children }: { children?: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <main id={MAIN_ID} ref={main} tabIndex={-1} className={classes.main}>
      {children}
      <Suspense fallback={<Spinner />}>
        <Outlet />
      </Suspense>
    </main>
  );
}
