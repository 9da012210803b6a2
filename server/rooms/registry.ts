import type { RoomPlan } from '#shared/room/checkpoint';
import type { Outlet, Ports } from '#shared/room/ports';
import type { RaceRecord } from '#shared/room/record';
import { refuse } from '#shared/room/refusal';
import { RoomRunner } from '#shared/room/runner';
import type { Room } from '#shared/room/state';
import { systemClock } from '#shared/room/system-clock';
import { MOST_ROOMS } from '../limits/quotas.ts';
import { newCode, newId, secureRng } from './chance.ts';
import type { RoomHandle, Rooms } from './rooms.ts';

/** The rooms of this server. */
export class Registry implements Rooms {
  readonly #outlet: Outlet;
  readonly #planBot: Ports['planBot'];
  readonly #awake = new Map<string, RoomRunner>();
  readonly #asleep = new Map<string, { runner: RoomRunner; epoch: number; lapse: NodeJS.Timeout }>();
  readonly #races = new Map<string, RaceRecord>();

  constructor(outlet: Outlet, planBot: Ports['planBot']) {
    this.#outlet = outlet;
    this.#planBot = planBot;
  }

  get size(): number {
    return this.#awake.size;
  }

  async open(plan: RoomPlan): Promise<string> {
    if (this.size >= MOST_ROOMS)
      refuse('unavailable', 'This server has no space for another room. Try again later.');
    let code: string;
    do code = newCode(this.size + this.#asleep.size);
    while (this.#awake.has(code) || this.#asleep.has(code));
    this.#awake.set(code, RoomRunner.open(code, plan, this.#portsFor(code, 1)));
    return code;
  }

  async find(code: string): Promise<RoomHandle | undefined> {
    const sleeper = this.#asleep.get(code);
    if (sleeper) {
      clearTimeout(sleeper.lapse);
      this.#asleep.delete(code);
      const checkpoint = sleeper.runner.checkpoint();
      const epoch = sleeper.epoch + 1;
      const recovery = { checkpoint, events: [], epoch, storedAt: checkpoint.now, now: checkpoint.now };
      this.#awake.set(code, RoomRunner.recover(recovery, this.#portsFor(code, epoch)));
    }
    return this.#awake.get(code);
  }

  async view(code: string): Promise<Room | undefined> {
    return (this.#awake.get(code) ?? this.#asleep.get(code)?.runner)?.view();
  }

  async findRace(id: string): Promise<RaceRecord | undefined> {
    return this.#races.get(id);
  }

  close(): void {
    for (const runner of this.#awake.values()) runner.stop();
  }

  #portsFor(code: string, epoch: number): Ports {
    return {
      clock: systemClock,
      outlet: this.#outlet,
      rng: secureRng,
      newId,
      planBot: this.#planBot,
      journal: {
        record() {},
        archive: (race) => void this.#races.set(race.id, race),
        commit: async () => true,
      },
      onIdle: (lapsesInMs) => {
        const lapse = setTimeout(() => this.#asleep.delete(code), Math.max(1, lapsesInMs)).unref();
        this.#asleep.set(code, { runner: this.#awake.get(code) as RoomRunner, epoch, lapse });
        this.#awake.delete(code);
      },
    };
  }
}
