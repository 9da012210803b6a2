/** Both databases limit a statement's parameters, SQLite to 32,766. */
export const ROWS_A_STATEMENT = 500;

export function* chunksOf<Row>(rows: readonly Row[], size = ROWS_A_STATEMENT): Generator<Row[]> {
  for (let at = 0; at < rows.length; at += size) yield rows.slice(at, at + size);
}
