import { useForm, type UseFormReturnType } from '@mantine/form';
import { useTimeout } from '@mantine/hooks';
import { check } from '@mihenk/shared/contracts/validate';
import { describeProblem, Refusal, type Problem } from '@mihenk/shared/errors';
import { useEffect, useRef, useState } from 'react';
import type { z } from 'zod';
import { ApiError, messageOf } from '../../api/api-error';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { useUnsavedChanges } from './unsaved-changes';

const SAVED_MS = 3000;

type Values = Record<string, unknown>;

interface Options<Schema extends z.ZodType, V extends Values> {
  /** The contract's own, so the form refuses what the server would, in the same words. */
  schema: Schema;
  initialValues: V;
  /** Where the request is not simply the values. */
  toInput?: (values: V) => Values;
  /** Fields that the route can do without but this form, in its present state, cannot. */
  needs?: (values: V) => ((keyof V & string) | false)[];
  /** Makes this an edit of the record last changed then: only changed fields are sent. */
  basedOn?: string;
  /** Whether leaving with unsaved changes asks first. */
  guarded?: boolean;
  submit: (input: z.input<Schema>, values: V) => Promise<unknown>;
}

export interface FormState {
  /** What went wrong, unless a field shows it. */
  failure: { message: string; code?: string } | undefined;
  /** Counts the failed attempts, so that each one can move the focus. */
  failures: number;
  pending: boolean;
  /** True for three seconds after a save. */
  saved: boolean;
  send: (options?: { overwrite: boolean }) => void;
}

export type ApiForm<V extends Values> = UseFormReturnType<V> & FormState;

function isBlank(value: unknown): boolean {
  return typeof value === 'string' ? value.trim() === '' : value === null;
}

function refusalOf(schema: z.ZodType, input: unknown, missing: string[]): Refusal | undefined {
  const checked = check(schema, input);
  const refusal = checked.ok ? undefined : checked.refusal;
  if (missing.length === 0) return refusal;
  const fields = missing.map((name): [string, Problem] => [name, { code: 'required' }]);
  return new Refusal('required', {}, { ...refusal?.fields, ...Object.fromEntries(fields) });
}

export function useApiForm<Schema extends z.ZodType, V extends Values>(
  options: Options<Schema, V>,
): ApiForm<V> {
  const { schema, initialValues, toInput, needs, basedOn, guarded = true, submit } = options;
  const t = useTexts();
  const language = useLanguage();
  const form = useForm<V>({ initialValues });
  const [failure, setFailure] = useState<FormState['failure']>();
  const [failures, setFailures] = useState(0);
  const [pending, setPending] = useState(false);
  const [saved, setSaved] = useState(false);
  const savedTimer = useTimeout(() => setSaved(false), SAVED_MS);
  const sending = useRef(false);
  const dirty = form.isDirty();
  useUnsavedChanges(guarded && dirty);

  // A refresh in the middle of an edit must not pass off the edit as based on the newer record.
  const [base, setBase] = useState(basedOn);
  const outdated = !dirty && !pending && base !== basedOn;
  useEffect(() => {
    if (!outdated) return;
    form.setValues(initialValues);
    form.resetDirty(initialValues);
    setBase(basedOn);
  }, [outdated, form, initialValues, basedOn]);

  function fail(error: ApiError, fields: Readonly<Record<string, string>>): void {
    const shown = Object.entries(fields).filter(
      ([name]) => (name.split('.')[0] ?? '') in form.getValues(),
    );
    form.setErrors(Object.fromEntries(shown));
    setFailure(shown.some(([, text]) => text === error.message) ? undefined : error);
    setFailures((count) => count + 1);
  }

  function refuse(refusal: Refusal): void {
    const fields = Object.entries(refusal.fields ?? {}).map(([name, problem]): [string, string] => [
      name,
      problem.code === 'required' ? t('fieldRequired') : describeProblem(problem, language),
    ]);
    fail(new ApiError(refusal.status, refusal.toBody(language).error), Object.fromEntries(fields));
  }

  function inputOf(values: V, overwrite: boolean): unknown {
    const input = toInput?.(values) ?? values;
    if (!base) return input;
    const changed = Object.entries(input).filter(
      ([name]) => !(name in values) || form.isDirty(name),
    );
    return { ...Object.fromEntries(changed), updatedAt: overwrite ? undefined : base };
  }

  async function send(overwrite: boolean): Promise<void> {
    if (sending.current) return;
    const values = form.getValues();
    const input = inputOf(values, overwrite);
    const refusal = refusalOf(
      schema,
      input,
      (needs?.(values) ?? [])
        .filter((name) => name !== false)
        .filter((name) => isBlank(values[name])),
    );
    if (refusal) return refuse(refusal);

    sending.current = true;
    setPending(true);
    setFailure(undefined);
    form.clearErrors();
    try {
      await submit(input as z.input<Schema>, values);
      form.resetDirty(values);
      setSaved(true);
      savedTimer.clear();
      savedTimer.start();
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      const known =
        error instanceof ApiError
          ? error
          : new ApiError(0, { code: 'internal', message: messageOf(error) });
      if (known !== error) reportError(error);
      fail(known, known.fields);
    } finally {
      sending.current = false;
      setPending(false);
    }
  }

  return {
    ...form,
    failure,
    failures,
    pending,
    saved,
    send: (how) => void send(how?.overwrite ?? false),
  };
}
