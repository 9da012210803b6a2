import { expect, test } from 'vitest';
import { formatOverPar, groundLost, paceOf, slipsOf } from './statistics.ts';

const movesAt = (...times) => times.map((atMs) => ({ move: 'L', atMs }));

test('a long look before the first move is not a pause', () => {
  expect(paceOf(movesAt(5000, 5200, 7700, 8000))).toEqual({
    movesPerSecond: 0.5,
    firstMoveMs: 5000,
    longestPauseMs: 2500,
  });
});

test('a racer who hardly moved has only the figures that make sense', () => {
  expect(paceOf([])).toEqual({ movesPerSecond: null, firstMoveMs: null, longestPauseMs: null });
  expect(paceOf(movesAt(0))).toEqual({ movesPerSecond: null, firstMoveMs: 0, longestPauseMs: null });
});

test('wrong moves in a row are one slip, and marking time is none', () => {
  const distances = [3, 4, 5, 4, 4, 3, 4, 3, 2, 1, 0];
  expect(slipsOf(distances)).toEqual([
    { after: 0, length: 2 },
    { after: 5, length: 1 },
  ]);
  expect(groundLost(distances)).toBe(3);
});

test('a par that is only the best known can be beaten', () => {
  expect([12, 10, 9].map((moves) => formatOverPar(moves, 10))).toEqual(['+2', 'par', '−1']);
});
