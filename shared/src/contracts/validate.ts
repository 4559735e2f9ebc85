import type { z } from 'zod';
import { isErrorCode, Refusal, type Problem } from '../errors';

function problemOf(issue: z.core.$ZodIssue): Problem {
  if (isErrorCode(issue.message)) return { code: issue.message };
  const missing = issue.input === undefined || issue.input === null || issue.input === '';
  switch (issue.code) {
    case 'too_small': {
      const params = { min: Number(issue.minimum) };
      if (issue.origin === 'number') return { code: 'too_small', params };
      return params.min === 1 ? { code: 'required' } : { code: 'too_short', params };
    }
    case 'too_big': {
      const params = { max: Number(issue.maximum) };
      if (issue.origin === 'string') return { code: 'too_long', params };
      return { code: issue.origin === 'array' ? 'too_many' : 'too_big', params };
    }
    case 'invalid_value':
      return missing
        ? { code: 'required' }
        : { code: 'invalid_choice', params: { choices: issue.values.join(', ') } };
    case 'custom':
      return isProblem(issue.params) ? issue.params : { code: 'invalid' };
    default:
      return { code: missing ? 'required' : 'invalid' };
  }
}

/** A custom check whose text takes parameters passes a whole problem as its `params`. */
function isProblem(
  value: Record<string, unknown> | undefined,
): value is Problem & Record<string, unknown> {
  return typeof value?.code === 'string' && isErrorCode(value.code);
}

export type Checked<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

/** Keeps the first problem of each field. A missing field leads, as it does on a form. */
export function check<S extends z.ZodType>(schema: S, input: unknown): Checked<z.output<S>> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return { ok: true, value: result.data };

  const fields = new Map<string, Problem>();
  for (const issue of result.error.issues) {
    const name = issue.path.join('.');
    if (!fields.has(name)) fields.set(name, problemOf(issue));
  }
  const problems = [...fields.values()];
  const lead = problems.find(({ code }) => code === 'required') ??
    problems[0] ?? { code: 'invalid' };
  fields.delete('');
  return { ok: false, refusal: new Refusal(lead.code, lead.params, Object.fromEntries(fields)) };
}

export function validate<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const checked = check(schema, input);
  if (!checked.ok) throw checked.refusal;
  return checked.value;
}
