import type { Hole } from '../../../../holes/hole.ts';
import { PLAYGROUND } from '../../../../holes/shape.ts';
import { createRandom } from '../../../core/random.ts';
import {
  createFramebuffer,
  type Framebuffer,
  rowAddress,
  WIDTH,
} from '../../../tandy/framebuffer.ts';
import { createLot } from '../../scenery/lot.ts';
import { sceneryOf } from '../../scenery/scenery.ts';
import { sweepOf } from '../machinery/sails.ts';
import { overlap, padded } from './boxes.ts';
import { drawCup } from './draw-cup.ts';
import { drawField } from './draw-field.ts';
import { drawPiece } from './draw-piece.ts';
import { drawTee } from './draw-tee.ts';
import { drawFlag, placeFlag } from './flag.ts';
import { mapZones } from './zones.ts';

/** Paints a hole and its scenery over rows 16 to 183, and leaves the status rows alone. */
export function drawBoard(screen: Framebuffer, hole: Hole, number: number): void {
  const zones = mapZones(hole);
  const lot = createLot(hole, zones);
  for (const piece of hole.pieces) if (piece.kind === 'windmill') lot.claim(sweepOf(piece, hole));
  const scenery = sceneryOf(hole);
  const horizon = scenery.horizonOf?.(lot) ?? 0;
  // On a cramped lot the flag leans on the boards. It never covers the floor.
  const flag =
    placeFlag(hole.cup, (box) => box[3] > horizon && lot.isFree(padded(box, 1))) ??
    placeFlag(hole.cup, (box) => !hole.field.some((floor) => overlap(box, floor)));
  if (flag) lot.claim(padded(flag, 2));
  // Seeded by name and number alone, the scenery holds still while a block is dragged about.
  const random = createRandom(number, ...Array.from(hole.name, (letter) => letter.charCodeAt(0)));

  // On a sheet of its own, a tree or a block may overhang the status rows unharmed.
  const sheet = createFramebuffer();
  scenery.drawLand(sheet, lot, random, horizon);
  drawField(sheet, hole, zones);
  scenery.drawTrim?.(sheet, hole, zones);
  for (const piece of hole.pieces) drawPiece(sheet, piece, hole);
  if (flag) drawFlag(sheet, flag, number);
  drawTee(sheet, hole.tee);
  drawCup(sheet, hole.cup);
  for (let y = PLAYGROUND[1]; y <= PLAYGROUND[3]; y++) {
    screen.set(sheet.subarray(rowAddress(y), rowAddress(y) + WIDTH / 2), rowAddress(y));
  }
}
