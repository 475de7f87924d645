import type { Hole } from '../../../../holes/hole.ts';
import { SKY } from '../../../../holes/paints.ts';
import { type Box, forEachRow, PLAYGROUND } from '../../../../holes/shape.ts';
import { type Framebuffer, span } from '../../../tandy/framebuffer.ts';
import { BLACK, BLUE } from '../../../tandy/palette.ts';
import { drawStillPieces } from '../draw-pieces.ts';
import { drawPlainCup } from './tee-and-cup.ts';

export const edgeColourOf = ({ colour }: Hole): number => colour ?? SKY;

/** A hole with no scenery, as BASIC would have drawn it: flat colours on black. */
export function drawPlainBoard(screen: Framebuffer, hole: Hole): void {
  const paint = (box: Box, colour: number): void =>
    forEachRow(box, (left, right, y) => span(screen, left, right, y, colour));
  paint(PLAYGROUND, BLACK);
  // The floor's blue is dark, and nearly black in high contrast, so a line goes round it.
  for (const box of hole.field) {
    forEachRow(box, (left, right, y) =>
      paint([left - 1, y - 1, right + 1, y + 1], edgeColourOf(hole)),
    );
  }
  for (const box of hole.field) paint(box, BLUE);
  drawStillPieces(screen, hole);
  drawPlainCup(screen, hole.cup);
}
