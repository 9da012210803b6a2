import type { Kysely } from 'kysely';

export async function createRooms({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('code', 'text', (column) => column.notNull().primaryKey())
    .addColumn('epoch', 'integer', (column) => column.notNull())
    .addColumn('owner', 'integer')
    .addColumn('clock_ms', 'bigint', (column) => column.notNull())
    .addColumn('stored_at', 'bigint', (column) => column.notNull())
    .addColumn('lapses_at', 'bigint')
    .addColumn('checkpoint', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('rooms_by_lapse').on('rooms').column('lapses_at').execute();

  // No foreign key: a room's journal goes with each checkpoint, and the check would tax every move.
  await schema
    .createTable('journal')
    .addColumn('code', 'text', (column) => column.notNull())
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('clock_ms', 'bigint', (column) => column.notNull())
    .addColumn('stored_at', 'bigint', (column) => column.notNull())
    .addColumn('events', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('journal_key', ['code', 'number'])
    .execute();
}
