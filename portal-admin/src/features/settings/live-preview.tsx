import { useId, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import classes from './settings.module.css';
import { texts } from './texts';

/** What is being typed, as the site will show it. */
export function LivePreview({ children }: { children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={classes.preview}>
      <small id={id}>{useTexts(texts)('preview')}</small>
      {children}
    </div>
  );
}
