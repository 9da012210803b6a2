import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { Rig } from '../../cluster/testing/rig.ts';
import type { Contender } from '../contenders/contender.ts';
import { fillRoom, startRace } from '../contenders/spinrace.ts';
import { pin } from '../cores.ts';
import { type Figures, Load, SMALL_ROOM } from '../load/load.ts';
import { medianOf } from '../load/samples.ts';
import { delays, figure, printTable, printTarget } from '../report.ts';
import { describeLoad, summarise } from './moves.ts';
import type { Plan } from './part.ts';

const PAYERS = ['nodes', 'Redis', 'PostgreSQL'] as const;
type Payer = (typeof PAYERS)[number];
type Bill = Record<Payer, number>;

/** Small rooms on one, two and three nodes, whose clients land on any node, as behind a load balancer. */
export async function cluster(plan: Plan): Promise<void> {
  if (!existsSync('/proc/self/schedstat') || spawnSync('redis-server', ['--version']).error) {
    console.log('\nSeveral servers are NOT measured: that needs Linux, redis-server and PostgreSQL.');
    return;
  }
  const rows: string[][] = [];
  let addedMs = Number.NaN;
  for (const nodes of plan.sized(1, 0) ? [1, 2, 3] : [2]) {
    const rig = await Rig.launch({ nodes });
    try {
      for (const pid of Object.values(processesOf(rig)).flat()) pin(pid, 'server');
      rows.push([`${nodes}`, ...(await race(plan, rig))]);
      if (nodes === 2) addedMs = (await timeLoneMoves(plan, rig, 1)) - (await timeLoneMoves(plan, rig, 0));
    } finally {
      await rig.remove();
    }
  }
  printTable('Several servers, all on one core with Redis and PostgreSQL; small rooms', [
    [
      'nodes',
      ...PAYERS.map((payer) => `µs a move on ${payer}`),
      'ms to rivals, median / p99',
      'load generator',
    ],
    ...rows,
  ]);
  printTarget('ms that forwarding adds to a lone move, at the median', addedMs, 'at most', 5);
}

async function race(plan: Plan, rig: Rig): Promise<string[]> {
  using load = new Load();
  await load.open(
    placed(rig, (room, client) => room + client),
    '',
    plan.sized(30, 2),
    SMALL_ROOM,
  );
  // Each node has only its share of the moves to warm up on.
  await load.warmUp(plan.warmUpSeconds * Math.sqrt(rig.nodes.length));
  const runs: (Figures & { bill: (payer: Payer) => number })[] = [];
  while (runs.length < plan.runs) {
    const bills: Bill[] = [];
    const meter = { cpuMicros: async (): Promise<number> => bills.push(billOf(rig)) };
    const figures = await load.measure(meter, 0.6 * plan.seconds);
    const [before, after] = bills as [Bill, Bill];
    runs.push({ ...figures, bill: (payer) => (after[payer] - before[payer]) / figures.moves });
  }
  await load.finish();
  const costs = PAYERS.map((payer) => figure(medianOf(runs, ({ bill }) => bill(payer))));
  return [...costs, delays(summarise(runs).toRivals), describeLoad(runs)];
}

/** The median delay to rivals, in rooms that node 0 owns and whose guests are all on `guestsOn`. */
async function timeLoneMoves(plan: Plan, rig: Rig, guestsOn: number): Promise<number> {
  using load = new Load();
  await load.open(
    placed(rig, (_, client) => (client === 0 ? 0 : guestsOn)),
    '',
    10,
    SMALL_ROOM,
  );
  load.playLoneMoves();
  const { toRivals } = await load.measure({ cpuMicros: async () => 0 }, 0.6 * plan.seconds);
  await load.finish();
  return toRivals.median;
}

/** A room belongs to the node of its first client. */
function placed(rig: Rig, nodeOf: (room: number, client: number) => number): Pick<Contender, 'openRoom'> {
  let rooms = 0;
  return {
    async openRoom(_url, racers, listeners) {
      const room = rooms++;
      const urlOf = (client: number): string => rig.nodes[nodeOf(room, client) % rig.nodes.length]?.url ?? '';
      const clients = await fillRoom(urlOf, racers, listeners);
      await startRace(clients.map((client) => client.room));
      return clients;
    },
  };
}

function processesOf({ nodes, redis, postgres }: Rig): Record<Payer, number[]> {
  const backends = spawnSync('pgrep', ['-P', `${postgres.pid}`], { encoding: 'utf8' }).stdout;
  return {
    nodes: nodes.map((node) => node.process.pid as number),
    Redis: [redis.pid as number],
    PostgreSQL: [postgres.pid as number, ...backends.trim().split('\n').map(Number)],
  };
}

function billOf(rig: Rig): Bill {
  const processes = processesOf(rig);
  const sum = (payer: Payer): number => processes[payer].reduce((total, pid) => total + cpuMicrosOf(pid), 0);
  return { nodes: sum('nodes'), Redis: sum('Redis'), PostgreSQL: sum('PostgreSQL') };
}

function cpuMicrosOf(pid: number): number {
  const nanosOf = (thread: string): number =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10);
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + nanosOf(thread) / 1000, 0);
}
