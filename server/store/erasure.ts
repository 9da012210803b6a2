import { setImmediate as giveWay } from 'node:timers/promises';
import { withoutPlayer } from '#shared/records/erasure';
import type { RaceRecord } from '#shared/room/record';
import type { PlayerId } from '#shared/room/state';
import type { Db } from './schema.ts';

/**
 * Removes all that names a player. It goes a race at a time, so that play never waits long, and their devices
 * stay linked until the end, so that an erasure that was cut short can be asked for again.
 */
export async function erasePlayer(db: Db, id: PlayerId): Promise<void> {
  for (const column of ['player_id', 'ghost_of'] as const) {
    const next = db.selectFrom('results').select('race_id').where(column, '=', id).limit(1);
    for (let row = await next.executeTakeFirst(); row; row = await next.executeTakeFirst()) {
      const raceId = row.race_id;
      await db.transaction().execute((db) => eraseFromRace(db, raceId, id));
      await giveWay();
    }
  }
  await db.transaction().execute(async (db) => {
    for (const table of ['attempts', 'transfers', 'devices'] as const) {
      await db.deleteFrom(table).where('player_id', '=', id).execute();
    }
    await db.deleteFrom('players').where('id', '=', id).execute();
  });
}

/** A ghost's maker can be erased while the ghost is racing. */
export async function withoutErasedGhost(db: Db, record: RaceRecord): Promise<RaceRecord> {
  if (record.occasion.kind !== 'ghost') return record;
  const { racerId } = record.occasion;
  const maker = await db.selectFrom('players').select('id').where('id', '=', racerId).executeTakeFirst();
  return maker ? record : withoutPlayer(record, racerId);
}

async function eraseFromRace(db: Db, raceId: string, id: PlayerId): Promise<void> {
  const race = db.updateTable('races').where('id', '=', raceId);
  // A write that changes nothing locks the row on both databases, against a rival's erasure.
  const locked = await race
    .set(({ ref }) => ({ par: ref('par') }))
    .returning('record')
    .executeTakeFirst();
  if (!locked) return;
  await db
    .deleteFrom('results')
    .where((where) => where.and({ race_id: raceId, player_id: id }))
    .execute();
  const others = await db.selectFrom('results').select('ghost_of').where('race_id', '=', raceId).execute();
  if (others.length === 0) {
    await db.deleteFrom('races').where('id', '=', raceId).execute();
    return;
  }
  await race.set({ record: JSON.stringify(withoutPlayer(JSON.parse(locked.record), id)) }).execute();
  if (others.some(({ ghost_of }) => ghost_of === id)) {
    await db.updateTable('results').set({ ghost_of: null }).where('race_id', '=', raceId).execute();
  }
}
