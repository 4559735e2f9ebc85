import { errors } from '@strapi/utils';
import { describeProblem, Refusal } from '@mihenk/shared/errors';
import { isLanguage, languageOfHeader, PANEL_LANGUAGE_COOKIE } from '@mihenk/shared/language';

/** In a request of the panel, a refusal takes the form that its forms show at their fields. */
export function forPanel(error: unknown): unknown {
  // Our own API does not run in Strapi's app, and so has no such context.
  const http = strapi.requestContext.get();
  if (!http || !(error instanceof Refusal)) return error;

  const shown: unknown =
    (http.state.user as { preferedLanguage?: string } | undefined)?.preferedLanguage ??
    http.cookies.get(PANEL_LANGUAGE_COOKIE);
  const language = isLanguage(shown) ? shown : languageOfHeader(http.get('Accept-Language'));
  const message = describeProblem(error, language);
  if (!error.fields) return new errors.ApplicationError(message);
  return new errors.ValidationError(message, {
    errors: Object.entries(error.fields).map(([name, problem]) => ({
      name: 'ValidationError',
      path: [name],
      message: describeProblem(problem, language),
    })),
  });
}
