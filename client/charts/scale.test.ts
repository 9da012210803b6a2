import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countUpTo, thin, ticksOver } from './scale.ts';

test('ticks are round numbers that cover the values', () => {
  expect(ticksOver(0, 85, 6, 'count')).toEqual([0, 20, 40, 60, 80, 100]);
  expect(ticksOver(0, 2, 9, 'count')).toEqual([0, 1, 2]);
  expect(ticksOver(0, 110_000, 5, 'ms')).toEqual([0, 30_000, 60_000, 90_000, 120_000]);
});

test('a single value still gets an axis', () => {
  expect(ticksOver(7, 7, 5, 'count')).toEqual([7, 8]);
});

test('a long line is thinned to a few points a pixel, and keeps its ends and its spike', () => {
  const points = Array.from({ length: 20_000 }, (_, x) => [x, x === 777 ? 99 : x % 5] as const);
  const kept = thin(points, (x) => x / 100);
  expect(kept.length).toBeLessThan(610);
  expect(kept).toEqual(expect.arrayContaining([points[0], [777, 99], points.at(-1)]));
  expect(kept).toEqual(kept.toSorted((a, b) => a[0] - b[0]));
});

test('counting up to a limit agrees with looking at every item', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20)), fc.nat(20), (items, limit) => {
      items.sort((a, b) => a - b);
      expect(countUpTo(items, limit, (item) => item)).toBe(items.filter((item) => item <= limit).length);
    }),
  );
});
