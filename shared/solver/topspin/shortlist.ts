/** Keeps the `width` lowest-scoring of the entries offered, without sorting: scores are small whole numbers. */
export class Shortlist {
  /** An entry must score below this to be worth offering. */
  cutoff: number;
  readonly #width: number;
  readonly #byScore: number[][] = [];
  #count = 0;

  constructor(width: number, cutoff: number) {
    this.#width = width;
    this.cutoff = cutoff;
  }

  offer(score: number, entry: number): void {
    const byScore = this.#byScore;
    while (byScore.length <= score) byScore.push([]);
    byScore[score]!.push(entry);
    if (++this.#count <= this.#width) return;
    while (byScore.at(-1)!.length === 0) byScore.pop();
    byScore.at(-1)!.pop();
    this.#count--;
    this.cutoff = byScore.length - 1;
  }

  /** Best first, so that their children bring the next cutoffs down early. */
  entries(): Int32Array {
    const entries = new Int32Array(this.#count);
    let filled = 0;
    for (const equals of this.#byScore) for (const entry of equals) entries[filled++] = entry;
    return entries;
  }
}
