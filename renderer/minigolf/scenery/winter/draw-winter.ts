import {
  type Box,
  centreOf,
  heightOf,
  PLAYGROUND,
  type Point,
  widthOf,
} from '../../../../holes/shape.ts';
import { between, pick, type Random } from '../../../core/random.ts';
import { drawArt } from '../../../tandy/art.ts';
import { circle } from '../../../tandy/circle.ts';
import { cls, type Framebuffer, pset, span, WIDTH } from '../../../tandy/framebuffer.ts';
import { CYAN, GREY, LIGHT_CYAN, WHITE } from '../../../tandy/palette.ts';
import { fillBox } from '../../../ui/pictures/page.ts';
import { drawProps, type Lot } from '../lot.ts';
import { planWinter, WOOLS } from './plan-winter.ts';
import { drawWinterSky } from './sky.ts';
import { SKATERS } from './village.ts';

const DRIFTS = 60;

/** The shaded side of each low drift. */
function drawDrifts(screen: Framebuffer, horizon: number, random: Random): void {
  for (let count = 0; count < DRIFTS; count++) {
    const [x, y] = [between(random, 0, WIDTH), between(random, horizon + 3, PLAYGROUND[3])];
    const reach = between(random, 2, 7);
    span(screen, x - reach, x + 1, y, LIGHT_CYAN);
    span(screen, x, x + reach, y + 1, LIGHT_CYAN);
  }
}

function drawTracks(screen: Framebuffer, run: readonly Point[]): void {
  for (const [x, y] of run) {
    for (const side of [-1, 2]) pset(screen, x + side, y + side, GREY);
  }
}

/** A frozen pond, with a figure of eight cut in it. */
function drawRink(screen: Framebuffer, box: Box, random: Random): void {
  const [left, top, right, bottom] = box;
  fillBox(screen, [left, top, right, bottom, heightOf(box)], CYAN);
  fillBox(screen, [left + 1, top + 2, right - 1, bottom - 1, heightOf(box)], LIGHT_CYAN);
  const [x, y] = centreOf(box);
  const loop = Math.floor(widthOf(box) / 6);
  for (const side of [-1, 1]) circle(screen, x + side * loop, y + 1, loop, WHITE, 0.5);
  SKATERS.forEach((skater, index) => {
    const at: Point = [x - 4 + (index ? loop : -loop - 2), y - between(random, 3, 8)];
    drawArt(screen, skater, ...at, { ink: pick(random, WOOLS) });
  });
}

/** A snowy valley under the mountains. */
export function drawWinter(screen: Framebuffer, lot: Lot, random: Random, horizon: number): void {
  cls(screen, WHITE);
  drawWinterSky(screen, horizon, random);
  drawDrifts(screen, horizon, random);
  const { rink, run, props } = planWinter(lot, horizon, random);
  drawTracks(screen, run);
  if (rink) drawRink(screen, rink, random);
  for (const { box } of props) span(screen, box[0] + 2, box[2] + 1, box[3], LIGHT_CYAN);
  drawProps(screen, props);
}
