import { BEAT_MS, Beat } from './beat.ts';
import type { RoomEvent } from './events.ts';
import type { Audience, Clock, Cursor, Outlet, Ports } from './ports.ts';

/** A busy room's events are gathered for this long at most, because socket writes are most of a move's cost. */
export const GATHER_MS: Record<Audience, number> = { player: BEAT_MS, spectator: 9 * BEAT_MS };
/** Readers who have heard nothing for this long get the next event at once. */
export const QUIET_MS: Record<Audience, number> = { player: 4 * BEAT_MS, spectator: GATHER_MS.spectator };

interface Lane {
  readonly audience: Audience;
  events: RoomEvent[];
  sentAt: number;
}

/** Numbers a room's events and sends them on, in order: a quiet room's at once, a busy room's on the beat. */
export class Outbox {
  readonly #code: string;
  readonly #epoch: number;
  readonly #clock: Clock;
  readonly #beat: Beat;
  readonly #outlet: Outlet;
  readonly #lanes = (['player', 'spectator'] as const).map(
    (audience): Lane => ({ audience, events: [], sentAt: -Infinity }),
  );
  readonly #waiting: { events: readonly RoomEvent[]; held: boolean }[] = [];
  #posted = 0;
  #released = 0;
  #lastRelease: Promise<void> = Promise.resolve();
  #awaitsBeat = false;
  #closed = false;

  constructor(code: string, epoch: number, { clock, beat = new Beat(clock), outlet }: Ports) {
    this.#code = code;
    this.#epoch = epoch;
    this.#clock = clock;
    this.#beat = beat;
    this.#outlet = outlet;
  }

  get cursor(): Cursor {
    return { epoch: this.#epoch, seq: this.#posted };
  }

  /** With `stored`, these events and all after them wait for it. */
  post(events: readonly RoomEvent[], stored?: Promise<void>): void {
    this.#posted += events.length;
    if (!stored && this.#waiting.length === 0) {
      this.#release(events);
      return;
    }
    const batch = { events, held: stored !== undefined };
    this.#waiting.push(batch);
    if (!stored) return;
    this.#lastRelease = stored.then(() => {
      batch.held = false;
      const stillHeld = this.#waiting.findIndex(({ held }) => held);
      const free = this.#waiting.splice(0, stillHeld < 0 ? Infinity : stillHeld);
      if (free.length > 0) this.#release(free.flatMap(({ events }) => events));
    });
  }

  /** Resolves once nothing posted so far is held back. */
  released(): Promise<void> {
    return this.#lastRelease;
  }

  close(): void {
    this.#closed = true;
  }

  #release(events: readonly RoomEvent[]): void {
    this.#released += events.length;
    const startsRace = events.some(({ type }) => type === 'raceStarted');
    const now = this.#clock.now();
    for (const lane of this.#lanes) {
      const wasQuiet = lane.events.length === 0 && now - lane.sentAt >= QUIET_MS[lane.audience];
      lane.events.push(...events);
      if (startsRace || wasQuiet) this.#send(lane, now);
    }
    this.#awaitBeat();
  }

  #awaitBeat(): void {
    if (this.#awaitsBeat || this.#closed || this.#lanes.every(({ events }) => events.length === 0)) return;
    this.#awaitsBeat = true;
    this.#beat.onNext(() => {
      const now = this.#clock.now();
      // What would be overdue by the next beat goes on this one.
      for (const lane of this.#lanes)
        if (lane.events.length > 0 && now + BEAT_MS >= lane.sentAt + GATHER_MS[lane.audience])
          this.#send(lane, now);
      this.#awaitsBeat = false;
      this.#awaitBeat();
    });
  }

  #send(lane: Lane, now: number): void {
    if (this.#closed) return;
    const { audience, events } = lane;
    lane.events = [];
    lane.sentAt = now;
    this.#outlet.broadcast(audience, {
      code: this.#code,
      epoch: this.#epoch,
      seq: this.#released,
      now,
      events,
    });
  }
}
