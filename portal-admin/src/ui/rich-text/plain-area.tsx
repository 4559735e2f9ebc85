import { Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { toHtml, toPlainText } from './plain-form';

export interface TextAreaProps {
  label: string;
  lang: string;
  required?: boolean;
  placeholder?: string;
  error?: ReactNode;
  /** HTML, in either editor. */
  value: string;
  onChange: (html: string) => void;
}

export function PlainArea({ value, onChange, ...props }: TextAreaProps): ReactNode {
  // The HTML has no place for the space or the new line that was just typed.
  const [typed, setTyped] = useState<{ text: string; html: string }>();
  return (
    <Textarea
      {...props}
      autosize
      minRows={8}
      maxRows={24}
      value={typed?.html === value ? typed.text : toPlainText(value)}
      onChange={({ target: { value: text } }) => {
        const html = toHtml(text);
        setTyped({ text, html });
        onChange(html);
      }}
    />
  );
}
