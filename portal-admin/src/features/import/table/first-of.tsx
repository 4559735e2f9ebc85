import type { ReactNode } from 'react';
import { useFormat } from '../../../locales/format';
import { useTexts } from '../../../locales/use-texts';
import { Badge } from '../../../ui/badge';
import { texts } from './texts';

/** Says so when the server has listed only the first of many. */
export function FirstOf({ shown, total }: { shown: number; total: number }): ReactNode {
  const t = useTexts(texts);
  const { number } = useFormat();
  return (
    shown < total && <Badge>{t('firstOf', { shown: number(shown), total: number(total) })}</Badge>
  );
}
