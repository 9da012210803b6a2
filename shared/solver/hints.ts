import type { Variant } from '../puzzles/catalogue.ts';
import type { Move, Position } from '../puzzles/puzzle.ts';
import { workBudget } from './budget.ts';
import { solverFor } from './catalogue.ts';
import { trailOf } from './trail.ts';

/** Less than par gets: a player is waiting. */
const HINT_WORK = 20_000;
const MOST_SIGNPOSTS = 50_000;

interface Signpost {
  readonly move: Move;
  readonly movesLeft: number;
}

/**
 * Solving afresh after every move could go round in circles, since two searches need not agree. So each
 * solution leaves signposts along its way, and a signpost is only ever replaced by one for a shorter way.
 */
export class Hints {
  readonly #signposts = new Map<string, Signpost>();

  /** The next move, or null at the goal. */
  next(variant: Variant, position: Position): Move | null {
    const { puzzle, solver } = solverFor(variant, position);
    if (puzzle.isSolved(position)) return null;
    const keyOf = (place: Position): string => `${puzzle.title}: ${place}`;

    if (!this.#signposts.has(keyOf(position))) {
      if (this.#signposts.size > MOST_SIGNPOSTS) this.#signposts.clear();
      const { solution } = solver.solve(position, 'moves', workBudget(HINT_WORK));
      const keys = trailOf(puzzle, position, solution).map(keyOf);
      for (const [done, move] of solution.entries()) {
        this.#post(keys[done] as string, { move, movesLeft: solution.length - done });
      }
    }
    return (this.#signposts.get(keyOf(position)) as Signpost).move;
  }

  #post(key: string, signpost: Signpost): void {
    const standing = this.#signposts.get(key);
    if (!standing || signpost.movesLeft < standing.movesLeft) this.#signposts.set(key, signpost);
  }
}
