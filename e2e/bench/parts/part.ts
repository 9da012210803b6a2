import type { Contender } from '../contenders/contender.ts';

export interface Plan {
  readonly contenders: readonly Contender[];
  readonly runs: number;
  /** How long one measurement lasts, and the warming up before it. */
  readonly seconds: number;
  readonly warmUpSeconds: number;
  /** A count at full size, or a small one for a run that only shows that everything works. */
  sized(full: number, brief: number): number;
}

export type Part = (plan: Plan) => Promise<void>;

/** Each entrant runs once before any runs again, so that a machine's moods fall on all alike. */
export async function interleaved<Entrant, Result>(
  runs: number,
  entrants: readonly Entrant[],
  run: (entrant: Entrant) => Promise<Result>,
): Promise<Map<Entrant, Result[]>> {
  const results = new Map(entrants.map((entrant) => [entrant, [] as Result[]]));
  for (let round = 0; round < runs; round++)
    for (const [entrant, sofar] of results) sofar.push(await run(entrant));
  return results;
}
