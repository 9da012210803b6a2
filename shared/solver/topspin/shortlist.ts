/** Above any ring's score: 30 groups that each cost less than 256. */
const SCORES = 8192;
const NONE = -1;

/**
 * Keeps the `width` lowest-scoring of the entries offered. Scores are small whole numbers, so a linked list
 * for each takes the place of sorting, and nothing is allocated.
 */
export class Shortlist {
  /** Only an entry that scores below this may be offered. */
  cutoff = SCORES;
  readonly #entries: Int32Array;
  readonly #next: Int32Array;
  readonly #firstByScore = new Int32Array(SCORES).fill(NONE);
  #count = 0;
  #worst = 0;

  constructor(width: number) {
    this.#entries = new Int32Array(width);
    this.#next = new Int32Array(width);
  }

  offer(score: number, entry: number): void {
    const first = this.#firstByScore;
    const place = this.#count < this.#entries.length ? this.#count++ : this.#dropWorst();
    this.#entries[place] = entry;
    this.#next[place] = first[score]!;
    first[score] = place;

    if (score > this.#worst) this.#worst = score;
    while (first[this.#worst] === NONE) this.#worst--;
    if (this.#count === this.#entries.length) this.cutoff = this.#worst;
  }

  /** Empties the list. The best come first, so that their children bring the next cutoffs down early. */
  take(most: number): Int32Array {
    const taken = new Int32Array(Math.min(most, this.#count));
    for (let score = 0, filled = 0; filled < taken.length; score++) {
      let place = this.#firstByScore[score]!;
      for (; place !== NONE && filled < taken.length; place = this.#next[place]!) {
        taken[filled++] = this.#entries[place]!;
      }
    }
    this.#firstByScore.fill(NONE, 0, this.#worst + 1);
    this.#count = 0;
    this.#worst = 0;
    this.cutoff = SCORES;
    return taken;
  }

  /** Returns the place that falls free. */
  #dropWorst(): number {
    const place = this.#firstByScore[this.#worst]!;
    this.#firstByScore[this.#worst] = this.#next[place]!;
    return place;
  }
}
