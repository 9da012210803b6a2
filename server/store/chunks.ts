/** Both databases limit a statement's parameters, SQLite to 32,766. */
export const ROWS_A_STATEMENT = 500;

export function* chunksOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let at = 0; at < rows.length; at += ROWS_A_STATEMENT) yield rows.slice(at, at + ROWS_A_STATEMENT);
}
