import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { Notice } from './notice';

const THIS_MACHINE = ['127.0.0.1', 'localhost', '[::1]'];

export function usePublicUrl(): URL {
  return new URL(useSession().data?.publicUrl ?? window.location.origin);
}

/** Shown while a printed QR code would lead nowhere. */
export function LocalLinkNotice({ children }: { children: ReactNode }): ReactNode {
  const { hostname } = usePublicUrl();
  return THIS_MACHINE.includes(hostname) && <Notice tone="warning">{children}</Notice>;
}
