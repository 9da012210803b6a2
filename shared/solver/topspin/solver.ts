import type { Position, Puzzle } from '../../puzzles/puzzle.ts';
import { countsUp } from '../../puzzles/topspin/ring.ts';
import { type Budget, workBudget } from '../budget.ts';
import { keepRecent } from '../recent.ts';
import type { Gauge, Metric, Solver } from '../types.ts';
import { routeByHand } from './by-hand.ts';
import { ExactTable, LARGEST_EXACT_SIZE } from './exact.ts';
import { reachableGoals } from './goals.ts';
import { buildPatterns } from './patterns.ts';
import { movesOf, type Plan, type Shape } from './plan.ts';
import { Scorer } from './scorer.ts';
import { search } from './search.ts';

const exactTable = keepRecent(8, (shape: Shape, metric: Metric) => new ExactTable(shape, metric));
const patternsOf = keepRecent(4, buildPatterns);

export function topSpinSolver(puzzle: Puzzle): Solver {
  const fault = puzzle.whyNotOffered();
  if (fault) throw new RangeError(`The solver does not take this size. ${fault}`);
  const shape = puzzle.dimensions as Shape;
  return {
    solve(ring, metric, budget) {
      const { plan, optimal } = findPlan(shape, ring, metric, budget);
      return { solution: movesOf(plan, shape.size), optimal };
    },
    gauge: () => gaugeOf(shape),
    routeByHand: (start, foresight) =>
      routeByHand(
        start,
        shape.spinSize,
        foresight,
        (ring) => findPlan(shape, ring, 'spins', workBudget(0)).plan,
      ),
  };
}

function findPlan(
  shape: Shape,
  ring: Position,
  metric: Metric,
  budget: Budget,
): { plan: Plan; optimal: boolean } {
  if (countsUp(ring)) return { plan: [], optimal: true };
  if (shape.size > LARGEST_EXACT_SIZE) return search(ring, patternsOf(shape), metric, budget);
  return { plan: exactTable(shape, metric).shortestPlan(ring), optimal: true };
}

function gaugeOf(shape: Shape): Gauge {
  if (shape.size <= LARGEST_EXACT_SIZE) {
    const table = exactTable(shape, 'moves');
    return { exact: true, measure: (ring) => table.distance(ring) };
  }
  const scorer = new Scorer(patternsOf(shape));
  return {
    exact: false,
    measure: (ring) => Math.min(...reachableGoals(ring, shape.spinSize).map((homes) => scorer.load(homes))),
  };
}
