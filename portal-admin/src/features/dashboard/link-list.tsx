import { IconChevronRight, type TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Tone } from '../../ui/badge';
import classes from './link-list.module.css';

interface LinkRow {
  to: string;
  icon: TablerIcon;
  label: ReactNode;
  tone?: Tone;
  aside?: ReactNode;
  /** For a path outside this application. */
  reloadDocument?: boolean;
}

/** A row that does not apply is passed as `false`. With no rows, `empty` is shown. */
export function LinkList({
  rows,
  empty,
}: {
  rows: (LinkRow | false)[];
  empty?: string;
}): ReactNode {
  const shown = rows.filter((row) => row !== false);
  if (shown.length === 0) return <p className={classes.empty}>{empty}</p>;
  return (
    <ul className={classes.list}>
      {shown.map(({ to, icon: Icon, label, tone = 'neutral', aside, reloadDocument }, index) => (
        <li key={index}>
          <Link to={to} reloadDocument={reloadDocument}>
            <span className={classes.icon} data-tone={tone}>
              <Icon size={16} stroke={1.7} />
            </span>
            <div className={classes.label}>{label}</div>
            {aside}
            <IconChevronRight size={16} className={classes.chevron} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
