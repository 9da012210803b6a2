import type { Position } from '../../puzzles/puzzle.ts';
import { type Budget, SHARES, workBudget } from '../budget.ts';
import type { Metric } from '../types.ts';
import { Beam } from './beam.ts';
import { planByCycles } from './cycles.ts';
import { reachableGoals } from './goals.ts';
import type { Patterns } from './patterns.ts';
import { costOf, type Found, type Plan } from './plan.ts';
import { proveShortest } from './proof.ts';

const FIRST_WIDTH = 16;
const GROWTH = 8;
/** This bounds the memory. */
const GREATEST_WIDTH: Record<Metric, number> = { spins: 40_000, moves: 10_000 };
/** Longer plans are beyond proof, and trying would only waste the budget. */
const MOST_SPINS_TO_PROVE = 10;

/** A short plan for an unsolved ring that is too large for an exact table: first any, then ever wider beams. */
export function search(ring: Position, patterns: Patterns, metric: Metric, budget: Budget): Found {
  const { size, spinSize } = patterns;
  const starts = reachableGoals(ring, spinSize);
  // The first reading starts a clock, so the first plan counts too.
  budget.left();
  let plan = firstPlan(ring, patterns);
  let proofTried = false;

  for (let width = FIRST_WIDTH, last = 0; width > last && budget.left() > 0; ) {
    const left = budget.left();
    const costToBeat = costOf(plan, size, metric);
    plan = new Beam({ patterns, starts, metric, width, costToBeat, budget }).run() ?? plan;
    const used = Math.max(1, left - budget.left());

    if (!proofTried && plan.length <= MOST_SPINS_TO_PROVE) {
      proofTried = true;
      const shortest = proveShortest(ring, spinSize, metric, plan, budget);
      if (shortest) return { plan: shortest, optimal: true };
    }
    [last, width] = [width, Math.min(GREATEST_WIDTH[metric], nextWidth(width, budget.left() / used))];
  }
  return { plan, optimal: false };
}

/** One narrow beam, which gives up after `mostSpins`. */
export function glance(
  ring: Position,
  patterns: Patterns,
  mostSpins: number,
  widening = 1,
): Plan | undefined {
  return new Beam({
    patterns,
    starts: reachableGoals(ring, patterns.spinSize),
    metric: 'spins',
    // The larger the turntable, the more the scores mislead.
    width: widening * 2 ** (patterns.spinSize + 2),
    costToBeat: mostSpins + 1,
    budget: workBudget(Infinity),
  }).run();
}

/** Found whatever the budget. */
function firstPlan(ring: Position, patterns: Patterns): Plan {
  const { size, spinSize } = patterns;
  // A beam that takes longer than this has lost its way.
  const mostSpins = size + size ** 2 / (spinSize <= 3 ? 4 : 16);
  return (
    glance(ring, patterns, mostSpins) ??
    glance(ring, patterns, mostSpins, GROWTH) ??
    planByCycles(ring, spinSize)
  );
}

/** Grows by steps while there is room for two more beams, then takes all that is left. */
function nextWidth(width: number, beamsAffordable: number): number {
  const growth = beamsAffordable > 4 * GROWTH ? GROWTH : SHARES * beamsAffordable;
  return Math.floor(width * growth);
}
