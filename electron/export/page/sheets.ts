import { sum } from '../../../renderer/core/scorecard.ts';
import type { Markup } from './markup.ts';

// Lengths are in the page's rem. A sheet is 100 tall on any paper, and at least as wide as this.
export const SHEET = { width: 68, height: 99.5 };
export const GAP = 1;
export const TILE_GAP = 0.6;
export const CAPTION = 1.6;

/** Something whose height is known, and that is never split. */
export type Block = { readonly height: number; readonly markup: Markup };

/** A hole's picture, and how many times wider than tall it is. */
export type Tile = { readonly hole: number; readonly shape: number };

/** Its blocks, and the rows of pictures that fill the rest of it. */
export type Sheet = { readonly blocks: readonly Block[]; readonly rows: readonly Tile[][] };

const MOST_IN_A_ROW = 5;
/** With less room than this for each picture, the trails would be too small to follow. */
const LEAST_ROOM = 2;
/** What each is given where they need more than one sheet anyway. */
const AMPLE_ROOM = 4;
/** So many pictures fill a sheet well. */
const FEWEST_ON_A_SHEET = 6;

/** Into so many runs, as equal as can be, with the shorter first. */
export function shareOut<Item>(items: readonly Item[], count: number): Item[][] {
  const rest = [...items];
  return Array.from({ length: count }, (_, run) =>
    rest.splice(0, Math.floor(rest.length / (count - run))),
  );
}

/** That of the pictures in a row, when they just fill its width. */
export const heightOf = (row: readonly Tile[]): number =>
  SHEET.width / sum(row.map(({ shape }) => shape));

/** Every row is full, so fewer in a row means larger. It takes the rows that best fill the room. */
function rowsIn(tiles: readonly Tile[], room: number): Tile[][] {
  const misfit = (rows: Tile[][]): number =>
    Math.abs(Math.log(sum(rows.map((row) => heightOf(row) + CAPTION + TILE_GAP)) / room));
  const choices = tiles
    .map((_, index) => shareOut(tiles, index + 1))
    .filter((rows) => rows.every(({ length }) => length <= MOST_IN_A_ROW));
  return choices.sort((a, b) => misfit(a) - misfit(b))[0] ?? [];
}

const roomBeside = (blocks: readonly Block[]): number =>
  SHEET.height - sum(blocks.map(({ height }) => height + GAP));

/** The blocks in order, and then the pictures: on one sheet if they can be, and else on more. */
export function fillSheets(blocks: readonly Block[], tiles: readonly Tile[]): Sheet[] {
  const full: Sheet[] = [];
  let last: Block[] = [];
  for (const block of blocks) {
    if (block.height > roomBeside(last)) {
      full.push({ blocks: last, rows: [] });
      last = [];
    }
    last.push(block);
  }

  const room = roomBeside(last);
  const share = Math.min(Math.floor(room / AMPLE_ROOM), tiles.length - FEWEST_ON_A_SHEET);
  const fitsHere = room >= Math.max(tiles.length, MOST_IN_A_ROW) * LEAST_ROOM;
  const here = fitsHere ? tiles.length : share < 3 ? 0 : share;
  const rest = tiles.slice(here);
  const later = shareOut(rest, Math.ceil((rest.length * AMPLE_ROOM) / (SHEET.height + AMPLE_ROOM)));
  return [
    ...full,
    { blocks: last, rows: rowsIn(tiles.slice(0, here), room) },
    ...later.map((some) => ({ blocks: [], rows: rowsIn(some, SHEET.height) })),
  ];
}
