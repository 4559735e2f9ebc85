import { TextInput, type TextInputProps } from '@mantine/core';
import { isCalendarDay } from '@mihenk/shared/dates';
import type { ReactNode, SyntheticEvent } from 'react';
import { useFormat } from '../../locales/format';

interface DateFieldProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** `YYYY-MM-DD`, or an empty text. */
  value?: string;
  description?: string;
  onChange: (day: string) => void;
}

const UNREADABLE = 'unreadable';

/**
 * A browser reports a half-typed or impossible day as empty, which would be saved as no day. This
 * hands on a text that the form's check refuses.
 */
export function DateField({
  value,
  description,
  onChange,
  onBlur,
  ...props
}: DateFieldProps): ReactNode {
  const format = useFormat();
  // The browser orders day and month by its own language, so 01/06 may be January on a Turkish screen.
  const inWords = value && isCalendarDay(value) && format.day(value);
  function read({ currentTarget: input }: SyntheticEvent<HTMLInputElement>): void {
    const day = input.validity.badInput ? UNREADABLE : input.value;
    if (day !== value) onChange(day);
  }
  return (
    <TextInput
      type="date"
      max="2999-12-31"
      value={value === UNREADABLE ? '' : value}
      description={[inWords, description].filter(Boolean).join(' · ')}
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
