import type { Hole } from '../../../holes/hole.ts';
import { FIGURES, type OrnamentName } from '../../../holes/ornaments/ornaments.ts';
import { type Box, centreOf, PLAYGROUND, type Point } from '../../../holes/shape.ts';
import { onceFor } from '../../core/remember.ts';
import { frameOf, pictureOf } from '../../minigolf/pieces/ornament/rules.ts';
import { drawArt } from '../../tandy/art.ts';
import { createFramebuffer, type Framebuffer, point, pset } from '../../tandy/framebuffer.ts';
import { BLUE } from '../../tandy/palette.ts';
import { fillBox } from '../../ui/pictures/page.ts';
import type { Offer } from '../edits/offers.ts';
import { pieceAt } from '../edits/placing.ts';
import { createLivingBoard, type LivingBoard } from './living-board.ts';

const MIDDLE: Point = [160, 100];
const OUT_OF_SIGHT: Point = [0, 0];
/** Smaller than its frame, so that its boards and the grass show. */
const SMALL_FLOOR: Box = [144, 94, 177, 106];

const USUAL_SPOT = { at: MIDDLE, way: 'x', breadth: 33 } as const;

const sampleHole = ({ what, sampleSpot = USUAL_SPOT }: Offer): Hole => ({
  name: '',
  tee: OUT_OF_SIGHT,
  cup: what === 'cup' ? MIDDLE : OUT_OF_SIGHT,
  field: [what === 'floor' ? SMALL_FLOOR : PLAYGROUND],
  pieces: typeof what === 'string' ? [] : [pieceAt(what, sampleSpot)],
});

const sheet = createFramebuffer();
const sampleOf = onceFor((offer: Offer): readonly [LivingBoard, Hole] => [
  createLivingBoard(1),
  sampleHole(offer),
]);

/** Shows a thing just as it looks in play, by cutting the box from a hole with nothing else on it. */
export function drawSample(screen: Framebuffer, offer: Offer, box: Box, clock: number): void {
  const [drawHole, hole] = sampleOf(offer);
  drawHole(sheet, hole, clock);
  const [x0, y0] = centreOf(box);
  for (let y = box[1]; y <= box[3]; y++) {
    for (let x = box[0]; x <= box[2]; x++)
      pset(screen, x, y, point(sheet, x - x0 + MIDDLE[0], y - y0 + MIDDLE[1]));
  }
}

export function drawOrnament(screen: Framebuffer, name: OrnamentName, box: Box): void {
  const ornament = { kind: 'ornament', name, at: centreOf(box) } as const;
  const [left, top] = frameOf(ornament);
  fillBox(screen, box, BLUE);
  drawArt(screen, pictureOf(ornament), left, top, { ink: FIGURES[name].ink });
}
