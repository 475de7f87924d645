import type { Hole } from '../../../holes/hole.ts';
import { heightOf, PLAYGROUND, type Point } from '../../../holes/shape.ts';
import { onceFor } from '../../core/remember.ts';
import { type Art, drawArt } from '../../tandy/art.ts';
import { createFramebuffer, type Framebuffer, point, WIDTH } from '../../tandy/framebuffer.ts';
import { createLivingBoard } from './living-board.ts';

const SHRINK = 3;
export const THUMBNAIL_WIDTH = Math.floor(WIDTH / SHRINK);
export const THUMBNAIL_HEIGHT = heightOf(PLAYGROUND) / SHRINK;

/** Taking any one pixel instead would turn the boards and the grass to noise. */
function commonestColour(board: Framebuffer, left: number, top: number): number {
  const counts = new Array<number>(16).fill(0);
  for (let y = top; y < top + SHRINK; y++) {
    for (let x = left; x < left + SHRINK; x++) {
      const colour = point(board, x, y);
      counts[colour] = (counts[colour] ?? 0) + 1;
    }
  }
  return counts.lastIndexOf(Math.max(...counts));
}

const artOf = onceFor((hole: Hole): Art => {
  const board = createFramebuffer();
  createLivingBoard(1)(board, hole, 0);
  return Array.from({ length: THUMBNAIL_HEIGHT }, (_, row) =>
    Array.from({ length: THUMBNAIL_WIDTH }, (_, column) =>
      commonestColour(board, column * SHRINK, PLAYGROUND[1] + row * SHRINK).toString(16),
    ).join(''),
  );
});

export function drawThumbnail(screen: Framebuffer, hole: Hole, [left, top]: Point): void {
  const shrunk = (pixels: number, side: number): number =>
    Math.max(0, Math.min(Math.floor(pixels / SHRINK), side - 2));
  drawArt(screen, artOf(hole), left, top);
  const [x, y] = hole.tee;
  drawArt(
    screen,
    ['ee', 'ee'],
    left + shrunk(x, THUMBNAIL_WIDTH),
    top + shrunk(y - PLAYGROUND[1], THUMBNAIL_HEIGHT),
  );
}
