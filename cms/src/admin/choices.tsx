import { Typography } from '@strapi/design-system';
import { InputRenderer } from '@strapi/strapi/admin';
import type { ReactElement, ReactNode } from 'react';
import type { Text } from '@mihenk/shared/language';
import { useLanguage } from './language';

interface ChoiceInputProps {
  name: string;
  label: string;
  hint?: ReactNode;
  required?: boolean;
  disabled?: boolean;
  attribute: { enum: string[] };
  choices?: Readonly<Record<string, Text>>;
}

/** Strapi's own select shows the stored values in place of their labels. */
export function ChoiceInput(props: ChoiceInputProps): ReactElement {
  const { name, label, hint, required, disabled, attribute, choices } = props;
  const language = useLanguage();
  const options = attribute.enum.map((value) => ({ value, label: choices?.[value]?.[language] }));
  return (
    <InputRenderer type="enumeration" {...{ name, label, hint, required, disabled, options }} />
  );
}

export function ChoiceCell({ label }: { label: Text | undefined }): ReactElement {
  const language = useLanguage();
  return <Typography textColor="neutral800">{label?.[language] ?? '-'}</Typography>;
}
