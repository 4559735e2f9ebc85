import { InputRenderer } from '@strapi/strapi/admin';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Text } from '@mihenk/shared/language';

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
  const language = useIntl().locale === 'tr' ? 'tr' : 'en';
  const options = attribute.enum.map((value) => ({ value, label: choices?.[value]?.[language] }));
  return (
    <InputRenderer type="enumeration" {...{ name, label, hint, required, disabled, options }} />
  );
}
