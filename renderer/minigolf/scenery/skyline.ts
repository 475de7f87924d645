import { PLAYGROUND } from '../../../holes/shape.ts';
import { type Framebuffer, pset, WIDTH } from '../../tandy/framebuffer.ts';
import { dithered } from '../pictures/materials.ts';
import type { Lot } from './lot.ts';

const [LEFT, TOP, RIGHT] = PLAYGROUND;
const [HIGHEST_HORIZON, LOWEST_HORIZON] = [38, 64];
/** The horizon must show over at least this many columns, with so many rows of ground below it. */
const [VISTA, FOREGROUND] = [56, 6];

/** As low as the hole allows, so that tall things stand against the sky. */
export function horizonOf(lot: Lot): number {
  for (let y = LOWEST_HORIZON; y > HIGHEST_HORIZON; y--) {
    for (let x = LEFT; x + VISTA <= RIGHT; x += 4) {
      if (lot.isFree([x, TOP, x + VISTA, y + FOREGROUND])) return y;
    }
  }
  return HIGHEST_HORIZON;
}

/** Colours from overhead down to the horizon, each dithered into the next. */
export function drawSkyBands(screen: Framebuffer, horizon: number, bands: readonly number[]): void {
  for (let y = TOP; y <= horizon; y++) {
    const depth = ((y - TOP) / (horizon - TOP - 3)) * (bands.length - 1);
    for (let x = 0; x < WIDTH; x++) pset(screen, x, y, dithered(bands, depth, x, y));
  }
}
