import type { Backend } from './backend.ts';
import { ROWS_A_STATEMENT } from './chunks.ts';
import { StoredDailies } from './dailies.ts';
import { StoredLeaderboards } from './leaderboards.ts';
import { StoredPlayers } from './players.ts';
import { type FinishedRace, StoredRaces, writeRace } from './races.ts';
import { appendEvents, type CheckpointRow, type JournalRow, StoredRooms, writeCheckpoints } from './rooms.ts';
import { StoredRuns } from './runs.ts';
import type { Db } from './schema.ts';
import { StoredTransfers } from './transfer-codes.ts';

/** Where the data is kept: in PostgreSQL if it has an address, else in a folder. */
export type StoreOptions = {
  readonly data: string;
  readonly databaseUrl?: string;
  /** Other nodes of a cluster use the database too. */
  readonly shared?: boolean;
};

/** One room's share of a commit: the room whole, or its events since the last commit. */
export interface RoomWrite {
  readonly code: string;
  readonly epoch: number;
  readonly checkpoint?: CheckpointRow;
  readonly entry?: JournalRow;
  readonly races: readonly FinishedRace[];
}

/** Runs first in a commit, and rejects unless this server still owns the rooms. */
export type Fence = (db: Db, writes: readonly RoomWrite[]) => Promise<void>;

/** All that outlasts the process, with one set of queries for SQLite and PostgreSQL. */
export class Store {
  readonly rooms: StoredRooms;
  readonly races: StoredRaces;
  readonly players: StoredPlayers;
  readonly runs: StoredRuns;
  readonly dailies: StoredDailies;
  readonly leaderboards: StoredLeaderboards;
  readonly transfers: StoredTransfers;
  readonly db: Db;
  readonly #backend: Backend;
  #closing: Promise<void> | undefined;

  /** Migrates an older database. Rejects, in an operator's words, if it is newer, damaged or in use. */
  static async open({ data, databaseUrl, shared = false }: StoreOptions): Promise<Store> {
    if (databaseUrl)
      return new Store(await (await import('./postgres.ts')).openPostgres(databaseUrl, shared));
    return new Store(await (await import('./sqlite.ts')).openSqlite(data));
  }

  private constructor(backend: Backend) {
    this.#backend = backend;
    this.db = backend.db;
    this.rooms = new StoredRooms(this.db);
    this.races = new StoredRaces(this.db);
    this.players = new StoredPlayers(this.db);
    this.runs = new StoredRuns(this.db);
    this.dailies = new StoredDailies(this.db);
    this.leaderboards = new StoredLeaderboards(this.db);
    this.transfers = new StoredTransfers(this.db);
  }

  /** One transaction. */
  async commit(writes: readonly RoomWrite[], fence?: Fence): Promise<void> {
    const checkpoints = writes.flatMap(({ checkpoint }) => checkpoint ?? []);
    const entries = writes.flatMap(({ entry }) => entry ?? []);
    const races = writes.flatMap(({ races }) => races);
    await this.#backend.checkLock();
    const isOneStatement =
      !fence && checkpoints.length + races.length === 0 && entries.length <= ROWS_A_STATEMENT;
    // Over a network even that needs a transaction, or a statement that was given up on could still land.
    if (isOneStatement && this.#backend.inProcess) return appendEvents(this.db, entries);
    await this.db.transaction().execute(async (db) => {
      await fence?.(db, writes);
      await writeCheckpoints(db, checkpoints);
      await appendEvents(db, entries);
      for (const race of races) await writeRace(db, race);
    });
  }

  close(): Promise<void> {
    this.#closing ??= this.#backend.close();
    return this.#closing;
  }
}
