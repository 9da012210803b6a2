import { PUZZLES, type PuzzleName } from '#shared/puzzles/catalogue';
import type { Move } from '#shared/puzzles/puzzle';
import { spinOutLesson } from './spinout.ts';
import type { Step } from './step.ts';
import { topSpinLesson } from './topspin.ts';

export const LESSONS: Partial<Record<PuzzleName, readonly Step[]>> = {
  topspin: topSpinLesson,
  spinout: spinOutLesson,
};

export function lessonOf(name: PuzzleName): readonly Step[] {
  return LESSONS[name] ?? [lastMoveOf(name)];
}

/** What any puzzle can teach with no lesson of its own: its goal, from one move away. */
export function lastMoveOf(name: PuzzleName): Step {
  const { presets, create, formatPosition, formatMoves } = PUZZLES[name];
  const variant = { puzzle: name, ...presets[0] };
  const puzzle = create(variant);
  const { goal } = puzzle;
  const away = puzzle.legalMoves(goal).find((move) => !puzzle.isSolved(puzzle.play(goal, move))) as Move;
  return {
    title: 'The goal',
    text: `${puzzle.goalText} One move does it here.`,
    variant,
    start: formatPosition(puzzle.play(goal, away)),
    way: formatMoves([puzzle.inverse(away)]),
    guided: true,
    praise: 'Solved! A race starts farther from the goal.',
  };
}
