import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode, SyntheticEvent } from 'react';

interface DateFieldProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** `YYYY-MM-DD`, or an empty text. */
  value?: string;
  onChange: (day: string) => void;
}

const UNREADABLE = 'unreadable';

/**
 * A browser reports a half-typed or impossible day as empty, which would be saved as no day. This
 * hands on a text that the form's check refuses.
 */
export function DateField({ value, onChange, onBlur, ...props }: DateFieldProps): ReactNode {
  function read({ currentTarget: input }: SyntheticEvent<HTMLInputElement>): void {
    const day = input.validity.badInput ? UNREADABLE : input.value;
    if (day !== value) onChange(day);
  }
  return (
    <TextInput
      type="date"
      max="2999-12-31"
      value={value === UNREADABLE ? '' : value}
      onChange={read}
      onKeyUp={read}
      onBlur={(event) => {
        read(event);
        onBlur?.(event);
      }}
      {...props}
    />
  );
}
