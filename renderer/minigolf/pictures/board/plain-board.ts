import { cupsOf, type Hole } from '../../../../holes/hole.ts';
import { SKY } from '../../../../holes/paints.ts';
import { forEachRow, PLAYGROUND } from '../../../../holes/shape.ts';
import type { Framebuffer } from '../../../tandy/framebuffer.ts';
import { BLACK, BLUE } from '../../../tandy/palette.ts';
import { fillBox } from '../../../ui/pictures/page.ts';
import { drawStillPieces } from '../draw-pieces.ts';
import { drawPlainCup } from './tee-and-cup.ts';

export const edgeColourOf = ({ colour }: Hole): number => colour ?? SKY;

/** A hole with no scenery, as BASIC would have drawn it: flat colours on black. */
export function drawPlainBoard(screen: Framebuffer, hole: Hole): void {
  fillBox(screen, PLAYGROUND, BLACK);
  // The floor's blue is dark, and nearly black in high contrast, so a line goes round it.
  for (const box of hole.field) {
    forEachRow(box, (left, right, y) =>
      fillBox(screen, [left - 1, y - 1, right + 1, y + 1], edgeColourOf(hole)),
    );
  }
  for (const box of hole.field) fillBox(screen, box, BLUE);
  drawStillPieces(screen, hole);
  for (const cup of cupsOf(hole)) drawPlainCup(screen, cup);
}
