import type { Position } from '../../puzzles/puzzle.ts';
import { type Budget, workBudget } from '../budget.ts';
import type { Metric } from '../types.ts';
import { Beam } from './beam.ts';
import { planByCycles } from './cycles.ts';
import { reachableGoals } from './goals.ts';
import type { Patterns } from './patterns.ts';
import { costOf, type Plan } from './plan.ts';
import { proveShortest } from './proof.ts';

/** Tried in turn, whatever the budget, until one finds the goal. */
const FIRST_WIDTHS = [32, 256, 2048];
const GROWTH = 8;
/** This bounds the memory. */
const GREATEST_WIDTH = 50_000;
/** A beam that is cut off finds nothing, so the last one aims to end a little early. */
const AIM = 0.85;
/** Longer plans are beyond proof, and trying would only waste the budget. */
const MOST_SPINS_TO_PROVE = 10;

/** A short plan for a ring that is too large for an exact table and is not solved yet. */
export function search(
  ring: Position,
  patterns: Patterns,
  metric: Metric,
  budget: Budget,
): { plan: Plan; optimal: boolean } {
  const { size, spinSize } = patterns;
  const starts = reachableGoals(ring, spinSize);
  let before = budget.left();
  let plan = firstPlan(ring, patterns);

  for (let width = 64, proofTried = false; budget.left() > 0; ) {
    before = budget.left();
    const costToBeat = costOf(plan, size, metric);
    plan = new Beam({ patterns, starts, metric, width, costToBeat, budget }).run() ?? plan;
    const used = Math.max(1, before - budget.left());

    if (!proofTried && plan.length <= MOST_SPINS_TO_PROVE) {
      proofTried = true;
      const shortest = proveShortest(ring, spinSize, metric, plan, budget);
      if (shortest) return { plan: shortest, optimal: true };
    }
    const affordable = (width * AIM * budget.left()) / used;
    const next = Math.floor(
      Math.min(affordable, GREATEST_WIDTH, affordable > 2 * GROWTH * width ? GROWTH * width : Infinity),
    );
    if (!(next > width)) break;
    width = next;
  }
  return { plan, optimal: false };
}

function firstPlan(ring: Position, patterns: Patterns): Plan {
  const { size, spinSize } = patterns;
  const starts = reachableGoals(ring, spinSize);
  const budget = workBudget(Infinity);
  for (const width of FIRST_WIDTHS) {
    const plan = new Beam({
      patterns,
      starts,
      metric: 'spins',
      width,
      costToBeat: size ** 2 / 3,
      budget,
    }).run();
    if (plan) return plan;
  }
  return planByCycles(ring, spinSize);
}
