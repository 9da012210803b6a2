import { h, setText, svg, type View } from '../ui/dom.ts';
import { diamond, LOOKS, stroke } from './plot.ts';
import { countUpTo } from './scale.ts';
import type { ChartModel, Line } from './types.ts';

/** Names the lines and reads them off at an x. Any one of a crowd can be picked out by name. */
export function createLegend(
  { lines, marks }: ChartModel,
  formatY: (y: number) => string,
  onSingleOut: (line: Line | undefined) => void,
): View<number | null> {
  const entries = lines.slice(0, LOOKS).map((line, look) => ({
    line,
    sample: stroke(line.style === 'dots' ? 'M14 7h0' : 'M2 7h24', line.style, look),
    reading: h('b', { class: 'numeric' }),
  }));
  const crowd = lines.slice(LOOKS);
  const picker = h(
    'select',
    { 'aria-label': 'Pick out a line', onchange: () => onSingleOut(crowd[picker.selectedIndex - 1]) },
    h('option', {}, `${crowd.length} more…`),
    ...crowd.map(({ name }) => h('option', {}, name)),
  );
  const element = h(
    'ul',
    { class: 'chart-legend plain-list' },
    ...entries.map(({ line, sample, reading }) =>
      entry(sample, h('bdi', { class: 'truncate' }, line.name), reading),
    ),
    crowd.length > 0 && entry(stroke('M2 7h24', 'line', 'picked'), picker),
    marks && marks.points.length > 0 && entry(diamond([14, 7]), marks.name),
  );
  return {
    element,
    update(x): void {
      for (const { line, reading } of entries) {
        const point = x === null ? undefined : line.points[countUpTo(line.points, x, ([at]) => at) - 1];
        setText(reading, point ? formatY(point[1]) : '');
      }
    },
  };
}

function entry(sample: SVGElement, ...words: (Node | string)[]): HTMLElement {
  return h('li', {}, svg('svg', { width: 28, height: 14, 'aria-hidden': true }, sample), ...words);
}
