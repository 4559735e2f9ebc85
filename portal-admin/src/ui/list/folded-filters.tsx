import { Button } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconFilter } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { texts } from './texts';

/** These have controls of their own, outside the fold. */
const IN_SIGHT = /^(q|page.*|month)$/;

interface FoldedFiltersProps {
  list: { filters: object };
  children: ReactNode;
}

/** For more than four filters. They would fill a phone's screen, so there they wait behind a button. */
export function FoldedFilters({ list, children }: FoldedFiltersProps): ReactNode {
  const t = useTexts(texts);
  const isPhone = useMediaQuery('(max-width: 36em)', false, { getInitialValueInEffect: false });
  const applied = Object.keys(list.filters).filter((name) => !IN_SIGHT.test(name)).length;
  const [unfolded, setUnfolded] = useState(false);
  return (
    <>
      {isPhone && (
        <Button
          variant={applied > 0 ? 'light' : 'default'}
          flex="1 0 100%"
          leftSection={<IconFilter size={16} />}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {t('filters')}
          {applied > 0 && ` (${applied})`}
        </Button>
      )}
      {(!isPhone || unfolded) && children}
    </>
  );
}
