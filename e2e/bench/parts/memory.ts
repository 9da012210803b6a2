import { setTimeout as pause } from 'node:timers/promises';
import { colyseus } from '../contenders/colyseus.ts';
import type { Contender } from '../contenders/contender.ts';
import { plainSocketIo } from '../contenders/relays.ts';
import { enter, type SpinraceClient, spinrace, startRace } from '../contenders/spinrace.ts';
import { Load, perSecond, SMALL_ROOM } from '../load/load.ts';
import { medianOf } from '../load/samples.ts';
import { figure, printTable, printTarget } from '../report.ts';
import { type Memory, Server } from '../server.ts';
import { interleaved, type Plan } from './part.ts';

const KINDS = ['retained', 'resident'] as const;
const IN_A_ROOM = SMALL_ROOM.racers + SMALL_ROOM.spectators;

export async function memory(plan: Plan): Promise<void> {
  const rooms = plan.sized(500, 5);
  const results = await interleaved(plan.runs, plan.contenders, (contender) => weigh(contender, rooms));
  const kB = (contender: Contender, kind: keyof Memory): number =>
    medianOf(results.get(contender) ?? [], (run) => run[kind] / 1000);
  printTable(`Memory a connection, with ${rooms * IN_A_ROOM} in small rooms that are racing`, [
    ['', ...KINDS.map((kind) => `kB ${kind}`)],
    ...plan.contenders.map((each) => [each.name, ...KINDS.map((kind) => figure(kB(each, kind)))]),
  ]);
  for (const [peer, target] of [
    [plainSocketIo, 1.25],
    [colyseus, 1],
  ] as const) {
    if (!results.has(spinrace) || !results.has(peer)) continue;
    for (const kind of KINDS)
      printTarget(`${kind} against ${peer.name}`, kB(spinrace, kind) / kB(peer, kind), 'at most', target);
  }
}

/** The first few rooms are not counted, since they also load and compile the code. */
async function weigh(contender: Contender, rooms: number): Promise<Memory> {
  await using server = await Server.start(contender.launch);
  using load = new Load();
  const addAndWeigh = async (count: number): Promise<Memory> => {
    await load.open(contender, server.url, count, SMALL_ROOM);
    load.play(perSecond(2));
    await pause(1000);
    await load.finish();
    return server.memory();
  };
  const before = await addAndWeigh(Math.ceil(rooms / 25));
  const after = await addAndWeigh(rooms);
  const each = (kind: keyof Memory): number => (after[kind] - before[kind]) / (rooms * IN_A_ROOM);
  return { retained: each('retained'), resident: each('resident') };
}

export async function churn(plan: Plan): Promise<void> {
  const batchSize = plan.sized(1000, 5);
  await using server = await Server.start(spinrace.launch);
  const weights: Memory[] = [];
  while (weights.length < plan.sized(5, 2)) {
    const visits: Promise<void>[] = [];
    while (visits.length < batchSize) {
      const hosts = Array.from({ length: plan.sized(50, 5) }, () =>
        enter(server.url, 'create', '', () => {}),
      );
      visits.push(...(await Promise.all(hosts)).map(raceAndLeave));
    }
    await Promise.all(visits);
    while (!/^spinrace_rooms 0$/m.test(await (await fetch(`${server.url}/metrics`)).text())) await pause(100);
    weights.push(await server.memory());
  }
  printTable('Memory after rooms were made, raced in and left', [
    ['rooms so far', ...KINDS.map((kind) => `MB ${kind}`)],
    ...weights.map((weight, batch) => [
      figure((batch + 1) * batchSize),
      ...KINDS.map((kind) => figure(weight[kind] / 1e6)),
    ]),
  ]);
  const [first, last] = [weights[0], weights.at(-1)] as [Memory, Memory];
  printTarget('retained, last against first', last.retained / first.retained, 'at most', 1.05);
}

async function raceAndLeave({ room, close }: SpinraceClient): Promise<void> {
  await startRace([room]);
  await room.move('S');
  await room.giveUp();
  await room.leave();
  close();
}
