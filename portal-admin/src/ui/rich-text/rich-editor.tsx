import { Input } from '@mantine/core';
import { hasLocalImages } from '@mihenk/shared/content/pasted-html';
import { richTextExtensions } from '@mihenk/shared/content/rich-text-editor';
import { EditorContent, useEditor, type Editor } from '@tiptap/react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { useSendFile } from '../media/use-send-file';
import { Notice } from '../notice';
import { notifyFailure } from '../notify';
import { contentOf } from './insertions';
import type { TextAreaProps } from './plain-area';
import classes from './rich-text.module.css';
import { texts } from './texts';
import { Toolbar } from './toolbar';

export default function RichEditor(props: TextAreaProps): ReactNode {
  const { label, lang, required, error, value, onChange } = props;
  const t = useTexts(texts);
  const id = useId();
  const [extensions] = useState(richTextExtensions);
  const [firstValue] = useState(value);
  const [lostImages, setLostImages] = useState(false);
  const shown = useRef(value);
  const sendFile = useSendFile('content');

  async function insertUploads(files: File[]): Promise<void> {
    for (const file of files) {
      const uploaded = await sendFile({ file });
      if (!editor.isDestroyed) editor.commands.insertContent(contentOf(uploaded));
    }
  }

  function takeFiles(transfer: DataTransfer | null): boolean {
    const html = transfer?.getData('text/html') ?? '';
    // Word adds a picture of the copied text to the clipboard.
    const files = transfer?.getData('text/plain') ? [] : [...(transfer?.files ?? [])];
    setLostImages(files.length === 0 && hasLocalImages(html));
    insertUploads(files).catch(notifyFailure);
    return files.length > 0;
  }

  const editor: Editor = useEditor({
    extensions,
    content: firstValue,
    editorProps: {
      attributes: {
        role: 'textbox',
        lang,
        class: classes.prose ?? '',
        'aria-multiline': 'true',
        'aria-labelledby': `${id}-label`,
        'aria-required': String(Boolean(required)),
        'aria-invalid': String(Boolean(error)),
        ...(error ? { 'aria-describedby': `${id}-error` } : {}),
      },
      handlePaste: (_view, event) => takeFiles(event.clipboardData),
      handleDrop: (_view, event, _slice, isMove) => !isMove && takeFiles(event.dataTransfer),
    },
    onUpdate: () => {
      const html = editor.getHTML();
      shown.current = html === '<p></p>' ? '' : html;
      onChange(shown.current);
    },
  });

  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    editor.commands.setContent(value, { emitUpdate: false });
  }, [editor, value]);

  return (
    <Input.Wrapper id={id} label={label} labelElement="div" error={error}>
      <div className={classes.frame} data-invalid={Boolean(error)}>
        <Toolbar editor={editor} label={label} />
        <EditorContent editor={editor} />
        {lostImages && <Notice tone="warning">{t('localImages')}</Notice>}
      </div>
    </Input.Wrapper>
  );
}
