import { Box, Button } from '@mantine/core';
import { IconWorld } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { chooseLanguage, LANGUAGE_NAMES } from '../locales/language';
import { useLanguage } from '../locales/use-texts';

/** `compact` leaves only the icon on a phone. */
export function LanguageSwitch({ compact = false }: { compact?: boolean }): ReactNode {
  const other = useLanguage() === 'tr' ? 'en' : 'tr';
  return (
    <Button
      variant="transparent"
      c="inherit"
      px={6}
      lang={other}
      aria-label={LANGUAGE_NAMES[other]}
      onClick={() => chooseLanguage(other)}
    >
      <IconWorld size={18} stroke={1.6} />
      <Box component="span" ms="xs" visibleFrom={compact ? 'xs' : undefined}>
        {LANGUAGE_NAMES[other]}
      </Box>
    </Button>
  );
}
