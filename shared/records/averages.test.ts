import fc from 'fast-check';
import { expect, test } from 'vitest';
import { averageOf, bestOf, rollingAverages } from './averages.ts';

test.each([
  ['drops the best and the worst', [1000, 9000, 2000, 3000, 7000], 4000],
  ['orders times as numbers', [900, 10_000, 1000, 2000, 3000], 2000],
  ['drops only one of equal times', [1000, 1000, 4000, 4000, 4000], 3000],
  ['takes one unfinished solve for the worst', [1000, 'dnf', 2000, 3000, 7000], 4000],
  ['is void with two', [1000, 'dnf', 2000, 'dnf', 7000], 'dnf'],
  ['forgets what came before the last five', ['dnf', 'dnf', 1000, 2000, 3000, 7000], 4000],
  ['needs five', [1000, 2000, 3000, 4000], null],
])('an average of 5 %s', (_rule, results, average) => {
  expect(averageOf(5, results)).toBe(average);
});

test('an average of 12 is the mean of all but the extremes', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3_600_000), { minLength: 12, maxLength: 12 }), (times) => {
      const total = times.reduce((sum, time) => sum + time);
      expect(averageOf(12, times)).toBe(Math.round((total - Math.min(...times) - Math.max(...times)) / 10));
    }),
  );
});

test('the best of the rolling averages passes over missing and void ones', () => {
  const averages = rollingAverages(5, [1, 2, 3, 4, 5, 'dnf', 'dnf']);
  expect(averages).toEqual([null, null, null, null, 3, 4, 'dnf']);
  expect([bestOf(averages), bestOf(['dnf', null])]).toEqual([3, null]);
});
