import { describeProblem, type ErrorBody, type ErrorCode } from '@mihenk/shared/errors';
import { currentLanguage, i18n } from '../locales/i18n';
import { common } from '../locales/texts';

/** A failed request, with texts that are ready to show. Status 0 means that no answer came. */
export class ApiError extends Error {
  readonly code: string;
  readonly fields: Readonly<Record<string, string>>;

  constructor(
    readonly status: number,
    { code, message, fields = {} }: ErrorBody['error'],
  ) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
}

/** The answer named no reason: a proxy in front of the server sends pages of its own. */
export class UnexplainedError extends ApiError {}

export function unreachable(): ApiError {
  return new ApiError(0, { code: 'offline', message: i18n.t('offline', { ns: common.namespace }) });
}

export function refusalOf(status: number, body: unknown): ApiError {
  const error = (body as Partial<ErrorBody> | null | undefined)?.error;
  if (typeof error?.message === 'string') return new ApiError(status, error);
  const code = [502, 503, 504].includes(status) ? 'unavailable' : 'internal';
  const message = describeProblem({ code }, currentLanguage());
  return new UnexplainedError(status, { code, message });
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof ApiError && codes.some((code) => code === error.code);
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError
    ? error.message
    : describeProblem({ code: 'internal' }, currentLanguage());
}
