import type { RaceRecord } from '#shared/room/record';
import { forgetPlayersWithoutRaces, rememberNames } from './players.ts';
import type { Db, WallTime } from './schema.ts';

const DELETED_AT_ONCE = 100;

export interface FinishedRace {
  readonly record: RaceRecord;
  readonly finishedAt: WallTime;
}

export class StoredRaces {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async find(id: string): Promise<FinishedRace | undefined> {
    const row = await this.#db.selectFrom('races').selectAll().where('id', '=', id).executeTakeFirst();
    return row && { record: JSON.parse(row.record), finishedAt: row.finished_at };
  }

  /** Deletes only a few, so that play never waits long. Resolves with whether there may be more. */
  deleteSomeBefore(time: WallTime): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const old = db.selectFrom('races').select('id').where('finished_at', '<', time);
      const ids = (await old.orderBy('finished_at').limit(DELETED_AT_ONCE).execute()).map(({ id }) => id);
      if (ids.length === 0) return false;
      const racers = await db
        .deleteFrom('results')
        .where('race_id', 'in', ids)
        .returning('player_id')
        .execute();
      await db.deleteFrom('races').where('id', 'in', ids).execute();
      await forgetPlayersWithoutRaces(db, [...new Set(racers.map(({ player_id }) => player_id))]);
      return true;
    });
  }
}

/** Part of the transaction that stores the race's end. */
export async function writeRace(db: Db, { record, finishedAt }: FinishedRace): Promise<void> {
  const isNew = await db
    .insertInto('races')
    .values({ id: record.id, finished_at: finishedAt, record: JSON.stringify(record) })
    // A commit whose answer was lost is made again.
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  const people = record.racers.filter(({ bot }) => !bot);
  if (!isNew || people.length === 0) return;
  await rememberNames(db, people);
  const results = people.map(({ id, status, place, timeMs, moves }) => ({
    race_id: record.id,
    player_id: id,
    finished_at: finishedAt,
    status,
    place,
    time_ms: timeMs === null ? null : Math.round(timeMs),
    moves: moves.length,
  }));
  await db.insertInto('results').values(results).execute();
}
