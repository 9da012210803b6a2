import { expect, test } from 'vitest';
import { playOnce } from './quick-move.ts';
import { newSettings } from './settings.ts';

test('a move is played again unless its settings, its position and the move itself are the same', () => {
  const [four, three] = [4, 3].map((spinSize) => newSettings({ puzzle: 'topspin', size: 6, spinSize }));
  const ring = [1, 2, 3, 4, 5, 6];
  expect(playOnce(four, ring, 'S')).toBe(playOnce(four, ring, 'S'));
  expect(playOnce(three, ring, 'S')).toEqual([3, 2, 1, 4, 5, 6]);
  expect(playOnce(three, ring, 'L')).toEqual([2, 3, 4, 5, 6, 1]);
  expect(playOnce(three, ring.toReversed(), 'L')).toEqual([5, 4, 3, 2, 1, 6]);
});
