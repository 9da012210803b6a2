import type { TimedMove } from '#shared/puzzles/puzzle';

export interface Pace {
  /** From the start of the race to the last move. */
  readonly movesPerSecond: number | null;
  readonly firstMoveMs: number | null;
  /** Between two moves: the look before the first is no pause. */
  readonly longestPauseMs: number | null;
}

export function paceOf(moves: readonly TimedMove[]): Pace {
  const lastMs = moves.at(-1)?.atMs;
  const pauses = moves.slice(1).map(({ atMs }, before) => atMs - (moves[before] as TimedMove).atMs);
  return {
    movesPerSecond: lastMs ? (moves.length * 1000) / lastMs : null,
    firstMoveMs: moves[0]?.atMs ?? null,
    longestPauseMs: pauses.length > 0 ? pauses.reduce((a, b) => Math.max(a, b)) : null,
  };
}

/** Moves in a row that each led away from the goal. */
export interface Slip {
  /** How many moves came before it. */
  readonly after: number;
  readonly length: number;
}

/** `distances` are the scramble's, then one after each move. */
export function slipsOf(distances: readonly number[]): Slip[] {
  const slips: { after: number; length: number }[] = [];
  for (const [after, distance] of distances.slice(1).entries()) {
    if (distance <= (distances[after] as number)) continue;
    const last = slips.at(-1);
    if (last && last.after + last.length === after) last.length++;
    else slips.push({ after, length: 1 });
  }
  return slips;
}

export function groundLost(distances: readonly number[]): number {
  return slipsOf(distances).reduce((total, { length }) => total + length, 0);
}

export function formatOverPar(moves: number, par: number): string {
  if (moves === par) return 'par';
  return moves > par ? `+${moves - par}` : `−${par - moves}`;
}
