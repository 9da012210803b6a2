import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/testing/programs.ts';
import { VERSION_TABLE } from './migrations/index.ts';
import { databaseIn } from './sqlite.ts';
import { Store } from './store.ts';
import { openStore } from './testing/places.ts';
import { sampleRace, storeRaces } from './testing/samples.ts';

function execute(file: string, statements: string): void {
  const connection = new DatabaseSync(file);
  connection.exec(`${statements}; pragma wal_checkpoint(truncate)`);
  connection.close();
}

function digestOf(folder: string): string {
  return createHash('sha256')
    .update(readFileSync(databaseIn(folder)))
    .digest('hex');
}

test.each([
  ['is no database', 'is damaged', (file) => writeFileSync(file, 'Dear diary,\n'.repeat(100))],
  ['is cut short', 'is damaged', (file) => truncateSync(file, 10_000)],
  ['has a bad page', 'is damaged', (file) => writeFileSync(file, readFileSync(file).fill(7, 40_960, 45_056))],
  ['is newer', 'newer version', (file) => execute(file, `insert into ${VERSION_TABLE} values ('999', '')`)],
  ['is another program’s', 'another program', (file) => execute(file, `drop table ${VERSION_TABLE}`)],
])('a file that %s is refused and left untouched', async (_, message, spoil) => {
  const data = scratchFolder();
  const store = await Store.open({ data });
  await storeRaces(store, sampleRace('one', 1));
  await store.close();
  spoil(databaseIn(data));
  const before = digestOf(data);

  await expect(Store.open({ data })).rejects.toThrow(new RegExp(`spinrace.db .*${message}.* untouched`));
  expect(digestOf(data)).toEqual(before);
});

test('a folder that cannot be made is named with the cure', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  await expect(Store.open({ data: join(file, 'data') })).rejects.toThrow(
    /file.data cannot be written.*--data/,
  );
});

test('the first format migrates to the very schema that a new folder gets', async () => {
  const [old, fresh] = [scratchFolder(), scratchFolder()];
  copyFileSync(join(import.meta.dirname, 'testing/format-001.db'), databaseIn(old));
  const schemaOf = async (data) => {
    const { db } = await openStore({ data });
    return (await sql`select name, sql from sqlite_schema order by name`.execute(db)).rows;
  };
  expect(await schemaOf(old)).toEqual(await schemaOf(fresh));
});
