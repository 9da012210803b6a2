import type { Move, Position, Puzzle } from '#shared/puzzles/puzzle';

/**
 * The moves that take back `moves`, the latest first. A move and its inverse cancel,
 * so an undo, once it is among the moves, takes itself out and the next goes further back.
 */
export function undoings(puzzle: Puzzle, moves: readonly Move[]): Move[] {
  const pending: Move[] = [];
  for (const move of moves) {
    if (pending.at(-1) === move) pending.pop();
    else pending.push(puzzle.inverse(move));
  }
  return pending.reverse();
}

/** The way from `position` back to where `moves` began, without the detours that end where they start. */
export function wayBack(puzzle: Puzzle, position: Position, moves: readonly Move[]): Move[] {
  const way: Move[] = [];
  const visited = [String(position)];
  let here = position;
  for (const move of undoings(puzzle, moves)) {
    here = puzzle.play(here, move);
    const earlier = visited.indexOf(String(here));
    if (earlier < 0) {
      way.push(move);
      visited.push(String(here));
    } else {
      way.length = earlier;
      visited.length = earlier + 1;
    }
  }
  return way;
}
