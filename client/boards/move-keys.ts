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
  const steered: KeyAction[] = [
    { ...left, repeats: true, run: () => (steering ? play(steering.left) : pointAt(cursor - 1)) },
    { ...right, repeats: true, run: () => (steering ? play(steering.right) : pointAt(cursor + 1)) },
    { ...turn, run: () => play(steering ? steering.turn : pointAt(cursor)) },
  ];
  const own = controls.flatMap(({ move, label, keys, repeats }) =>
    keys ? [{ id: `move-${move}`, label, keys, repeats, run: () => play(move) }] : [],
  );
  const ownKeys = own.flatMap(({ keys }) => keys);
  const takesArrows = steered.some(({ keys }) => keys.some((key) => ownKeys.includes(key)));
  return takesArrows ? own : [...steered, ...own];
}
