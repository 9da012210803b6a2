import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import {
  type DialectAdapter,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
} from 'kysely';
import type { Db } from './schema.ts';

const MOST_PREPARED = 100;

/** Without this Kysely would leave a failed migration half applied. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}

/** Kysely expects better-sqlite3's interface, and this driver has that of `node:sqlite`. */
export function kyselyOn(connection: DatabaseSyncInstance): Db {
  const prepared = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    get inTransaction() {
      return connection.isTransaction;
    },
    close: () => connection.close(),
    prepare(sql) {
      if (prepared.size >= MOST_PREPARED) prepared.clear();
      const statement = prepared.get(sql) ?? prepare(connection, sql);
      prepared.set(sql, statement);
      return statement;
    },
  };
  return new Kysely({ dialect: new Dialect({ database }) });
}

function prepare(connection: DatabaseSyncInstance, sql: string): SqliteStatement {
  const statement = connection.prepare(sql);
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...parameters),
    run: (parameters) => statement.run(...parameters),
    iterate: (parameters) => statement.iterate(...parameters),
  };
}
