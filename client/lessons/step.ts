import type { Variant } from '#shared/puzzles/catalogue';

/** One thing to learn, and a board to learn it on. Positions and moves are in the puzzle's notation. */
export interface Step {
  readonly title: string;
  readonly text: string;
  readonly variant: Variant;
  readonly start: string;
  /** One way through. The step is done where it ends, or at the goal. */
  readonly way: string;
  /** Whether each move of the way is pointed out unasked. */
  readonly guided: boolean;
  readonly praise: string;
}
