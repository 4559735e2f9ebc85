import { Center, Loader, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '../locales/use-texts';

export function Spinner({ fullPage }: { fullPage?: boolean }): ReactNode {
  const t = useTexts();
  return (
    <Center role="status" aria-busy mih={fullPage ? '100dvh' : 160}>
      <Loader size="sm" />
      <VisuallyHidden>{t('loading')}</VisuallyHidden>
    </Center>
  );
}
