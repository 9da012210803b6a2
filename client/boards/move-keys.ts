import type { Move } from '#shared/puzzles/puzzle';
import { BOARD_BINDINGS } from '../input/bindings.ts';
import type { KeyAction } from '../input/keys.ts';
import type { Toy } from './toy.ts';

/** The keys that make a toy's moves. `point` is told where the cursor goes, for a toy that has one. */
export function moveKeys(toy: Toy, play: (move: Move) => void, point: (move: Move) => void): KeyAction[] {
  const { controls, steering } = toy;
  let cursor = controls.length - 1;

  function pointAt(index: number): Move {
    cursor = Math.max(0, Math.min(controls.length - 1, index));
    const move = controls[cursor]?.move as Move;
    point(move);
    return move;
  }

  const { left, right, turn } = BOARD_BINDINGS;
  return [
    { ...left, repeats: true, run: () => (steering ? play(steering.left) : pointAt(cursor - 1)) },
    { ...right, repeats: true, run: () => (steering ? play(steering.right) : pointAt(cursor + 1)) },
    { ...turn, run: () => play(steering ? steering.turn : pointAt(cursor)) },
    ...controls.flatMap(({ move, label, keys }) =>
      keys ? [{ id: `move-${move}`, label, keys, run: () => play(move) }] : [],
    ),
  ];
}
