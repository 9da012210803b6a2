const LONGEST_MS = 24 * 60 * 60 * 1000;

/** What a search may still spend, in a unit of the budget's own. */
export interface Budget {
  left(): number;
  /** Reports work done, in positions whose moves were tried. */
  spend(positions: number): void;
}

/** Its clock starts at the first reading, so that building a table on first use is not charged to a search. */
export function timeBudget(ms: number, now: () => number = Date.now): Budget {
  let deadline: number | undefined;
  return {
    left() {
      deadline ??= now() + Math.min(ms, LONGEST_MS);
      return deadline - now();
    },
    spend() {},
  };
}

/** Gives the same answer on any machine, however busy. */
export function workBudget(positions: number): Budget {
  let left = positions;
  return {
    left: () => left,
    spend(done) {
      left -= done;
    },
  };
}

/** A round may take this many even shares of what is left: the last rounds, near the goal, need the least. */
export const SHARES = 1.5;
/** The first rounds are too small to time. */
const POSITIONS_TO_JUDGE_BY = 1000;

/** Spreads what is left of a budget over the rounds to come, going by what the rounds so far have cost. */
export class Pace {
  readonly #budget: Budget;
  readonly #leftAtFirst: number;
  #positions = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
    this.#leftAtFirst = budget.left();
  }

  record(positions: number): void {
    this.#positions += positions;
    this.#budget.spend(positions);
  }

  /** How many positions the next of so many rounds can have. */
  affordable(rounds: number): number {
    const left = this.#budget.left();
    const used = this.#leftAtFirst - left;
    if (this.#positions < POSITIONS_TO_JUDGE_BY || !(used > 0)) return Infinity;
    return Math.ceil((SHARES * this.#positions * left) / used / rounds);
  }
}
