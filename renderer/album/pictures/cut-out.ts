import { cupsOf, type Hole } from '../../../holes/hole.ts';
import { TIMBER } from '../../../holes/paints.ts';
import {
  type Box,
  centreOf,
  forEachRow,
  heightOf,
  PLAYGROUND,
  type Point,
  sizeOf,
} from '../../../holes/shape.ts';
import { SHOWN_AS } from '../../big-golf/pictures/plan-panel.ts';
import { type BigGolfHole, pinOf } from '../../big-golf/rules/layout.ts';
import {
  colourOn,
  OUT_OF_BOUNDS,
  PLAN_HEIGHT,
  PLAN_WIDTH,
  pixelOf,
  planOf,
} from '../../big-golf/rules/plan.ts';
import { onceFor } from '../../core/remember.ts';
import { drawPlainBoard } from '../../minigolf/pictures/board/plain-board.ts';
import { drawMachinery } from '../../minigolf/pictures/draw-pieces.ts';
import { type Art, drawArt } from '../../tandy/art.ts';
import { createFramebuffer, type Framebuffer, point, WIDTH } from '../../tandy/framebuffer.ts';
import { BLACK, WHITE, YELLOW } from '../../tandy/palette.ts';
import { outlined } from '../stickers/die-cut.ts';

// A hole as a sticker, cut round its own shape. Scenery is only noise at this size, and it is what
// takes a whole board so long to paint.

/** Cells with no colour are left clear. */
const artOf = (
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number | undefined,
): Art =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => colourAt(x, y)?.toString(16) ?? '.').join(''),
  );

/** All in the ink. */
const silhouetteOf = onceFor((art: Art): Art => art.map((row) => row.replace(/[^.]/g, '#')));

const SHRINK = 7;
const COLUMNS = Math.ceil(WIDTH / SHRINK);
const ROWS = heightOf(PLAYGROUND) / SHRINK;

const cellOf = ([x, y]: Point): number =>
  Math.floor((y - PLAYGROUND[1]) / SHRINK) * COLUMNS + Math.floor(x / SHRINK);

/** The cells whose middle is on the floor. */
const floorOf = onceFor(({ field }: Hole): Set<number> => {
  const cells = new Set<number>();
  const middle = SHRINK >> 1;
  for (const box of field) {
    forEachRow(box, (left, right, y) => {
      if ((y - PLAYGROUND[1]) % SHRINK !== middle) return;
      const first = Math.ceil((left - middle) / SHRINK) * SHRINK + middle;
      for (let x = first; x <= right; x += SHRINK) cells.add(cellOf([x, y]));
    });
  }
  return cells;
});

const board = createFramebuffer();
const counts = new Uint8Array(16);

/** Leaving out black, which is mostly outlines and what lies beyond the boards. */
function commonestColour(column: number, row: number): number {
  counts.fill(0);
  for (let y = 0; y < SHRINK; y += 2) {
    for (let x = 0; x < SHRINK; x += 2) {
      const colour = point(board, column * SHRINK + x, PLAYGROUND[1] + row * SHRINK + y);
      if (colour > BLACK) counts[colour] = (counts[colour] ?? 0) + 1;
    }
  }
  return counts.indexOf(Math.max(...counts));
}

/** A hole's two pictures: its bare shape, and in colour once it has been played. */
export type CutOut = { shape(): Art; sticker(): Art };

const shapeOf = onceFor((hole: Hole): Art => {
  const floor = floorOf(hole);
  const bare = artOf(COLUMNS, ROWS, (x, y) => (floor.has(y * COLUMNS + x) ? BLACK : undefined));
  return silhouetteOf(outlined(bare, BLACK));
});

const stickerOf = onceFor((hole: Hole): Art => {
  drawPlainBoard(board, hole);
  drawMachinery(board, hole, 0);
  const floor = floorOf(hole);
  // These would vanish at this size.
  const marks = new Map<number, number>(cupsOf(hole).map((cup) => [cellOf(cup), WHITE]));
  marks.set(cellOf(hole.tee), YELLOW);
  const inside = artOf(COLUMNS, ROWS, (x, y) => {
    const cell = y * COLUMNS + x;
    return marks.get(cell) ?? (floor.has(cell) ? commonestColour(x, y) : undefined);
  });
  return outlined(outlined(inside, hole.colour ?? TIMBER), WHITE);
});

export const cutOutOf = (hole: Hole): CutOut => ({
  shape: () => shapeOf(hole),
  sticker: () => stickerOf(hole),
});

const PLAN_SHRINK = 2;

/** On its side, with the tee at the left. */
const planArtOf = onceFor((hole: BigGolfHole): Art => {
  const [across, down] = pixelOf(pinOf(hole));
  const [pinX, pinY] = [(PLAN_HEIGHT - 1 - down) / PLAN_SHRINK, across / PLAN_SHRINK];
  const whole = artOf(PLAN_HEIGHT / PLAN_SHRINK, PLAN_WIDTH / PLAN_SHRINK, (x, y) => {
    if (Math.hypot(x - pinX, y - pinY) < 1.2) return WHITE;
    const ground = colourOn(planOf(hole), y * PLAN_SHRINK, PLAN_HEIGHT - 1 - x * PLAN_SHRINK);
    return ground === OUT_OF_BOUNDS ? undefined : (SHOWN_AS[ground]?.[(x + y) & 1] ?? BLACK);
  });
  const rows = whole.filter((row) => /[^.]/.test(row));
  const width = Math.max(...rows.map((row) => row.replace(/\.+$/, '').length));
  const left = Math.min(...rows.map((row) => row.search(/[^.]/)));
  return outlined(
    rows.map((row) => row.slice(left, width)),
    WHITE,
  );
});

export const bigGolfCutOutOf = (hole: BigGolfHole): CutOut => ({
  shape: () => silhouetteOf(planArtOf(hole)),
  sticker: () => planArtOf(hole),
});

/** In the middle of a cell, over the line that is left for its stars or its holder. */
export function drawCutOut(screen: Framebuffer, cutOut: CutOut, box: Box, isEarned: boolean): void {
  const picture = isEarned ? cutOut.sticker() : cutOut.shape();
  const [width, height] = sizeOf(picture);
  const [x, y] = centreOf(box);
  drawArt(screen, picture, x + 1 - (width >> 1), y - 3 - (height >> 1), { ink: BLACK });
}
