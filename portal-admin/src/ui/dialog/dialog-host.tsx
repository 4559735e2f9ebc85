import { Modal } from '@mantine/core';
import { useEffect, useLayoutEffect, useSyncExternalStore, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { UserContext, useSession } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { useConfirmDiscard } from '../form/unsaved-changes';
import classes from './dialog.module.css';
import { DialogContext, openDialogs, watchDialogs, type OpenDialog } from './dialogs';

function Dialog({ dialog, onTop }: { dialog: OpenDialog; onTop: boolean }): ReactNode {
  const t = useTexts();
  const confirmDiscard = useConfirmDiscard();
  const width = dialog.wide ? 640 : 460;
  return (
    <Modal
      opened
      title={dialog.title}
      size={dialog.wide === 'page' ? 1360 : width}
      padding="lg"
      radius="md"
      xOffset={12}
      yOffset="8dvh"
      returnFocus={false}
      closeOnEscape={onTop}
      closeOnClickOutside={false}
      closeButtonProps={{ 'aria-label': t('close') }}
      overlayProps={{ color: '#0b1f33', backgroundOpacity: 0.5 }}
      transitionProps={{ duration: 0 }}
      classNames={{ title: classes.title, content: classes.content }}
      onClose={() => (dialog.unsaved.size > 0 ? confirmDiscard(dialog.close) : dialog.close())}
    >
      <DialogContext.Provider value={dialog}>{dialog.render(dialog.close)}</DialogContext.Provider>
    </Modal>
  );
}

export function DialogHost(): ReactNode {
  const dialogs = useSyncExternalStore(watchDialogs, openDialogs);
  const user = useSession().data?.user ?? undefined;
  const { pathname } = useLocation();
  // A dialog belongs to the screen, and the account, that opened it.
  useEffect(() => (): void => openDialogs().forEach(({ close }) => close()), [pathname, user?.id]);

  // Dialogs are drawn outside the root, which a screen reader should not wander into meanwhile.
  const covered = dialogs.length > 0;
  useLayoutEffect(() => {
    document.getElementById('root')?.toggleAttribute('inert', covered);
    return (): void => document.getElementById('root')?.removeAttribute('inert');
  }, [covered]);

  return (
    <UserContext.Provider value={user}>
      {user &&
        dialogs.map((dialog) => (
          <Dialog key={dialog.id} dialog={dialog} onTop={dialog === dialogs.at(-1)} />
        ))}
    </UserContext.Provider>
  );
}
