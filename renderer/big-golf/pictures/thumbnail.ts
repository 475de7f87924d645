import { type Box, heightOf, widthOf } from '../../../holes/shape.ts';
import { drawArt } from '../../tandy/art.ts';
import { type Framebuffer, pset } from '../../tandy/framebuffer.ts';
import { BLACK } from '../../tandy/palette.ts';
import { type BigGolfHole, pinOf } from '../rules/layout.ts';
import { colourOn, PLAN_HEIGHT, PLAN_WIDTH, pixelOf, planOf } from '../rules/plan.ts';
import { SHOWN_AS } from './plan-panel.ts';

const FLAG = ['fcc.', 'fccc', 'f...', 'f...'];

/** The hole's plan on its side, with the tee at the left, as large as fits the box's width. */
export function drawThumbnail(screen: Framebuffer, hole: BigGolfHole, box: Box): void {
  const plan = planOf(hole);
  const shrink = PLAN_HEIGHT / widthOf(box);
  const height = Math.min(Math.floor(PLAN_WIDTH / shrink), heightOf(box));
  const [left, top] = [box[0], box[1] + ((heightOf(box) - height) >> 1)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < widthOf(box); x++) {
      const ground = colourOn(
        plan,
        Math.floor(y * shrink),
        PLAN_HEIGHT - 1 - Math.floor(x * shrink),
      );
      pset(screen, left + x, top + y, SHOWN_AS[ground]?.[(x + y) & 1] ?? BLACK);
    }
  }
  const [across, down] = pixelOf(pinOf(hole));
  const [x, y] = [(PLAN_HEIGHT - 1 - down) / shrink, across / shrink];
  drawArt(screen, FLAG, left + Math.round(x), top + Math.round(y) - FLAG.length + 1);
}
