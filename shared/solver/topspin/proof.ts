import type { Position } from '../../puzzles/puzzle.ts';
import { fewestSpinsConceivable, isBreak } from '../../puzzles/topspin/nearness.ts';
import { countsUp, spinAt } from '../../puzzles/topspin/ring.ts';
import type { Budget } from '../budget.ts';
import type { Metric } from '../types.ts';
import { costOf, type Plan, slotsAround, stepCost, wrap } from './plan.ts';

const RINGS_BETWEEN_CHECKS = 4096;
/** Some seconds' work: a proof that takes longer would most likely take hours. */
const MOST_RINGS = 50_000_000;

/**
 * The shortest plan: `known`, or a better one. It tries every plan that the lower bounds leave a chance, and
 * gives up, with nothing, once it has used half the budget.
 */
export function proveShortest(
  start: Position,
  spinSize: number,
  metric: Metric,
  known: Plan,
  budget: Budget,
): Plan | undefined {
  const ring = [...start];
  const size = ring.length;
  const nearestFirst = ring.map((_, turntable) => slotsAround(turntable, size));
  const reserve = budget.left() / 2;
  const path: number[] = [];
  let best = known;
  let bestCost = costOf(known, size, metric);
  let visited = 0;

  /** Returns false if it had to give up. */
  function explore(turntable: number, spent: number): boolean {
    if (++visited % RINGS_BETWEEN_CHECKS === 0) {
      budget.spend(RINGS_BETWEEN_CHECKS / size);
      if (budget.left() <= reserve || visited > MOST_RINGS) return false;
    }
    const spins = fewestSpinsConceivable(ring);
    if (spent + spins >= bestCost) return true;
    if (metric === 'moves' && spent + spins + fewestShifts(ring, spinSize, turntable, spins) >= bestCost) {
      return true;
    }
    if (spins === 0 && countsUp(ring)) {
      [best, bestCost] = [[...path], spent];
      return true;
    }
    return nearestFirst[turntable]!.every((slot) => {
      if (slot === path.at(-1)) return true;
      spinAt(ring, slot, spinSize);
      path.push(slot);
      const finished = explore(slot, spent + stepCost(turntable, slot, size, metric));
      path.pop();
      spinAt(ring, slot, spinSize);
      return finished;
    });
  }

  return explore(0, 0) ? best : undefined;
}

/** The turntable moves between any two spins, and it must come to every break, by one way round or the other. */
function fewestShifts(ring: Position, spinSize: number, turntable: number, spins: number): number {
  const size = ring.length;
  let fewest = Infinity;
  let ahead = 0;
  for (let offset = spinSize + 1; offset < size; offset++) {
    if (!isBreak(ring, wrap(turntable + offset, size))) continue;
    const behind = size - offset;
    fewest = Math.min(fewest, ahead + behind + Math.min(ahead, behind));
    ahead = offset - spinSize;
  }
  return Math.max(spins - 1, Math.min(fewest, ahead));
}
