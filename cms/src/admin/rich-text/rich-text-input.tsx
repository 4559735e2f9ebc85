import { Field } from '@strapi/design-system';
import { useField } from '@strapi/strapi/admin';
import { EditorContent, useEditor } from '@tiptap/react';
import { forwardRef, useEffect, useImperativeHandle, useMemo, useRef, type ReactNode } from 'react';
import { richTextExtensions } from '@mihenk/shared/content/rich-text-editor';
import { Frame } from './frame';
import { Toolbar } from './toolbar';

interface RichTextInputProps {
  name: string;
  label: string;
  labelAction?: ReactNode;
  hint?: ReactNode;
  required?: boolean;
  disabled?: boolean;
}

export const RichTextInput = forwardRef<{ focus(): void }, RichTextInputProps>(
  function RichTextInput({ name, label, labelAction, hint, required, disabled = false }, ref) {
    const field = useField<string | null>(name);
    const value = field.value ?? '';
    // The form's value as the editor last knew it. Any other came from outside, such as a
    // change of language.
    const shown = useRef(value);
    const extensions = useMemo(richTextExtensions, []);

    const editor = useEditor({
      extensions,
      content: value,
      editorProps: {
        attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': label },
      },
      onUpdate({ editor: changed }) {
        shown.current = changed.isEmpty ? '' : changed.getHTML();
        field.onChange(name, shown.current);
      },
    });

    useEffect(() => {
      if (value === shown.current) return;
      shown.current = value;
      // Kept out of the history, so that undo never brings back the other language's text.
      editor.chain().setMeta('addToHistory', false).setContent(value, { emitUpdate: false }).run();
    }, [editor, value]);
    useEffect(() => editor.setEditable(!disabled, false), [editor, disabled]);
    useImperativeHandle(ref, () => ({ focus: (): boolean => editor.commands.focus() }), [editor]);

    return (
      <Field.Root name={name} hint={hint} error={field.error} required={required}>
        <Field.Label action={labelAction}>{label}</Field.Label>
        <Frame $invalid={Boolean(field.error)}>
          {!disabled && <Toolbar editor={editor} />}
          <EditorContent editor={editor} />
        </Frame>
        <Field.Hint />
        <Field.Error />
      </Field.Root>
    );
  },
);
