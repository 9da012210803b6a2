import { svg } from '../ui/dom.ts';
import { type Point, scale, thin, ticksOver } from './scale.ts';
import type { ChartModel, ChartOptions, Line } from './types.ts';

/** So many lines have a colour and a pattern of their own. The rest are a crowd. */
export const LOOKS = 6;

const MARGIN = { top: 24, right: 16, bottom: 38 };
const LABEL_GAP = 8;
const DIGIT_WIDTH = 7.5;
const TICK_SPACING = { x: 56, y: 36 };

/** A chart drawn at one size, in pixels, so that its text is the same size on every screen. */
export interface Plot {
  readonly shapes: readonly SVGElement[];
  readonly cursor: SVGElement;
  toPixel(x: number): number;
  /** The nearest x that the chart covers. */
  fromPixel(pixel: number): number;
  draw(line: Line, look: string | number): SVGElement;
}

export function plot(
  { lines, marks }: ChartModel,
  options: ChartOptions,
  width: number,
  height: number,
): Plot {
  const [firstX, lastX] = extentOf(lines, 0);
  const [floor, right] = [height - MARGIN.bottom, width - MARGIN.right];
  const yTicks = ticksOver(...extentOf(lines, 1), floor / TICK_SPACING.y, options.yUnit ?? 'count');
  const left = LABEL_GAP + DIGIT_WIDTH * Math.max(...yTicks.map((y) => options.formatY(y).length));
  const xTicks = ticksOver(firstX, lastX, width / TICK_SPACING.x, options.xUnit ?? 'count');
  const toPixel = scale([firstX, lastX], [left, right]);
  const toHeight = scale([yTicks[0] as number, yTicks.at(-1) as number], [floor, MARGIN.top]);
  const place = ([x, y]: Point): Point => [
    Math.round(toPixel(x) * 10) / 10,
    Math.round(toHeight(y) * 10) / 10,
  ];
  const draw: Plot['draw'] = ({ points, style = 'line' }, look) =>
    stroke(pathThrough(thin(points, toPixel).map(place), style), style, look);

  const axes = [
    ...yTicks.flatMap((y) => [
      svg('path', { class: 'chart-grid', d: `M${left} ${toHeight(y)}H${right}` }),
      text(options.formatY(y), left - LABEL_GAP, toHeight(y) + 4, 'end'),
    ]),
    ...xTicks
      .filter((x) => x >= firstX && x <= lastX)
      .map((x) => text(options.formatX(x), toPixel(x), floor + 18, 'middle')),
    text(options.yTitle, 0, 12, 'start'),
    text(options.xTitle, width, height - 3, 'end'),
  ];
  return {
    shapes: [
      ...axes,
      ...lines.map((line, index) => draw(line, index < LOOKS ? index : 'crowd')).reverse(),
      ...(marks?.points ?? []).map((point) => diamond(place(point))),
    ],
    cursor: svg('path', { class: 'chart-cursor', d: `M0 ${MARGIN.top - 4}V${floor + 4}` }),
    toPixel,
    fromPixel: (pixel) => scale([left, right], [firstX, lastX])(Math.min(right, Math.max(left, pixel))),
    draw,
  };
}

export function stroke(d: string, style: Line['style'], look: string | number): SVGElement {
  return svg('path', { class: `chart-line ${style ?? 'line'}`, 'data-look': look, d });
}

export function diamond([x, y]: Point): SVGElement {
  return svg('path', { class: 'chart-mark', d: `M${x} ${y - 6}l6 6-6 6-6-6z` });
}

function text(words: string, x: number, y: number, anchor: string): SVGElement {
  return svg('text', { x, y, 'text-anchor': anchor }, words);
}

/** A stroke of no length shows as a dot, so a lone point is seen too. */
function pathThrough(points: readonly Point[], style: Line['style']): string {
  const stepTo = ([x, y]: Point, index: number): string => {
    if (index === 0 || style === 'dots') return `M${x} ${y}h0`;
    return style === 'steps' ? `H${x}V${y}` : `L${x} ${y}`;
  };
  return points.map(stepTo).join('');
}

function extentOf(lines: readonly Line[], axis: 0 | 1): [number, number] {
  let [least, greatest] = [Infinity, -Infinity];
  for (const { points } of lines) {
    for (const point of points) {
      least = Math.min(least, point[axis]);
      greatest = Math.max(greatest, point[axis]);
    }
  }
  return least > greatest ? [0, 1] : [least, greatest];
}
