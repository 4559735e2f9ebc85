import { createContext, type ReactNode } from 'react';

export interface DialogOptions {
  title: string;
  /** `page` is for what would fill a screen: a preview, a gallery, two texts side by side. */
  wide?: boolean | 'page';
  render: (close: () => void) => ReactNode;
  onClose?: () => void;
}

export interface OpenDialog extends DialogOptions {
  id: number;
  /** Its forms that hold unsaved text. */
  unsaved: Set<symbol>;
  close: () => void;
}

export const DialogContext = createContext<OpenDialog | undefined>(undefined);

let stack: readonly OpenDialog[] = [];
let lastId = 0;
const listeners = new Set<() => void>();

function publish(next: readonly OpenDialog[]): void {
  stack = next;
  for (const listener of listeners) listener();
}

export function openDialogs(): readonly OpenDialog[] {
  return stack;
}

export function watchDialogs(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

// A menu is gone by the time its dialog closes, so the focus goes back to the menu's button.
function focusedControl(): Element | null {
  const menuButton = document.activeElement
    ?.closest('[role="menu"]')
    ?.getAttribute('aria-labelledby');
  return menuButton ? document.getElementById(menuButton) : document.activeElement;
}

/** Dialogs stack, and the lower ones keep what was typed into them. */
export function openDialog(options: DialogOptions): void {
  const opener = focusedControl();
  const dialog: OpenDialog = {
    ...options,
    id: ++lastId,
    unsaved: new Set(),
    close: () => {
      if (!stack.includes(dialog)) return;
      const below = stack.filter((other) => other !== dialog);
      publish(below);
      options.onClose?.();
      setTimeout(() => {
        if (stack.some(({ id }) => id > dialog.id)) return;
        const target = opener?.isConnected ? opener : document.querySelector('main');
        if (target instanceof HTMLElement) target.focus({ preventScroll: true });
      });
    },
  };
  publish([...stack, dialog]);
}
