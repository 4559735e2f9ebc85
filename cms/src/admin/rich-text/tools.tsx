import {
  Bold,
  BulletList,
  GridNine,
  HeadingFour,
  HeadingThree,
  HeadingTwo,
  Italic,
  NumberList,
  Quotes,
  StrikeThrough,
  Underline,
} from '@strapi/icons';
import type { ChainedCommands, Editor } from '@tiptap/core';
import type { ReactElement } from 'react';
import type { OwnTextName } from '../texts/own-texts';

export interface Tool {
  name: OwnTextName;
  run(chain: ChainedCommands): ChainedCommands;
}

export interface IconTool extends Tool {
  icon: ReactElement;
  isActive?(editor: Editor): boolean;
}

function toggle(name: OwnTextName, icon: ReactElement, run?: Tool['run']): IconTool {
  return {
    name,
    icon,
    run: run ?? ((chain): ChainedCommands => chain.toggleMark(name)),
    isActive: (editor) => editor.isActive(name),
  };
}

function heading(level: 2 | 3 | 4, icon: ReactElement): IconTool {
  return {
    name: `heading${level}`,
    icon,
    run: (chain) => chain.toggleHeading({ level }),
    isActive: (editor) => editor.isActive('heading', { level }),
  };
}

function glyph(text: string): ReactElement {
  return (
    <span style={{ width: 16, fontSize: 13, lineHeight: '16px', color: 'inherit' }}>{text}</span>
  );
}

export const FORMAT_TOOLS: IconTool[] = [
  heading(2, <HeadingTwo />),
  heading(3, <HeadingThree />),
  heading(4, <HeadingFour />),
  toggle('bold', <Bold />),
  toggle('italic', <Italic />),
  toggle('underline', <Underline />),
  toggle('strike', <StrikeThrough />),
  toggle('sub', glyph('x₂')),
  toggle('sup', glyph('x²')),
  toggle('bulletList', <BulletList />, (chain) => chain.toggleBulletList()),
  toggle('orderedList', <NumberList />, (chain) => chain.toggleOrderedList()),
  toggle('blockquote', <Quotes />, (chain) => chain.toggleBlockquote()),
  { name: 'table', icon: <GridNine />, run: (chain) => chain.insertTable() },
];

export const TABLE_TOOLS: Tool[] = [
  { name: 'addRow', run: (chain) => chain.addRowAfter() },
  { name: 'addColumn', run: (chain) => chain.addColumnAfter() },
  { name: 'deleteRow', run: (chain) => chain.deleteRow() },
  { name: 'deleteColumn', run: (chain) => chain.deleteColumn() },
  { name: 'deleteTable', run: (chain) => chain.deleteTable() },
];
