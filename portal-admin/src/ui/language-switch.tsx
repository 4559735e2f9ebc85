import { Button } from '@mantine/core';
import { IconWorld } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { chooseLanguage, LANGUAGE_NAMES } from '../locales/language';
import { useLanguage } from '../locales/use-texts';

export function LanguageSwitch(): ReactNode {
  const other = useLanguage() === 'tr' ? 'en' : 'tr';
  return (
    <Button
      variant="transparent"
      c="inherit"
      px={6}
      lang={other}
      leftSection={<IconWorld size={18} stroke={1.6} />}
      onClick={() => chooseLanguage(other)}
    >
      {LANGUAGE_NAMES[other]}
    </Button>
  );
}
