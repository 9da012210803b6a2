import type { PuzzleName } from '#shared/puzzles/catalogue';
import { spinOutLesson } from './spinout.ts';
import type { Step } from './step.ts';
import { topSpinLesson } from './topspin.ts';

/** A puzzle without a lesson is introduced by its goal alone. */
export const LESSONS: Partial<Record<PuzzleName, readonly Step[]>> = {
  topspin: topSpinLesson,
  spinout: spinOutLesson,
};
