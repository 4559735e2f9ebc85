import { useWindowEvent } from '@mantine/hooks';
import { useContext, useEffect, useLayoutEffect, useRef } from 'react';
import { useBlocker } from 'react-router-dom';
import { unsavedWork } from '../../api/unsaved-work';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../dialog/confirm';
import { DialogContext } from '../dialog/dialogs';

/** While `unsaved` holds, leaving the screen or dismissing the dialog asks first. */
export function useUnsavedChanges(unsaved: boolean): void {
  const dialog = useContext(DialogContext);
  // With the paint, or a quick click could still be asked about work that shows as saved.
  useLayoutEffect(() => {
    if (!unsaved) return undefined;
    const mark = Symbol('unsaved');
    unsavedWork.add(mark);
    dialog?.unsaved.add(mark);
    return (): void => {
      unsavedWork.delete(mark);
      dialog?.unsaved.delete(mark);
    };
  }, [unsaved, dialog]);
}

export function useConfirmDiscard(): (discard: () => unknown, onClose?: () => void) => void {
  const t = useTexts();
  return (run, onClose) =>
    confirm({
      title: t('unsaved'),
      text: t('unsavedText'),
      action: t('discard'),
      danger: true,
      run,
      onClose,
    });
}

/** One for the whole application, since the router allows a single blocker. */
export function UnsavedChangesGuard(): null {
  const confirmDiscard = useConfirmDiscard();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      unsavedWork.size > 0 && currentLocation.pathname !== nextLocation.pathname,
  );
  const asking = useRef(false);

  useEffect(() => {
    if (blocker.state !== 'blocked' || asking.current) return;
    asking.current = true;
    let answer = blocker.reset;
    confirmDiscard(
      () => (answer = blocker.proceed),
      () => {
        asking.current = false;
        answer();
      },
    );
  }, [blocker, confirmDiscard]);

  useWindowEvent('beforeunload', (event) => {
    if (unsavedWork.size > 0) event.preventDefault();
  });
  return null;
}
