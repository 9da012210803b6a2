/** What a search may still spend, in a unit of the budget's own. */
export interface Budget {
  left(): number;
  /** Reports work done, in positions looked at. */
  spend(positions: number): void;
}

/** Its clock starts at the first reading, so that building a table on first use is not charged to a search. */
export function timeBudget(ms: number, now: () => number = Date.now): Budget {
  let deadline: number | undefined;
  return {
    left() {
      deadline ??= now() + ms;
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
