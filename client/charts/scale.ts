export type Point = readonly [x: number, y: number];

/** `ms` puts ticks where a clock has round numbers. `count` puts them on whole numbers. */
export type Unit = 'count' | 'ms';

const DECIMAL_STEPS = Array.from({ length: 13 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power));
const STEPS: Record<Unit, readonly number[]> = {
  count: DECIMAL_STEPS.flat(),
  ms: [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600].map(
    (seconds) => seconds * 1000,
  ),
};

/** At most about `most` round values, from the last at or below `least` to the first at or above `greatest`. */
export function ticksOver(least: number, greatest: number, most: number, unit: Unit): number[] {
  const rough = (greatest - least) / Math.max(1, most - 1);
  const step = STEPS[unit].find((candidate) => candidate >= rough) ?? rough;
  const first = Math.floor(least / step);
  const last = Math.max(first + 1, Math.ceil(greatest / step));
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

/** The linear map that takes the first range to the second. */
export function scale([from, to]: Point, [start, end]: Point): (value: number) => number {
  return (value) => start + ((value - from) / (to - from || 1)) * (end - start);
}

/** Of the points in each column of pixels, keeps those that show: the highest, the lowest and the last. */
export function thin(points: readonly Point[], columnOf: (x: number) => number): Point[] {
  const columns = new Map<number, [low: Point, high: Point, last: Point]>();
  for (const point of points) {
    const column = Math.round(columnOf(point[0]));
    const [low, high] = columns.get(column) ?? [point, point];
    columns.set(column, [point[1] < low[1] ? point : low, point[1] > high[1] ? point : high, point]);
  }
  const kept = new Set([points[0], ...[...columns.values()].flat()]);
  return points.filter((point) => kept.has(point));
}

/** How many of `items`, which are in order, lie at or before `limit`. */
export function countUpTo<Item>(
  items: readonly Item[],
  limit: number,
  placeOf: (item: Item) => number,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (placeOf(items[middle] as Item) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
