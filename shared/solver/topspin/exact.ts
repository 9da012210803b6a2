import type { Position } from '../../puzzles/puzzle.ts';
import { spinAt } from '../../puzzles/topspin/ring.ts';
import type { Metric } from '../types.ts';
import { afterPlan, type Plan, type Shape, slotsAround, stepCost, wrap } from './plan.ts';

export const LARGEST_EXACT_SIZE = 10;
const UNREACHED = 255;

/**
 * The distance of every ring from the goal. Adding the same number to all tokens, round the clock, changes
 * no distance, so a ring is filed under how far each token is above the first: (size − 1)! entries.
 */
export class ExactTable {
  readonly #shape: Shape;
  readonly #metric: Metric;
  readonly #distances: Uint8Array;

  constructor(shape: Shape, metric: Metric) {
    this.#shape = shape;
    this.#metric = metric;
    this.#distances = new Uint8Array(factorial(shape.size - 1)).fill(UNREACHED);
    this.#fill();
  }

  distance(ring: Position, turntable = 0): number {
    return this.#distances[indexOf(ring, turntable)]!;
  }

  shortestPlan(ring: Position, turntable = 0): Plan {
    const { size, spinSize } = this.#shape;
    const distance = this.distance(ring, turntable);
    if (distance === 0) return [];
    const slot = slotsAround(turntable, size).find((slot) => {
      const rest = this.distance(afterPlan(ring, [slot], spinSize), slot);
      return stepCost(turntable, slot, size, this.#metric) + rest === distance;
    })!;
    return [slot, ...this.shortestPlan(afterPlan(ring, [slot], spinSize), slot)];
  }

  /** Breadth first from the goal. Where shifts are free, a level grows while it is walked. */
  #fill(): void {
    const { size, spinSize } = this.#shape;
    const shiftCost = this.#metric === 'moves' ? 1 : 0;
    const levels: number[][] = [];
    const reach = (index: number, distance: number): void => {
      if (distance >= this.#distances[index]!) return;
      this.#distances[index] = distance;
      levels[distance] ??= [];
      levels[distance].push(index);
    };
    reach(0, 0);
    const ring = Array<number>(size).fill(0);
    for (const [distance, level] of levels.entries()) {
      for (const index of level) {
        if (this.#distances[index] !== distance) continue;
        readRing(index, ring);
        reach(indexOf(ring, 1), distance + shiftCost);
        reach(indexOf(ring, size - 1), distance + shiftCost);
        spinAt(ring, 0, spinSize);
        reach(indexOf(ring, 0), distance + 1);
      }
    }
  }
}

function factorial(n: number): number {
  return n <= 1 ? 1 : n * factorial(n - 1);
}

const ONES = Uint8Array.from({ length: 2 ** LARGEST_EXACT_SIZE }, (_, bits) => {
  return bits.toString(2).replaceAll('0', '').length;
});

/** The Lehmer code of the ring, read from `first` on. */
function indexOf(ring: Position, first: number): number {
  const size = ring.length;
  let index = 0;
  let unseen = (1 << size) - 2;
  for (let i = 1; i < size; i++) {
    const bit = 1 << wrap(ring[wrap(first + i, size)]! - ring[first]!, size);
    index = index * (size - i) + ONES[unseen & (bit - 1)]!;
    unseen ^= bit;
  }
  return index;
}

/** The inverse of `indexOf`. */
function readRing(index: number, ring: number[]): void {
  const size = ring.length;
  let digits = index;
  for (let slot = size - 1; slot >= 0; slot--) {
    const token = digits % (size - slot);
    digits = (digits / (size - slot)) | 0;
    ring[slot] = token;
    for (let later = slot + 1; later < size; later++) if (ring[later]! >= token) ring[later]!++;
  }
}
