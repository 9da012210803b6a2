import type { Spread } from './load/samples.ts';

/** Three significant digits are more than any figure here deserves. */
export function figure(value: number): string {
  return Number.isNaN(value) ? '–' : value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function delays({ median, p99 }: Pick<Spread, 'median' | 'p99'>): string {
  return `${figure(median)} / ${figure(p99)}`;
}

/** In Markdown, ready for the docs. The first row is the heading. */
export function printTable(title: string, rows: readonly (readonly string[])[]): void {
  const [heading = [], ...body] = rows;
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = [heading, widths.map((width) => '-'.repeat(width)), ...body].map(
    (row) => `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`,
  );
  console.log(`\n${title}\n\n${lines.join('\n')}\n`);
}

/** A miss is reported and never fails the run, since times depend on the machine. */
export function printTarget(
  what: string,
  value: number,
  bound: 'at most' | 'at least',
  target: number,
): void {
  const holds = bound === 'at most' ? value <= target : value >= target;
  console.log(`${holds ? 'holds ' : 'MISSED'}  ${what}: ${figure(value)}, target ${bound} ${target}`);
}
