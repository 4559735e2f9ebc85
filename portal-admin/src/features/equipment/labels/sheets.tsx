import type { Label } from '@mihenk/shared/contracts/labels';
import type { ReactNode } from 'react';
import classes from './labels.module.css';
import { Sticker } from './sticker';

export const COLUMNS = 3;
export const PER_SHEET = 21;

/** A rule for the page cannot be scoped, so it lasts only as long as the sheets are shown. */
const PAPER = '@page { size: A4 portrait; margin: 0 }';

interface SheetsProps {
  labels: Label[];
  /** The places of the first sheet that are already used. */
  skipped: number;
}

export function sheetCount({ labels, skipped }: SheetsProps): number {
  return Math.ceil((skipped + labels.length) / PER_SHEET);
}

export function Sheets({ labels, skipped }: SheetsProps): ReactNode {
  return (
    <div className={classes.sheets}>
      <style>{PAPER}</style>
      {Array.from({ length: sheetCount({ labels, skipped }) }, (_, sheet) => (
        <div key={sheet} className={classes.sheet}>
          {Array.from({ length: PER_SHEET }, (_, place) => {
            const label = labels[sheet * PER_SHEET + place - skipped];
            return (
              <div key={place} className={classes.place}>
                {label && <Sticker label={label} />}
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
