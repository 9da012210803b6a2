import type { Move, Position, Puzzle } from '#shared/puzzles/puzzle';
import { VERTICAL } from '#shared/puzzles/spinout/disks';
import type { Drawing, Toy } from '../toy.ts';
import { END, HEIGHT, PITCH, rowPainter } from './paint.ts';

export function spinOutToy(puzzle: Puzzle): Toy {
  const { size } = puzzle.dimensions;
  const width = size * PITCH + 2 * END;

  return {
    layOut: (): Drawing => ({
      width,
      height: HEIGHT,
      paint: rowPainter(puzzle, width),
      moveAt: ({ x }) => Math.max(0, Math.min(size - 1, Math.floor((x - END) / PITCH))),
    }),
    controls: [...puzzle.goal.keys()].map((disk) => ({
      move: disk,
      label: `Turn disk ${disk}`,
      sound: 'spin',
      keys: [`Digit${disk}`, `Numpad${disk}`],
    })),
    keyTip: 'A number key turns its disk.',
    describe: (disks) => disks.map((_, disk) => describeDisk(disks, disk)).join(' '),
    describePart: describeDisk,
  };
}

function describeDisk(disks: Position, disk: Move): string {
  return `Disk ${disk} ${disks[Number(disk)] === VERTICAL ? 'vertical' : 'horizontal'}.`;
}
