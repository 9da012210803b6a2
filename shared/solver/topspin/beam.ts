import { spinAt } from '../../puzzles/topspin/ring.ts';
import { type Budget, Pace } from '../budget.ts';
import type { Metric } from '../types.ts';
import type { Patterns } from './patterns.ts';
import { type Homes, type Plan, stepCost } from './plan.ts';
import { Scorer } from './scorer.ts';
import { hashOf, hashOfSpin, hashOfTurntable, Seen } from './seen.ts';
import { Shortlist } from './shortlist.ts';

export interface BeamTask {
  readonly patterns: Patterns;
  readonly starts: readonly Homes[];
  readonly metric: Metric;
  /** How many rings are kept at each cost, unless the budget runs short. */
  readonly width: number;
  /** Only a plan that costs less is wanted. */
  readonly costToBeat: number;
  readonly budget: Budget;
}

/** The steps that compete for a place at one cost, and then the rings that the winners lead to, end to end. */
interface Layer {
  readonly shortlist: Shortlist;
  readonly rings: Uint8Array;
}

// A step is one number: its parent's place in an earlier layer, its cost, and the slot spun.
const stepOf = (parent: number, cost: number, slot: number): number => (parent << 10) | (cost << 5) | slot;
const parentOf = (step: number): number => step >> 10;
const costOf = (step: number): number => (step >> 5) & 31;
const slotOf = (step: number): number => step & 31;

/** Goes outward from the starts one cost at a time, and keeps only the best-scoring rings at each. */
export class Beam {
  readonly #task: BeamTask;
  readonly #scorer: Scorer;
  readonly #seen: Seen;
  /** Used in rotation: there are as many as one step can span. */
  readonly #layers: Layer[];
  /** By cost, the step that led to each ring kept. */
  readonly #steps: Int32Array[] = [];
  readonly #ring: Homes;
  #best: { cost: number; step?: number };

  constructor(task: BeamTask) {
    const { patterns, starts, metric, width, costToBeat } = task;
    const { size } = patterns;
    this.#task = task;
    this.#scorer = new Scorer(patterns);
    this.#seen = new Seen(32 * width);
    this.#layers = Array.from({ length: 1 + stepCost(0, size >> 1, size, metric) }, () => ({
      shortlist: new Shortlist(width),
      rings: new Uint8Array(size * Math.max(width, starts.length)),
    }));
    this.#ring = new Uint8Array(size);
    this.#best = { cost: costToBeat };
  }

  /** Finds nothing if the budget runs out or the beam loses its way. */
  run(): Plan | undefined {
    const { budget } = this.#task;
    const pace = new Pace(budget);
    for (let cost = 0; cost + 1 < this.#best.cost && budget.left() > 0; cost++) {
      const steps = cost === 0 ? this.#begin() : this.#advance(cost, pace.affordable(this.#best.cost - cost));
      this.#steps.push(steps);
      for (let place = 0; place < steps.length; place++) this.#expand(cost, place);
      pace.record(steps.length);
    }
    const { cost, step } = this.#best;
    return step === undefined ? undefined : this.#planEndingIn(step, cost);
  }

  #begin(): Int32Array {
    const { starts } = this.#task;
    for (const [place, ring] of starts.entries()) this.#layerAt(0).rings.set(ring, place * ring.length);
    return new Int32Array(starts.length);
  }

  #advance(cost: number, most: number): Int32Array {
    const { shortlist, rings } = this.#layerAt(cost);
    const steps = shortlist.take(most);
    for (let place = 0; place < steps.length; place++) {
      const step = steps[place]!;
      const ring = this.#ringAt(cost - costOf(step), parentOf(step));
      spinAt(ring, slotOf(step), this.#task.patterns.spinSize);
      rings.set(ring, place * ring.length);
    }
    return steps;
  }

  #expand(spent: number, place: number): void {
    const { patterns, metric } = this.#task;
    const turntable = slotOf(this.#steps[spent]![place]!);
    const ring = this.#ringAt(spent, place);
    const hash = hashOf(ring);
    this.#scorer.load(ring);

    for (let slot = 0; slot < patterns.size; slot++) {
      const cost = spent + stepCost(turntable, slot, patterns.size, metric);
      if (cost >= this.#best.cost || (slot === turntable && spent > 0)) continue;
      const score = this.#scorer.afterSpin(slot);
      const step = stepOf(place, cost - spent, slot);
      if (score === 0) this.#best = { cost, step };
      const { shortlist } = this.#layerAt(cost);
      if (score >= shortlist.cutoff) continue;
      const where = metric === 'moves' ? hashOfTurntable(slot) : 0;
      if (this.#seen.improves(hash ^ hashOfSpin(ring, slot, patterns.spinSize) ^ where, cost)) {
        shortlist.offer(score, step);
      }
    }
  }

  #layerAt(cost: number): Layer {
    return this.#layers[cost % this.#layers.length]!;
  }

  /** A copy that lasts until the next call. */
  #ringAt(cost: number, place: number): Homes {
    const ring = this.#ring;
    const { rings } = this.#layerAt(cost);
    for (let slot = 0; slot < ring.length; slot++) ring[slot] = rings[place * ring.length + slot]!;
    return ring;
  }

  #planEndingIn(step: number, cost: number): Plan {
    if (cost === 0) return [];
    const before = cost - costOf(step);
    return [...this.#planEndingIn(this.#steps[before]![parentOf(step)]!, before), slotOf(step)];
  }
}
