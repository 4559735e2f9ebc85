import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { unsavedWork } from '../../api/unsaved-work';
import { EDIT_PARAM } from '../../ui/content/paths';
import { useConfirmDiscard } from '../../ui/form/unsaved-changes';

/** The form of a record, or with no id the form of a new one. */
type Target = { id?: string };

export interface OpenForm {
  target: Target | undefined;
  /** Asks first if the form that is open holds unsaved text. */
  open: (target: Target | undefined) => void;
  close: () => void;
}

/** The one form that a list has open. A link made by `editPath` arrives with its record's. */
export function useOpenForm(): OpenForm {
  const [search, setSearch] = useSearchParams();
  const linked = search.get(EDIT_PARAM);
  const [target, setTarget] = useState<Target>();
  const confirmDiscard = useConfirmDiscard();
  useEffect(() => {
    if (!linked) return;
    setTarget({ id: linked });
    setSearch({}, { replace: true });
  }, [linked, setSearch]);

  // The focus was inside the form, and would otherwise fall back to the top of the page.
  const lastTarget = useRef(target);
  useEffect(() => {
    const closed = target ? undefined : lastTarget.current;
    lastTarget.current = target;
    if (!closed) return;
    const button = document.querySelector<HTMLElement>(
      `[data-edits="${CSS.escape(closed.id ?? '')}"]`,
    );
    (button ?? document.querySelector('main'))?.focus({ preventScroll: !button });
  }, [target]);

  return {
    target,
    open: (next): void => {
      if (next && target && next.id === target.id) return;
      if (unsavedWork.size > 0) confirmDiscard(() => setTarget(next));
      else setTarget(next);
    },
    close: () => setTarget((present) => (present === target ? undefined : present)),
  };
}
