import { Button } from '@mantine/core';
import { IconPlus, type TablerIcon } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { openDialog, type DialogOptions } from './dialog/dialogs';

const CREATE_PARAM = 'new';

/** A link to a screen that arrives with its form for a new record open, and these filters set. */
export function createPath(screenPath: string, filters: Record<string, string> = {}): string {
  const search = new URLSearchParams(filters).toString();
  return `${screenPath}?${search && `${search}&`}${CREATE_PARAM}`;
}

interface NewButtonProps {
  label: string;
  icon?: TablerIcon;
  onClick: () => void;
}

/** A screen's main button. A link made by `createPath` presses it. */
export function NewButton({ label, icon: Icon = IconPlus, onClick }: NewButtonProps): ReactNode {
  const [search, setSearch] = useSearchParams();
  const button = useRef<HTMLButtonElement>(null);
  const asked = search.has(CREATE_PARAM);
  useEffect(() => {
    if (!asked) return undefined;
    // After the dialogs of the screen before have been closed.
    const timer = setTimeout(() => {
      const filters = new URLSearchParams(window.location.search);
      filters.delete(CREATE_PARAM);
      setSearch(filters, { replace: true });
      button.current?.focus();
      button.current?.click();
    });
    return (): void => clearTimeout(timer);
  }, [asked, setSearch]);

  return (
    <Button ref={button} leftSection={<Icon size={16} />} onClick={onClick}>
      {label}
    </Button>
  );
}

/** One that opens a dialog of the same name. */
export function CreateButton({
  icon,
  ...dialog
}: DialogOptions & { icon?: TablerIcon }): ReactNode {
  return <NewButton label={dialog.title} icon={icon} onClick={() => openDialog(dialog)} />;
}
