import { accountErrors } from './errors/account';
import { chatErrors } from './errors/chat';
import { commonErrors } from './errors/common';
import { contentErrors } from './errors/content';
import { documentErrors } from './errors/document';
import { equipmentErrors } from './errors/equipment';
import { findingErrors } from './errors/finding';
import { importErrors } from './errors/import';
import { projectErrors } from './errors/project';
import { requestErrors } from './errors/request';
import { say, type Language, type TextParams } from './language';

export const ERRORS = {
  ...commonErrors,
  ...accountErrors,
  ...contentErrors,
  ...documentErrors,
  ...projectErrors,
  ...requestErrors,
  ...chatErrors,
  ...equipmentErrors,
  ...findingErrors,
  ...importErrors,
};

export type ErrorCode = keyof typeof ERRORS;

export interface Problem {
  code: ErrorCode;
  params?: TextParams;
}

export interface ErrorBody {
  error: { code: string; message: string; fields?: Record<string, string> };
}

export function isErrorCode(value: string): value is ErrorCode {
  return Object.hasOwn(ERRORS, value);
}

export function describeProblem({ code, params }: Problem, language: Language): string {
  return say(ERRORS[code], language, params);
}

/** A refusal that the user is meant to read. It gets its language where it is shown. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly params: TextParams = {},
    readonly fields?: Readonly<Record<string, Problem>>,
  ) {
    super(describeProblem({ code, params }, 'en'));
  }

  /** A refusal that a form shows at one of its fields. */
  static at(field: string, code: ErrorCode, params?: TextParams): Refusal {
    return new Refusal(code, params, { [field]: { code, params } });
  }

  get status(): number {
    return ERRORS[this.code].status;
  }

  toBody(language: Language): ErrorBody {
    const fields =
      this.fields &&
      Object.fromEntries(
        Object.entries(this.fields).map(([name, problem]) => [
          name,
          describeProblem(problem, language),
        ]),
      );
    return { error: { code: this.code, message: describeProblem(this, language), fields } };
  }
}
