import { UnstyledButton } from '@mantine/core';
import { useOs, useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { openDialog, openDialogs } from '../../ui/dialog/dialogs';
import { Finder } from './finder';
import classes from './search.module.css';
import { texts } from './texts';

export function Search(): ReactNode {
  const t = useTexts(texts);
  const isMac = useOs() === 'macos';
  const open = (): void =>
    openDialog({ title: t('title'), wide: true, render: (close) => <Finder onDone={close} /> });

  useWindowEvent('keydown', (event) => {
    const isShortcut =
      (event.ctrlKey || event.metaKey) &&
      !event.shiftKey &&
      !event.altKey &&
      /^k$/i.test(event.key);
    if (!isShortcut || event.defaultPrevented) return;
    event.preventDefault();
    if (openDialogs().length === 0) open();
  });

  return (
    <UnstyledButton
      className={classes.button}
      aria-label={t('title')}
      aria-keyshortcuts="Control+K Meta+K"
      onClick={open}
    >
      <IconSearch size={16} />
      <span>{t('title')}</span>
      <kbd aria-hidden>{isMac ? '⌘K' : 'Ctrl K'}</kbd>
    </UnstyledButton>
  );
}
