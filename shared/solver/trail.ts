import type { Move, Position, Puzzle } from '../puzzles/puzzle.ts';

/** The start, and the position after each move. */
export function trailOf(puzzle: Puzzle, start: Position, moves: readonly Move[]): Position[] {
  let position = start;
  return [
    start,
    ...moves.map((move) => {
      position = puzzle.play(position, move);
      return position;
    }),
  ];
}
