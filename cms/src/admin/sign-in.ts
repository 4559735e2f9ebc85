import type { StrapiApp } from '@strapi/strapi/admin';
import { isUnder, PANEL_PATH } from '@mihenk/shared/urls';

const STRAPI_AUTH_PATH = `${PANEL_PATH}/auth`;

/** Once the session is over, the next screen's script is refused too. The server knows where to go. */
async function reloadIfShutOut(): Promise<void> {
  const answer = await fetch(`${PANEL_PATH}/init`).catch(() => undefined);
  if (answer?.status === 401 || answer?.status === 403) window.location.reload();
}

/**
 * Strapi turns to its own login form without asking the server, and nobody has a password for it.
 * Loading that address as a page lets the server redirect to our sign-in.
 */
export function leaveForOurSignIn({ router }: StrapiApp): void {
  window.addEventListener('vite:preloadError', () => void reloadIfShutOut());
  const create = router.createRouter.bind(router);
  router.createRouter = (...options): ReturnType<typeof create> => {
    const created = create(...options);
    const unsubscribe = created.subscribe(({ location, navigation }) => {
      if (!isUnder((navigation.location ?? location).pathname, STRAPI_AUTH_PATH)) return;
      unsubscribe();
      document.body.hidden = true;
      window.location.replace(`${STRAPI_AUTH_PATH}/login`);
    });
    return created;
  };
}
