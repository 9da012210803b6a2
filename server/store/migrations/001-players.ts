import type { Kysely } from 'kysely';

export async function createPlayers({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('players')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('name', 'text', (column) => column.notNull())
    .execute();

  await schema
    .createTable('devices')
    .addColumn('token_hash', 'text', (column) => column.notNull().primaryKey())
    .addColumn('player_id', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('devices_by_player').on('devices').column('player_id').execute();
}
