import { NativeSelect, Switch, Textarea, TextInput, type TextInputProps } from '@mantine/core';
import type { Field, MediaField } from '@mihenk/shared/content/field';
import { MEDIA_PURPOSES, type MediaPurpose } from '@mihenk/shared/media-limits';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { MediaInput } from '../media/media-input';
import classes from './content.module.css';
import { texts } from './texts';

export interface InputProps {
  label: string;
  lang: string | undefined;
  required: boolean;
  description?: string;
  placeholder?: string;
  error?: ReactNode;
  value: string;
  onChange: (value: string | boolean) => void;
}

const KEYBOARDS: Partial<Record<Field['kind'], TextInputProps>> = {
  url: { type: 'url', placeholder: 'https://' },
  link: { inputMode: 'url', autoCapitalize: 'none' },
  slug: { autoCapitalize: 'none', spellCheck: false },
  email: { type: 'email' },
  phone: { type: 'tel' },
  integer: { inputMode: 'numeric' },
  day: { type: 'date' },
  monthDay: { placeholder: '01-01' },
};

function purposeOf({ kind, maxMb }: MediaField): MediaPurpose {
  if (kind === 'image') return maxMb > MEDIA_PURPOSES.logo.maxMb ? 'hero' : 'logo';
  return maxMb > MEDIA_PURPOSES.content.maxMb ? 'library' : 'content';
}

export function FieldInput({ field, ...props }: InputProps & { field: Field }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { label, description, required, error, value, onChange } = props;
  const typed = {
    ...props,
    autoComplete: 'off',
    onChange: ({ target }: { target: { value: string } }): void => onChange(target.value),
  };

  switch (field.kind) {
    case 'boolean':
      return (
        <Switch
          {...{ label, description, error }}
          checked={value === 'true'}
          onChange={({ target }) => onChange(target.checked)}
        />
      );
    case 'choice': {
      const choices = Object.entries(field.choices).map(([choice, text]) => ({
        value: choice,
        label: text[language],
      }));
      const mayBeEmpty = !value || !(required || field.default);
      return <NativeSelect {...typed} data={mayBeEmpty ? ['', ...choices] : choices} />;
    }
    case 'image':
    case 'file':
      return (
        <MediaInput
          {...{ label, description, required, error, value }}
          purpose={purposeOf(field)}
          onChange={(address) => onChange(address)}
        />
      );
    case 'paragraphs':
      return <Textarea {...typed} autosize minRows={3} maxRows={12} />;
    case 'textList':
      return (
        <Textarea
          {...typed}
          autosize
          minRows={field.separator === 'line' ? 3 : 2}
          description={description ?? t(`hint.${field.separator}`)}
        />
      );
    case 'color':
      return (
        <TextInput
          {...typed}
          leftSection={
            <input
              type="color"
              className={classes.swatch}
              aria-label={t('pickColor', { name: label })}
              value={/^#[0-9a-f]{6}$/i.test(value) ? value : '#000000'}
              onChange={typed.onChange}
            />
          }
        />
      );
    default:
      return <TextInput {...typed} {...KEYBOARDS[field.kind]} />;
  }
}
