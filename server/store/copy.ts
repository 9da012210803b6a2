import { type Kysely, sql } from 'kysely';
import { ROWS_A_STATEMENT } from './chunks.ts';
import { type Db, PRIMARY_KEYS, type Tables } from './schema.ts';

type Row = Record<string, unknown>;
type AnyDb = Kysely<Record<string, Row>>;

export type RowCounts = Record<keyof Tables, number>;

export const TABLES = Object.keys(PRIMARY_KEYS) as (keyof Tables)[];

/** Copies every row, a page at a time. Both sides should be transactions. */
export async function copyTables(from: Db, to: Db): Promise<RowCounts> {
  const counts = {} as RowCounts;
  for (const table of TABLES) {
    counts[table] = 0;
    for await (const rows of pagesOf(from, table)) {
      await (to as unknown as AnyDb).insertInto(table).values(rows).execute();
      counts[table] += rows.length;
    }
  }
  return counts;
}

export async function* pagesOf(db: Db, table: keyof Tables): AsyncGenerator<Row[]> {
  const columns: readonly string[] = PRIMARY_KEYS[table];
  const key = sql.join(columns.map((column) => sql.ref(column)));
  const ordered = (db as unknown as AnyDb).selectFrom(table).selectAll().orderBy(key).limit(ROWS_A_STATEMENT);
  let rows = await ordered.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    const values = sql.join(columns.map((column) => last[column]));
    rows = await ordered.where(sql<boolean>`(${key}) > (${values})`).execute();
  }
}
