// Quality against time on the classic 20 and 4: npm run bench:solver [-- BUDGET_MS ...]
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { puzzleOf } from '../../../shared/puzzles/catalogue.ts';
import type { Move, Position } from '../../../shared/puzzles/puzzle.ts';
import { lengthsOf } from '../../../shared/puzzles/topspin/notation.ts';
import { timeBudget } from '../../../shared/solver/budget.ts';
import { movesOf } from '../../../shared/solver/topspin/plan.ts';
import { topSpinSolver } from '../../../shared/solver/topspin/solver.ts';
import { trailOf } from '../../../shared/solver/trail.ts';
import { METRICS, type Metric } from '../../../shared/solver/types.ts';
import { measureFootprint } from './footprint.ts';
import { greedyPlan } from './greedy.ts';

const CLASSIC = { puzzle: 'topspin', size: 20, spinSize: 4 } as const;
const CASES = new URL('../../../shared/puzzles/cases/topspin.json', import.meta.url);
const DEFAULT_BUDGETS_MS = [0, 20, 200, 2000];

const puzzle = puzzleOf(CLASSIC);
const rings: { ring: number[]; spins: number; bestKnownMoves: number }[] = JSON.parse(
  readFileSync(CASES, 'utf8'),
).classic;

/** Processor time, so that other programs on the machine hardly change the figures. */
function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function solveWithin(budgetMs: number, metric: Metric, ring: Position): Move[] {
  return topSpinSolver(puzzle).solve(ring, metric, timeBudget(budgetMs, now)).solution;
}

function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const start = now();
  return { result: work(), ms: now() - start };
}

function printRow(first: string, ...rest: (string | number)[]): void {
  console.log(first.padEnd(16) + rest.map((cell) => String(cell).padStart(11)).join(''));
}

function report(name: string, metric: Metric, solver: (ring: Position) => Move[]): void {
  const runs = rings.map(({ ring, spins, bestKnownMoves }) => {
    const { result, ms } = timed(() => solver(ring));
    const end = trailOf(puzzle, ring, result).at(-1) as Position;
    if (!puzzle.isSolved(end)) throw new Error(`${name} did not solve ${ring.join(' ')}.`);
    return { ms, length: lengthsOf(result)[metric], best: metric === 'spins' ? spins : bestKnownMoves };
  });
  const mean = (figure: 'ms' | 'length' | 'best'): number =>
    runs.reduce((sum, run) => sum + run[figure], 0) / runs.length;
  const excess = mean('length') - mean('best');
  printRow(
    name,
    mean('ms').toFixed(0),
    mean('length').toFixed(2),
    excess.toFixed(2),
    `${((100 * excess) / mean('best')).toFixed(1)}%`,
    `${runs.filter(({ length, best }) => length <= best).length} of ${runs.length}`,
  );
}

const asked = process.argv.slice(2).map(Number);
console.log(`${cpus()[0]?.model}, Node ${process.version}. All times are processor time.`);
const { startUpMs, peakMb } = measureFootprint();
console.log(`From launch to the first solution: ${startUpMs.toFixed(0)} ms`);
console.log(`Peak memory, Node included, over four solves of 2 s: ${peakMb.toFixed(0)} MB`);
// Builds the table, which no row should pay for.
solveWithin(0, 'spins', puzzle.deal('even', Math.random));

for (const metric of METRICS) {
  console.log(`\nIn ${metric}, against the ${metric === 'spins' ? 'proven shortest' : 'best known'}`);
  printRow('', 'ms a ring', 'mean', 'excess', 'excess', 'as short');
  report('greedy', metric, (ring) => movesOf(greedyPlan(ring, CLASSIC.spinSize), CLASSIC.size));
  for (const budgetMs of asked.length > 0 ? asked : DEFAULT_BUDGETS_MS) {
    report(`budget ${budgetMs} ms`, metric, (ring) => solveWithin(budgetMs, metric, ring));
  }
}
