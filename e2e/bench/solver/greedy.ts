import type { Position } from '../../../shared/puzzles/puzzle.ts';
import { countsUp } from '../../../shared/puzzles/topspin/ring.ts';
import { planByCycles } from '../../../shared/solver/topspin/cycles.ts';
import { afterPlan, type Plan } from '../../../shared/solver/topspin/plan.ts';

/**
 * The baseline. It takes the spin that most shortens the tokens' ways home, for as long as one does, and
 * finishes with three-cycles, since greed alone nearly always gets stuck.
 */
export function greedyPlan(ring: Position, spinSize: number): Plan {
  if (countsUp(ring)) return [];
  const ways = ring.map((_, slot) => waysHome(afterPlan(ring, [slot], spinSize)));
  const shortest = Math.min(...ways);
  if (shortest >= waysHome(ring)) return planByCycles(ring, spinSize);
  const slot = ways.indexOf(shortest);
  return [slot, ...greedyPlan(afterPlan(ring, [slot], spinSize), spinSize)];
}

/** The tokens' distances from their places, summed, in the rotation of the goal that makes it least. */
function waysHome(ring: Position): number {
  const size = ring.length;
  const sumFor = (turn: number): number =>
    ring.reduce((sum, token, slot) => {
      const oneWay = (token + turn - slot + size) % size;
      return sum + Math.min(oneWay, size - oneWay);
    }, 0);
  return Math.min(...ring.map((_, turn) => sumFor(turn)));
}
