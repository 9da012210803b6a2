import type { RoomEvent } from './events.ts';
import type { Audience, Clock, Cursor, Outlet } from './ports.ts';

/** A busy room's events are gathered for this long, because socket writes are most of a move's cost. */
export const GATHER_MS: Record<Audience, number> = { player: 33, spectator: 150 };

interface Lane {
  readonly audience: Audience;
  events: RoomEvent[];
  sentAt: number;
  cancelSend: (() => void) | undefined;
}

/** Numbers a room's events and sends them on, in order: a quiet room's at once, a busy room's together. */
export class Outbox {
  readonly #code: string;
  readonly #epoch: number;
  readonly #clock: Clock;
  readonly #outlet: Outlet;
  readonly #lanes = (['player', 'spectator'] as const).map(
    (audience): Lane => ({ audience, events: [], sentAt: -Infinity, cancelSend: undefined }),
  );
  readonly #waiting: { events: readonly RoomEvent[]; held: boolean }[] = [];
  #posted = 0;
  #released = 0;
  #lastRelease: Promise<void> = Promise.resolve();
  #closed = false;

  constructor(code: string, epoch: number, clock: Clock, outlet: Outlet) {
    this.#code = code;
    this.#epoch = epoch;
    this.#clock = clock;
    this.#outlet = outlet;
  }

  get cursor(): Cursor {
    return { epoch: this.#epoch, seq: this.#posted };
  }

  /** With `stored`, these events and all after them wait for it. */
  post(events: readonly RoomEvent[], stored?: Promise<void>): void {
    const batch = { events, held: stored !== undefined };
    this.#posted += events.length;
    this.#waiting.push(batch);
    if (stored) {
      this.#lastRelease = stored.then(() => {
        batch.held = false;
        this.#release();
      });
    }
    this.#release();
  }

  /** Resolves once nothing posted so far is held back. */
  released(): Promise<void> {
    return this.#lastRelease;
  }

  close(): void {
    this.#closed = true;
    for (const lane of this.#lanes) lane.cancelSend?.();
  }

  #release(): void {
    if (this.#closed) return;
    const before = this.#released;
    let startsRace = false;
    for (let batch = this.#waiting[0]; batch && !batch.held; batch = this.#waiting[0]) {
      this.#waiting.shift();
      this.#released += batch.events.length;
      startsRace ||= batch.events.some(({ type }) => type === 'raceStarted');
      for (const lane of this.#lanes) lane.events.push(...batch.events);
    }
    if (this.#released === before) return;
    for (const lane of this.#lanes) {
      const waitMs = lane.sentAt + GATHER_MS[lane.audience] - this.#clock.now();
      if (startsRace || waitMs <= 0) this.#send(lane);
      else lane.cancelSend ??= this.#clock.after(waitMs, () => this.#send(lane));
    }
  }

  #send(lane: Lane): void {
    const { audience, events } = lane;
    const now = this.#clock.now();
    lane.cancelSend?.();
    lane.cancelSend = undefined;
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
