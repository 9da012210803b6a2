import type { Kysely } from 'kysely';
import type { PlayerId, RacerStatus } from '#shared/room/state';

/** Milliseconds since 1970. */
export type WallTime = number;

/** Columns hold only text and whole numbers, which both databases treat alike. */
export interface Tables {
  players: { id: PlayerId; name: string };
  /** A token that plays as someone other than the player its hash names. */
  devices: { token_hash: string; player_id: PlayerId };
  rooms: ClockReading & {
    code: string;
    epoch: number;
    /** The node that runs it, where there are several. */
    owner: number | null;
    /** A `Checkpoint`, as JSON. */
    checkpoint: string;
    /** Set while the room sleeps. */
    lapses_at: WallTime | null;
  };
  /** The events since a room's checkpoint, as JSON, one row a commit. */
  journal: ClockReading & { code: string; number: number; events: string };
  /** `record` is a `RaceRecord`, as JSON. */
  races: { id: string; finished_at: WallTime; record: string };
  /** One row for each person in a race. */
  results: {
    race_id: string;
    player_id: PlayerId;
    finished_at: WallTime;
    status: RacerStatus;
    place: number | null;
    time_ms: number | null;
    moves: number;
  };
}

/** The room's clock and the time of day, read together, from which a recovery works out the outage. */
interface ClockReading {
  clock_ms: number;
  stored_at: WallTime;
}

export type Db = Kysely<Tables>;

/** Every table, after those that it refers to. Backups and imports copy them in this order. */
export const PRIMARY_KEYS: { readonly [Table in keyof Tables]: readonly (keyof Tables[Table])[] } = {
  players: ['id'],
  devices: ['token_hash'],
  rooms: ['code'],
  journal: ['code', 'number'],
  races: ['id'],
  results: ['race_id', 'player_id'],
};
