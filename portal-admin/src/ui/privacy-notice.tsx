import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { usePrivacyDeclaration } from '../api/site-identity';
import { useTexts } from '../locales/use-texts';

/** For the form to send: the version that `PrivacyNotice` links to, or empty if it shows none. */
export function usePrivacyVersion(): string {
  return usePrivacyDeclaration()?.version ?? '';
}

export function PrivacyNotice(): ReactNode {
  const t = useTexts();
  const declaration = usePrivacyDeclaration();
  return (
    <Text size="xs" c="dimmed" mih="1lh">
      {declaration && (
        <>
          {t('privacyText')}{' '}
          <Anchor href={declaration.href} target="_blank" rel="noopener" inherit underline="always">
            {t('privacyLink')}
          </Anchor>
        </>
      )}
    </Text>
  );
}
