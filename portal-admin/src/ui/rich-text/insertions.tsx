import { Button, TextInput } from '@mantine/core';
import { isLink, isMediaAddress } from '@mihenk/shared/content/links';
import type { MediaFile } from '@mihenk/shared/contracts/media';
import { getMarkRange, type Editor, type JSONContent } from '@tiptap/core';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useTexts } from '../../locales/use-texts';
import { openDialog } from '../dialog/dialogs';
import { DialogForm } from '../form/form';
import { useApiForm } from '../form/use-api-form';
import { MediaInput } from '../media/media-input';
import { pickMedia } from '../media/media-picker';
import { texts } from './texts';

interface InsertionProps {
  editor: Editor;
  close: () => void;
}

const filled = z.string().trim().min(1);
const link = z.object({ text: z.string(), href: filled.refine(isLink, 'invalid_link') });
const image = z.object({ src: filled.refine(isMediaAddress, 'invalid_media'), alt: z.string() });

function linkedText(text: string, href: string): JSONContent {
  return { type: 'text', text, marks: [{ type: 'link', attrs: { href } }] };
}

/** An image as itself, and any other file as a link to it. */
export function contentOf({ type, url, name, alt }: MediaFile): JSONContent {
  return type === 'image'
    ? { type: 'image', attrs: { src: url, alt: alt ?? '' } }
    : linkedText(name, url);
}

/** The selection, or the whole link that the cursor stands in. */
function linkRange({ state: { selection, schema } }: Editor): { from: number; to: number } {
  const type = schema.marks.link;
  return (selection.empty && type && getMarkRange(selection.$from, type)) || selection;
}

function LinkForm({ editor, close }: InsertionProps): ReactNode {
  const t = useTexts(texts);
  const { from, to } = linkRange(editor);
  const selected = editor.state.doc.textBetween(from, to, ' ');
  const present = String(editor.getAttributes('link').href ?? '');
  const form = useApiForm({
    schema: link,
    guarded: false,
    initialValues: { text: selected, href: present },
    needs: () => [from === to && 'text'],
    submit: async ({ text, href }) => {
      const chain = editor.chain().setTextSelection({ from, to });
      if (text === selected || !text) chain.setLink({ href: href.trim() }).run();
      else chain.insertContent(linkedText(text, href.trim())).run();
      close();
    },
  });

  function remove(): void {
    editor.chain().setTextSelection({ from, to }).unsetLink().run();
    close();
  }

  return (
    <DialogForm form={form} action={t(present ? 'save' : 'insert')}>
      <TextInput label={t('linkText')} required={from === to} {...form.getInputProps('text')} />
      <TextInput
        label={t('linkAddress')}
        inputMode="url"
        placeholder="https://"
        required
        data-autofocus
        {...form.getInputProps('href')}
      />
      {present && (
        <Button variant="default" onClick={remove}>
          {t('removeLink')}
        </Button>
      )}
    </DialogForm>
  );
}

function ImageForm({ editor, close }: InsertionProps): ReactNode {
  const t = useTexts(texts);
  const present = editor.getAttributes('image');
  const form = useApiForm({
    schema: image,
    guarded: false,
    initialValues: { src: String(present.src ?? ''), alt: String(present.alt ?? '') },
    submit: async ({ src, alt }) => {
      const attributes = { src: src.trim(), alt };
      if (present.src) editor.commands.updateAttributes('image', attributes);
      else editor.commands.setImage(attributes);
      close();
    },
  });
  return (
    <DialogForm form={form} action={t(present.src ? 'save' : 'insert')}>
      <MediaInput
        label={t('imageAddress')}
        purpose="hero"
        required
        value={form.values.src}
        error={form.errors.src}
        onChange={(src, file) => {
          form.setFieldValue('src', src);
          if (file?.alt) form.setFieldValue('alt', file.alt);
        }}
      />
      <TextInput label={t('alt')} description={t('altHint')} {...form.getInputProps('alt')} />
    </DialogForm>
  );
}

// Each takes the focus first, since a dialog gives it back to where it was.

export function askForLink(editor: Editor, title: string): void {
  editor.view.focus();
  openDialog({ title, render: (close) => <LinkForm editor={editor} close={close} /> });
}

export function askForImage(editor: Editor, title: string): void {
  editor.view.focus();
  openDialog({ title, wide: true, render: (close) => <ImageForm editor={editor} close={close} /> });
}

export function askForFile(editor: Editor, title: string): void {
  editor.view.focus();
  pickMedia(title, 'content', (file) => editor.commands.insertContent(contentOf(file)));
}
