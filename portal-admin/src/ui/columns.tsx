import type { ReactNode } from 'react';
import classes from './columns.module.css';
import sideFirstClasses from './side-first.module.css';

interface ColumnsProps {
  children: ReactNode;
  side: ReactNode;
  sideOnLeft?: boolean;
  /** For a record's details, which on a small screen belong above its long lists. */
  sideFirst?: boolean;
}

/** A wide column with a narrow one beside it, which goes below it on a small screen. */
export function Columns({ children, side, sideOnLeft, sideFirst }: ColumnsProps): ReactNode {
  return (
    <div className={classes.columns} data-side-on-left={sideOnLeft}>
      {sideFirst && <div className={sideFirstClasses.side}>{side}</div>}
      <div>{children}</div>
      {!sideFirst && <div>{side}</div>}
    </div>
  );
}
