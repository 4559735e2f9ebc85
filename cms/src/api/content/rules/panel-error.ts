import { errors } from '@strapi/utils';
import { describeProblem, Refusal } from '@mihenk/shared/errors';
import { isLanguage } from '@mihenk/shared/language';
import { currentLanguage } from '../../../runtime/request-context';

/** In a request of the panel, a refusal takes the form that its forms show at their fields. */
export function forPanel(error: unknown): unknown {
  // Our own API does not run in Strapi's app, and so has no such context.
  const http = strapi.requestContext.get();
  if (!http || !(error instanceof Refusal)) return error;

  const chosen = (http.state.user as { preferedLanguage?: string } | undefined)?.preferedLanguage;
  const language = isLanguage(chosen) ? chosen : currentLanguage();
  const message = describeProblem(error, language);
  if (!error.fields) return new errors.ApplicationError(message, { code: error.code });
  return new errors.ValidationError(message, {
    errors: Object.entries(error.fields).map(([name, problem]) => ({
      name: 'ValidationError',
      path: [name],
      message: describeProblem(problem, language),
    })),
  });
}
