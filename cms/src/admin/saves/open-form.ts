import { useForm, useNotification } from '@strapi/strapi/admin';
import { useEffect, useRef } from 'react';
import { attributesOf, DESCRIPTORS, linkAttribute, uidOf } from '@mihenk/shared/content/attributes';
import { isMedia } from '@mihenk/shared/content/field';
import { excerpt } from '@mihenk/shared/text/excerpt';
import { useText } from '../rich-text/use-text';

type Values = Record<string, unknown>;

export interface SaveError {
  details?: {
    errors?: { name: string; path: string[]; message: string }[];
    /** The record as it is now, in the form's language. */
    conflict?: { updatedAt: string; values: Values };
  };
}

const SHOWN_LETTERS = 1000;

/** The one edit form on screen, for the requests that are made outside React. */
export const openForm: { basedOn?: string; explain?: (error: SaveError) => SaveError } = {};

function fieldsOf(uid: string): { name: string; isHtml: boolean }[] {
  return DESCRIPTORS.filter((descriptor) => uidOf(descriptor) === uid)
    .flatMap(attributesOf)
    .filter(({ field }) => !field.readOnly)
    .flatMap(({ name, field }) => [
      { name, isHtml: field.kind === 'richText' },
      ...(isMedia(field) ? [{ name: linkAttribute(name), isHtml: false }] : []),
    ]);
}

/** A form leaves out what is empty, and holds a file as an object. */
function textOf(value: unknown): string {
  const [one]: unknown[] = [value].flat();
  return String((one as { url?: string } | null | undefined)?.url ?? one ?? '');
}

/**
 * Draws nothing. After a conflict it brings the other person's changes into the form, but keeps
 * what was typed, and shows their text under each field that both changed.
 */
export function OpenFormWatcher({
  model,
  meta,
}: {
  model: string;
  meta?: { updatedAt?: string };
}): null {
  const text = useText();
  const { toggleNotification } = useNotification();
  const getValues = useForm('OpenFormWatcher', (form) => form.getValues);
  const onChange = useForm('OpenFormWatcher', (form) => form.onChange);
  const initialValues = useForm('OpenFormWatcher', (form) => form.initialValues as Values);
  /** What the last conflict brought, and so what a further one is compared with. */
  const merged = useRef<Values>();

  useEffect(() => {
    openForm.basedOn = meta?.updatedAt;
    merged.current = undefined;
    return (): void => void (openForm.basedOn = undefined);
  }, [meta]);

  useEffect(() => {
    openForm.explain = (error): SaveError => {
      const { conflict, errors = [] } = error.details ?? {};
      if (!conflict) return error;
      const [seen, typed]: Values[] = [merged.current ?? initialValues, getValues() as Values];
      const clashes = [];
      for (const { name, isHtml } of fieldsOf(model)) {
        const theirs = textOf(conflict.values[name]);
        const [before, mine] = [textOf(seen?.[name]), textOf(typed?.[name])];
        if (theirs === before || theirs === mine) continue;
        if (mine === before) {
          onChange(name, conflict.values[name]);
        } else {
          const message = `${text('theirText')} “${isHtml ? excerpt(theirs, SHOWN_LETTERS) : theirs}”`;
          clashes.push({ name: 'ValidationError', path: [name], message });
        }
      }
      merged.current = conflict.values;
      openForm.basedOn = conflict.updatedAt;
      toggleNotification({ type: 'warning', message: text('conflict'), blockTransition: true });
      return { ...error, details: { errors: [...errors, ...clashes] } };
    };
    return (): void => void (openForm.explain = undefined);
  });
  return null;
}
