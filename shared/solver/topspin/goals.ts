import type { Position } from '../../puzzles/puzzle.ts';
import { isEven } from '../../puzzles/topspin/solvability.ts';
import type { Homes, Shape } from './plan.ts';

/** The goal may put the 1 in any slot. This is the ring as seen from each such goal that spins can reach. */
export function reachableGoals(ring: Position, spinSize: number): Homes[] {
  const size = ring.length;
  const spinsKeepParity = spinSize % 4 < 2;
  return ring
    .map((_, turn) => ring.map((token) => (token + turn) % size))
    .filter((homes) => classesOf({ size, spinSize }) === 1 || homes[0]! % 2 === 0)
    .filter((homes) => !spinsKeepParity || isEven(homes))
    .map((homes) => Uint8Array.from(homes));
}

/** An odd turntable on an even ring keeps the tokens in odd slots apart from those in even slots. */
export function classesOf({ size, spinSize }: Shape): 1 | 2 {
  return size % 2 === 0 && spinSize % 2 === 1 ? 2 : 1;
}
