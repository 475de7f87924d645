import { PLAYGROUND } from '../../../holes/shape.ts';
import { type Framebuffer, pset, WIDTH } from '../../tandy/framebuffer.ts';
import { dithered } from '../pictures/materials.ts';
import type { Lot } from './lot.ts';

const [LEFT, TOP, RIGHT] = PLAYGROUND;

/** The rows between which a horizon may lie, and how many rows must show below it. */
type View = { readonly highest: number; readonly lowest: number; readonly foreground: number };

const OVER_LAND: View = { highest: 38, lowest: 64, foreground: 6 };
/** The horizon must show over at least this many columns. */
const VISTA = 56;

/** As low as the hole allows, so that tall things stand against the sky. */
export function horizonOf(lot: Lot, { highest, lowest, foreground }: View = OVER_LAND): number {
  for (let y = lowest; y > highest; y--) {
    for (let x = LEFT; x + VISTA <= RIGHT; x += 4) {
      if (lot.isFree([x, TOP, x + VISTA, y + foreground])) return y;
    }
  }
  return highest;
}

/** Colours from overhead down to the horizon, each dithered into the next. */
export function drawSkyBands(screen: Framebuffer, horizon: number, bands: readonly number[]): void {
  for (let y = TOP; y <= horizon; y++) {
    const depth = ((y - TOP) / (horizon - TOP - 3)) * (bands.length - 1);
    for (let x = 0; x < WIDTH; x++) pset(screen, x, y, dithered(bands, depth, x, y));
  }
}
