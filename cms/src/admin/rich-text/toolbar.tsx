import { Button, Flex, IconButton } from '@strapi/design-system';
import { Image, Link } from '@strapi/icons';
import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { useState, type ReactElement } from 'react';
import { ImagePicker } from './image-picker';
import { LinkForm } from './link-form';
import { FORMAT_TOOLS, TABLE_TOOLS, type Tool } from './tools';
import { useText } from './use-text';

export function Toolbar({ editor }: { editor: Editor }): ReactElement {
  const text = useText();
  const [open, setOpen] = useState<'link' | 'image'>();
  const { active, inTable } = useEditorState({
    editor,
    selector: () => ({
      active: FORMAT_TOOLS.map((tool) => tool.isActive?.(editor)),
      inTable: editor.isActive('table'),
    }),
  });
  const run = (tool: Tool): boolean => tool.run(editor.chain().focus()).run();
  const close = (): void => setOpen(undefined);

  return (
    <Flex
      direction="column"
      alignItems="stretch"
      gap={2}
      padding={2}
      background="neutral100"
      hasRadius
    >
      <Flex role="group" aria-label={text('formatting')} gap={1} wrap="wrap">
        {FORMAT_TOOLS.map((tool, index) => (
          <IconButton
            key={tool.name}
            type="button"
            label={text(tool.name)}
            aria-pressed={active[index]}
            variant={active[index] ? 'secondary' : 'tertiary'}
            onClick={() => run(tool)}
          >
            {tool.icon}
          </IconButton>
        ))}
        <IconButton
          type="button"
          label={text('link')}
          aria-expanded={open === 'link'}
          onClick={() => setOpen(open === 'link' ? undefined : 'link')}
        >
          <Link />
        </IconButton>
        <IconButton type="button" label={text('image')} onClick={() => setOpen('image')}>
          <Image />
        </IconButton>
      </Flex>
      {inTable && (
        <Flex gap={1} wrap="wrap">
          {TABLE_TOOLS.map((tool) => (
            <Button key={tool.name} type="button" variant="tertiary" onClick={() => run(tool)}>
              {text(tool.name)}
            </Button>
          ))}
        </Flex>
      )}
      {open === 'link' && <LinkForm editor={editor} onDone={close} />}
      {open === 'image' && <ImagePicker editor={editor} onDone={close} />}
    </Flex>
  );
}
