import type { Difficulty, Position } from '../puzzle.ts';
import { type Rng, randomBelow } from '../random.ts';
import { countsUp, orderedRing, rotated } from './ring.ts';
import { drawRing } from './solvability.ts';
import { TopSpin } from './topspin.ts';

export function difficultiesOf(size: number): Difficulty[] {
  return [...orderedRing(Math.min(5, Math.floor(size / 3))), 'even'];
}

export function dealRing(size: number, spinSize: number, difficulty: Difficulty, rng: Rng): Position {
  for (;;) {
    if (typeof difficulty === 'number') {
      const ring = spunAtRandom(size, spinSize, difficulty, rng);
      if (fewestSpinsConceivable(ring) === difficulty) return ring;
    } else {
      const ring = drawRing(size, spinSize, rng);
      if (!countsUp(ring)) return ring;
    }
  }
}

function spunAtRandom(size: number, spinSize: number, spins: number, rng: Rng): Position {
  let ring = orderedRing(size);
  for (let done = 0; done < spins; done++) {
    const puzzle = TopSpin.from(ring, spinSize);
    puzzle.spin();
    ring = rotated(puzzle.toArray(), randomBelow(size, rng));
  }
  return ring;
}

/** A spin changes who stands next to whom only at the turntable's two edges. */
function fewestSpinsConceivable(ring: Position): number {
  const gaps = ring.map((token, slot) => Math.abs(token - (ring.at(slot - 1) as number)));
  return Math.ceil(gaps.filter((gap) => gap !== 1 && gap !== ring.length - 1).length / 2);
}
