import { expect, test } from 'vitest';
import { PUZZLE_NAMES, PUZZLES } from '../puzzles/catalogue.ts';
import { SOLVERS } from './catalogue.ts';

test.each(PUZZLE_NAMES)('%s says truly whether it has a solver', (name) => {
  expect(PUZZLES[name].hasSolver).toBe(name in SOLVERS);
});
