import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFormat } from '../locales/format';
import type { Tone } from './badge';
import classes from './figures.module.css';

export interface Figure {
  label: string;
  /** Nothing until it has loaded: a zero would be a lie. */
  value: number | undefined;
  to?: string;
  /** Colours a value above zero. */
  tone?: Tone;
  /** Its link is the filter in force. */
  isCurrent?: boolean;
}

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  const format = useFormat();
  return (
    <ul className={classes.figures}>
      {figures.map(({ label, value, to, tone, isCurrent }) => (
        <li key={label} data-tone={value ? tone : undefined}>
          {to ? (
            <Link to={to} aria-current={isCurrent || undefined}>
              {label}
            </Link>
          ) : (
            <span>{label}</span>
          )}{' '}
          <strong>{value === undefined ? '–' : format.number(value)}</strong>
        </li>
      ))}
    </ul>
  );
}
