/** In pixels. Below this a board cannot be read, and the grid scrolls instead. */
const NARROWEST_TILE = 104;
/** The share of a tile's height that its board gets, the rest being its caption. */
const BOARD_SHARE = 0.8;

/** The number of columns that makes `count` boards largest in `box`. A board's `shape` is width by height. */
export function columnsFor(count: number, box: { width: number; height: number }, shape: number): number {
  const boardWidth = (columns: number): number =>
    Math.min(box.width / columns, (box.height / Math.ceil(count / columns)) * BOARD_SHARE * shape);
  let best = 1;
  for (let columns = 2; columns <= Math.min(count, box.width / NARROWEST_TILE); columns++) {
    if (boardWidth(columns) > boardWidth(best)) best = columns;
  }
  return best;
}
