import type { Hole } from '../../../holes/hole.ts';
import { PLAYGROUND } from '../../../holes/shape.ts';
import {
  cls,
  createFramebuffer,
  type Framebuffer,
  rowAddress,
  WIDTH,
} from '../../tandy/framebuffer.ts';
import { drawCup } from './draw-cup.ts';
import { drawField } from './draw-field.ts';
import { drawPiece } from './draw-piece.ts';
import { mapZones } from './zones.ts';

/** Paints a hole and its scenery over rows 16 to 183, and leaves the status rows alone. */
export function drawBoard(screen: Framebuffer, hole: Hole, _number: number): void {
  // On a sheet of its own, a tree or a block may overhang the status rows unharmed.
  const sheet = createFramebuffer();
  cls(sheet, 2);
  drawField(sheet, hole, mapZones(hole));
  for (const piece of hole.pieces) drawPiece(sheet, piece, hole);
  drawCup(sheet, hole.cup);
  for (let y = PLAYGROUND[1]; y <= PLAYGROUND[3]; y++) {
    screen.set(sheet.subarray(rowAddress(y), rowAddress(y) + WIDTH / 2), rowAddress(y));
  }
}
