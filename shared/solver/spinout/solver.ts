import type { Move, Position, Puzzle } from '../../puzzles/puzzle.ts';
import { distanceOf } from '../../puzzles/spinout/disks.ts';
import type { Route, Solver } from '../types.ts';

/** Each disk doubles the solution, and this many can need a million moves. */
const MOST_DISKS = 20;

export function spinOutSolver({ dimensions: { size } }: Puzzle): Solver {
  if (size > MOST_DISKS) {
    throw new RangeError(
      `The solver takes up to ${MOST_DISKS} disks, not ${size}: each doubles the solution.`,
    );
  }
  return {
    solve: (disks) => ({ solution: pathFrom(disks), optimal: true }),
    gauge: () => ({ exact: true, measure: distanceOf }),
    routeByHand: (disks, foresight) => inStretches(pathFrom(disks), 2 * foresight),
  };
}

/** Counting down in Gray code flips the bit at the count's lowest 1. */
function pathFrom(disks: Position): Move[] {
  const path: Move[] = [];
  for (let left = distanceOf(disks); left > 0; left--) {
    const lowestOne = 31 - Math.clz32(left & -left);
    path.push(disks.length - 1 - lowestOne);
  }
  return path;
}

function inStretches(path: readonly Move[], length: number): Route {
  return Array.from({ length: Math.ceil(path.length / length) }, (_, i) =>
    path.slice(i * length, (i + 1) * length),
  );
}
