import { ActionIcon } from '@mantine/core';
import { useEditorState, type Editor } from '@tiptap/react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import classes from './rich-text.module.css';
import { texts } from './texts';
import { TABLE_TOOLS, TOOL_GROUPS } from './tools';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const TOOLS = TOOL_GROUPS.flat();

/** The toolbar is one stop for Tab, and the arrow keys move within it. */
function moveFocus({ key, currentTarget, target }: KeyboardEvent): void {
  const step = STEPS[key];
  if (!step) return;
  const buttons = [...currentTarget.querySelectorAll('button')];
  const index = buttons.findIndex((button) => button === target);
  buttons.at((index + step) % buttons.length)?.focus();
}

export function Toolbar({ editor, label }: { editor: Editor; label: string }): ReactNode {
  const t = useTexts(texts);
  const { active, inTable } = useEditorState({
    editor,
    selector: () => ({
      active: TOOLS.filter(({ isActive }) => isActive?.(editor)).map(({ name }) => name),
      inTable: editor.isActive('table'),
    }),
  });
  return (
    <div
      role="toolbar"
      aria-label={t('toolbar', { name: label })}
      className={classes.toolbar}
      onKeyDown={moveFocus}
    >
      {(inTable ? [...TOOL_GROUPS, TABLE_TOOLS] : TOOL_GROUPS).map((tools, group) => (
        <div key={group}>
          {tools.map(({ name, icon: Icon, run, isActive }) => (
            <ActionIcon
              key={name}
              variant={active.includes(name) ? 'light' : 'subtle'}
              color={active.includes(name) ? 'blue' : 'gray'}
              title={t(name)}
              aria-label={t(name)}
              aria-pressed={isActive && active.includes(name)}
              tabIndex={name === TOOLS[0]?.name ? 0 : -1}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => run(editor, t(name))}
            >
              <Icon size={17} stroke={1.7} />
            </ActionIcon>
          ))}
        </div>
      ))}
    </div>
  );
}
