import fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleOf } from '../puzzles/catalogue.ts';
import { pick, seededRng } from '../puzzles/random.ts';
import { BOT_STRENGTHS } from '../puzzles/strengths.ts';
import { anyRng, range, topSpin } from '../puzzles/testing/rings.ts';
import { planBot } from './bot.ts';
import { trailOf } from './trail.ts';

const spinOut = (size) => ({ puzzle: 'spinout', size });

test.each([
  spinOut(3),
  spinOut(7),
  topSpin(6, 3),
  topSpin(10),
  topSpin(11, 3),
  topSpin(14, 6),
  topSpin(29, 5),
])('a bot at %j plays legal moves, one after another, and stops at the goal', (variant) => {
  const puzzle = puzzleOf(variant);
  fc.assert(
    fc.property(fc.constantFrom(...BOT_STRENGTHS), anyRng, (strength, rng) => {
      const start = puzzle.deal(pick(puzzle.difficulties(), rng), rng);
      const plan = planBot(variant, start, strength, rng);
      const moves = plan.map(({ move }) => move);
      expect(trailOf(puzzle, start, moves).findIndex(puzzle.isSolved)).toBe(plan.length);
      expect(plan.every(({ atMs }, done) => atMs > (plan[done - 1]?.atMs ?? 0))).toBe(true);
    }),
    { numRuns: 25 },
  );
});

test.each([spinOut(5), topSpin(10), topSpin(14)])(
  'at %j, stronger bots take less time and fewer moves',
  (variant) => {
    const totals = BOT_STRENGTHS.map((strength) => {
      const plans = range(1, 30).map((seed) => {
        const rng = seededRng(seed);
        return planBot(variant, puzzleOf(variant).deal('even', rng), strength, rng);
      });
      return { ms: plans.reduce((sum, plan) => sum + plan.at(-1).atMs, 0), moves: plans.flat().length };
    });
    for (const [weaker, stronger] of totals.slice(1).entries()) {
      expect(stronger.ms).toBeLessThan(totals[weaker].ms);
      expect(stronger.moves).toBeLessThan(totals[weaker].moves);
    }
  },
);

test('a beginner pauses, and takes moves back', () => {
  const plan = planBot(spinOut(7), Array(7).fill(1), 'beginner', seededRng(1));
  const steps = plan.slice(1).map((next, done) => ({
    gapMs: next.atMs - plan[done].atMs,
    takesBack: next.move === plan[done].move,
  }));
  const gaps = steps.map(({ gapMs }) => gapMs);
  expect(Math.max(...gaps)).toBeGreaterThan(5 * Math.min(...gaps));
  expect(steps.some(({ takesBack }) => takesBack)).toBe(true);
});
