import type { ReactNode } from 'react';
import classes from './columns.module.css';

/** A wide column with a narrow one beside it, which goes below it on a small screen. */
export function Columns({ children, side }: { children: ReactNode; side: ReactNode }): ReactNode {
  return (
    <div className={classes.columns}>
      <div>{children}</div>
      <div>{side}</div>
    </div>
  );
}
