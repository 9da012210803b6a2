import type { Variant } from '../puzzles/catalogue.ts';
import type { Move, Position } from '../puzzles/puzzle.ts';
import { solverFor } from './catalogue.ts';
import { par } from './par.ts';
import { trailOf } from './trail.ts';
import type { Distances } from './types.ts';

/** Estimates are the gauge's readings, scaled so that the scramble reads as its par. */
export function distances(variant: Variant, scramble: Position, moves: readonly Move[]): Distances {
  const { puzzle, solver } = solverFor(variant, scramble);
  const { exact, measure } = solver.gauge();
  const readings = trailOf(puzzle, scramble, moves).map(measure);
  if (exact) return { distances: readings, exact };

  const scale = par(variant, scramble).solution.length / measure(scramble) || 1;
  const estimates = readings.map((reading) => (reading === 0 ? 0 : Math.max(1, Math.round(reading * scale))));
  return { distances: limitRise(limitRise(estimates).reverse()).reverse(), exact };
}

/** A move can be taken back, so it changes a true distance by one at most. */
function limitRise(estimates: readonly number[]): number[] {
  let last = Infinity;
  return estimates.map((estimate) => {
    last = Math.min(estimate, last + 1);
    return last;
  });
}
