import { type Shape, wrap } from './plan.ts';

const MOST_ENTRIES = 3_200_000;
const LARGEST_GROUP = 5;
/** A spin costs a group this, plus one for each of its tokens that moves. */
const SPIN_COST = 2;
const UNREACHED = 255;

/**
 * What it costs to bring a group of consecutive tokens home, whatever becomes of the rest. The index has a
 * digit for each token, how far it stands past its home, so one table serves every group round the ring.
 */
export interface Patterns extends Shape {
  readonly groupSize: number;
  /** The value of each token's digit in the index. */
  readonly weights: Int32Array;
  readonly costs: Uint8Array;
}

export function buildPatterns(shape: Shape): Patterns {
  const { size } = shape;
  const groupSize = size ** LARGEST_GROUP <= MOST_ENTRIES ? LARGEST_GROUP : LARGEST_GROUP - 1;
  const weights = Int32Array.from({ length: groupSize }, (_, member) => size ** member);
  const costs = new Uint8Array(size ** groupSize).fill(UNREACHED);
  const patterns = { size, spinSize: shape.spinSize, groupSize, weights, costs };
  const scratch = { changes: new Int32Array(size), moved: new Int32Array(size) };

  // Dijkstra's algorithm, with a scan of the table for each cost in place of a queue.
  costs[0] = 0;
  for (let cost = 0, highest = 0; cost <= highest; cost++) {
    for (let index = costs.indexOf(cost); index >= 0; index = costs.indexOf(cost, index + 1)) {
      relax(patterns, index, scratch);
      highest = cost + SPIN_COST + groupSize;
    }
  }
  return patterns;
}

/** Lowers the cost of every pattern that is one spin from `index`. Leaves the scratch arrays zeroed. */
function relax(
  { size, spinSize, groupSize, weights, costs }: Patterns,
  index: number,
  { changes, moved }: { changes: Int32Array; moved: Int32Array },
): void {
  for (let member = 0, digits = index; member < groupSize; member++, digits = (digits / size) | 0) {
    const digit = digits % size;
    const slot = wrap(member + digit, size);
    for (let seat = 0; seat < spinSize; seat++) {
      const jump = spinSize - 1 - 2 * seat;
      const turntable = wrap(slot - seat, size);
      changes[turntable]! += (wrap(digit + jump, size) - digit) * weights[member]!;
      if (jump !== 0) moved[turntable]!++;
    }
  }
  const base = costs[index]! + SPIN_COST;
  for (let turntable = 0; turntable < size; turntable++) {
    const next = index + changes[turntable]!;
    const cost = base + moved[turntable]!;
    if (cost < costs[next]!) costs[next] = cost;
    changes[turntable] = 0;
    moved[turntable] = 0;
  }
}
