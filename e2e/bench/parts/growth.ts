import { setTimeout as pause } from 'node:timers/promises';
import { spinrace } from '../contenders/spinrace.ts';
import { Load, perSecond, RACING, SMALL_ROOM } from '../load/load.ts';
import { figure, printTable, printTarget } from '../report.ts';
import { Server } from '../server.ts';
import { describeLoad, summarise } from './moves.ts';
import { interleaved, type Plan } from './part.ts';

const BIG_TABLE = { racers: 8, spectators: 2 };

export async function growth(plan: Plan): Promise<void> {
  await withMoreRooms(plan);
  await lateInARace(plan);
}

async function withMoreRooms(plan: Plan): Promise<void> {
  const rooms = plan.sized(10, 1);
  await using few = await Server.start(spinrace.launch);
  await using many = await Server.start(spinrace.launch);
  using small = new Load();
  using large = new Load();
  await Promise.all([
    small.open(spinrace, few.url, rooms, SMALL_ROOM),
    large.open(spinrace, many.url, 10 * rooms, SMALL_ROOM),
  ]);
  await small.warmUp(plan.warmUpSeconds, perSecond(60));
  small.rest();
  await large.warmUp(plan.warmUpSeconds, RACING);
  large.rest();
  await compare(plan, 'ten times the rooms', [
    { name: `${rooms} rooms`, server: few, load: small },
    { name: `${10 * rooms} rooms`, server: many, load: large },
  ]);
}

/** Young and old races take turns on one server, so that its code is as well compiled for both. */
async function lateInARace(plan: Plan): Promise<void> {
  const [rooms, moves] = [plan.sized(10, 1), plan.sized(10_000, 100)];
  await using server = await Server.start(spinrace.launch);
  using young = new Load();
  using old = new Load();
  await Promise.all([young, old].map((load) => load.open(spinrace, server.url, rooms, BIG_TABLE)));
  old.play(perSecond(100));
  while (old.tables.some(({ moveCount }) => moveCount < moves)) await pause(100);
  await old.finish();
  await compare(plan, 'a long race', [
    { name: 'from a race’s first move', server, load: young },
    { name: `from its ${figure(moves)}th`, server, load: old },
  ]);
}

interface Side {
  readonly name: string;
  readonly server: Server;
  readonly load: Load;
}

async function compare(plan: Plan, what: string, sides: readonly [Side, Side]): Promise<void> {
  const results = await interleaved(plan.runs, sides, async ({ server, load }) => {
    load.play(RACING);
    const figures = await load.measure(server, 0.6 * plan.seconds);
    await load.finish();
    return figures;
  });
  printTable(`Growth: ${what}`, [
    ['', 'µs a move', 'load generator'],
    ...[...results].map(([{ name }, runs]) => [name, figure(summarise(runs).micros), describeLoad(runs)]),
  ]);
  const [before, after] = [...results.values()].map((runs) => summarise(runs).micros) as [number, number];
  printTarget(`server time with ${what}`, after / before, 'at most', 1.2);
}
