import type { FullVariant } from '../puzzles/catalogue.ts';
import type { Position, TimedMove } from '../puzzles/puzzle.ts';
import type { Rng } from '../puzzles/random.ts';
import type { RoomEvent } from './events.ts';
import type { MoveLogs, RaceRecord } from './record.ts';
import type { RefusalData } from './refusal.ts';
import type { BotStrength, Millis, Room } from './state.ts';

/** Everything that a room's runner is handed. The server, the browser and the tests each bring their own. */
export interface Ports {
  readonly clock: Clock;
  /** Times the updates of rooms that share a process. Without it, `clock` does. */
  readonly beat?: Clock;
  readonly journal: Journal;
  readonly outlet: Outlet;
  readonly rng: Rng;
  /** An id that nobody can guess. */
  newId(): string;
  /** A bot's moves from `position` to the goal, timed from 0. No race waits for it. */
  planBot(variant: FullVariant, position: Position, strength: BotStrength): Promise<readonly TimedMove[]>;
  /** Nobody is here, no seat is held and no race runs. The runner has stopped, and the room lapses in `lapsesInMs` unless someone enters. */
  onIdle(lapsesInMs: number): void;
}

export interface Clock {
  /** Milliseconds from any origin. It never jumps or runs backwards. */
  now(): number;
  /** Returns the function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

export interface Journal {
  /** Hears each event once it is applied, and stores it within 100 ms. */
  record(event: RoomEvent): void;
  archive(race: RaceRecord): void;
  /** Stores all so far without delay. Resolves with false if that failed; never rejects; keeps order. */
  commit(): Promise<boolean>;
}

export type Audience = 'player' | 'spectator';

export interface Outlet {
  broadcast(audience: Audience, update: Update): void;
  notify(connectionId: string, notice: Notice): void;
}

/** News for one connection alone. */
export type Notice =
  /** It may have missed something, and has to enter the room again. */
  | { readonly type: 'rejoin' }
  /** It is no longer in the room. */
  | { readonly type: 'dismissed'; readonly error: RefusalData }
  /** Its move with this number was not taken, nor any sent after it. */
  | {
      readonly type: 'moveRefused';
      readonly raceId: string;
      readonly number: number;
      readonly error: RefusalData;
    };

/** A place in a room's stream of events. The epoch rises whenever the room is recovered or changes owner. */
export interface Cursor {
  readonly epoch: number;
  readonly seq: number;
}

/** A run of events. The cursor is that of the last. */
export interface Update extends Cursor {
  readonly code: string;
  readonly now: Millis;
  readonly events: readonly RoomEvent[];
}

export interface Snapshot extends Cursor {
  readonly now: Millis;
  readonly room: Room;
  /** The reader's own moves in the present race. */
  readonly moves: readonly TimedMove[];
}

/** What a room knows and must not tell. */
export interface Secrets {
  /** The host's chosen position, while the difficulty is `given`. */
  readonly given: Position | null;
  /** The scramble of the race that is counting down. */
  readonly next: Position | null;
  /** The recorded run that the ghost plays. */
  readonly ghost: readonly TimedMove[] | null;
}

/** A room, whole, as JSON. With the events since, it is all that recovery needs. */
export interface Checkpoint {
  readonly now: Millis;
  readonly room: Room;
  readonly secrets: Secrets;
  readonly logs: MoveLogs;
}
