import type { Point, Unit } from './scale.ts';

export interface Line {
  readonly name: string;
  /** In the order of x. */
  readonly points: readonly Point[];
  /** With `steps`, each value holds until the next. */
  readonly style?: 'line' | 'steps' | 'dots';
}

export interface ChartModel {
  /** Those that matter most come first: only the first few get a look of their own. */
  readonly lines: readonly Line[];
  /** Moments to point out, and what the legend calls them. */
  readonly marks?: { readonly name: string; readonly points: readonly Point[] };
}

export interface ChartOptions {
  /** What the chart shows, for those who cannot see it. */
  readonly label: string;
  readonly xTitle: string;
  readonly yTitle: string;
  readonly xUnit?: Unit;
  readonly yUnit?: Unit;
  formatX(x: number): string;
  formatY(y: number): string;
  /** Hears of a click or tap on the chart. */
  onPick?(x: number): void;
}
