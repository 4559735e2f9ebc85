import type { ReactNode } from 'react';
import classes from './columns.module.css';

interface ColumnsProps {
  children: ReactNode;
  side: ReactNode;
  sideOnLeft?: boolean;
}

/** A wide column with a narrow one beside it, which goes below it on a small screen. */
export function Columns({ children, side, sideOnLeft }: ColumnsProps): ReactNode {
  return (
    <div className={classes.columns} data-side-on-left={sideOnLeft}>
      <div>{children}</div>
      <div>{side}</div>
    </div>
  );
}
