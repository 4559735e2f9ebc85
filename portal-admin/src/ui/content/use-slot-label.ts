import { useLanguage, useTexts } from '../../locales/use-texts';
import type { Slot } from './draft';
import { texts } from './texts';

/** A slot's label, after those of its groups where it is shown away from them. */
export function useSlotLabel(withGroups = false): (slot: Slot) => string {
  const t = useTexts(texts);
  const shownIn = useLanguage();
  return ({ labels, language }) => {
    const label = labels
      .slice(withGroups ? 0 : -1)
      .map((text) => text[shownIn])
      .join(' › ');
    return language ? t(`in.${language}`, { label }) : label;
  };
}
