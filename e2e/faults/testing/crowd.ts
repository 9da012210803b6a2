import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { callerOf } from '../../../server/records/testing/api.ts';
import { arrive, ONE_SPIN } from '../../../server/testing/table.ts';

const MOVE_EVERY_MS = 25;

/** Rooms that race without a break, whatever befalls their servers, and remember what they did and saw. */
export class Crowd {
  readonly rooms = [];
  /** By race and racer: every move made. */
  readonly played = new Map<string, Map<string, string[]>>();
  /** By race and racer: every final result that anyone was shown. */
  readonly #shown = new Map<string, Set<string>>();
  /** By code: a practice room shows itself only to its player. */
  readonly #hostTokens = new Map<string, string>();
  readonly #tables: Promise<void>[] = [];
  readonly #rng: () => number;
  #stopping = false;

  constructor(rng: () => number) {
    this.#rng = rng;
    onTestFinished(() => {
      this.#stopping = true;
    });
  }

  /** A room with a racer at each address, and a spectator. One alone practises, which has no countdown. */
  async addRoom(urls: string[], movesInRace: number, watchUrl?: string) {
    const [first, ...others] = await Promise.all(urls.map((url, index) => arrive(url, `Racer ${index}`)));
    const host = await first.open({ kind: others.length > 0 ? 'friends' : 'practice', settings: ONE_SPIN });
    this.#hostTokens.set(host.code, first.token);
    const seats = [{ id: first.id, room: host }];
    for (const other of others) seats.push({ id: other.id, room: await other.join(host.code) });
    const readers = seats.map(({ room }) => room);
    if (watchUrl) readers.push(await (await arrive(watchUrl, 'Watcher')).watch(host.code));
    for (const room of readers) room.on('change', (state) => this.#noteResults(state.race));
    this.rooms.push(...readers);
    const table = this.#raceOnAndOn(seats, movesInRace);
    // A fault is reported by `check`.
    table.catch(() => {});
    this.#tables.push(table);
    return host;
  }

  async allOnline(): Promise<void> {
    await Promise.all(this.rooms.map((room) => room.until(() => room.online)));
  }

  /** Lets the running races end, and compares all that was played and shown with what is stored. */
  async check(url: string): Promise<{ races: number; moves: number }> {
    this.#stopping = true;
    await Promise.all(this.#tables);
    let moves = 0;
    for (const [raceId, played] of this.played) {
      const { racers } = await (await fetch(`${url}/api/races/${raceId}`)).json();
      expect(racers).toHaveLength(played.size);
      for (const racer of racers) {
        expect(racer.moves.map(({ move }) => move).join('')).toBe(played.get(racer.id).join(''));
        expect([...this.#shown.get(`${raceId} ${racer.id}`)]).toEqual([resultOf(racer)]);
        moves += racer.moves.length;
      }
    }
    for (const room of this.rooms) {
      const served = () => callerOf(url, this.#hostTokens.get(room.code))(`/rooms/${room.code}`);
      await expect.poll(async () => expect(room.state).toEqual(await served())).not.toBeNull();
    }
    return { races: this.played.size, moves };
  }

  async #raceOnAndOn(seats, movesInRace: number): Promise<void> {
    const host = seats[0].room;
    while (!this.#stopping) {
      const last = host.state.race?.id;
      while (host.state.race?.id === last) {
        await host.start().catch((refusal) => {
          // A start whose answer was lost may have been stored or not.
          if (!['unavailable', 'wrong_phase', 'not_allowed'].includes(refusal.code) || host.closed)
            throw refusal;
          return pause(100);
        });
      }
      const { id } = host.state.race;
      this.played.set(id, new Map());
      await Promise.all(seats.map((seat) => this.#race(seat, id, movesInRace)));
    }
  }

  async #race({ id, room }, raceId: string, movesInRace: number): Promise<void> {
    await room.until(({ phase, race }) => phase === 'racing' && race.id === raceId);
    const length = Math.ceil((0.25 + this.#rng() / 2) * movesInRace);
    const out = Array.from({ length }, () => (this.#rng() < 0.5 ? 'L' : 'R'));
    const moves = [...out, ...out.map((move) => (move === 'L' ? 'R' : 'L')), 'S'];
    this.played.get(raceId).set(id, moves);
    const refusals = [];
    for (const move of moves) {
      refusals.push(room.move(move).catch((refusal) => refusal));
      await pause(MOVE_EVERY_MS);
    }
    expect((await Promise.all(refusals)).filter(Boolean)).toEqual([]);
    await room.until(({ phase }) => phase === 'results');
  }

  #noteResults(race): void {
    for (const racer of race?.racers.filter(({ place }) => place !== null) ?? []) {
      const key = `${race.id} ${racer.id}`;
      this.#shown.set(key, (this.#shown.get(key) ?? new Set<string>()).add(resultOf(racer)));
    }
  }
}

function resultOf({ place, timeMs }): string {
  return `place ${place} in ${timeMs} ms`;
}
