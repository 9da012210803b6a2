import { setTimeout as pause } from 'node:timers/promises';
import { spinrace } from '../contenders/spinrace.ts';
import { thinSpinrace } from '../contenders/thin.ts';
import { type Figures, Load, RACING, SMALL_ROOM } from '../load/load.ts';
import { medianOf } from '../load/samples.ts';
import { delays, figure, percent, printTable } from '../report.ts';
import { Server } from '../server.ts';
import { describeLoad, summarise } from './moves.ts';
import type { Plan } from './part.ts';

const SLOWEST_P99_MS = 100;

/** Adds small rooms to one server until its rivals wait too long. */
export async function capacity(plan: Plan): Promise<void> {
  const [first, step, mostRooms] = [plan.sized(200, 2), plan.sized(25, 2), plan.sized(1500, 4)];
  await using server = await Server.start(spinrace.launch);
  using load = new Load();
  const rows: string[][] = [];
  let served = 0;
  while (load.tables.length < mostRooms) {
    await load.open(thinSpinrace(), server.url, load.tables.length ? step : first, SMALL_ROOM);
    load.play(RACING);
    await pause(plan.warmUpSeconds * (served ? 200 : 800));
    const runs: Figures[] = [];
    // One pause of the load generator's would otherwise end the search.
    while (runs.length < plan.runs) runs.push(await load.measure(server, plan.seconds / 2));
    await load.finish();
    const racers = load.tables.length * SMALL_ROOM.racers;
    const { micros, toRivals } = summarise(runs);
    const busy = percent(medianOf(runs, (run) => run.serverBusy));
    rows.push([figure(racers), figure(micros), busy, delays(toRivals), describeLoad(runs)]);
    if (toRivals.p99 >= SLOWEST_P99_MS) break;
    served = racers;
  }
  printTable('More and more small rooms on one core, with thin clients', [
    ['racers', 'µs a move', 'server busy', 'ms to rivals, median / p99', 'load generator'],
    ...rows,
  ]);
  console.log(`One core served ${figure(served)} racers with a p99 under ${SLOWEST_P99_MS} ms.`);
}
