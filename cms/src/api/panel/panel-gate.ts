import type { RequestListener } from 'node:http';
import { Refusal } from '@mihenk/shared/errors';
import { isLanguage, PANEL_LANGUAGE_COOKIE } from '@mihenk/shared/language';
import { APP, isUnder, loginPath, PANEL_PATH, SERVER } from '@mihenk/shared/urls';
import type { Context } from 'koa';
import { createGuardedApp } from '../../http/guarded-app';
import { isHttps } from '../../runtime/current-config';
import { setLanguage } from '../../runtime/request-context';
import { authorize } from '../account/authorize';
import { signOut } from '../account/operations/sign-out';
import { asksForAbsentFeature, isPanelCall, isPanelScreen } from './panel-paths';
import { panelToken } from './panel-token';

/** Where someone who may not open the panel can do something about it. */
function detourFor(refusal: Refusal, wanted: string): string {
  if (refusal.code === 'not_signed_in') return loginPath(wanted);
  return refusal.code === 'two_factor_enrolment' ? APP.profile : APP.admin;
}

async function tokenFor(http: Context): Promise<string> {
  return panelToken(await authorize(http, 'panel.open'));
}

/** The panel's script reads this cookie to believe that it is signed in. It opens nothing. */
function showToken(http: Context, token: string): void {
  http.append(
    'Set-Cookie',
    `jwtToken=${token}; Path=${PANEL_PATH}; SameSite=Lax${isHttps() ? '; Secure' : ''}`,
  );
}

/**
 * Stands before everything under `/cms`. Each request is checked against our session, and only
 * then gets Strapi's token put on it, whatever token it came with. So the panel has no session
 * of its own that could outlive ours.
 */
export function createPanelGate(strapiApp: RequestListener): RequestListener {
  const passOn = (http: Context, url: string): void => {
    http.respond = false;
    http.req.url = url;
    strapiApp(http.req, http.res);
  };

  async function openScreen(http: Context): Promise<void> {
    try {
      showToken(http, await tokenFor(http));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A program gets the status; a browser is shown the way.
      if (error.code !== 'not_signed_in' && !http.get('Accept').includes('text/html')) throw error;
      return http.redirect(detourFor(error, http.url));
    }
    // One address for all screens, since some of theirs are also routes of Strapi's admin API.
    passOn(http, '/admin/');
  }

  return createGuardedApp()
    .use(async (http) => {
      const shown = http.cookies.get(PANEL_LANGUAGE_COOKIE);
      if (isLanguage(shown)) setLanguage(shown);
      const path = http.path.slice(SERVER.cms.length);
      const method = http.method === 'HEAD' ? 'GET' : http.method;
      const call = `${method} ${path}`;

      if (/^GET (\/?|\/admin\/auth\/[a-z-]+)$/.test(call)) return http.redirect(PANEL_PATH);
      // The panel puts its own prefix before the address of every public file.
      if (method === 'GET' && isUnder(path, SERVER.uploads))
        return http.redirect(path + http.search);
      if (isPanelScreen(method, path)) return openScreen(http);
      if (call === 'POST /admin/access-token') {
        http.body = { data: { token: await tokenFor(http) } };
      } else if (call === 'POST /admin/logout') {
        await authorize(http, 'panel.open');
        await signOut(http);
        http.body = { data: {} };
      } else if (asksForAbsentFeature(method, path)) {
        await authorize(http, 'panel.open');
        http.body = { data: {} };
      } else if (isPanelCall(method, path)) {
        http.req.headers.authorization = `Bearer ${await tokenFor(http)}`;
        passOn(http, http.url.slice(SERVER.cms.length));
      } else {
        throw new Refusal('not_found');
      }
    })
    .callback();
}
