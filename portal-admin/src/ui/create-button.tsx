import { Button } from '@mantine/core';
import { IconPlus, type TablerIcon } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { openDialog, type DialogOptions } from './dialog/dialogs';

const CREATE_PARAM = 'new';

/** A link to a screen that arrives with its form for a new record open. */
export function createPath(screenPath: string): string {
  return `${screenPath}?${CREATE_PARAM}`;
}

/** A screen's main button. It opens a dialog of the same name. */
export function CreateButton({
  icon: Icon = IconPlus,
  ...dialog
}: DialogOptions & { icon?: TablerIcon }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const button = useRef<HTMLButtonElement>(null);
  const asked = search.has(CREATE_PARAM);
  useEffect(() => {
    if (!asked) return undefined;
    // After the dialogs of the screen before have been closed.
    const timer = setTimeout(() => {
      setSearch({}, { replace: true });
      button.current?.focus();
      button.current?.click();
    });
    return (): void => clearTimeout(timer);
  }, [asked, setSearch]);

  return (
    <Button ref={button} leftSection={<Icon size={16} />} onClick={() => openDialog(dialog)}>
      {dialog.title}
    </Button>
  );
}
