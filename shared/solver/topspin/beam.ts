import { spinAt } from '../../puzzles/topspin/ring.ts';
import type { Budget } from '../budget.ts';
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
  /** How many rings are kept at each cost. */
  readonly width: number;
  /** Only a plan that costs less is wanted. */
  readonly costToBeat: number;
  readonly budget: Budget;
}

/** The rings kept at one cost, end to end, and the step that led to each. */
interface Layer {
  readonly steps: Int32Array;
  rings: Uint8Array | null;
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
  readonly #layers: Layer[] = [];
  readonly #shortlists: (Shortlist | null)[] = [];
  readonly #ring: Homes;
  #best: { cost: number; step?: number };

  constructor(task: BeamTask) {
    this.#task = task;
    this.#scorer = new Scorer(task.patterns);
    this.#seen = new Seen(32 * Math.max(task.width, 1024));
    this.#ring = new Uint8Array(task.patterns.size);
    this.#best = { cost: task.costToBeat };
  }

  /** Finds nothing if the budget runs out or the beam loses its way. */
  run(): Plan | undefined {
    const { patterns, metric, budget } = this.#task;
    const dearestStep = stepCost(0, patterns.size >> 1, patterns.size, metric);
    for (let cost = 0; cost + 1 < this.#best.cost && budget.left() > 0; cost++) {
      const layer = cost === 0 ? this.#firstLayer() : this.#layerAt(cost);
      this.#layers.push(layer);
      if (cost >= dearestStep) this.#layers[cost - dearestStep]!.rings = null;
      for (let place = 0; place < layer.steps.length; place++) this.#expand(cost, place);
      budget.spend(layer.steps.length * patterns.size);
    }
    const { cost, step } = this.#best;
    return step === undefined ? undefined : this.#planEndingIn(step, cost);
  }

  #firstLayer(): Layer {
    const { starts } = this.#task;
    return {
      steps: new Int32Array(starts.length),
      rings: Uint8Array.from(starts.flatMap((ring) => [...ring])),
    };
  }

  #layerAt(cost: number): Layer {
    const { size, spinSize } = this.#task.patterns;
    const steps = this.#shortlists[cost]?.entries() ?? new Int32Array();
    this.#shortlists[cost] = null;
    const rings = new Uint8Array(steps.length * size);
    for (let place = 0; place < steps.length; place++) {
      const step = steps[place]!;
      const ring = this.#ringAt(cost - costOf(step), parentOf(step));
      spinAt(ring, slotOf(step), spinSize);
      rings.set(ring, place * size);
    }
    return { steps, rings };
  }

  /** A copy that lasts until the next call. */
  #ringAt(cost: number, place: number): Homes {
    const ring = this.#ring;
    const rings = this.#layers[cost]!.rings!;
    for (let slot = 0; slot < ring.length; slot++) ring[slot] = rings[place * ring.length + slot]!;
    return ring;
  }

  #expand(spent: number, place: number): void {
    const { patterns, metric, width } = this.#task;
    const turntable = slotOf(this.#layers[spent]!.steps[place]!);
    const ring = this.#ringAt(spent, place);
    const hash = hashOf(ring);
    this.#scorer.load(ring);

    for (let slot = 0; slot < patterns.size; slot++) {
      const cost = spent + stepCost(turntable, slot, patterns.size, metric);
      if (cost >= this.#best.cost || (slot === turntable && spent > 0)) continue;
      const score = this.#scorer.afterSpin(slot);
      const step = stepOf(place, cost - spent, slot);
      if (score === 0) this.#best = { cost, step };
      this.#shortlists[cost] ??= new Shortlist(width, 2 ** 20);
      const shortlist = this.#shortlists[cost];
      if (score >= shortlist.cutoff) continue;
      const where = metric === 'moves' ? hashOfTurntable(slot) : 0;
      if (this.#seen.improves(hash ^ hashOfSpin(ring, slot, patterns.spinSize) ^ where, cost)) {
        shortlist.offer(score, step);
      }
    }
  }

  #planEndingIn(step: number, cost: number): Plan {
    if (cost === 0) return [];
    const before = cost - costOf(step);
    return [...this.#planEndingIn(this.#layers[before]!.steps[parentOf(step)]!, before), slotOf(step)];
  }
}
