import type { Variant } from '../puzzles/catalogue.ts';
import type { Position } from '../puzzles/puzzle.ts';
import { workBudget } from './budget.ts';
import { solverFor } from './catalogue.ts';
import { keepRecent } from './recent.ts';
import type { Par } from './types.ts';

const PAR_WORK = 100_000;

/** The fewest moves known. Its budget is work, not time, so that every server and browser names the same par. */
export const par = keepRecent(
  16,
  (variant: Variant, position: Position): Par =>
    solverFor(variant, position).solver.solve(position, 'moves', workBudget(PAR_WORK)),
);
