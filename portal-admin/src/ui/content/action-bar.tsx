import type { ReactNode } from 'react';
import classes from './content.module.css';

/** A form's buttons, which stay in view however long the form is. */
export function ActionBar({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.actionBar}>{children}</div>;
}
