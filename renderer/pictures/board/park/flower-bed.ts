import { type Box, forEachRow, heightOf, widthOf } from '../../../../holes/shape.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import { type Framebuffer, span } from '../../../tandy/framebuffer.ts';
import { BLACK, BROWN } from '../../../tandy/palette.ts';
import type { Size } from '../boxes.ts';

const BLOOM: Art = ['.#.', '#e#', '.#.', '.a.'];
const PITCH = 5;
const EDGE = 5;

export const bedSize = (columns: number, rows: number): Size => [
  columns * PITCH + EDGE,
  rows * PITCH + EDGE - 2,
];

export function drawFlowerBed(screen: Framebuffer, box: Box, colours: readonly number[]): void {
  const [left, top, right, bottom] = box;
  forEachRow([left, top, right, bottom, 4], (from, to, y) => span(screen, from, to, y, BROWN));
  forEachRow([left + 1, top + 1, right - 1, bottom - 1, 3], (from, to, y) =>
    span(screen, from, to, y, BLACK),
  );
  for (let row = 0; (row + 1) * PITCH < heightOf(box); row++) {
    for (let column = 0; (column + 1) * PITCH < widthOf(box); column++) {
      const ink = colours[(row + column) % colours.length];
      drawArt(screen, BLOOM, left + 3 + column * PITCH + (row & 1), top + 2 + row * PITCH, { ink });
    }
  }
}
