import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

export function WholeNumberField(props: TextInputProps): ReactNode {
  return <TextInput inputMode="numeric" autoComplete="off" {...props} />;
}

/** What was typed, for a contract. A text that is no number stays one, so that it is refused. */
export function wholeNumberOf(typed: string): number | string | null {
  const text = typed.trim();
  if (text === '') return null;
  return /^\d+$/.test(text) ? Number(text) : text;
}
