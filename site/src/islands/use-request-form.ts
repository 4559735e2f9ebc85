import { newKey } from '@mihenk/shared/idempotency-key';
import type { Language } from '@mihenk/shared/language';
import { isEmail, normalizeEmail } from '@mihenk/shared/text/email';
import { useRef, useState, type FormEvent } from 'react';
import { FORMS } from '../texts/forms';
import { sendRequest } from './send-request';

type Problems = Record<string, string>;

type Progress =
  | { step: 'idle' | 'sending' }
  | { step: 'failed'; reason?: string }
  | { step: 'sent'; reference: string };

export interface RequestForm {
  language: Language;
  progress: Progress;
  /** By the name of the field. */
  problems: Problems;
  /** For the form element. Its fields are uncontrolled, so what was typed before React came stays. */
  attributes: {
    noValidate: true;
    onSubmit: (event: FormEvent<HTMLFormElement>) => void;
    onInput: (event: FormEvent) => void;
  };
  reset: () => void;
}

function problemsOf(form: HTMLFormElement, language: Language): Problems {
  const problems: Problems = {};
  for (const { name, value, type } of form.querySelectorAll<HTMLInputElement>('[required]')) {
    if (!value.trim()) problems[name] = FORMS.required[language];
    else if (type === 'email' && !isEmail(normalizeEmail(value)))
      problems[name] = FORMS.invalidEmail[language];
  }
  return problems;
}

/** A form whose answer is no receipt takes that answer in `onSent`. */
export function useRequestForm<Answer>(
  path: string,
  language: Language,
  extra: object = {},
  onSent?: (answer: Answer) => void,
): RequestForm {
  const [progress, setProgress] = useState<Progress>({ step: 'idle' });
  const [problems, setProblems] = useState<Problems>({});
  // One key for all attempts, so that the server stores a request once even if its answer is lost.
  const attempt = useRef({ key: '', underWay: false }).current;

  function showProblems(form: HTMLFormElement, found: Problems): boolean {
    setProblems(found);
    const first = [...form.querySelectorAll<HTMLInputElement>('.input')].find(
      ({ name }) => name in found,
    );
    first?.focus();
    return first !== undefined;
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    if (attempt.underWay || showProblems(form, problemsOf(form, language))) return;
    attempt.underWay = true;
    attempt.key ||= newKey();
    setProgress({ step: 'sending' });
    const body = {
      ...Object.fromEntries(new FormData(form)),
      ...extra,
      language,
      idempotencyKey: attempt.key,
    };
    const answer = await sendRequest<Answer & { reference: string }>(path, body, language);
    attempt.underWay = false;

    if ('body' in answer) {
      attempt.key = '';
      if (onSent) onSent(answer.body);
      else setProgress({ step: 'sent', reference: answer.body.reference });
    } else if (showProblems(form, answer.error?.fields ?? {})) {
      setProgress({ step: 'idle' });
    } else {
      setProgress({
        step: 'failed',
        reason: answer.error?.code === 'internal' ? undefined : answer.error?.message,
      });
    }
  }

  return {
    language,
    progress,
    problems,
    attributes: {
      noValidate: true,
      onSubmit: (event): void => {
        event.preventDefault();
        void submit(event.currentTarget);
      },
      onInput: ({ target }): void => {
        const { name } = target as HTMLInputElement;
        if (problems[name]) setProblems({ ...problems, [name]: '' });
      },
    },
    reset: () => setProgress({ step: 'idle' }),
  };
}
