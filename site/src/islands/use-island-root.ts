import { useEffect, useRef, type RefObject } from 'react';

/** A ref for an island's outermost element, which tells `client:intent` when React has taken over. */
export function useIslandRoot<Root extends HTMLElement>(): RefObject<Root> {
  const root = useRef<Root>(null);
  useEffect(() => {
    root.current?.dispatchEvent(new Event('island:ready', { bubbles: true }));
  }, []);
  return root;
}
