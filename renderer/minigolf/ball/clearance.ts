import { CELL_COUNT, COLUMNS, PLAIN } from '../cells.ts';
import { Recycler } from '../recycle.ts';
import type { Terrain } from '../terrain.ts';

/** Where the quarter for a heading begins. */
export const quarterFor = (dx: number, dy: number): number =>
  ((dx < 0 ? 1 : 0) + (dy < 0 ? 2 : 0)) * CELL_COUNT;

/** The edges of the screen are never plain, so a plain cell has all its neighbours. */
function measure(sides: Uint8Array, cells: Uint8Array, dx: number, dy: number): void {
  const quarter = quarterFor(dx, dy);
  const down = dy * COLUMNS;
  for (let y = dy > 0 ? CELL_COUNT - COLUMNS : 0; y >= 0 && y < CELL_COUNT; y -= down) {
    for (let x = dx > 0 ? COLUMNS - 1 : 0; x >= 0 && x < COLUMNS; x -= dx) {
      const at = quarter + y + x;
      sides[at] =
        cells[y + x] === PLAIN
          ? 1 + Math.min(sides[at + dx] ?? 0, sides[at + down] ?? 0, sides[at + dx + down] ?? 0)
          : 0;
    }
  }
}

const CLEARANCES = new Recycler(
  2,
  () => new Uint8Array(4 * CELL_COUNT),
  (sides, { cells }: Terrain) => {
    for (const dx of [1, -1]) for (const dy of [1, -1]) measure(sides, cells, dx, dy);
  },
);

/**
 * For each place and each quarter of the compass, the side of the largest square of plain field that
 * lies that way with its corner there. It is borrowed, like a terrain's cells.
 */
export const clearanceOn = (terrain: Terrain): Uint8Array => CLEARANCES.storeFor(terrain);
