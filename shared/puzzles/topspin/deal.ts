import { checkIntegerIn, type Difficulty, type Position } from '../puzzle.ts';
import { type Rng, randomBelow, shuffled } from '../random.ts';
import { fewestSpinsConceivable, isWithin } from './nearness.ts';
import { orderedRing, rotated, spinAt } from './ring.ts';
import { drawRing } from './solvability.ts';

/** Half the draws or so pass on the smallest rings, so only a broken source of randomness fails this often. */
const MOST_DRAWS = 64;

export function difficultiesOf(size: number, spinSize: number): Difficulty[] {
  return [...orderedRing(deepestDeal(size, spinSize)), 'even'];
}

/** For the sizes that rooms offer. */
export function dealRing(size: number, spinSize: number, difficulty: Difficulty, rng: Rng): Position {
  if (typeof difficulty !== 'number') return dealEvenly(size, spinSize, rng);
  checkIntegerIn('The number of spins', difficulty, 1, deepestDeal(size, spinSize));
  const ring = walkAway(orderedRing(size), 0, difficulty, spinSize, rng) as Position;
  return rotated(ring, randomBelow(size, rng));
}

/** Up to half the tokens, counting breaks nearly settles how far a ring is. Beyond that it takes a search. */
function deepestDeal(size: number, spinSize: number): number {
  // These twelve rings are all within two spins of the goal.
  if (size === 6 && spinSize === 3) return 2;
  // A small turntable makes fewer breaks, so its deep deals would be slow to prove.
  return Math.min(spinSize < 4 ? 6 : 8, Math.floor(size / 2));
}

/** An even draw, but for the giveaways nearest to the goal. */
function dealEvenly(size: number, spinSize: number, rng: Rng): Position {
  const nearest = Math.min(size > 8 ? 4 : 3, deepestDeal(size, spinSize));
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const ring = drawRing(size, spinSize, rng);
    if (!isWithin(nearest - 1, ring, spinSize)) return ring;
  }
  return dealRing(size, spinSize, nearest, rng);
}

/** From a ring `done` spins from the goal to one `wanted` spins away, by spins that each lead one farther. */
function walkAway(
  ring: Position,
  done: number,
  wanted: number,
  spinSize: number,
  rng: Rng,
): Position | undefined {
  if (done === wanted) return ring;
  const neighbours = shuffled([...ring.keys()], rng).map((slot) => {
    const spun = [...ring];
    spinAt(spun, slot, spinSize);
    return { spun, fewest: fewestSpinsConceivable(spun) };
  });
  // Those with the most breaks are the quickest to prove.
  for (const { spun } of neighbours.sort((a, b) => b.fewest - a.fewest)) {
    const found = !isWithin(done, spun, spinSize) && walkAway(spun, done + 1, wanted, spinSize, rng);
    if (found) return found;
  }
  return undefined;
}
