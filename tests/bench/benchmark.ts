export interface Figure {
  label: string;
  value: number;
  unit?: string;
  /** Without one, the figure is only reported. */
  target?: { atLeast: number } | { atMost: number };
}

export interface Bench {
  report(figure: Figure): void;
  /** Has this stopped when the benchmark ends, however it ends. */
  keep<Thing extends { stop(): Promise<unknown> }>(starting: Promise<Thing>): Promise<Thing>;
}

export type Benchmark = (bench: Bench) => Promise<void>;

export function isMet({ value, target }: Figure): boolean {
  if (!target) return true;
  return 'atLeast' in target ? value >= target.atLeast : value <= target.atMost;
}

export function formatFigure(figure: Figure): string {
  const { label, value, unit = '', target } = figure;
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  const measured = `  ${label.padEnd(58)}${value.toLocaleString('en', digits).padStart(9)} ${unit}`;
  if (!target) return measured.trimEnd();
  const limit = 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  return `${measured.padEnd(76)}target ${limit}: ${isMet(figure) ? 'met' : 'MISSED'}`;
}
