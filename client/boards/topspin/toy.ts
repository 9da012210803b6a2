import type { Position, Puzzle } from '#shared/puzzles/puzzle';
import type { Drawing, Toy } from '../toy.ts';
import { ringPainter } from './paint.ts';
import { distance, slotsAlong, trackFor } from './track.ts';

export function topSpinToy(puzzle: Puzzle): Toy {
  const { size, spinSize = 0 } = puzzle.dimensions;
  const describeTurntable = (ring: Position): string => `Turntable: ${ring.slice(0, spinSize).join(', ')}.`;

  return {
    layOut(shape): Drawing {
      const track = trackFor(size, spinSize, shape);
      return {
        width: track.width,
        height: track.height,
        paint: ringPainter(puzzle, track),
        moveAt: (point) => (distance(point, track.hub) <= track.turntableRadius ? 'S' : undefined),
        stepsBetween: (from, to) => slotsAlong(track, from, to),
      };
    },
    controls: [
      { move: 'L', label: 'Shift left', icon: 'left', sound: 'move', repeats: true },
      { move: 'S', label: 'Spin', icon: 'spin', sound: 'spin', look: 'primary' },
      { move: 'R', label: 'Shift right', icon: 'right', sound: 'move', repeats: true },
    ],
    steering: { left: 'L', right: 'R', turn: 'S' },
    keyTip: 'The arrow keys shift, Space spins.',
    describe: (ring) => `${describeTurntable(ring)} Then clockwise: ${ring.slice(spinSize).join(', ')}.`,
    describePart: describeTurntable,
  };
}
