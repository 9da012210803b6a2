import type { Kysely } from 'kysely';

export async function createRaces({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('races')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('finished_at', 'bigint', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .addColumn('par', 'text')
    .execute();
  await schema.createIndex('races_by_age').on('races').column('finished_at').execute();
}
