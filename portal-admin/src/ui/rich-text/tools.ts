import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconBlockquote,
  IconBold,
  IconClearFormatting,
  IconColumnInsertRight,
  IconColumnRemove,
  IconH2,
  IconH3,
  IconH4,
  IconItalic,
  IconLink,
  IconList,
  IconListNumbers,
  IconPaperclip,
  IconPhoto,
  IconRowInsertBottom,
  IconRowRemove,
  IconStrikethrough,
  IconSubscript,
  IconSuperscript,
  IconTable,
  IconTableOff,
  IconUnderline,
  type TablerIcon,
} from '@tabler/icons-react';
import type { ChainedCommands, Editor } from '@tiptap/core';
import { askForFile, askForImage, askForLink } from './insertions';
import type { texts } from './texts';

export interface Tool {
  name: keyof typeof texts.entries;
  icon: TablerIcon;
  /** `title` is the tool's name in the user's language. */
  run: (editor: Editor, title: string) => void;
  isActive?: (editor: Editor) => boolean;
}

type Step = (chain: ChainedCommands) => ChainedCommands;

function command(name: Tool['name'], icon: TablerIcon, step: Step): Tool {
  return { name, icon, run: (editor) => step(editor.chain().focus()).run() };
}

function toggle(name: Tool['name'], icon: TablerIcon, step?: Step): Tool {
  return {
    ...command(name, icon, step ?? ((chain): ChainedCommands => chain.toggleMark(name))),
    isActive: (editor) => editor.isActive(name),
  };
}

function heading(level: 2 | 3 | 4, icon: TablerIcon): Tool {
  return {
    ...command(`heading${level}`, icon, (chain) => chain.toggleHeading({ level })),
    isActive: (editor) => editor.isActive('heading', { level }),
  };
}

export const TOOL_GROUPS: Tool[][] = [
  [heading(2, IconH2), heading(3, IconH3), heading(4, IconH4)],
  [toggle('bold', IconBold), toggle('italic', IconItalic), toggle('underline', IconUnderline)],
  [
    toggle('bulletList', IconList, (chain) => chain.toggleBulletList()),
    toggle('orderedList', IconListNumbers, (chain) => chain.toggleOrderedList()),
    toggle('blockquote', IconBlockquote, (chain) => chain.toggleBlockquote()),
  ],
  [
    { name: 'link', icon: IconLink, run: askForLink },
    { name: 'image', icon: IconPhoto, run: askForImage },
    { name: 'file', icon: IconPaperclip, run: askForFile },
    command('table', IconTable, (chain) => chain.insertTable()),
  ],
  [
    toggle('strike', IconStrikethrough),
    toggle('sub', IconSubscript),
    toggle('sup', IconSuperscript),
    command('clear', IconClearFormatting, (chain) => chain.unsetAllMarks().clearNodes()),
  ],
  [
    command('undo', IconArrowBackUp, (chain) => chain.undo()),
    command('redo', IconArrowForwardUp, (chain) => chain.redo()),
  ],
];

export const TABLE_TOOLS: Tool[] = [
  command('addRow', IconRowInsertBottom, (chain) => chain.addRowAfter()),
  command('addColumn', IconColumnInsertRight, (chain) => chain.addColumnAfter()),
  command('deleteRow', IconRowRemove, (chain) => chain.deleteRow()),
  command('deleteColumn', IconColumnRemove, (chain) => chain.deleteColumn()),
  command('deleteTable', IconTableOff, (chain) => chain.deleteTable()),
];
