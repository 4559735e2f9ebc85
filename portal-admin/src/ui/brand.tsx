import { Anchor } from '@mantine/core';
import { localizedPath, PAGES } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { useLanguage } from '../locales/use-texts';

export const BRAND_NAME = 'Mihenk';

/** Leads to the public site. */
export function Brand(): ReactNode {
  return (
    <Anchor
      href={localizedPath(PAGES.home, useLanguage())}
      c="inherit"
      fz="lg"
      fw={600}
      underline="never"
      display="inline-flex"
      style={{ alignItems: 'center', gap: 10 }}
    >
      <img src="/favicon.svg" alt="" width={28} height={28} />
      {BRAND_NAME}
    </Anchor>
  );
}
