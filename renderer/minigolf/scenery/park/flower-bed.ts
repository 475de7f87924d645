import { type Box, forEachRow, heightOf, type Size, widthOf } from '../../../../holes/shape.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import { type Framebuffer, span } from '../../../tandy/framebuffer.ts';
import { BROWN, DARK_GREY } from '../../../tandy/palette.ts';

const BLOOM: Art = ['.###.', '##e##', '.###.', 'a020a', '.aaa.'];
const [ACROSS, DOWN] = [6, 5];

export const bedSize = (columns: number, rows: number): Size => [
  columns * ACROSS + 5,
  rows * DOWN + 3,
];

export function drawFlowerBed(screen: Framebuffer, box: Box, colours: readonly number[]): void {
  const [left, top, right, bottom] = box;
  const lay = (soil: Box, colour: number): void =>
    forEachRow(soil, (from, to, y) => span(screen, from, to, y, colour));
  lay([left, top + 1, right, bottom, 4], DARK_GREY);
  lay([left + 1, top + 1, right - 1, bottom - 1, 3], BROWN);
  for (let row = 0; (row + 1) * DOWN < heightOf(box); row++) {
    // Every other row is set half a plant along, and so has one fewer.
    const first = 3 + (row % 2) * (ACROSS >> 1);
    for (let x = first, plant = row; x + ACROSS < widthOf(box); x += ACROSS, plant++) {
      drawArt(screen, BLOOM, left + x, top + row * DOWN, { ink: colours[plant % colours.length] });
    }
  }
}
