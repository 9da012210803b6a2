import { PUZZLES, type PuzzleName, puzzleFor, type Variant } from '../puzzles/catalogue.ts';
import type { Position, Puzzle } from '../puzzles/puzzle.ts';
import { spinOutSolver } from './spinout/solver.ts';
import { topSpinSolver } from './topspin/solver.ts';
import type { Solver } from './types.ts';

/** Each throws a `RangeError` for a size that is beyond it. */
export const SOLVERS: Partial<Record<PuzzleName, (puzzle: Puzzle) => Solver>> = {
  topspin: topSpinSolver,
  spinout: spinOutSolver,
};

export function solverOf(name: PuzzleName, puzzle: Puzzle): Solver {
  const solver = SOLVERS[name]?.(puzzle);
  if (!solver) throw new RangeError(`${PUZZLES[name].title} has no solver.`);
  return solver;
}

/** Throws a `RangeError` unless the position is well formed and can be solved. */
export function solverFor(variant: Variant, position: Position): { puzzle: Puzzle; solver: Solver } {
  const puzzle = puzzleFor(variant, position);
  const reason = puzzle.whyUnsolvable(position);
  if (reason) throw new RangeError(`That position cannot be solved. ${reason}`);
  return { puzzle, solver: solverOf(variant.puzzle, puzzle) };
}
