import { Button, Field, Flex, TextInput } from '@strapi/design-system';
import type { Editor } from '@tiptap/core';
import { useState, type ChangeEvent, type KeyboardEvent, type ReactElement } from 'react';
import { isLink } from '@mihenk/shared/content/links';
import { useText } from './use-text';

export function LinkForm({ editor, onDone }: { editor: Editor; onDone(): void }): ReactElement {
  const text = useText();
  const [address, setAddress] = useState(String(editor.getAttributes('link').href ?? ''));
  const [words, setWords] = useState('');
  const [refused, setRefused] = useState(false);
  const inLink = editor.isActive('link');
  const needsWords = editor.state.selection.empty && !inLink;

  function apply(): void {
    const href = address.trim();
    if (!isLink(href)) return setRefused(true);
    const chain = editor.chain().focus();
    if (needsWords) {
      const marks = [{ type: 'link', attrs: { href } }];
      chain.insertContent({ type: 'text', text: words.trim() || href, marks }).run();
    } else {
      chain.extendMarkRange('link').setLink({ href }).run();
    }
    onDone();
  }

  function remove(): void {
    editor.chain().focus().extendMarkRange('link').unsetLink().run();
    onDone();
  }

  // This lies inside the record's own form, which Enter would submit.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onDone();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    apply();
  }

  return (
    <Flex gap={2} wrap="wrap" alignItems="flex-end">
      <Field.Root flex="1" error={refused && text('invalidLink')}>
        <Field.Label>{text('linkAddress')}</Field.Label>
        <TextInput
          autoFocus
          size="S"
          value={address}
          onChange={(event: ChangeEvent<HTMLInputElement>) => setAddress(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <Field.Error />
      </Field.Root>
      {needsWords && (
        <Field.Root flex="1">
          <Field.Label>{text('linkText')}</Field.Label>
          <TextInput
            size="S"
            value={words}
            onChange={(event: ChangeEvent<HTMLInputElement>) => setWords(event.target.value)}
            onKeyDown={onKeyDown}
          />
        </Field.Root>
      )}
      <Button type="button" onClick={apply}>
        {text('applyLink')}
      </Button>
      {inLink && (
        <Button type="button" variant="danger-light" onClick={remove}>
          {text('removeLink')}
        </Button>
      )}
    </Flex>
  );
}
