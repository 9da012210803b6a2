import { puzzleFor, type Variant } from '../puzzles/catalogue.ts';
import type { Move, Position } from '../puzzles/puzzle.ts';
import { quote } from '../puzzles/quote.ts';
import { timeBudget } from './budget.ts';
import { solverOf } from './catalogue.ts';
import { DEFAULT_BUDGET_MS, METRICS, type Metric } from './types.ts';

export interface SolveOptions {
  /** What to use few of: `moves` unless told. */
  readonly metric?: Metric;
  /** How long to look for a shorter solution. Tables that are built on first use come on top. */
  readonly budgetMs?: number;
}

export type SolveResult =
  { solvable: true; solution: Move[]; optimal: boolean } | { solvable: false; reason: string };

/** Throws a `RangeError` for malformed input, and for a size that the solver does not take. */
export function solve(
  variant: Variant,
  position: Position,
  { metric = 'moves', budgetMs = DEFAULT_BUDGET_MS }: SolveOptions = {},
): SolveResult {
  if (!METRICS.includes(metric)) {
    throw new RangeError(`The metric must be ${METRICS.join(' or ')}, not ${quote(metric)}.`);
  }
  if (typeof budgetMs !== 'number' || !(budgetMs >= 0)) {
    throw new RangeError(`The budget must be 0 or more milliseconds, not ${quote(budgetMs)}.`);
  }
  const puzzle = puzzleFor(variant, position);
  const solver = solverOf(variant.puzzle, puzzle);
  const reason = puzzle.whyUnsolvable(position);
  if (reason) return { solvable: false, reason };
  return { solvable: true, ...solver.solve(position, metric, timeBudget(budgetMs)) };
}
