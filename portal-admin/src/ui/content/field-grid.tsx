import type { Leaf } from '@mihenk/shared/content/field';
import type { ComponentType, ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { RichTextAreas } from '../rich-text/rich-text-areas';
import classes from './content.module.css';
import { appliesTo, isRequired, slotsOf, valueAt, type Slot, type Values } from './draft';
import { FieldInput, type InputProps } from './field-input';
import { texts } from './texts';
import type { DraftForm } from './use-draft-form';
import { useSlotLabel } from './use-slot-label';

export type OwnInputProps = InputProps & { draft: Values };

/** Inputs that stand in for those of a field's kind, by the slot's name. */
export type OwnInputs = Readonly<Record<string, ComponentType<OwnInputProps>>>;

interface FieldGridProps {
  form: DraftForm;
  leaves: Leaf[];
  inputs?: OwnInputs;
  /** Adds each text's length to its hint. */
  counted?: boolean;
}

/** A list of texts has its errors at its items: `cities.3`. */
export function errorAt({ errors }: DraftForm, { name }: Slot): ReactNode {
  return Object.entries(errors).find(([key]) => `${key}.`.startsWith(`${name}.`))?.[1];
}

/** Two columns: Turkish beside English, and the other fields in pairs. */
export function FieldGrid({ form, leaves, inputs, counted }: FieldGridProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const labelOf = useSlotLabel();

  function propsOf(slot: Slot): InputProps {
    const value = String(valueAt(form.values, slot.name));
    const length = counted && t('characters', { count: [...value].length });
    return {
      label: labelOf(slot),
      lang: slot.language,
      required: isRequired(slot),
      description: [slot.field.hint?.[language], length].filter(Boolean).join(' · ') || undefined,
      placeholder: slot.language === 'en' ? t('fallsBack') : undefined,
      error: errorAt(form, slot),
      value,
      onChange: (typed): void => {
        form.setFieldValue(slot.name, typed);
        for (const key of Object.keys(form.errors)) {
          if (key.startsWith(`${slot.name}.`)) form.clearFieldError(key);
        }
      },
    };
  }

  function cellsOf(leaf: Leaf): ReactNode {
    const slots = slotsOf(leaf);
    if (leaf.field.kind === 'richText') {
      const areas = slots.map((slot) => ({ ...propsOf(slot), lang: slot.language ?? 'tr' }));
      return <RichTextAreas key={leaf.path.join('.')} areas={areas} />;
    }
    return slots.map((slot) => {
      const Own = inputs?.[slot.name];
      return (
        <div key={slot.name} data-language={slot.language} data-kind={slot.field.kind}>
          {Own ? (
            <Own draft={form.values} {...propsOf(slot)} />
          ) : (
            <FieldInput field={slot.field} {...propsOf(slot)} />
          )}
        </div>
      );
    });
  }

  return (
    <div className={classes.fields}>
      <div>{leaves.filter(({ field }) => appliesTo(form.values, field)).map(cellsOf)}</div>
    </div>
  );
}
