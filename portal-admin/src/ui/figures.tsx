import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFormat } from '../locales/format';
import classes from './figures.module.css';

export interface Figure {
  label: string;
  /** Nothing until it has loaded: a zero would be a lie. */
  value: number | undefined;
  to?: string;
}

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  const format = useFormat();
  return (
    <ul className={classes.figures}>
      {figures.map(({ label, value, to }) => (
        <li key={label}>
          {to ? <Link to={to}>{label}</Link> : <span>{label}</span>}{' '}
          <strong>{value === undefined ? '–' : format.number(value)}</strong>
        </li>
      ))}
    </ul>
  );
}
