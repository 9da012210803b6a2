import type { Kysely } from 'kysely';

export async function createRaces({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('races')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('finished_at', 'bigint', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('races_by_age').on('races').column('finished_at').execute();

  await schema
    .createTable('results')
    .addColumn('race_id', 'text', (column) => column.notNull().references('races.id').onDelete('cascade'))
    .addColumn('player_id', 'text', (column) => column.notNull())
    .addColumn('finished_at', 'bigint', (column) => column.notNull())
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('place', 'integer')
    .addColumn('time_ms', 'integer')
    .addColumn('moves', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('results_key', ['race_id', 'player_id'])
    .execute();
  await schema.createIndex('results_by_player').on('results').columns(['player_id', 'finished_at']).execute();
}
