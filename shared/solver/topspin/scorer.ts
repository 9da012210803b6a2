import type { Patterns } from './patterns.ts';
import { type Homes, wrap } from './plan.ts';

/** Scores a ring, and each ring one spin from it, as the sum of its groups' costs. Only the goal scores 0. */
export class Scorer {
  readonly #patterns: Patterns;
  /** By token: how far it stands past its home. */
  readonly #digits: Int32Array;
  /** By a group's first token: its index, its cost, and what the spin being tried adds to the index. */
  readonly #indexes: Int32Array;
  readonly #costs: Int32Array;
  readonly #changes: Int32Array;
  #ring: Homes = new Uint8Array();
  #score = 0;

  constructor(patterns: Patterns) {
    this.#patterns = patterns;
    this.#digits = new Int32Array(patterns.size);
    this.#indexes = new Int32Array(patterns.size);
    this.#costs = new Int32Array(patterns.size);
    this.#changes = new Int32Array(patterns.size);
  }

  load(ring: Homes): number {
    const { size, groupSize, weights, costs } = this.#patterns;
    const digits = this.#digits;
    for (let slot = 0; slot < size; slot++) digits[ring[slot]!] = wrap(slot - ring[slot]!, size);
    let score = 0;
    for (let group = 0; group < size; group++) {
      let index = 0;
      for (let member = 0; member < groupSize; member++) {
        index += digits[wrap(group + member, size)]! * weights[member]!;
      }
      this.#indexes[group] = index;
      this.#costs[group] = costs[index]!;
      score += costs[index]!;
    }
    this.#ring = ring;
    this.#score = score;
    return score;
  }

  /** The loaded ring's score after a spin. Only the groups that the spin touches are looked up. */
  afterSpin(turntable: number): number {
    const { size, spinSize, groupSize, weights, costs } = this.#patterns;
    const changes = this.#changes;
    let touched = 0;
    for (let seat = 0; seat < spinSize; seat++) {
      const token = this.#ring[wrap(turntable + seat, size)]!;
      const digit = this.#digits[token]!;
      const change = wrap(digit + spinSize - 1 - 2 * seat, size) - digit;
      for (let member = 0; member < groupSize; member++) {
        const group = wrap(token - member, size);
        changes[group]! += change * weights[member]!;
        touched |= 1 << group;
      }
    }
    let score = this.#score;
    for (; touched !== 0; touched &= touched - 1) {
      const group = 31 - Math.clz32(touched & -touched);
      score += costs[this.#indexes[group]! + changes[group]!]! - this.#costs[group]!;
      changes[group] = 0;
    }
    return score;
  }
}
